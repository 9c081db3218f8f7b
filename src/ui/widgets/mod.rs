//! The parts that screens are made of. Each grows to the area it is given.

pub mod balls;
pub mod chart;
pub mod digits;
pub mod field;
mod glyphs;
pub mod lettering;
pub mod menu;
pub mod scroll;
pub mod tiles;
