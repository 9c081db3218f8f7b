//! One question, what it is there to try, and its answer.

use crate::rules::side::{BySide, Side};
use crate::rules::snooker::learner::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub topic: Topic,
    pub question: Question,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Word(String),
    Words(BySide<String>),
    Sheet(Vec<Value>),
}

impl Question {
    /// In characters, or in shots.
    pub fn size(&self) -> usize {
        match self {
            Question::Word(word) => word.chars().count(),
            Question::Words(words) => words.0.iter().flat_map(|word| word.chars()).count(),
            Question::Sheet(shots) => shots.len(),
        }
    }
}

/// Wide enough for a student's wrong answer, as well as the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Score(i128),
    /// `None` is a tie.
    Winner(Option<Side>),
    Frame {
        winner: i128,
        longest_run: i128,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Letter(char),
    /// The character whose code comes just before this letter's.
    Before(char),
    After(char),
    Symbols,
    Digits,
    /// A letter that English tiles lack.
    Foreign(char),
    SmallWord,
    CapitalWord,
    MixedCase,
    RepeatedLetter,
    LongWord,
    HighScore,
    Alphabet,
    Win(Side),
    Tie,
    ShorterWins,
    OpenRun,
    FouledRun,
    RunInBalls,
    RunEndsWithTurn,
    EarlierRun,
    LosersRun,
    RunBeforeFoul,
    RunAfterFoul,
    FoulCost,
    FoulEndsTurn,
    OnlyFouls,
    BelowZero,
    BallValues,
    Clearance,
    WholeFrame,
    LongestSheet,
}
