//! Words: tile sets, scoring, the word list, the solver and the duels.

pub mod challenge;
pub mod computer;
pub mod deal;
pub mod deal_challenge;
pub mod deal_rack;
pub mod duel;
pub mod host;
pub mod index;
pub mod lexicon;
pub mod premium;
pub mod rack;
pub mod review;
pub mod round;
pub mod score;
pub mod solver;
pub(crate) mod spelling;
pub mod style;
pub mod tile_set;
pub mod tile_spec;
