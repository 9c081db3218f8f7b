//! Making up a round's challenge. Its letters come from the word list, so it suits any language.

use std::cmp::Reverse;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::challenge::{Challenge, Rule};
use super::deal::{Deal, Task, generator, lay_squares};
use super::lexicon::Lexicon;
use super::premium::{Premium, Premiums};
use super::tile_set::TileSet;
use super::tile_spec::TileId;
use crate::rules::invalid::Invalid;

/// A fair challenge is met by this many everyday words.
pub const ANSWERS_WANTED: usize = 30;
/// After so many unfair challenges of one kind, the next kind is tried.
const TRIES_A_KIND: usize = 12;

/// With any letters to choose from, a word square would let one round decide the match.
const SQUARES: [Premium; 3] = [Premium::DoubleLetter, Premium::DoubleLetter, Premium::TripleLetter];

/// What a rule is made from.
struct Makings<'a> {
    rng: &'a mut ChaCha8Rng,
    /// An everyday word of five or six tiles, picked by chance.
    sample: &'a [TileId],
    /// The list's commonest tiles.
    common: &'a [TileId],
    chain: Option<TileId>,
}

/// Each kind, with the least and most that its length may be.
type Kind = (fn(Makings) -> Option<Rule>, u8, u8);

const KINDS: [Kind; 10] = [
    (|_| Some(Rule::Length), 4, 6),
    (|from| Some(Rule::Starts(from.sample[0])), 5, 7),
    (|from| Some(from.chain.map_or(Rule::Starts(from.sample[0]), Rule::Chain)), 5, 7),
    (|from| Some(Rule::Ends(from.sample.last_chunk::<2>()?.to_vec())), 6, 7),
    (|from| Some(Rule::Contains(from.sample[1..3].to_vec())), 6, 7),
    (|from| Some(Rule::Without(from.common.sample(from.rng, 2).copied().collect())), 5, 7),
    (|from| Some(Rule::Second(from.sample[1])), 5, 7),
    (|from| Some(Rule::Squares(from.sample[0])), 7, 7),
    (|from| Some(Rule::Lowest { first: from.sample[0], without: *from.common.first()? }), 6, 7),
    (|from| Some(Rule::Exactly(from.rng.random_range(12..=21))), 7, 9),
];

/// Rounds go through every kind before one comes again. `chain` ends the last winning word.
pub fn deal_challenge(
    set: &TileSet,
    lexicon: &Lexicon,
    seed: u64,
    round: u32,
    played: &[Vec<TileId>],
    chain: Option<TileId>,
) -> Result<Deal, Invalid> {
    let mut kinds = KINDS;
    kinds.shuffle(&mut generator(seed, 0));
    kinds.rotate_left(round as usize % KINDS.len());
    let samples = lexicon
        .index()
        .words(5..=6)
        .filter(|&(_, rank)| rank.is_offerable() && lexicon.is_everyday(rank));
    let samples: Vec<_> = samples.map(|(word, _)| word).collect();
    let common = commonest_tiles(&samples, set);
    let rng = &mut generator(seed, round);
    for (make, least, most) in kinds.into_iter().flat_map(|kind| [kind; TRIES_A_KIND]) {
        let sample = samples.choose(rng).ok_or(Invalid::NoFairChallenge)?;
        let Some(rule) = make(Makings { rng, sample, common: &common, chain }) else { continue };
        let premiums = if matches!(rule, Rule::Squares(_)) {
            lay_squares(&SQUARES, rng)?
        } else {
            Premiums::default()
        };
        let challenge = Challenge { rule, length: rng.random_range(least..=most) };
        let answers = challenge.answers(set, &premiums, lexicon, played);
        let everyday = answers
            .iter()
            .filter(|found| lexicon.is_everyday(found.rank) && challenge.is_met_by(found.score));
        if let Some(best) =
            answers.iter().min().filter(|_| everyday.clone().count() >= ANSWERS_WANTED)
        {
            let everyday = everyday.min().map(|found| found.written(set));
            return Ok(Deal {
                task: Task::Challenge(challenge),
                premiums,
                best: best.written(set),
                everyday,
            });
        }
    }
    Err(Invalid::NoFairChallenge)
}

fn commonest_tiles(words: &[&[TileId]], set: &TileSet) -> Vec<TileId> {
    let mut counts: Vec<(TileId, usize)> =
        (0..=TileId::MAX).take(set.kinds().len()).map(|tile| (tile, 0)).collect();
    words.iter().copied().flatten().for_each(|&tile| counts[usize::from(tile)].1 += 1);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().take(5).map(|(tile, _)| tile).collect()
}
