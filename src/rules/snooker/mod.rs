//! Snooker: one table under learner rules, official rules and solo practice.

pub mod at_table;
pub mod attempts;
pub mod ball;
pub mod diagram;
pub mod entry;
pub mod event;
pub mod frame;
pub mod learner;
pub mod log;
pub mod match_play;
pub mod mend;
pub mod official;
pub mod order;
pub mod practice;
mod practice_play;
pub mod refusal;
pub mod review;
pub mod routine;
pub mod setup;
pub mod stats;
pub mod table;
