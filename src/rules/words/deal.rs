//! What a round is dealt. A seed and a round number decide all chance.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::challenge::Challenge;
use super::premium::{Premium, Premiums};
use super::rack::{Board, FULL_RACK, Rack};
use super::score::ScoredWord;
use super::tile_set::TileSet;
use super::tile_spec::TileId;
use crate::rules::invalid::Invalid;

/// Letter squares are twice as common as word squares, roughly as on a board.
pub(super) const SQUARES: [Premium; 9] = {
    use Premium::{DoubleLetter as DL, DoubleWord as DW, TripleLetter as TL, TripleWord as TW};
    [DL, DL, DL, DL, TL, TL, DW, DW, TW]
};

/// A round's task and squares, with the answers, so that a saved game needs no word list to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub task: Task,
    pub premiums: Premiums,
    pub best: ScoredWord,
    pub everyday: Option<ScoredWord>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Rack {
        rack: Rack,
        /// A spelling list's word that the rack was built round, then any others of it as long.
        to_spell: Vec<Vec<TileId>>,
    },
    Challenge(Challenge),
}

impl Deal {
    /// The best everyday word, where the list knows one.
    pub fn par(&self) -> &ScoredWord {
        self.everyday.as_ref().unwrap_or(&self.best)
    }

    pub fn board<'a>(&'a self, set: &'a TileSet) -> Option<Board<'a>> {
        let Task::Rack { rack, to_spell } = &self.task else { return None };
        Some(Board::new(set, &self.premiums, rack).with_bonus_for(to_spell))
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        if let Task::Challenge(challenge) = &self.task { Some(challenge) } else { None }
    }

    /// The spelling list's word.
    pub fn to_spell(&self, set: &TileSet) -> Option<ScoredWord> {
        let Task::Rack { to_spell, .. } = &self.task else { return None };
        let word = to_spell.first()?;
        Some(ScoredWord { word: set.write(word), score: self.board(set)?.value(word)? })
    }

    pub fn is_from(&self, set: &TileSet) -> bool {
        let named = match &self.task {
            Task::Rack { rack, .. } if !rack.is_from(set) => return false,
            Task::Rack { to_spell, .. } => to_spell.concat(),
            Task::Challenge(challenge) => challenge.tiles(),
        };
        named.iter().all(|&tile| usize::from(tile) < set.kinds().len())
    }
}

/// The computer's roll for a round, from 0 to 99.
pub fn luck(seed: u64, round: u32) -> u64 {
    generator(!seed, round).random_range(0..100)
}

pub(super) fn generator(seed: u64, round: u32) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(round.into());
    rng
}

pub(super) fn lay_squares(kinds: &[Premium], rng: &mut ChaCha8Rng) -> Result<Premiums, Invalid> {
    let mut squares: [usize; FULL_RACK] = std::array::from_fn(|square| square);
    squares.shuffle(rng);
    let mut premiums = Premiums::default();
    for &square in &squares[..if rng.random() { 2 } else { 3 }] {
        premiums.set(square, kinds.choose(rng).copied())?;
    }
    Ok(premiums)
}
