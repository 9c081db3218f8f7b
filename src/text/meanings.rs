//! One-line definitions, from WordNet 3.0. `assets/words/README.md` describes the asset.

use borsh::BorshDeserialize;
use miniz_oxide::inflate::decompress_to_vec;

const MEANINGS: &[u8] = include_bytes!("../../assets/words/meanings.bin");

/// What a word means, in at most 100 ASCII characters. A never-offered word has no meaning here.
pub fn meaning(word: &str) -> Option<String> {
    let word = word.to_ascii_lowercase();
    let block = block_for(&word)?;
    match entry_in(&block, &word)?.split('\t').collect::<Vec<_>>()[..] {
        [gloss] => Some(gloss.to_string()),
        [relation, letters_dropped, ending, gloss] => {
            let stem = word.get(..word.len().checked_sub(letters_dropped.parse().ok()?)?)?;
            let base = format!("{stem}{ending}");
            let gloss = if gloss.is_empty() { meaning(&base)? } else { gloss.to_string() };
            Some(format!("{relation} of {base}: {gloss}"))
        }
        _ => None,
    }
}

/// Inflates the one block that could hold the word.
fn block_for(word: &str) -> Option<String> {
    let mut unread = MEANINGS;
    let index = Vec::<(String, u32)>::deserialize(&mut unread).ok()?;
    let (_, start) = index.iter().rfind(|(first_word, _)| first_word.as_str() <= word)?;
    // A deflate stream marks its own end.
    String::from_utf8(decompress_to_vec(&unread[*start as usize..]).ok()?).ok()
}

/// Each line spells its word as a count of letters kept from the word before, and the rest.
fn entry_in<'a>(block: &'a str, word: &str) -> Option<&'a str> {
    let mut headword = String::new();
    for line in block.lines() {
        let (spelling, entry) = line.split_once('\t')?;
        let (letters_kept, rest) = spelling.split_at(1);
        headword.truncate(usize::from_str_radix(letters_kept, 16).ok()?);
        headword.push_str(rest);
        if headword == word {
            return Some(entry);
        }
    }
    None
}
