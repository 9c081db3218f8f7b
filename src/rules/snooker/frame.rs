//! A frame under any rule set. A figure that its rules do not have is `None`.

use super::ball::On;
use super::event::Break;
use super::learner::{LearnerFrame, Tally};
use super::official::{Needs, OfficialFrame, Phase};
use super::table::Table;
use crate::rules::side::{BySide, Side};

/// What a player can still score, and what they need besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub remaining: u32,
    pub needs: Needs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Learner(LearnerFrame),
    Official(OfficialFrame),
}

impl Frame {
    pub fn points(&self) -> BySide<i64> {
        match self {
            Frame::Learner(frame) => frame.tally.totals,
            Frame::Official(frame) => frame.points,
        }
    }

    /// Nobody is at the table once the frame is over, or before the toss for a re-spotted black.
    pub fn striker(&self) -> Option<Side> {
        match self {
            Frame::Learner(frame) => (!frame.over).then_some(frame.tally.striker),
            Frame::Official(frame) => frame.striker(),
        }
    }

    pub fn table(&self) -> Option<Table> {
        match self {
            Frame::Learner(frame) => frame.table,
            Frame::Official(frame) => Some(frame.table),
        }
    }

    pub fn on(&self) -> Option<On> {
        self.table().map(Table::on)
    }

    /// The break in progress, or the one that ended the frame.
    pub fn open_break(&self) -> Break {
        match self {
            Frame::Learner(frame) => frame.open_break(),
            Frame::Official(frame) => Break { points: frame.break_points, run: None },
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Frame::Learner(frame) => frame.over,
            Frame::Official(frame) => frame.winner().is_some(),
        }
    }

    /// A learner frame can end in a tie, with no winner.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Frame::Learner(frame) => frame.tally.totals.leader().filter(|_| frame.over),
            Frame::Official(frame) => frame.winner(),
        }
    }

    pub fn outlook(&self, side: Side) -> Option<Outlook> {
        self.official()
            .map(|frame| Outlook { remaining: frame.remaining(side), needs: frame.needs(side) })
    }

    /// The most that the break in progress can reach, while that is a maximum or more.
    pub fn maximum_on(&self) -> Option<u32> {
        self.official()?.maximum_on()
    }

    pub fn has_free_ball(&self) -> bool {
        self.official().is_some_and(|frame| frame.free_ball)
    }

    /// The black is re-spotted, and nobody has been chosen to play it.
    pub fn awaits_toss(&self) -> bool {
        self.official().is_some_and(|frame| frame.phase == Phase::Toss)
    }

    /// Times in a row that the balls have been replaced.
    pub fn replacements(&self) -> u32 {
        self.official().map_or(0, |frame| frame.replacements)
    }

    /// The totals and runs, under rules that count runs.
    pub fn runs(&self) -> Option<&Tally> {
        if let Frame::Learner(frame) = self { Some(&frame.tally) } else { None }
    }

    fn official(&self) -> Option<&OfficialFrame> {
        if let Frame::Official(frame) = self { Some(frame) } else { None }
    }
}
