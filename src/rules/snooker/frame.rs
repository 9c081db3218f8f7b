//! A frame under either rule set, as a scoreboard sees it.

use super::learner::LearnerFrame;
use super::official::OfficialFrame;
use super::table::{On, Table};
use crate::rules::side::{BySide, Side};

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

    pub fn break_points(&self) -> u32 {
        match self {
            Frame::Learner(frame) => frame.break_points,
            Frame::Official(frame) => frame.break_points,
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

    pub fn official(&self) -> Option<&OfficialFrame> {
        if let Frame::Official(frame) = self { Some(frame) } else { None }
    }

    pub fn learner(&self) -> Option<&LearnerFrame> {
        if let Frame::Learner(frame) = self { Some(frame) } else { None }
    }
}
