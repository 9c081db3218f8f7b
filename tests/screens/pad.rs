//! Everything from a number pad alone.

use wordbreak::internals::runtime::Opening;
use wordbreak::internals::ui::all_groups;
use wordbreak::rules::game::Game;

use crate::support::{Player, official};

#[test]
fn a_whole_match_a_practice_the_history_and_the_statistics_from_home_and_back() {
    let home = tempfile::tempdir().unwrap();
    Player::saving(Game::new(official()), home.path()).press("1");
    let mut player = Player::at_home(home.path());
    player.press("51").sees("1  Ann").sees("2  Bo").press("2<Enter>21<Enter>");
    player.press("41<Enter>61<Enter>70.5<Enter>").sees("0,5").press("<Enter>").sees("Bo 0 - 5 Ann");
    player.press("17234567").sees("Bo wins the match 1-0").press("<Enter>3").sees("Statistics");

    player
        .press("6<Enter>17160")
        .sees("Attempt 1 made 15")
        .press("<Enter>2<Enter>3")
        .sees("Statistics");
    player.press("8").sees("3 games").press("2<Enter>").sees("Frame 1: 35 - 5");
    player.press("2++").sees("replay 2/8").press("000").sees("Worked example");
    player
        .press("9")
        .sees("Ann, 1 of 2")
        .press("6")
        .sees("Bo, 2 of 2")
        .press("0")
        .sees("Worked example");
    player.press("50").sees("Worked example").press("0<Enter>8").sees("Resume");
}

#[test]
fn enter_closes_an_open_field_and_starts_the_game_only_when_none_is_open() {
    let mut player = Player::unsaved(Opening::Home);
    player.press("532").sees("▶ 2  learner").press("<Enter>").sees("◀ learner ▶").sees("set-up");
    player.press("31/").sees("◀ learner ▶").press("9").sees("choose a field from 1 to 7");
    player.press("<Enter>").sees("Learner snooker");
}

#[test]
fn a_choice_past_nine_takes_two_digits() {
    Player::unsaved(Opening::Home)
        .press("2815<Enter>")
        .sees("◀ welsh ▶")
        .press("82<Enter>")
        .sees("◀ armenian ▶");
}

#[test]
fn a_digit_in_a_name_that_is_being_typed_is_part_of_it() {
    Player::unsaved(Opening::Home).press("5R2-D2<Tab>C3<Enter>").sees("R2-D2 0 - 0 C3");
}

#[test]
fn every_function_key_has_a_second_key() {
    let rows = all_groups().into_iter().flat_map(|group| group.rows);
    let function_keys: Vec<_> = rows.filter(|(keys, _)| keys.starts_with('F')).collect();
    assert!(
        function_keys.len() >= 5 && function_keys.iter().all(|(keys, _)| keys.contains("Ctrl-"))
    );
    Player::of(crate::support::plain_duel())
        .press("<C-x>")
        .sees("Look-up")
        .press("<C-t>")
        .sees("Theme: light");
}
