//! A round of a word game: its state, its moves, and what can happen in it.

use std::sync::Arc;

use super::challenge::Challenge;
use super::deal::Deal;
use super::premium::Premiums;
use super::score::ScoredWord;
use super::tile_spec::TileId;
use crate::rules::game::Millis;
use crate::rules::series::Series;
use crate::rules::side::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum DuelMove {
    /// Premium squares for this round of a plain duel, and those after it.
    Lay(Premiums),
    /// Starts a round that is dealt.
    Deal(Arc<Deal>),
    /// Ends the hand-over, and starts the clock.
    Ready(Millis),
    /// An empty word is a pass. `listed`: the word list has it, and it may be offered.
    Word {
        text: String,
        listed: bool,
    },
    Hint,
    NextRound,
    Finish,
}

/// Something about the par word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Score,
    Length,
    FirstLetter,
    Meaning,
}

impl Hint {
    pub const STEPS: [Hint; 4] = [Hint::Score, Hint::Length, Hint::FirstLetter, Hint::Meaning];
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundResult {
    pub number: u32,
    pub words: BySide<Played>,
    pub winner: Option<Side>,
    pub deal: Option<Arc<Deal>>,
}

/// Words in these are in capitals, as their tiles read.
#[derive(Clone, Debug, PartialEq)]
pub enum WordEvent {
    SquaresLaid(Premiums),
    Dealt { number: u32, deal: Arc<Deal> },
    RoundBegan { number: u32 },
    TurnBegan { by: Side },
    Played { by: Side, word: ScoredWord },
    Passed { by: Side },
    Hinted(Hint),
    RoundEnded(RoundResult),
    Stopped,
    MatchEnded(Series),
}

impl WordEvent {
    /// The player whose doing this is, if it is anyone's.
    pub fn actor(&self) -> Option<Side> {
        match self {
            WordEvent::TurnBegan { by }
            | WordEvent::Played { by, .. }
            | WordEvent::Passed { by } => Some(*by),
            WordEvent::Hinted(_) => Some(Side::One),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    MatchOver,
    OutOfTurn,
    TooLateToLay,
    SquaresAreDealt,
    TooLong,
    TooShort,
    Space,
    ForeignTile,
    NotOnRack(String),
    NotListed(String),
    PastTheCap(u8),
    AgainstTheRule(String),
    PlayedBefore(String),
    NoHintsForTwo,
    NoMoreHints,
    DailyIsPlayedOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// With the points that it earned.
    pub word: ScoredWord,
    pub listed: bool,
    pub hinted: bool,
}

impl Played {
    pub fn may_set_a_record(&self) -> bool {
        self.listed && !self.hinted
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Undealt,
    HandOver(Side),
    Typing(Side),
    /// Both words are in.
    Result,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub series: Series,
    pub number: u32,
    pub stage: Stage,
    pub premiums: Premiums,
    pub deal: Option<Arc<Deal>>,
    pub words: BySide<Option<Played>>,
    /// When the turn under way runs out.
    pub deadline: Option<Millis>,
    /// How many of [`Hint::STEPS`] have been taken.
    pub hints: usize,
    /// The words that earlier challenges showed, par and the best too. They cannot be played now.
    pub used: Arc<Vec<Vec<TileId>>>,
}

impl Round {
    pub fn challenge(&self) -> Option<&Challenge> {
        self.deal.as_ref()?.challenge()
    }

    pub fn scores(&self) -> BySide<u64> {
        self.words.map(|played| played.as_ref().map_or(0, |played| played.word.score))
    }

    /// Once both words are in. A tie has none.
    pub fn winner(&self) -> Option<Side> {
        self.scores().leader().filter(|_| self.stage == Stage::Result)
    }

    /// Whose word is awaited.
    pub fn mover(&self) -> Option<Side> {
        match self.stage {
            Stage::HandOver(side) | Stage::Typing(side) => {
                Some(side).filter(|_| !self.series.is_over())
            }
            Stage::Undealt | Stage::Result => None,
        }
    }

    /// Who types first alternates.
    pub fn opener(&self) -> Side {
        if self.number % 2 == 1 { Side::One } else { Side::Two }
    }

    /// The number of the round that a deal would start.
    pub fn next_number(&self) -> u32 {
        self.number + u32::from(self.stage == Stage::Result)
    }

    pub fn has_a_word(&self) -> bool {
        self.words.0.iter().any(Option::is_some)
    }
}
