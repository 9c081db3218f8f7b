//! Reading text as tiles: graphemes become letters, and letters join into digraphs.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::tile_spec::{Culprit, MOST_LETTERS, SpecError, SpecFault, TileId, TileSpec};
use crate::rules::chars::{is_space, is_unsafe};

/// Latin, Greek, Cyrillic and Armenian all lie below this code point.
const TABLED: usize = 0x590;

/// One tile's worth of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Where in the text it is. The two tiles of `ß` share one range.
    pub source: Range<usize>,
    /// `None` for what the set has no tile for.
    pub id: Option<TileId>,
    /// Kept only while digraphs are being joined.
    letter: Option<Letter>,
}

/// A grapheme that the set knows, as a tile (`A`) or only as part of one (the `Q` of `QU`).
type Letter = u8;

/// The letters that one grapheme is read as. None at all means that the set does not know it.
#[derive(Clone, Copy, Debug, Default)]
struct Reading {
    len: u8,
    letters: [Letter; MOST_LETTERS],
}

impl Reading {
    fn of(letters: &[Letter]) -> Reading {
        let mut reading = Reading { len: letters.len() as u8, ..Reading::default() };
        reading.letters[..letters.len()].copy_from_slice(letters);
        reading
    }

    fn letters(&self) -> &[Letter] {
        &self.letters[..self.len.into()]
    }

    fn first(&self) -> Option<Letter> {
        (self.len > 0).then_some(self.letters[0])
    }
}

/// What one character is read as, where it is a whole grapheme.
#[derive(Clone, Copy, Debug)]
struct Character {
    reading: Reading,
    role: Role,
    tile: PlainTile,
}

/// What the quick way of reading knows of a tile.
#[derive(Clone, Copy, Debug)]
pub struct PlainTile {
    pub id: Option<TileId>,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// It is one tile, whatever letter follows.
    Tile,
    MayStartDigraph,
    /// It is several letters (`ß`), part of a grapheme (an accent), a space or unsafe to show.
    Intricate,
}

#[derive(Clone, Debug, Default)]
pub struct Spelling {
    letters: Vec<String>,
    tile_of_letter: Vec<Option<TileId>>,
    points: Vec<u32>,
    /// By first letter, longest first.
    digraphs: Vec<Vec<(Reading, TileId)>>,
    readings: HashMap<String, Reading>,
    drop_accents: bool,
    /// By code point, filled as they are met.
    characters: Vec<OnceLock<Character>>,
}

impl Spelling {
    /// Also brings the tiles' letters to composed capitals.
    pub fn new(spec: &mut TileSpec) -> Result<Spelling, SpecError> {
        let characters = vec![OnceLock::new(); TABLED];
        let mut spelling =
            Spelling { drop_accents: spec.drop_accents, characters, ..Spelling::default() };
        for (id, kind) in (0..).zip(&mut spec.tiles) {
            kind.letter = capitals(&kind.letter);
            spelling.points.push(kind.points);
            let culprit = Culprit::Tile(id.into());
            spelling.add_spelling(&kind.letter, id).map_err(|why| culprit.because(why))?;
        }
        let mut rules = vec![];
        for (from, to) in &spec.read_as {
            let added = spelling.add_rule(spec, &from.nfc().collect::<String>(), &capitals(to));
            rules.extend(added.map_err(|why| Culprit::Rule(from.clone()).because(why))?);
        }
        // What is spelled out wins over a change of case: in Turkish, `i` is not the small `I`.
        let own = (0..=Letter::MAX)
            .zip(&spelling.letters)
            .map(|(id, text)| (text.clone(), Reading::of(&[id])));
        let stated: Vec<(String, Reading)> = own.chain(rules).collect();
        for (text, reading) in stated.iter().rev() {
            let cases = [text.to_lowercase(), text.to_uppercase()];
            spelling.readings.extend(cases.map(|case| (case.nfc().collect(), *reading)));
        }
        spelling.readings.extend(stated);
        Ok(spelling)
    }

