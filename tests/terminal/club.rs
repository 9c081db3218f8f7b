//! A second screen and a voice, beside the copy that keeps the score.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;
use wordbreak::internals::store::Store;

use crate::pty::Pty;

#[test]
fn watch_follows_whatever_was_played_last_and_outlives_its_game() {
    let home = tempdir().unwrap();
    let mut wall = Pty::start("watch", home.path());
    wall.sees("The board comes up at the first shot");
    let mut table = Pty::start("snooker Ann Bo", home.path());
    table.sees("Ann 0 - 0 Bo").send("17");
    wall.sees("Ann 8 - 0 Bo").sees("Ann pots the black").send("1");
    let shown = wall.screen().contents();
    assert!(!shown.contains("Shots") && !shown.contains("help"), "{shown}");

    let mut fixed = Pty::start("watch 1", home.path());
    fixed.sees("Ann 8 - 0 Bo");
    Pty::start("practice Cy", home.path()).sees("Cy 0").send("16").sees("Cy 7");
    wall.sees("Cy 7");
    table.send("\x03").exit_code();
    Store::in_folder(home.path()).delete(1).unwrap();
    assert_eq!(fixed.sees("there is no saved game 1").send("\x03").exit_code(), 0);
    assert_eq!(wall.send("q").exit_code(), 0);
}

/// Starts a game whose voice runs `script` in the home folder.
fn speaking(script: &str, home: &Path) -> Pty {
    let voice = home.join("voice");
    fs::write(&voice, format!("#!/bin/sh\ncd \"$WORDBREAK_HOME\"\n{script}\n")).unwrap();
    fs::set_permissions(&voice, fs::Permissions::from_mode(0o755)).unwrap();
    let mut table = Pty::start("snooker Ann Bo --speak=\"$WORDBREAK_HOME/voice\"", home);
    table.sees("Ann 0 - 0 Bo");
    table
}

#[test]
fn no_key_waits_for_speech_and_only_the_newest_true_call_is_made() {
    let home = tempdir().unwrap();
    let pipe = |name: &str| {
        assert!(Command::new("mkfifo").arg(home.path().join(name)).status().unwrap().success());
        File::options().read(true).write(true).open(home.path().join(name)).unwrap()
    };
    let (mut heard, _gate) = (BufReader::new(pipe("heard")).lines(), pipe("gate"));
    let mut hears = |call: &str| assert_eq!(heard.next().unwrap().unwrap(), call);
    let mut table = speaking("cat > heard; read go < gate", home.path());
    table.send("1");
    hears("1");
    table.send("716").sees("Ann 15 - 0 Bo");
    fs::write(home.path().join("gate"), "\n").unwrap();
    hears("15");
    // The undo cuts short the call in hand, and drops the one that waits.
    table.send("1\x7f0");
    hears("Ann, 15");
    assert_eq!(table.send("\x03").exit_code(), 0);
}
