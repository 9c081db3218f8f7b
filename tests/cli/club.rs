//! The entries and formats of a club night, as `tally` reads them.

use serde_json::{Value, json};
use wordbreak::rules::game::Game;

use crate::support::{Player, doubles};
use crate::{Folder, feed, run};

const DOUBLES: &str = "player1: Ann\npartner1: Al\nplayer2: Bo\npartner2: Bea\n";

fn tally(sheet: &str) -> Value {
    feed("tally - --json", sheet).json()
}

fn table(sheet: &str) -> Value {
    let all = tally(sheet);
    let table = ["striker", "on", "reds", "break"].map(|key| &all["table"][key]);
    json!([all["frames"][0]["points"], table])
}

fn player(entries: &str) -> String {
    tally(&format!("{DOUBLES}{entries}"))["table"]["player"].as_str().unwrap().into()
}

#[test]
fn the_table_can_be_set() {
    for (entries, wanted) in [
        ("score=34-20 reds=6 turn=2 1", json!([[34, 21], [2, "colour", 5, 1]])),
        ("reds=0", json!([[0, 0], [1, "yellow", 0, 0]])),
        ("on=Blue 5", json!([[5, 0], [1, "pink", 0, 5]])),
        ("on=blue reds=2", json!([[0, 0], [1, "red", 2, 0]])),
        ("reds=0 on=colour turn=2 7", json!([[0, 7], [2, "yellow", 0, 7]])),
        ("1 turn=2", json!([[1, 0], [2, "red", 14, 0]])),
        ("1 7 score=-4--8 1", json!([[-3, -8], [1, "colour", 13, 1]])),
    ] {
        assert_eq!(table(entries), wanted, "{entries}");
    }
    let unseen = tally("score=61-45 concede2");
    assert_eq!(
        (&unseen["frames"], &unseen["high_break"]),
        (&json!([{"points": [61, 45], "winner": 1}]), &json!([0, 0]))
    );
}

#[test]
fn a_penalty_leaves_the_striker_the_table_and_settles_the_last_black() {
    assert_eq!(table("1 penalty4 7"), json!([[12, 0], [1, "red", 14, 8]]));
    assert_eq!(tally("on=black score=0-6 penalty7")["frames_won"], json!([1, 0]));
    assert_eq!(tally("on=black score=0-7 penalty7")["table"]["striker"], json!(null));
}

#[test]
fn a_forfeit_gives_up_the_match_and_only_a_frame_in_progress() {
    for (entries, won) in
        [("1 7 forfeit1", [0, 1]), ("concede2 forfeit1", [1, 0]), ("forfeit1", [0, 0])]
    {
        let all = tally(entries);
        assert_eq!(
            json!([all["frames_won"], all["winner"], all["finished"]]),
            json!([won, 2, true]),
            "{entries}"
        );
    }
}

#[test]
fn a_fixed_number_of_frames_is_played_out_and_may_be_drawn() {
    let result = |entries: &str| {
        let all = tally(&format!("frames: 4\n{entries}"));
        json!([all["finished"], all["winner"]])
    };
    assert_eq!(result("concede2 concede2 concede2"), json!([false, null]));
    assert_eq!(result("concede2 concede2 concede2 concede1"), json!([true, 1]));
    assert_eq!(result("concede2 concede2 concede1 concede1"), json!([true, null]));
    assert_eq!(
        feed("tally - --json --handicap -12,8", "1").json()["frames"][0]["points"],
        json!([-11, 8])
    );
}

#[test]
fn doubles_goes_round_the_four_players() {
    for (entries, wanted) in [
        ("1 7", "Ann"),
        ("0", "Bo"),
        ("0 0", "Al"),
        ("0 0 0", "Bea"),
        ("0 0 0 0", "Ann"),
        ("-4 again", "Ann"),
        ("-4 again 0", "Bo"),
        ("-4 replace -4 replace 0 0", "Al"),
        ("concede1 next", "Bo"),
        ("concede1 0", "Al"),
        ("concede1 concede1 next", "Al"),
        ("concede1 concede1 concede1 next", "Bea"),
        ("swap2 0", "Bea"),
        ("swap2 0 0 0", "Bo"),
        ("swap1 concede1 0", "Ann"),
        ("0 0 rerack", "Ann"),
        ("turn=2 0", "Al"),
        ("penalty4", "Ann"),
    ] {
        assert_eq!(player(entries), wanted, "{entries}");
    }
}

#[test]
fn in_doubles_breaks_are_a_persons_and_results_both_partners() {
    let folder = Folder::new();
    Player::saving(Game::new(doubles()), folder.path()).press("1000171717<Enter>42<Enter><Enter>7");
    Player::saving(Game::new(doubles()), folder.path()).press("00171717<Enter>42<Enter><Enter>7");
    assert_eq!(folder.run("report").ok(), "Ann & Al 1-0 Bo & Bea: 24-0 (Al 24)\n");
    let figures = |name: &str| {
        let all = folder.run(&format!("stats {name} --json")).json();
        json!([all["snooker"]["high_break"], all["snooker"]["frames"]["won"], all["head_to_head"]])
    };
    assert_eq!(
        ["Ann", "Al", "Bea"].map(figures),
        [json!([1, 2, {}]), json!([24, 2, {}]), json!([24, 0, {}])]
    );
    folder.run("rename Al Alan").ok();
    assert!(folder.run("export").ok().contains("partner1: Alan"));
}

#[test]
fn what_cannot_be_is_refused_with_its_cause() {
    for (sheet, why) in [
        ("score=34", "score=34-20"),
        ("reds=16", "0 to 15"),
        ("reds: 6\nreds=7", "at most 6 reds"),
        ("reds=0 on=red", "no red is left"),
        ("on=pink penalty5", "at least 6"),
        ("-4 turn=2 again", "straight after a foul"),
        ("swap1", "only doubles"),
        ("forfeit1 1", "the match is over"),
        ("partner1: Al\n1", "both partner1: and partner2:"),
        ("best-of: 3\nframes: 4\n1", "given twice"),
    ] {
        feed("tally -", sheet).fails(1, why);
    }
    run("snooker A B C").fails(2, "four for doubles");
    run("snooker A B C a").fails(2, "called a");
    run("snooker A B C D --rules learner").fails(2, "official rules only");
}
