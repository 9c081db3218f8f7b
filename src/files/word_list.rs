//! A user's word list: one word a line, and whatever follows it ignored.

use std::path::Path;

use super::FileError;
use super::text::{MIB, Text};
use crate::rules::text::{excerpt, is_space};
use crate::rules::words::lexicon::Lexicon;
use crate::rules::words::tile_set::{TileId, TileSet};

/// Keeps only the words that `wanted` passes, which spares a single search the sorting of the rest.
pub fn read(
    path: &Path,
    tiles: &TileSet,
    wanted: impl FnMut(&[TileId]) -> bool,
) -> Result<Lexicon, FileError> {
    parse(&Text::read(path, 64 * MIB, "a word list")?, tiles, wanted)
}

pub fn parse(
    text: &Text,
    tiles: &TileSet,
    mut wanted: impl FnMut(&[TileId]) -> bool,
) -> Result<Lexicon, FileError> {
    let words = || {
        text.lines()
            .map(|(offset, line)| (offset, first_word(line)))
            .filter(|(_, word)| !word.is_empty())
    };
    let mut any_spelled = false;
    let lexicon = Lexicon::from_words(tiles, words().map(|(_, word)| word), |word| {
        any_spelled = true;
        wanted(word)
    });
    if any_spelled {
        return Ok(lexicon);
    }
    let (offset, word) = words().next().ok_or_else(|| text.fault("the word list is empty"))?;
    let (word, set) = (excerpt(word), tiles.name());
    Err(text.fault_at(
        offset,
        format!("the {set} tiles cannot spell \"{word}\", or any other word in the list"),
    ))
}

fn first_word(line: &str) -> &str {
    // Most lines are one plain word, and need no search by character.
    if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return line;
    }
    let ends_word = |c| is_space(c) || matches!(c, ',' | ';' | ':' | '"');
    let line = line.trim_start_matches(|c| is_space(c) || c == '"');
    line.split(ends_word).next().unwrap_or(line)
}
