//! Backups, older folders, wrong clocks and damaged rows.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use tempfile::tempdir;
use wordbreak::internals::store::{Cause, FILE_NAME, Store};

use crate::support::{Player, duel, line_up, rack_style};
use crate::{not_saving, resumed, scores, snooker};

const VERSION_1: &str = "tests/fixtures/version-1.db";

fn run_sql(home: &Path, sql: &str) {
    Connection::open(home.join(FILE_NAME)).unwrap().execute_batch(sql).unwrap();
}

fn files_in(home: &Path) -> Vec<String> {
    let names = home.read_dir().unwrap().map(|file| file.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).collect()
}

#[test]
fn between_moves_the_file_alone_is_safe_to_copy_and_to_put_back() {
    let (home, backup) = (tempdir().unwrap(), tempdir().unwrap());
    let mut player = Player::saving(snooker(), home.path());
    player.press("17");
    fs::copy(home.path().join(FILE_NAME), backup.path().join(FILE_NAME)).unwrap();
    assert_eq!(scores(backup.path()), ["Ann 8 - 0 Bo"]);
    player.press("16");
    fs::copy(backup.path().join(FILE_NAME), home.path().join(FILE_NAME)).unwrap();
    assert_eq!(scores(home.path()), ["Ann 8 - 0 Bo"]);
    player.press("1");
    assert_eq!(scores(home.path()), ["Ann 16 - 0 Bo"]);
    drop(player);
    assert_eq!(files_in(home.path()), [FILE_NAME]);
}

/// A version 1 folder as a crash leaves it, with its last change still in the log.
fn crashed_version_1(home: &Path) {
    let running = tempdir().unwrap();
    fs::write(running.path().join(FILE_NAME), fs::read(VERSION_1).unwrap()).unwrap();
    let db = Connection::open(running.path().join(FILE_NAME)).unwrap();
    db.execute_batch("PRAGMA journal_mode = WAL; REPLACE INTO settings VALUES ('last', 'change')")
        .unwrap();
    for name in [FILE_NAME, "wordbreak.db-wal"] {
        fs::copy(running.path().join(name), home.join(name)).unwrap();
    }
    let shared_memory = home.join("wordbreak.db-shm");
    fs::write(&shared_memory, "").unwrap();
    // Wine cannot remove a read-only file.
    if cfg!(unix) {
        let mut permissions = fs::metadata(&shared_memory).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(shared_memory, permissions).unwrap();
    }
}

#[test]
fn an_older_folder_opens_with_what_its_log_holds_and_is_left_one_file() {
    let home = tempdir().unwrap();
    crashed_version_1(home.path());
    let last_change = |mut store: Store| store.setting("last").unwrap().unwrap();
    assert_eq!(last_change(Store::in_folder(home.path()).read_only()), "change");
    not_saving(home.path()).press("8").sees("games");
    assert_eq!(fs::read(home.path().join(FILE_NAME)).unwrap(), fs::read(VERSION_1).unwrap());

    assert_eq!(last_change(Store::in_folder(home.path())), "change");
    assert_eq!(files_in(home.path()), [FILE_NAME]);
}

#[test]
fn a_backup_put_over_an_older_folder_is_not_spoiled_by_its_log() {
    let (home, backup) = (tempdir().unwrap(), tempdir().unwrap());
    crashed_version_1(home.path());
    Player::saving(snooker(), backup.path()).press("17");
    fs::copy(backup.path().join(FILE_NAME), home.path().join(FILE_NAME)).unwrap();
    assert_eq!(scores(home.path()), ["Ann 8 - 0 Bo"]);
}

#[test]
fn the_latest_game_is_the_one_played_last_whatever_the_clock_said() {
    let home = tempdir().unwrap();
    Player::saving(snooker(), home.path()).wait(86_400).press("17");
    Player::saving(snooker(), home.path()).press("1");
    resumed(home.path()).sees("Ann 1 - 0 Bo");
    Player::at_home(home.path()).press("8<Down><Enter>11");
    assert_eq!(Store::in_folder(home.path()).latest(), Ok(Some(1)));
}

#[test]
fn a_clock_set_back_while_a_game_was_closed_gives_no_more_than_a_turn() {
    let home = tempdir().unwrap();
    Player::saving(duel(rack_style("30", "")), home.path()).wait(3600).press("<Enter>");
    resumed(home.path()).sees("▶ Ann · 30 s");
}

#[test]
fn an_unreadable_or_stale_summary_is_rebuilt_from_the_moves() {
    let home = tempdir().unwrap();
    Player::saving(snooker(), home.path()).press("17");
    let sound = Store::in_folder(home.path()).records().unwrap().value;
    for spoil in ["cache = x'00ff'", "cache_version = 0"] {
        run_sql(home.path(), &format!("UPDATE games SET {spoil}"));
        assert_eq!(Store::in_folder(home.path()).records().unwrap().value, sound);
    }
    run_sql(home.path(), "DELETE FROM edits");
    assert_eq!(scores(home.path()), ["Ann 8 - 0 Bo"], "the rebuilt summary was kept");
}

#[test]
fn a_damaged_game_is_named_and_spoils_no_other() {
    let home = tempdir().unwrap();
    Player::saving(duel(rack_style("", "")), home.path()).press("<Enter>");
    Player::saving(snooker(), home.path()).press("17");
    let foreign_tile = r#"UPDATE edits SET edit = replace(edit, '"rack":[17', '"rack":[200')"#;
    run_sql(home.path(), &format!("{foreign_tile}; UPDATE games SET cache_version = 0"));
    let mut store = Store::in_folder(home.path());
    assert!(matches!(store.load(1).unwrap_err().cause, Cause::DamagedGame(1, _)));
    Player::at_home(home.path()).press("9").sees("saved game 1 is damaged").sees("Highest break");
    assert_eq!(scores(home.path()), ["Ann 8 - 0 Bo"]);
    store.delete(1).unwrap();
    assert_eq!(store.history().unwrap().damaged, []);
}

#[test]
fn an_attempt_left_open_counts_and_a_best_must_beat_every_other_practice() {
    let home = tempdir().unwrap();
    Player::saving(line_up(), home.path()).press("10");
    Player::saving(line_up(), home.path()).press("171717");
    assert_eq!(scores(home.path())[1], "Ann: 1 attempt, best 24");
    let mut player = Player::at_home(home.path());
    player.press("8<Down><Enter>1120").sees("Attempt 2 made 3").sees_no("new best");
    player.press("17171710").sees("A new best!");
}

#[test]
fn a_saved_set_up_passes_the_checks_that_a_typed_one_does() {
    for (sound, spoiled, why) in [
        (r#""reds":15"#, r#""reds":200"#, "1 to 15"),
        (r#""best_of":null"#, r#""best_of":4"#, "odd number"),
        (r#""breaker":1"#, r#""breaker":3"#, "1 to 2"),
        (r#""Ann""#, r#""""#, "cannot be empty"),
    ] {
        let home = tempdir().unwrap();
        Player::saving(snooker(), home.path()).press("1");
        run_sql(
            home.path(),
            &format!("UPDATE games SET setup = replace(setup, '{sound}', '{spoiled}')"),
        );
        let error = Store::in_folder(home.path()).load(1).unwrap_err().to_string();
        assert!(error.contains("saved game 1 is damaged") && error.contains(why), "{error}");
    }
}
