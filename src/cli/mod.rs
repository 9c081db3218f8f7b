//! The command line: the screens it opens, and the plain commands, which write to any `Write`.

mod args;
mod judge;
mod manual;
mod saved;
mod score;
mod screens;
mod solve;
mod table;
mod tally;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

pub use self::args::Cli;
use self::args::Command;
use self::screens::Screens;
use crate::files::csv::Destination;
use crate::files::sheet::Sheet;
use crate::rules::snooker::setup::RulesName;
pub use crate::runtime::launch::WrongCall;
use crate::runtime::say;
use crate::store::Store;

pub fn run(call: Cli, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let out = &mut BufWriter::with_capacity(64 * 1024, out);
    let screens = || Screens::new(call.flags.clone());
    let done = match call.command {
        None => return screens().home(out),
        Some(Command::Duel(args)) => return screens().duel(args, out),
        Some(Command::Rack(args)) => return screens().rack(args, out),
        Some(Command::Snooker(args)) => return screens().snooker(args, out),
        Some(Command::Practice(args)) => return screens().practice(args, out),
        Some(Command::Resume(args)) => return screens().resume(args, out),
        Some(Command::Replay(args)) => return screens().replay(args, out),
        Some(Command::Score(args)) => score::score(&args, out),
        Some(Command::Compare(args)) => score::compare(&args, out),
        Some(Command::Solve(args)) => solve::solve(&args, out),
        Some(Command::Judge(args)) => judge::judge(&args, out),
        Some(Command::Tally(args)) => tally::tally(&args, out),
        Some(Command::History(args)) => saved::history(&args, &mut Store::for_user(), out),
        Some(Command::Stats(args)) => saved::stats(&args, &mut Store::for_user(), out),
        Some(Command::Export(args)) => saved::export(&args, &mut Store::for_user(), out),
        Some(Command::Delete(args)) => saved::delete(&args, &mut Store::for_user()),
        Some(Command::Completions { shell }) => manual::completions(shell, out),
        Some(Command::Man) => manual::man(out),
    };
    // What came before a fault is still a result.
    let flushed = out.flush();
    done?;
    flushed?;
    Ok(ExitCode::SUCCESS)
}

fn report_titles(sheet: &Sheet, rules: RulesName) {
    // An official sheet is about to be refused for that line, and not to skip it.
    if rules == RulesName::Learner || sheet.mistyped_row.is_none() {
        sheet.notes.iter().for_each(note);
    }
}

fn note(text: impl Display) {
    say(format_args!("wordbreak: note: {text}"), "\n");
}

/// Whether standard output is the start of a file, as after `> games.csv`.
fn destination() -> Destination {
    #[cfg(unix)]
    let stdout = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let stdout = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    match stdout.and_then(|stdout| File::from(stdout).metadata()) {
        Ok(file) if file.is_file() && file.len() == 0 => Destination::File,
        Ok(_) | Err(_) => Destination::Stream,
    }
}
