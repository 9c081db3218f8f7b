//! A game is its set-up and a list of moves. Undo, redo and correction are written once, here.

use std::fmt::Debug;

/// Milliseconds since 1970, as told by the caller.
pub type Millis = i64;

/// A game's set-up, which knows what each move does.
pub trait Rules: Clone + Debug {
    type State: Clone + Debug + PartialEq;
    type Move: Clone + Debug;
    /// Something that a move brought about.
    type Event: Clone + Debug;
    type Refusal: Debug;

    fn start(&self) -> Self::State;

    fn play(&self, state: &Self::State, mv: &Self::Move) -> Result<Outcome<Self>, Self::Refusal>;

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
}

/// The state after a move, and what happened, in order.
#[derive(Clone, Debug)]
pub struct Outcome<R: Rules> {
    pub state: R::State,
    pub events: Vec<R::Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timed<M> {
    pub at: Millis,
    pub mv: M,
}

#[derive(Clone, Debug)]
pub struct Step<R: Rules> {
    pub timed: Timed<R::Move>,
    pub events: Vec<R::Event>,
    pub after: R::State,
}

impl<R: Rules> Step<R> {
    pub fn play(setup: &R, before: &R::State, timed: Timed<R::Move>) -> Result<Self, R::Refusal> {
        let Outcome { state, events } = setup.play(before, &timed.mv)?;
        Ok(Step { timed, events, after: state })
    }
}

/// One move with the states on either side of it.
#[derive(Debug)]
pub struct Turn<'a, R: Rules> {
    pub before: &'a R::State,
    pub mv: &'a R::Move,
    pub at: Millis,
    pub events: &'a [R::Event],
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
            events: &step.events,
            after: &step.after,
        })
    }

    pub fn events(self) -> impl DoubleEndedIterator<Item = &'a R::Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }

    /// The moves from the one at this index on.
    pub fn since(self, from: usize) -> Self {
        Timeline { first: self.state_after(from), steps: &self.steps[from..], ..self }
    }

    /// Only the moves of the latest frame, round or attempt.
    pub fn this_part(self) -> Self {
        let part = self.setup.part(self.state());
        self.since(self.steps.partition_point(|step| self.setup.part(&step.after) < part))
    }

    /// The moves of each frame, round or attempt.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = &'a [Step<R>]> {
        self.steps.chunk_by(move |a, b| self.setup.part(&a.after) == self.setup.part(&b.after))
    }
}

/// Something done to a game. The list of these is all that needs saving.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit<M> {
    Play(Timed<M>),
    Rewrite(Tail<M>),
    Undo,
    Redo,
}

/// The moves from index `from` to the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Tail<M> {
    pub from: usize,
    pub moves: Vec<Timed<M>>,
}

impl<M> Tail<M> {
    fn parts(&self) -> (usize, &[Timed<M>]) {
        (self.from, &self.moves)
    }
}

#[derive(Debug, PartialEq)]
pub enum EditError<Refusal> {
    /// `index` counts the game's moves, as they would have been, from 0.
    Refused {
        index: usize,
        why: Refusal,
    },
    NothingToUndo,
    NothingToRedo,
    Final,
    NoSuchMove,
}

type Edited<R, T = ()> = Result<T, EditError<<R as Rules>::Refusal>>;

#[derive(Clone, Debug)]
pub struct Game<R: Rules> {
    setup: R,
    first: R::State,
    steps: Vec<Step<R>>,
    undo: Vec<Tail<R::Move>>,
    redo: Vec<Tail<R::Move>>,
    journal: Vec<Edit<R::Move>>,
}

impl<R: Rules> Game<R> {
    pub fn new(setup: R) -> Self {
        let first = setup.start();
        Game { setup, first, steps: vec![], undo: vec![], redo: vec![], journal: vec![] }
    }

    pub fn setup(&self) -> &R {
        &self.setup
    }

    /// For names alone, on which no state depends.
    pub(super) fn setup_mut(&mut self) -> &mut R {
        &mut self.setup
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

    pub fn accepts(&self, mv: &R::Move) -> bool {
        self.setup.play(self.state(), mv).is_ok()
    }

    pub fn play(&mut self, mv: R::Move, at: Millis) -> Edited<R> {
        self.apply(Edit::Play(Timed { at, mv }))
    }

    /// The edit that swaps the latest move for another, as one step that undo takes back.
    pub fn amendment(&self, mv: R::Move) -> Option<Edit<R::Move>> {
        let at = self.steps.last()?.timed.at;
        Some(Edit::Rewrite(Tail { from: self.steps.len() - 1, moves: vec![Timed { at, mv }] }))
    }

    /// The edit that finishes a match. A frame or round that was only just opened is dropped, so
    /// that the last result stays in view.
    pub fn conclusion(&self, mv: R::Move, at: Millis) -> Edit<R::Move> {
        let drops_part = self.undo_leaves_part() && self.check(&Edit::Undo).is_ok();
        let amendment = self.amendment(mv.clone()).filter(|_| drops_part);
        amendment.unwrap_or(Edit::Play(Timed { at, mv }))
    }

    /// The moves that an edit would play, and the index of the first. Nothing changes.
    pub fn check(&self, edit: &Edit<R::Move>) -> Edited<R, (usize, Vec<Step<R>>)> {
        let (from, moves) = match edit {
            Edit::Play(timed) => (self.steps.len(), std::slice::from_ref(timed)),
            Edit::Rewrite(tail) => tail.parts(),
            Edit::Undo => self.undo.last().ok_or(EditError::NothingToUndo)?.parts(),
            Edit::Redo => self.redo.last().ok_or(EditError::NothingToRedo)?.parts(),
        };
        let replaced = self.steps.get(from..).ok_or(EditError::NoSuchMove)?;
        if replaced.iter().any(|step| self.setup.is_final(&step.timed.mv)) {
            return Err(EditError::Final);
        }
        let mut steps: Vec<Step<R>> = Vec::with_capacity(moves.len());
        for (index, timed) in (from..).zip(moves) {
            let before = steps.last().map_or(self.timeline().state_after(from), |step| &step.after);
            let step = Step::play(&self.setup, before, timed.clone());
            steps.push(step.map_err(|why| EditError::Refused { index, why })?);
        }
        Ok((from, steps))
    }

    /// Carries out an edit whole, or refuses it and changes nothing.
    pub fn apply(&mut self, edit: Edit<R::Move>) -> Edited<R> {
        let (from, steps) = self.check(&edit)?;
        let moves = self.steps.splice(from.., steps).map(|step| step.timed).collect();
        let replaced = Tail { from, moves };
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
        self.journal.push(edit);
        Ok(())
    }

    /// Whether the next undo would go back into an earlier frame, round or attempt.
    pub fn undo_leaves_part(&self) -> bool {
        self.undo.last().is_some_and(|tail| {
            let earlier = self.timeline().state_after(tail.from);
            tail.moves.is_empty() && self.setup.part(earlier) < self.setup.part(self.state())
        })
    }

    /// Every edit so far.
    pub fn journal(&self) -> &[Edit<R::Move>] {
        &self.journal
    }
}
