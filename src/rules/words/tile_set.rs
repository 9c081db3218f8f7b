//! A language's tiles, with their points and counts.

use super::spelling::{Spelling, Tile};
use super::tile_spec::{
    Culprit, MAX_POINTS, MAX_RULES, MAX_TILE_KINDS, SpecError, SpecFault, TileId, TileKind,
    TileSpec,
};
use crate::rules::name::Name;

#[derive(Clone, Debug)]
pub struct TileSet {
    spec: TileSpec,
    spelling: Spelling,
}

impl TileSet {
    pub fn new(mut spec: TileSpec) -> Result<TileSet, SpecError> {
        if !(1..=MAX_TILE_KINDS).contains(&spec.tiles.len()) {
            return Err(Culprit::Tiles.because(SpecFault::TileCount));
        }
        if let Some(from) = spec.read_as.keys().nth(MAX_RULES) {
            return Err(Culprit::Rule(from.clone()).because(SpecFault::TooManyRules));
        }
        let counted = spec.tiles[0].count.is_some();
        for (index, kind) in spec.tiles.iter().enumerate() {
            if kind.points > MAX_POINTS {
                return Err(Culprit::Tile(index).because(SpecFault::Points));
            }
            if kind.count.is_some() != counted {
                return Err(Culprit::Tile(index).because(SpecFault::SomeCounts));
            }
        }
        let spelling = Spelling::new(&mut spec)?;
        Ok(TileSet { spec, spelling })
    }

    pub fn spec(&self) -> &TileSpec {
        &self.spec
    }

    pub fn name(&self) -> &Name {
        &self.spec.name
    }

    /// In the order of the alphabet, so that a [`TileId`] is an index.
    pub fn kinds(&self) -> &[TileKind] {
        &self.spec.tiles
    }

    pub fn letter(&self, tile: TileId) -> &str {
        &self.spec.tiles[usize::from(tile)].letter
    }

    pub fn points(&self, tile: TileId) -> u32 {
        self.spec.tiles[usize::from(tile)].points
    }

    /// A word in capitals.
    pub fn write(&self, word: &[TileId]) -> String {
        word.iter().map(|&tile| self.letter(tile)).collect()
    }

    pub fn spelling(&self) -> &Spelling {
        &self.spelling
    }

    /// Splits text into tiles. What the set has no tile for becomes a tile with no id.
    pub fn read(&self, text: &str) -> Vec<Tile> {
        let mut tiles = Vec::with_capacity(text.len());
        self.spelling.read_into(text, &mut tiles);
        tiles
    }

    /// The word's tiles, if the set has one for every part of it.
    pub fn spell(&self, text: &str) -> Option<Vec<TileId>> {
        self.read(text).iter().map(|tile| tile.id).collect()
    }

    /// [`TileSet::spell`] for long lists: fills `word`, and says whether it is whole.
    #[inline]
    pub fn spell_into(&self, text: &str, scratch: &mut Vec<Tile>, word: &mut Vec<TileId>) -> bool {
        word.clear();
        let mut is_whole = true;
        let rest = self.spelling.visit_plain_tiles(text, |tile, _| {
            is_whole &= tile.id.is_some();
            word.push(tile.id.unwrap_or_default());
        });
        if rest.is_empty() {
            return is_whole;
        }
        word.clear();
        self.spelling.read_into(text, scratch);
        word.extend(scratch.iter().map_while(|tile| tile.id));
        word.len() == scratch.len()
    }

    /// Every tile of a full bag, blanks as `None`. Empty for a set without counts.
    pub fn bag(&self) -> Vec<Option<TileId>> {
        let copies =
            |(id, kind): (TileId, &TileKind)| vec![Some(id); kind.count.unwrap_or(0).into()];
        let mut bag: Vec<_> = (0..).zip(self.kinds()).flat_map(copies).collect();
        if !bag.is_empty() {
            bag.extend(vec![None; self.spec.blanks.into()]);
        }
        bag
    }

    /// Whether the set names no language other than English.
    pub fn may_be_english(&self) -> bool {
        let is_english = |tag: &str| {
            tag.split(['-', '_']).next().is_some_and(|code| {
                code.eq_ignore_ascii_case("en") || code.eq_ignore_ascii_case("english")
            })
        };
        self.spec.language.as_deref().is_none_or(is_english)
    }

    /// Whether these are English tiles, A to Z in order.
    pub fn is_english(&self) -> bool {
        let letters = self.kinds().iter().map(|kind| kind.letter.as_bytes());
        let a_to_z = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ".chunks(1);
        self.spec.language.is_some() && self.may_be_english() && letters.eq(a_to_z)
    }
}
