//! Dealing a rack: a fair one from the bag, or one built round a word of a spelling list.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::deal::{Deal, SQUARES, Task, generator, lay_squares};
use super::index::Rank;
use super::lexicon::Lexicon;
use super::rack::{Board, FULL_RACK, Rack, SHORTEST_WORD};
use super::solver::{all_words, best_word};
use super::tile_set::TileSet;
use super::tile_spec::TileId;
use crate::rules::invalid::Invalid;

/// The most tiles that a spelling list's word is dealt.
pub const LONGEST_TO_SPELL: usize = 12;
/// A fair rack has this many words, unless the list is too short to expect it.
const WORDS_WANTED: usize = 10;
const SHORT_LIST: usize = 1000;
const TRIES: usize = 2000;
/// After this many racks around one word of a user's list, the next word is tried.
const TRIES_A_WORD: usize = 20;

/// How many words of a short list are too long for a rack, and how many it has.
pub fn too_long_to_deal(lexicon: &Lexicon, longest: usize) -> Option<(usize, usize)> {
    let all = Some(lexicon.index().word_count()).filter(|&all| all < SHORT_LIST)?;
    Some((all - lexicon.index().words(1..=longest).count(), all)).filter(|&(long, _)| long > 0)
}

pub fn deal(set: &TileSet, lexicon: &Lexicon, seed: u64, round: u32) -> Result<Deal, Invalid> {
    let bag = full_bag(set)?;
    let anchors = anchors(&bag, lexicon, seed)?;
    let mut rng = generator(seed, round);
    let premiums = lay_squares(&SQUARES, &mut rng)?;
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
            let everyday = words.iter().find(|found| lexicon.is_everyday(found.rank));
            let everyday = everyday.map(|found| found.written(set));
            let task = Task::Rack { rack, to_spell: vec![] };
            return Ok(Deal { task, premiums, best: best.written(set), everyday });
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

/// Rounds go through the list. `others` are the words that may be played besides its own.
pub fn deal_spelling(
    set: &TileSet,
    list: &Lexicon,
    others: Option<&Lexicon>,
    seed: u64,
    round: u32,
) -> Result<Deal, Invalid> {
    let words = list.index().words(SHORTEST_WORD..=LONGEST_TO_SPELL);
    let mut words: Vec<_> =
        words.filter(|(_, rank)| rank.is_offerable()).map(|(word, _)| word).collect();
    if words.is_empty() {
        return Err(Invalid::NoWordToSpell);
    }
    words.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let word = words[round as usize % words.len()];
    let spare: Vec<_> = full_bag(set)?.into_iter().filter(Option::is_some).collect();
    let mut rng = generator(seed, round);
    let premiums = lay_squares(&SQUARES, &mut rng)?;
    let in_order: Tiles = word.iter().copied().map(Some).collect();
    let mut tiles = in_order.clone();
    tiles.extend(spare.sample(&mut rng, FULL_RACK.saturating_sub(word.len())));
    tiles.shuffle(&mut rng);
    if tiles.windows(word.len()).any(|run| run == in_order) {
        tiles.rotate_left(word.len() / 2);
        tiles.swap(0, 1);
    }
    let rack = Rack::new(tiles)?;

    let board = Board::new(set, &premiums, &rack);
    let as_long = words.iter().filter(|&&other| {
        other != word && other.len() >= word.len() && board.value(other).is_some()
    });
    let to_spell: Vec<_> = [&word].into_iter().chain(as_long).map(|word| word.to_vec()).collect();
    let board = board.with_bonus_for(&to_spell);
    let best_of = |lexicon, only_everyday: bool| {
        let wanted = |rank: Rank| {
            rank.is_offerable() && (!only_everyday || Lexicon::is_everyday(lexicon, rank))
        };
        best_word(&board, lexicon, wanted)
    };
    let [best, everyday] = [false, true].map(|only_everyday| {
        let found =
            [list].into_iter().chain(others).filter_map(|lexicon| best_of(lexicon, only_everyday));
        found.min().map(|found| found.written(set))
    });
    let best = best.ok_or(Invalid::NoWordToSpell)?;
    Ok(Deal { task: Task::Rack { rack, to_spell }, premiums, best, everyday })
}

fn full_bag(set: &TileSet) -> Result<Tiles, Invalid> {
    Some(set.bag())
        .filter(|bag| bag.len() >= FULL_RACK)
        .ok_or_else(|| Invalid::NoBag { set: set.name().to_string() })
}
