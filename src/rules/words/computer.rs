//! The computer opponent. It is weak by knowing fewer words, as a person is.

use super::index::Rank;
use super::lexicon::Lexicon;
use super::rack::Board;
use super::solver::{Found, all_words, best_word};
use crate::rules::choice::named_choices;

named_choices! {
    Level { Easy = "easy", Medium = "medium", Hard = "hard", Perfect = "perfect" }
}

/// How many percentage points luck moves the aim in a challenge, either way.
const SPREAD: u64 = 15;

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

    /// The percentage to aim at: of par in a challenge, and of the best in a list with no commonness.
    fn aim(self) -> u64 {
        match self {
            Level::Easy => 50,
            Level::Medium => 70,
            Level::Hard => 85,
            Level::Perfect => 100,
        }
    }

    /// A challenge has too many answers for a person to find the best, so it aims near a share of par.
    pub fn answer<'a>(
        self,
        answers: &[Found<'a>],
        par: u64,
        lexicon: &Lexicon,
        luck: u64,
    ) -> Option<Found<'a>> {
        let knows =
            |found: &&Found| !lexicon.is_built_in() || found.rank.size() <= self.vocabulary();
        let known = answers.iter().filter(knows);
        if self == Level::Perfect {
            return known.min().copied();
        }
        let target = par * (self.aim() + luck * 2 * SPREAD / 100 - SPREAD);
        let miss = |found: &Found| (found.score * 100).abs_diff(target);
        let least = known.clone().map(miss).min()?;
        let nearest: Vec<_> = known.filter(|found| miss(found) == least).collect();
        // Any of them, so that it does not always start at the top of the alphabet.
        Some(*nearest[(luck as usize * 37 % 100) * nearest.len() / 100])
    }

    /// The word to play from a rack, or `None` to pass. `luck` is a roll from 0 to 99.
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
