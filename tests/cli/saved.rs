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
    for pair in [["=1+1", "Bo #2"], ["O'Neil, Jr.", "\"Q\"; -x"]] {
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
