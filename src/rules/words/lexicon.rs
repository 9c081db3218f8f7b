//! The word list: the embedded English one, or a user's own.

use std::borrow::Cow;
use std::collections::HashSet;

use super::index::{LONGEST_WORD, Rank, WordIndex};
use super::tile_set::{TileId, TileSet};

/// The largest SCOWL size that counts as an everyday word.
pub const EVERYDAY: u8 = 50;

/// One tile can carry any number of accents, so a word's bytes need a bound of their own.
pub const LONGEST_TEXT: usize = LONGEST_WORD * 64;

const NEVER_OFFER: &str = include_str!("../../../assets/words/never-offer.txt");

#[derive(Clone, Debug)]
pub struct Lexicon {
    index: WordIndex,
    built_in: bool,
}

impl Lexicon {
    /// Points at bytes in the program itself, so it costs nothing until it is searched.
    pub fn english() -> Lexicon {
        let index = WordIndex {
            starts: include!(concat!(env!("OUT_DIR"), "/starts.rs")),
            tiles: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/tiles.bin"))),
            ranks: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/ranks.bin"))),
            planes: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/planes.bin"))),
        };
        Lexicon { index, built_in: true }
    }

    /// The embedded list, if `tiles` are those it is spelled in.
    pub fn built_in_for(tiles: &TileSet) -> Option<Lexicon> {
        tiles.is_english().then(Lexicon::english)
    }

    /// A user's list, without the words that `tiles` cannot spell or `wanted` turns down.
    pub fn from_words<'a>(
        tiles: &TileSet,
        words: impl IntoIterator<Item = &'a str>,
        mut wanted: impl FnMut(&[TileId]) -> bool,
    ) -> Lexicon {
        let (mut spelled, mut lengths) = (vec![], vec![]);
        let (mut scratch, mut word) = (vec![], vec![]);
        for text in words.into_iter().filter(|text| text.len() <= LONGEST_TEXT) {
            if tiles.spell_into(text, &mut scratch, &mut word)
                && (1..=LONGEST_WORD).contains(&word.len())
                && wanted(&word)
            {
                spelled.extend_from_slice(&word);
                lengths.push(word.len() as u8);
            }
        }
        // The never-offer list is English: Spanish NEGRO and French RETARD are everyday words.
        let barred = if tiles.may_be_english() { NEVER_OFFER } else { "" };
        let barred: HashSet<Vec<TileId>> =
            barred.lines().filter_map(|word| tiles.spell(word)).collect();
        let mut rest = &spelled[..];
        let words = lengths.into_iter().filter_map(|length| rest.split_off(..usize::from(length)));
        let ranked = words.map(|word| (word, Rank::new(Rank::RARE, !barred.contains(word))));
        Lexicon { index: WordIndex::build(tiles.kinds().len(), ranked.collect()), built_in: false }
    }

    /// Only the embedded list knows how common its words are.
    pub fn is_built_in(&self) -> bool {
        self.built_in
    }

    pub fn index(&self) -> &WordIndex {
        &self.index
    }

    pub fn look_up(&self, tiles: &TileSet, word: &str) -> Option<Rank> {
        self.index.find(&tiles.spell(word)?)
    }

    /// How often each tile occurs in the list.
    pub fn tile_counts(&self, tiles: &TileSet) -> Vec<u64> {
        let mut counts = vec![0; tiles.kinds().len()];
        self.index.tiles.iter().for_each(|&tile| counts[usize::from(tile)] += 1);
        counts
    }
}
