//! An official sheet: optional headers, then the entries of a match.

use std::fmt::Write;

use super::FileError;
use super::sheet::{self, Headers, Sheet};
use crate::rules::game::{Game, Rules};
use crate::rules::name::Name;
use crate::rules::side::Side;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::setup::{Handicap, RuleSet, RulesName, Shot, Snooker};
use crate::rules::snooker::table::Reds;

pub fn setup(sheet: &Sheet) -> Snooker {
    let headers = &sheet.headers;
    Snooker {
        names: Name::or_defaults(headers.names.clone()),
        rules: RuleSet::official(headers.reds, headers.handicap),
        best_of: headers.best_of,
        breaker: headers.breaker.unwrap_or_default(),
    }
}

/// Plays the sheet, shows `visit` each shot with the state after it, and returns the last state.
pub fn play(sheet: &Sheet, mut visit: impl FnMut(Shot, &Match)) -> Result<Match, FileError> {
    if sheet.headers.rules == Some(RulesName::Learner) {
        return Err(sheet.text.fault("the header says learner rules"));
    }
    if let Some(fault) = &sheet.mistyped_row {
        return Err(fault.clone());
    }
    if sheet.tokens().next().is_none() && sheet.headers == Headers::default() {
        return Err(sheet.text.fault("there are no shots and no headers in this sheet"));
    }
    let setup = setup(sheet);
    let mut state = setup.start();
    let mut after_foul = false;
    for (number, token) in (1u64..).zip(sheet.tokens()) {
        let fault =
            |why: &dyn std::fmt::Display| sheet.fault(token, format!("entry {number}"), why);
        let entry = sheet::entry(token.text).map_err(|why| fault(&why))?;
        if after_foul && token.text.eq_ignore_ascii_case("miss") {
            return Err(fault(
                &"after a foul this is ambiguous: write replace for a foul and a miss, or 0 for a missed pot",
            ));
        }
        after_foul = matches!(entry, Entry::Foul { .. });
        let new_frame = state.frame.is_over().then_some(Entry::NextFrame);
        for entry in new_frame.into_iter().chain([entry]) {
            setup.advance(&mut state, entry.into()).map_err(|why| fault(&why))?;
            visit(entry.into(), &state);
        }
    }
    Ok(state)
}

/// The match as a sheet, a line for each turn at the table.
pub fn write(game: &Game<Snooker>) -> String {
    let Snooker { names, rules, best_of, .. } = game.setup();
    let frames = || game.steps().chunk_by(|a, b| a.after.frame_number == b.after.frame_number);
    let mut breaker =
        frames().next().and_then(<[_]>::last).map_or(game.state(), |step| &step.after).breaker;
    let mut sheet =
        format!("rules: official\nplayer1: {}\nplayer2: {}\n", names[Side::One], names[Side::Two]);
    let mut header = |key: &str, value: Option<String>| {
        sheet.extend(value.map(|value| format!("{key}: {value}\n")));
    };
    if let RuleSet::Official { reds, handicap } = *rules {
        header("reds", (reds != Reds::FULL).then(|| reds.count().to_string()));
        header("handicap", (handicap != Handicap::default()).then(|| handicap.to_string()));
    }
    header("best-of", best_of.map(|length| length.to_string()));
    header("breaker", (breaker == Side::Two).then(|| "2".into()));

    for steps in frames() {
        // A frame is started by its first entry, so one with none yet is left out.
        let shots =
            steps.iter().filter(|step| step.after.begun && step.timed.mv.entry != Entry::Finish);
        let Some(first) = shots.clone().next() else { continue };
        let mut separator = "\n";
        if first.after.breaker != breaker {
            let _ = write!(sheet, "\n{}", Entry::Breaker(first.after.breaker));
        }
        breaker = first.after.breaker.other();
        for step in shots {
            let _ = write!(sheet, "{separator}{}", step.timed.mv.entry);
            separator = if step.after.frame.break_points() > 0 { " " } else { "\n" };
        }
        sheet.push('\n');
    }
    sheet
}
