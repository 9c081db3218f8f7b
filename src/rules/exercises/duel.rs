//! The cases of `duel`, where a program shows no score, only who won.
//!
//! Each letter wins one case by a point and loses another by a point, against a row of `a`s. A
//! value that is too low spoils the first, and one too high the second. Neither is a tie, so a
//! program that lacks ties is still marked on its letters.

use super::case::{Answer, Case, Question, Topic};
use super::words::{
    CAPITALS, Characters, LONG_WORD, NEIGHBOURS, SMALL_LETTERS, WITHOUT_TILES, high_scorer, points,
};
use crate::rules::side::{BySide, Side};
use crate::rules::words::tile_set::TileSet;

/// These hold whatever the letters are worth, so they try the comparison alone.
const VERDICTS: [(Topic, &str, &str); 3] = [
    (Topic::Tie, "a", "a"),
    (Topic::Win(Side::One), "kk", "k"),
    (Topic::Win(Side::Two), "k", "kk"),
];

/// A program may score each player's word with code of its own, so these are played both ways.
const WORDS: [(Topic, &str, &str); 6] = [
    (Topic::Tie, "cabbage", "quite"),
    (Topic::ShorterWins, "jukebox", "international"),
    (Topic::MixedCase, "COMPUTER", "Science"),
    (Topic::LongWord, LONG_WORD, "quizzes"),
    (Topic::Alphabet, SMALL_LETTERS, CAPITALS),
    (Topic::Symbols, "`{@[!a1a", "aa"),
];

pub fn cases(english: &TileSet, characters: Characters) -> Vec<Case> {
    let mut cases = vec![];
    let mut add = |topic, side: Side, word: &str, rival: &str| {
        let words = BySide::from_fn(|of| if of == side { word } else { rival }.to_owned());
        let answer = Answer::Winner(words.map(|word| points(word, english)).leader());
        cases.push(Case { topic, question: Question::Words(words), answer });
    };
    let level_with = |word: &str| "a".repeat(points(word, english) as usize);

    for (topic, one, two) in VERDICTS {
        add(topic, Side::One, one, two);
    }
    // The narrow wins come first: a letter worth nothing would also upset another's narrow loss.
    for (side, letters) in [(Side::One, SMALL_LETTERS), (Side::Two, CAPITALS)] {
        for letter in letters.chars() {
            let rival = level_with(&letter.to_string());
            add(Topic::Letter(letter), side, &format!("{letter}a"), &rival);
        }
        for letter in letters.chars() {
            let word = letter.to_string();
            // An `a` cannot be measured against itself.
            let rival = if letter == 'a' { "ee".into() } else { level_with(&word) + "a" };
            add(Topic::Letter(letter), side, &word, &rival);
        }
    }
    let foreign = characters.foreign_letters().iter().map(|&c| (Topic::Foreign(c), c));
    for (topic, worthless) in NEIGHBOURS.into_iter().chain(foreign) {
        add(topic, Side::One, &format!("a{worthless}"), "a");
    }
    for (topic, word) in WITHOUT_TILES {
        add(topic, Side::Two, word, &level_with(word));
    }
    for side in Side::BOTH {
        for (topic, word, rival) in WORDS {
            add(topic, side, word, rival);
        }
        add(Topic::HighScore, side, &high_scorer(), "quiz");
    }
    cases
}
