//! A name that a user gave: a player's, or a drill's.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::chars::{clean, trim};
use super::invalid::Invalid;
use super::side::{BySide, Side};

/// Trimmed, not empty, within the limit and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_GRAPHEMES: usize = 24;
    /// One grapheme can carry any number of accents, so the bytes need a bound of their own.
    const MAX_BYTES: usize = 1024;

    /// Two players may not share a name, or their records would mix.
    pub fn distinct(names: BySide<Name>) -> Result<BySide<Name>, Invalid> {
        if names[Side::One].key() == names[Side::Two].key() {
            return Err(Invalid::SameNames(names[Side::One].to_string()));
        }
        Ok(names)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What two spellings of one name share: `ann` and `Ann ` are the same player.
    pub fn key(&self) -> String {
        Name::key_of(&self.0)
    }

    pub fn key_of(text: &str) -> String {
        // Statistics ask this of every saved game, and most names need no more than this.
        if text
            .split(' ')
            .all(|word| !word.is_empty() && word.bytes().all(|c| c.is_ascii_graphic()))
        {
            return text.to_ascii_lowercase();
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
    }
}

impl FromStr for Name {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Name, Invalid> {
        let text = trim(text);
        if text.is_empty() {
            return Err(Invalid::EmptyName);
        }
        let name = clean(text);
        let fits = match name.len() {
            ..=Name::MAX_GRAPHEMES => true,
            bytes => {
                bytes <= Name::MAX_BYTES && name.graphemes(true).count() <= Name::MAX_GRAPHEMES
            }
        };
        if !fits {
            return Err(Invalid::LongName);
        }
        Ok(Name(name.into_owned()))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
