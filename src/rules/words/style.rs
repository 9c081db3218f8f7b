//! The kinds of word game, and what players choose for each.

use std::str::FromStr;

use super::computer::Level;
use super::premium::Premiums;
use crate::rules::clock::Clock;
use crate::rules::day::Day;
use crate::rules::invalid::Invalid;
use crate::rules::series::{Fixed, Length};

#[derive(Clone, Debug, PartialEq)]
pub enum Style {
    Plain { premiums: Premiums, real_words: bool, face_down: bool },
    Dealt(Dealing),
}

/// A game in which each round is dealt, and only real words count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dealing {
    pub mode: Mode,
    pub seed: u64,
    pub clock: Option<Clock>,
    /// With none, a person has the second seat.
    pub opponent: Option<Opponent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Rack,
    /// The game's own list has the words to spell, and English is accepted too.
    Spelling,
    Challenge,
    Daily(Daily),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    /// It is the player's first game of that day, begun on the day.
    pub counts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// The player is alone, and the second seat plays the par word.
    Par,
}

impl Opponent {
    pub const NAMES: &[&str] = &["easy", "medium", "hard", "perfect", "none"];

    pub fn name(self) -> &'static str {
        match self {
            Opponent::Computer(level) => level.name(),
            Opponent::Par => "none",
        }
    }
}

impl FromStr for Opponent {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Opponent, Invalid> {
        match text.parse() {
            Ok(level) => Ok(Opponent::Computer(level)),
            Err(_) if text == Opponent::Par.name() => Ok(Opponent::Par),
            Err(_) => Err(Invalid::NotAChoice(Opponent::NAMES)),
        }
    }
}

impl Dealing {
    pub fn daily(daily: Daily) -> Dealing {
        let seed = daily.day.0.cast_unsigned().into();
        Dealing { mode: Mode::Daily(daily), seed, clock: None, opponent: Some(Opponent::Par) }
    }

    /// The length where the players give none.
    pub fn usual_length(self) -> Option<Length> {
        let needs_an_end = self.mode == Mode::Challenge || self.opponent == Some(Opponent::Par);
        needs_an_end.then_some(Length::Rounds(Fixed::USUAL))
    }
}
