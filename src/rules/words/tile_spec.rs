//! A tile set as it is stated, and what can be wrong with one.

use std::collections::BTreeMap;

use crate::rules::name::Name;

/// A tile's place in its set's alphabet.
pub type TileId = u8;

pub const MAX_TILE_KINDS: usize = 128;
pub const MAX_RULES: usize = 256;
/// The most letters in a tile, and the most that one character may be read as.
pub const MOST_LETTERS: usize = 4;
pub const MAX_POINTS: u32 = 999;

/// A tile set as its file gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct TileSpec {
    pub name: Name,
    pub language: Option<String>,
    pub blanks: u8,
    pub drop_accents: bool,
    pub tiles: Vec<TileKind>,
    pub read_as: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TileKind {
    pub letter: String,
    pub points: u32,
    /// How many are in the bag.
    pub count: Option<u8>,
}

/// The part of a [`TileSpec`] that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Culprit {
    Tiles,
    Tile(usize),
    Rule(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpecFault {
    TileCount,
    TooManyRules,
    TooManyLetters,
    Points,
    SomeCounts,
    GivenTwice(String),
    NotATile(String),
    NotALetter(String),
    ReadAsItself(String),
    Length(String),
    ForbiddenCharacter(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecError {
    pub culprit: Culprit,
    pub why: SpecFault,
}

impl Culprit {
    pub fn because(self, why: SpecFault) -> SpecError {
        SpecError { culprit: self, why }
    }
}
