use serde_json::{Value, json};

use crate::{Folder, feed};

const LEARNER: &str = include_str!("../../assets/examples/snooker1.in");
const OFFICIAL: &str = include_str!("../../assets/examples/frame.txt");

#[test]
fn every_official_case_tallies_as_given() {
    for line in include_str!("../cases/official.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut call = "tally - --json".to_owned();
        for (key, flag) in [("reds", "reds"), ("handicap", "handicap"), ("best_of", "best-of")] {
            call.extend(
                case.get(key).map(|value| {
                    format!(" --{flag} {}", value.to_string().trim_matches(['[', ']']))
                }),
            );
        }
        let ran = feed(&call, case["sheet"].as_str().unwrap());
        let Some(expected) = case["expect"].as_object() else {
            ran.fails(1, &format!("(entry {})", case["refused_at_entry"]));
            continue;
        };
        let mut found = ran.json();
        // These cases name no players.
        found["table"].as_object_mut().map(|table| table.shift_remove("player"));
        expected
            .iter()
            .for_each(|(key, value)| assert_eq!(&found[key], value, "{}: {key}", case["case"]));
    }
}

#[test]
fn a_flag_overrides_its_header() {
    let table =
        &feed("tally - --json --reds 3 --breaker 2", "reds: 10\nbreaker: 1\nhandicap: 0,20").json();
    assert_eq!(
        [&table["table"]["reds"], &table["table"]["striker"], &table["frames"][0]["points"]],
        [&json!(3), &json!(2), &json!([0, 20])]
    );
}

#[test]
fn a_player_too_far_behind_on_the_black_has_null_snookers() {
    assert_eq!(
        feed("tally - --json --reds 1", "1 0 2 3 4 5 6").json()["table"]["snookers"],
        json!([null, 0])
    );
}

#[test]
fn judge_with_no_file_reads_and_writes_the_exercises_own() {
    let folder = Folder::new();
    folder.run("judge").fails(1, "snooker1.in");
    folder.write("snooker1.in", LEARNER);
    assert_eq!([folder.run("judge").ok(), folder.read("snooker1.out")], ["2\n6\n"; 2]);
    assert_eq!(
        folder.run("judge snooker1.in --json").json(),
        json!({"winner": 2, "totals": [13, 52], "longest_run": 6})
    );
    assert!(
        folder
            .run("judge snooker1.in --explain")
            .ok()
            .ends_with("in turn 14: 1 5 1 6 1 6\n\n2\n6\n")
    );
}

#[test]
fn a_failed_judge_leaves_the_output_and_the_sheet_as_they_were() {
    let folder = Folder::new();
    folder.write("out", "kept");
    folder
        .feed(&["judge", "-", "-o", "out"], "3\n1 6")
        .fails(1, "the count says 3, but the sheet has 2");
    folder.run("judge out -o ./out").fails(2, "the sheet itself");
    assert_eq!(folder.read("out"), "kept");
    assert_eq!(folder.feed(&["judge", "-", "-o", "out"], "3\n1 0 1").ok(), folder.read("out"));
    assert_eq!(folder.read("out"), "0\n1\n");
}

#[test]
fn judge_and_tally_name_each_other() {
    for sheet in [OFFICIAL, "1 7 1 7", "1 6 1 5 0", "1 6 . 1 9"] {
        feed("judge -", sheet).fails(1, "wordbreak tally");
    }
    feed("tally -", LEARNER).fails(1, "wordbreak judge");
    assert!(!feed("judge -", "45\n1 9").err.contains("tally"));
}

fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.replace('\n', " \u{a0}\n\n\t"),
        text.trim_end().into(),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[test]
fn every_kind_of_file_reads_the_same_however_it_was_saved() {
    let own_tiles = include_str!("../../assets/examples/tiles.toml");
    for (call, text) in [
        ("judge f", LEARNER),
        ("tally f", OFFICIAL),
        ("score --file f", "zoo\npiñata\n"),
        ("solve AEPRS --all --words f", "spare\npear\n"),
        ("score whānau --tiles f", own_tiles),
    ] {
        let folder = Folder::new();
        folder.write("f", text);
        let clean = folder.run(call).ok();
        for bytes in as_people_save_it(text) {
            folder.write("f", &bytes);
            assert_eq!(
                folder.run(call).ok(),
                clean,
                "{call}: {:?}",
                String::from_utf8_lossy(&bytes)
            );
        }
        for not_text in
            [b"caf\xe9\n".to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
        {
            folder.write("f", not_text);
            folder.run(call).fails(1, "save the file as UTF-8");
        }
    }
}

#[test]
fn a_title_is_skipped_with_a_note() {
    let ran = feed(
        "judge -",
        format!("Homework, week 3\n{}", LEARNER.replace('-', "−").replace(' ', ";")),
    );
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("2\n6\n", "wordbreak: note: standard input:1: skipped the title \"Homework, week 3\"\n")
    );
}
