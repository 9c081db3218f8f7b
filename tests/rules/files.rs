//! The parsers, on files as people write them and on noise.

use proptest::prelude::*;
use wordbreak::files::sheet::Sheet;
use wordbreak::files::text::Text;
use wordbreak::files::{learner_sheet, official_sheet, tile_set, word_list};
use wordbreak::rules::side::Side;
use wordbreak::rules::words::premium::Premiums;
use wordbreak::rules::words::score::Score;

use crate::support::{seeded, sheet};

const OWN_SET: &str = include_str!("../../assets/examples/tiles.toml");

fn official(text: &str) -> Result<[i64; 2], String> {
    let played = Sheet::parse(Text::new("f", text))
        .and_then(|sheet| official_sheet::play(&sheet, |_, _, _| ()));
    played.map(|state| state.frame.points().0).map_err(|fault| fault.to_string())
}

#[test]
fn entries_are_parted_by_anything_that_people_part_them_with() {
    for text in [
        "1,7;1\t−4",
        "1\r7\r\r1 –4",
        "\"1\",\"7\"\r\n1\u{a0}-4,,,",
        "# note\n1 7# 1 7\n  1 -4 #",
        "Club night\n\nFrame 1\n1 7 1 -4",
    ] {
        assert_eq!(official(text), Ok([9, 4]), "{text:?}");
    }
}

#[test]
fn a_fault_names_the_line_the_entry_and_the_cause() {
    for (text, fault) in [
        ("1 7\r\n\r\n1 7 6", "f:3: \"6\" (entry 5): pink is not on; red is"),
        ("1\r7\r9", "f:3: \"9\" (entry 3): not an entry"),
        ("rde 7 1 7\n0", "f:1: \"rde\" (entry 1): not an entry"),
        ("playr1: Ann\n1", "f:1: \"playr1: Ann\": unknown header"),
        ("reds: 16", "f:1: \"reds: 16\": the number of reds is a whole number from 1 to 15"),
        ("best-of: 4", "f:1: \"best-of: 4\": a best-of is an odd number"),
        ("reds: 6\nreds: 10", "f:2: \"reds: 10\": this header is given twice"),
        ("1 7\nreds: 6", "f:2: \"reds:\" (entry 3): headers go above the shots"),
        ("Just a title\n", "f: there are no shots and no headers"),
        ("1 \u{1b}[2J", "f:1: \"\u{fffd}[2J\" (entry 2)"),
    ] {
        let found = official(text).unwrap_err();
        assert!(found.starts_with(fault), "{found}");
    }
}

#[test]
fn a_name_runs_to_the_end_of_its_line() {
    for (line, name) in [
        ("player1: Bo #2 ", "Bo #2"),
        ("PLAYER 1:O'Neil, Jr.", "O'Neil, Jr."),
        ("\"player1: O'Neil, \"\"Jr\"\"\",,", "O'Neil, \"Jr\""),
        ("player1: a: b", "a: b"),
        ("player1: Ann,,,", "Ann"),
        ("player1:;Ann;;\t", "Ann"),
        ("player1:,\"O'Neil, Jr.\",,", "O'Neil, Jr."),
    ] {
        assert_eq!(official_sheet::setup(&sheet(line)).names[Side::One].as_str(), name);
    }
}

#[test]
fn a_learner_sheet_checks_its_values_and_its_count() {
    let fault = |text| learner_sheet::judge(&sheet(text)).unwrap_err().to_string();
    assert_eq!(
        fault("3\n1 6"),
        "sheet.txt:1: \"3\" (the count): the count says 3, but the sheet has 2 values"
    );
    assert!(fault("2\n1\n7").starts_with("sheet.txt:3: \"7\" (entry 2): a shot is 1 to 6"));
    assert!(fault("-5 1").contains("starts with its number of shots"));
    assert!(fault("").contains("no shots"));
    assert_eq!(learner_sheet::judge(&sheet("0")).unwrap().longest_run(), 0);
}

