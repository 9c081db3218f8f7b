use std::path::Path;

use wordbreak::internals::ui::{Input, Key};
use wordbreak::rules::words::style::Mode;

use crate::support::{Player, dealt, par_keys};

fn alone(seed: u64) -> wordbreak::rules::game::Game<wordbreak::rules::words::duel::Duel> {
    dealt(Mode::Rack, seed, "none", None)
}

fn daily_at(home: &Path, days_on: i64) -> Player {
    let mut player = Player::at_home(home);
    player.later(days_on * 86_400_000).press("4<C-u>Ann<Enter>");
    player
}

const FIVE_PASSES: &str = "<Enter><C-p><Enter><Enter><C-p><Enter><Enter><C-p><Enter><Enter><C-p><Enter><Enter><C-p><Enter>";

#[test]
fn a_challenge_says_as_you_type_whether_the_word_meets_it() {
    let game = dealt(Mode::Challenge, 7, "", None);
    let par = game.state().deal.as_ref().unwrap().par().word.to_lowercase();
    let mut player = Player::of(game);
    player.press("<Enter>").press(&par[..1]).sees("does not meet the rule yet");
    player.press(&par[1..]).sees("✓ meets the rule");
    player.press("<Enter><Enter>").sees_no(&par.to_uppercase());
    player.press("<C-p>").sees("makes par").press("<F6>").sees("hints are for");
}

#[test]
fn tiles_turn_over_in_under_a_second_any_key_skips_it_and_then_nothing_ticks() {
    let is_turning = |player: &mut Player| {
        let cells = player.buffer_at_once(80, 24).content;
        cells.iter().map(|cell| cell.symbol()).collect::<String>().contains("Turning over")
    };
    let mut player = Player::of(alone(7));
    assert!(is_turning(player.press("<Enter><C-p>")));
    player.later(-900).send(&Input::Key(Key::Enter));
    assert!(!is_turning(&mut player));
    assert!(is_turning(player.sees("round 1").press("<Enter><Enter><C-p>")));
    player.later(-100).send(&Input::Tick);
    assert!(!is_turning(&mut player) && player.session.wake_at(player.now).is_none());
}

#[test]
fn only_the_first_rack_explains_its_squares() {
    let mut player = Player::of(alone(7));
    player.press("<Enter>").sees("DL, TL: letter x2, x3").sees("All 7 tiles: +50");
    player.press("<C-p><Enter><Enter>").sees_no("All 7 tiles");
}

#[test]
fn hints_come_by_steps_and_never_show_the_word() {
    for seed in 0..20 {
        let par = alone(seed).state().deal.as_ref().unwrap().par().clone();
        let mut player = Player::of(alone(seed));
        player.press("<Enter><F6>").sees(&format!("Par is {}", par.score)).sees_no("starts with");
        player.press("<F6><F6>").sees(&format!(
            "{} letters · starts with {}",
            par.word.len(),
            &par.word[..1]
        ));
        player
            .press("<F6>")
            .sees_no(&format!(" {}", par.word.to_lowercase()))
            .press("<F6>")
            .sees("last hint");
    }
}

#[test]
fn a_match_ends_on_its_rounds_and_the_records_that_it_broke() {
    let home = tempfile::tempdir().unwrap();
    let play = |first: &str, passed: &[u32]| {
        let mut player = Player::saving(alone(7), home.path());
        player.press(&par_keys(alone(7), passed).replacen("<Enter>", first, 1));
        player
    };
    play("<Enter>", &[1, 2, 3]).sees("passed").sees("Best word").sees_no("Record!");
    play("<Enter><F6>", &[2]).sees("(hint)").sees_no("best total");
    let mut player = play("<Enter>", &[]);
    player.sees("Ann makes 100% of par").sees("Record! Ann's best total in 5 rounds");
    player.press("<Enter>").sees("seed 8");
}

#[test]
fn the_first_daily_of_a_day_counts_and_leaving_it_resumes_it() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    daily_at(home, 0).press(FIVE_PASSES).sees("Streak: 1 day");
    daily_at(home, 1).press("<Enter><C-p><Enter><F5>").sees("all five racks");
    daily_at(home, 1).sees("round 2 of 5").press(&FIVE_PASSES[19..]).sees("Streak: 2 days");
    daily_at(home, 1).sees("does not count").press(FIVE_PASSES).sees_no("Streak");
    let streak_on = |day: i64| {
        let text = Player::at_home(home).later(day * 86_400_000).press("9").text();
        text.split("Streak").nth(1).unwrap().split_whitespace().next().unwrap().to_owned()
    };
    assert_eq!([1, 2, 3].map(streak_on), ["2", "2", "0"]);
}

#[test]
fn the_reveal_shows_the_lists_word_and_what_it_means() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "necessary\n").unwrap();
    let mut player = Player::of(dealt(Mode::Spelling, 3, "easy", Some(list.path())));
    player.press("<Enter>scene<Enter>").sees("List: NECESSARY").sees("essential");
}
