//! The computer's levels against each other. `--ignored --nocapture` plays 1,000 matches of each game.

use std::collections::BTreeMap;

use wordbreak::rules::words::computer::Level;
use wordbreak::rules::words::deal::{Deal, luck};
use wordbreak::rules::words::deal_challenge::deal_challenge;
use wordbreak::rules::words::deal_rack::deal;
use wordbreak::rules::words::lexicon::Lexicon;

use crate::support::tiles;

/// Each level's points for a deal, from the easiest. Each has its own luck.
fn points(deal: &Deal, seed: u64, round: u32) -> Vec<u64> {
    let (set, words) = (wordbreak::english_tiles(), Lexicon::english());
    let answers =
        deal.challenge().map(|challenge| challenge.answers(set, &deal.premiums, &words, &[]));
    let of = |(level, seat): (&Level, u64)| {
        let luck = luck(seed + (seat << 32), round);
        match &answers {
            Some(answers) => level.answer(answers, deal.par().score, &words, luck),
            None => level.choose(&deal.board(set).unwrap(), &words, luck),
        }
        .map_or(0, |found| found.score)
    };
    Level::ALL.iter().zip(0..).map(of).collect()
}

fn each_level_beats_the_one_below(matches: u64) {
    let (set, words) = (tiles("english"), Lexicon::english());
    for game in ["rack", "challenge"] {
        let mut results = [[0; 2]; 3];
        let mut ties = BTreeMap::<String, [u32; 2]>::new();
        for seed in 0..matches {
            let mut totals = [0; 4];
            for round in 1..=5 {
                let dealt = match game {
                    "rack" => deal(&set, &words, seed, round),
                    _ => deal_challenge(&set, &words, seed, round, &[], Some((seed % 20) as u8)),
                }
                .unwrap();
                let points = points(&dealt, seed, round);
                totals.iter_mut().zip(&points).for_each(|(total, points)| *total += points);
                let kind = dealt
                    .challenge()
                    .map_or("Rack".into(), |challenge| format!("{:?}", challenge.rule));
                let [tied, all] = ties
                    .entry(kind.chars().take_while(char::is_ascii_alphabetic).collect())
                    .or_default();
                *tied += points.windows(2).filter(|pair| pair[0] == pair[1]).count() as u32;
                *all += 3;
            }
            for ([won, lost], pair) in results.iter_mut().zip(totals.windows(2)) {
                *won += u32::from(pair[1] > pair[0]);
                *lost += u32::from(pair[1] < pair[0]);
            }
        }
        println!(
            "{game}: medium, hard and perfect won and lost {results:?}; rounds tied, of all: {ties:?}"
        );
        assert!(results.iter().all(|[won, lost]| *won > lost * 3), "{game}: {results:?}");
        assert!(
            game == "rack" || (ties.len() >= 8 && ties.values().all(|[tied, all]| tied * 2 < *all)),
            "{ties:?}"
        );
    }
}

#[test]
fn in_forty_matches() {
    each_level_beats_the_one_below(40);
}

#[test]
#[ignore = "takes half a minute"]
fn in_a_thousand_matches() {
    each_level_beats_the_one_below(1000);
}
