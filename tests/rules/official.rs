//! A test for each sentence of the official rules that `cases/official.jsonl` leaves out.

use wordbreak::files::official_sheet;
use wordbreak::internals::text::figures;
use wordbreak::rules::side::{BySide, Side};
use wordbreak::rules::snooker::entry::Entry;
use wordbreak::rules::snooker::frame::Frame;
use wordbreak::rules::snooker::match_play::Match;
use wordbreak::rules::snooker::match_play::Shot;
use wordbreak::rules::snooker::official::{Needs, OfficialFrame};
use wordbreak::rules::snooker::setup::RulesName;

use crate::support::sheet;

/// One red, and then the colours up to the pink, all by player 2: 1 to 20.
const TO_THE_BLACK: &str = "reds: 1\n1 0 2 3 4 5 6";
const TO_A_RESPOT: &str = "reds: 1\nhandicap: 26,0\n1 0 2 3 4 5 6 7";

fn after(text: &str) -> Match {
    official_sheet::play(&sheet(text), |_, _, _| ()).unwrap()
}

fn frame(text: &str) -> OfficialFrame {
    let Frame::Official(frame) = after(text).frame else { panic!("not official") };
    frame
}

/// The points, the striker, the ball on and the reds.
fn board(text: &str) -> ([i64; 2], u8, &'static str, u8) {
    let frame = frame(text);
    (
        frame.points.0,
        frame.striker().map_or(0, Side::number),
        frame.table.on().name(),
        frame.table.reds(),
    )
}

#[track_caller]
fn assert_refused(text: &str, why: &str) {
    let fault = official_sheet::play(&sheet(text), |_, _, _| ()).unwrap_err();
    assert!(fault.why.contains(why), "{text}: {fault}");
}

#[test]
fn balls_and_misses_have_names_in_any_case() {
    assert_eq!(frame("RED Black red+red yellow safe Miss"), frame("1 7 1+1 2 . 0"));
}

#[test]
fn several_reds_earn_one_colour() {
    assert_eq!(board("1+1+1 7"), ([10, 0], 1, "red", 12));
    assert_refused("1+1 7 7", "black is not on; red is");
    assert_refused("reds: 2\n1+1+1", "only 2 reds were on the table");
    assert_refused("1+7", "black is not on");
    assert_refused("1 6+7", "only one colour");
}

#[test]
fn a_miss_or_a_safety_passes_the_turn_and_the_colour_lapses() {
    assert_eq!(board("1 ."), ([1, 0], 2, "red", 14));
    assert_eq!(board("reds: 1\n1 0"), ([1, 0], 2, "yellow", 0));
}

#[test]
fn a_foul_costs_at_least_the_ball_on_and_anything_on_a_colour_of_choice() {
    assert_refused("reds: 1\n1 0 2 3 4 5 -5", "pink on costs at least 6");
    assert_refused(&format!("{TO_THE_BLACK} -6"), "black on costs at least 7");
    for penalty in 4..=7 {
        assert_eq!(board(&format!("1 -{penalty}")), ([1, penalty], 2, "red", 14));
    }
    assert_refused("-3", "a foul is -4, -5, -6 or -7");
    assert_refused("-8", "a foul is -4, -5, -6 or -7");
}

#[test]
fn reds_down_on_a_foul_must_have_been_there() {
    assert_eq!(board("-4+1+1"), ([0, 4], 2, "red", 13));
    assert_refused("reds: 1\n1 -4+1", "no red is left");
    assert_refused("-4+2", "only reds stay down");
}

#[test]
fn the_choices_after_a_foul_come_once_and_at_once() {
    for entries in [
        "again",
        "replace",
        "-4 0 again",
        "-4 again free",
        "-4 replace replace",
        "-4 again replace",
        "-4 1 free",
    ] {
        assert_refused(entries, "only straight after a foul");
    }
    assert_refused("-4 free free", "already given");
}

