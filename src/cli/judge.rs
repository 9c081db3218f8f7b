//! `judge`: the two answers for a learner sheet, and the trace of how they come about.

use std::fs;
use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use serde_json::json;

use super::args::JudgeArgs;
use super::{WrongCall, report_titles};
use crate::files::sheet::Sheet;
use crate::files::sheet_form::likely_rules;
use crate::files::{json, learner_sheet, output, text};
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::learner::{Tally, Value};
use crate::rules::snooker::setup::RulesName;
use crate::text::columns::{padded, width_of};
use crate::text::snooker::sheet_verdict;

const DEFAULT_INPUT: &str = "snooker1.in";
const DEFAULT_OUTPUT: &str = "snooker1.out";

pub fn judge(args: &JudgeArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let input = args.file.as_deref().unwrap_or(Path::new(DEFAULT_INPUT));
    let output = args.output.as_deref().filter(|path| !text::is_stdin(path));
    let real = |path: &Path| fs::canonicalize(path).ok();
    if real(input).is_some() && output.and_then(real) == real(input) {
        return Err(
            WrongCall::because("the output file is the sheet itself, which would be lost").into()
        );
    }
    let sheet = Sheet::read(input)?;
    report_titles(&sheet, RulesName::Learner);
    let tally = learner_sheet::judge(&sheet).map_err(|fault| match likely_rules(&sheet) {
        Some(RulesName::Official) => {
            fault.with_hint("This reads as an official sheet: use wordbreak tally")
        }
        Some(RulesName::Learner) | None => fault,
    })?;

    if args.file.is_none() && args.output.is_none() {
        output::replace(Path::new(DEFAULT_OUTPUT), answers(&tally).as_bytes())?;
    }
    let Some(path) = output else { return report(args, &sheet, &tally, out) };
    let mut printed = vec![];
    report(args, &sheet, &tally, &mut printed)?;
    output::replace(path, &printed)?;
    Ok(out.write_all(&printed)?)
}

/// 1, 2, or 0 for a tie.
fn winner(tally: &Tally) -> u8 {
    tally.totals.leader().map_or(0, Side::number)
}

fn answers(tally: &Tally) -> String {
    format!("{}\n{}\n", winner(tally), tally.longest_run())
}

fn report(
    args: &JudgeArgs,
    sheet: &Sheet,
    tally: &Tally,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    if args.json {
        let object = json!({"longest_run": tally.longest_run(), "totals": tally.totals.0, "winner": winner(tally)});
        return Ok(json::write_line(&object, out)?);
    }
    if args.explain {
        trace(sheet, out)?;
    }
    Ok(out.write_all(answers(tally).as_bytes())?)
}

/// A line for each turn at the table, with the variables as they stand after it.
fn trace(sheet: &Sheet, out: &mut impl Write) -> anyhow::Result<()> {
    let mut values = vec![];
    learner_sheet::each_value(sheet, |value| values.push(value))?;
    let setup = learner_sheet::setup(sheet);
    let name_width =
        setup.names.0.iter().map(|name| width_of(name.as_str())).fold(6, u16::max).into();
    let names = setup.names.map(|name| padded(name.as_str(), name_width));
    writeln!(out, "Turn  {}  Total 1  Total 2  Run  Longest  Shots", padded("Player", name_width))?;

    let mut tally = Tally::new(setup.breaker);
    let mut longest: Option<(Side, usize, Range<usize>)> = None;
    let mut start = 0;
    for (number, turn) in (1..).zip(values.split_inclusive(|value| value.points() <= 0)) {
        let (side, before, mut run) = (tally.striker, tally.longest_run(), 0);
        for &value in turn {
            tally.record(value);
            run = run.max(tally.run);
        }
        if tally.longest_run() > before {
            longest = Some((side, number, start..start + run as usize));
        }
        start += turn.len();
        let (name, BySide([one, two])) = (&names[side], tally.totals);
        write!(
            out,
            "{number:>4}  {name}  {one:>7}  {two:>7}  {run:>3}  {:>7} ",
            tally.longest_run()
        )?;
        write_values(turn, out)?;
        match turn.last() {
            Some(&Value::FOUL) if run > 0 => {
                writeln!(out, "  (a foul: 5 off, and the run of {run} does not count)")
            }
            Some(&Value::FOUL) => writeln!(out, "  (a foul: 5 off)"),
            _ => writeln!(out),
        }?;
    }
    writeln!(out, "\nResult: {}.", sheet_verdict(&setup.names, &tally))?;
    if let Some((side, number, run)) = longest {
        write!(out, "That run is {}'s, in turn {number}:", setup.names[side])?;
        write_values(&values[run], out)?;
        writeln!(out)?;
    }
    Ok(writeln!(out)?)
}

fn write_values(values: &[Value], out: &mut impl Write) -> io::Result<()> {
    values.iter().try_for_each(|value| write!(out, " {}", value.points()))
}
