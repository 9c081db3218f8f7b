//! The rules of every game, as facts. There is no I/O here, no clock, no sentence and no file format.
//!
//! A game is its set-up and a list of moves. [`game::Rules::play`] refuses a move, or returns the
//! next state and the events that say what happened. All else reads those.

pub mod any_game;
pub(crate) mod chars;
pub(crate) mod choice;
pub mod clock;
pub mod day;
pub(crate) mod exercises;
pub mod game;
pub mod invalid;
pub mod name;
pub mod players;
pub mod records;
pub mod replay;
pub mod series;
pub mod side;
pub mod snooker;
pub mod summary;
pub mod words;
