//! Parse, run, and turn the outcome into an exit code.

use std::io;
use std::process::ExitCode;

use clap::Parser;
use wordbreak::cli::{self, Cli, WrongCall};
use wordbreak::runtime::say;

fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(call) => cli::run(call, &mut io::stdout().lock()),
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
