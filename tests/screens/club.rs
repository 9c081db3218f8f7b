//! A club night from the pad.

use wordbreak::internals::runtime::Flow;
use wordbreak::internals::ui::Input;
use wordbreak::rules::game::Game;
use wordbreak::rules::snooker::setup::Snooker;

use crate::support::{Player, doubles, official, short_match};

const SET_THE_TABLE: &str = "<Enter>91";

#[test]
fn a_late_start_is_one_form_and_one_undo() {
    let mut player = Player::of(Game::new(doubles()));
    player
        .press(SET_THE_TABLE)
        .press("34<Enter>20<Enter>16")
        .sees("the reds are 0 to 15")
        .sees("Reds              15");
    player.press("6<Enter>0<Enter>4<Enter>").sees("Ann & Al 34 - 20 Bo & Bea");
    player.sees("▶ Bea to play").sees("On: a colour").sees("6 reds").sees("Ann next");
    player.press("<Bksp>").sees("▶ Ann to play").sees("15 reds").sees("0 - 0");
}

#[test]
fn a_penalty_a_swap_and_a_forfeit_are_in_the_menu() {
    let mut player = Player::of(Game::new(doubles()));
    player
        .press("17<Enter>9")
        .sees("Penalty against Bo")
        .press("25")
        .sees("13 - 0")
        .sees("Break 8");
    player.press("<Enter>9420").sees("▶ Bea to play");
    player.press("<Enter>931").sees("match by forfeit").press("<Bksp>").sees("▶ Bea to play");
}

#[test]
fn the_second_replacement_warns_and_the_third_offers_the_frame() {
    let mut player = Player::of(Game::new(official()));
    player.press("-49").sees_no("Warning").press("-49").sees("Warning, Ann").sees_no("award");
    player.press("-49").sees("Enter award the frame").press("<Enter><Enter>").sees("▶ Ann");
    player.press("<Enter>1").sees("Bo wins the frame");
}

#[test]
fn correct_says_what_would_change_hands_before_it_acts() {
    let mut player = Player::of(Game::new(official()));
    player.press("1701601<Enter>1888<Enter>30<Enter>");
    player
        .sees("Now:   Ann 9 - 7 Bo")
        .sees("After: Ann 15 - 1 Bo")
        .sees("2 visits would change hands: shot 4 Bo → Ann");
    player.press("<Bksp><Enter>5").sees("After: Ann 16 - 0 Bo").sees("1 visit would change hands");
    player.press("<Enter>").sees("Ann 16 - 0 Bo").press("<Bksp>").sees("Ann 9 - 7 Bo");
}

#[test]
fn correct_reaches_an_ended_frame_an_earlier_one_and_an_ended_match() {
    let change_the_black = |back: usize| format!("{}<Enter>16<Enter>", "8".repeat(back));
    let mut player = Player::of(Game::new(short_match("15", "3")));
    player
        .press("17<Enter>42*1")
        .press(&change_the_black(1))
        .sees("After: Ann 7 - 0 Bo")
        .press("<Bksp><Bksp>");
    player
        .press("<Enter>1<Enter>1")
        .press(&change_the_black(3))
        .sees("After: Frame 1: 7 - 0")
        .press("<Bksp><Bksp>");
    player.press("<Enter>42").sees("Ann 2 - 0 Bo").sees("1  8-0").sees("2  0-1 conceded");
    player.press("<Enter>4").press(&change_the_black(4)).press("<Enter>").sees("1  7-0");
}

#[test]
fn the_shot_clock_starts_again_at_each_entry_pauses_and_rings_once() {
    let mut player = Player::of(Game::new(Snooker { clock: "10".parse().ok(), ..official() }));
    let rings_after = |player: &mut Player, seconds: i64| {
        player.later(seconds * 1000);
        player.session.handle(&Input::Tick, player.now) == Flow::Ring
    };
    assert_eq!(player.session.wake_at(player.now), None);
    assert!(!rings_after(player.press("1"), 8));
    assert!(!rings_after(player.press("7<Enter>94").sees("Paused"), 60));
    assert!(
        !rings_after(player.press(" "), 6)
            && rings_after(&mut player, 1)
            && !rings_after(&mut player, 1)
    );
    player.sees("Time!").sees("Ann 8 - 0 Bo");
    assert_eq!(player.session.wake_at(player.now), None);
}

#[test]
fn a_partner_can_be_given_a_visit_that_opens_with_a_free_ball() {
    let mut player = Player::of(Game::new(doubles()));
    player.press("-4*57001<Enter>1888<Enter>7").sees("1 visit would change hands: shot 3 Bo → Bea");
}

#[test]
fn the_break_off_changes_hands_with_every_visit_even_after_a_set_turn() {
    let mut player = Player::of(Game::new(official()));
    player
        .press("170<Enter>91++++1<Enter>15")
        .sees("Ann 14 - 0 Bo")
        .press("<Enter>2")
        .sees("Ann 0 - 14 Bo");
}
