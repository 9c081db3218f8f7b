use wordbreak::internals::ui::Input;

use crate::support::{Player, duel, plain_duel, plain_style, rack_style};

#[test]
fn each_key_redraws_the_sum_and_who_leads() {
    let mut player = Player::of(plain_duel());
    player
        .press("cabbage")
        .sees("3 + 1 + 3 + 3 + 1 + 2 + 1 = 14")
        .press("<Enter>q")
        .sees("Ann leads by 4");
    player
        .press("uirk")
        .sees("Bo leads by 4")
        .press("<Enter>")
        .sees("Bo wins")
        .sees("Ann 0 - 1 Bo");
    player
        .press("<Enter>")
        .sees("round 2")
        .sees("▶ Bo")
        .press("at<Enter>to<Enter>")
        .sees("Tie")
        .sees("Ann 0 - 1 Bo");
}

#[test]
fn the_field_has_the_usual_editing_keys_and_joins_accents() {
    let mut player = Player::of(plain_duel());
    player.press("zo<Home>q<End>o<Left><Bksp>").sees("10 + 10 + 1 = 21");
    player.press("<End><C-u>pin\u{303}ata?").sees("3 + 1 + 0 + 1 + 1 + 1 + 0 = 7");
}

#[test]
fn a_long_word_scrolls_and_stops_at_64_tiles() {
    Player::of(plain_duel()).press(&"a".repeat(65)).sees("= 64").sees("at most 64 tiles").sees("…");
}

#[test]
fn a_paste_is_cleaned_and_one_too_long_is_refused() {
    let mut player = Player::of(plain_duel());
    player.send(&Input::Paste("a\u{1b}z\r\n".into())).sees("1 + 0 + 10 = 11");
    player.send(&Input::Paste("z".repeat(1 << 20))).sees("too long").sees("= 11");
}

#[test]
fn an_undone_word_returns_to_its_field_and_the_other_draft_is_kept() {
    let mut player = Player::of(plain_duel());
    player.press("zoo<Enter>at<C-z>").sees("▶ Ann").sees("10 + 1 + 1 = 12");
    player.press("<C-y>").sees("▶ Bo").sees("1 + 1 = 2");
}

#[test]
fn squares_are_laid_on_screen_before_a_round() {
    let mut player = Player::of(plain_duel());
    player
        .press("<F3>1<Right><Right><Right><Right>3<Enter>jaunt")
        .sees("(8×2 + 1 + 1 + 1 + 1) × 2 = 40");
    player.press("<Enter><F3>").sees("before the round's first word");
}

#[test]
fn finish_shows_the_match_and_offers_a_rematch() {
    let mut player = Player::of(plain_duel());
    player.press("zoo<Enter>at<Enter><Enter><F5>").sees("Ann wins the match 1-0").sees("ZOO 12");
    player.press("<Enter>").sees("Ann 0 - 0 Bo");
}

#[test]
fn a_face_down_word_shows_nowhere_until_both_are_in() {
    let mut player = Player::of(duel(plain_style("", false, true)));
    player.press("<Enter>quizzy<Enter>");
    for keys in ["", "<C-z>", "<F2>", "<Enter>", "<F2>", "<F2>", "<F5>", "<F2>", "<Esc><C-z>"] {
        player.press(keys).sees_no("36").sees_no("'q'").sees_no("leads");
    }
    player.press("at<Enter>").sees("= 36").sees("Ann wins");
}

#[test]
fn the_rack_refuses_a_letter_it_lacks_and_reveals_the_best() {
    let mut player = Player::of(duel(rack_style("", "")));
    player
        .sees("seed 7")
        .sees_no("Rack ─")
        .press("<Enter>lz")
        .sees("the rack cannot make LZ")
        .sees("1×2 = 2");
    let before = player.press("u").text();
    assert_ne!(player.press("<Tab>").text(), before);
    player
        .press("y<Enter>")
        .sees("LUY is not in the word list")
        .press("<Bksp>re<Enter>")
        .sees("face down");
    player.press("<Enter><C-p>").sees("Ann wins: LURE 5 · 45% of par").sees("Par: YULE 11 · best");
}

#[test]
fn the_clock_runs_only_during_a_turn() {
    let mut player = Player::of(duel(rack_style("30", "easy")));
    assert_eq!(player.session.wake_at(player.now), None);
    player.press("<Enter>lure").sees("26 s");
    assert_eq!(player.session.wake_at(player.now), Some(player.now.steady + 1000));
    player.wait(26).sees("LURE 5").sees("Par: YULE");
    assert_eq!(player.session.wake_at(player.now), None);
}
