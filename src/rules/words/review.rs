//! A word game read back from its events.

use super::duel::Duel;
use super::round::{Played, RoundResult, WordEvent};
use crate::rules::game::Timeline;
use crate::rules::side::Side;

/// Those that have ended, so none is face down.
pub fn rounds(game: Timeline<'_, Duel>) -> impl DoubleEndedIterator<Item = &RoundResult> {
    game.events().filter_map(|event| {
        if let WordEvent::RoundEnded(round) = event { Some(round) } else { None }
    })
}

/// Of equal words, the earliest.
pub fn best_of_match(game: Timeline<'_, Duel>) -> Option<(Side, &Played)> {
    let played = rounds(game)
        .flat_map(|round| game.setup.sides().iter().map(|&side| (side, &round.words[side])));
    played
        .filter(|(_, played)| played.word.score > 0)
        .min_by_key(|(_, played)| std::cmp::Reverse(played.word.score))
}
