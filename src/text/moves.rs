//! A move in words and figures, for the status line, a replay and the exports.

use crate::rules::game::{Rules, Timeline, Turn};
use crate::rules::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct MoveRow {
    pub player: Option<Name>,
    /// A sheet entry or a word.
    pub entry: String,
    /// Each player's points in this frame, round or attempt, after the move. Secrets are `None`.
    pub points: Vec<Option<i64>>,
    pub sentence: String,
}

pub trait Described: Rules {
    /// `latest` is the state now, which decides what is still secret.
    fn describe(&self, turn: Turn<'_, Self>, latest: &Self::State) -> MoveRow;
}

pub fn last_sentence<R: Described>(timeline: Timeline<R>) -> Option<String> {
    let turn = timeline.turns().next_back()?;
    Some(timeline.setup.describe(turn, timeline.state()).sentence)
}
