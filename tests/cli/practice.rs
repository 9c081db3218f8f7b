use std::fs;

use serde_json::json;
use wordbreak::files::routines::Library;
use wordbreak::rules::game::Game;

use crate::support::{Player, WARM_UP_KEYS, line_up, plan, practice};
use crate::{Folder, run};

const MINE: &str = "name = \"mine\"\nkind = \"break\"\nreds = 2\ncolours = [\"blue\"]\n";

#[test]
fn routines_lists_a_users_own_beside_the_built_in_ones() {
    let folder = Folder::new();
    fs::create_dir(folder.path().join("routines")).unwrap();
    folder.write("routines/mine.toml", MINE);
    let listed = folder.run("routines --json").json();
    let names: Vec<_> = listed.as_array().unwrap().iter().map(|routine| &routine["name"]).collect();
    assert_eq!((names[0], names[names.len() - 1]), (&json!("line-up"), &json!("mine")));
    assert_eq!(folder.run("routines mine").ok(), folder.run("routines routines/mine.toml").ok());
}

#[test]
fn a_wrong_routine_or_plan_is_named() {
    let folder = Folder::new();
    folder.write("bad.toml", format!("{MINE}red = 3\n"));
    folder.run("routines bad.toml").fails(1, "bad.toml:5: unknown field `red`");
    folder.write("plan.toml", "name = \"mine\"\n[[step]]\nroutine = \"zigzag\"\n");
    folder.run("practice --plan plan.toml").fails(1, "zigzag");
    run("routines zigzag").fails(2, "line-up");
    run("practice --plan warm-up --routine t").fails(2, "--plan");
}

#[test]
fn a_saved_practice_keeps_its_own_copy_of_the_routine() {
    let folder = Folder::new();
    let file = folder.write("mine.toml", MINE);
    let mine = Library::new(folder.path()).routine(file.to_str().unwrap()).unwrap();
    Player::saving(Game::new(practice(mine)), folder.path()).press("15150");
    fs::remove_file(file).unwrap();
    assert!(folder.run("report").ok().contains("mine, 2 reds: 1 attempt; best 12"));
}

#[test]
fn a_report_tells_each_attempt_as_json_and_csv() {
    let folder = Folder::new();
    Player::saving(line_up(), folder.path()).press("1717161501.10+7*40<Enter>-1<Enter>2");
    let report = folder.run("report --json").json();
    let routine = &report["routines"][0];
    assert_eq!((&report["kind"], &report["finished"]), (&json!("practice"), &json!(true)));
    assert_eq!(
        json!(["routine", "best", "pots", "shots"].map(|key| &routine[key])),
        json!(["line-up, 15 reds", 40, 11, 13])
    );
    let attempt = |made, ended, on: Option<&str>| json!({"made": made, "ended": ended, "on": on});
    assert_eq!(
        routine["attempts"],
        json!([
            attempt(29, "miss", Some("red")),
            attempt(1, "position", Some("colour")),
            attempt(1, "miss", Some("black")),
            attempt(40, "typed", None),
            attempt(0, "foul", Some("red")),
            attempt(1, "stopped", None)
        ])
    );
    assert_eq!(
        folder.run("report 1 --csv").ok().lines().nth(1),
        Some("1,\"line-up, 15 reds\",29,miss,red")
    );
}

#[test]
fn a_plan_is_one_saved_game_and_its_report_fits_a_message() {
    let folder = Folder::new();
    Player::saving(plan("warm-up"), folder.path()).press(WARM_UP_KEYS).press("<Enter>");
    assert_eq!(folder.run("history --json").json().as_array().unwrap().len(), 1);
    let report = folder.run("report").ok();
    insta::assert_snapshot!(report.split_once('\n').unwrap().1);
    assert_eq!(
        folder.run("report --json").json()["routines"][0]["sets"],
        json!([{"made": 9, "of": 10}])
    );
    assert!(folder.run("stats --csv").ok().contains("black-spot"));
}
