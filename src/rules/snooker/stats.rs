//! A player's figures, kept up stroke by stroke so that no key has to look back over a frame.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::frame::Frame;
use super::setup::Shot;
use crate::rules::side::{BySide, Side};
use crate::rules::text::{joined, mean, percent};

const NOTABLE_BREAKS: [u32; 4] = [20, 30, 50, 100];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    /// On the board, without handicaps.
    pub points: i64,
    /// Scored in breaks, those lost to a re-rack included.
    pub break_points: u64,
    pub high_break: u32,
    /// How many breaks reached 20, 30, 50 and 100.
    pub breaks: [u32; 4],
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

    pub fn pot_success(&self) -> String {
        percent(self.pots.into(), (self.pots + self.misses).into())
    }

    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let seconds = mean(self.shot_millis as f64 / 1000.0, self.timed_shots);
        [self.untimed_rows(), vec![("Seconds a shot", seconds)]].concat()
    }

    /// The points come first.
    pub fn untimed_rows(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Points", self.points.to_string()),
            ("Highest break", self.high_break.to_string()),
            ("Breaks 20/30/50/100", joined(self.breaks, "/")),
            ("Points a visit", mean(self.break_points as f64, self.visits)),
            ("Pot success", self.pot_success()),
            ("Safety success", percent(self.safeties_held.into(), self.safeties.into())),
            ("Fouls", self.fouls.to_string()),
            ("Points given away", self.foul_points.to_string()),
        ]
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
    pub fn record(&mut self, before: &Frame, shot: Shot, after: &Frame) {
        for side in Side::BOTH {
            self.players[side].points =
                after.official().map_or(after.points()[side], |frame| frame.earned(side));
        }
        let played_safe = self.played_safe.take();
        let Some(side) = before.striker().filter(|_| shot.entry.is_stroke()) else { return };
        if let Some(opponent) = played_safe {
            self.players[opponent].safeties += 1;
            self.players[opponent].safeties_held += u32::from(!matches!(shot.entry, Entry::Pot(_)));
        }
        let stats = &mut self.players[side];
        let break_before = before.break_points();
        stats.visits += u32::from(break_before == 0);
        if let Some(millis) = shot.millis {
            stats.timed_shots += 1;
            stats.shot_millis += u64::from(millis.get());
        }
        match shot.entry {
            Entry::Pot(_) => {
                // From the scores, as a re-spotted black has already cleared the break in `after`.
                let scored = (after.points()[side] - before.points()[side]) as u32;
                let made = break_before + scored;
                stats.pots += 1;
                stats.break_points += u64::from(scored);
                stats.high_break = stats.high_break.max(made);
                for (count, mark) in stats.breaks.iter_mut().zip(NOTABLE_BREAKS) {
                    *count += u32::from(break_before < mark && mark <= made);
                }
                self.last_break[side] = made;
            }
            Entry::Foul { penalty, .. } => {
                stats.fouls += 1;
                stats.foul_points += u32::from(penalty);
            }
            Entry::Safety => self.played_safe = Some(side),
            _ => stats.misses += 1,
        }
    }
}
