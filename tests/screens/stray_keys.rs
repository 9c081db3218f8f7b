//! A stray key decides nothing.

use wordbreak::internals::runtime::Opening;
use wordbreak::rules::game::Game;

use crate::support::{Player, duel, official, plain_duel, plain_style, rack_style};

/// Enter again, this many milliseconds after the key before.
fn enter_after(player: &mut Player, millis: i64) -> &mut Player {
    player.later(millis - 1000).press("<Enter>")
}

#[test]
fn where_a_word_is_final_enter_on_an_empty_field_only_names_the_pass_key() {
    for style in [rack_style("", ""), plain_style("", false, true)] {
        let mut player = Player::of(duel(style));
        player.press("<Enter><Enter>").sees("press Ctrl-P to pass").sees("▶ Ann");
        player.press("<C-p>").sees("Ann has played face down");
    }
    Player::of(plain_duel()).press("<Enter>").sees("▶ Bo").press("<C-z>").sees("▶ Ann");
}

#[test]
fn a_bounced_or_held_enter_skips_no_hand_over_and_no_reveal() {
    for first_repeat in [5, 250, 660] {
        let mut player = Player::of(duel(rack_style("30", "")));
        for (keys, pause) in [
            ("<Enter>lure<Enter>", "Enter starts your 30 seconds"),
            ("<Enter>yule<Enter>", "Par: "),
            ("<Enter>", "Enter starts your 30 seconds"),
        ] {
            enter_after(player.press(keys), first_repeat).sees(pause);
            for _ in 0..100 {
                enter_after(&mut player, 30);
            }
            player.sees(pause).sees("Ann 0 -");
        }
    }
    let mut face_up = Player::of(plain_duel());
    enter_after(face_up.press("zoo<Enter>at<Enter>"), 40).sees("Ann wins");
    let mut from_the_form = Player::unsaved(Opening::Home);
    enter_after(from_the_form.press("3<Enter>"), 40).sees("when you are ready");
}

#[test]
fn an_enter_after_time_up_never_starts_the_other_clock_however_late() {
    for late in [1, 900, 60_000] {
        let mut player = Player::of(duel(rack_style("5", "")));
        enter_after(player.press("<Enter>").wait(5), late)
            .sees("time was up")
            .sees("Enter starts your 5 seconds");
        player.press("<Enter>").sees("▶ Bo · 5 s");
    }
}

#[test]
fn keys_do_nothing_while_the_window_hides_the_board() {
    let mut player = Player::of(Game::new(official()));
    assert!(player.press("1").text_at(30, 8).contains("Window too small"));
    player.press("7<Bksp><Esc>").sees("Ann 1 - 0 Bo").press("7").sees("Ann 8 - 0 Bo");
}

#[test]
fn setting_the_system_clock_does_not_change_a_turn() {
    for hours in [-1, 1] {
        let mut player = Player::of(duel(rack_style("30", "")));
        player.press("<Enter>").now.wall += hours * 3_600_000;
        player.wait(10).sees("▶ Ann · 20 s").wait(20).sees("Time is up");
    }
}

#[test]
fn a_doubled_key_leaves_its_question_open() {
    let table = Game::new(crate::support::official());
    Player::of(table).press("1--4").sees("Ann 1 - 4 Bo");
    let mut practice = Player::of(crate::support::line_up());
    practice.press("**15<Enter>").sees("15, typed in");
    practice.press("171*30<Enter>").sees("shot by shot").sees("Ann 9");
}
