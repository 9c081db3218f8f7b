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
            last = stretch
                .iter()
                .try_fold(last, |state, mv| setup.play(&state, mv).map(|next| next.state))?;
            checkpoints.push(last.clone());
        }
        Ok(Replay { setup, moves, checkpoints, last, position: 0, window: vec![] })
    }

    pub fn of(game: &Game<R>) -> Self {
        let timeline = game.timeline();
        let checkpoints = (0..=game.steps().len()).step_by(STRIDE);
        Replay {
            setup: game.setup().clone(),
            moves: game.steps().iter().map(|step| step.timed.mv.clone()).collect(),
            checkpoints: checkpoints.map(|moves| timeline.state_after(moves).clone()).collect(),
            last: game.state().clone(),
            position: 0,
            window: vec![],
        }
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
            let step = Step::play(&self.setup, &state, Timed { at: 0, mv: mv.clone() }).ok()?;
            state = step.after.clone();
            Some(step)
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
