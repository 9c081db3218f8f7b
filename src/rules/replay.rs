//! Stepping through moves already played, however many there are.

use super::game::{Game, Rules, Step, Timed, Timeline};

/// A state is kept this many moves apart, so that a huge sheet costs little more than its moves.
const STRIDE: usize = 1024;

#[derive(Clone, Debug)]
pub struct Replay<R: Rules> {
    setup: R,
    moves: Vec<R::Move>,
    checkpoints: Vec<R::State>,
    last: R::State,
    position: usize,
    /// The steps up to `position`, from the checkpoint before last.
    window: Vec<Step<R>>,
}

impl<R: Rules> Replay<R> {
    pub fn new(setup: R, moves: Vec<R::Move>) -> Result<Self, R::Refusal> {
        let mut last = setup.start();
        let mut checkpoints = vec![last.clone()];
        for stretch in moves.chunks(STRIDE) {
            last = stretch.iter().try_fold(last, |state, mv| setup.play(&state, mv))?;
            checkpoints.push(last.clone());
        }
        Ok(Replay { setup, moves, checkpoints, last, position: 0, window: vec![] })
    }

    pub fn of(game: &Game<R>) -> Result<Self, R::Refusal> {
        let moves = game.steps().iter().map(|step| step.timed.mv.clone()).collect();
        Replay::new(game.setup().clone(), moves)
    }

    pub fn moves(&self) -> &[R::Move] {
        &self.moves
    }

    /// How many moves have been played so far.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.moves.len()
    }

    /// The state after the last move.
    pub fn last(&self) -> &R::State {
        &self.last
    }

    pub fn seek(&mut self, position: usize) {
        self.position = position.min(self.moves.len());
        let checkpoint = self.checkpoint();
        let mut state = self.checkpoints[checkpoint].clone();
        let steps = self.moves[checkpoint * STRIDE..self.position].iter().map_while(|mv| {
            state = self.setup.play(&state, mv).ok()?;
            Some(Step { timed: Timed { at: 0, mv: mv.clone() }, after: state.clone() })
        });
        self.window = steps.collect();
    }

    pub fn timeline(&self) -> Timeline<'_, R> {
        let first = &self.checkpoints[self.checkpoint()];
        Timeline { setup: &self.setup, first, steps: &self.window }
    }

    fn checkpoint(&self) -> usize {
        (self.position / STRIDE).saturating_sub(1)
    }
}
