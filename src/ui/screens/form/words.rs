//! The forms of the word games.

use std::path::PathBuf;
use std::str::FromStr;

use super::Known;
use super::answers::{Answers, Entry, Fault, Row, Typed};
use super::players::{ALONE, BEST_OF, ONE, TWO, YesNo, given, name_row, names};
use crate::files::tile_set::{self, TileSource};
use crate::files::word_list::Column;
use crate::rules::clock::Clock;
use crate::rules::invalid::{Invalid, Quantity, number_in};
use crate::rules::series::{Fixed, Length};
use crate::rules::summary::Kind;
use crate::rules::words::computer::Level;
use crate::rules::words::duel::DuelOptions;
use crate::rules::words::premium::Premiums;
use crate::rules::words::style::{Daily, Dealing, Mode, Opponent, Style};
use crate::text::names::seat;
use crate::ui::request::{Request, WordGame};

const PERSON: &str = "a person";
const NOBODY: &str = "alone";

const OPPONENT: Typed<SecondSeat> = Typed::new(
    "Opponent",
    "Opponent",
    Entry::Choice,
    "A person, the computer at one of four levels, or alone against par",
);
const ROUNDS: Typed<Fixed> =
    Typed::new("Rounds", "Rounds", Entry::Number("no limit"), "Total points decide");
const SPELLING: Typed<YesNo> = Typed::new(
    "Spelling",
    "Spelling",
    Entry::Choice,
    "Build racks round the list's words, and take any English word too",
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
    "The same seed deals the same rounds on every machine",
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

/// With no opponent, a person has it.
#[derive(PartialEq)]
struct SecondSeat(Option<Opponent>);

impl FromStr for SecondSeat {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<SecondSeat, Invalid> {
        Ok(SecondSeat(match text {
            PERSON => None,
            NOBODY => Some(Opponent::Par),
            level => Some(Opponent::Computer(level.parse()?)),
        }))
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

fn rounds_row() -> Row {
    ROUNDS.row().at_first(Fixed::USUAL.get()).only_if(|answers| answers.peek(&BEST_OF).is_none())
}

fn length(answers: &Answers) -> Result<Option<Length>, Fault> {
    Ok(answers.get(&BEST_OF)?.map(Length::BestOf).or(answers.get(&ROUNDS)?.map(Length::Rounds)))
}

pub fn duel_rows(known: &Known) -> Vec<Row> {
    let rows = [
        name_row(&ONE, known),
        name_row(&TWO, known),
        rounds_row(),
        BEST_OF.row(),
        PREMIUMS.row(),
        REAL_WORDS.row().among(YesNo::ALL),
        FACE_DOWN.row().among(YesNo::ALL),
    ];
    rows.into_iter().chain(file_rows()).collect()
}

pub fn duel(answers: &Answers) -> Result<Request, Fault> {
    let (names, length) = (names(answers)?, length(answers)?);
    let style = Style::Plain {
        premiums: answers.get(&PREMIUMS)?.unwrap_or_default(),
        real_words: answers.get(&REAL_WORDS)? == Some(YesNo::Yes),
        face_down: answers.get(&FACE_DOWN)? == Some(YesNo::Yes),
    };
    word_game(DuelOptions { names, length, style }, answers)
}

pub fn dealt_rows(kind: Kind, known: &Known) -> Vec<Row> {
    let rows = [
        name_row(&ONE, known),
        OPPONENT.row().among([&[PERSON], Level::NAMES, &[NOBODY]].concat()),
        name_row(&TWO, known).only_if(|answers| answers.peek(&OPPONENT) == Some(SecondSeat(None))),
        rounds_row(),
        BEST_OF.row(),
        CLOCK.row(),
        SEED.row(),
    ];
    let spelling =
        SPELLING.row().among(YesNo::ALL).only_if(|answers| answers.peek(&OWN_WORDS).is_some());
    rows.into_iter().chain(file_rows()).chain((kind == Kind::Rack).then_some(spelling)).collect()
}

pub fn dealt(kind: Kind, answers: &Answers) -> Result<Request, Fault> {
    let (names, opponent) = match answers.get(&OPPONENT)?.and_then(|SecondSeat(opponent)| opponent)
    {
        Some(opponent) => seat(given(answers)?, Some(opponent)).map_err(|why| ONE.fault(why))?,
        None => (names(answers)?, None),
    };
    let mode = match answers.get(&SPELLING)? {
        _ if kind == Kind::Challenge => Mode::Challenge,
        Some(YesNo::Yes) => Mode::Spelling,
        Some(YesNo::No) | None => Mode::Rack,
    };
    let seed = answers.get(&SEED)?.map_or(answers.known.seed, |Seed(seed)| seed);
    let style = Style::Dealt(Dealing { mode, seed, clock: answers.get(&CLOCK)?, opponent });
    word_game(DuelOptions { names, length: length(answers)?, style }, answers)
}

pub fn daily(answers: &Answers) -> Result<Request, Fault> {
    let daily = Daily { day: answers.known.today, counts: true };
    Request::daily(answers.get(&ALONE)?, daily).map_err(|why| ALONE.fault(why))
}