#[test]
fn playing_again_has_no_free_ball_and_no_colour_of_choice() {
    assert_eq!(board("-4 free again"), ([0, 4], 1, "red", 15));
    assert_refused("-4 free again 7", "black is not on");
    assert_eq!(board("reds: 1\n1 -4 again"), ([1, 4], 1, "yellow", 0));
}

#[test]
fn replacing_brings_back_the_free_ball_that_the_offender_had() {
    assert_eq!(board("-4 free -4 replace 6"), ([4, 5], 2, "colour", 15));
    assert!(!frame("-4 free replace").free_ball);
}

#[test]
fn replacements_in_a_row_are_counted_and_never_forfeit_the_frame() {
    let five = frame(&"-4 replace ".repeat(5));
    assert_eq!((five.replacements, five.winner()), (5, None));
    for ended in ["-4 replace 0", "-4 replace 1", "-4 replace -4 again", "-4 replace -4 -4"] {
        assert_eq!(frame(ended).replacements, 0, "{ended}");
    }
}

#[test]
fn the_word_miss_after_a_foul_is_ambiguous() {
    assert_refused("-4 miss", "write replace for a foul and a miss, or 0");
    assert_eq!(board("-4 0"), ([0, 4], 1, "red", 15));
}

#[test]
fn a_free_ball_lasts_one_stroke_and_must_be_on_the_table() {
    assert_eq!(board("-4 free 1"), ([0, 5], 2, "colour", 14));
    assert_eq!(board("-4 free 5+1+1"), ([0, 7], 2, "colour", 13));
    assert_refused("-4 free 7 7 7", "black is not on; red is");
    assert_refused("-4 free 5+6", "only one ball can be the free ball");
    assert_refused("reds: 1\n1 0 2 3 -4 free 2", "no yellow is left");
    assert_refused("reds: 1\n1 0 2 3 -4 free 1", "no red is left");
    assert_eq!(board("reds: 1\n1 0 2 3 4 5 -6 free 7+6"), ([13, 14], 1, "black", 0));
}

#[test]
fn a_free_ball_adds_to_what_the_striker_alone_has_remaining() {
    let remaining = |text| Side::BOTH.map(|side| frame(text).remaining(side));
    assert_eq!(remaining("-4 free"), [147, 155]);
    assert_eq!(remaining("reds: 1\n1 0 2 3 -4 free"), [26, 22]);
    assert_eq!(remaining("reds: 1\n1"), [34, 27]);
}

#[test]
fn snookers_are_counted_in_the_least_penalty_on_the_lowest_ball() {
    let needs = |handicap: u16, entries| {
        frame(&format!("reds: 1\nhandicap: 0,{handicap}\n{entries}")).needs(Side::One)
    };
    let snookers = |count, to_tie| Needs::Snookers { count, to_tie };
    assert_eq!(needs(34, ""), Needs::Nothing);
    assert_eq!(needs(35, ""), snookers(0, true));
    assert_eq!(needs(36, ""), snookers(1, false));
    assert_eq!(needs(43, ""), snookers(2, true));
    assert_eq!(needs(15, "1 0 2 3 4"), snookers(1, true));
    assert_eq!(needs(16, "1 0 2 3 4"), snookers(2, false));
    assert_eq!(needs(0, "1 0 2 3 4 5 6"), Needs::Impossible);
}

#[test]
fn a_foul_that_levels_the_scores_re_spots_the_black() {
    assert_eq!(board("reds: 1\nhandicap: 12,0\n1 0 2 3 4 5 6 -7"), ([20, 20], 0, "black", 0));
    assert_eq!(frame(&format!("{TO_A_RESPOT} first2 -7")).winner(), Some(Side::One));
}

