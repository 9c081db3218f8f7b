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
        let tiles: Vec<_> = scored_tiles(word, &set.read(word), set, premiums).collect();
        Score { total: premiums.total(tiles.iter().map(|tile| tile.points)), tiles, bonus: 0 }
    }

    pub fn word_factor(&self) -> u64 {
        self.tiles.iter().filter_map(|tile| tile.premium).map(Premium::word_factor).product()
    }
}

fn scored_tiles<'a>(
    word: &'a str,
    tiles: &[Tile],
    set: &'a TileSet,
    premiums: &Premiums,
) -> impl Iterator<Item = ScoredTile<'a>> {
    tiles.iter().enumerate().map(move |(index, tile)| {
        let text = &word[tile.source.clone()];
        let (face, points) = tile.id.map_or((text, 0), |id| (set.letter(id), set.points(id)));
        ScoredTile { text, face, id: tile.id, points, premium: premiums.at(index), blank: false }
    })
}

/// Scores word after word without allocating.
#[derive(Debug)]
pub struct Scorer<'a> {
    set: &'a TileSet,
    premiums: &'a Premiums,
    points: Vec<u32>,
    scratch: Vec<Tile>,
}

impl<'a> Scorer<'a> {
    pub fn new(set: &'a TileSet, premiums: &'a Premiums) -> Scorer<'a> {
        Scorer { set, premiums, points: vec![], scratch: vec![] }
    }

    pub fn total(&mut self, word: &str) -> u64 {
        match self.plain_start(word) {
            (total, "") => total,
            _ => self.premiums.total(self.tiles(word).map(|tile| tile.points)),
        }
    }

    /// If the first line is plain tiles alone, and so needs no trimming or cleaning, gives its score,
    /// the line, and the text after it. Scoring finds the line's end, which spares a search for it.
    #[inline(always)]
    pub fn plain_line<'t>(&mut self, text: &'t str) -> Option<(u64, &'t str, &'t str)> {
        let (total, rest) = self.plain_start(text);
        Some((total, &text[..text.len() - rest.len()], rest.strip_prefix(['\n', '\r'])?))
    }

    #[inline(always)]
    fn plain_start<'t>(&mut self, text: &'t str) -> (u64, &'t str) {
        let spelling = self.set.spelling();
        if self.premiums.is_empty() {
            let mut sum = 0;
            let rest = spelling.visit_plain_tiles(text, |tile, _| sum += u64::from(tile.points));
            return (sum, rest);
        }
        self.points.clear();
        let rest = spelling.visit_plain_tiles(text, |tile, _| self.points.push(tile.points));
        (self.premiums.total(self.points.iter().copied()), rest)
    }

    /// The tiles that [`Score::of`] gives.
    pub fn tiles<'w>(&'w mut self, word: &'w str) -> impl Iterator<Item = ScoredTile<'w>> {
        self.set.spelling().read_into(word, &mut self.scratch);
        scored_tiles(word, &self.scratch, self.set, self.premiums)
    }
}
