//! The program on a real terminal: whole games, and the faults that terminal programs fall into.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod club;
mod pty;
#[path = "../support/mod.rs"]
mod support;

use std::io::Read;

use pty::Pty;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use support::{MAXIMUM_KEYS, WHOLE_FRAME_KEYS, WORKED_EXAMPLE_KEYS};
use tempfile::tempdir;

const BACKSPACE: &str = "\x7f";
const CTRL_C: &str = "\x03";

#[test]
fn typing_cabbage_shows_14() {
    let home = tempdir().unwrap();
    Pty::start("", home.path())
        .sees("Word duel")
        .send("2\r")
        .sees("round 1")
        .send("cabbage")
        .sees("= 14");
}

#[test]
fn the_worked_example_ends_on_13_to_52() {
    let home = tempdir().unwrap();
    let mut board = Pty::start("snooker Dan Paul --rules learner", home.path());
    board
        .sees("Dan 0 - 0 Paul")
        .send(WORKED_EXAMPLE_KEYS)
        .sees("Dan 13 - 52 Paul")
        .sees("Longest run 6");
}

#[test]
fn a_number_pad_alone_scores_a_whole_frame() {
    let home = tempdir().unwrap();
    let mut board = Pty::start("snooker Ann Bo", home.path());
    board
        .sees("Ann 0 - 0 Bo")
        .send(WHOLE_FRAME_KEYS)
        .sees("Ann 75 - 68 Bo")
        .sees("Ann wins the frame");
}

#[test]
fn the_terminal_is_given_back_after_a_quit_or_a_signal() {
    let home = tempdir().unwrap();
    let untouched = Pty::shell("echo ready; read line", home.path()).sees("ready").modes();
    for (signal, code) in [(None, 0), (Some("TERM"), 143), (Some("INT"), 130), (Some("HUP"), 129)] {
        let mut duel = Pty::start("duel", home.path());
        assert_ne!(duel.sees("round 1").modes(), untouched);
        match signal {
            Some(name) => duel.signal(name),
            None => duel.send(CTRL_C),
        };
        assert_eq!((duel.exit_code(), duel.modes()), (code, untouched.clone()), "{signal:?}");
    }
}

#[test]
fn closing_the_window_ends_the_program() {
    let home = tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(pty::size(80, 24)).unwrap();
    let mut child =
        pair.slave.spawn_command(pty::command("exec \"$wordbreak\" snooker", home.path())).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
    drop(pair);
    let status = child.wait().unwrap();
    assert!(status.signal().is_none() && [1, 129].contains(&status.exit_code()), "{status}");
}

#[test]
fn a_dumb_terminal_is_turned_away_at_once() {
    let home = tempdir().unwrap();
    assert_eq!(
        Pty::shell("TERM=dumb exec \"$wordbreak\" duel", home.path())
            .sees("needs a full terminal")
            .exit_code(),
        1
    );
}

#[test]
fn control_h_and_control_j_are_backspace_and_enter() {
    let home = tempdir().unwrap();
    Pty::start("duel", home.path())
        .sees("round 1")
        .send("zooo\x08\nq\n")
        .sees("Player 1 wins, 12 to 10");
}

#[test]
fn the_rest_of_a_split_delete_key_pots_nothing() {
    let home = tempdir().unwrap();
    let mut board = Pty::start("snooker Ann Bo", home.path());
    // Doubled, the Esc is passed on by itself, just as when the key comes in two reads.
    board.sees("Ann 0 - 0 Bo").send("1\x1b\x1b[3~7").sees("Ann 8 - 0 Bo");
}

#[test]
fn a_paste_is_text_in_a_field_and_nothing_on_a_scoreboard() {
    let home = tempdir().unwrap();
    Pty::start("duel", home.path())
        .sees("round 1")
        .send("\x1b[200~zoo\r\x1b[201~a")
        .sees("10 + 1 + 1 + 1 = 13");
    Pty::start("snooker Ann Bo", home.path())
        .sees("Ann 0")
        .send("\x1b[200~1717\x1b[201~-4")
        .sees("Ann 0 - 4 Bo");
}

