//! Dealing a round of the rack duel. A seed and a round number decide everything.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::lexicon::{EVERYDAY, Lexicon};
use super::premium::{Premium, Premiums};
use super::rack::{Board, FULL_RACK, Rack, SHORTEST_WORD};
use super::score::ScoredWord;
use super::solver::all_words;
use super::tile_set::TileSet;
use super::tile_spec::TileId;
use crate::rules::invalid::Invalid;

/// A fair rack has this many words, unless the list is too short to expect it.
const WORDS_WANTED: usize = 10;
const SHORT_LIST: usize = 1000;
const TRIES: usize = 2000;
/// After this many racks around one word of a user's list, the next word is tried.
const TRIES_A_WORD: usize = 20;

/// Letter squares are twice as common as word squares, roughly as on a board.
const SQUARES: [Premium; 9] = {
    use Premium::{DoubleLetter as DL, DoubleWord as DW, TripleLetter as TL, TripleWord as TW};
    [DL, DL, DL, DL, TL, TL, DW, DW, TW]
};

/// A round's tiles and squares, with the answers, so that a saved game needs no word list to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub rack: Rack,
    pub premiums: Premiums,
    pub best: ScoredWord,
    pub everyday: Option<ScoredWord>,
}

/// The computer's roll for a round, from 0 to 99.
pub fn luck(seed: u64, round: u32) -> u64 {
    generator(!seed, round).random_range(0..100)
}

fn generator(seed: u64, round: u32) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(round.into());
    rng
}

/// How many words of a short list are too long for a rack, and how many it has.
pub fn too_long_to_deal(lexicon: &Lexicon) -> Option<(usize, usize)> {
    let all = Some(lexicon.index().word_count()).filter(|&all| all < SHORT_LIST)?;
    Some((all - lexicon.index().words(1..=FULL_RACK).count(), all)).filter(|&(long, _)| long > 0)
}

pub fn deal(set: &TileSet, lexicon: &Lexicon, seed: u64, round: u32) -> Result<Deal, Invalid> {
    let bag = set.bag();
    if bag.len() < FULL_RACK {
        return Err(Invalid::NoBag { set: set.name().to_string() });
    }
    let anchors = anchors(&bag, lexicon, seed)?;
    let mut rng = generator(seed, round);
    let premiums = lay_squares(&mut rng)?;
    for attempt in 0..TRIES {
        let anchor = anchors[(round as usize + attempt / TRIES_A_WORD) % anchors.len()];
        let (mut tiles, mut rest) = draw(&bag, anchor).unwrap_or_default();
        tiles.extend_from_slice(rest.partial_shuffle(&mut rng, FULL_RACK - tiles.len()).0);
        tiles.shuffle(&mut rng);
        let rack = Rack::new(tiles)?;

        let mut words = all_words(&Board::new(set, &premiums, &rack), lexicon, |_| true);
        let Some(best) = words.first().copied().filter(|best| best.rank.is_offerable()) else {
            continue;
        };
        words.retain(|found| found.rank.is_offerable());
        let fussy = lexicon.is_built_in() || (anchors.len() >= SHORT_LIST && attempt < TRIES / 10);
        if !fussy || words.len() >= WORDS_WANTED {
            let everyday = words.iter().find(|found| found.rank.size() <= EVERYDAY);
            let everyday = everyday.map(|found| found.written(set));
            return Ok(Deal { rack, premiums, best: best.written(set), everyday });
        }
    }
    Err(Invalid::NoFairRack)
}

/// The words to build racks around, in the seed's order, so that rounds go through the list.
/// Racks for the embedded list are built around nothing.
fn anchors<'a>(
    bag: &[Option<TileId>],
    lexicon: &'a Lexicon,
    seed: u64,
) -> Result<Vec<&'a [TileId]>, Invalid> {
    if lexicon.is_built_in() {
        return Ok(vec![&[]]);
    }
    let mut stock = [0; 256];
    bag.iter().flatten().for_each(|&tile| stock[usize::from(tile)] += 1);
    let blanks = bag.iter().filter(|tile| tile.is_none()).count();
    let in_bag = |word: &[TileId]| {
        let copy_number = |at: usize| word[..=at].iter().filter(|&&tile| tile == word[at]).count();
        (0..word.len()).filter(|&at| copy_number(at) > stock[usize::from(word[at])]).count()
            <= blanks
    };
    let words = lexicon.index().words(SHORTEST_WORD..=FULL_RACK);
    let mut anchors: Vec<_> = words
        .filter(|(word, rank)| rank.is_offerable() && in_bag(word))
        .map(|(word, _)| word)
        .collect();
    if anchors.is_empty() {
        return Err(Invalid::NoWordToDeal);
    }
    anchors.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    Ok(anchors)
}

type Tiles = Vec<Option<TileId>>;

/// Takes a word's tiles out of the bag, with blanks for those it runs out of.
fn draw(bag: &[Option<TileId>], word: &[TileId]) -> Option<(Tiles, Tiles)> {
    let mut rest = bag.to_vec();
    let taken = word.iter().map(|&tile| {
        let find = |wanted| rest.iter().position(|tile| *tile == wanted);
        find(Some(tile)).or_else(|| find(None)).map(|place| rest.swap_remove(place))
    });
    Some((taken.collect::<Option<_>>()?, rest))
}

fn lay_squares(rng: &mut ChaCha8Rng) -> Result<Premiums, Invalid> {
    let mut squares: [usize; FULL_RACK] = std::array::from_fn(|square| square);
    squares.shuffle(rng);
    let mut premiums = Premiums::default();
    for &square in &squares[..if rng.random() { 2 } else { 3 }] {
        premiums.set(square, SQUARES.choose(rng).copied())?;
    }
    Ok(premiums)
}
