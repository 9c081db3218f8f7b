use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use wordbreak::rules::words::computer::Level;
use wordbreak::rules::words::deal::{Deal, Task};
use wordbreak::rules::words::deal_rack::deal;
use wordbreak::rules::words::index::Rank;
use wordbreak::rules::words::lexicon::Lexicon;
use wordbreak::rules::words::premium::Premiums;
use wordbreak::rules::words::rack::{Board, Rack};
use wordbreak::rules::words::solver::{all_words, best_word};
use wordbreak::rules::words::tile_set::TileSet;
use wordbreak::rules::words::tile_spec::TileId;

use crate::support::{rows, seeded, tiles};

fn list(set: &TileSet, words: &str) -> Lexicon {
    Lexicon::from_words(set, words.split_whitespace())
}

#[test]
fn every_rack_case_is_worth_as_given() {
    let (set, lexicon) = (tiles("english"), Lexicon::english());
    for [rack, premiums, word, score, note] in rows(include_str!("../cases/racks.tsv")) {
        let (rack, premiums) = (Rack::parse(rack, &set).unwrap(), premiums.parse().unwrap());
        let board = Board::new(&set, &premiums, &rack);
        assert_eq!(board.score(word).total.to_string(), score, "{note}");
        let found = all_words(&board, &lexicon, |_| true)
            .into_iter()
            .find(|found| set.write(found.word) == word);
        assert_eq!(found.unwrap().score.to_string(), score, "{note}");
    }
}

#[test]
fn the_list_has_what_wordnik_lacks_and_no_abbreviations() {
    let (set, lexicon) = (tiles("english"), Lexicon::english());
    assert_eq!(lexicon.index().word_count(), 196_110);
    for word in ["ok", "zen", "FAVOURITE", "internet", "emoji", "husband", "lesbian"] {
        assert!(lexicon.look_up(&set, word).unwrap().is_offerable(), "{word}");
    }
    for word in ["kg", "mph", "a", "", "zzzzzz"] {
        assert_eq!(lexicon.look_up(&set, word), None, "{word}");
    }
}

#[test]
fn among_equals_the_commoner_word_comes_first_and_then_the_alphabet() {
    let (set, lexicon) = (tiles("english"), Lexicon::english());
    let rack = Rack::parse("AEINRST", &set).unwrap();
    let words = all_words(&Board::new(&set, Premiums::NONE, &rack), &lexicon, |_| true);
    let order: Vec<_> = words
        .iter()
        .map(|found| (u64::MAX - found.score, found.rank.size(), set.write(found.word)))
        .collect();
    assert!(order.is_sorted());
    assert_eq!((words[0].score, order[0].2.as_str()), (57, "NASTIER"));
}

#[test]
fn single_tiles_never_stand_in_for_a_digraph() {
    let set = tiles("spanish");
    let makes = |rack: &str, word| {
        Board::new(&set, Premiums::NONE, &Rack::parse(rack, &set).unwrap()).can_make(word)
    };
    assert!(!makes("L L A E", "ella"));
    assert!(makes("LL A E", "ella") && makes("? A E", "ella"));
    let rack = Rack::parse("CH E", &set).unwrap();
    let board = Board::new(&set, Premiums::NONE, &rack);
    assert!(
        board.can_start("c")
            && board.can_start("ec")
            && !board.can_start("h")
            && !board.can_start("ce")
    );
}

#[test]
fn the_never_offer_list_covers_english_lists_only() {
    let offers = |name: &str, word: &str| {
        list(&tiles(name), word).look_up(&tiles(name), word).unwrap().is_offerable()
    };
    assert!(!offers("english", "retard"));
    assert!(offers("french", "retard"));
}