#[test]
fn the_screen_follows_the_window() {
    let home = tempdir().unwrap();
    let mut duel = Pty::start("duel", home.path());
    duel.sees("round 1").send("e\u{301}漢z").sees("0 + 0 + 10 = 10");
    duel.resize(30, 8).sees("Window too small").resize(200, 50).sees("0 + 0 + 10 = 10");
}

#[test]
fn no_color_keeps_bold_and_reverse() {
    let home = tempdir().unwrap();
    let mut duel = Pty::shell("NO_COLOR=1 exec \"$wordbreak\" duel Ann Bo", home.path());
    let score = duel.sees("F1 help").screen().cell(0, 78).unwrap();
    assert!(score.bold() && score.inverse() && score.bgcolor() == vt100::Color::Default);
}

#[test]
fn every_move_that_was_shown_survives_kill_9_and_an_undone_one_stays_undone() {
    let (home, mut rng) = (tempdir().unwrap(), ChaCha8Rng::seed_from_u64(9));
    let shown = |pots: usize| {
        format!(
            "Ann {} - 0 Bo",
            MAXIMUM_KEYS[..pots].bytes().map(|key| u32::from(key - b'0')).sum::<u32>()
        )
    };
    let (mut board, mut pots) = (Pty::start("snooker Ann Bo", home.path()), 1);
    board.sees(&shown(0)).send("1").sees(&shown(1));
    for _ in 0..12 {
        for _ in 0..rng.random_range(0..3) {
            let undo = pots > 0 && rng.random_bool(0.3);
            board.send(if undo { BACKSPACE } else { &MAXIMUM_KEYS[pots..=pots] });
            pots = if undo { pots - 1 } else { pots + 1 };
            board.sees(&shown(pots));
        }
        // Half the time the kill races one more pot, which may be saved or not, but never in part.
        let racing = rng.random_bool(0.5);
        board.send(if racing { &MAXIMUM_KEYS[pots..=pots] } else { "" }).signal("KILL").exit_code();
        let was_shown = board.screen().contents().contains(&shown(pots + 1));
        board = Pty::start("resume", home.path());
        let was_saved = board.sees("? help").screen().contents().contains(&shown(pots + 1));
        assert!((was_saved || !was_shown) && (racing || !was_saved));
        pots += usize::from(was_saved);
        board.sees(&shown(pots));
    }
}

#[test]
fn on_a_full_disk_play_goes_on_and_quitting_prints_the_moves() {
    let home = tempdir().unwrap();
    // A limit on the size of files fails a write as a full disk does, and needs no root.
    let mut board = Pty::shell("ulimit -f 8; exec \"$wordbreak\" snooker Ann Bo", home.path());
    board
        .sees("Ann 0 - 0 Bo")
        .send("1716")
        .sees("Ann 15 - 0 Bo")
        .sees("Not saving: the disk is full");
    assert_eq!(
        board.send(CTRL_C).sees("These moves were not saved").sees("1 7 1 6").exit_code(),
        1
    );
}

#[test]
fn a_word_typed_at_a_prompt_is_answered_at_once() {
    let home = tempdir().unwrap();
    Pty::start("compare", home.path())
        .sees("Player 1: ")
        .send("a\r")
        .sees("Player 2: ")
        .send("z\r")
        .sees("Player 2 wins!");
    Pty::start("score", home.path()).send("q\r").sees("10");
}

#[test]
fn a_terminal_that_closes_with_no_hang_up_signal_still_ends_the_program() {
    let home = tempdir().unwrap();
    let pair = portable_pty::native_pty_system().openpty(pty::size(80, 24)).unwrap();
    let mut deaf = pty::command("exec \"$wordbreak\" snooker", home.path());
    deaf.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(deaf).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
    drop(pair);
    assert_eq!(child.wait().unwrap().exit_code(), 1);
}

