//! The scoreboard and the practice screen, which share a number pad and a cloth.

mod board;
mod cloth;
mod correct;
mod figures;
mod pad;
mod practice;
mod scoreboard;

pub use self::practice::PracticeScreen;
pub use self::scoreboard::Scoreboard;
