//! A word's score: tile by tile for a screen, or as one number for a long file.

use super::premium::{Premium, Premiums};
use super::spelling::Tile;
use super::tile_set::{TileId, TileSet};
use crate::rules::text::joined;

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

    /// The working: `(8×2 + 1 + 1) × 2 = 36`.
    pub fn sum(&self) -> String {
        let term = |tile: &ScoredTile| match tile.premium.map(Premium::letter_factor) {
            Some(factor @ 2..) => format!("{}×{factor}", tile.points),
            _ => tile.points.to_string(),
        };
        let mut sum = if self.tiles.is_empty() {
            "0".into()
        } else {
            joined(self.tiles.iter().map(term), " + ")
        };
        if self.word_factor() > 1 {
            sum = format!("({sum}) × {}", self.word_factor());
        }
        if self.bonus > 0 {
            sum = format!("{sum} + {}", self.bonus);
        }
        format!("{sum} = {}", self.total)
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

    /// The score of a short word of printable ASCII that is padded with zeros, if the set and the
    /// squares allow a plain sum. A loop of fixed length has no end for a processor to mispredict.
    #[inline]
    pub fn total_of_padded(&self, word: [u8; 16]) -> Option<u32> {
        let points = self.points_by_byte.as_ref().filter(|_| self.premiums.is_empty())?;
        Some(word.iter().map(|&byte| points[usize::from(byte)]).sum())
    }
}
