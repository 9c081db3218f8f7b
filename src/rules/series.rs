//! A run of rounds or frames, and who has won it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::side::{BySide, Side};
use super::{Invalid, number_in};

/// An odd number of rounds or frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestOf(u16);

impl FromStr for BestOf {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<BestOf, Invalid> {
        let odd = number_in(text, 1..=9999, "").ok().filter(|length: &u16| length % 2 == 1);
        odd.map(BestOf).ok_or_else(|| Invalid::new("a best-of is an odd number from 1 to 9999"))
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

    /// ", best of 5", or nothing, to follow a round's or frame's number.
    pub fn length_note(&self) -> String {
        self.best_of.map(|length| format!(", best of {length}")).unwrap_or_default()
    }

    /// "Ann wins the match 2-1", once it is over.
    pub fn verdict(&self, names: &BySide<impl fmt::Display>) -> Option<String> {
        let BySide([one, two]) = self.won;
        match self.winner() {
            Some(side) => {
                Some(format!("{} wins the match {}-{}", names[side], one.max(two), one.min(two)))
            }
            None => self.stopped.then(|| format!("The match is left at {one}-{two}")),
        }
    }
}
