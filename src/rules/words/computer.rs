//! The computer opponent. It is weak by knowing fewer words, as a person is.

use super::index::Rank;
use super::lexicon::Lexicon;
use super::rack::Board;
use super::solver::{Found, all_words, best_word};
use crate::rules::choice::named_choices;

named_choices! {
    Level { Easy = "easy", Medium = "medium", Hard = "hard", Perfect = "perfect" }
}

impl Level {
    /// The largest SCOWL size that this level knows.
    fn vocabulary(self) -> u8 {
        match self {
            Level::Easy => 20,
            Level::Medium => 35,
            Level::Hard => 70,
            Level::Perfect => Rank::RARE,
        }
    }

    /// The percentage of the best score to aim at, in a list that has no commonness.
    fn aim(self) -> u64 {
        match self {
            Level::Easy => 50,
            Level::Medium => 70,
            Level::Hard => 85,
            Level::Perfect => 100,
        }
    }

    /// The word to play, or `None` to pass. `luck` is a roll from 0 to 99.
    pub fn choose<'a>(self, board: &Board, lexicon: &'a Lexicon, luck: u64) -> Option<Found<'a>> {
        if lexicon.is_built_in() {
            return best_word(board, lexicon, |rank| {
                rank.is_offerable() && rank.size() <= self.vocabulary()
            });
        }
        let words = all_words(board, lexicon, Rank::is_offerable);
        let target = words.first()?.score * self.aim();
        // Where even the least word beats the aim, as with a spelling list, it is sometimes missed.
        if words.last()?.score * luck >= target.max(1) {
            return None;
        }
        words.into_iter().min_by_key(|found| (found.score * 100).abs_diff(target))
    }
}
