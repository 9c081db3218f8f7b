//! The cases of `score`. Each letter stands alone, so that a wrong entry in a table names itself.

use super::case::{Answer, Case, Question, Topic};
use super::words::{
    CAPITALS, Characters, LONG_WORD, NEIGHBOURS, SMALL_LETTERS, WITHOUT_TILES, high_scorer, points,
};
use crate::rules::words::tile_set::TileSet;

const WORDS: [(Topic, &str); 10] = [
    (Topic::SmallWord, "at"),
    (Topic::SmallWord, "cabbage"),
    (Topic::CapitalWord, "QUIZ"),
    (Topic::MixedCase, "Zoo"),
    (Topic::MixedCase, "jUkEbOx"),
    (Topic::RepeatedLetter, "zz"),
    (Topic::RepeatedLetter, "banana"),
    (Topic::LongWord, LONG_WORD),
    (Topic::Alphabet, SMALL_LETTERS),
    (Topic::Alphabet, CAPITALS),
];

pub fn cases(english: &TileSet, characters: Characters) -> Vec<Case> {
    let mut cases = vec![];
    let mut add = |topic, word: String| {
        let answer = Answer::Score(points(&word, english).into());
        cases.push(Case { topic, question: Question::Word(word), answer });
    };
    for letter in SMALL_LETTERS.chars().chain(CAPITALS.chars()) {
        add(Topic::Letter(letter), letter.into());
    }
    for (topic, symbol) in NEIGHBOURS {
        add(topic, symbol.into());
    }
    for (topic, word) in WORDS.into_iter().chain(WITHOUT_TILES) {
        add(topic, word.into());
    }
    add(Topic::HighScore, high_scorer());
    for &letter in characters.foreign_letters() {
        add(Topic::Foreign(letter), letter.into());
        add(Topic::Foreign(letter), format!("a{letter}o"));
    }
    cases
}
