//! Entries as a sheet writes them.

use std::fmt;
use std::str::FromStr;

use super::{Mistake, joined};
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::ball::{Ball, On, Pot};
use crate::rules::snooker::entry::{Entry, Setting, Solo};
use crate::rules::snooker::learner::Value;
use crate::rules::snooker::setup::{RuleSet, SheetForm};

/// The first spelling of an entry is the one written.
const SPELLINGS: &[(&str, Entry)] = &[
    ("0", Entry::Miss),
    (".", Entry::Safety),
    ("miss", Entry::Miss),
    ("safe", Entry::Safety),
    ("free", Entry::FreeBall),
    ("again", Entry::PlayAgain),
    ("replace", Entry::Replace),
    ("first1", Entry::First(Side::One)),
    ("first2", Entry::First(Side::Two)),
    ("claim", Entry::Claim),
    ("concede1", Entry::Concede(Side::One)),
    ("concede2", Entry::Concede(Side::Two)),
    ("forfeit1", Entry::Forfeit(Side::One)),
    ("forfeit2", Entry::Forfeit(Side::Two)),
    ("swap1", Entry::Swap(Side::One)),
    ("swap2", Entry::Swap(Side::Two)),
    ("penalty4", Entry::Penalty(4)),
    ("penalty5", Entry::Penalty(5)),
    ("penalty6", Entry::Penalty(6)),
    ("penalty7", Entry::Penalty(7)),
    ("rerack", Entry::Rerack),
    ("break1", Entry::Breaker(Side::One)),
    ("break2", Entry::Breaker(Side::Two)),
    ("next", Entry::NextFrame),
    ("stop", Entry::Stop),
    ("finish", Entry::Finish),
];

const SOLO_SPELLINGS: &[(&str, Entry)] = &[
    ("-", Entry::Solo(Solo::Foul)),
    ("skip", Entry::Solo(Solo::SkipStep)),
    ("repeat", Entry::Solo(Solo::RepeatStep)),
    ("change", Entry::Solo(Solo::ChangeRoutine)),
];

/// An entry of a practice, which has some that no sheet has.
pub fn practice_entry(text: &str) -> Result<Entry, Mistake> {
    let spelled = SOLO_SPELLINGS.iter().find(|(word, _)| *word == text).map(|&(_, entry)| entry);
    let typed = text.strip_prefix('*').and_then(|made| made.parse().ok()).map(Solo::Typed);
    let missed = text.strip_prefix("0+").and_then(ball_named).map(Solo::MissedColour);
    spelled.or(typed.or(missed).map(Entry::Solo)).map_or_else(|| text.parse(), Ok)
}

/// Every entry that a sheet spells as a word.
pub fn entry_words() -> impl Iterator<Item = &'static str> {
    let spellings = SPELLINGS.iter().map(|&(word, _)| word).filter(|word| word.len() > 1);
    spellings.chain(Ball::NAMES.iter().copied())
}

/// An entry as a sheet under these rules writes it.
pub fn written(entry: Entry, rules: RuleSet) -> String {
    match Value::of_entry(entry).filter(|_| rules.sheet_form() == SheetForm::CountedValues) {
        Some(value) => value.points().to_string(),
        None => entry.to_string(),
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Entry::Pot(pot) => f.write_str(&joined(pot.balls().map(Ball::value), "+")),
            Entry::Foul { penalty, reds } => write!(f, "-{penalty}{}", "+1".repeat(reds.into())),
            Entry::Solo(Solo::MissedColour(ball)) => write!(f, "0+{}", ball.value()),
            Entry::Solo(Solo::Typed(made)) => write!(f, "*{made}"),
            Entry::Set(Setting::Score(BySide([one, two]))) => write!(f, "score={one}-{two}"),
            Entry::Set(Setting::Reds(reds)) => write!(f, "reds={reds}"),
            Entry::Set(Setting::On(on)) => write!(f, "on={}", on.name()),
            Entry::Set(Setting::Turn(side)) => write!(f, "turn={}", side.number()),
            named => {
                let spelling =
                    SPELLINGS.iter().chain(SOLO_SPELLINGS).find(|(_, entry)| *entry == named);
                f.write_str(spelling.ok_or(fmt::Error)?.0)
            }
        }
    }
}

