//! Mending who played: the break-off or a visit, and what a correction does to later visits.

use super::entry::{Entry, Setting};
use super::event::{Event, Stroke};
use super::match_play::{Match, Shot};
use super::order::Seat;
use super::setup::Snooker;
use crate::rules::game::{Edit, Game, Millis, Rules, Step, Tail, Timed};

/// A visit that a correction gives to someone else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    /// The index of its first shot, as the game stands.
    pub shot: usize,
    pub from: Seat,
    pub to: Seat,
}

fn stroke_of(step: &Step<Snooker>) -> Option<Stroke> {
    if let Event::Stroke(stroke) = step.events.first()? { Some(*stroke) } else { None }
}

impl Snooker {
    /// The entries that pass the table round to that player, and the state that they leave.
    pub fn turns_to(&self, seat: Seat, mut state: Match) -> (Vec<Entry>, Match) {
        let mut entries = vec![];
        while let Some(player) =
            state.player().filter(|&player| player != seat && entries.len() < Seat::ALL.len())
        {
            let pass = Entry::Set(Setting::Turn(player.side.other()));
            let Ok(next) = self.play(&state, &pass.into()) else { break };
            entries.push(pass);
            state = next.state;
        }
        (entries, state)
    }
}

impl Game<Snooker> {
    /// Who played the move at that index, if it was a stroke.
    pub fn player_of(&self, index: usize) -> Option<Seat> {
        stroke_of(self.steps().get(index)?).and(self.timeline().state_after(index).player())
    }

    /// Gives the visit that has this stroke to another player. Later visits stay with their own.
    /// With the edit comes the index of the visit's first shot.
    pub fn visit_given(&self, shot: usize, to: Seat) -> Option<(usize, Edit<Shot>)> {
        let (setup, steps) = (self.setup(), self.steps());
        let opens_visit =
            |index: &usize| stroke_of(&steps[*index]).is_some_and(|stroke| stroke.opens_visit);
        let from = (0..=shot).rfind(opens_visit)?;
        let next = (shot + 1..steps.len()).find(opens_visit);
        let (mut state, mut moves) = (*self.timeline().state_after(from), vec![]);
        // Passing the table round to a partner would skip an opponent, and cost a free ball.
        let by_swap = state.frame.striker() == Some(to.side);
        let next =
            next.filter(|&next| by_swap || steps[next].after.frame_number == state.frame_number);
        for (index, Step { timed, .. }) in steps.iter().enumerate().skip(from) {
            let owner = if index == from {
                Some(to)
            } else {
                self.player_of(index).filter(|_| Some(index) == next)
            };
            let passes = match owner {
                Some(_) if by_swap => vec![Entry::Swap(to.side)],
                Some(owner) => setup.turns_to(owner, state).0,
                None => vec![],
            };
            for timed in passes
                .into_iter()
                .map(|entry| Timed { at: timed.at, mv: entry.into() })
                .chain([timed.clone()])
            {
                state = setup.play(&state, &timed.mv).map_or(state, |outcome| outcome.state);
                moves.push(timed);
            }
        }
        Some((from, Edit::Rewrite(Tail { from, moves })))
    }

    /// The visits that are someone else's in `mended`, which has the same strokes from index `kept` on.
    pub fn handovers(&self, mended: &Game<Snooker>, kept: usize) -> Vec<Handover> {
        let theirs = (0..mended.steps().len()).rev().filter_map(|index| mended.player_of(index));
        let ours =
            (kept..self.steps().len()).rev().filter_map(|shot| Some((shot, self.player_of(shot)?)));
        let mut strokes: Vec<_> =
            ours.zip(theirs).map(|((shot, from), to)| Handover { shot, from, to }).collect();
        strokes.reverse();
        strokes.dedup_by(|later, earlier| {
            later.to == earlier.to
                && stroke_of(&self.steps()[later.shot]).is_some_and(|stroke| !stroke.opens_visit)
        });
        strokes.retain(|visit| visit.from != visit.to);
        strokes
    }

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
        let mirrored = |Step { timed, .. }: &Step<Snooker>| match timed.mv.entry {
            Entry::Set(Setting::Turn(side)) => {
                Timed { at: timed.at, mv: Entry::Set(Setting::Turn(side.other())).into() }
            }
            _ => timed.clone(),
        };
        let swap = Timed { at, mv: Entry::Breaker(frame.state().breaker.other()).into() };
        let moves = [swap].into_iter().chain(played.iter().map(mirrored)).collect();
        Edit::Rewrite(Tail { from: self.steps().len() - played.len(), moves })
    }
}
