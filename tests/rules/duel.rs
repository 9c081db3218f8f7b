use wordbreak::internals::text::names::seat;
use wordbreak::rules::any_game::AnyGame;
use wordbreak::rules::game::{Edit, EditError, Game};
use wordbreak::rules::side::{BySide, Side};
use wordbreak::rules::summary::{Figures, Summed};
use wordbreak::rules::words::computer::Level;
use wordbreak::rules::words::duel::{Duel, Style};
use wordbreak::rules::words::round::{DuelMove, Stage};
use wordbreak::rules::words::style::Opponent;

use crate::support::{duel, plain_style, rack_style};

fn game(style: Style) -> Game<Duel> {
    let AnyGame::Duel(game) = duel(style) else { panic!("not a duel") };
    *game
}

fn refusal(game: &mut Game<Duel>, word: &str) -> String {
    let before = game.state().clone();
    let why = game.play_word(word, 0).unwrap_err().to_string();
    assert_eq!(*game.state(), before);
    why
}

#[test]
fn who_types_first_alternates_and_a_tie_does_not_count_towards_a_best_of() {
    let mut setup = game(plain_style("", false, false)).setup().clone();
    setup.options.length = "3".parse().ok().map(wordbreak::rules::series::Length::BestOf);
    let mut game = Game::new(setup);
    for (first, words, won) in [
        (Side::One, ["zoo", "at"], [1, 0]),
        (Side::Two, ["at", "to"], [1, 0]),
        (Side::One, ["q", ""], [2, 0]),
    ] {
        assert_eq!(game.state().mover(), Some(first));
        words.iter().for_each(|word| game.play_word(word, 0).unwrap());
        assert_eq!(game.state().series.won, BySide(won));
        assert_eq!(game.next_round(0).is_ok(), won != [2, 0]);
    }
    assert_eq!(game.state().series.winner(), Some(Side::One));
}

#[test]
fn squares_are_laid_before_a_round_and_serve_both() {
    let mut game = game(plain_style("", false, false));
    game.play(DuelMove::Lay("1:TW".parse().unwrap()), 0).unwrap();
    game.play_word("zoo", 0).unwrap();
    assert!(!game.accepts(&DuelMove::Lay("1:DL".parse().unwrap())));
    game.play_word("at", 0).unwrap();
    assert_eq!(game.state().scores(), BySide([36, 6]));
}

#[test]
fn a_word_has_at_most_64_tiles() {
    let mut game = game(plain_style("", false, false));
    assert_eq!(refusal(&mut game, &"a".repeat(65)), "a word has at most 64 tiles");
    game.play_word(&"e\u{301}".repeat(64), 0).unwrap();
}

#[test]
fn real_words_takes_only_listed_words() {
    let mut game = game(plain_style("", true, false));
    assert_eq!(refusal(&mut game, "zzzzzz"), "ZZZZZZ is not in the word list");
    assert_eq!(refusal(&mut game, " quiz"), "a listed word has no spaces");
    game.play_word("Quiz", 0).unwrap();
    assert_eq!(game.state().scores()[Side::One], 22);
}

#[test]
fn only_listed_words_that_may_be_offered_can_be_records() {
    for (word, stands) in [("zzzzzz", false), ("shit", false), ("quiz", true)] {
        let mut game = game(plain_style("", false, false));
        [word, "at"].iter().for_each(|word| game.play_word(word, 0).unwrap());
        let Figures::Words(figures) = Summed::figures(game.timeline()) else { panic!("no round") };
        assert_eq!(figures.best.map(Option::is_some), BySide([stands, true]), "{word}");
    }
}

#[test]
fn a_rack_word_is_on_the_rack_in_the_list_and_final() {
    let mut game = game(rack_style("", ""));
    assert_eq!(game.state().stage, Stage::HandOver(Side::One));
    game.play(DuelMove::Ready(0), 0).unwrap();
    assert_eq!(refusal(&mut game, "zen"), "the rack cannot make ZEN");
    assert_eq!(refusal(&mut game, "rrl"), "RRL is not in the word list");
    assert!(refusal(&mut game, "e").contains("2 tiles or more"));
    game.play_word("lure", 0).unwrap();
    assert_eq!(game.apply(Edit::Undo), Err(EditError::Final));
    assert_eq!(game.state().stage, Stage::HandOver(Side::Two));
}

#[test]
fn at_time_up_a_valid_word_stands_and_anything_else_is_a_pass() {
    let mut game = game(rack_style("30", ""));
    for typed in ["lure", "rrl"] {
        game.play(DuelMove::Ready(1000), 1000).unwrap();
        assert_eq!(game.state().deadline, Some(31_000));
        game.time_up(typed, 31_000).unwrap();
    }
    assert_eq!(game.state().scores(), BySide([5, 0]));
}

#[test]
fn one_name_alone_plays_against_medium() {
    let name = |text: &str| text.parse().ok();
    let (names, level) = seat(BySide([name("Ann"), None]), None).unwrap();
    assert_eq!(
        (names[Side::Two].as_str(), level),
        ("Computer (medium)", Some(Opponent::Computer(Level::Medium)))
    );
    assert_eq!(seat(BySide([None, None]), None).unwrap().1, None);
    assert!(
        seat(BySide([name("Ann"), name("Bo")]), Some(Opponent::Computer(Level::Easy))).is_err()
    );
}
