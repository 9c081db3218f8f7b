//! The definitions, and `define`.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::collections::{BTreeMap, HashSet};

use assert_cmd::Command;
use borsh::BorshDeserialize;
use miniz_oxide::inflate::decompress_to_vec;
use wordbreak::internals::text::meanings::meaning;
use wordbreak::rules::words::lexicon::{EVERYDAY, Lexicon};

const NEVER_OFFER: &str = include_str!("../assets/words/never-offer.txt");

/// The fields of every line of the asset, by word. Looking each word up would take a minute.
fn every_entry() -> BTreeMap<String, Vec<String>> {
    let mut unread: &[u8] = include_bytes!("../assets/words/meanings.bin");
    let index = Vec::<(String, u32)>::deserialize(&mut unread).unwrap();
    let mut entries = BTreeMap::new();
    let mut word = String::new();
    for (_, start) in index {
        let block = decompress_to_vec(&unread[start as usize..]).unwrap();
        for line in str::from_utf8(&block).unwrap().lines() {
            let mut fields = line[1..].split('\t');
            word.truncate(usize::from_str_radix(&line[..1], 16).unwrap());
            word.push_str(fields.next().unwrap());
            entries.insert(word.clone(), fields.map(String::from).collect());
        }
    }
    entries
}

/// What `meaning` returns for every word that has a meaning.
fn every_meaning() -> BTreeMap<String, String> {
    let entries = every_entry();
    let shown = |word: &str, fields: &[String]| match fields {
        [relation, dropped, ending, gloss] => {
            let base = word[..word.len() - dropped.parse::<usize>().unwrap()].to_string() + ending;
            let gloss = if gloss.is_empty() { &entries[&base][0] } else { gloss };
            format!("{relation} of {base}: {gloss}")
        }
        _ => fields.concat(),
    };
    entries.iter().map(|(word, fields)| (word.clone(), shown(word, fields))).collect()
}

fn assert_each_starts(cases: &[(&str, &str)]) {
    for (word, start) in cases {
        let shown = meaning(word).unwrap_or_default();
        assert!(shown.starts_with(start), "{word}: {shown}");
    }
}

fn define(word: &str) -> assert_cmd::assert::Assert {
    Command::new(env!("CARGO_BIN_EXE_wordbreak")).args(["define", word]).assert()
}

#[test]
fn a_look_up_finds_what_the_asset_holds() {
    let meanings = every_meaning();
    let mut asset: &[u8] = include_bytes!("../assets/words/meanings.bin");
    let index = Vec::<(String, u32)>::deserialize(&mut asset).unwrap();
    let block_edges = index.iter().flat_map(|(first, _)| {
        [meanings.get_key_value(first), meanings.range(..first.clone()).next_back()]
    });
    let edges = block_edges.chain([meanings.last_key_value()]).flatten();
    for (word, shown) in meanings.iter().step_by(400).chain(edges) {
        assert_eq!(meaning(word).as_ref(), Some(shown), "{word}");
    }
}

#[test]
fn nearly_every_short_everyday_word_has_a_meaning() {
    let meanings = every_meaning();
    let lexicon = Lexicon::english();
    let everyday: Vec<String> = lexicon
        .index()
        .words(2..=7)
        .filter(|(_, rank)| rank.is_offerable() && rank.size() <= EVERYDAY)
        .map(|(tiles, _)| wordbreak::english_tiles().write(tiles).to_lowercase())
        .collect();
    let defined = everyday.iter().filter(|word| meanings.contains_key(*word)).count();
    assert!(defined * 1000 >= everyday.len() * 965, "{defined} of {}", everyday.len());
}

#[test]
fn every_meaning_is_one_short_plain_line() {
    for (word, shown) in every_meaning() {
        let is_plain = shown.chars().all(|letter| matches!(letter, ' '..='~'));
        let is_whole = !shown.ends_with([' ', ',', ';', ':', '(']);
        let has_example = shown.contains("; \"");
        assert!((1..=100).contains(&shown.len()), "{word}: {shown}");
        assert!(is_plain && is_whole && !has_example, "{word}: {shown}");
    }
}

