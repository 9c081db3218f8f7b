//! Whole games by mouse alone.

use ratatui::layout::Position;
use wordbreak::internals::runtime::Opening;
use wordbreak::internals::ui::{Input, Key};
use wordbreak::rules::game::Game;

use crate::support::{Player, duel, official, plain_duel, rack_style};

/// Clicks the places that the balls keep on the cloth.
fn pot<'a>(player: &'a mut Player, values: &str) -> &'a mut Player {
    for value in values.bytes() {
        let row = player.text().lines().position(|line| line.contains("On: ")).unwrap() + 2;
        player.send(&Input::Click(Position::new(u16::from(value - b'1') * 7 + 4, row as u16)));
    }
    player
}

#[test]
fn a_whole_match() {
    let mut player = Player::unsaved(Opening::Home);
    player.click("5  Snooker").click("Breaks first").click("2  2").click("Enter start");
    player.sees("▶ Player 2").click("safety");
    pot(&mut player, "17").click("foul").sees("The penalty");
    let third_of_four_tiles = Position::new(45, 17);
    player.send(&Input::Click(third_of_four_tiles));
    player.sees("Player 1 8 - 6 Player 2").click("again");
    pot(&mut player, &format!("{}234567", "17".repeat(14))).sees("Player 1 wins the frame");
    player.click("next frame").click("menu").click("Finish the match");
    player.sees("Player 1 wins the match 1-0").click("rematch").click("Home").sees("Statistics");
}

#[test]
fn a_doubled_click_on_a_ball_pots_it_once() {
    pot(&mut Player::of(Game::new(official())), "1177").sees("Ann 8 - 0 Bo");
}

#[test]
fn a_whole_practice() {
    let mut player = Player::unsaved(Opening::Home);
    player.click("Practice").click("Enter start");
    pot(&mut player, "1716").click("miss").sees("Attempt 1 made 15");
    player.click("menu").click("Finish").sees("Practice is finished");
}

#[test]
fn a_whole_rack_duel() {
    let mut player = Player::of(duel(rack_style("", "")));
    let on_a_tile = |cell: &ratatui::buffer::Cell| cell.bg == ratatui::style::Color::Indexed(223);
    for word in ["LURE", "YULE"] {
        player.click("ready");
        word.chars().for_each(|letter| _ = player.click_where(&letter.to_string(), on_a_tile));
        player.click("Enter play");
    }
    player.sees("Bo wins, 11 to 5").click("next round").click("ready");
    player.click("pass").click("ready").click("pass").click("finish").sees("Bo wins the match");
}

#[test]
fn a_history_row_opens_and_the_wheel_moves_the_mark() {
    let home = tempfile::tempdir().unwrap();
    Player::saving(plain_duel(), home.path()).press("zoo<Enter>at<Enter>");
    Player::saving(Game::new(official()), home.path()).press("17");
    let mut player = Player::at_home(home.path());
    player.click("History").send(&Input::Wheel(Key::Down)).sees("▶ 1").send(&Input::Wheel(Key::Up));
    player.sees("▶ 2").click("Ann 1 - 0 Bo").sees("Round 1: ZOO 12 - 2 AT");
}

#[test]
fn what_a_dialog_covers_and_the_wheel_do_nothing_at_the_table() {
    let mut player = Player::of(Game::new(official()));
    player.send(&Input::Wheel(Key::Down)).sees_no("×").press("<Enter>");
    player.text();
    player.send(&Input::Click(Position::new(4, 14))).sees("Correct a shot").sees("Ann 0 - 0 Bo");
}
