use std::collections::HashSet;
use std::mem::discriminant;

use wordbreak::rules::game::Game;
use wordbreak::rules::series::{Length, Series};
use wordbreak::rules::side::{BySide, Side};
use wordbreak::rules::words::challenge::{Challenge, Rule};
use wordbreak::rules::words::deal::{Deal, Task};
use wordbreak::rules::words::deal_challenge::deal_challenge;
use wordbreak::rules::words::duel::Duel;
use wordbreak::rules::words::lexicon::Lexicon;
use wordbreak::rules::words::round::DuelMove;
use wordbreak::rules::words::style::Mode;

use crate::support::{dealt, tiles};

fn spelled(word: &str) -> Vec<u8> {
    tiles("english").spell(word).unwrap()
}

fn play(game: &mut Game<Duel>, word: &str) -> Result<(), String> {
    let _ = game.play(DuelMove::Ready(0), 0);
    game.play_word(word, 0).map_err(|why| why.to_string())
}

#[test]
fn each_rule_allows_only_what_meets_it() {
    let [b, e] = [spelled("b")[0], spelled("e")[0]];
    for (rule, yes, no) in [
        (Rule::Length, "banana", "bread"),
        (Rule::Starts(b), "box", "ebb"),
        (Rule::Starts(b), "banana", "bananas"),
        (Rule::Ends(spelled("ch")), "beach", "chop"),
        (Rule::Contains(spelled("ou")), "you", "duo"),
        (Rule::Without(spelled("ea")), "quick", "quack"),
        (Rule::Second(e), "herb", "ebb"),
        (Rule::Lowest { first: b, without: e }, "banana", "butter"),
    ] {
        let challenge = Challenge { rule, length: 6 };
        assert!(
            challenge.allows(&spelled(yes)) && !challenge.allows(&spelled(no)),
            "{challenge:?}"
        );
    }
}

#[test]
fn less_can_be_more() {
    let lowest = Challenge { rule: Rule::Lowest { first: 1, without: 4 }, length: 6 };
    assert_eq!([8, 12, 30].map(|score| lowest.points(6, score)), [24, 16, 1]);
    let exact = Challenge { rule: Rule::Exactly(17), length: 8 };
    assert_eq!([17, 16, 19, 40].map(|score| exact.points(5, score)), [25, 12, 9, 1]);
}

#[test]
fn ten_rounds_have_every_kind_each_with_thirty_everyday_answers() {
    let (set, words) = (tiles("english"), Lexicon::english());
    for seed in 0..5 {
        let mut kinds = HashSet::new();
        for round in 1..=10 {
            let deal = deal_challenge(&set, &words, seed, round, &[], Some(19)).unwrap();
            let challenge = deal.challenge().unwrap();
            let answers = challenge.answers(&set, &deal.premiums, &words, &[]);
            let everyday: Vec<_> = answers
                .iter()
                .filter(|found| found.rank.size() <= 50 && challenge.is_met_by(found.score))
                .collect();
            assert!(everyday.len() >= 30, "{challenge:?}");
            assert_eq!(everyday.iter().map(|found| found.score).max(), Some(deal.par().score));
            kinds.insert(discriminant(&challenge.rule));
        }
        assert_eq!(kinds.len(), 10);
    }
}

#[test]
fn a_word_is_barred_only_after_its_round_so_that_nothing_is_uncovered() {
    let first = dealt(Mode::Challenge, 1, "", None);
    let task = Task::Challenge(Challenge { rule: Rule::Length, length: 5 });
    let deal =
        DuelMove::Deal(Deal { task, ..Deal::clone(first.state().deal.as_ref().unwrap()) }.into());
    let mut game = Game::new(first.setup().clone());
    game.play(deal.clone(), 0).unwrap();
    assert_eq!(play(&mut game, "jazz").unwrap_err(), "JAZZ does not meet the rule");
    assert_eq!(play(&mut game, "zzzzz").unwrap_err(), "ZZZZZ is not in the word list");
    assert_eq!([play(&mut game, "jazzy"), play(&mut game, "JAZZY")], [Ok(()), Ok(())]);
    game.play(deal, 0).unwrap();
    assert_eq!(play(&mut game, "jazzy").unwrap_err(), "JAZZY has come up already in this match");
}

#[test]
fn a_chain_starts_with_the_end_of_the_last_winning_word() {
    let mut chains = 0;
    for seed in 0..40 {
        let mut game = dealt(Mode::Challenge, seed, "perfect", None);
        play(&mut game, "").unwrap();
        let won = game.state().words[Side::Two].clone().unwrap().word.word;
        game.next_round(0).unwrap();
        if let Rule::Chain(tile) = game.state().challenge().unwrap().rule {
            assert_eq!(Some(&tile), spelled(&won).last());
            chains += 1;
        }
    }
    assert!(chains > 0);
}

#[test]
fn with_rounds_the_total_decides_and_a_tie_stalls_nothing() {
    let after = |rounds: &[[u64; 2]]| {
        let mut series = Series::new("3".parse().ok().map(Length::Rounds));
        rounds.iter().for_each(|&points| series.record_points(BySide(points)));
        (series.is_over(), series.winner())
    };
    assert_eq!(after(&[[2, 1], [2, 1]]), (false, None));
    assert_eq!(after(&[[2, 1], [2, 1], [0, 9]]), (true, Some(Side::Two)));
    assert_eq!(after(&[[1, 1]; 3]), (true, None));
}

#[test]
fn a_spelling_rack_holds_a_long_word_which_alone_earns_the_bonus() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&list, "necessary\n").unwrap();
    let mut game = dealt(Mode::Spelling, 3, "", Some(list.path()));
    let bonus = |word| game.setup().score(game.state(), word).bonus;
    assert_eq!([bonus("necessary"), bonus("scenery")], [50, 0]);
    assert_eq!(game.state().deal.as_ref().unwrap().par().word, "NECESSARY");
    assert_eq!([play(&mut game, "scenery"), play(&mut game, "necessary")], [Ok(()), Ok(())]);
}
