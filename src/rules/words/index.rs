//! Words as flat bytes that can be embedded as they are, and searched 128 at a time.
//!
//! The build script compiles this file too, so it uses nothing but `std`.

use std::borrow::Cow;
use std::cmp::Ordering;

/// The most tiles in a word.
pub const LONGEST_WORD: usize = 64;

/// How many copies of a tile the planes can tell apart. More are left to the caller to count.
const COPIES: usize = 2;

/// How common a word is, and whether the program may offer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(u8);

impl Rank {
    /// The size of a word that SCOWL does not have.
    pub const RARE: u8 = 100;
    const NEVER_OFFER: u8 = 0x80;

    pub fn new(size: u8, offerable: bool) -> Rank {
        Rank(if offerable { size } else { size | Rank::NEVER_OFFER })
    }

    /// The smallest SCOWL list with the word: 10 for the commonest, up to 70.
    pub fn size(self) -> u8 {
        self.0 & !Rank::NEVER_OFFER
    }

    pub fn is_offerable(self) -> bool {
        self.0 & Rank::NEVER_OFFER == 0
    }
}

/// Words are numbered shortest first, then by the alphabet.
#[derive(Clone, Debug)]
pub struct WordIndex {
    /// For each length, the number of its first word and where that word's tiles start.
    pub starts: [(usize, usize); LONGEST_WORD + 2],
    pub tiles: Cow<'static, [u8]>,
    pub ranks: Cow<'static, [u8]>,
    /// For each tile, a bit a word: does it need one copy? Then the same for two.
    pub planes: Cow<'static, [u8]>,
}

/// Words on their way into an index, packed so that a long list takes little more than its tiles.
#[derive(Debug)]
pub struct Unsorted {
    /// By length, then by first tile: the words end to end, each followed by its rank.
    piles: [Vec<Vec<u8>>; LONGEST_WORD + 1],
}

impl<'a> FromIterator<(&'a [u8], Rank)> for Unsorted {
    fn from_iter<Words: IntoIterator<Item = (&'a [u8], Rank)>>(words: Words) -> Unsorted {
        let mut piles = [const { Vec::<Vec<u8>>::new() }; LONGEST_WORD + 1];
        for (word, rank) in words {
            let (of_length, first) = (&mut piles[word.len()], usize::from(word[0]));
            if of_length.len() <= first {
                of_length.resize(first + 1, vec![]);
            }
            of_length[first].extend_from_slice(word);
            of_length[first].push(rank.0);
        }
        Unsorted { piles }
    }
}

impl WordIndex {
    /// Each word has 1 to [`LONGEST_WORD`] tiles, numbered below `tile_kinds`.
    pub fn build(tile_kinds: usize, words: Unsorted) -> WordIndex {
        let mut starts = [(0, 0); LONGEST_WORD + 2];
        let (mut tiles, mut ranks) = (vec![], vec![]);
        for (length, piles) in words.piles.into_iter().enumerate() {
            for pile in piles {
                let mut entries: Vec<&[u8]> = pile.chunks_exact(length + 1).collect();
                entries.sort_by_key(|entry| &entry[..length]);
                entries.dedup_by_key(|entry| &entry[..length]);
                for entry in entries {
                    tiles.extend_from_slice(&entry[..length]);
                    ranks.push(entry[length]);
                }
            }
            starts[length + 1] = (ranks.len(), tiles.len());
        }
        let mut index =
            WordIndex { starts, tiles: tiles.into(), ranks: ranks.into(), planes: vec![].into() };
        index.planes = index.planes_for(tile_kinds).into();
        index
    }

    fn planes_for(&self, tile_kinds: usize) -> Vec<u8> {
        let stride = self.word_count().div_ceil(8);
        let mut planes = vec![0; tile_kinds * COPIES * stride];
        for (number, (word, _)) in self.words(1..=LONGEST_WORD).enumerate() {
            let bit = 1 << (number % 8);
            for &tile in word {
                let once = usize::from(tile) * COPIES * stride + number / 8;
                planes[once + stride] |= planes[once] & bit;
                planes[once] |= bit;
            }
        }
        planes
    }

    pub fn word_count(&self) -> usize {
        self.ranks.len()
    }

    /// Every word with a length in `lengths`.
    pub fn words(
        &self,
        lengths: std::ops::RangeInclusive<usize>,
    ) -> impl Iterator<Item = (&[u8], Rank)> {
        lengths.flat_map(move |length| {
            (self.starts[length].0..self.starts[length + 1].0)
                .map(move |number| self.word(length, number))
        })
    }

    pub fn find(&self, word: &[u8]) -> Option<Rank> {
        let (mut low, mut high) =
            (self.starts.get(word.len())?.0, self.starts.get(word.len() + 1)?.0);
        while low < high {
            let middle = low.midpoint(high);
            let (listed, rank) = self.word(word.len(), middle);
            match listed.cmp(word) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(rank),
            }
        }
        None
    }

    /// Visits every word of up to `longest` tiles that `held` (a count for each tile) and `blanks`
    /// could make. A few that need three of a tile are visited though they cannot be made.
    pub fn candidates<'a>(
        &'a self,
        held: &[u8],
        blanks: usize,
        longest: usize,
        mut visit: impl FnMut(&'a [u8], Rank),
    ) {
        let end = self.starts[longest + 1].0;
        let (width, stride) = (end.div_ceil(8), self.word_count().div_ceil(8));
        if width == 0 {
            return;
        }
        // Row n marks the words that lack more than n tiles.
        let mut short = vec![0u8; width * (blanks + 1)];
        for (planes, &held) in self.planes.chunks_exact(COPIES * stride).zip(held) {
            for plane in planes.chunks_exact(stride).skip(held.into()).take(blanks + 1) {
                for row in (1..=blanks).rev() {
                    let (fewer, more) = short[(row - 1) * width..].split_at_mut(width);
                    for ((more, fewer), needs) in more.iter_mut().zip(&*fewer).zip(plane) {
                        *more |= fewer & needs;
                    }
                }
                short[..width].iter_mut().zip(plane).for_each(|(any, needs)| *any |= needs);
            }
        }
        short.resize(blanks * width + width.next_multiple_of(8), u8::MAX);
        let mut length = 1;
        for (block, bytes) in short[blanks * width..].as_chunks().0.iter().enumerate() {
            let mut possible = !u64::from_le_bytes(*bytes);
            while possible != 0 {
                let number = block * 64 + possible.trailing_zeros() as usize;
                if number >= end {
                    return;
                }
                while number >= self.starts[length + 1].0 {
                    length += 1;
                }
                let (word, rank) = self.word(length, number);
                visit(word, rank);
                possible &= possible - 1;
            }
        }
    }

    fn word(&self, length: usize, number: usize) -> (&[u8], Rank) {
        let (first, offset) = self.starts[length];
        (&self.tiles[offset + (number - first) * length..][..length], Rank(self.ranks[number]))
    }
}
