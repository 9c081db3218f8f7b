//! A run of rounds or frames, and who has won it.

use std::fmt;
use std::str::FromStr;

use super::invalid::{Invalid, Quantity, number_in};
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

/// A number of rounds or frames that are all played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixed(u16);

impl Fixed {
    pub const USUAL: Fixed = Fixed(5);

    pub fn get(self) -> u16 {
        self.0
    }
}

impl FromStr for Fixed {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Fixed, Invalid> {
        number_in(text, 1..=BestOf::LONGEST, Quantity::Length).map(Fixed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    BestOf(BestOf),
    /// Frames won decide.
    Frames(Fixed),
    /// Total points decide.
    Rounds(Fixed),
}

impl Length {
    pub fn best_of(self) -> Option<BestOf> {
        if let Length::BestOf(length) = self { Some(length) } else { None }
    }

    pub fn fixed(self) -> Option<Fixed> {
        match self {
            Length::BestOf(_) => None,
            Length::Frames(length) | Length::Rounds(length) => Some(length),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// With none, play goes on until Finish.
    pub length: Option<Length>,
    pub played: u32,
    pub won: BySide<u32>,
    /// Those of the rounds. Frames carry none over.
    pub points: BySide<u64>,
    /// The players chose Finish.
    pub stopped: bool,
    pub forfeited_by: Option<Side>,
}

impl Series {
    pub fn new(length: Option<Length>) -> Series {
        Series { length, ..Series::default() }
    }

    /// Counts a round or frame. A tie is won by nobody.
    pub fn record(&mut self, winner: Option<Side>) {
        self.played += 1;
        if let Some(side) = winner {
            self.won[side] += 1;
        }
    }

    pub fn record_points(&mut self, points: BySide<u64>) {
        self.record(points.leader());
        self.points = BySide::from_fn(|side| self.points[side].saturating_add(points[side]));
    }

    /// What decides the match.
    pub fn score(&self) -> BySide<u64> {
        match self.length {
            Some(Length::Rounds(_)) => self.points,
            Some(Length::BestOf(_) | Length::Frames(_)) | None => self.won.map(|&won| won.into()),
        }
    }

    /// Whether it has run its full length.
    pub fn is_complete(&self) -> bool {
        match self.length {
            Some(Length::BestOf(BestOf(length))) => {
                self.won.0.iter().any(|&won| won > u32::from(length / 2))
            }
            Some(Length::Frames(Fixed(length)) | Length::Rounds(Fixed(length))) => {
                self.played >= length.into()
            }
            None => false,
        }
    }

    /// Whoever is ahead at the full length or, with no length, at Finish.
    pub fn winner(&self) -> Option<Side> {
        let is_settled = self.is_complete() || (self.stopped && self.length.is_none());
        self.forfeited_by.map(Side::other).or(self.score().leader().filter(|_| is_settled))
    }

    pub fn is_drawn(&self) -> bool {
        self.is_complete() && self.winner().is_none()
    }

    pub fn is_over(&self) -> bool {
        self.stopped || self.forfeited_by.is_some() || self.is_complete()
    }
}
