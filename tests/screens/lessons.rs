use wordbreak::internals::runtime::Opening;

use crate::support::{Player, plain_duel};

fn explained(word: &str) -> Player {
    let mut player = Player::of(plain_duel());
    player.press(word).press("<F2>");
    player
}

fn example_at(entry: usize) -> Player {
    let mut player = Player::unsaved(Opening::Home);
    player.press("7").press(&"<Right>".repeat(entry));
    player
}

#[test]
fn left_and_right_follow_each_letter_to_its_cell_typed_or_played() {
    for mut player in [explained("Ox"), explained("at<Enter>Ox<Enter>")] {
        player.sees("POINTS[26]").sees("120 - 97 = 23, POINTS[23] = 8");
        player.press("<Left>").sees("79 - 65 = 14, POINTS[14] = 1").sees_no("POINTS[23]");
        player.press("<Right>").sees("POINTS[23] = 8");
    }
}

#[test]
fn a_symbol_shows_why_it_falls_outside_the_array() {
    explained("!").sees("33 - 65 = -32, outside 0 to 25");
    explained("[").sees("91 - 65 = 26, outside 0 to 25");
    explained("ñ").sees("241 - 97 = 144, outside 0 to 25");
}

#[test]
fn the_next_letters_working_is_hidden_until_the_next_key() {
    let mut player = explained("Ox<Left>");
    player.press("<F7>").sees("What will it score?").sees_no("POINTS[23]").sees_no("leads");
    player.press("z").sees("POINTS[23] = 8").sees_no("'z'");
    player.press("<F7>q").sees_no("POINTS[16]").press("<Enter>").sees("POINTS[16] = 10");
}

#[test]
fn a_learner_sheet_opens_on_the_lesson_which_marks_what_changed() {
    let mut player = example_at(28);
    player.sees("i = 27").sees("┏ run = 0").sees("╭ longest = 4");
    player.press("<Tab>").sees("[-5]").sees_no("i = 27");
}

#[test]
fn the_next_entrys_result_is_hidden_until_the_next_key() {
    let mut player = example_at(27);
    player.press("p").sees("i = 27").sees("run = 6").sees("Next comes -5").sees_no("foul");
    player.press("<Left>").sees("i = 27").sees("run = 0").sees("foul");
}