#[test]
fn a_re_spot_waits_for_who_plays_first_or_a_concession() {
    for entry in ["7", "0", "-7", "rerack", "claim"] {
        assert_refused(&format!("{TO_A_RESPOT} {entry}"), "first say who plays it");
    }
    assert_eq!(frame(&format!("{TO_A_RESPOT} concede2")).winner(), Some(Side::One));
    assert_refused("first1", "only when the black is re-spotted");
}

#[test]
fn a_re_spotted_black_starts_a_new_break() {
    assert_eq!(after(&format!("{TO_A_RESPOT} first2 7")).match_stats()[Side::Two].high_break, 27);
}

#[test]
fn a_claim_needs_only_the_black_and_more_than_seven() {
    assert_refused("reds: 1\nhandicap: 12,0\n1 0 2 3 4 5 6 claim", "more than 7");
    assert_refused("reds: 1\nhandicap: 0,99\n1 0 2 3 4 5 claim", "only the black");
    assert_eq!(frame("reds: 1\nhandicap: 11,0\n1 0 2 3 4 5 6 0 claim").winner(), Some(Side::Two));
    assert_eq!(after(&format!("{TO_THE_BLACK} 7")).match_stats()[Side::Two].high_break, 27);
}

#[test]
fn the_break_off_alternates_and_the_handicap_returns() {
    let headers = "breaker: 2\nhandicap: 5,0\nreds: 6\n";
    assert_eq!(board(&format!("{headers}0 rerack")), ([5, 0], 2, "red", 6));
    assert_eq!(board(&format!("{headers}concede1 1")), ([6, 0], 1, "colour", 5));
    assert_eq!(board(&format!("{headers}concede1 concede1 1")), ([5, 1], 2, "colour", 5));
    assert_eq!(board("concede1 break1 1"), ([1, 0], 1, "colour", 14));
    assert_refused("0 break2", "before the frame's first shot");
}

#[test]
fn a_best_of_is_won_by_a_majority() {
    assert_eq!(after("best-of: 3\nconcede1 concede2").series.winner(), None);
    assert_eq!(after("best-of: 3\nconcede1 concede1").series.winner(), Some(Side::Two));
    assert_refused("best-of: 3\nconcede1 concede1 1", "the match is over");
}

#[test]
fn a_maximum_is_on_until_a_lesser_colour_or_a_second_red_goes_down() {
    assert_eq!(
        ["1 7 1", "1 6", "1+1", "0", "-4 free 7 7"].map(|text| frame(text).maximum_on()),
        [Some(147), None, None, None, Some(155)]
    );
}

#[test]
fn statistics_count_strokes_visits_and_breaks() {
    let BySide([ann, bo]) =
        after("handicap: 10,0\n. . 1 7 1 7 1 7 1 7 0 -5 . 1 0 1 -4").match_stats();
    let figures = |stats| {
        RulesName::Official
            .figures()
            .iter()
            .map(|&figure| figures::value(figure, stats))
            .collect::<Vec<_>>()
    };
    assert_eq!(figures(&ann), ["38", "32", "1/1/0/0", "8.2", "90%", "50%", "1", "4", "-"]);
    assert_eq!(figures(&bo), ["5", "1", "0/0/0/0", "0.3", "50%", "0%", "1", "5", "-"]);
}

#[test]
fn a_gap_of_more_than_five_minutes_is_no_shot_time() {
    let millis = |gap| Shot::timed(Entry::Miss, gap).millis.map(u32::from);
    assert_eq!(
        [Some(300_000), Some(300_001), None, Some(-4)].map(millis),
        [Some(300_000), None, None, None]
    );
}

#[test]
fn a_stalemate_on_the_re_spotted_black_spots_only_the_black_again() {
    let level = "reds: 1\nhandicap: 12,0\n1 0 2 3 4 5 6 0 7 first2";
    assert_eq!(board(&format!("{level} . . . rerack")), ([20, 20], 2, "black", 0));
    assert_eq!(frame(&format!("{level} . rerack . . rerack 7")).winner(), Some(Side::Two));
}