#[test]
fn a_line_one_slip_from_entries_or_a_header_is_no_title() {
    for (line, named) in [
        ("saef", "saef"),
        ("red blak", "blak"),
        ("redblack", "redblack"),
        ("l 7", "\"l\""),
        ("Handicap 20", "Handicap 20"),
        ("best of 3", "best of 3"),
        ("reds = 6", "reds = 6"),
        ("score=34", "score=34-20"),
        ("score = 34-20", "without spaces"),
        ("score=34-20 turn=3", "1 or 2"),
        ("scor=34-20", "score="),
        ("Player 1 Ann", "Player 1 Ann"),
        ("Plyer 1: Ann", "Plyer 1: Ann"),
    ] {
        let fault = official(&format!("{line}\n1 7 0")).unwrap_err();
        assert!(fault.starts_with("f:1: ") && fault.contains(named), "{fault}");
    }
    for title in ["Frame 1", "Reds and blacks", "Best of friends", "Handicap night", "# Fred"] {
        assert_eq!(official(&format!("{title}\n1 7 0")), Ok([8, 0]), "{title}");
    }
}

#[test]
fn a_users_tile_set_scores_and_its_faults_name_their_line() {
    let set =
        tile_set::parse(&Text::new("t", &OWN_SET.replace('\n', "\r\n").replace(" = ", "\u{a0}= ")))
            .unwrap();
    assert_eq!(Score::of("Whānau", &set, Premiums::NONE).sum(), "6 + 1 + 2 + 1 + 1 = 11");
    for (right, wrong, why) in [
        ("\"E\"", "\"a\"", "A is given twice"),
        ("\"E\"", "\"\"", "1 to 4 letters"),
        ("\"E\"", "\"?\"", "the blank"),
        ("points = 6", "points = 1000", "0 to 999"),
        ("points = 6", "points = -6", "invalid value"),
        ("points = 6", "pionts = 6", "unknown field `pionts`"),
        ("6, count = 2", "6", "count for every tile"),
        ("= \"WH\"\n", "= \"Z\"\n", "Z is not a letter of this set"),
        ("blanks = 2", "blanks = ", "must be quoted"),
    ] {
        let line = OWN_SET[..OWN_SET.find(right).unwrap()].matches('\n').count() + 1;
        let fault =
            tile_set::parse(&Text::new("t", &OWN_SET.replacen(right, wrong, 1))).unwrap_err();
        assert!(fault.why.contains(why) && fault.line == Some(line), "{wrong}: {fault}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_sheets_tokens_are_what_stands_between_separators_and_comments(text in "1[-0-9 ,;\t\r\n#+.a−\u{a0}]{0,30}") {
        let uncommented = text.split(['\r', '\n']).map(|line| line.split('#').next().unwrap());
        let wanted: Vec<&str> = uncommented.flat_map(|line| line.split([' ', ',', ';', '\t', '\u{a0}'])).filter(|word| !word.is_empty()).collect();
        let sheet = sheet(&text);
        prop_assert_eq!(sheet.tokens().map(|token| token.text).collect::<Vec<_>>(), wanted);
    }

    #[test]
    fn a_spoiled_file_is_read_or_refused_with_a_line_that_it_has(sample in 0..3usize, at: prop::sample::Index, cut in 0..6usize, noise in "[-0-9a-z:=\"#+,\\[\\]{}\n−\u{301}]{0,5}") {
        let mut spoiled: Vec<char> = [OWN_SET, include_str!("../../assets/examples/frame.txt"), learner_sheet::WORKED_EXAMPLE][sample].chars().collect();
        let at = at.index(spoiled.len());
        spoiled.splice(at..spoiled.len().min(at + cut), noise.chars());
        let text = Text::new("f", &String::from_iter(spoiled));
        let sheet = || Sheet::parse(text.clone());
        let faults = [
            tile_set::parse(&text).err(),
            word_list::parse(&text, None, tile_set::english(), |_| true).err(),
            sheet().and_then(|sheet| learner_sheet::judge(&sheet)).err(),
            sheet().and_then(|sheet| official_sheet::play(&sheet, |_, _, _| ())).err(),
        ];
        prop_assert!(faults.iter().flatten().all(|fault| fault.line <= Some(text.body.split('\n').count())));
    }
}
