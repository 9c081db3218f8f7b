//! The promises of saved games. Those that need a real process are in `terminal`.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod large;
mod safety;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use rusqlite::Connection;
use support::{NOON, Player, duel, duel_of, line_up, official, rack_style, seeded, short_match};
use tempfile::tempdir;
use wordbreak::Headline;
use wordbreak::files::csv::Destination;
use wordbreak::files::export;
use wordbreak::internals::runtime::{Opening, ThemeChoice};
use wordbreak::internals::store::{Cause, FILE_NAME, Store, local_day};
use wordbreak::internals::text::figures;
use wordbreak::internals::ui::ThemeName;
use wordbreak::rules::any_game::AnyGame;
use wordbreak::rules::game::{Edit, Game, Rules};
use wordbreak::rules::records::Records;

fn snooker() -> AnyGame {
    Game::new(official()).into()
}

fn scores(home: &Path) -> Vec<String> {
    let mut games = Store::in_folder(home).history().unwrap().value;
    games.sort_by_key(|game| game.id);
    games.into_iter().map(|game| Headline::of(&game.brief).score).collect()
}

fn resumed(home: &Path) -> Player {
    let mut player = Player::at_home(home);
    player.press("r");
    player
}

fn not_saving(home: &Path) -> Player {
    let theme = ThemeChoice::Fixed(ThemeName::Dark);
    Player::with_store(Opening::Home, Store::in_folder(home).read_only(), theme)
}

fn csv(game: &AnyGame) -> String {
    let mut text = vec![];
    export::write_csv(game.as_ref(), None, Destination::Stream, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn nothing_is_stored_before_the_first_move_or_with_saving_off() {
    let home = tempdir().unwrap();
    Player::saving(snooker(), home.path()).press("6<Esc>67");
    Player::saving(duel(rack_style("", "easy")), home.path()).press("<Esc>");
    not_saving(home.path()).press("<F4>5<Enter>17").sees("8 - 0");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_resumed_game_is_exactly_as_it_was_with_its_undo_and_redo() {
    let home = tempdir().unwrap();
    Player::saving(snooker(), home.path()).press("1+716<Bksp>");
    resumed(home.path()).sees("Ann 10 - 0 Bo").press("/").sees("Ann 16 - 0 Bo");
    resumed(home.path()).press("<Bksp><Bksp><Bksp><Bksp>").sees("Ann 1 - 0 Bo");
}

#[test]
fn a_gap_across_a_resume_is_no_shot_time() {
    let home = tempdir().unwrap();
    Player::saving(snooker(), home.path()).press("17");
    resumed(home.path()).wait(60).press("17");
    let stats = Store::in_folder(home.path()).records().unwrap().value.0["ann"].snooker.stats;
    assert_eq!((stats.timed_shots, stats.shot_millis), (2, 2000));
}

#[test]
fn resuming_neither_turns_a_word_up_nor_resets_a_clock() {
    let home = tempdir().unwrap();
    Player::saving(duel(rack_style("30", "")), home.path()).press("<Enter>lure<Enter><Enter>");
    assert!(!csv(&Store::in_folder(home.path()).load(1).unwrap()).to_lowercase().contains("lure"));
    let mut player = Player::at_home(home.path());
    player
        .wait(20)
        .press("r")
        .sees("▶ Bo · 16 s")
        .sees_no("= 5")
        .wait(16)
        .sees("Passed")
        .sees("LURE 5");
}

#[test]
fn a_users_tiles_and_words_are_stored_once_and_outlive_their_files() {
    let home = tempdir().unwrap();
    let (tiles, words) = (home.path().join("tiles.toml"), home.path().join("words.txt"));
    fs::copy("assets/examples/tiles.toml", &tiles).unwrap();
    fs::write(&words, "whānau").unwrap();
    for _ in 0..2 {
        Player::saving(
            duel_of(rack_style("", ""), tiles.to_str().unwrap(), Some(&words)),
            home.path(),
        )
        .press("<Enter>");
    }
    [tiles, words].iter().for_each(|file| fs::remove_file(file).unwrap());
    resumed(home.path()).press("whanau<Enter><Enter><C-p>").sees("Par: WHANAU").sees("makes par");

    let texts = || {
        Connection::open(home.path().join(FILE_NAME)).unwrap().query_row(
            "SELECT count(*) FROM texts",
            [],
            |row| row.get(0),
        )
    };
    assert_eq!(texts(), Ok(2));
    [1, 2].into_iter().for_each(|id| Store::in_folder(home.path()).delete(id).unwrap());
    assert_eq!(texts(), Ok(0));
}

#[test]
fn copies_on_different_games_may_all_start_at_once() {
    let home = tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                Player::saving(snooker(), home.path()).press("1716").sees_no("Not saving").now
            });
        }
    });
    assert_eq!(scores(home.path()), ["Ann 15 - 0 Bo"; 4]);
}

