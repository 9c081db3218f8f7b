//! The names of players who gave none, and lines about two players.

use std::fmt::Display;

use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::series::{Length, Series};
use crate::rules::side::{BySide, Side};
use crate::rules::words::computer::Level;
use crate::rules::words::host::opponent;
use crate::rules::words::style::Opponent;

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

pub fn partners_or_defaults(mut given: BySide<Option<Name>>) -> BySide<Name> {
    BySide::from_fn(|side| {
        given[side].take().unwrap_or_else(|| own(&format!("Partner {}", side.number())))
    })
}

pub fn pair(given: BySide<Option<Name>>) -> Result<BySide<Name>, Invalid> {
    Name::distinct(or_defaults(given))
}

/// The names at a game that the computer may join, and what has the second seat if no person does.
pub fn seat(
    mut given: BySide<Option<Name>>,
    chosen: Option<Opponent>,
) -> Result<(BySide<Name>, Option<Opponent>), Invalid> {
    let computer = opponent(&given, chosen)?;
    match computer {
        Some(Opponent::Computer(level)) => given[Side::Two] = Some(computer_name(level)),
        // Par is a name too.
        Some(Opponent::Par)
            if given[Side::One].as_ref().is_some_and(|name| name.key() == "par") =>
        {
            given[Side::Two] = Some(own("The par"))
        }
        Some(Opponent::Par) => given[Side::Two] = Some(own("Par")),
        None => {}
    }
    Ok((pair(given)?, computer))
}

/// Each side's name, from its first player's and any partner's: "Ann & Al".
pub fn teams(players: &[Name]) -> BySide<String> {
    BySide::from_fn(|side| super::joined(players.iter().skip(side as usize).step_by(2), " & "))
}

/// "Ann wins", "Ann & Al win".
pub fn wins(team: &impl Display) -> String {
    does(team, "win")
}

fn does(team: &impl Display, verb: &str) -> String {
    let team = team.to_string();
    format!("{team} {verb}{}", if team.contains(" & ") { "" } else { "s" })
}

/// "Ann 24 - 16 Bo".
pub fn score_line(names: &BySide<impl Display>, score: &BySide<impl Display>) -> String {
    let (BySide([one, two]), BySide([left, right])) = (names, score);
    format!("{one} {left} - {right} {two}")
}

/// "Ann leads by 8".
pub fn lead_line(names: &BySide<impl Display>, points: BySide<i64>) -> String {
    match points.leader() {
        Some(side) => format!("{} by {}", does(&names[side], "lead"), points.lead(side)),
        None => "Level".into(),
    }
}

/// ", best of 5", " of 5" or nothing, to follow a round's or frame's number.
pub fn length_note(series: &Series) -> String {
    match series.length {
        Some(Length::BestOf(length)) => format!(", best of {length}"),
        Some(Length::Frames(length) | Length::Rounds(length)) => format!(" of {}", length.get()),
        None => String::new(),
    }
}

pub fn length_title(length: Length) -> String {
    match length {
        Length::BestOf(length) => format!("Best of {length}"),
        Length::Frames(length) => super::counted(length.get(), "frame"),
        Length::Rounds(length) => super::counted(length.get(), "round"),
    }
}

/// "Ann wins the match 2-1", once it is over.
pub fn match_verdict(names: &BySide<impl Display>, series: &Series) -> Option<String> {
    let score = series.score();
    let BySide([one, two]) = score;
    series.is_over().then(|| match series.winner() {
        Some(side) if series.forfeited_by.is_some() => {
            format!("{} the match by forfeit", wins(&names[side]))
        }
        Some(side) => {
            format!("{} the match {}-{}", wins(&names[side]), score[side], score[side.other()])
        }
        None if series.is_drawn() => format!("The match is drawn {one}-{two}"),
        None => format!("The match is left at {one}-{two}"),
    })
}