#[test]
fn each_level_outscores_the_one_below_and_nothing_barred_is_shown() {
    let (set, lexicon) = (tiles("english"), Lexicon::english());
    let barred: HashSet<String> =
        include_str!("../../assets/words/never-offer.txt").lines().map(str::to_uppercase).collect();
    let mut totals = [0; 4];
    for round in 1..=1000 {
        let dealt = deal(&set, &lexicon, 1, round).unwrap();
        let board = Board::new(&set, &dealt.premiums, rack_of(&dealt));
        assert!(all_words(&board, &lexicon, Rank::is_offerable).len() >= 10);
        assert_eq!(best_word(&board, &lexicon, |_| true).unwrap().written(&set), dealt.best);
        assert!((2..=3).contains(&(0..7).filter_map(|square| dealt.premiums.at(square)).count()));
        let mut shown = Vec::from_iter(
            dealt.everyday.iter().chain([&dealt.best]).map(|found| found.word.clone()),
        );
        for (level, total) in Level::ALL.iter().zip(&mut totals) {
            let found = level.choose(&board, &lexicon, 0);
            *total += found.map_or(0, |found| found.score);
            shown.extend(found.map(|found| set.write(found.word)));
        }
        assert!(shown.iter().all(|word| !barred.contains(word)), "{shown:?}");
    }
    assert!(totals.is_sorted_by(|weaker, stronger| weaker < stronger), "{totals:?}");
}

#[test]
fn with_no_commonness_the_levels_aim_at_a_share_of_the_best() {
    let set = tiles("english");
    let (lexicon, rack) =
        (list(&set, "at zit quit quiz quartz"), Rack::parse("QUARTZI", &set).unwrap());
    let board = Board::new(&set, Premiums::NONE, &rack);
    let chosen: Vec<_> = Level::ALL
        .iter()
        .map(|level| set.write(level.choose(&board, &lexicon, 0).unwrap().word))
        .collect();
    assert_eq!(chosen, ["ZIT", "QUIT", "QUIZ", "QUARTZ"]);
}

#[test]
fn with_one_word_on_the_rack_a_level_finds_it_as_often_as_its_aim() {
    let set = tiles("english");
    let (lexicon, rack) = (list(&set, "believe"), Rack::parse("BELIEVE", &set).unwrap());
    let board = Board::new(&set, Premiums::NONE, &rack);
    let finds =
        |level: &Level| (0..100).filter_map(|luck| level.choose(&board, &lexicon, luck)).count();
    assert_eq!(Level::ALL.iter().map(finds).collect::<Vec<_>>(), [50, 70, 85, 100]);
}

#[test]
fn a_seed_deals_the_same_everywhere() {
    let set = tiles("english");
    let dealt = deal(&set, &Lexicon::english(), 7, 1).unwrap();
    assert_eq!(
        (rack_of(&dealt).write(&set), dealt.premiums.to_string()),
        ("R U N L R E Y".into(), "1:DL,6:DL".into())
    );
}

#[test]
fn twenty_spelling_words_each_come_up_in_twenty_rounds() {
    let set = tiles("english");
    let words = "because friend people school would could laugh island answer enough though through \
                 busy build early heart minute often pizzazz quarter";
    let lexicon = list(&set, &format!("{words} responsibility"));
    let mut makeable = BTreeSet::new();
    for round in 1..=20 {
        let dealt = deal(&set, &lexicon, 3, round).unwrap();
        let found =
            all_words(&Board::new(&set, &dealt.premiums, rack_of(&dealt)), &lexicon, |_| true);
        assert!(!found.is_empty() && rack_of(&dealt).tiles().len() == 7);
        makeable.extend(found.iter().map(|found| set.write(found.word)));
    }
    // PIZZAZZ needs four Zs, and the bag has one and two blanks.
    assert_eq!(makeable.len(), 19);
}

#[test]
fn a_list_or_a_set_that_cannot_deal_says_so() {
    let (english, armenian) = (tiles("english"), tiles("armenian"));
    for words in ["responsibility", "a", "zzzzzz", "shit"] {
        assert!(
            deal(&english, &list(&english, words), 1, 1)
                .unwrap_err()
                .to_string()
                .contains("no rack can be dealt"),
            "{words}"
        );
    }
    assert!(
        deal(&armenian, &list(&armenian, "բառ"), 1, 1).unwrap_err().to_string().contains("no bag")
    );
}

