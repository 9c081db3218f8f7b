use serde_json::json;
use wordbreak::rules::game::Game;
use wordbreak::rules::side::BySide;
use wordbreak::rules::snooker::setup::Snooker;

use crate::Folder;
use crate::support::{
    Player, WHOLE_FRAME_KEYS, WORKED_EXAMPLE_KEYS, learner, line_up, official, plain_duel,
};

#[test]
fn with_nothing_saved_the_commands_say_so_and_make_no_file() {
    let folder = Folder::new();
    assert_eq!(
        [folder.run("history --json").json(), folder.run("stats --json").json()],
        [json!([]), json!([])]
    );
    folder.run("export").fails(1, "no saved game");
    folder.run("resume").fails(1, "no unfinished game");
    folder.run("delete 1 --yes").fails(1, "no saved game 1");
    folder.run("stats Ann").fails(1, "called Ann");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn history_is_newest_first_and_filters_by_player() {
    let folder = Folder::new();
    Player::saving(plain_duel(), folder.path()).press("zoo<Enter>at<Enter><F5>");
    Player::saving(line_up(), folder.path()).wait(100).press("170");
    let games = folder.run("history --json").json();
    let brief =
        |index: usize| ["id", "kind", "players", "finished"].map(|key| games[index][key].clone());
    assert_eq!(
        json!([brief(0), brief(1)]),
        json!([[2, "practice", ["Ann"], false], [1, "duel", ["Ann", "Bo"], true]])
    );
    assert_eq!(folder.run("history --player BO --csv").ok().lines().count(), 2);
    assert_eq!(
        folder.run("stats ann --json").json()["duel"]["best_word"],
        json!({"word": "ZOO", "score": 12})
    );
    assert!(folder.run("stats").ok().contains("best 8, average 8.0 of 1"));
}

#[test]
fn an_exported_sheet_reads_back_with_awkward_names() {
    for pair in [["=1+1", "Bo #2"], ["O'Neil, Jr.", "\"Q\"; -x"], ["Ann,", ";\"Bo\""]] {
        let (folder, names) = (Folder::new(), BySide(pair.map(|name| name.parse().unwrap())));
        Player::saving(Game::new(Snooker { names: names.clone(), ..learner() }), folder.path())
            .press(WORKED_EXAMPLE_KEYS);
        Player::saving(Game::new(Snooker { names, ..official() }), folder.path())
            .press(WHOLE_FRAME_KEYS);
        assert_eq!(folder.feed(&["judge", "-"], folder.run("export 1").ok()).ok(), "2\n6\n");
        let tallied = folder.feed(&["tally", "-", "--json"], folder.run("export").ok()).json();
        assert_eq!(
            [&tallied["players"], &tallied["frames"][0]["points"]],
            [&json!(pair), &json!([75, 68])]
        );
        assert_eq!(folder.run("export --json").json()["players"], json!(pair));
    }
}

#[test]
fn no_csv_cell_starts_a_formula_and_numbers_stay_bare() {
    let folder = Folder::new();
    let names = BySide(["=1+1", "@Bo, Jr."].map(|name| name.parse().unwrap()));
    Player::saving(Game::new(Snooker { names: names.clone(), ..official() }), folder.path())
        .press("-4+");
    Player::saving(Game::new(Snooker { names, ..learner() }), folder.path()).press("-5");
    Player::saving(plain_duel(), folder.path()).press("=cmd<Enter>+a<Enter>");
    let mut cells = vec![];
    for call in ["history --csv", "export 1 --csv", "export 2 --csv", "export 3"] {
        for row in csv::Reader::from_reader(folder.run(call).ok().as_bytes()).records() {
            cells.extend(row.unwrap().iter().map(String::from));
        }
    }
    assert!(
        cells.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@']) || cell == "-5"),
        "{cells:?}"
    );
    assert!(
        ["'=1+1", "'@Bo, Jr.", "'-4+1", "'=cmd", "-5"]
            .iter()
            .all(|wanted| cells.contains(&wanted.to_string())),
        "{cells:?}"
    );
}

#[test]
fn delete_asks_first() {
    let folder = Folder::new();
    Player::saving(line_up(), folder.path()).press("170");
    folder.run("delete 1").fails(1, "--yes");
    folder.feed(&["delete", "1"], "n\n").ok();
    folder.run("export 1").ok();
    folder.feed(&["delete", "1"], "y\n").ok();
    assert_eq!(folder.run("stats --json").json(), json!([]));
}

#[test]
fn a_formula_after_a_semicolon_is_guarded_too() {
    let folder = Folder::new();
    Player::saving(plain_duel(), folder.path()).press("a;=1+1<Enter>");
    let csv = folder.run("export").ok();
    assert!(csv.contains("a;'=1+1") && !csv.contains(";="), "{csv}");
}

#[test]
fn csv_has_a_byte_order_mark_only_at_the_start_of_a_file() {
    let folder = Folder::new();
    Player::saving(plain_duel(), folder.path()).press("Zoë<Enter>");
    for call in [&["export"][..], &["history", "--csv"]] {
        let piped = folder.feed(call, "").ok();
        let file = folder.write("out.csv", "");
        for _ in 0..2 {
            let appended = std::fs::File::options().append(true).open(&file).unwrap();
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_wordbreak"));
            command
                .args(call)
                .env("WORDBREAK_HOME", folder.path())
                .stdout(appended)
                .status()
                .unwrap();
        }
        assert_eq!(folder.read("out.csv"), format!("\u{feff}{piped}{piped}"));
    }
}

#[test]
fn a_concession_from_in_front_names_the_winner_and_its_sheet_keeps_the_match() {
    let folder = Folder::new();
    Player::saving(Game::new(official()), folder.path()).press("17<Enter>41<Enter><Enter>7");
    let listed = &folder.run("history --json").json()[0];
    assert_eq!(listed["score"], "Ann 8 - 0 Bo, conceded: Bo won");
    let tallied = folder.feed(&["tally", "-", "--json"], folder.run("export").ok()).json();
    assert_eq!([&listed["winner"], &tallied["winner"]], [&json!(2); 2]);
    Player::at_home(folder.path()).press("8<Enter>").sees("8 and 0, conceded: Bo won");
}

#[test]
fn export_says_that_a_learner_sheet_holds_one_frame_and_gives_any() {
    let folder = Folder::new();
    Player::saving(Game::new(learner()), folder.path()).press("16<Enter>3<Enter>15");
    let last = folder.run("export");
    assert!(last.out.ends_with("2\n1 5\n") && last.err.contains("--frame N"), "{last:?}");
    let first = folder.run("export --frame 1");
    assert!(first.out.ends_with("2\n1 6\n") && first.err.is_empty(), "{first:?}");
    folder.run("export --frame 3").fails(1, "its last is 2");

    Player::saving(Game::new(official()), folder.path()).press("17<Enter>42<Enter>16");
    let second = folder.feed(&["tally", "-", "--json"], folder.run("export --frame 2").ok()).json();
    assert_eq!(second["frames"], json!([{"points": [0, 7], "winner": null}]));
    assert_eq!(folder.run("export --frame 2 --csv").ok().lines().count(), 4);
}
