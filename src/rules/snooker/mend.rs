//! Edits that mend a slip in the frame under way. `Game::apply` says whether they are legal.

use super::entry::Entry;
use super::learner::Value;
use super::setup::{Shot, Snooker};
use crate::rules::game::{Edit, Game, Millis, Rules, Tail, Timed};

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

    /// Puts `entries` in the place of `removed` moves, from the one at index `from`.
    pub fn corrected(&self, from: usize, removed: usize, entries: &[Entry]) -> Edit<Shot> {
        let picked = &self.steps()[from].timed;
        let millis = picked.mv.millis.filter(|_| (removed, entries.len()) == (1, 1));
        let added =
            entries.iter().map(|&entry| Timed { at: picked.at, mv: Shot { entry, millis } });
        let later = self.steps()[from + removed..].iter().map(|step| step.timed.clone());
        let mut state = *self.timeline().state_after(from);
        let moves = added.chain(later).map(|mut timed| {
            // A learner keyed a 1, which the mend may turn from a red into the yellow.
            if let Some(value) = state.frame.learner().and(Value::of_entry(timed.mv.entry)) {
                timed.mv.entry = value.entry(state.frame.on());
            }
            state = self.setup().play(&state, &timed.mv).unwrap_or(state);
            timed
        });
        Edit::Rewrite(Tail { from, moves: moves.collect() })
    }
}
