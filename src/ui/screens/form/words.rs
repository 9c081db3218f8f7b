//! The forms of the word games.

use std::path::PathBuf;
use std::str::FromStr;

use super::Known;
use super::answers::{Answers, Entry, Fault, Row, Typed};
use super::players::{BEST_OF, ONE, TWO, YesNo, given, name_row, names};
use crate::files::tile_set::{self, TileSource};
use crate::files::word_list::Column;
use crate::rules::invalid::{Invalid, Quantity, number_in};
use crate::rules::words::computer::Level;
use crate::rules::words::duel::{Clock, DuelOptions, Style};
use crate::rules::words::premium::Premiums;
use crate::text::names::seat;
use crate::ui::request::{Request, WordGame};

const PERSON: &str = "a person";

const OPPONENT: Typed<Opponent> = Typed::new(
    "Opponent",
    "Opponent",
    Entry::Choice,
    "A person, or the computer at one of four levels",
);
const PREMIUMS: Typed<Premiums> = Typed::new(
    "Premiums",
    "Premiums",
    Entry::Text("none"),
    "Squares such as 1:DL,5:DW; F3 lays them in play too",
);
const REAL_WORDS: Typed<YesNo> =
    Typed::new("RealWords", "Real words", Entry::Choice, "Take only words from the word list");
const FACE_DOWN: Typed<YesNo> =
    Typed::new("FaceDown", "Face down", Entry::Choice, "Hide the first word until both are in");
const CLOCK: Typed<Clock> =
    Typed::new("Clock", "Clock", Entry::Number("none"), "Seconds for each turn");
/// It has no key, since a seed is used once.
const SEED: Typed<Seed> = Typed::new(
    "",
    "Seed",
    Entry::Number("random"),
    "The same seed deals the same racks on every machine",
);
const TILES: Typed<TileSource> =
    Typed::new("Tiles", "Tiles", Entry::Choice, "Only English comes with a word list");
const OWN_TILES: Typed<TileSource> = Typed::new(
    "TileFile",
    "Own tiles",
    Entry::Text("none"),
    "A TOML file, used in place of the set above",
);
const OWN_WORDS: Typed<PathBuf> = Typed::new(
    "Words",
    "Own words",
    Entry::Text("none"),
    "A file of words, used in place of the English list",
);
const COLUMN: Typed<Column> = Typed::new(
    "Column",
    "Its column",
    Entry::Number("found"),
    "For a file with rows of words: a number, or all",
);

#[derive(PartialEq)]
enum Opponent {
    Person,
    Computer(Level),
}

impl FromStr for Opponent {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Opponent, Invalid> {
        if text == PERSON { Ok(Opponent::Person) } else { text.parse().map(Opponent::Computer) }
    }
}

struct Seed(u64);

impl FromStr for Seed {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Seed, Invalid> {
        number_in(text, 0..=u64::MAX, Quantity::Seed).map(Seed)
    }
}

fn file_rows() -> [Row; 4] {
    let column = COLUMN.row().only_if(|answers| answers.peek(&OWN_WORDS).is_some());
    [TILES.row().among(tile_set::names()), OWN_TILES.row(), OWN_WORDS.row(), column]
}

fn word_game(options: DuelOptions, answers: &Answers) -> Result<Request, Fault> {
    Ok(Request::Words(WordGame {
        options,
        tiles: answers.get(&OWN_TILES)?.or(answers.get(&TILES)?).unwrap_or_default(),
        words: answers.get(&OWN_WORDS)?,
        column: answers.get(&COLUMN)?,
    }))
}

pub fn duel_rows(known: &Known) -> Vec<Row> {
    let rows = [
        name_row(&ONE, known),
        name_row(&TWO, known),
        BEST_OF.row(),
        PREMIUMS.row(),
        REAL_WORDS.row().among(YesNo::ALL),
        FACE_DOWN.row().among(YesNo::ALL),
    ];
    rows.into_iter().chain(file_rows()).collect()
}

pub fn duel(answers: &Answers) -> Result<Request, Fault> {
    let (names, best_of) = (names(answers)?, answers.get(&BEST_OF)?);
    let style = Style::Plain {
        premiums: answers.get(&PREMIUMS)?.unwrap_or_default(),
        real_words: answers.get(&REAL_WORDS)? == Some(YesNo::Yes),
        face_down: answers.get(&FACE_DOWN)? == Some(YesNo::Yes),
    };
    word_game(DuelOptions { names, best_of, style }, answers)
}

pub fn rack_rows(known: &Known) -> Vec<Row> {
    let rows = [
        name_row(&ONE, known),
        OPPONENT.row().among([&[PERSON], Level::NAMES].concat()),
        name_row(&TWO, known).only_if(|answers| answers.peek(&OPPONENT) == Some(Opponent::Person)),
        BEST_OF.row(),
        CLOCK.row(),
        SEED.row(),
    ];
    rows.into_iter().chain(file_rows()).collect()
}

pub fn rack(answers: &Answers) -> Result<Request, Fault> {
    let (names, computer) = match answers.get(&OPPONENT)? {
        Some(Opponent::Computer(level)) => {
            seat(given(answers)?, Some(level)).map_err(|why| ONE.fault(why))?
        }
        Some(Opponent::Person) | None => (names(answers)?, None),
    };
    let best_of = answers.get(&BEST_OF)?;
    let seed = answers.get(&SEED)?.map_or(answers.known.seed, |Seed(seed)| seed);
    let style = Style::Rack { seed, clock: answers.get(&CLOCK)?, computer };
    word_game(DuelOptions { names, best_of, style }, answers)
}
