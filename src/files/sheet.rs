//! What both kinds of shot sheet share: titles, headers, comments and separators.

use std::fmt::Display;
use std::path::Path;

use super::FileError;
use super::headers::{Headers, TITLE_HINT, is_one_slip_from, is_separator};
use super::text::{MIB, Text};
use crate::rules::chars::trim;
use crate::rules::snooker::entry::Entry;
use crate::text::Mistake;
use crate::text::excerpt;
use crate::text::notation::{entry_words, is_meant_as_setting};

/// Skipped titles are reported one by one up to here, so that a wrong file cannot flood a terminal.
const MOST_TITLES: usize = 20;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub text: Text,
    pub headers: Headers,
    /// A note for each title that was skipped.
    pub notes: Vec<FileError>,
    /// A title that looks like a row of shots with a slip in it.
    pub mistyped_row: Option<FileError>,
    entries_start: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    offset: usize,
}

impl Sheet {
    pub fn read(path: &Path) -> Result<Sheet, FileError> {
        Sheet::parse(Text::read(path, 64 * MIB, "a sheet")?)
    }

    /// Reads the titles and headers, up to the first line of entries.
    pub fn parse(text: Text) -> Result<Sheet, FileError> {
        let (mut headers, mut notes, mut mistyped_row) = (Headers::default(), vec![], None);
        let mut entries_start = text.body.len();
        for (offset, line) in text.lines() {
            let tokens = || Tokens { text: line, at: 0 };
            let Some(first) = tokens().next() else { continue };
            let slip = || {
                (1..).zip(tokens()).find_map(|(number, token)| {
                    entry(token.text).err().map(|why| (number, token, why))
                })
            };
            let Some((number, token, why)) =
                first.text.starts_with(char::is_alphabetic).then(slip).flatten()
            else {
                entries_start = offset;
                break;
            };
            if is_meant_as_setting(&tokens().take(2).map(|token| token.text).collect::<String>()) {
                let why = if token.text.contains('=') && token.text.len() > 1 {
                    why.to_string()
                } else {
                    "the table is set without spaces, as in score=34-20".into()
                };
                return Err(text.fault_at(
                    offset,
                    format!("\"{}\": {why}. {TITLE_HINT}", excerpt(trim(line))),
                ));
            }
            if headers.take(line).map_err(|why| text.fault_at(offset, why))? {
                continue;
            }
            if notes.len() == MOST_TITLES {
                return Err(text.fault_at(
                    offset,
                    format!("no shots after {MOST_TITLES} lines of other text"),
                ));
            }
            if is_mistyped_row(tokens().map(|token| token.text)) {
                mistyped_row.get_or_insert(text.fault_at(
                    offset,
                    format!("\"{}\" (entry {number}): {why}. {TITLE_HINT}", excerpt(token.text)),
                ));
            }
            notes.push(
                text.fault_at(offset, format!("skipped the title \"{}\"", excerpt(trim(line)))),
            );
        }
        Ok(Sheet { text, headers, notes, mistyped_row, entries_start })
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens { text: &self.text.body, at: self.entries_start }
    }

    /// `place` says which entry the token is: "entry 14".
    pub fn fault(&self, token: Token, place: impl Display, why: impl Display) -> FileError {
        let why = if token.text.starts_with(char::is_alphabetic) && token.text.contains(':') {
            "headers go above the shots".into()
        } else {
            why.to_string()
        };
        self.text.fault_at(token.offset, format!("\"{}\" ({place}): {why}", excerpt(token.text)))
    }
}

/// An entry of an official sheet.
pub fn entry(text: &str) -> Result<Entry, Mistake> {
    match text.parse()? {
        Entry::Stop => Err(Mistake::new("a sheet needs no entry for that")),
        entry => Ok(entry),
    }
}

/// Whether most of a line is entries, or all of it is entries and near misses.
fn is_mistyped_row<'a>(tokens: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_entry = |text: &str| entry(text).is_ok();
    let is_near = |text: &str| {
        let is_two_joined =
            || text.char_indices().any(|(at, _)| is_entry(&text[..at]) && is_entry(&text[at..]));
        let is_misspelt = || entry_words().any(|word| is_one_slip_from(text, word));
        text.len() <= 24 && (text.chars().count() == 1 || is_misspelt() || is_two_joined())
    };
    tokens.clone().filter(|text| is_entry(text)).count() * 2 > tokens.clone().count()
        || tokens.clone().all(|text| is_entry(text) || is_near(text))
}

/// The words of a sheet, without its separators and comments.
#[derive(Clone, Debug)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.text[self.at..].trim_start_matches(is_separator);
            let offset = self.text.len() - rest.len();
            if !rest.starts_with('#') {
                let length = rest.find(|c| is_separator(c) || c == '#').unwrap_or(rest.len());
                self.at = offset + length;
                return (length > 0).then(|| Token { text: &rest[..length], offset });
            }
            self.at = offset + rest.find(['\n', '\r'])?;
        }
    }
}
