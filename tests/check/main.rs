//! `check`, run as a teacher would run it, on programs with planted bugs and odd habits.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod cases;
#[cfg(unix)]
mod class;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod marking;
#[cfg(unix)]
mod reports;

use std::process::Command;

#[test]
fn a_wrong_call_says_why() {
    let folder = tempfile::tempdir().unwrap();
    for (line, code, why) in [
        ("score", 2, "<PATH>"),
        ("chess a.c", 2, "score, duel, snooker1"),
        ("score a.c --timeout 0", 2, "0.01 to 3600"),
        ("score a.c --timeout NaN", 2, "0.01 to 3600"),
        ("score a.c --csv --json", 2, "cannot be used with"),
        ("score a.c --write-cases cases", 2, "cannot be used with"),
        ("snooker1 a.c --unicode", 2, "a sheet has no words"),
        ("score missing.c", 1, "missing.c: "),
        ("score .", 1, "holds no executable"),
    ] {
        let output = check(line).current_dir(&folder).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(code) && said.contains(why), "{line}: {said}");
    }
}

#[test]
fn the_help_says_whose_rights_programs_run_with() {
    let help = String::from_utf8(check("--help").output().unwrap().stdout).unwrap();
    assert!(help.contains("Programs run with your own rights"), "{help}");
}

/// For arguments that have no spaces in them.
fn check(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordbreak"));
    command.arg("check").args(line.split(' '));
    command
}
