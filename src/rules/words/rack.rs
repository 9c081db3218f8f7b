//! A rack of tiles, and what a word laid from it is worth.

use std::cmp::Reverse;

use super::premium::{Premium, Premiums};
use super::score::Score;
use super::tile_set::TileSet;
use super::tile_spec::{MAX_TILE_KINDS, TileId};
use crate::rules::chars::is_space;
use crate::rules::invalid::Invalid;

/// The tiles dealt, and the length of word that earns the bonus.
pub const FULL_RACK: usize = 7;
pub const SHORTEST_WORD: usize = 2;
pub const BONUS: u64 = 50;

/// `None` is a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack(Vec<Option<TileId>>);

impl Rack {
    pub const MAX: usize = 15;

    pub fn new(tiles: Vec<Option<TileId>>) -> Result<Rack, Invalid> {
        if (1..=Rack::MAX).contains(&tiles.len()) {
            Ok(Rack(tiles))
        } else {
            Err(Invalid::RackSize(tiles.len()))
        }
    }

    /// `?` is a blank. Spaces may part the tiles, so that `L L` is not `LL`.
    pub fn parse(text: &str, set: &TileSet) -> Result<Rack, Invalid> {
        let mut tiles = vec![];
        for part in text.split(is_space) {
            for tile in set.read(part) {
                let text = &part[tile.source];
                if tile.id.is_none() && text != "?" {
                    return Err(Invalid::NoSuchTile {
                        set: set.name().to_string(),
                        text: text.into(),
                    });
                }
                tiles.push(tile.id);
            }
        }
        Rack::new(tiles)
    }

    pub fn tiles(&self) -> &[Option<TileId>] {
        &self.0
    }

    pub fn is_from(&self, set: &TileSet) -> bool {
        self.0.iter().flatten().all(|&tile| usize::from(tile) < set.kinds().len())
    }

    pub fn write(&self, set: &TileSet) -> String {
        self.0
            .iter()
            .map(|tile| tile.map_or("?", |id| set.letter(id)))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// A rack over a row of squares. The live score and the solver both ask this.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    pub set: &'a TileSet,
    pub premiums: &'a Premiums,
    pub rack: &'a Rack,
    /// Where there are any, these earn the bonus, and length does not.
    to_spell: &'a [Vec<TileId>],
    held: [u8; MAX_TILE_KINDS],
    blanks: u32,
    /// The squares, best letter premium first: real tiles are laid in this order, blanks last.
    order: Vec<usize>,
}

impl<'a> Board<'a> {
    pub fn new(set: &'a TileSet, premiums: &'a Premiums, rack: &'a Rack) -> Board<'a> {
        let mut held = [0; MAX_TILE_KINDS];
        rack.0.iter().flatten().for_each(|&tile| held[usize::from(tile)] += 1);
        let blanks = rack.0.iter().filter(|tile| tile.is_none()).count() as u32;
        let mut order: Vec<usize> = (0..rack.0.len()).collect();
        order.sort_by_key(|&square| Reverse(premiums.at(square).map_or(1, Premium::letter_factor)));
        Board { set, premiums, rack, to_spell: &[], held, blanks, order }
    }

    pub fn with_bonus_for(self, to_spell: &'a [Vec<TileId>]) -> Board<'a> {
        Board { to_spell, ..self }
    }

    fn bonus(&self, word: &[TileId]) -> u64 {
        let is_earned = match self.to_spell {
            [] => word.len() >= FULL_RACK,
            wanted => wanted.iter().any(|wanted| wanted == word),
        };
        if is_earned { BONUS } else { 0 }
    }

    /// How many of each tile the rack holds, and how many blanks.
    pub fn stock(&self) -> (&[u8], usize) {
        (&self.held, self.blanks as usize)
    }

    /// A bit for each tile of the word that the rack has no real tile for.
    #[inline]
    fn lacking(&self, word: &[TileId]) -> u16 {
        let (mut held, mut lacking) = (self.held, 0);
        for &square in &self.order {
            if let Some(&tile) = word.get(square) {
                let left = &mut held[usize::from(tile) % MAX_TILE_KINDS];
                lacking |= u16::from(*left == 0) << square;
                *left = left.saturating_sub(1);
            }
        }
        lacking
    }

    /// The word's score with the blanks where they cost least, if the rack can make it.
    #[inline]
    pub fn value(&self, word: &[TileId]) -> Option<u64> {
        if word.len() > self.order.len() {
            return None;
        }
        let blanks = self.lacking(word);
        let points = |(square, &tile)| self.set.points(tile) * u32::from(blanks >> square & 1 == 0);
        (blanks.count_ones() <= self.blanks)
            .then(|| self.premiums.total((0u16..).zip(word).map(points)) + self.bonus(word))
    }

    pub fn can_make(&self, text: &str) -> bool {
        self.set.spell(text).is_some_and(|word| self.value(&word).is_some())
    }

    /// Whether the rack can make this, or could once a digraph at its end is complete.
    pub fn can_start(&self, text: &str) -> bool {
        let mut endings = self.set.spelling().digraph_endings();
        self.can_make(text) || endings.any(|ending| self.can_make(&format!("{text}{ending}")))
    }

    /// The score of what has been typed. Half a digraph, which is no tile yet, is worth 0.
    pub fn score(&self, text: &'a str) -> Score<'a> {
        let mut score = Score::of(text, self.set, self.premiums);
        let mut word: Vec<TileId> = score.tiles.iter().map_while(|tile| tile.id).collect();
        while self.value(&word).is_none() {
            word.pop();
        }
        let blanks = self.lacking(&word);
        for (square, tile) in score.tiles.iter_mut().enumerate() {
            tile.blank = square < word.len() && blanks >> square & 1 == 1;
            if square >= word.len() {
                tile.id = None;
            }
            if tile.blank || tile.id.is_none() {
                tile.points = 0;
            }
        }
        score.bonus = self.bonus(&word);
        score.total = self.premiums.total(score.tiles.iter().map(|tile| tile.points)) + score.bonus;
        score
    }

    /// For each tile of the rack, whether a scored word has lifted it out.
    pub fn used(&self, score: &Score) -> Vec<bool> {
        let mut used = vec![false; self.rack.0.len()];
        for tile in score.tiles.iter().filter(|tile| tile.id.is_some()) {
            let wanted = tile.id.filter(|_| !tile.blank);
            if let Some(slot) =
                (0..used.len()).find(|&slot| !used[slot] && self.rack.0[slot] == wanted)
            {
                used[slot] = true;
            }
        }
        used
    }
}
