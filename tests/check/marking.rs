//! Planted bugs are caught on the right case, and right programs pass in any style.

use serde_json::json;

use crate::class::{Class, printed};

/// Each bug, with the kind of case that must be its smallest failure.
#[track_caller]
fn assert_caught(exercise: &str, source: &str, bugs: &[(&str, &str)]) {
    let class = Class::of_one_program(source, bugs.iter().map(|(bug, _)| *bug));
    let marks = printed(&mut class.check(&format!("{exercise} . --csv --timeout 60")));
    let rows: Vec<_> =
        csv::Reader::from_reader(marks.as_bytes()).records().map(Result::unwrap).collect();
    for (bug, case) in bugs {
        let row = rows.iter().find(|row| row[0] == format!("./{bug}")).unwrap();
        assert_eq!((&row[1], &row[7]), ("wrong", *case), "{row:?}");
    }
}

#[track_caller]
fn assert_pass(exercise: &str, source: &str, styles: &str) {
    let class = Class::of_one_program(source, styles.split(' '));
    class.marks(exercise).assert_all_pass(styles.split(' ').count());
}

const SCORING_BUGS: &[(&str, &str)] = &[
    ("high-a", "small a"),
    ("low-e", "small e"),
    ("high-q", "small q"),
    ("low-q", "small q"),
    ("skips-a", "small a"),
    ("skips-z", "small z"),
    ("skips-capital-a", "capital A"),
    ("skips-capital-z", "capital Z"),
    ("no-capitals", "capital A"),
    ("past-z", "the symbol after small z"),
    ("stops-at-hyphen", "symbols"),
    ("digits-score", "digits"),
    ("accents-score", "ñ, which has no tile"),
    ("byte-total", "a score above 255"),
];

#[test]
fn bugs_in_score_are_caught() {
    let more = [
        ("first-letter-only", "a word in small letters"),
        ("half", "small a"),
        ("negative", "small a"),
        ("silent", "small a"),
    ];
    assert_caught("score --unicode", "words.c", &[SCORING_BUGS, &more].concat());
}

#[test]
fn the_same_bugs_are_caught_through_the_duels_verdict_alone() {
    let more = [("no-tie", "a tie"), ("swapped", "a win for player 1")];
    assert_caught("duel --unicode", "words.c", &[SCORING_BUGS, &more].concat());
}

#[test]
fn bugs_in_snooker_are_caught() {
    let bugs = [
        ("fouled-run-counts", "a run that ends in a foul"),
        ("open-run-forgotten", "a run still open at the end"),
        ("free-foul", "a foul costs 5"),
        ("foul-costs-4", "a foul costs 5"),
        ("foul-costs-6", "a foul costs 5"),
        ("foul-keeps-turn", "a foul ends the turn"),
        ("foul-wipes-best", "a run in a turn before a foul"),
        ("run-survives-foul", "a run that ends in a foul"),
        ("run-in-points", "a run counts balls, not points"),
        ("stops-at-zero", "a foul costs 5"),
        ("official-values", "the values of the balls"),
        ("short-array", "1,000 shots"),
        ("three-numbers", "a run still open at the end"),
        ("prints-it", "a run still open at the end"),
    ];
    assert_caught("snooker1", "snooker.c", &bugs);
}

#[test]
fn right_programs_pass_in_any_style() {
    let score = "plain argument-only no-newline digit-in-prompt crlf echo-after echo-before \
                 decimal colour debugging waits-for-enter void-main accents-score";
    assert_pass("score", "words.c", score);
    assert_pass("duel --unicode", "words.c", "plain rules-first capitals colour thanks debugging");
    assert_pass("snooker1", "snooker.c", "plain one-line crlf labels chatty");
}

#[test]
fn json_has_the_smallest_failure_and_the_cases_passed() {
    let marks = Class::of_one_program("words.c", ["plain", "skips-capital-z"]).marks("score");
    let total = marks.0[0]["total"].as_u64().unwrap();
    let expected = json!([
        {"program": "./plain", "verdict": "pass", "passed": total, "total": total, "failure": null},
        {
            "program": "./skips-capital-z", "verdict": "wrong", "passed": total - 4, "total": total,
            "failure": {"input": "Z", "expected": "10", "got": "0"},
        },
    ]);
    assert_eq!(json!(marks.0), expected);
}

#[test]
fn python_is_marked_on_its_answer_and_its_errors_are_quoted() {
    let right = "import os\r\nfrom rules import judge\r\nhere = os.path.dirname(__file__)\r\n\
                 shots = open(os.path.join(here, 'snooker1.in')).read().split()[1:]\r\n\
                 with open(os.path.join(here, 'snooker1.out'), 'w') as out:\r\n    \
                     print(*judge(map(int, shots)), file=out)\r\n\
                 input('Press Enter to close')\r\n";
    let rules = "def judge(shots):
    totals, turn, run, longest = [0, 0], 0, 0, 0
    for shot in shots:
        totals[turn] += shot
        longest = max(longest, run) if shot == 0 else longest
        run, turn = (run + 1, turn) if shot > 0 else (0, 1 - turn)
    return 1 if totals[0] > totals[1] else 2, max(longest, run)";
    let class = Class::new();
    class.hand_in("ann/snooker1.py", right).hand_in("ann/rules.py", rules);
    class.hand_in("bo.py", "print(longest)").hand_in("cy.py", "\nif x\n");
    let marks = class.marks("snooker1");
    assert_eq!(marks.verdicts(), ["ann/snooker1.py pass", "bo.py crash", "cy.py build"]);
    marks.assert_fails("bo.py", "crash", "NameError");
    marks.assert_fails("cy.py", "build", "line 2");
    assert_eq!(class.path("class/ann").read_dir().unwrap().count(), 2);
}
