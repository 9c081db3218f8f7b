//! A user's word list, as teachers and clubs really save one.

mod headings;
mod progress;
mod row;
mod shape;

use std::fmt;
use std::num::NonZeroUsize;
use std::path::Path;
use std::str::FromStr;

use self::progress::Progress;
use self::shape::{Item, Layout};
use super::FileError;
use super::text::{MIB, Text};
use crate::rules::chars::is_space;
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::lexicon::{Lexicon, LexiconBuilder, Unplayable};
use crate::rules::words::tile_set::TileSet;
use crate::rules::words::tile_spec::TileId;
use crate::text::Mistake;
use crate::text::{excerpt, joined};

/// How many of the entries left out, and of the headings, the note quotes.
const QUOTED: usize = 3;

/// Which words of each row belong to the list, where the file alone cannot say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Number(NonZeroUsize),
    All,
}

impl FromStr for Column {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Column, Mistake> {
        if text.trim().eq_ignore_ascii_case("all") {
            return Ok(Column::All);
        }
        let number = text.trim().parse().map(Column::Number);
        number.map_err(|_| Mistake::new("a column is a number from 1, or all"))
    }
}

#[derive(Debug)]
pub struct WordList {
    pub lexicon: Lexicon,
    /// What the file holds that the list does not, if anything.
    pub note: Option<FileError>,
}

/// Keeps only the words that `wanted` passes, which spares a single search the sorting of the rest.
pub fn read(
    path: &Path,
    column: Option<Column>,
    tiles: &TileSet,
    wanted: impl FnMut(&[TileId]) -> bool,
) -> Result<WordList, FileError> {
    let text = Text::read(path, 64 * MIB, "a word list")?;
    let mut progress = Progress::through(&text);
    let (words, note) = gather(&text, column, tiles, wanted, &mut progress)?;
    // Sorting needs the room.
    drop(text);
    progress.start_sorting();
    Ok(WordList { lexicon: words.finish(), note })
}

pub fn parse(
    text: &Text,
    column: Option<Column>,
    tiles: &TileSet,
    wanted: impl FnMut(&[TileId]) -> bool,
) -> Result<WordList, FileError> {
    let (words, note) = gather(text, column, tiles, wanted, &mut Progress::hidden())?;
    Ok(WordList { lexicon: words.finish(), note })
}

/// The words as they come, and the note of what was left out.
fn gather<'a>(
    text: &Text,
    column: Option<Column>,
    tiles: &'a TileSet,
    mut wanted: impl FnMut(&[TileId]) -> bool,
    progress: &mut Progress,
) -> Result<(LexiconBuilder<'a>, Option<FileError>), FileError> {
    let layout = Layout::judge(text, column).map_err(|row| {
        let why = format!(
            "\"{}\" is a row of several words; choose with --column N, or --column all",
            excerpt(row.text)
        );
        text.fault_at(row.offset, why)
    })?;
    let mut words = LexiconBuilder::new(tiles);
    let mut any_usable = false;
    let mut omitted = Omitted::default();
    for row in row::rows(text) {
        progress.reach(row.offset);
        layout.read(row, |item| match item {
            Item::Heading(heading) => omitted.headings.add(|| quoted(heading)),
            Item::Entry(entry) => match words.add_if(entry, &mut wanted) {
                Ok(()) => any_usable = true,
                Err(why) => omitted.entries.add(|| with_reason(entry, why, tiles)),
            },
        });
    }
    match (any_usable, omitted.is_empty()) {
        (false, true) => Err(text.fault("the word list is empty")),
        (false, false) => Err(text.fault(format!("the list has no usable word: {omitted}"))),
        (true, whole) => Ok((words, (!whole).then(|| text.fault(omitted)))),
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

fn with_reason(entry: &str, why: Unplayable, tiles: &TileSet) -> String {
    let reason = match why {
        _ if entry.contains(is_space) => "more than one word".into(),
        Unplayable::TooLong => format!("over {LONGEST_WORD} tiles"),
        Unplayable::NoTile(letter) => {
            format!("no {} tile for {}", tiles.name(), excerpt(&entry[letter]))
        }
    };
    format!("{} ({reason})", quoted(entry))
}

#[derive(Default)]
struct Omitted {
    entries: Sample,
    headings: Sample,
}

impl Omitted {
    fn is_empty(&self) -> bool {
        self.entries.count == 0 && self.headings.count == 0
    }
}

impl fmt::Display for Omitted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entries = match self.entries.count {
            0 => None,
            1 => Some(format!("1 entry is left out: {}", self.entries)),
            count => Some(format!("{count} entries are left out: {}", self.entries)),
        };
        let headings = match self.headings.count {
            0 => None,
            1 => Some(format!("skipped the heading {}", self.headings)),
            _ => Some(format!("skipped the headings {}", self.headings)),
        };
        f.write_str(&joined(entries.into_iter().chain(headings), "; "))
    }
}

/// How many there are, and the first few.
#[derive(Default)]
struct Sample {
    count: usize,
    first: Vec<String>,
}

impl Sample {
    fn add(&mut self, describe: impl FnOnce() -> String) {
        self.count += 1;
        if self.first.len() < QUOTED {
            self.first.push(describe());
        }
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let more = if self.count > self.first.len() { ", …" } else { "" };
        write!(f, "{}{more}", self.first.join(", "))
    }
}
