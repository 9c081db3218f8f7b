//! The scoreboard and the practice screen, which share a number pad and a cloth.

mod cloth;
mod correct;
mod figures;
mod pad;
mod practice;
mod practice_view;
mod scoreboard;
mod scoreboard_view;

pub use self::practice::PracticeScreen;
pub use self::scoreboard::Scoreboard;
