//! `import`, `rename` and `watch --json`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use wordbreak::internals::store::{FILE_NAME, Store};
use wordbreak::rules::game::Game;

use crate::Folder;
use crate::support::{Player, duel, line_up, official, plain_duel, rack_style};

const SHEET: &str = "rules: official\nplayer1: Anne\nplayer2: Bo\n1 7 1 6 0\n";

fn snooker(home: &Folder) -> Player {
    Player::saving(Game::new(official()), home.path())
}

fn play_on(home: &Folder, keys: &str) {
    Player::at_home(home.path()).press("r").press(keys);
}

fn import(home: &Folder, from: &Folder) -> crate::Ran {
    home.feed(&["import", from.path().join(FILE_NAME).to_str().unwrap()], "")
}

fn files(folder: &Folder) -> Vec<(std::ffi::OsString, Vec<u8>)> {
    let files = folder.path().read_dir().unwrap().map(Result::unwrap);
    files.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

fn run_sql(home: &Folder, sql: &str) {
    rusqlite::Connection::open(home.path().join(FILE_NAME)).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn every_kind_of_game_is_imported_once_and_the_source_is_left_alone() {
    let (home, club) = (Folder::new(), Folder::new());
    snooker(&club).press("1716<Bksp>");
    Player::saving(line_up(), club.path()).press("170");
    Player::saving(plain_duel(), club.path()).press("cabbage<Enter>quirk<Enter>");
    let before = files(&club);
    assert!(import(&home, &club).ok().ends_with("3 games added, 0 updated, 0 already here.\n"));
    assert_eq!(import(&home, &club).ok(), "0 games added, 0 updated, 3 already here.\n");
    assert_eq!(import(&home, &home).ok(), "0 games added, 0 updated, 3 already here.\n");
    assert_eq!(files(&club), before);
    for command in ["history --json", "stats --json", "export 1", "export 3"] {
        assert_eq!(home.run(command).ok(), club.run(command).ok());
    }
}

#[test]
fn a_version_1_file_is_imported_as_it_would_be_opened() {
    let (home, club) = (Folder::new(), Folder::new());
    club.write(FILE_NAME, fs::read("tests/fixtures/version-1.db").unwrap());
    let before = files(&club);
    import(&home, &club).ok();
    assert_eq!(files(&club), before);
    assert_eq!(home.run("stats --json").ok(), club.run("stats --json").ok());
    assert!(import(&home, &club).ok().starts_with("0 games added, 0 updated"));
}

#[test]
fn a_game_that_has_gone_on_is_updated_and_no_move_made_here_is_lost() {
    let (home, club) = (Folder::new(), Folder::new());
    snooker(&club).press("17");
    import(&home, &club).ok();
    home.run("rename Ann Annie").ok();
    play_on(&club, "<Bksp>61");
    assert!(import(&home, &club).ok().contains("Annie 8 - 0 Bo\n0 games added, 1 updated"));
    play_on(&home, "5");
    assert!(import(&home, &club).ok().contains("1 already here"));
    play_on(&club, "7");
    assert!(import(&home, &club).ok().starts_with("Left game 1 as it is"));
    assert!(home.run("history").ok().contains("Annie 13 - 0 Bo"));
}

#[test]
fn older_games_that_are_imported_do_not_become_the_latest() {
    let (home, club) = (Folder::new(), Folder::new());
    snooker(&club).press("1");
    snooker(&home).wait(3600).press("17");
    snooker(&club).wait(7200).press("16");
    import(&home, &club).ok();
    let games = Store::in_folder(home.path()).history().unwrap().value;
    assert_eq!(games.iter().map(|game| game.id).collect::<Vec<_>>(), [3, 1, 2]);
}

#[test]
fn an_import_is_all_or_nothing() {
    let (home, club) = (Folder::new(), Folder::new());
    snooker(&club).press("17");
    import(&home, &club).ok();
    Player::saving(plain_duel(), club.path()).press("cab<Enter>");
    Player::at_home(club.path()).press("8<Down><Enter>11");
    let before = home.run("history").ok();

    let open = Store::in_folder(home.path()).resume(1).unwrap();
    import(&home, &club).fails(1, "game 1 is open elsewhere");
    drop(open);
    run_sql(&club, "UPDATE edits SET edit = '?' WHERE game = 1 AND number = 2");
    import(&home, &club).fails(1, &format!("{FILE_NAME}: saved game 1 is damaged"));
    run_sql(&club, "PRAGMA user_version = 99");
    import(&home, &club).fails(1, "newer wordbreak");
    club.write(FILE_NAME, "not a database, but long enough to be taken for one");
    import(&home, &club).fails(1, "damaged or not ours");
    assert_eq!(home.run("history").ok(), before);
}

#[test]
fn a_sheet_is_imported_once_and_followed_as_it_grows() {
    let home = Folder::new();
    let import = |sheet: &str| home.feed(&["import", "-"], sheet);
    assert!(import(SHEET).ok().starts_with("Added game 1"));
    home.run("rename Anne Ann").ok();
    assert!(import(SHEET).ok().contains("1 already here"));
    let longer = format!("{SHEET}1 5");
    assert!(import(&longer).ok().contains("Ann 15 - 6 Bo\n0 games added, 1 updated"));
    play_on(&home, "<Bksp>4");
    for sheet in [SHEET, &longer, &home.run("export").ok()] {
        assert!(import(sheet).ok().contains("1 already here"), "{sheet}");
    }
    assert!(import(&format!("{SHEET}0 0")).ok().starts_with("Added game 2"));
    assert!(import(&SHEET.replace("1 6", "1 5")).ok().starts_with("Added game 3"));
    assert!(import(include_str!("../../assets/examples/snooker1.in")).ok().contains("13 - 52"));
    import(&format!("{SHEET}7")).fails(1, "black is not on");
    import("rules: official").fails(1, "no shots");
    import("rules: official\nplayer1: Al\nplayer2: al\n1").fails(1, "both players");
}

#[test]
fn an_export_that_has_grown_or_is_older_adds_no_game() {
    let home = Folder::new();
    snooker(&home).press("170");
    let sheet = home.run("export").ok();
    assert!(
        home.feed(&["import", "-"], format!("{sheet}1 5"))
            .ok()
            .contains("0 games added, 1 updated")
    );
    assert!(home.feed(&["import", "-"], sheet).ok().contains("1 already here"));
}

#[test]
fn a_game_that_came_as_a_sheet_is_known_in_its_own_file() {
    let (home, club) = (Folder::new(), Folder::new());
    snooker(&club).press("170");
    home.feed(&["import", "-"], club.run("export").ok()).ok();
    assert!(import(&home, &club).ok().contains("1 already here"));
}

#[test]
fn a_sheet_imported_on_two_machines_is_one_game() {
    let (home, club) = (Folder::new(), Folder::new());
    for folder in [&home, &club] {
        folder.feed(&["import", "-"], SHEET).ok();
    }
    assert!(import(&home, &club).ok().contains("1 already here"));
}

#[test]
fn a_name_is_mended_in_every_game_and_in_the_form() {
    let home = Folder::new();
    snooker(&home).press("17");
    Player::saving(line_up(), home.path()).press("170");
    Player::saving(plain_duel(), home.path()).press("cab<Enter>");
    Store::in_folder(home.path()).set_setting("form", r#"{"player1":"ann"}"#).unwrap();
    let before = home.run("history --csv").ok();
    assert_eq!(home.run("rename ann Zoë").ok(), "ann is now Zoë in 3 games.\n");
    assert_eq!(home.run("history --csv").ok(), before.replace("Ann", "Zoë"));
    assert!(home.run("export 1").ok().contains("player1: Zoë"));
    Player::at_home(home.path()).press("5").sees("Zoë");
    assert_eq!(home.run("rename zoë ZOË").ok(), "zoë is now ZOË in 3 games.\n");
    home.run("rename Ann Al").fails(1, "no saved game has a player called Ann");
}

#[test]
fn two_players_are_merged_only_when_asked_and_never_if_they_have_met() {
    let home = Folder::new();
    snooker(&home).press("17");
    home.feed(&["import", "-"], SHEET).ok();
    home.run("rename Anne Bo --yes").fails(1, "played in game 2");
    home.run("rename Anne Ann").fails(1, "nothing is merged");
    assert!(home.feed(&["rename", "Anne", "Ann"], "n\n").err.contains("Nothing is merged"));
    let open = Store::in_folder(home.path()).resume(2).unwrap();
    home.run("rename Bo Bob").fails(1, "game 2 is open elsewhere");
    assert!(!home.run("history").ok().contains("Bob"));
    drop(open);
    home.feed(&["rename", "Anne", "Ann"], "y\n").ok();
    assert_eq!(home.run("stats --json").json().as_array().unwrap().len(), 2);
}

#[test]
fn the_computer_keeps_its_seat() {
    let home = Folder::new();
    // Here the computer's seat is called Bo.
    Player::saving(duel(rack_style("", "easy")), home.path()).press("<Enter><C-p>");
    assert_eq!(home.run("rename Bo Bob").ok(), "No game needed changing.\n");
    home.feed(&["rename", "Ann", "computer (hard)"], "").fails(1, "the computer's name");
}

#[test]
fn watch_prints_tallys_object_at_each_change_from_before_there_is_a_file() {
    let (home, other) = (Folder::new(), Folder::new());
    let mut watch = Command::new(env!("CARGO_BIN_EXE_wordbreak"));
    watch.args(["watch", "--json"]).env("WORDBREAK_HOME", home.path()).stdout(Stdio::piped());
    let mut watch = watch.spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut agrees_with_tally = || {
        let tally = home.feed(&["tally", "-", "--json"], home.run("export 1").ok()).ok();
        assert_eq!(lines.next().unwrap().unwrap(), tally.trim_end());
    };
    let mut player = snooker(&home);
    for key in ["1", "7", "<Bksp>"] {
        player.press(key);
        agrees_with_tally();
    }
    drop(player);
    snooker(&other).press("015");
    fs::rename(other.path().join(FILE_NAME), home.path().join(FILE_NAME)).unwrap();
    agrees_with_tally();
    drop(lines);
    play_on(&home, "1");
    assert!(watch.wait().unwrap().success());
}

#[test]
fn watch_and_speak_say_what_they_cannot_do() {
    let home = Folder::new();
    Player::saving(plain_duel(), home.path()).press("cab<Enter>");
    home.run("watch 1").fails(1, "game 1 is a duel game");
    home.run("watch 2 --json").fails(1, "there is no saved game 2");
    home.run("watch").fails(1, "use watch --json");
    home.run("snooker --speak=no-such-voice").fails(1, "no program called no-such-voice");
}
