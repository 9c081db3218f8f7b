//! The command line: the screens it opens, and the plain commands, which write to any `Write`.

mod args;
mod check;
mod define;
mod import;
mod judge;
mod licences;
mod manual;
mod rename;
mod report;
mod requests;
mod routines;
mod saved;
mod score;
mod screens;
mod solve;
mod table;
mod tally;
mod watch;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::FromArgMatches;

pub use self::args::Cli;
use self::args::{Command, ScreenFlags};
use self::screens::Screens;
use crate::files::csv::Destination;
use crate::files::sheet::Sheet;
use crate::rules::snooker::setup::RulesName;
use crate::runtime::launch::WrongCall;
use crate::runtime::say;
use crate::store::Store;

/// Parses the command line, runs it, and turns the outcome into an exit code.
pub fn main() -> ExitCode {
    let outcome = match manual::command()
        .try_get_matches()
        .and_then(|mut call| Cli::from_arg_matches_mut(&mut call))
    {
        Ok(call) => run(call, &mut io::stdout().lock()),
        Err(help) if !help.use_stderr() => {
            help.print().map(|()| ExitCode::SUCCESS).map_err(Into::into)
        }
        Err(wrong) => {
            // clap quotes the arguments back, and they are the user's text.
            wrong.to_string().lines().for_each(|line| say(line, "\n"));
            return ExitCode::from(2);
        }
    };
    outcome.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        say(format_args!("wordbreak: {error:#}"), "\n");
        ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
    })
}

fn run(call: Cli, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let out = &mut BufWriter::with_capacity(64 * 1024, out);
    let screens = |flags: &ScreenFlags| Screens::new(&call.flags, flags);
    let done = match call.command {
        None => return screens(&call.flags).home(out),
        Some(Command::Duel(args)) => {
            return screens(&args.flags).start(requests::duel(&args)?, out);
        }
        Some(Command::Rack(args)) => {
            return screens(&args.dealt.flags).start(requests::rack(&args)?, out);
        }
        Some(Command::Challenge(args)) => {
            return screens(&args.flags).start(requests::challenge(&args)?, out);
        }
        Some(Command::Daily(args)) => {
            return screens(&args.flags).start(requests::daily(&args)?, out);
        }
        Some(Command::Snooker(args)) => {
            return screens(&args.flags).start(requests::snooker(&args)?, out);
        }
        Some(Command::Practice(args)) => {
            return screens(&args.flags).start(requests::practice(&args)?, out);
        }
        Some(Command::Resume(args)) => return screens(&args.flags).resume(args.id, out),
        Some(Command::Watch(args)) => return watch::watch(&args, &call.flags, out),
        Some(Command::Replay(args)) => return screens(&args.flags).replay(&args, out),
        Some(Command::Score(args)) => score::score(&args, out),
        Some(Command::Compare(args)) => score::compare(&args, out),
        Some(Command::Solve(args)) => solve::solve(&args, out),
        Some(Command::Define { word }) => define::define(&word, out),
        Some(Command::Judge(args)) => judge::judge(&args, out),
        Some(Command::Check(args)) => return check::check(&args, out),
        Some(Command::Tally(args)) => tally::tally(&args, out),
        Some(Command::History(args)) => saved::history(&args, &mut Store::for_user(), out),
        Some(Command::Stats(args)) => saved::stats(&args, &mut Store::for_user(), out),
        Some(Command::Routines(args)) => routines::routines(&args, out),
        Some(Command::Report(args)) => report::report(&args, &mut Store::for_user(), out),
        Some(Command::Export(args)) => saved::export(&args, &mut Store::for_user(), out),
        Some(Command::Import(args)) => import::import(&args, &mut Store::for_user(), out),
        Some(Command::Rename(args)) => rename::rename(&args, &mut Store::for_user(), out),
        Some(Command::Delete(args)) => saved::delete(&args, &mut Store::for_user()),
        Some(Command::Completions { shell }) => manual::completions(shell, out),
        Some(Command::Licences) => licences::licences(out),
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