/// The minus sign, and the dashes that word processors turn it into.
pub const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

impl FromStr for Entry {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Entry, Mistake> {
        if let Some(ball) = ball_named(text) {
            return Ok(Entry::pot(ball));
        }
        if let Some((_, entry)) = SPELLINGS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text))
        {
            return Ok(*entry);
        }
        if let Some((key, value)) = text.split_once('=') {
            return parse_setting(
                &key.to_lowercase(),
                &value.to_lowercase().replace(MINUS_SIGNS, "-"),
            )
            .map(Entry::Set);
        }
        match text.strip_prefix(MINUS_SIGNS) {
            Some(foul) => parse_foul(foul),
            None => parse_pot(text),
        }
    }
}

fn ball_named(text: &str) -> Option<Ball> {
    match *text.as_bytes() {
        [digit] => Ball::worth(digit.wrapping_sub(b'0')),
        _ => Ball::ALL.iter().copied().find(|ball| ball.name().eq_ignore_ascii_case(text)),
    }
}

fn parse_setting(key: &str, value: &str) -> Result<Setting, Mistake> {
    let points = |text: &str| {
        text.parse()
            .ok()
            .filter(|points: &i16| points.unsigned_abs() <= Setting::MOST_POINTS as u16)
    };
    let (setting, form) = match key {
        "score" => {
            let dash = value.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
            let both = dash
                .and_then(|at| Some(BySide([points(&value[..at])?, points(&value[at + 1..])?])));
            (both.map(Setting::Score), "a score is set as score=34-20, with up to 999 each")
        }
        "reds" => (
            value.parse().ok().filter(|&reds| reds <= 15).map(Setting::Reds),
            "reds= takes 0 to 15",
        ),
        "on" => {
            let on = ball_named(value)
                .map(On::Ball)
                .or((value == On::Colour.name()).then_some(On::Colour));
            (on.map(Setting::On), "on= takes red, colour or a colour's name")
        }
        "turn" => (value.parse().ok().map(Setting::Turn), "turn= takes 1 or 2"),
        _ => (None, "the table is set with score=, reds=, on= and turn="),
    };
    setting.ok_or_else(|| Mistake::new(form))
}

fn parse_foul(text: &str) -> Result<Entry, Mistake> {
    let mut parts = text.split('+');
    let Some(&[digit @ b'4'..=b'7']) = parts.next().map(str::as_bytes) else {
        return Err(Mistake::new("a foul is -4, -5, -6 or -7"));
    };
    let reds = parts.try_fold(0, |reds, part| match ball_named(part) {
        Some(Ball::Red) if reds < 15 => Ok(reds + 1),
        _ => Err(Mistake::new("only reds stay down after a foul, up to 15: -4+1")),
    })?;
    Ok(Entry::Foul { penalty: digit - b'0', reds })
}

fn parse_pot(text: &str) -> Result<Entry, Mistake> {
    let unknown = || {
        Mistake::new(
            "not an entry; use 1 to 7 for a pot, 0 for a miss, . for a safety, -4 to -7 for a \
             foul, or free, again, replace, first1, first2, claim, concede1, concede2, rerack, \
             break1, break2, next, finish, penalty4 to penalty7, forfeit1, forfeit2, swap1, swap2",
        )
    };
    let mut balls = text.split('+').map(|part| ball_named(part).ok_or_else(unknown));
    let first = Pot::of(balls.next().ok_or_else(unknown)??);
    let pot = balls.try_fold(first, |pot, ball| {
        let ball = ball?;
        pot.with(ball).ok_or_else(|| Mistake(format!("a table has fewer {ball}s than that")))
    })?;
    Ok(Entry::Pot(pot))
}
