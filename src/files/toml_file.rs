//! TOML as people save it, with each fault on its line.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use toml::Spanned;

use super::FileError;
use super::text::Text;
use crate::rules::chars::{clean, is_space};

/// Also returns the text that the spans refer to.
pub fn parse<T: DeserializeOwned>(text: &Text) -> Result<(Text, T), FileError> {
    // TOML takes neither the non-breaking spaces nor the lone CRs that documents leave behind.
    let body = text.body.replace("\r\n", "\n").replace('\r', "\n");
    let body = body.replace(|c: char| !c.is_ascii() && is_space(c), " ");
    let text = Text { name: text.name.clone(), body };
    let file = toml::from_str(&text.body).map_err(|error| {
        text.fault_at(error.span().map_or(0, |span| span.start), in_plain_words(error.message()))
    })?;
    Ok((text, file))
}

/// Reads a value with the same check as the command line gives it.
pub fn value<T: FromStr<Err: Display>>(
    text: &Text,
    given: &Spanned<impl Display>,
) -> Result<T, FileError> {
    given.get_ref().to_string().parse().map_err(|why| text.fault_at(given.span().start, why))
}

pub fn value_if_given<T: FromStr<Err: Display>>(
    text: &Text,
    given: &Option<Spanned<impl Display>>,
) -> Result<Option<T>, FileError> {
    given.as_ref().map(|given| value(text, given)).transpose()
}

/// Prose on one line, and safe to show.
pub fn paragraph(prose: &str) -> String {
    clean(&prose.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

fn in_plain_words(message: &str) -> String {
    message
        .replace("expected u8", "expected 0 to 255")
        .replace("expected i64", "expected a whole number")
        .replace("expected u32", "expected 0 to 999")
}
