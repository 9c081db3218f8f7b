//! Home, the form, the history, the statistics and the replay.

use wordbreak::internals::runtime::Opening;
use wordbreak::rules::game::Game;

use crate::support::{
    Player, WHOLE_FRAME_KEYS, duel, learner, line_up, official, plain_duel, rack_style,
};

#[test]
fn the_form_starts_a_game_and_remembers_its_choices_and_the_theme() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::at_home(home.path());
    player
        .press("5Dan<Tab>Paul<Tab><Right><Tab>4<Enter>")
        .sees("Best of: a best-of is an odd number");
    let light = player
        .press("<Bksp>3<Enter><F4>")
        .sees("Learner snooker")
        .sees("Dan 0 - 0 Paul")
        .buffer(80, 24)
        .content[0]
        .clone();
    let mut later = Player::at_home(home.path());
    assert_eq!(later.buffer(80, 24).content[0], light);
    later.press("5<Enter>").sees("Learner snooker · frame 1, best of 3").sees("Dan 0 - 0 Paul");
}

#[test]
fn the_form_keeps_what_was_typed_when_a_file_is_wrong() {
    let mut player = Player::unsaved(Opening::Home);
    player.press("3Ann<Up>nowhere.txt<Enter>").sees("nowhere.txt: no such file").sees("Ann");
    player.press("<C-u><Up><Up><Right><Enter>").sees("--words FILE is needed");
    Player::unsaved(Opening::Home).press("2").press(&"x".repeat(25)).sees("at most 24 characters");
    Player::unsaved(Opening::Home).press("2ann<Tab>Ann <Enter>").sees("both players are called");
}

#[test]
fn a_stray_esc_loses_nothing_even_when_nothing_is_saved() {
    Player::of(Game::new(official()))
        .press("17<Esc>")
        .sees("Resume")
        .press("<Enter>")
        .sees("Ann 8 - 0 Bo")
        .press("1")
        .sees("Ann 9");
}

#[test]
fn the_history_filters_summarises_resumes_and_deletes_after_asking() {
    let home = tempfile::tempdir().unwrap();
    Player::saving(Game::new(official()), home.path()).press(WHOLE_FRAME_KEYS);
    Player::saving(line_up(), home.path()).wait(100).press("170");
    let mut player = Player::at_home(home.path());
    player
        .press("8")
        .sees("2 games")
        .press("BO")
        .sees("1 game")
        .press("<Enter>")
        .sees("Frame 1: 75 - 68, high breaks 33 and 16");
    player.press("2<End>").sees("Ann 75 - 68 Bo").press("<Esc>1").sees("next frame");
    player
        .press("<Esc>8<Delete><Enter>")
        .sees("2 games")
        .press("<Delete>1")
        .sees("1 game")
        .sees("Game 2 is deleted");
}

#[test]
fn statistics_join_spellings_and_keep_learner_games_apart() {
    let home = tempfile::tempdir().unwrap();
    let mut lower_case = official();
    lower_case.names.0[0] = " ann ".parse().unwrap();
    Player::saving(Game::new(lower_case), home.path()).press("17<Enter>42");
    Player::saving(Game::new(official()), home.path()).press("1716");
    Player::saving(Game::new(learner()), home.path()).press("16161616");
    Player::saving(plain_duel(), home.path())
        .press("zzzzzz<Enter>at<Enter><Enter>a<Enter>quiz<Enter>");
    let text = Player::at_home(home.path())
        .press("9")
        .text_at(80, 50)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for wanted in [
        "Ann, 1 of 2",
        "Frames won 1 of 1",
        "Highest break 15",
        "Longest run 8",
        "Best word QUIZ 22",
        "frames 1-0, rounds 2-0",
    ] {
        assert!(text.contains(wanted), "no {wanted} in {text}");
    }
}

#[test]
fn the_worked_example_says_why_a_run_is_thrown_away_and_ends_on_13_to_52() {
    let mut player = Player::unsaved(Opening::Home);
    player.press("7").press(&"<Right>".repeat(27)).sees("run = 6").sees("longest = 4");
    player
        .press("<Right>")
        .sees("Paul fouls: 5 off, and the run of 6 does not count.")
        .sees("i = 27")
        .sees("run = 0");
    player
        .press("<End>")
        .sees("Dan 13 - 52 Paul")
        .sees("longest = 6")
        .press("<Left>")
        .sees("Dan 8 - 52 Paul");
    player.press("<Home> ").sees("replay 1/45").wait(1).sees("replay 2/45").press(" ");
    assert_eq!(player.session.wake_at(player.now), None);
}

#[test]
fn a_duel_replays_round_by_round_and_never_turns_a_word_up() {
    let home = tempfile::tempdir().unwrap();
    Player::saving(duel(rack_style("", "")), home.path())
        .press("<Enter>lure<Enter><Enter>yule<Enter><Enter><Enter><C-p>");
    let mut player = Player::at_home(home.path());
    player.press("8<Enter>").sees("Round 1: LURE 5 - 11 YULE").sees_no("Round 2");
    player
        .press("2<Right>")
        .sees("Bo wins, 11 to 5")
        .press("<Right>")
        .sees("face down")
        .sees_no("Passed");
}

#[test]
fn a_list_implies_real_words_and_the_first_screen_says_what_it_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("w");
    std::fs::write(&list, "horse\nice cream\nshore").unwrap();
    let mut player = Player::unsaved(Opening::Home);
    player.press(&format!("2<Up>{}<Enter>", list.display())).sees("left out");
    player.press("zzz<Enter>").sees("ZZZ is not in the word list");
}