#[test]
fn every_key_of_a_burst_is_read_and_so_is_one_that_comes_with_a_resize() {
    let home = tempdir().unwrap();
    let mut board = Pty::start("snooker Ann Bo --no-save", home.path());
    board.sees("Ann 0 - 0 Bo").send(&"-4".repeat(1500)).sees("Ann 3000 - 3000 Bo");
    for fouls in 1..=50 {
        board.resize(80 + fouls % 2, 24).send("-4-4").sees(&format!("{0} - {0}", 3000 + 4 * fouls));
    }
}

#[test]
fn a_suspended_program_gives_the_terminal_back_and_draws_again_when_it_goes_on() {
    let home = tempdir().unwrap();
    // Only a job under a shell's control can be stopped.
    let job =
        "set -m; sh -c 'echo $$ >\"$WORDBREAK_HOME/pid\"; exec \"$wordbreak\" snooker Ann Bo'";
    let mut shell = Pty::shell(
        &format!("echo ready; read line; {job}; echo paused; read line; fg"),
        home.path(),
    );
    let untouched = shell.sees("ready").modes();
    let raw = shell.send("\r").sees("Ann 0 - 0 Bo").send("1").sees("Ann 1 - 0 Bo").modes();
    let stop = format!("kill -TSTP $(cat '{}/pid')", home.path().display());
    std::process::Command::new("sh").args(["-c", &stop]).status().unwrap();
    assert_eq!(shell.sees("paused").modes(), untouched);
    assert_eq!(shell.send("\r").sees("Ann 1 - 0 Bo").sees("? help").modes(), raw);
    shell.send("7").sees("Ann 8 - 0 Bo");
}

#[test]
fn the_keypad_is_put_in_numeric_mode_and_control_l_repaints() {
    let home = tempdir().unwrap();
    let mut board = Pty::shell("printf '\\033='; exec \"$wordbreak\" snooker Ann Bo", home.path());
    assert!(!board.sees("? help").screen().application_keypad());
    board.wipe().send("\x0c").sees("Ann 0 - 0 Bo");
}

#[test]
fn a_replay_shows_the_titles_that_it_skipped() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("s"), "Homework\n2\n1 6").unwrap();
    let mut replay =
        Pty::shell("cd \"$WORDBREAK_HOME\"; exec \"$wordbreak\" replay s", home.path());
    assert!(replay.sees("? help").screen().contents().contains("skipped the title \"Homework\""));
}

#[test]
fn a_click_presses_its_key_and_a_drag_or_a_move_does_nothing() {
    let home = tempdir().unwrap();
    let mut board = Pty::start("snooker Ann Bo", home.path());
    assert_ne!(board.sees("? help").screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    let on_the_red = |code: u8, end: char| format!("\x1b[<{code};5;15{end}");
    board.send(&[on_the_red(35, 'M'), on_the_red(32, 'M'), on_the_red(0, 'm')].concat());
    board.send("0").sees("Ann misses.").send(&on_the_red(0, 'M')).sees("Ann 0 - 1 Bo");

    let mut plain = Pty::start("snooker --no-mouse", home.path());
    assert_eq!(plain.sees("? help").screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn a_long_word_list_shows_its_progress_only_on_a_terminal_and_wipes_it() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("list"), "cabbage\n".repeat(1 << 20)).unwrap();
    let solve = r#""$wordbreak" solve CABBAGE --words "$WORDBREAK_HOME/list""#;
    for (script, shows_progress) in [(solve.into(), true), (format!("{solve} 2>&1 | cat"), false)] {
        let mut terminal = Pty::shell(&script, home.path());
        assert_eq!(terminal.exit_code(), 0);
        assert_eq!(terminal.has_printed("Reading the word list"), shows_progress);
        assert!(!terminal.screen().contents().contains("word list"));
        terminal.sees("CABBAGE");
    }
}
