//! A game is its set-up and a list of moves. Undo, redo and correction are written once, here.

use std::error::Error;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::summary::{Headline, MoveRow, Part, Summary};

/// Milliseconds since 1970, as told by the caller.
pub type Millis = i64;

/// A game's set-up, which knows what each move does.
pub trait Rules: Clone + Debug {
    type State: Clone + Debug + PartialEq;
    type Move: Clone + Debug + Serialize + DeserializeOwned;
    type Refusal: Error + Send + Sync + 'static;

    fn start(&self) -> Self::State;

    fn play(&self, state: &Self::State, mv: &Self::Move) -> Result<Self::State, Self::Refusal>;

    /// Whether undo must stop at this move.
    fn is_final(&self, _mv: &Self::Move) -> bool {
        false
    }

    /// How many moves the game makes by itself before a player has done anything.
    fn opening_moves(&self) -> usize {
        0
    }

    /// The frame, round or attempt that this state belongs to, counted from 1.
    fn part(&self, state: &Self::State) -> u32;

    /// What that part adds to the all-time figures, if anything yet.
    fn summary(&self, state: &Self::State) -> Option<Summary>;

    fn headline(&self, state: &Self::State) -> Headline;

    /// A move in words and figures. `latest` is the state now, which decides what is still secret.
    fn describe(&self, turn: Turn<'_, Self>, latest: &Self::State) -> MoveRow;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed<M> {
    pub at: Millis,
    #[serde(rename = "move")]
    pub mv: M,
}

#[derive(Clone, Debug)]
pub struct Step<R: Rules> {
    pub timed: Timed<R::Move>,
    pub after: R::State,
}

/// One move with the states on either side of it.
#[derive(Debug)]
pub struct Turn<'a, R: Rules> {
    pub before: &'a R::State,
    pub mv: &'a R::Move,
    pub at: Millis,
    pub after: &'a R::State,
}

/// A stretch of play to look at: a whole game, or the part of a replay that is on screen.
#[derive(Debug)]
pub struct Timeline<'a, R: Rules> {
    pub setup: &'a R,
    pub first: &'a R::State,
    pub steps: &'a [Step<R>],
}

impl<R: Rules> Copy for Timeline<'_, R> {}

impl<R: Rules> Clone for Timeline<'_, R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, R: Rules> Timeline<'a, R> {
    pub fn state(self) -> &'a R::State {
        self.state_after(self.steps.len())
    }

    pub fn state_after(self, moves: usize) -> &'a R::State {
        self.steps[..moves].last().map_or(self.first, |step| &step.after)
    }

    pub fn turns(self) -> impl DoubleEndedIterator<Item = Turn<'a, R>> + ExactSizeIterator {
        self.steps.iter().enumerate().map(move |(index, step)| Turn {
            before: self.state_after(index),
            mv: &step.timed.mv,
            at: step.timed.at,
            after: &step.after,
        })
    }

    /// Only the moves of the latest frame, round or attempt.
    pub fn this_part(self) -> Self {
        let part = self.setup.part(self.state());
        let from = self.steps.partition_point(|step| self.setup.part(&step.after) < part);
        Timeline { first: self.state_after(from), steps: &self.steps[from..], ..self }
    }

    /// The sentence on the latest move.
    pub fn last_sentence(self) -> Option<String> {
        self.turns().next_back().map(|turn| self.setup.describe(turn, self.state()).sentence)
    }
}

/// Something done to a game. The list of these is all that needs saving.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit<M> {
    Play(Timed<M>),
    Rewrite(Tail<M>),
    Undo,
    Redo,
}

/// The moves from index `from` to the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tail<M> {
    pub from: usize,
    pub moves: Vec<Timed<M>>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum EditError<Refusal> {
    /// `index` counts the game's moves, as they would have been, from 0.
    #[error("{why}")]
    Refused { index: usize, why: Refusal },
    #[error("nothing to undo")]
    NothingToUndo,
    #[error("nothing to redo")]
    NothingToRedo,
    #[error("what is played face down is final")]
    Final,
    #[error("there is no such move")]
    NoSuchMove,
}

type Edited<R> = Result<(), EditError<<R as Rules>::Refusal>>;

#[derive(Clone, Debug)]
pub struct Game<R: Rules> {
    setup: R,
    first: R::State,
    steps: Vec<Step<R>>,
    undo: Vec<Tail<R::Move>>,
    redo: Vec<Tail<R::Move>>,
    /// Every edit so far, with the index of the first move that it changed.
    journal: Vec<(Edit<R::Move>, usize)>,
}

impl<R: Rules> Game<R> {
    pub fn new(setup: R) -> Self {
        let first = setup.start();
        Game { setup, first, steps: vec![], undo: vec![], redo: vec![], journal: vec![] }
    }

    pub fn setup(&self) -> &R {
        &self.setup
    }

    pub fn state(&self) -> &R::State {
        self.timeline().state()
    }

