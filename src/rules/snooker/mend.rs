//! Who really broke off, where that is not who was meant to.

use super::entry::Entry;
use super::match_play::Shot;
use super::setup::Snooker;
use crate::rules::game::{Edit, Game, Millis, Tail, Timed};

impl Game<Snooker> {
    /// The same match again, for whoever did not really break first to do so.
    pub fn rematch(&self) -> Snooker {
        let first_frame = self.steps().partition_point(|step| step.after.frame_number == 1);
        let breaker = self.timeline().state_after(first_frame).breaker.other();
        Snooker { breaker, ..self.setup().clone() }
    }

    /// Gives the break-off to the other player, and with it every shot entered since.
    pub fn breaker_swapped(&self, now: Millis) -> Edit<Shot> {
        let frame = self.timeline().this_part();
        let played = &frame.steps[frame.steps.partition_point(|step| !step.after.begun)..];
        let at = played.first().map_or(now, |step| step.timed.at);
        let swap = Timed { at, mv: Entry::Breaker(frame.state().breaker.other()).into() };
        let moves =
            [swap].into_iter().chain(played.iter().map(|step| step.timed.clone())).collect();
        Edit::Rewrite(Tail { from: self.steps().len() - played.len(), moves })
    }
}