/// Tries every way of laying the rack's tiles under the word, and adds up by the book.
fn brute_force(
    set: &TileSet,
    premiums: &Premiums,
    rack: &[Option<TileId>],
    word: &[TileId],
    laid: &[u64],
) -> Option<u64> {
    let Some(&wanted) = word.get(laid.len()) else {
        let squares = || {
            (0..word.len()).map(|square| premiums.at(square).map_or("", |premium| premium.name()))
        };
        let factor = |name: &str, double: &str, triple: &str| {
            1 + u64::from(name == double) + 2 * u64::from(name == triple)
        };
        let sum: u64 = laid
            .iter()
            .zip(squares())
            .map(|(points, square)| points * factor(square, "DL", "TL"))
            .sum();
        return Some(
            sum * squares().map(|square| factor(square, "DW", "TW")).product::<u64>()
                + if word.len() >= 7 { 50 } else { 0 },
        );
    };
    let lay = |tile: Option<TileId>| {
        let mut rest = rack.to_vec();
        rest.remove(rest.iter().position(|held| *held == tile)?);
        brute_force(
            set,
            premiums,
            &rest,
            word,
            &[laid, &[tile.map_or(0, |id| set.points(id).into())]].concat(),
        )
    };
    lay(Some(wanted)).max(lay(None))
}

fn squares() -> impl Strategy<Value = Premiums> {
    prop::collection::btree_map(1..9, "DL|TL|DW|TW", 0..5).prop_map(|squares| {
        squares
            .iter()
            .map(|(at, kind)| format!("{at}:{kind},"))
            .collect::<String>()
            .parse()
            .unwrap()
    })
}

fn assert_solves_as_brute_force(set: &TileSet, lexicon: &Lexicon, rack: &str, premiums: &Premiums) {
    let rack = Rack::parse(rack, set).unwrap();
    let board = Board::new(set, premiums, &rack);
    let worth =
        |(word, _)| Some((set.write(word), brute_force(set, premiums, rack.tiles(), word, &[])?));
    let wanted: BTreeSet<_> =
        lexicon.index().words(2..=rack.tiles().len()).filter_map(worth).collect();
    let found = all_words(&board, lexicon, |_| true);
    assert_eq!(
        found.iter().map(|found| (set.write(found.word), found.score)).collect::<BTreeSet<_>>(),
        wanted
    );
    assert_eq!(best_word(&board, lexicon, |_| true), found.first().copied());
    for (word, score) in wanted {
        assert_eq!(board.score(&word).total, score, "the live score of {word}");
        assert!(
            word.char_indices().all(|(typed, _)| board.can_start(&word[..typed])),
            "typing {word}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_solver_is_brute_force_with_digraphs(words in prop::collection::vec("[aclhrz]{1,9}", 1..200), rack in "((A|A|C|L|H|R|Z|CH|LL|RR|\\?) ){2,10}", premiums in squares()) {
        let set = tiles("spanish");
        assert_solves_as_brute_force(&set, &list(&set, &words.join(" ")), &rack, &premiums);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_solver_is_brute_force_on_the_embedded_list(rack in "[AEIOS]{2}[A-Z]{3}[A-Z?]\\?", premiums in squares()) {
        assert_solves_as_brute_force(&tiles("english"), &Lexicon::english(), &rack, &premiums);
    }
}

#[test]
fn a_slur_is_never_offered_for_having_a_rare_innocent_sense() {
    let (set, lexicon) = (tiles("english"), Lexicon::english());
    let is_offered = |word| lexicon.look_up(&set, word).unwrap().is_offerable();
    for word in ["sheeny", "dike", "jerry", "mammy", "pouf", "chinked", "blackamoor", "harelip"] {
        assert!(!is_offered(word), "{word}");
    }
    for word in include_str!("../../assets/words/everyday-sense.txt").lines() {
        assert!(is_offered(word), "{word}");
    }
}

fn rack_of(deal: &Deal) -> &Rack {
    let Task::Rack { rack, .. } = &deal.task else { panic!("{deal:?} has no rack") };
    rack
}
