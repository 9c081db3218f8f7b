use wordbreak::internals::ui::Input;
use wordbreak::rules::game::Game;

use crate::support::{
    MAXIMUM_KEYS, Player, WORKED_EXAMPLE_KEYS, learner, line_up, official, short_match,
};

fn table() -> Player {
    Player::of(Game::new(official()))
}

#[test]
fn a_refused_key_says_why_and_changes_nothing() {
    table()
        .press("176")
        .sees("pink is not on; red is")
        .sees("Ann 8 - 0 Bo")
        .press("<Bksp>")
        .sees("Ann 1 - 0 Bo");
}

#[test]
fn after_the_foul_key_anything_but_a_penalty_only_cancels() {
    for key in ["1", "0", "<Bksp>", "<Esc>", "?", "<F4>"] {
        table().press("17-").press(key).sees("cancelled").sees("Ann 8 - 0 Bo").sees("▶ Ann");
    }
}

#[test]
fn enter_takes_the_least_penalty_and_too_low_a_one_leaves_the_foul_open() {
    let mut player = Player::of(Game::new(short_match("1", "")));
    player.press("10234-4").sees("at least 5").press("5").sees("Ann 6 - 9 Bo");
    player.press("-<Enter>").sees("Ann 6 - 14 Bo");
}

#[test]
fn plus_amends_the_last_stroke_and_undo_takes_back_only_the_plus() {
    table()
        .press("1++")
        .sees("Ann pots 3 reds for 3")
        .sees("12 reds")
        .press("<Bksp>")
        .sees("Ann 2 - 0 Bo");
    table()
        .press("-4+")
        .sees("with a red down")
        .press("9")
        .sees("15 reds")
        .sees("Replaced 1 time in a row");
    Player::of(Game::new(short_match("1", "")))
        .press("10-4*5")
        .sees("+ yellow too")
        .press("+")
        .sees("Ann 7 - 0 Bo")
        .sees("On: green");
    table().press("17+").sees("×").sees("Ann 8 - 0 Bo");
}

#[test]
fn after_a_foul_the_footer_offers_the_choices_even_in_the_compact_view() {
    let mut player = table();
    assert!(player.press("-4").text_at(40, 12).contains("* free ball  8 again  9 replace"));
    player.press("*").sees_no("* free ball").sees("8 again").press("0").sees_no("8 again");
}

#[test]
fn the_board_shows_a_maximum_on_and_snookers_required() {
    let mut player = table();
    player
        .press(&MAXIMUM_KEYS[..20])
        .sees("Break 80   147 on")
        .sees("Remaining 67   needs 4 snookers");
    player.press(&MAXIMUM_KEYS[20..]).sees("Ann 147 - 0 Bo").sees(MAXIMUM_KEYS);
}

#[test]
fn a_finished_frame_waits_for_enter_and_going_back_into_it_asks() {
    let mut player = Player::of(Game::new(short_match("1", "3")));
    player
        .press("17234567")
        .sees("Ann wins the frame")
        .press("1-+")
        .sees("the frame is over")
        .sees("Ann 35 - 0 Bo");
    player
        .press("<Enter>")
        .sees("▶ Bo")
        .sees("frames 1:0")
        .press("<Bksp>")
        .sees("Go back into frame 1?");
    player.press("<Bksp>").sees("Ann 0 - 0 Bo").press("<Bksp>1").sees("Ann 35 - 0 Bo");
    player
        .press("/<Enter>42")
        .sees("Ann wins the match 2-0")
        .press("<Enter>1")
        .sees("frames 0:0")
        .sees("▶ Bo");
}

#[test]
fn a_doubled_enter_concedes_nothing() {
    table()
        .press("17<Enter><Enter>")
        .sees_no("Menu")
        .sees("▶ Ann")
        .press("<Enter>4<Enter>")
        .sees("frames 0:0");
}

#[test]
fn the_other_player_broke() {
    table()
        .press("170<Enter>2")
        .sees("Ann 0 - 8 Bo")
        .sees("▶ Ann")
        .press("<Bksp>")
        .sees("Ann 8 - 0 Bo");
}

#[test]
fn correct_changes_removes_or_inserts_and_undo_takes_it_back() {
    table()
        .press("17160<Enter>1888<Enter>15<Enter>")
        .sees("Ann 13 - 0 Bo")
        .press("<Bksp>")
        .sees("Ann 15 - 0 Bo");
    table().press("001<Enter>18<Enter>2").sees("Ann 0 - 1 Bo");
    table().press("170<Enter>1<Enter>31+6<Enter>").sees("Ann 16 - 0 Bo");
    table().press("17170<Enter>188<Enter>4").sees("Ann 8 - 0 Bo");
}

#[test]
fn a_correction_that_makes_a_later_shot_illegal_names_it_and_changes_nothing() {
    table()
        .press("1716<Enter>18<Enter>2")
        .sees("shot 4 (6) would be refused: pink is not on; red is")
        .sees("Ann 15 - 0 Bo");
}

#[test]
fn a_paste_and_a_pad_without_numlock_pot_nothing() {
    table().send(&Input::Paste("1717".into())).sees("Ann 0 - 0 Bo").press("<End>").sees("NumLock");
}

#[test]
fn the_learner_board_shows_runs_and_ends_with_the_winner() {
    let mut player = Player::of(Game::new(learner()));
    player
        .press("7")
        .sees("1 to 6")
        .press(WORKED_EXAMPLE_KEYS)
        .sees("Ann 13 - 52 Bo")
        .sees("Longest run 6")
        .sees("Run 2");
    player.press("6").sees("Bo wins the frame; the longest run is 6");
}

#[test]
fn practice_says_what_each_attempt_made_and_marks_a_new_best() {
    let mut player = Player::of(line_up());
    player
        .press("0")
        .sees("Attempt 1 made 0")
        .sees_no("new best")
        .press("1+7-")
        .sees("Attempt 2 made 9")
        .sees("A new best!");
    player.press("1").sees("▶ Attempt 3").sees("14 reds").press("<Tab>").sees("3 attempts");
}

#[test]
fn a_rematch_is_broken_off_by_whoever_did_not_really_break() {
    table().press("170<Enter>2<Enter>7<Enter>1").sees("Ann breaks.");
}
