//! Homework: the cases that a student's program is given, and the right answer to each.

pub mod case;
mod duel;
mod score;
mod sheets;
mod words;

use self::case::Case;
pub use self::words::Characters;
use super::choice::named_choices;
use super::words::tile_set::TileSet;

named_choices! {
    Exercise { Score = "score", Duel = "duel", Snooker1 = "snooker1" }
}

named_choices! {
    Verdict { Pass = "pass", Wrong = "wrong", Crash = "crash", Timeout = "timeout", Build = "build" }
}

impl Exercise {
    /// Smallest first, so that the first case a program fails is the easiest to trace by hand.
    /// Cases of one size stay in the order of their design.
    pub fn cases(self, english: &TileSet, characters: Characters) -> Vec<Case> {
        let mut cases = match self {
            Exercise::Score => score::cases(english, characters),
            Exercise::Duel => duel::cases(english, characters),
            Exercise::Snooker1 => sheets::cases(),
        };
        cases.sort_by_key(|case| case.question.size());
        cases
    }
}