#[test]
fn one_copy_plays_a_game_at_a_time() {
    let home = tempdir().unwrap();
    let mut first = Player::saving(snooker(), home.path());
    first.press("1");
    let mut second = resumed(home.path());
    second.sees("game 1 is open elsewhere");
    let deleted = Store::in_folder(home.path()).delete(1);
    assert_eq!(deleted.unwrap_err().cause, Cause::OpenElsewhere(1));
    first.press("7<Esc>");
    second.press("r1");
    assert_eq!(scores(home.path()), ["Ann 9 - 0 Bo"]);
}

#[cfg(unix)]
#[test]
fn a_folder_removed_under_its_players_is_made_again_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempdir().unwrap();
    let mut player = Player::saving(snooker(), home.path());
    player.press("17");
    fs::remove_dir_all(home.path()).unwrap();
    player.press("1");
    assert_eq!(scores(home.path()), ["Ann 9 - 0 Bo"]);
    assert_eq!(fs::metadata(home.path()).unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn play_goes_on_in_a_folder_that_cannot_be_made_and_all_is_saved_once_it_can() {
    let parent = tempdir().unwrap();
    // A file in the way stops even root, who may write anywhere.
    let (obstacle, home) = (parent.path().join("games"), parent.path().join("games/mine"));
    fs::write(&obstacle, "").unwrap();
    let mut player = Player::saving(snooker(), &home);
    player
        .press("17")
        .sees("Not saving")
        .sees("Ann 8 - 0 Bo")
        .press("<Esc>6<Enter>10")
        .sees("Not saving");
    assert!(player.session.wake_at(player.now).is_some());
    fs::remove_file(&obstacle).unwrap();
    player.wait(2).sees_no("Not saving");
    assert_eq!(scores(&home), ["Ann 8 - 0 Bo", "Player 1: 1 attempt, best 1"]);
    assert_eq!(player.session.wake_at(player.now), None);
}

fn assert_left_alone(home: &Path, why: &str) {
    let before = fs::read(home.join(FILE_NAME)).unwrap();
    let mut player = Player::saving(snooker(), home);
    player.press("17<F4>").sees(why).sees("Ann 8 - 0 Bo");
    let (message, unsaved) = player.session.close(NOON).unwrap();
    assert!(message.contains(why) && message.contains(home.to_str().unwrap()), "{message}");
    assert_eq!(Headline::of(&unsaved[0].as_ref().brief()).score, "Ann 8 - 0 Bo");
    assert!(Store::in_folder(home).delete(1).is_err());
    assert_eq!(fs::read(home.join(FILE_NAME)).unwrap(), before);
}

#[test]
fn a_damaged_file_is_never_changed() {
    let sound = fs::read("tests/fixtures/version-1.db").unwrap();
    let mut one_page_wiped = sound.clone();
    let last_page = sound.len() - 4096;
    one_page_wiped[last_page..].fill(0xff);
    for bytes in [
        b"these are my notes, and not a database at all".to_vec(),
        sound[..sound.len() / 2].to_vec(),
        one_page_wiped,
    ] {
        let home = tempdir().unwrap();
        fs::write(home.path().join(FILE_NAME), bytes).unwrap();
        assert_left_alone(home.path(), "damaged");
    }
}

#[test]
fn a_newer_file_or_another_programs_is_never_changed() {
    for (sql, why) in
        [("PRAGMA user_version = 3", "newer"), ("CREATE TABLE recipes (name)", "damaged")]
    {
        let home = tempdir().unwrap();
        Connection::open(home.path().join(FILE_NAME)).unwrap().execute_batch(sql).unwrap();
        assert_left_alone(home.path(), why);
    }
}

/// Every move and figure in the fixture of that format version, which must then take new games too.
fn opened_whole(version: u32) -> String {
    let home = tempdir().unwrap();
    fs::copy(format!("tests/fixtures/version-{version}.db"), home.path().join(FILE_NAME)).unwrap();
    let mut store = Store::in_folder(home.path());
    let mut everything = String::new();
    for listing in store.history().unwrap().value {
        let game = store.load(listing.id).unwrap();
        assert_eq!(game.as_ref().brief(), listing.brief);
        let headline = Headline::of(&listing.brief);
        everything +=
            &format!("{} {}: {}\n{}\n", listing.id, headline.title, headline.score, csv(&game));
    }
    for player in store.records().unwrap().value.0.values() {
        everything.extend(
            figures::sections(player, local_day(NOON))
                .iter()
                .map(|section| format!("{}, {}: {:?}\n", player.name, section.title, section.rows)),
        );
    }
    Player::at_home(home.path()).press("2<Enter>").sees("Ann 0 - 0 Bo");
    resumed(home.path()).press("0").sees_no("Not saving");
    everything
}

#[test]
fn a_version_1_file_opens_whole() {
    let everything = opened_whole(1);
    insta::assert_snapshot!(everything);
}

#[test]
fn a_version_2_file_opens_whole() {
    let everything = opened_whole(2);
    insta::assert_snapshot!(everything);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_summaries_in_the_file_are_those_that_the_moves_give(practice: bool, keys in "(1|17|234567|0|-7|\\+|<Bksp>|<Bksp>1|/|<Enter>41<Enter>|<Enter>2|<Enter>18<Enter>2<Enter><Esc>r){1,25}") {
        let home = tempdir().unwrap();
        let game = if practice { line_up().into() } else { AnyGame::from(Game::new(short_match("1", ""))) };
        Player::saving(game, home.path()).press("1").press(&keys);
        let mut store = Store::in_folder(home.path());
        let mut rebuilt = Records::default();
        for id in 1..=store.history().unwrap().value.len() as i64 {
            let game = store.load(id).unwrap();
            rebuilt.add(&game.as_ref().brief(), &game.as_ref().figures(), &local_day);
        }
        prop_assert_eq!(store.records().unwrap().value, rebuilt);
    }
}

#[cfg(unix)]
#[test]
fn a_file_replaced_under_its_players_gets_their_game_beside_its_own() {
    let home = tempdir().unwrap();
    let mut player = Player::saving(snooker(), home.path());
    player.press("1");
    fs::remove_dir_all(home.path()).unwrap();
    let mut other = Player::saving(snooker(), home.path());
    other.press("01716");
    player.press("7").sees("Ann 8 - 0 Bo");
    other.press("1");
    assert_eq!(scores(home.path()), ["Ann 0 - 16 Bo", "Ann 8 - 0 Bo"]);
}

#[test]
fn while_the_file_is_locked_only_the_timer_tries_again() {
    let home = tempdir().unwrap();
    let mut player = Player::saving(snooker(), home.path());
    player.press("1");
    let lock = Connection::open(home.path().join(FILE_NAME)).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    player.press("7").sees("has the file locked").wait(2);
    drop(lock);
    player.press("1716").sees("has the file locked");
    assert_eq!(scores(home.path()), ["Ann 1 - 0 Bo"]);
    player.wait(1).sees_no("Not saving");
    assert_eq!(scores(home.path()), ["Ann 23 - 0 Bo"]);
}

#[test]
fn a_copy_that_saves_nothing_cannot_play_out_a_face_down_round() {
    let home = tempdir().unwrap();
    Player::saving(duel(rack_style("", "")), home.path()).press("<Enter>lure<Enter>");
    not_saving(home.path()).press("r").sees("cannot go on with --no-save");
}

#[test]
fn every_frame_of_an_unsaved_learner_series_is_printed() {
    let mut game = Game::new(support::learner());
    for entry in ["1", "7", "stop", "next", "1", "6"] {
        game.play(entry.parse::<wordbreak::rules::snooker::entry::Entry>().unwrap().into(), 0)
            .unwrap();
    }
    let mut printed = vec![];
    export::write_every_move(AnyGame::from(game).as_ref(), &mut printed).unwrap();
    let names = "player1: Ann\nplayer2: Bo\n";
    assert_eq!(
        String::from_utf8(printed).unwrap(),
        format!("{names}2\n1 6\n\n{names}breaker: 2\n2\n1 5\n")
    );
}

#[test]
fn every_version_1_game_undoes_into_its_old_moves() {
    fn undo_all<R: Rules>(mut game: Game<R>) -> usize {
        while game.apply(Edit::Undo).is_ok() {}
        let kept = game.steps().iter().rposition(|step| game.setup().is_final(&step.timed.mv));
        game.steps().len() - kept.map_or(0, |last| last + 1)
    }
    let home = tempdir().unwrap();
    fs::copy("tests/fixtures/version-1.db", home.path().join(FILE_NAME)).unwrap();
    let mut store = Store::in_folder(home.path());
    for listing in store.history().unwrap().value {
        let left = match store.load(listing.id).unwrap() {
            AnyGame::Duel(game) => undo_all(*game),
            AnyGame::Snooker(game) => undo_all(*game),
            AnyGame::Practice(game) => undo_all(*game),
        };
        assert_eq!(left, 0, "game {}", listing.id);
    }
}
