//! The word list: the embedded English one, or a user's own.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use super::index::{LONGEST_WORD, Rank, WordIndex};
use super::spelling::Tile;
use super::tile_set::TileSet;
use super::tile_spec::TileId;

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

    /// A list of those of the words that the tiles can spell.
    pub fn from_words<'a>(tiles: &TileSet, words: impl IntoIterator<Item = &'a str>) -> Lexicon {
        let mut list = LexiconBuilder::new(tiles);
        for word in words {
            let _ = list.add_if(word, |_| true);
        }
        list.finish()
    }

    /// Only the embedded list knows how common its words are.
    pub fn is_built_in(&self) -> bool {
        self.built_in
    }

    /// In a user's list every word is.
    pub fn is_everyday(&self, rank: Rank) -> bool {
        !self.built_in || rank.size() <= EVERYDAY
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

/// Why an entry cannot be a word of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    TooLong,
    /// The set has no tile for these bytes of it.
    NoTile(Range<usize>),
}

/// A user's list, word by word.
#[derive(Debug)]
pub struct LexiconBuilder<'a> {
    tiles: &'a TileSet,
    /// The words' tiles, end to end.
    spelled: Vec<TileId>,
    lengths: Vec<u8>,
    word: Vec<TileId>,
    scratch: Vec<Tile>,
}

impl<'a> LexiconBuilder<'a> {
    pub fn new(tiles: &'a TileSet) -> Self {
        LexiconBuilder { tiles, spelled: vec![], lengths: vec![], word: vec![], scratch: vec![] }
    }

    pub fn add_if(
        &mut self,
        text: &str,
        wanted: impl FnOnce(&[TileId]) -> bool,
    ) -> Result<(), Unplayable> {
        if text.len() > LONGEST_TEXT {
            return Err(Unplayable::TooLong);
        }
        if !self.tiles.spell_into(text, &mut self.scratch, &mut self.word) {
            let lacking = self.tiles.read(text).into_iter().find(|tile| tile.id.is_none());
            return Err(Unplayable::NoTile(lacking.map(|tile| tile.source).unwrap_or_default()));
        }
        if self.word.len() > LONGEST_WORD {
            return Err(Unplayable::TooLong);
        }
        if !self.word.is_empty() && wanted(&self.word) {
            self.spelled.extend_from_slice(&self.word);
            self.lengths.push(self.word.len() as u8);
        }
        Ok(())
    }

    pub fn finish(self) -> Lexicon {
        let LexiconBuilder { tiles, spelled, lengths, .. } = self;
        // The never-offer list is English: Spanish NEGRO and French RETARD are everyday words.
        let barred = if tiles.may_be_english() { NEVER_OFFER } else { "" };
        let barred: HashSet<Vec<TileId>> =
            barred.lines().filter_map(|word| tiles.spell(word)).collect();
        let mut rest = &spelled[..];
        let words = lengths.into_iter().filter_map(|length| rest.split_off(..usize::from(length)));
        let ranked = words.map(|word| (word, Rank::new(Rank::RARE, !barred.contains(word))));
        Lexicon { index: WordIndex::build(tiles.kinds().len(), ranked.collect()), built_in: false }
    }
}
