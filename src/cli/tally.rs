//! `tally`: an official sheet as a summary, or as JSON.

use std::io::{self, Write};

use super::args::TallyArgs;
use super::{report_titles, table};
use crate::files::sheet::Sheet;
use crate::files::sheet_form::likely_rules;
use crate::files::{json, official_sheet, tally};
use crate::rules::side::Side;
use crate::rules::snooker::log::{FrameLog, FrameResult};
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::order::Seat;
use crate::rules::snooker::setup::{RulesName, Snooker};
use crate::rules::snooker::stats::Figure;
use crate::text::names::{length_note, match_verdict, score_line, wins};
use crate::text::{counted, figures, joined};

/// How many of a player's breaks are listed for a frame.
const BREAKS_SHOWN: usize = 5;

pub fn tally(args: &TallyArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let mut sheet = Sheet::read(&args.file)?;
    report_titles(&sheet, RulesName::Official);
    let from_file = sheet.headers.clone();
    let headers = &mut sheet.headers;
    headers.reds = args.table.reds.or(headers.reds);
    headers.handicap = args.table.handicap.or(headers.handicap);
    headers.breaker = args.table.breaker.or(headers.breaker);
    headers.length = args.table.length().or(headers.length);

    let mut log = FrameLog::default();
    let state = official_sheet::play(&sheet, |_, events, state| log.record(events, state));
    let setup = official_sheet::setup(&sheet);
    sheet.headers = from_file;
    let state = state.map_err(|fault| match likely_rules(&sheet) {
        Some(RulesName::Learner) => {
            fault.with_hint("This reads as a learner sheet: use wordbreak judge")
        }
        Some(RulesName::Official) | None => fault,
    })?;
    let frames = log.finish(&state);
    if args.json {
        return Ok(json::write_line(&tally::object(&setup, &frames, &state), out)?);
    }
    write_frames(&setup, &frames, &state, out)?;
    if state.is_in_play() {
        write_table(&setup, &state, out)?;
    }
    Ok(write_figures(&setup, &state, out)?)
}

fn write_frames(
    setup: &Snooker,
    frames: &[FrameResult],
    state: &Match,
    out: &mut impl Write,
) -> io::Result<()> {
    let (names, series) = (&setup.teams(), &state.series);
    let open = if series.is_over() { "unfinished" } else { "in progress" };
    for (number, frame) in (1..).zip(frames) {
        let result = frame.winner.map_or(open.into(), |side| wins(&names[side]));
        writeln!(out, "Frame {number}: {}, {result}", score_line(names, &frame.points))?;
        for &seat in setup.seats() {
            let breaks =
                frame.breaks[seat.side].iter().filter(|made| made.by == seat).take(BREAKS_SHOWN);
            let breaks = joined(breaks.map(|made| made.points), ", ");
            if !breaks.is_empty() {
                writeln!(out, "  Best breaks, {}: {breaks}", setup.name_at(seat))?;
            }
        }
    }
    writeln!(out, "Frames{}: {}", length_note(series), score_line(names, &series.won))?;
    match_verdict(names, series).map_or(Ok(()), |verdict| writeln!(out, "{verdict}"))
}

fn write_table(setup: &Snooker, state: &Match, out: &mut impl Write) -> io::Result<()> {
    let (names, frame) = (&setup.teams(), &state.frame);
    match state.player().zip(frame.table()) {
        Some((seat, table)) => {
            let free = if frame.has_free_ball() { " with a free ball" } else { "" };
            let (on, made, reds) =
                (table.on(), frame.open_break().points, counted(table.reds(), "red"));
            writeln!(
                out,
                "\nAt the table: {}, on {on}{free}; break {made}; {reds} left",
                setup.name_at(seat)
            )?;
        }
        None => writeln!(out, "\nThe black is re-spotted; first1 or first2 comes next")?,
    }
    for side in Side::BOTH {
        if let Some(outlook) = frame.outlook(side) {
            writeln!(out, "  {}: {} remaining, {}", names[side], outlook.remaining, outlook.needs)?;
        }
    }
    Ok(())
}

fn write_figures(setup: &Snooker, state: &Match, out: &mut impl Write) -> io::Result<()> {
    let stats = state.people_stats();
    let row = |label: String, cell: &dyn Fn(Seat) -> String| -> [String; 5] {
        let mut cells = [label].into_iter().chain(setup.seats_by_side().map(cell));
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    };
    let mut rows = vec![row(String::new(), &|seat| setup.name_at(seat).to_string())];
    // A sheet has no times.
    for &figure in setup.rules.figures().iter().filter(|&&figure| figure != Figure::SecondsAShot) {
        rows.push(row(figures::label(figure), &|seat| figures::value(figure, &stats[seat])));
    }
    writeln!(out)?;
    table::write(out, "", &rows, &[1, 2, 3, 4])
}
