//! Every word that a rack can make.

use std::cmp::{Ordering, Reverse};

use super::index::Rank;
use super::lexicon::Lexicon;
use super::rack::{Board, SHORTEST_WORD};
use super::score::ScoredWord;
use super::tile_set::TileSet;
use super::tile_spec::TileId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<'a> {
    pub word: &'a [TileId],
    pub score: u64,
    pub rank: Rank,
}

/// Best first: by score, then the commoner word, then the alphabet.
impl Ord for Found<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |found: &Self| (Reverse(found.score), found.rank.size(), found.word);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Found<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Found<'_> {
    pub fn written(&self, set: &TileSet) -> ScoredWord {
        ScoredWord { word: set.write(self.word), score: self.score }
    }
}

fn each_word<'a>(
    board: &Board,
    lexicon: &'a Lexicon,
    wanted: impl Fn(Rank) -> bool,
    mut visit: impl FnMut(Found<'a>),
) {
    let (held, blanks) = board.stock();
    lexicon.index().candidates(held, blanks, board.rack.tiles().len(), |word, rank| {
        if word.len() >= SHORTEST_WORD
            && wanted(rank)
            && let Some(score) = board.value(word)
        {
            visit(Found { word, score, rank });
        }
    });
}

/// The `wanted` words, best first.
pub fn all_words<'a>(
    board: &Board,
    lexicon: &'a Lexicon,
    wanted: impl Fn(Rank) -> bool,
) -> Vec<Found<'a>> {
    let mut words = vec![];
    each_word(board, lexicon, wanted, |found| words.push(found));
    words.sort_unstable();
    words
}

pub fn best_word<'a>(
    board: &Board,
    lexicon: &'a Lexicon,
    wanted: impl Fn(Rank) -> bool,
) -> Option<Found<'a>> {
    let mut best: Option<Found> = None;
    each_word(board, lexicon, wanted, |found| {
        if best.is_none_or(|best| found < best) {
            best = Some(found);
        }
    });
    best
}
