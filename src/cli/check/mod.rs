//! `check`: a class's programs, marked against the rules.

mod answers;
mod attempt;
mod case_files;
mod marking;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{WrongCall, destination, note};
use crate::files::tile_set::english;
use crate::rules::exercises::{Characters, Exercise, Verdict};
use crate::runtime::programs::find::Class;
use crate::runtime::programs::supervisor::Supervisor;
use crate::text::joined;

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  wordbreak check score class/ --csv > marks.csv\n\n\
    Exercises:\n  \
      score     Gets a word, on standard input and as its argument. Prints its score last\n  \
      duel      Gets two words, a line each. Prints Player 1 wins, Player 2 wins or Tie\n  \
      snooker1  Reads snooker1.in. Writes the winner and the longest run to snooker1.out\n\n\
    Sources are built with CC, CXX, CFLAGS, CXXFLAGS and LDLIBS, as make would.\n\n\
    Programs run with your own rights, and can do whatever you can. Check only work that you trust.")]
pub struct CheckArgs {
    /// What the programs were written to do
    #[arg(value_parser = PossibleValuesParser::new(Exercise::NAMES).try_map(|name| name.parse::<Exercise>()))]
    exercise: Exercise,
    /// An executable, a .c, .cpp or .py source, or a folder with a file or a folder for each student
    #[arg(value_name = "PATH", required_unless_present = "write_cases")]
    paths: Vec<PathBuf>,
    /// The time limit for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Add words with ñ and ß, which are worth 0
    #[arg(long)]
    unicode: bool,
    /// Print CSV, for the mark book
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// An array of objects with program, verdict, passed, total and failure
    #[arg(long)]
    json: bool,
    /// Check nothing, and write the cases as .in and .out files for an online judge
    #[arg(long, value_name = "DIR", conflicts_with_all = ["paths", "timeout", "csv", "json"])]
    write_cases: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.01 to 3600")
}

pub fn check(args: &CheckArgs, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    if args.unicode && args.exercise == Exercise::Snooker1 {
        bail!(WrongCall::because("--unicode is for score and duel; a sheet has no words"));
    }
    let characters = if args.unicode { Characters::Unicode } else { Characters::Ascii };
    let cases = args.exercise.cases(english(), characters);
    if let Some(folder) = &args.write_cases {
        case_files::write(&cases, folder)?;
        return Ok(ExitCode::SUCCESS);
    }

    let class = Class::find(&args.paths, args.exercise.name())?;
    if !class.left_out.is_empty() {
        let files = class.left_out.iter().map(|path| path.display());
        note(format_args!("left out {}", joined(files, ", ")));
    }
    let supervisor = Supervisor::new()?;
    let marks = marking::mark_all(&class.submissions, &cases, args.timeout, &supervisor);
    if let Some(code) = supervisor.interruption() {
        return Ok(ExitCode::from(code));
    }
    drop(supervisor);
    let marks = marks.context("the programs could not be run")?;

    let written = if args.json {
        report::json(&marks, out)
    } else if args.csv {
        report::csv(&marks, destination(), out)
    } else {
        report::table(&marks, out)
    };
    match written.and_then(|()| out.flush()) {
        // A closed pipe must not turn a failing class into a success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if marks.iter().all(|mark| mark.verdict() == Verdict::Pass) => Ok(ExitCode::SUCCESS),
        _ => Ok(ExitCode::FAILURE),
    }
}
