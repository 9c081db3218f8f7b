//! `tally`: an official sheet as a summary, or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::args::TallyArgs;
use super::{report_titles, table};
use crate::files::sheet::Sheet;
use crate::files::{learner_sheet, official_sheet};
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::official::{Needs, OfficialFrame};
use crate::rules::snooker::setup::RulesName;
use crate::rules::text::{counted, joined};

/// How many of a player's breaks are listed for a frame.
const BREAKS_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct FrameResult {
    points: BySide<i64>,
    winner: Option<Side>,
    /// Highest first, and padded with zeros.
    #[serde(skip)]
    breaks: BySide<[u8; BREAKS_SHOWN]>,
}

impl FrameResult {
    fn add_break(&mut self, side: Side, made: u32) {
        let breaks = &mut self.breaks[side];
        breaks[BREAKS_SHOWN - 1] = breaks[BREAKS_SHOWN - 1].max(made.try_into().unwrap_or(u8::MAX));
        breaks.sort_by(|a, b| b.cmp(a));
    }
}

#[derive(Serialize)]
struct TableJson {
    striker: Option<Side>,
    on: &'static str,
    free_ball: bool,
    reds: u8,
    #[serde(rename = "break")]
    break_points: u32,
    remaining: BySide<u32>,
    snookers: BySide<Option<u32>>,
}

#[derive(Serialize)]
struct TallyJson<'a> {
    players: &'a BySide<Name>,
    frames: &'a [FrameResult],
    frames_won: BySide<u32>,
    winner: Option<Side>,
    high_break: BySide<u32>,
    table: Option<TableJson>,
}

pub fn tally(args: &TallyArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let mut sheet = Sheet::read(&args.file)?;
    report_titles(&sheet, RulesName::Official);
    let looks_learner = |sheet: &Sheet| {
        sheet.headers.rules == Some(RulesName::Learner) || learner_sheet::judge(sheet).is_ok()
    };
    let from_file = sheet.headers.clone();
    let headers = &mut sheet.headers;
    (headers.reds, headers.handicap) =
        (args.table.reds.or(headers.reds), args.table.handicap.or(headers.handicap));
    (headers.best_of, headers.breaker) =
        (args.best_of.or(headers.best_of), args.table.breaker.or(headers.breaker));
    let (frames, state) = frames_of(&sheet).map_err(|fault| {
        sheet.headers = from_file;
        if looks_learner(&sheet) {
            fault.with_hint("This reads as a learner sheet: use wordbreak judge")
        } else {
            fault
        }
    })?;
    let names = official_sheet::setup(&sheet).names;
    Ok(if args.json {
        write_json(&names, &frames, &state, out)
    } else {
        write_summary(&names, &frames, &state, out)
    }?)
}

fn frames_of(sheet: &Sheet) -> Result<(Vec<FrameResult>, Match), crate::files::FileError> {
    let (mut frames, mut frame) = (vec![], FrameResult::default());
    let mut striker = sheet.headers.breaker.unwrap_or_default();
    let mut open_break = None;
    let state = official_sheet::play(sheet, |shot, state| {
        if matches!(shot.entry, Entry::Pot(_)) {
            open_break = Some((striker, state.stats.last_break[striker]));
        }
        if state.frame.break_points() == 0
            && let Some((side, made)) = open_break.take()
        {
            frame.add_break(side, made);
        }
        if shot.entry == Entry::NextFrame {
            frames.push(std::mem::take(&mut frame));
        }
        (frame.points, frame.winner) = (state.frame.points(), state.frame.winner());
        striker = state.frame.striker().unwrap_or(striker);
    })?;
    open_break.into_iter().for_each(|(side, made)| frame.add_break(side, made));
    frames.push(FrameResult { points: state.frame.points(), ..frame });
    Ok((frames, state))
}

fn in_progress(state: &Match) -> Option<&OfficialFrame> {
    state.frame.official().filter(|_| !state.is_resting())
}

fn write_json(
    players: &BySide<Name>,
    frames: &[FrameResult],
    state: &Match,
    out: &mut impl Write,
) -> io::Result<()> {
    let table = in_progress(state).map(|frame| TableJson {
        striker: frame.striker(),
        on: frame.table.on().name(),
        free_ball: frame.free_ball,
        reds: frame.table.reds(),
        break_points: frame.break_points,
        remaining: BySide::from_fn(|side| frame.remaining(side)),
        snookers: BySide::from_fn(|side| match frame.needs(side) {
            Needs::Nothing => Some(0),
            Needs::Snookers { count, .. } => Some(count),
            Needs::Impossible => None,
        }),
    });
    let high_break = state.match_stats().map(|stats| stats.high_break);
    let object = TallyJson {
        players,
        frames,
        frames_won: state.series.won,
        winner: state.series.winner(),
        high_break,
        table,
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

fn write_summary(
    names: &BySide<Name>,
    frames: &[FrameResult],
    state: &Match,
    out: &mut impl Write,
) -> io::Result<()> {
    for (number, frame) in (1..).zip(frames) {
        let result = frame.winner.map_or_else(
            || if state.series.is_over() { "unfinished" } else { "in progress" }.into(),
            |side| format!("{} wins", names[side]),
        );
        writeln!(out, "Frame {number}: {}, {result}", names.score_line(&frame.points))?;
        for side in Side::BOTH.into_iter().filter(|&side| frame.breaks[side][0] > 0) {
            let breaks = frame.breaks[side].iter().filter(|&&made| made > 0);
            writeln!(out, "  Best breaks, {}: {}", names[side], joined(breaks, ", "))?;
        }
    }
    writeln!(out, "Frames{}: {}", state.series.length_note(), names.score_line(&state.series.won))?;
    if let Some(verdict) = state.series.verdict(names) {
        writeln!(out, "{verdict}")?;
    }
    if let Some(frame) = in_progress(state) {
        write_table(names, frame, out)?;
    }
    let BySide([one, two]) = state.match_stats().map(|stats| stats.untimed_rows());
    let mut rows =
        vec![[String::new(), names[Side::One].to_string(), names[Side::Two].to_string()]];
    rows.extend(one.into_iter().zip(two).map(|((label, one), (_, two))| [label.into(), one, two]));
    writeln!(out)?;
    table::write(out, "", &rows, &[1, 2])
}

fn write_table(
    names: &BySide<Name>,
    frame: &OfficialFrame,
    out: &mut impl Write,
) -> io::Result<()> {
    match frame.striker() {
        Some(side) => {
            let (on, free) =
                (frame.table.on(), if frame.free_ball { " with a free ball" } else { "" });
            let (made, reds) = (frame.break_points, counted(frame.table.reds(), "red"));
            writeln!(
                out,
                "\nAt the table: {}, on {on}{free}; break {made}; {reds} left",
                names[side]
            )?;
        }
        None => writeln!(out, "\nThe black is re-spotted; first1 or first2 comes next")?,
    }
    for side in Side::BOTH {
        writeln!(
            out,
            "  {}: {} remaining, {}",
            names[side],
            frame.remaining(side),
            frame.needs(side)
        )?;
    }
    Ok(())
}
