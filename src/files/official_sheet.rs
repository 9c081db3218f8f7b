//! An official sheet: optional headers, then the entries of a match.

use super::FileError;
use super::headers::{Headers, name_line};
use super::sheet::{self, Sheet};
use crate::rules::game::{Game, Rules, Step};
use crate::rules::series::Length;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::event::Event;
use crate::rules::snooker::match_play::{Match, Shot};
use crate::rules::snooker::order::Order;
use crate::rules::snooker::setup::{Handicap, RuleSet, RulesName, Snooker};
use crate::rules::snooker::table::Reds;
use crate::text::names::{or_defaults, partners_or_defaults};

pub fn setup(sheet: &Sheet) -> Snooker {
    let headers = &sheet.headers;
    Snooker {
        rules: RuleSet::official(headers.reds, headers.handicap),
        length: headers.length,
        breaker: headers.breaker.unwrap_or_default(),
        partners: (headers.partners != BySide::default())
            .then(|| partners_or_defaults(headers.partners.clone())),
        ..Snooker::new(or_defaults(headers.names.clone()))
    }
}

/// Plays the sheet, shows `visit` each shot with its events and the state after it, and returns the last state.
pub fn play(
    sheet: &Sheet,
    mut visit: impl FnMut(Shot, &[Event], &Match),
) -> Result<Match, FileError> {
    if sheet.headers.rules == Some(RulesName::Learner) {
        return Err(sheet.text.fault("the header says learner rules"));
    }
    if let Some(fault) = &sheet.mistyped_row {
        return Err(fault.clone());
    }
    if sheet.tokens().next().is_none() && sheet.headers == Headers::default() {
        return Err(sheet.text.fault("there are no shots and no headers in this sheet"));
    }
    if sheet.headers.partners.0.iter().flatten().count() == 1 {
        return Err(sheet.text.fault("doubles needs both partner1: and partner2:"));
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
        let is_between_frames =
            matches!(entry, Entry::NextFrame | Entry::Finish | Entry::Forfeit(_));
        let new_frame = (state.frame.is_over() && !is_between_frames).then_some(Entry::NextFrame);
        for entry in new_frame.into_iter().chain([entry]) {
            let next = setup.play(&state, &entry.into()).map_err(|why| fault(&why))?;
            state = next.state;
            visit(entry.into(), &next.events, &state);
        }
    }
    Ok(state)
}

/// The match as a sheet, a line for each turn at the table.
pub fn write(game: &Game<Snooker>) -> String {
    let frames: Vec<_> = game.timeline().parts().collect();
    write_frames(game.setup(), &frames)
}

/// One frame, as a match of its own.
pub fn write_frame(game: &Game<Snooker>, number: u32) -> Option<String> {
    let steps = game.timeline().parts().find(|steps| steps[0].after.frame_number == number)?;
    let played = steps.iter().take_while(|step| step.timed.mv.entry != Entry::Finish).count();
    Some(write_frames(&Snooker { length: None, ..game.setup().clone() }, &[&steps[..played]]))
}

fn write_frames(setup: &Snooker, frames: &[&[Step<Snooker>]]) -> String {
    let Snooker { names, rules, length, .. } = setup;
    let breaker_of = |steps: &[Step<Snooker>]| steps.last().map(|step| step.after.breaker);
    let mut breaker = frames.first().and_then(|steps| breaker_of(steps)).unwrap_or(setup.breaker);
    let mut sheet = String::from("rules: official\n");
    sheet += &name_line("player1", &names[Side::One]);
    sheet += &name_line("player2", &names[Side::Two]);
    for (partners, side) in
        setup.partners.iter().flat_map(|partners| Side::BOTH.map(|side| (partners, side)))
    {
        sheet += &name_line(&format!("partner{}", side.number()), &partners[side]);
    }
    let mut header = |key: &str, value: Option<String>| {
        sheet.extend(value.map(|value| format!("{key}: {value}\n")));
    };
    let (reds, handicap) = (rules.reds(), rules.handicap());
    header("reds", (reds != Reds::FULL).then(|| reds.count().to_string()));
    header("handicap", (handicap != Handicap::default()).then(|| handicap.to_string()));
    header("best-of", length.and_then(Length::best_of).map(|length| length.to_string()));
    header("frames", length.and_then(Length::fixed).map(|length| length.get().to_string()));
    header("breaker", (breaker == Side::Two).then(|| "2".into()));

    for (index, steps) in frames.iter().enumerate() {
        let mut entries: Vec<(Entry, bool)> = vec![];
        // A frame's first shot starts it, so only a frame with none yet has to be opened.
        if index > 0 && !steps.iter().any(|step| step.after.begun) {
            entries.push((Entry::NextFrame, false));
        }
        let broke = breaker_of(steps).unwrap_or(breaker);
        entries.extend((broke != breaker).then_some((Entry::Breaker(broke), false)));
        breaker = broke.other();
        // A later frame on a sheet of its own keeps its order of play.
        if let Some(Step { after, .. }) =
            steps.first().filter(|step| index == 0 && step.after.frame_number > 1)
        {
            let (real, usual) = (
                after.order.opening(after.frame_number, broke),
                Order::new(setup.partners.is_some(), broke),
            );
            let swapped = Side::BOTH.into_iter().filter(|&side| real.up(side) != usual.up(side));
            entries.extend(swapped.map(|side| (Entry::Swap(side), false)));
        }
        let shots = steps
            .iter()
            .map(|step| (step.timed.mv.entry, step.after.frame.open_break().points > 0));
        entries.extend(
            shots.filter(|(entry, _)| !matches!(entry, Entry::NextFrame | Entry::Breaker(_))),
        );
        let mut separator = "\n";
        for &(entry, in_break) in &entries {
            sheet += &format!("{}{entry}", if entry == Entry::Finish { "\n" } else { separator });
            separator = if in_break { " " } else { "\n" };
        }
        sheet.extend((!entries.is_empty()).then_some('\n'));
    }
    sheet
}
