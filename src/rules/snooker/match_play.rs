//! The run of frames in a match, under either rule set.

use super::commentary;
use super::entry::Entry;
use super::frame::Frame;
use super::learner::{LearnerFrame, Order};
use super::official::{OfficialFrame, Opening};
use super::refusal::Refusal;
use super::setup::{RuleSet, Shot, Snooker};
use super::stats::{FrameStats, Stats};
use crate::rules::game::{Rules, Turn};
use crate::rules::series::Series;
use crate::rules::side::{BySide, Side};
use crate::rules::summary::{Headline, Kind, MoveRow, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub series: Series,
    pub frame_number: u32,
    pub breaker: Side,
    pub frame: Frame,
    /// Whether anything has happened in this frame.
    pub begun: bool,
    pub stats: FrameStats,
    earlier: BySide<Stats>,
}

impl Match {
    /// The figures of every frame so far.
    pub fn match_stats(&self) -> BySide<Stats> {
        BySide::from_fn(|side| {
            let mut stats = self.earlier[side];
            stats.add(&self.stats.players[side]);
            stats
        })
    }

    /// Whether the frame or the whole match has ended.
    pub fn is_resting(&self) -> bool {
        self.frame.is_over() || self.series.is_over()
    }
}

impl Snooker {
    fn rack(&self, breaker: Side) -> Frame {
        match self.rules {
            RuleSet::Official { reds, handicap } => {
                let handicap = handicap.0.map(|&points| points.into());
                Frame::Official(OfficialFrame::new(Opening { reds, handicap, breaker }))
            }
            RuleSet::Learner | RuleSet::LearnerSheet => Frame::Learner(LearnerFrame::new(breaker)),
        }
    }

    /// Plays a shot in place, which spares a long sheet a copy of the state for each entry.
    /// A refusal leaves the state as it was.
    pub fn advance(&self, state: &mut Match, shot: Shot) -> Result<(), Refusal> {
        if state.series.is_over() {
            return Err(Refusal::MatchOver);
        }
        match shot.entry {
            Entry::Finish => {
                if state.begun && !state.frame.is_over() && !self.rules.is_official() {
                    self.advance(state, Entry::Stop.into())?;
                }
                state.series.stopped = true;
            }
            Entry::NextFrame if state.frame.is_over() => {
                (state.earlier, state.stats) = (state.match_stats(), FrameStats::default());
                (state.frame_number, state.begun) = (state.frame_number + 1, false);
                state.breaker = state.breaker.other();
                state.frame = self.rack(state.breaker);
            }
            Entry::NextFrame => return Err(Refusal::FrameNotOver),
            _ if state.frame.is_over() => return Err(Refusal::FrameOver),
            Entry::Breaker(_) if state.begun => return Err(Refusal::AlreadyBroken),
            Entry::Breaker(side) => (state.breaker, state.frame) = (side, self.rack(side)),
            entry => {
                let order =
                    if self.rules == RuleSet::Learner { Order::Checked } else { Order::Unchecked };
                let frame = match state.frame {
                    Frame::Learner(frame) => Frame::Learner(frame.play(entry, order)?),
                    Frame::Official(frame) => Frame::Official(frame.play(entry)?),
                };
                state.stats.record(&state.frame, shot, &frame);
                state.series.record(frame.winner());
                (state.frame, state.begun) = (frame, true);
            }
        }
        Ok(())
    }
}

impl Rules for Snooker {
    type State = Match;
    type Move = Shot;
    type Refusal = Refusal;

    fn start(&self) -> Match {
        Match {
            series: Series::new(self.best_of),
            frame_number: 1,
            breaker: self.breaker,
            frame: self.rack(self.breaker),
            begun: false,
            stats: FrameStats::default(),
            earlier: BySide::default(),
        }
    }

    fn play(&self, state: &Match, shot: &Shot) -> Result<Match, Refusal> {
        let mut next = *state;
        self.advance(&mut next, *shot).map(|()| next)
    }

    fn part(&self, state: &Match) -> u32 {
        state.frame_number
    }

    fn summary(&self, state: &Match) -> Option<Summary> {
        let points = state.frame.points();
        state.begun.then(|| match &state.frame {
            Frame::Official(frame) => {
                Summary::Frame { points, winner: frame.winner(), stats: state.stats.players }
            }
            Frame::Learner(frame) => {
                let longest_run = frame.tally.longest_runs();
                Summary::LearnerFrame { points, over: frame.over, longest_run }
            }
        })
    }

    fn headline(&self, state: &Match) -> Headline {
        let points = self.names.score_line(&state.frame.points());
        let BySide([one, two]) = state.series.won;
        let score = match state.frame_number {
            1 => match state.frame.winner() {
                Some(side) if state.frame.points().leader() != Some(side) => {
                    format!("{points}, conceded: {} won", self.names[side])
                }
                Some(_) | None => points,
            },
            _ if state.is_resting() => {
                format!("{} in frames", self.names.score_line(&state.series.won))
            }
            _ => format!("{points}, frames {one}:{two}"),
        };
        Headline {
            kind: Kind::Snooker,
            title: self.title().into(),
            players: self.names.0.to_vec(),
            score,
            finished: state.series.is_over(),
            winner: state.series.winner(),
        }
    }

    fn describe(&self, turn: Turn<Self>, _latest: &Match) -> MoveRow {
        let entry = turn.mv.entry;
        MoveRow {
            player: commentary::actor(turn.before, entry).map(|side| self.names[side].clone()),
            entry: self.notation(entry),
            points: turn.after.frame.points().0.map(Some).to_vec(),
            sentence: commentary::sentence(&self.names, turn.before, entry, turn.after),
        }
    }
}