    fn add_spelling(&mut self, text: &str, tile: TileId) -> Result<(), SpecFault> {
        let letters = graphemes_of(text)?.into_iter().map(|letter| self.intern(letter));
        let letters = letters.collect::<Result<Vec<Letter>, _>>()?;
        let first = usize::from(letters[0]);
        let repeated = if letters.len() == 1 {
            self.tile_of_letter[first].replace(tile).is_some()
        } else {
            let digraphs = &mut self.digraphs[first];
            let repeated = digraphs.iter().any(|(known, _)| known.letters() == letters);
            digraphs.push((Reading::of(&letters), tile));
            digraphs.sort_by_key(|(digraph, _)| std::cmp::Reverse(digraph.len));
            repeated
        };
        if repeated { Err(SpecFault::GivenTwice(text.into())) } else { Ok(()) }
    }

    /// A rule on one character gives its reading; a longer one is another spelling of a tile.
    fn add_rule(
        &mut self,
        spec: &TileSpec,
        from: &str,
        to: &str,
    ) -> Result<Option<(String, Reading)>, SpecFault> {
        if graphemes_of(from)?.len() > 1 {
            let tile = (0..).zip(&spec.tiles).find(|(_, kind)| kind.letter == to);
            let (tile, _) = tile.ok_or_else(|| SpecFault::NotATile(to.into()))?;
            return self.add_spelling(&capitals(from), tile).map(|()| None);
        }
        if self.find(from).is_some() {
            return Err(SpecFault::ReadAsItself(from.into()));
        }
        let known =
            |letter: &str| self.find(letter).ok_or_else(|| SpecFault::NotALetter(letter.into()));
        let letters = graphemes_of(to)?.into_iter().map(known).collect::<Result<Vec<_>, _>>()?;
        Ok(Some((from.to_owned(), Reading::of(&letters))))
    }

    fn find(&self, letter: &str) -> Option<Letter> {
        self.letters.iter().position(|known| known == letter).map(|index| index as Letter)
    }

    fn intern(&mut self, letter: &str) -> Result<Letter, SpecFault> {
        if let Some(known) = self.find(letter) {
            return Ok(known);
        }
        let id = Letter::try_from(self.letters.len()).map_err(|_| SpecFault::TooManyLetters)?;
        self.letters.push(letter.to_owned());
        self.tile_of_letter.push(None);
        self.digraphs.push(vec![]);
        Ok(id)
    }

