//! The class's marks: as a table to read, as CSV and as JSON.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde_json::json;

use super::marking::{Failure, Mark};
use crate::cli::table;
use crate::files::csv::{self, Destination, text_cell};
use crate::files::json;
use crate::rules::chars::clean;
use crate::rules::exercises::Verdict;
use crate::text::columns::shortened;
use crate::text::counted;
use crate::text::exercises::{answer, mistake, question, topic};

const INPUT_WIDTH: usize = 40;
const BUILD_MESSAGE_WIDTH: usize = 200;

/// The smallest failure's input on one line, what was expected, what came, and the kind of case.
fn failure_cells(mark: &Mark) -> [String; 4] {
    let Some(Failure { case, fault }) = mark.failures.first() else { return Default::default() };
    let Some(case) = case else { return ["", "", &fault.got, ""].map(String::from) };
    let input = question(&case.question).replace('\n', " / ");
    [input, answer(case.answer), fault.got.clone(), topic(case.topic)]
}

pub fn table(marks: &[Mark], out: &mut impl Write) -> io::Result<()> {
    let passes = marks.iter().filter(|mark| mark.verdict() == Verdict::Pass).count();
    let mut heading = ["Program", "Verdict", "Passed", "Input", "Expected", "Got", "Case"];
    if marks.iter().all(|mark| mark.failures.iter().all(|failure| failure.case.is_none())) {
        heading[3..].fill("");
    }
    let row = |mark: &Mark| {
        let [input, expected, got, case] = failure_cells(mark);
        // A compiler's message would stretch the column for everyone, so it goes below.
        let got = if mark.verdict() == Verdict::Build { String::new() } else { got };
        let passed = format!("{}/{}", mark.passed, mark.total);
        let input = shortened(&input, INPUT_WIDTH);
        [mark.program.clone(), mark.verdict().to_string(), passed, input, expected, got, case]
    };
    let rows = [heading.map(String::from)].into_iter().chain(marks.iter().map(row));
    table::write(out, "", rows, &[2])?;
    section("Stopped early:", marks.iter().filter_map(early_stop).collect(), out)?;
    section("Shared mistakes:", shared_mistakes(marks), out)?;
    writeln!(out, "\n{passes} of {} passed.", counted(marks.len(), "program"))
}

fn section(title: &str, lines: Vec<String>, out: &mut impl Write) -> io::Result<()> {
    if !lines.is_empty() {
        writeln!(out, "\n{title}")?;
    }
    lines.iter().try_for_each(|line| writeln!(out, "  {}", clean(line)))
}

/// Why a program was not put to every case.
fn early_stop(mark: &Mark) -> Option<String> {
    let Failure { case, fault } = mark.failures.last()?;
    let why = match case {
        None => shortened(&fault.got, BUILD_MESSAGE_WIDTH),
        Some(_) if mark.untried() == 0 => return None,
        Some(case) => {
            let timeout = mistake(fault.verdict, Some(case.topic));
            format!("{timeout} left {} untried", counted(mark.untried(), "case"))
        }
    };
    Some(format!("{}: {why}", mark.program))
}

/// Each mistake that is some program's smallest failure, with all who make it. Commonest first.
fn shared_mistakes(marks: &[Mark]) -> Vec<String> {
    let name =
        |failure: &Failure| mistake(failure.fault.verdict, failure.case.map(|case| case.topic));
    let mut groups: Vec<(String, Vec<&str>)> = vec![];
    for Mark { failures: symptoms, .. } in marks {
        let Some(made) = symptoms.first().map(name) else { continue };
        if groups.iter().any(|(known, _)| *known == made) {
            continue;
        }
        // It may hide behind a smaller mistake, but a program that fails everything shows nothing.
        let makes_it = |mark: &&Mark| {
            mark.failures.first().is_some_and(|first| name(first) == made)
                || (mark.passed > 0
                    && symptoms.iter().all(|symptom| mark.failures.contains(symptom)))
        };
        let programs = marks.iter().filter(makes_it).map(|mark| &*mark.program).collect();
        groups.push((made, programs));
    }
    groups.retain(|(_, programs)| programs.len() > 1);
    groups.sort_by_key(|(_, programs)| Reverse(programs.len()));
    let line = |(made, programs): (String, Vec<&str>)| {
        format!("{} programs, {made}: {}", programs.len(), programs.join(", "))
    };
    groups.into_iter().map(line).collect()
}

pub fn csv(marks: &[Mark], to: Destination, out: &mut impl Write) -> io::Result<()> {
    let heading = ["program", "verdict", "passed", "total", "input", "expected", "got", "case"];
    let row = |mark: &Mark| {
        let [input, expected, got, case] = failure_cells(mark).map(|cell| text_cell(&cell));
        let [passed, total] = [mark.passed, mark.total].map(|count| count.to_string());
        let verdict = mark.verdict().to_string();
        [text_cell(&mark.program), verdict, passed, total, input, expected, got, case]
    };
    csv::write(heading, marks.iter().map(row), to, out)
}

pub fn json(marks: &[Mark], out: &mut impl Write) -> io::Result<()> {
    let failure = |Failure { case, fault }: &Failure| {
        json!({
            "input": case.map(|case| question(&case.question)),
            "expected": case.map(|case| answer(case.answer)),
            "got": clean(&fault.got),
        })
    };
    let object = |mark: &Mark| {
        json!({
            "program": clean(&mark.program),
            "verdict": mark.verdict().name(),
            "passed": mark.passed,
            "total": mark.total,
            "failure": mark.failures.first().map(failure),
        })
    };
    json::write_line(&marks.iter().map(object).collect::<Vec<_>>(), out)
}
