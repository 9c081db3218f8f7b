//! The run of frames in a match, under any rule set.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::at_table::TableRules;
use super::ball::{Ball, On};
use super::entry::Entry;
use super::event::Event;
use super::frame::Frame;
use super::learner::{self, Checking, Value};
use super::order::{BySeat, Order, Seat};
use super::refusal::Refusal;
use super::setup::Snooker;
use super::stats::{FrameStats, Stats};
use crate::rules::game::{Millis, Outcome, Rules};
use crate::rules::series::Series;
use crate::rules::side::{BySide, Side};

/// An entry, and how long the player took over it where that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub entry: Entry,
    pub millis: Option<NonZeroU32>,
}

impl Shot {
    /// A longer gap is a tea break, not a shot time.
    const LONGEST_GAP: Millis = 5 * 60 * 1000;

    /// `gap` is the time since the entry before, if that was in this sitting.
    pub fn timed(entry: Entry, gap: Option<Millis>) -> Shot {
        let gap = gap.filter(|gap| *gap <= Shot::LONGEST_GAP && entry.is_stroke());
        Shot { entry, millis: gap.and_then(|gap| NonZeroU32::new(gap.try_into().ok()?)) }
    }
}

impl From<Entry> for Shot {
    fn from(entry: Entry) -> Shot {
        Shot { entry, millis: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub series: Series,
    pub frame_number: u32,
    pub breaker: Side,
    pub frame: Frame,
    /// Whether anything has happened in this frame.
    pub begun: bool,
    pub stats: FrameStats,
    pub order: Order,
    earlier: BySeat<Stats>,
}

impl Match {
    /// Each person's figures in every frame so far.
    pub fn people_stats(&self) -> BySeat<Stats> {
        let mut people = self.earlier;
        people.0.iter_mut().zip(&self.stats.people.0).for_each(|(all, frame)| all.add(frame));
        people
    }

    pub fn match_stats(&self) -> BySide<Stats> {
        self.people_stats().sides()
    }

    /// The person at the table.
    pub fn player(&self) -> Option<Seat> {
        self.frame.striker().map(|side| self.order.up(side))
    }

    /// Neither the frame nor the match has ended.
    pub fn is_in_play(&self) -> bool {
        !self.frame.is_over() && !self.series.is_over()
    }
}

impl Snooker {
    fn rack(&self, state: &mut Match, breaker: Side) {
        state.breaker = breaker;
        state.frame = self.rules.rack(breaker);
        state.order = state.order.opening(state.frame_number, breaker);
    }

    fn next_frame(&self, state: &mut Match) -> Event {
        state.earlier = state.people_stats();
        state.stats = FrameStats::default();
        state.frame_number += 1;
        state.begun = false;
        self.rack(state, state.breaker.other());
        Event::FrameBegan { breaker: state.breaker, frame: state.frame_number }
    }

    fn play_in_frame(
        &self,
        state: &mut Match,
        shot: Shot,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let checking = if self.rules.has_frames() { Checking::InOrder } else { Checking::AnyOrder };
        match &mut state.frame {
            Frame::Learner(frame) => frame.play(shot.entry, checking, events)?,
            Frame::Official(frame) => frame.play(shot.entry, events)?,
        }
        if let (Some(Event::Stroke(stroke)), Some(millis)) = (events.first(), shot.millis) {
            events.push(Event::ShotTimed { by: stroke.by, millis });
        }
        state.stats.record(events, state.order, &state.frame);
        state.order.follow(events);
        if state.frame.is_over() {
            state.series.record(state.frame.winner());
        }
        state.begun |= !matches!(shot.entry, Entry::Swap(_));
        Ok(())
    }
}

impl Rules for Snooker {
    type State = Match;
    type Move = Shot;
    type Event = Event;
    type Refusal = Refusal;

    fn start(&self) -> Match {
        Match {
            series: Series::new(self.length),
            frame_number: 1,
            breaker: self.breaker,
            frame: self.rules.rack(self.breaker),
            begun: false,
            stats: FrameStats::default(),
            order: Order::new(self.partners.is_some(), self.breaker),
            earlier: BySeat::default(),
        }
    }

    fn play(&self, before: &Match, shot: &Shot) -> Result<Outcome<Self>, Refusal> {
        if before.series.is_over() {
            return Err(Refusal::MatchOver);
        }
        let mut state = *before;
        let mut events = vec![];
        match shot.entry {
            Entry::Finish => {
                if state.begun && !state.frame.is_over() && self.rules.allows(Entry::Stop) {
                    self.play_in_frame(&mut state, Entry::Stop.into(), &mut events)?;
                } else {
                    events.push(Event::Stopped);
                }
                state.series.stopped = true;
            }
            Entry::Forfeit(by) if self.rules.allows(shot.entry) => {
                if state.begun && !state.frame.is_over() {
                    self.play_in_frame(&mut state, *shot, &mut events)?;
                } else {
                    events.push(Event::Forfeited { by });
                }
                state.series.forfeited_by = Some(by);
            }
            Entry::Swap(_) if self.partners.is_none() => return Err(Refusal::NotDoubles),
            Entry::NextFrame if state.frame.is_over() => events.push(self.next_frame(&mut state)),
            Entry::NextFrame => return Err(Refusal::FrameNotOver),
            _ if state.frame.is_over() => return Err(Refusal::FrameOver),
            Entry::Breaker(_) if state.begun => return Err(Refusal::AlreadyBroken),
            Entry::Breaker(breaker) => {
                self.rack(&mut state, breaker);
                events.push(Event::BreakerChosen { breaker, frame: state.frame_number });
            }
            _ => self.play_in_frame(&mut state, *shot, &mut events)?,
        }
        events.extend(state.series.is_over().then_some(Event::MatchEnded(state.series)));
        Ok(Outcome { state, events })
    }

    fn part(&self, state: &Match) -> u32 {
        state.frame_number
    }
}

impl TableRules for Snooker {
    fn entry(shot: &Shot) -> Entry {
        shot.entry
    }

    fn with_entry(shot: &Shot, entry: Entry) -> Shot {
        Shot { entry, ..*shot }
    }

    fn allows(&self, entry: Entry) -> bool {
        self.rules.allows(entry)
    }

    fn worth(&self, ball: Ball) -> u8 {
        self.rules.worth(ball)
    }

    fn on(&self, state: &Match) -> Option<On> {
        state.frame.on()
    }

    fn entry_for(&self, state: &Match, number: u8) -> Result<Entry, Refusal> {
        match state.frame {
            frame if frame.awaits_toss() => {
                let side = Side::BOTH.into_iter().find(|side| side.number() == number);
                side.map(Entry::First).ok_or(Refusal::WhoPlaysFirst)
            }
            Frame::Official(_) => Ball::worth(number).map(Entry::pot).ok_or(Refusal::NoSuchBall),
            Frame::Learner(_) => {
                let value = Value::of_digit(number).ok_or(Refusal::NotInLearner)?;
                Ok(value.entry(state.frame.on()))
            }
        }
    }

    fn penalties(&self, state: &Match) -> Option<RangeInclusive<u8>> {
        Some(match state.frame {
            Frame::Official(frame) => frame.table.least_penalty()..=7,
            Frame::Learner(_) => learner::PENALTY..=learner::PENALTY,
        })
    }

    fn may_amend(&self, state: &Match) -> Result<(), Refusal> {
        state.is_in_play().then_some(()).ok_or(Refusal::FrameOver)
    }

    /// A learner keys 1 for a red and for the yellow.
    fn rekeyed(&self, state: &Match, entry: Entry) -> Entry {
        match (state.frame, Value::of_entry(entry)) {
            (Frame::Learner(_), Some(value)) => value.entry(state.frame.on()),
            _ => entry,
        }
    }
}
