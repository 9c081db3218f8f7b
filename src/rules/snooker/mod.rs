//! Snooker: one table under learner rules, official rules and solo practice.

pub mod ball;
pub mod commentary;
pub mod entry;
pub mod frame;
pub mod learner;
pub mod match_play;
mod mend;
pub mod official;
pub mod practice;
pub mod refusal;
pub mod setup;
pub mod stats;
pub mod table;
