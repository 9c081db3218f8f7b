//! A player's figures, kept up event by event so that no key has to look back over a frame.

use super::event::{Event, Stroke, StrokeResult};
use super::frame::Frame;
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
    /// On the board, without handicaps.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    pub players: BySide<Stats>,
    /// Each player's latest break, the one in progress included.
    pub last_break: BySide<u32>,
    /// Who has just played safe, and awaits the reply.
    played_safe: Option<Side>,
}

impl FrameStats {
    /// `frame` is as the events left it.
    pub fn record(&mut self, events: &[Event], frame: &Frame) {
        for side in Side::BOTH {
            self.players[side].points = frame.earned(side);
            self.players[side].longest_run =
                frame.runs().map_or(0, |runs| runs.longest_runs()[side]);
        }
        let played_safe = self.played_safe.take();
        for event in events {
            match *event {
                Event::Stroke(stroke) => self.record_stroke(stroke, played_safe),
                Event::ShotTimed { by, millis } => {
                    self.players[by].timed_shots += 1;
                    self.players[by].shot_millis += u64::from(millis.get());
                }
                _ => {}
            }
        }
    }

    fn record_stroke(&mut self, stroke: Stroke, played_safe: Option<Side>) {
        let Stroke { by, result, made, opens_visit } = stroke;
        if let Some(opponent) = played_safe {
            let held = !matches!(result, StrokeResult::Potted { .. });
            self.players[opponent].safeties += 1;
            self.players[opponent].safeties_held += u32::from(held);
        }
        let stats = &mut self.players[by];
        stats.visits += u32::from(opens_visit);
        match result {
            StrokeResult::Potted { points, .. } => {
                stats.pots += 1;
                stats.break_points += u64::from(points);
                stats.high_break = stats.high_break.max(made.points);
                // Counted as it passes the mark, so that a break left open counts too.
                for (count, mark) in stats.breaks.iter_mut().zip(NOTABLE_BREAKS) {
                    *count += u32::from((mark..mark + points).contains(&made.points));
                }
                self.last_break[by] = made.points;
            }
            StrokeResult::Fouled { penalty, .. } => {
                stats.fouls += 1;
                stats.foul_points += u32::from(penalty.points());
            }
            StrokeResult::Safe => self.played_safe = Some(by),
            StrokeResult::Missed => stats.misses += 1,
        }
    }
}
