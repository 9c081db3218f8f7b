use serde_json::json;
use wordbreak::rules::day::Day;
use wordbreak::rules::words::style::{Daily, Dealing, Mode};

use crate::support::{Player, dealt, par_keys};
use crate::{Folder, run};

#[test]
fn a_report_has_each_round_with_par_and_uncovers_nothing() {
    let folder = Folder::new();
    let mut player = Player::saving(dealt(Mode::Rack, 7, "", None), folder.path());
    player.press("<Enter>lure<Enter>");
    for format in ["", "--json", "--csv"] {
        assert!(!folder.run(&format!("report {format}")).ok().to_lowercase().contains("lure"));
    }
    player.press("<Enter><C-p>");
    let report = folder.run("report --json").json();
    let score = &report["totals"][0];
    assert_eq!(
        report["rounds"][0]["words"],
        json!([{"word": "LURE", "score": score}, {"word": "", "score": 0}])
    );
    assert!(report["rounds"][0]["par"]["score"].as_u64() > score.as_u64());
    assert_eq!(
        json!(["kind", "finished", "winner"].map(|key| &report[key])),
        json!(["rack", false, null])
    );
}

#[test]
fn a_daily_is_the_same_everywhere_and_its_report_gives_no_word_away() {
    let day: Day = "2027-01-01".parse().unwrap();
    let Dealing { mode, seed, .. } = Dealing::daily(Daily { day, counts: true });
    let (folder, game) = (Folder::new(), || dealt(mode, seed, "none", None));
    Player::saving(game(), folder.path()).press(&par_keys(game(), &[2]));
    insta::assert_snapshot!(folder.run("report").ok() + &folder.run("report --csv").ok());
    let report = folder.run("report --json").json();
    assert_eq!(
        (&report["players"], report["totals"].as_array().unwrap().len()),
        (&json!(["Ann"]), 1)
    );
    assert_eq!(folder.run("stats --json").json().as_array().unwrap().len(), 1);
}

#[test]
fn wrong_calls_say_why() {
    run("daily --date 2999-01-01").fails(2, "has not come yet");
    run("daily --date 1/2/2026").fails(2, "2027-01-31");
    run("challenge --rounds 3 --best-of 3").fails(2, "--best-of");
    run("rack --rounds 0").fails(2, "from 1");
    run("rack Ann Bo --computer none").fails(2, "one name");
    run("rack --spelling a.txt --words b.txt").fails(2, "--words");
    let folder = Folder::new();
    folder.write("few.txt", "apple\npear\n");
    folder.run("challenge --words few.txt").fails(1, "too short for challenges");
}
