//! A player's figures, kept up event by event so that no key has to look back over a frame.

use super::event::{Event, Penalty, Stroke, StrokeResult};
use super::frame::Frame;
use super::order::{BySeat, Order, Seat};
use crate::rules::side::{BySide, Side};

pub const NOTABLE_BREAKS: [u32; 4] = [20, 30, 50, 100];

/// A figure that a rule set may have, to be read from [`Stats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Points,
    HighestBreak,
    NotableBreaks,
    PointsAVisit,
    LongestRun,
    BallsPotted,
    PotSuccess,
    SafetySuccess,
    Fouls,
    PointsGivenAway,
    SecondsAShot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// From pots and penalties. Handicaps and points that were set are left out.
    pub points: i64,
    /// Scored in breaks, those lost to a re-rack included.
    pub break_points: u64,
    pub high_break: u32,
    /// How many breaks reached each of [`NOTABLE_BREAKS`].
    pub breaks: [u32; 4],
    pub longest_run: u32,
    pub visits: u32,
    pub pots: u32,
    pub misses: u32,
    /// Safeties that the opponent has replied to, and those where the reply was no pot.
    pub safeties: u32,
    pub safeties_held: u32,
    pub fouls: u32,
    pub foul_points: u32,
    pub timed_shots: u32,
    pub shot_millis: u64,
}

impl Stats {
    pub fn add(&mut self, other: &Stats) {
        self.points += other.points;
        self.break_points += other.break_points;
        self.high_break = self.high_break.max(other.high_break);
        self.breaks.iter_mut().zip(other.breaks).for_each(|(count, more)| *count += more);
        self.longest_run = self.longest_run.max(other.longest_run);
        self.visits += other.visits;
        self.pots += other.pots;
        self.misses += other.misses;
        self.safeties += other.safeties;
        self.safeties_held += other.safeties_held;
        self.fouls += other.fouls;
        self.foul_points += other.foul_points;
        self.timed_shots += other.timed_shots;
        self.shot_millis += other.shot_millis;
    }
}

impl BySeat<Stats> {
    /// Each side's players added together.
    pub fn sides(&self) -> BySide<Stats> {
        let mut sides = BySide::<Stats>::default();
        Seat::ALL.into_iter().for_each(|seat| sides[seat.side].add(&self[seat]));
        sides
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    pub people: BySeat<Stats>,
    /// Each side's latest break, the one in progress included.
    pub last_break: BySide<u32>,
    /// Who has just played safe, and awaits the reply.
    played_safe: Option<Seat>,
}

impl FrameStats {
    /// `order` is as it stood before the events, and `frame` as they left it.
    pub fn record(&mut self, events: &[Event], order: Order, frame: &Frame) {
        if let Some(runs) = frame.runs() {
            Side::BOTH.into_iter().for_each(|side| {
                self.people[order.up(side)].longest_run = runs.longest_runs()[side]
            });
        }
        for event in events {
            match *event {
                Event::Stroke(stroke) => self.record_stroke(stroke, order),
                Event::Penalised { by, points } => {
                    self.record_foul(by, Penalty::Given(points), order)
                }
                Event::ShotTimed { by, millis } => {
                    self.people[order.up(by)].timed_shots += 1;
                    self.people[order.up(by)].shot_millis += u64::from(millis.get());
                }
                Event::Reracked { .. } => {
                    self.people.0.iter_mut().for_each(|stats| stats.points = 0);
                    self.played_safe = None;
                }
                Event::TableSet { .. } | Event::BlackSpottedAgain { .. } => self.played_safe = None,
                _ => {}
            }
        }
    }

    fn record_stroke(&mut self, stroke: Stroke, order: Order) {
        let Stroke { by, result, made, opens_visit } = stroke;
        if let Some(opponent) = self.played_safe.take() {
            let held = !matches!(result, StrokeResult::Potted { .. });
            self.people[opponent].safeties += 1;
            self.people[opponent].safeties_held += u32::from(held);
        }
        let stats = &mut self.people[order.up(by)];
        stats.visits += u32::from(opens_visit);
        match result {
            StrokeResult::Potted { points, .. } => {
                stats.pots += 1;
                stats.points += i64::from(points);
                stats.break_points += u64::from(points);
                stats.high_break = stats.high_break.max(made.points);
                // Counted as it passes the mark, so that a break left open counts too.
                for (count, mark) in stats.breaks.iter_mut().zip(NOTABLE_BREAKS) {
                    *count += u32::from((mark..mark + points).contains(&made.points));
                }
                self.last_break[by] = made.points;
            }
            StrokeResult::Fouled { penalty, .. } => self.record_foul(by, penalty, order),
            StrokeResult::Safe => self.played_safe = Some(order.up(by)),
            StrokeResult::Missed => stats.misses += 1,
        }
    }

    fn record_foul(&mut self, by: Side, penalty: Penalty, order: Order) {
        let offender = &mut self.people[order.up(by)];
        offender.fouls += 1;
        offender.foul_points += u32::from(penalty.points());
        match penalty {
            Penalty::Given(points) => self.people[order.up(by.other())].points += i64::from(points),
            Penalty::Deducted(points) => offender.points -= i64::from(points),
        }
    }
}
