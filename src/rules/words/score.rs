//! A word's score: tile by tile for a screen, or as one number for a long file.

use super::premium::{Premium, Premiums};
use super::spelling::Tile;
use super::tile_set::TileSet;
use super::tile_spec::TileId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredWord {
    pub word: String,
    pub score: u64,
}

impl ScoredWord {
    /// Of equal words, the one found first stays.
    pub fn keep_if_best(&self, best: &mut Option<ScoredWord>) {
        if best.as_ref().is_none_or(|best| self.score > best.score) {
            *best = Some(self.clone());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredTile<'a> {
    /// As typed.
    pub text: &'a str,
    /// The tile's letter, or the text where the set has no tile for it.
    pub face: &'a str,
    pub id: Option<TileId>,
    /// Before any premium.
    pub points: u32,
    pub premium: Option<Premium>,
    pub blank: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score<'a> {
    pub tiles: Vec<ScoredTile<'a>>,
    /// For using seven tiles of a rack.
    pub bonus: u64,
    pub total: u64,
}

impl<'a> Score<'a> {
    pub fn of(word: &'a str, set: &'a TileSet, premiums: &Premiums) -> Score<'a> {
        let scored = |(index, tile): (usize, Tile)| {
            let text = &word[tile.source];
            let (face, points) = tile.id.map_or((text, 0), |id| (set.letter(id), set.points(id)));
            ScoredTile {
                text,
                face,
                id: tile.id,
                points,
                premium: premiums.at(index),
                blank: false,
            }
        };
        let tiles: Vec<_> = set.read(word).into_iter().enumerate().map(scored).collect();
        Score { total: premiums.total(tiles.iter().map(|tile| tile.points)), tiles, bonus: 0 }
    }

    pub fn word_factor(&self) -> u64 {
        self.tiles.iter().filter_map(|tile| tile.premium).map(Premium::word_factor).product()
    }
}

/// Scores word after word without allocating.
#[derive(Debug)]
pub struct Scorer<'a> {
    set: &'a TileSet,
    premiums: &'a Premiums,
    points_by_byte: Option<[u32; 256]>,
    scratch: Vec<Tile>,
}

impl<'a> Scorer<'a> {
    pub fn new(set: &'a TileSet, premiums: &'a Premiums) -> Scorer<'a> {
        let points_by_byte = set.spelling().by_byte().map(|tiles| {
            std::array::from_fn(|byte| {
                tiles.get(byte).copied().flatten().map_or(0, |id| set.points(id))
            })
        });
        Scorer { set, premiums, points_by_byte, scratch: vec![] }
    }

    pub fn total(&mut self, word: &str) -> u64 {
        // CR LF is the one pair of ASCII bytes that makes a single grapheme.
        if let Some(points) =
            self.points_by_byte.as_ref().filter(|_| word.is_ascii() && !word.contains('\r'))
        {
            return self.premiums.total(word.bytes().map(|byte| points[usize::from(byte)]));
        }
        self.set.spelling().read_into(word, &mut self.scratch);
        self.premiums
            .total(self.scratch.iter().map(|tile| tile.id.map_or(0, |id| self.set.points(id))))
    }
}
