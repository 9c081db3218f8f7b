//! What every game played at the table has in common, so that one pad and one Correct serve all.

use std::ops::RangeInclusive;

use super::ball::{Ball, On};
use super::entry::Entry;
use super::refusal::Refusal;
use crate::rules::game::{Edit, Game, Outcome, Rules, Tail, Timed};

pub trait TableRules: Rules<Refusal = Refusal, Move: From<Entry>> {
    fn entry(mv: &Self::Move) -> Entry;

    /// The same move, with another entry in it.
    fn with_entry(mv: &Self::Move, entry: Entry) -> Self::Move;

    /// A move to insert beside this one.
    fn beside(_mv: &Self::Move, entry: Entry) -> Self::Move {
        entry.into()
    }

    /// Whether an entry can ever be made.
    fn allows(&self, entry: Entry) -> bool;

    fn worth(&self, ball: Ball) -> u8;

    fn on(&self, state: &Self::State) -> Option<On>;

    /// What a number means just now: as a rule, the ball of that value.
    fn entry_for(&self, state: &Self::State, number: u8) -> Result<Entry, Refusal>;

    /// What a foul may cost just now, if it costs anything.
    fn penalties(&self, state: &Self::State) -> Option<RangeInclusive<u8>>;

    /// An entry that was keyed at another point of the game, as that key reads now.
    fn rekeyed(&self, _state: &Self::State, entry: Entry) -> Entry {
        entry
    }

    fn try_entry(&self, state: &Self::State, entry: Entry) -> Result<Outcome<Self>, Refusal> {
        self.play(state, &entry.into())
    }

    /// Whether the latest stroke, which led to this state, can still have a ball added.
    fn may_amend(&self, state: &Self::State) -> Result<(), Refusal>;

    /// A stroke that led from `before` to `after`, with one more ball down.
    fn amended(
        &self,
        before: &Self::State,
        stroke: Entry,
        after: &Self::State,
    ) -> Result<Entry, Refusal> {
        self.may_amend(after)?;
        let amended = stroke.with_another_ball(self.on(before).ok_or(Refusal::NothingToAdd)?)?;
        self.try_entry(before, amended).map(|_| amended)
    }
}

impl<R: TableRules> Game<R> {
    /// The edit that puts `entries` in the place of `removed` moves, from the one at index `from`.
    pub fn correction(&self, from: usize, removed: usize, entries: &[Entry]) -> Edit<R::Move> {
        let picked = &self.steps()[from].timed;
        let added = entries.iter().map(|&entry| {
            let is_swap = removed == 1 && entries.len() == 1;
            Timed {
                at: picked.at,
                mv: if is_swap {
                    R::with_entry(&picked.mv, entry)
                } else {
                    R::beside(&picked.mv, entry)
                },
            }
        });
        let later = self.steps()[from + removed..].iter().map(|step| step.timed.clone());
        let mut state = self.timeline().state_after(from).clone();
        let mut moves = vec![];
        for Timed { at, mv } in added.chain(later) {
            let mv = R::with_entry(&mv, self.setup().rekeyed(&state, R::entry(&mv)));
            if let Ok(next) = self.setup().play(&state, &mv) {
                state = next.state;
            }
            moves.push(Timed { at, mv });
        }
        Edit::Rewrite(Tail { from, moves })
    }
}
