//! What a game adds up to, kept beside its moves so that lists and statistics need not play them.

use crate::rules::any_game::GameRef;
use crate::rules::summary::{Headline, Part};

/// Raise this when a summary's layout or meaning changes, and old games are counted again.
pub const VERSION: i64 = 1;

pub type Cached = (Headline, Vec<Part>);

pub fn of(game: GameRef) -> Cached {
    (game.headline(), game.parts())
}

pub fn encode(cached: &Cached) -> Vec<u8> {
    serde_json::to_vec(cached).unwrap_or_default()
}

pub fn decode(bytes: &[u8]) -> Option<Cached> {
    serde_json::from_slice(bytes).ok()
}
