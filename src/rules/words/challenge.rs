//! A rule that a word must meet, and the points for how well it does.

use std::ops::RangeInclusive;

use super::index::Rank;
use super::lexicon::Lexicon;
use super::premium::Premiums;
use super::rack::SHORTEST_WORD;
use super::solver::Found;
use super::tile_set::TileSet;
use super::tile_spec::TileId;

/// Where the lowest score is wanted, a word earns this less twice its score.
pub const LOWEST_FROM: u64 = 40;
/// Where an exact score is wanted, a word earns this, less so much for each point that it is off.
pub const EXACT_FROM: u64 = 15;
pub const EXACT_LOSS: u64 = 3;
/// A word that is dead on gains this for each tile.
pub const EXACT_GAIN: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Exactly the challenge's length.
    Length,
    Starts(TileId),
    /// It starts with the last letter of the last winning word.
    Chain(TileId),
    Ends(Vec<TileId>),
    Contains(Vec<TileId>),
    Without(Vec<TileId>),
    Second(TileId),
    /// From that first letter, on the round's premium squares.
    Squares(TileId),
    /// The lowest score in exactly the length, from that first letter and without that other.
    Lowest {
        first: TileId,
        without: TileId,
    },
    Exactly(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub rule: Rule,
    /// The most tiles in a word.
    pub length: u8,
}

impl Challenge {
    pub fn lengths(&self) -> RangeInclusive<usize> {
        let is_exact = matches!(self.rule, Rule::Length | Rule::Lowest { .. });
        let longest = self.length.into();
        (if is_exact { longest } else { SHORTEST_WORD })..=longest
    }

    /// The tiles that the rule names.
    pub fn tiles(&self) -> Vec<TileId> {
        match &self.rule {
            Rule::Starts(tile) | Rule::Chain(tile) | Rule::Second(tile) | Rule::Squares(tile) => {
                vec![*tile]
            }
            Rule::Ends(tiles) | Rule::Contains(tiles) | Rule::Without(tiles) => tiles.clone(),
            Rule::Lowest { first, without } => vec![*first, *without],
            Rule::Length | Rule::Exactly(_) => vec![],
        }
    }

    /// Whether a word that starts so has not broken the rule already.
    pub fn allows_start(&self, start: &[TileId]) -> bool {
        let has_at = |at: usize, tile| start.get(at).is_none_or(|found| found == tile);
        match &self.rule {
            Rule::Starts(tile) | Rule::Chain(tile) | Rule::Squares(tile) => has_at(0, tile),
            Rule::Second(tile) => has_at(1, tile),
            Rule::Without(tiles) => !start.iter().any(|tile| tiles.contains(tile)),
            Rule::Lowest { first, without } => has_at(0, first) && !start.contains(without),
            Rule::Length | Rule::Ends(_) | Rule::Contains(_) | Rule::Exactly(_) => true,
        }
    }

    /// Whether the word may be played. One that only comes near an exact score may.
    pub fn allows(&self, word: &[TileId]) -> bool {
        self.lengths().contains(&word.len())
            && match &self.rule {
                Rule::Ends(tiles) => word.ends_with(tiles),
                Rule::Contains(tiles) => (0..word.len()).any(|at| word[at..].starts_with(tiles)),
                _ => self.allows_start(word),
            }
    }

    /// What an allowed word of so many tiles earns with that score. It always beats a pass.
    pub fn points(&self, tiles: usize, score: u64) -> u64 {
        match self.rule {
            Rule::Lowest { .. } => LOWEST_FROM.saturating_sub(score.saturating_mul(2)).max(1),
            Rule::Exactly(target) => match score.abs_diff(target.into()) {
                0 => EXACT_FROM + EXACT_GAIN * tiles as u64,
                off => EXACT_FROM.saturating_sub(off.saturating_mul(EXACT_LOSS)).max(1),
            },
            _ => score,
        }
    }

    /// Whether those points mean that the rule was met in full.
    pub fn is_met_by(&self, points: u64) -> bool {
        !matches!(self.rule, Rule::Exactly(_)) || points > EXACT_FROM
    }

    /// Every allowed word that may be offered and has not been played, with its points.
    pub fn answers<'a>(
        &self,
        set: &TileSet,
        premiums: &Premiums,
        lexicon: &'a Lexicon,
        played: &[Vec<TileId>],
    ) -> Vec<Found<'a>> {
        let is_answer = |&(word, rank): &(&[TileId], Rank)| {
            rank.is_offerable() && self.allows(word) && played.iter().all(|played| played != word)
        };
        let found = |(word, rank): (&'a [TileId], Rank)| {
            let score = premiums.total(word.iter().map(|&tile| set.points(tile)));
            Found { word, score: self.points(word.len(), score), rank }
        };
        lexicon.index().words(self.lengths()).filter(is_answer).map(found).collect()
    }
}