    pub fn steps(&self) -> &[Step<R>] {
        &self.steps
    }

    pub fn timeline(&self) -> Timeline<'_, R> {
        Timeline { setup: &self.setup, first: &self.first, steps: &self.steps }
    }

    pub fn headline(&self) -> Headline {
        self.setup.headline(self.state())
    }

    pub fn accepts(&self, mv: &R::Move) -> bool {
        self.setup.play(self.state(), mv).is_ok()
    }

    pub fn play(&mut self, mv: R::Move, at: Millis) -> Edited<R> {
        self.apply(Edit::Play(Timed { at, mv }))
    }

    /// Swaps the latest move for another, as one step that undo takes back.
    pub fn amend(&mut self, mv: R::Move) -> Edited<R> {
        let at = self.steps.last().ok_or(EditError::NoSuchMove)?.timed.at;
        self.apply(Edit::Rewrite(Tail {
            from: self.steps.len() - 1,
            moves: vec![Timed { at, mv }],
        }))
    }

    /// Plays the move that finishes a match. A frame or round that was only just opened is
    /// dropped, so that the last result stays in view.
    pub fn conclude(&mut self, mv: R::Move, at: Millis) -> Edited<R> {
        if self.undo_leaves_part() && self.can_undo() { self.amend(mv) } else { self.play(mv, at) }
    }

    /// Carries out an edit whole, or refuses it and changes nothing.
    pub fn apply(&mut self, edit: Edit<R::Move>) -> Edited<R> {
        let tail = match &edit {
            Edit::Play(timed) => Tail { from: self.steps.len(), moves: vec![timed.clone()] },
            Edit::Rewrite(tail) => tail.clone(),
            Edit::Undo => self.undo.last().cloned().ok_or(EditError::NothingToUndo)?,
            Edit::Redo => self.redo.last().cloned().ok_or(EditError::NothingToRedo)?,
        };
        let replaced = self.splice(tail)?;
        let from = replaced.from;
        match edit {
            Edit::Play(_) | Edit::Rewrite(_) => {
                self.undo.push(replaced);
                self.redo.clear();
            }
            Edit::Undo => {
                self.undo.pop();
                self.redo.push(replaced);
            }
            Edit::Redo => {
                self.redo.pop();
                self.undo.push(replaced);
            }
        }
        self.journal.push((edit, from));
        Ok(())
    }

    /// Puts `tail` in place, and returns what stood there.
    fn splice(&mut self, tail: Tail<R::Move>) -> Result<Tail<R::Move>, EditError<R::Refusal>> {
        let from = tail.from;
        if self.has_final_move(from).ok_or(EditError::NoSuchMove)? {
            return Err(EditError::Final);
        }
        let mut steps: Vec<Step<R>> = Vec::with_capacity(tail.moves.len());
        for (index, timed) in (from..).zip(tail.moves) {
            let before = steps.last().map_or(self.timeline().state_after(from), |step| &step.after);
            let played = self.setup.play(before, &timed.mv);
            let after = played.map_err(|why| EditError::Refused { index, why })?;
            steps.push(Step { timed, after });
        }
        Ok(Tail { from, moves: self.steps.splice(from.., steps).map(|step| step.timed).collect() })
    }

    fn has_final_move(&self, from: usize) -> Option<bool> {
        Some(self.steps.get(from..)?.iter().any(|step| self.setup.is_final(&step.timed.mv)))
    }

    pub fn can_undo(&self) -> bool {
        self.undo.last().is_some_and(|tail| self.has_final_move(tail.from) == Some(false))
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Whether the next undo would go back into an earlier frame, round or attempt.
    pub fn undo_leaves_part(&self) -> bool {
        self.undo.last().is_some_and(|tail| {
            let earlier = self.timeline().state_after(tail.from);
            tail.moves.is_empty() && self.setup.part(earlier) < self.setup.part(self.state())
        })
    }

    pub fn edit_count(&self) -> usize {
        self.journal.len()
    }

    pub fn edits_since(&self, count: usize) -> impl Iterator<Item = &Edit<R::Move>> {
        self.journal[count..].iter().map(|(edit, _)| edit)
    }

    /// The first part that the edits after the first `count` could have changed, and the
    /// summaries of the parts from there on.
    pub fn parts_since(&self, count: usize) -> (u32, Vec<Part>) {
        let touched = self.journal[count..].iter().map(|&(_, from)| from).min();
        let from = touched.unwrap_or(self.steps.len());
        let part_of = |step: &Step<R>| self.setup.part(&step.after);
        let parts = self.steps[from.saturating_sub(1)..]
            .chunk_by(|a, b| part_of(a) == part_of(b))
            .filter_map(|steps| {
                let last = steps.last()?;
                let summary = self.setup.summary(&last.after)?;
                Some(Part { number: part_of(last), at: last.timed.at, summary })
            });
        (self.setup.part(self.timeline().state_after(from)), parts.collect())
    }
}
