//! What the two word exercises share.
//!
//! No word starts with `-`, which a program could take for a flag. Digits stand between letters,
//! so that a program which repeats the word does not seem to print a number.

use super::case::Topic;
use crate::rules::words::premium::Premiums;
use crate::rules::words::score::Score;
use crate::rules::words::tile_set::TileSet;

/// What words may be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Characters {
    Ascii,
    Unicode,
}

impl Characters {
    /// An accent that could be stripped, and a letter whose capital is `SS`.
    pub fn foreign_letters(self) -> &'static [char] {
        match self {
            Characters::Ascii => &[],
            Characters::Unicode => &['ñ', 'ß'],
        }
    }
}

/// What a range that is one too wide lets in.
pub const NEIGHBOURS: [(Topic, char); 4] = [
    (Topic::Before('a'), '`'),
    (Topic::After('z'), '{'),
    (Topic::Before('A'), '@'),
    (Topic::After('Z'), '['),
];

/// Between them, every ASCII symbol and digit.
pub const WITHOUT_TILES: [(Topic, &str); 8] = [
    (Topic::Symbols, "a!"),
    (Topic::Symbols, "a-a"),
    (Topic::Symbols, "?a,a"),
    (Topic::Symbols, "a\"#$%&'()*+./a"),
    (Topic::Symbols, "a:;<=>|}~a"),
    (Topic::Symbols, "a\\]^_a"),
    (Topic::Digits, "a1a"),
    (Topic::Digits, "a1234567890a"),
];

pub const LONG_WORD: &str = "antidisestablishmentarianism";
pub const SMALL_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
pub const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Worth more than a byte can hold.
pub fn high_scorer() -> String {
    "z".repeat(26)
}

pub fn points(word: &str, english: &TileSet) -> u64 {
    Score::of(word, english, Premiums::NONE).total
}
