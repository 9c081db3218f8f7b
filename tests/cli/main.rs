//! The plain commands, run as a script would run them.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod club;
mod docs;
mod licences;
mod limits;
mod practice;
mod records;
mod saved;
mod sheets;
#[path = "../support/mod.rs"]
mod support;
mod word_games;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use tempfile::TempDir;

/// An empty folder to run in, which is also where games are saved.
struct Folder(TempDir);

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::write(&path, bytes).unwrap();
        path
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    fn feed(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordbreak"));
        let output = command
            .args(args)
            .current_dir(self.path())
            .env("WORDBREAK_HOME", self.path())
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// For arguments that have no spaces in them.
    fn run(&self, line: &str) -> Ran {
        self.feed(&line.split_whitespace().collect::<Vec<_>>(), "")
    }
}

fn run(line: &str) -> Ran {
    Folder::new().run(line)
}

fn feed(line: &str, input: impl Into<Vec<u8>>) -> Ran {
    Folder::new().feed(&line.split_whitespace().collect::<Vec<_>>(), input)
}

impl Ran {
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    fn fails(self, code: i32, why: &str) {
        assert!(
            self.code == code && self.out.is_empty() && self.err.contains(why),
            "wanted {code} and {why:?}: {self:?}"
        );
    }
}

#[test]
fn a_wrong_call_is_exit_code_2_and_says_why() {
    for (line, why) in [
        ("duel --best-of 4", "odd number"),
        ("duel A B C", "C"),
        ("duel Ann ann", "both players"),
        ("score a --premiums 0:DL", "from 1"),
        ("score a --tiles klingon", "one of english"),
        ("compare one", "two words"),
        ("snooker --rules learner --reds 6", "official rules only"),
        ("snooker --reds 16", "1 to 15"),
        ("snooker --handicap 20", "such as 0,20"),
        ("snooker --breaker 3", "1 to 2"),
        ("practice --routine colours --reds 3", "no reds"),
        ("rack --tiles french", "--words"),
        ("solve ABC --tiles french", "--words"),
        ("rack Ann Bo --computer easy", "one name"),
        ("rack --clock 0", "1 to 3600"),
        ("replay -", "name a file"),
    ] {
        run(line).fails(2, why);
    }
}

#[test]
fn a_screen_without_a_terminal_names_the_plain_command() {
    for (line, instead) in [
        ("", "score"),
        ("duel", "compare"),
        ("rack", "solve"),
        ("snooker", "tally"),
        ("snooker --rules learner", "judge"),
    ] {
        run(line).fails(1, instead);
    }
    run("replay missing.txt").fails(1, "missing.txt: ");
}

#[test]
fn every_command_has_an_example_a_section_of_the_manual_and_completions() {
    let (manual, completions) = (run("man").ok(), run("completions bash").ok());
    for command in <wordbreak::internals::cli::Cli as clap::CommandFactory>::command()
        .get_subcommands()
        .map(|command| command.get_name())
    {
        assert!(
            run(&format!("{command} --help"))
                .ok()
                .contains(&format!("Example:\n  wordbreak {command}"))
        );
        assert!(
            manual.contains(&format!("WORDBREAK {}", command.to_uppercase()))
                && completions.contains(command)
        );
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    for line in [
        "score cabbage",
        "solve ??????? --all",
        "completions zsh",
        "man",
        "--help",
        "history --csv",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_wordbreak"));
        let output = command
            .args(line.split(' '))
            .env("WORDBREAK_HOME", Folder::new().path())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{line}");
    }
}

#[test]
fn control_characters_and_direction_overrides_never_come_back_out() {
    let nasty = "a\u{1b}[2J\u{9b}\u{202e}\u{7f}b";
    let calls: [&[&str]; 9] = [
        &["score", nasty],
        &["score", nasty, "--json"],
        &["score", nasty, "--explain"],
        &["compare", nasty, "b"],
        &["solve", nasty],
        &["judge", nasty],
        &["stats", nasty],
        &["tally", "-"],
        &["duel", "--best-of", nasty],
    ];
    for args in calls {
        let Ran { out, err, .. } =
            Folder::new().feed(args, format!("{nasty} title\nplayer1: {nasty}\n1"));
        let printed = out + &err;
        assert!(
            printed.contains('\u{fffd}')
                && !printed.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7f}']),
            "{args:?}: {printed:?}"
        );
    }
}

#[test]
fn help_has_every_command_in_a_group_and_fits_80_columns() {
    let help = run("--help").ok();
    for command in
        <wordbreak::internals::cli::Cli as clap::CommandFactory>::command().get_subcommands()
    {
        let line = format!("\n  {:12} {}\n", command.get_name(), command.get_about().unwrap());
        assert!(help.contains(&line) && line.len() <= 82, "{line} in {help}");
    }
}
