//! Every sentence and label made from the rules' facts, for screens and commands alike.

pub mod calls;
pub mod challenge;
pub mod columns;
mod day;
pub mod exercises;
pub mod figures;
pub mod headline;
mod invalid;
pub mod meanings;
pub mod moves;
pub mod names;
pub mod notation;
pub mod practice;
mod refusals;
pub mod report;
pub mod snooker;
pub mod word_report;
pub mod words;
pub mod working;

use std::fmt::Display;

use crate::rules::chars::clean;
use crate::rules::invalid::Invalid;

/// Text that could not be read. The message says what would do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Mistake(pub String);

impl Mistake {
    pub fn new(why: impl Into<String>) -> Mistake {
        Mistake(why.into())
    }
}

impl From<Invalid> for Mistake {
    fn from(why: Invalid) -> Mistake {
        Mistake(why.to_string())
    }
}

/// The start of `text`, cleaned, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", clean(&text[..end])),
        None => clean(text).into_owned(),
    }
}

/// "1 red", "2 reds".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// A share rounded to a whole percentage, or a dash when there is nothing to share.
pub fn percent(part: u64, whole: u64) -> String {
    let share = (u128::from(part) * 100 + u128::from(whole / 2)).checked_div(whole.into());
    share.map_or_else(|| "-".into(), |share| format!("{share}%"))
}

/// The mean to one decimal place, or a dash when there is nothing to average.
pub fn mean(total: f64, count: u32) -> String {
    if count == 0 { "-".into() } else { format!("{:.1}", total / f64::from(count)) }
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Each with its full stop.
pub fn sentences<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let stopped = |item: String| if item.ends_with('!') { item } else { item + "." };
    joined(items.into_iter().map(|item| stopped(item.to_string())), " ")
}

/// "1 h 05 min", "12 min".
pub fn duration(millis: u64) -> String {
    match millis.div_ceil(60_000) {
        minutes @ 0..60 => format!("{minutes} min"),
        minutes => format!("{} h {:02} min", minutes / 60, minutes % 60),
    }
}
