//! The names of players who gave none, and lines about two players.

use std::fmt::Display;

use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::series::Series;
use crate::rules::side::{BySide, Side};
use crate::rules::words::computer::Level;
use crate::rules::words::host::opponent;

fn own(text: &str) -> Name {
    text.parse().expect("the program's own names are short and plain")
}

pub fn default_name(side: Side) -> Name {
    own(&format!("Player {}", side.number()))
}

pub fn computer_name(level: Level) -> Name {
    own(&format!("Computer ({level})"))
}

pub fn or_defaults(mut given: BySide<Option<Name>>) -> BySide<Name> {
    BySide::from_fn(|side| given[side].take().unwrap_or_else(|| default_name(side)))
}

pub fn pair(given: BySide<Option<Name>>) -> Result<BySide<Name>, Invalid> {
    Name::distinct(or_defaults(given))
}

/// The names at a game that the computer may join, and its level if it does.
pub fn seat(
    mut given: BySide<Option<Name>>,
    chosen: Option<Level>,
) -> Result<(BySide<Name>, Option<Level>), Invalid> {
    let computer = opponent(&given, chosen)?;
    if let Some(level) = computer {
        given[Side::Two] = Some(computer_name(level));
    }
    Ok((pair(given)?, computer))
}

/// "Ann 24 - 16 Bo".
pub fn score_line(names: &BySide<impl Display>, score: &BySide<impl Display>) -> String {
    let (BySide([one, two]), BySide([left, right])) = (names, score);
    format!("{one} {left} - {right} {two}")
}

/// "Ann leads by 8".
pub fn lead_line(names: &BySide<impl Display>, points: BySide<i64>) -> String {
    match points.leader() {
        Some(side) => format!("{} leads by {}", names[side], points.lead(side)),
        None => "Level".into(),
    }
}

/// ", best of 5", or nothing, to follow a round's or frame's number.
pub fn length_note(series: &Series) -> String {
    series.best_of.map(|length| format!(", best of {length}")).unwrap_or_default()
}

/// "Ann wins the match 2-1", once it is over.
pub fn match_verdict(names: &BySide<impl Display>, series: &Series) -> Option<String> {
    let BySide([one, two]) = series.won;
    match series.winner() {
        Some(side) => {
            Some(format!("{} wins the match {}-{}", names[side], one.max(two), one.min(two)))
        }
        None => series.stopped.then(|| format!("The match is left at {one}-{two}")),
    }
}
