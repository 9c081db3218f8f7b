//! A run of rounds or frames, and who has won it.

use std::fmt;
use std::str::FromStr;

use super::invalid::Invalid;
use super::side::{BySide, Side};

/// An odd number of rounds or frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(u16);

impl BestOf {
    pub const LONGEST: u16 = 9999;

    pub fn length(self) -> u16 {
        self.0
    }
}

impl FromStr for BestOf {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<BestOf, Invalid> {
        let is_possible = |length: &u16| length % 2 == 1 && *length <= BestOf::LONGEST;
        text.trim().parse().ok().filter(is_possible).map(BestOf).ok_or(Invalid::BestOf)
    }
}

impl fmt::Display for BestOf {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub best_of: Option<BestOf>,
    pub won: BySide<u32>,
    /// The players chose Finish.
    pub stopped: bool,
}

impl Series {
    pub fn new(best_of: Option<BestOf>) -> Series {
        Series { best_of, won: BySide::default(), stopped: false }
    }

    /// Counts a round or frame. A tie counts for nobody.
    pub fn record(&mut self, winner: Option<Side>) {
        if let Some(side) = winner {
            self.won[side] += 1;
        }
    }

    /// Whoever has won the best-of or, with none, was ahead at Finish.
    pub fn winner(&self) -> Option<Side> {
        self.won.leader().filter(|&side| match self.best_of {
            Some(BestOf(length)) => self.won[side] > u32::from(length / 2),
            None => self.stopped,
        })
    }

    pub fn is_over(&self) -> bool {
        self.stopped || self.winner().is_some()
    }
}
