//! A learner sheet: a count, then that many values.

use super::FileError;
use super::headers::{Headers, name_line};
use super::sheet::Sheet;
use crate::rules::game::{Game, Rules, Step};
use crate::rules::side::Side;
use crate::rules::snooker::learner::{Tally, Value};
use crate::rules::snooker::match_play::{Match, Shot};
use crate::rules::snooker::setup::{RuleSet, RulesName, Snooker};
use crate::text::names::or_defaults;
use crate::text::notation::MINUS_SIGNS;
use crate::text::{counted, joined};

pub const WORKED_EXAMPLE: &str = include_str!("../../assets/examples/snooker1.in");

pub fn setup(sheet: &Sheet) -> Snooker {
    let names = or_defaults(sheet.headers.names.clone());
    Snooker {
        rules: RuleSet::LearnerSheet,
        breaker: sheet.headers.breaker.unwrap_or_default(),
        ..Snooker::new(names)
    }
}

#[inline]
fn value(text: &str) -> Option<Value> {
    match *text.as_bytes() {
        [digit] => Value::of_digit(digit.wrapping_sub(b'0')),
        _ => (text.strip_prefix(MINUS_SIGNS)? == "5").then_some(Value::FOUL),
    }
}

#[inline]
pub fn each_value(sheet: &Sheet, mut visit: impl FnMut(Value)) -> Result<(), FileError> {
    let options = Headers { rules: None, ..sheet.headers.clone() };
    if [&sheet.headers, &options]
        .iter()
        .any(|headers| headers.implied_rules() == Some(RulesName::Official))
    {
        return Err(sheet.text.fault("a learner sheet has no headers for official rules"));
    }
    let mut tokens = sheet.tokens();
    let first = tokens.next().ok_or_else(|| {
        sheet.text.fault("no shots; a learner sheet is a count, then that many values")
    })?;
    let not_a_count =
        |_| sheet.fault(first, "the count", "a learner sheet starts with its number of shots");
    let count: u64 = first.text.parse().map_err(not_a_count)?;
    let mut found = 0u64;
    for token in tokens {
        found += 1;
        let why = "a shot is 1 to 6 for a pot, 0 for a miss or -5 for a foul";
        let place = move || format!("entry {found}");
        visit(value(token.text).ok_or_else(|| sheet.fault(token, place(), why))?);
    }
    if found != count {
        let why = format!("the count says {count}, but the sheet has {}", counted(found, "value"));
        return Err(sheet.fault(first, "the count", why));
    }
    Ok(())
}

pub fn judge(sheet: &Sheet) -> Result<Tally, FileError> {
    let mut tally = Tally::new(sheet.headers.breaker.unwrap_or_default());
    each_value(sheet, |value| tally.record(value))?;
    Ok(tally)
}

pub fn shots(sheet: &Sheet) -> Result<Vec<Shot>, FileError> {
    let setup = setup(sheet);
    let mut state = setup.start();
    let mut shots = vec![];
    each_value(sheet, |value| {
        let shot = value.entry(state.frame.on()).into();
        // A sheet's order is not checked, so no value is ever refused.
        if let Ok(next) = setup.play(&state, &shot) {
            state = next.state;
            shots.push(shot);
        }
    })?;
    Ok(shots)
}

/// A sheet for each frame that was begun, with the frame's number; or one with no shots.
pub fn write_each(game: &Game<Snooker>) -> Vec<(u32, String)> {
    let begun = game.timeline().parts().filter_map(|steps| {
        let last = &steps.last().filter(|last| last.after.begun)?.after;
        Some((last.frame_number, write_frame(game.setup(), last, steps)))
    });
    let mut sheets: Vec<_> = begun.collect();
    if sheets.is_empty() {
        sheets.push((1, write_frame(game.setup(), game.state(), &[])));
    }
    sheets
}

fn write_frame(setup: &Snooker, state: &Match, steps: &[Step<Snooker>]) -> String {
    let values = steps.iter().filter_map(|step| Value::of_entry(step.timed.mv.entry));
    let values: Vec<i8> = values.map(Value::points).collect();
    let one = name_line("player1", &setup.names[Side::One]);
    let two = name_line("player2", &setup.names[Side::Two]);
    let breaker = if state.breaker == Side::Two { "breaker: 2\n" } else { "" };
    format!("{one}{two}{breaker}{}\n{}\n", values.len(), joined(&values, " "))
}