    /// The quick way to read, in any alphabet: visits tiles while each character is one letter or
    /// mark, and returns the rest. An accent can change the last tile visited, so only a rest that
    /// is empty or starts a new line leaves them all standing.
    #[inline(always)]
    pub fn visit_plain_tiles<'t>(
        &self,
        text: &'t str,
        mut visit: impl FnMut(PlainTile, Range<usize>),
    ) -> &'t str {
        let mut rest = text.chars();
        loop {
            let unread = rest.as_str();
            let Some(character) = rest.next().and_then(|c| self.character(c)) else {
                return unread;
            };
            let mut tile = character.tile;
            if character.role != Role::Tile {
                std::hint::cold_path();
                if character.role == Role::Intricate {
                    return unread;
                }
                if let Some((joined, id)) = self.plain_digraph(character, rest.as_str()) {
                    (0..joined).for_each(|_| _ = rest.next());
                    tile = self.plain_tile(Some(id));
                }
            }
            visit(tile, text.len() - unread.len()..text.len() - rest.as_str().len());
        }
    }

    #[inline(always)]
    fn plain_digraph(&self, first: &Character, rest: &str) -> Option<(usize, TileId)> {
        let ahead = rest.chars().map(|c| {
            let next = self.character(c)?;
            next.reading.first().filter(|_| next.role != Role::Intricate)
        });
        self.digraph(first.reading.first(), ahead)
    }

    pub fn read_into(&self, text: &str, tiles: &mut Vec<Tile>) {
        tiles.clear();
        let push = |PlainTile { id, .. }, source| tiles.push(Tile { source, id, letter: None });
        if !self.visit_plain_tiles(text, push).is_empty() {
            self.read_graphemes_into(text, tiles);
        }
    }

    fn read_graphemes_into(&self, text: &str, tiles: &mut Vec<Tile>) {
        tiles.clear();
        let mut push = |source: Range<usize>, reading: &Reading| {
            if reading.len == 0 {
                tiles.push(Tile { source: source.clone(), id: None, letter: None });
            }
            for &letter in reading.letters() {
                let id = self.tile_of_letter[usize::from(letter)];
                tiles.push(Tile { source: source.clone(), id, letter: Some(letter) });
            }
        };
        if text.chars().all(stands_alone) {
            for (start, c) in text.char_indices() {
                let reading = self.character(c).map(|character| character.reading);
                push(start..start + c.len_utf8(), &reading.unwrap_or_default());
            }
        } else {
            for (start, grapheme) in text.grapheme_indices(true) {
                push(start..start + grapheme.len(), &self.reading(grapheme));
            }
        }
        self.join_digraphs(tiles);
    }

    #[inline(always)]
    fn character(&self, c: char) -> Option<&Character> {
        Some(self.characters.get(c as usize)?.get_or_init(move || self.work_out(c)))
    }

    fn work_out(&self, c: char) -> Character {
        let reading = self.reading(c.encode_utf8(&mut [0; 4]));
        let role = match *reading.letters() {
            _ if reading.len > 1 || !stands_alone(c) || is_space(c) || is_unsafe(c) => {
                Role::Intricate
            }
            [letter] if !self.digraphs[usize::from(letter)].is_empty() => Role::MayStartDigraph,
            _ => Role::Tile,
        };
        let tile = reading.first().and_then(|letter| self.tile_of_letter[usize::from(letter)]);
        Character { reading, role, tile: self.plain_tile(tile) }
    }

    fn plain_tile(&self, id: Option<TileId>) -> PlainTile {
        PlainTile { id, points: id.map_or(0, |id| self.points[usize::from(id)]) }
    }

    fn reading(&self, grapheme: &str) -> Reading {
        let known = |text: String| self.readings.get(&text).copied();
        let bare = || known(grapheme.nfd().filter(|&c| !is_accent(c)).nfc().collect());
        known(grapheme.nfc().collect())
            .or_else(|| self.drop_accents.then(bare)?)
            .unwrap_or_default()
    }

    fn join_digraphs(&self, tiles: &mut Vec<Tile>) {
        let (mut kept, mut next) = (0, 0);
        while let Some(first) = tiles.get(next) {
            let mut tile = first.clone();
            let ahead = tiles[next + 1..].iter().map(|tile| tile.letter);
            if let Some((joined, id)) = self.digraph(tile.letter, ahead) {
                next += joined;
                tile.id = Some(id);
                tile.source.end = tiles[next].source.end;
            }
            tiles[kept] = Tile { letter: None, ..tile };
            kept += 1;
            next += 1;
        }
        tiles.truncate(kept);
    }

    /// The longest digraph that `first` starts, with how many of the letters `ahead` it takes.
    #[inline(always)]
    fn digraph(
        &self,
        first: Option<Letter>,
        ahead: impl Iterator<Item = Option<Letter>> + Clone,
    ) -> Option<(usize, TileId)> {
        for (digraph, id) in &self.digraphs[usize::from(first?)] {
            let (ending, mut ahead) = (&digraph.letters()[1..], ahead.clone());
            if ending.iter().all(|&letter| ahead.next() == Some(Some(letter))) {
                return Some((ending.len(), *id));
            }
        }
        None
    }

    /// Every ending that could turn the last letters typed into a digraph.
    pub fn digraph_endings(&self) -> impl Iterator<Item = String> {
        self.digraphs.iter().flatten().flat_map(move |(digraph, _)| {
            let text = move |letter: &Letter| self.letters[usize::from(*letter)].as_str();
            (1..digraph.len.into())
                .map(move |cut| digraph.letters()[cut..].iter().map(text).collect())
        })
    }
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// Whether a character is a whole grapheme among others like it, and has a place in `characters`.
fn stands_alone(c: char) -> bool {
    (c as usize) < TABLED && !is_accent(c) && !matches!(c, '\r' | '\u{483}'..='\u{489}')
}

/// Composed capitals. A letter with no single capital, such as `ß`, stays as it is.
fn capitals(text: &str) -> String {
    let capital = |c: char| {
        let mut upper = c.to_uppercase();
        if upper.len() == 1 { upper.next().unwrap_or(c) } else { c }
    };
    text.nfc().map(capital).collect()
}

fn graphemes_of(text: &str) -> Result<Vec<&str>, SpecFault> {
    let letters: Vec<&str> = text.graphemes(true).take(MOST_LETTERS + 1).collect();
    if !(1..=MOST_LETTERS).contains(&letters.len()) || text.len() > 64 {
        return Err(SpecFault::Length(text.into()));
    }
    if text.contains(|c| is_unsafe(c) || is_space(c) || c == '?') {
        return Err(SpecFault::ForbiddenCharacter(text.into()));
    }
    Ok(letters)
}
