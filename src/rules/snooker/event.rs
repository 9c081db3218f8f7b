//! What can happen in a match.

use std::num::NonZeroU32;

use super::ball::Pot;
use super::entry::Setting;
use crate::rules::series::Series;
use crate::rules::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stroke(Stroke),
    ShotTimed {
        by: Side,
        millis: NonZeroU32,
    },
    BreakEnded {
        by: Side,
        made: Break,
    },
    FreeBall {
        to: Side,
    },
    AskedToPlayAgain {
        by: Side,
    },
    Replaced {
        by: Side,
        in_a_row: u32,
    },
    /// `passed_by` is the side whose turn this ended.
    TableSet {
        setting: Setting,
        passed_by: Option<Side>,
    },
    /// `by` was not at the table.
    Penalised {
        by: Side,
        points: u8,
    },
    Forfeited {
        by: Side,
    },
    Swapped {
        side: Side,
    },
    BlackRespotted,
    PlaysBlackFirst {
        side: Side,
    },
    BlackSpottedAgain {
        opener: Side,
    },
    Claimed {
        by: Side,
    },
    Conceded {
        by: Side,
    },
    Reracked {
        breaker: Side,
    },
    BreakerChosen {
        breaker: Side,
        frame: u32,
    },
    FrameBegan {
        breaker: Side,
        frame: u32,
    },
    Stopped,
    /// `longest_run` is there under rules that count runs.
    FrameEnded {
        winner: Option<Side>,
        longest_run: Option<u32>,
    },
    MatchEnded(Series),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub by: Side,
    pub result: StrokeResult,
    /// The break with this pot in it, or the one that this stroke ended.
    pub made: Break,
    /// It is the first of a turn at the table.
    pub opens_visit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeResult {
    Potted { pot: Pot, points: u32, free_ball: bool },
    Missed,
    Safe,
    Fouled { penalty: Penalty, reds_down: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    /// To the opponent.
    Given(u8),
    /// From the offender, whose run is lost too.
    Deducted(u8),
}

impl Penalty {
    pub fn points(self) -> u8 {
        let (Penalty::Given(points) | Penalty::Deducted(points)) = self;
        points
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Break {
    pub points: u32,
    /// The balls potted, under rules that count runs.
    pub run: Option<u32>,
}

impl Event {
    /// The player whose doing this is, if it is anyone's.
    pub fn actor(&self) -> Option<Side> {
        match *self {
            Event::Stroke(Stroke { by: side, .. })
            | Event::ShotTimed { by: side, .. }
            | Event::BreakEnded { by: side, .. }
            | Event::FreeBall { to: side }
            | Event::AskedToPlayAgain { by: side }
            | Event::Replaced { by: side, .. }
            | Event::PlaysBlackFirst { side }
            | Event::Claimed { by: side }
            | Event::Penalised { by: side, .. }
            | Event::Forfeited { by: side }
            | Event::Conceded { by: side }
            | Event::BreakerChosen { breaker: side, .. } => Some(side),
            Event::BlackRespotted
            | Event::BlackSpottedAgain { .. }
            | Event::Reracked { .. }
            | Event::TableSet { .. }
            | Event::Swapped { .. }
            | Event::FrameBegan { .. }
            | Event::Stopped
            | Event::FrameEnded { .. }
            | Event::MatchEnded(_) => None,
        }
    }
}

/// The referee warns after this many replacements in a row, and may award the frame after one more.
pub const REPLACEMENTS_BEFORE_WARNING: u32 = 2;
