use wordbreak::rules::game::Game;

use crate::support::{Player, WARM_UP_KEYS, line_up, plan, practice, routine};

fn at(name: &str) -> Player {
    Player::of(Game::new(practice(routine(name))))
}

#[test]
fn a_drill_counts_the_shots_of_its_open_attempt() {
    at("drill").press("55505555050555550005").sees("Potted 70%");
    at("drill").press(&"5".repeat(20)).press("<Enter>1").sees("20 of 20");
}

#[test]
fn the_blacks_routine_has_the_black_on() {
    at("blacks").press("1").sees("On: black").sees_no("2-7");
}

#[test]
fn a_drill_has_its_own_words() {
    at("safety").sees("0 not safe").press("1").sees("Ann: safe.");
}

#[test]
fn a_set_shows_what_is_to_go_and_the_next_key_starts_another() {
    let mut player = at("long-blue");
    player.press("555055505550").sees("9 of 12, 8 to go");
    player.press("55505050").sees("14 of 20 · target").sees("best set 14");
    player.press("0").sees("0 of 1, 19 to go").sees("best set 14");
}

#[test]
fn the_best_set_and_a_personal_best_count_earlier_days() {
    let home = tempfile::tempdir().unwrap();
    let blues = || Player::saving(Game::new(practice(routine("long-blue"))), home.path());
    blues().press("55505550555055505050<Enter>2");
    let mut player = blues();
    player.later(86_400_000).press("5550").sees("best set 14").sees_no("New best!");
    player.press("55550").sees("Personal best");
    player.press("<Enter>2").sees("3, 2.3");
}

#[test]
fn the_pad_names_a_missed_colour_and_takes_a_typed_break() {
    let mut player = Player::of(line_up());
    player.press("10+6").sees("ended on pink").press("1-").sees("Ann fouls.");
    player.press("*148<Enter>").sees("147").press("*54<Enter>").sees("54, typed in");
}

#[test]
fn an_earlier_shot_can_be_corrected() {
    let mut player = Player::of(line_up());
    player.press("17170<Enter>4888<Enter>").press("16<Enter><Enter>");
    player.press("<Enter>1").sees("pink 1/1");
}

#[test]
fn the_menu_changes_routine_and_the_summary_has_both() {
    let mut player = Player::of(line_up());
    player.press("171<Enter>53<Enter>").sees("On: yellow").press("230<Enter>2");
    player.sees("line-up, 15 reds").sees("colours");
}

#[test]
fn a_whole_plan_is_played_from_the_pad_and_says_what_to_practise() {
    let mut player = Player::of(plan("warm-up"));
    player.press(WARM_UP_KEYS).sees("Enter finish").press("<Enter>");
    player.sees("9 of 10").sees("Practise black-spot next");
}