#[test]
fn an_inflection_names_its_base_and_takes_the_matching_part_of_speech() {
    assert_each_starts(&[
        ("went", "past of go: change location; move, travel, or proceed"),
        ("gone", "past participle of go: change location"),
        ("hoping", "present participle of hope: "),
        ("hopping", "present participle of hop: "),
        ("mice", "plural of mouse: "),
        ("cities", "plural of city: "),
        ("happier", "comparative of happy: "),
        ("biggest", "superlative of big: "),
        ("bears", "plural of bear: a large, heavy mammal"),
        ("bearing", "present participle of bear: carry"),
    ]);
}

#[test]
fn a_word_that_only_looks_inflected_has_its_own_meaning() {
    for word in ["bed", "seed", "offer", "bother", "number", "news", "his", "building", "butcher"] {
        let shown = meaning(word).unwrap();
        assert!(!shown.contains(": "), "{word}: {shown}");
    }
}

#[test]
fn a_british_spelling_means_what_the_american_one_does() {
    for (british, american) in [("colour", "color"), ("centre", "center"), ("realise", "realize")] {
        let gloss = meaning(american).unwrap();
        assert_each_starts(&[(british, &format!("British spelling of {american}: {gloss:.20}"))]);
    }
    assert_each_starts(&[("flavours", "plural of flavour: "), ("four", "being one more")]);
}

#[test]
fn a_common_word_is_not_taken_for_a_symbol_or_a_name() {
    assert_each_starts(&[
        ("are", "present tense of be: exist"),
        ("as", "in the way that"),
        ("at", "in the place"),
        ("be", "exist"),
        ("has", "present tense of have: "),
        ("he", "the male person"),
        ("is", "present tense of be: exist"),
        ("or", "a word that joins"),
        ("us", "the speaker and others"),
        ("was", "past of be: exist"),
    ]);
}

#[test]
fn a_word_with_an_offensive_first_sense_shows_an_innocent_one() {
    assert_each_starts(&[
        ("taco", "a tortilla"),
        ("tacos", "plural of taco: a tortilla"),
        ("tart", "a small open pie"),
        ("paddy", "an irrigated or flooded field"),
        ("pansy", "large-flowered garden plant"),
        ("fairy", "a small being"),
        ("spade", "a playing card"),
        ("guinea", "a former British gold coin"),
    ]);
}

#[test]
fn a_never_offered_word_has_no_meaning_and_nor_have_its_inflections() {
    let meanings = every_meaning();
    for word in NEVER_OFFER.lines() {
        assert_eq!(meanings.get(word), None, "{word}");
    }
    for word in ["dike", "DIKES", "cocked", "damning", "crippling", "pricked"] {
        assert_eq!(meaning(word), None, "{word}");
    }
}

#[test]
fn no_meaning_is_worded_as_offensive_or_holds_a_never_offered_word() {
    let never_offer: HashSet<&str> = NEVER_OFFER.lines().collect();
    let labels = ["offensive", "derogat", "disparag", "vulgar", "obscen", "pejorativ", "racist"];
    let phrases = ["ethnic slur", "term of abuse", "insulting", "promiscuous", "slang for sex"];
    for (word, shown) in every_meaning() {
        let shown = shown.to_lowercase();
        let mut words = shown.split(|letter: char| !letter.is_alphabetic());
        assert!(!words.any(|word| never_offer.contains(word)), "{word}: {shown}");

        // "Plural of offensive" labels nothing.
        let gloss = shown.split_once(": ").map_or(&shown[..], |(_, gloss)| gloss);
        let mut words = gloss.split(|letter: char| !letter.is_alphabetic());
        let is_labelled = words.any(|word| labels.iter().any(|label| word.starts_with(label)));
        let is_worded = phrases.iter().any(|phrase| gloss.contains(phrase));
        assert!(!is_labelled && !is_worded, "{word}: {shown}");
    }
}

#[test]
fn what_is_not_a_word_has_no_meaning() {
    for text in ["", "a", "zzzz", "go\t", "ice cream", "café", "\u{10ffff}"] {
        assert_eq!(meaning(text), None, "{text:?}");
    }
}

#[test]
fn define_prints_the_word_and_its_meaning_whatever_its_case() {
    define("Went")
        .success()
        .stdout("went: past of go: change location; move, travel, or proceed\n");
}

#[test]
fn define_exits_1_naming_a_word_with_no_meaning() {
    define("zzzz").code(1).stdout("").stderr("wordbreak: no definition of 'zzzz'\n");
}
