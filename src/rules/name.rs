//! A name that a user gave: a player's, or a drill's.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Invalid;
use super::side::{BySide, Side};
use super::text::{clean, trim};

/// Trimmed, not empty, within the limit and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_GRAPHEMES: usize = 24;
    /// One grapheme can carry any number of accents, so the bytes need a bound of their own.
    const MAX_BYTES: usize = 1024;

    pub fn default_for(side: Side) -> Name {
        Name(format!("Player {}", side.number()))
    }

    pub(crate) fn of_computer(level: impl fmt::Display) -> Name {
        Name(format!("Computer ({level})"))
    }

    /// Two names for a game, with defaults for those not given.
    pub fn pair(given: BySide<Option<Name>>) -> Result<BySide<Name>, Invalid> {
        let names = Name::or_defaults(given);
        if names[Side::One].key() == names[Side::Two].key() {
            let name = &names[Side::One];
            return Err(Invalid(format!(
                "both players are called {name}; their records would mix"
            )));
        }
        Ok(names)
    }

    pub fn or_defaults(mut given: BySide<Option<Name>>) -> BySide<Name> {
        BySide::from_fn(|side| given[side].take().unwrap_or_else(|| Name::default_for(side)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What two spellings of one name share: `ann` and `Ann ` are the same player.
    pub fn key(&self) -> String {
        Name::key_of(&self.0)
    }

    pub fn key_of(text: &str) -> String {
        text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
    }
}

impl FromStr for Name {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Name, Invalid> {
        let text = trim(text);
        if text.is_empty() {
            return Err(Invalid::new("a name cannot be empty"));
        }
        let name = clean(text);
        if name.len() > Name::MAX_BYTES || name.graphemes(true).count() > Name::MAX_GRAPHEMES {
            return Err(Invalid(format!("a name has at most {} characters", Name::MAX_GRAPHEMES)));
        }
        Ok(Name(name.into_owned()))
    }
}

impl TryFrom<String> for Name {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Name, Invalid> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl BySide<Name> {
    /// "Ann 24 - 16 Bo".
    pub fn score_line<T: fmt::Display>(&self, score: &BySide<T>) -> String {
        let (BySide([one, two]), BySide([left, right])) = (self, score);
        format!("{one} {left} - {right} {two}")
    }

    /// "Ann leads by 8".
    pub fn lead_line(&self, points: BySide<i64>) -> String {
        match points.leader() {
            Some(side) => format!("{} leads by {}", self[side], points.lead(side)),
            None => "Level".into(),
        }
    }
}
