//! A word game, its tiles and its moves, as they are saved.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Loaded, Saved, checked, checked_if_given, checked_names};
use crate::rules::clock::Clock;
use crate::rules::day::Day;
use crate::rules::game::Millis;
use crate::rules::name::Name;
use crate::rules::series::{BestOf, Fixed, Length};
use crate::rules::words::challenge::{Challenge, Rule};
use crate::rules::words::deal::{Deal, Task};
use crate::rules::words::duel::{DuelOptions, Style};
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::lexicon::Lexicon;
use crate::rules::words::rack::Rack;
use crate::rules::words::round::DuelMove;
use crate::rules::words::score::ScoredWord;
use crate::rules::words::style::{Daily, Dealing, Mode, Opponent};
use crate::rules::words::tile_set::TileSet;
use crate::rules::words::tile_spec::{TileKind, TileSpec};

/// A user's list, a word a line.
pub fn word_lines(lexicon: &Lexicon, tiles: &TileSet) -> String {
    let words = lexicon.index().words(1..=LONGEST_WORD);
    words.flat_map(|(word, _)| word.iter().map(|&tile| tiles.letter(tile)).chain(["\n"])).collect()
}

#[derive(Serialize, Deserialize)]
pub struct SavedOptions {
    names: [String; 2],
    best_of: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rounds: Option<u16>,
    style: SavedStyle,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedStyle {
    Plain { premiums: String, real_words: bool, face_down: bool },
    Rack(SavedDealing),
    Spelling(SavedDealing),
    Challenge(SavedDealing),
    Daily { day: i32, counts: bool },
}

#[derive(Serialize, Deserialize)]
struct SavedDealing {
    seed: u64,
    clock: Option<u16>,
    computer: Option<String>,
}

impl SavedDealing {
    fn style(self, mode: Mode) -> Loaded<Style> {
        let (clock, opponent) = (checked_if_given(self.clock)?, checked_if_given(self.computer)?);
        Ok(Style::Dealt(Dealing { mode, seed: self.seed, clock, opponent }))
    }
}

impl Saved for DuelOptions {
    type Form = SavedOptions;

    fn to_form(&self) -> SavedOptions {
        let style = match self.style {
            Style::Plain { ref premiums, real_words, face_down } => {
                SavedStyle::Plain { premiums: premiums.to_string(), real_words, face_down }
            }
            Style::Dealt(Dealing { mode, seed, clock, opponent }) => {
                let computer = opponent.map(Opponent::name).map(String::from);
                let dealing = SavedDealing { seed, clock: clock.map(Clock::seconds), computer };
                match mode {
                    Mode::Rack => SavedStyle::Rack(dealing),
                    Mode::Spelling => SavedStyle::Spelling(dealing),
                    Mode::Challenge => SavedStyle::Challenge(dealing),
                    Mode::Daily(Daily { day, counts }) => SavedStyle::Daily { day: day.0, counts },
                }
            }
        };
        SavedOptions {
            names: self.names.map(Name::to_string).0,
            best_of: self.length.and_then(Length::best_of).map(BestOf::length),
            rounds: self.length.and_then(Length::fixed).map(Fixed::get),
            style,
        }
    }

    fn from_form(form: SavedOptions) -> Loaded<DuelOptions> {
        let style = match form.style {
            SavedStyle::Plain { premiums, real_words, face_down } => {
                Style::Plain { premiums: checked(premiums)?, real_words, face_down }
            }
            SavedStyle::Rack(dealing) => dealing.style(Mode::Rack)?,
            SavedStyle::Spelling(dealing) => dealing.style(Mode::Spelling)?,
            SavedStyle::Challenge(dealing) => dealing.style(Mode::Challenge)?,
            SavedStyle::Daily { day, counts } => {
                Style::Dealt(Dealing::daily(Daily { day: Day(day), counts }))
            }
        };
        Ok(DuelOptions {
            names: checked_names(form.names)?,
            length: checked_if_given(form.best_of)?
                .map(Length::BestOf)
                .or(checked_if_given(form.rounds)?.map(Length::Rounds)),
            style,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedMove {
    Lay(String),
    Deal {
        #[serde(flatten)]
        task: SavedTask,
        premiums: String,
        best: SavedWord,
        everyday: Option<SavedWord>,
    },
    Hint,
    Ready(Millis),
    Word {
        text: String,
        listed: bool,
    },
    NextRound,
    Finish,
}

impl Saved for DuelMove {
    type Form = SavedMove;

    fn to_form(&self) -> SavedMove {
        match self {
            DuelMove::Lay(premiums) => SavedMove::Lay(premiums.to_string()),
            DuelMove::Deal(deal) => SavedMove::Deal {
                task: deal.task.to_form(),
                premiums: deal.premiums.to_string(),
                best: deal.best.to_form(),
                everyday: deal.everyday.as_ref().map(Saved::to_form),
            },
            DuelMove::Ready(at) => SavedMove::Ready(*at),
            DuelMove::Word { text, listed } => {
                SavedMove::Word { text: text.clone(), listed: *listed }
            }
            DuelMove::Hint => SavedMove::Hint,
            DuelMove::NextRound => SavedMove::NextRound,
            DuelMove::Finish => SavedMove::Finish,
        }
    }

    fn from_form(form: SavedMove) -> Loaded<DuelMove> {
        Ok(match form {
            SavedMove::Lay(premiums) => DuelMove::Lay(checked(premiums)?),
            SavedMove::Deal { task, premiums, best, everyday } => DuelMove::Deal(Arc::new(Deal {
                task: Task::from_form(task)?,
                premiums: checked(premiums)?,
                best: ScoredWord::from_form(best)?,
                everyday: everyday.map(ScoredWord::from_form).transpose()?,
            })),
            SavedMove::Ready(at) => DuelMove::Ready(at),
            SavedMove::Word { text, listed } => DuelMove::Word { text: as_typed(&text), listed },
            SavedMove::Hint => DuelMove::Hint,
            SavedMove::NextRound => DuelMove::NextRound,
            SavedMove::Finish => DuelMove::Finish,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedTask {
    Rack {
        rack: Vec<Option<u8>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        to_spell: Vec<Vec<u8>>,
    },
    Challenge {
        #[serde(with = "SavedRule")]
        rule: Rule,
        length: u8,
    },
}

/// Serde checks that it is [`Rule`], variant for variant. These names are what is saved.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "snake_case")]
enum SavedRule {
    Length,
    Starts(u8),
    Chain(u8),
    Ends(Vec<u8>),
    Contains(Vec<u8>),
    Without(Vec<u8>),
    Second(u8),
    Squares(u8),
    Lowest { first: u8, without: u8 },
    Exactly(u8),
}

impl Saved for Task {
    type Form = SavedTask;

    fn to_form(&self) -> SavedTask {
        match self.clone() {
            Task::Rack { rack, to_spell } => {
                SavedTask::Rack { rack: rack.tiles().to_vec(), to_spell }
            }
            Task::Challenge(Challenge { rule, length }) => SavedTask::Challenge { rule, length },
        }
    }

    fn from_form(form: SavedTask) -> Loaded<Task> {
        Ok(match form {
            SavedTask::Rack { rack, to_spell } => Task::Rack { rack: Rack::new(rack)?, to_spell },
            SavedTask::Challenge { length: ..2, .. } => {
                return Err("a challenge has no room for a word".into());
            }
            SavedTask::Challenge { rule, length } => Task::Challenge(Challenge { rule, length }),
        })
    }
}

/// A field takes no control character, so neither does a saved word.
fn as_typed(text: &str) -> String {
    crate::rules::chars::clean(text).into_owned()
}

#[derive(Serialize, Deserialize)]
pub struct SavedWord {
    word: String,
    score: u64,
}

impl Saved for ScoredWord {
    type Form = SavedWord;

    fn to_form(&self) -> SavedWord {
        SavedWord { word: self.word.clone(), score: self.score }
    }

    fn from_form(form: SavedWord) -> Loaded<ScoredWord> {
        Ok(ScoredWord { word: as_typed(&form.word), score: form.score })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedTiles {
    name: String,
    language: Option<String>,
    blanks: u8,
    drop_accents: bool,
    tiles: Vec<SavedTile>,
    read_as: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct SavedTile {
    letter: String,
    points: u32,
    count: Option<u8>,
}

impl Saved for TileSet {
    type Form = SavedTiles;

    fn to_form(&self) -> SavedTiles {
        let TileSpec { name, language, blanks, drop_accents, tiles, read_as } = self.spec().clone();
        let tile = |TileKind { letter, points, count }| SavedTile { letter, points, count };
        let tiles = tiles.into_iter().map(tile).collect();
        SavedTiles { name: name.to_string(), language, blanks, drop_accents, tiles, read_as }
    }

    fn from_form(form: SavedTiles) -> Loaded<TileSet> {
        let SavedTiles { name, language, blanks, drop_accents, tiles, read_as } = form;
        let kind = |SavedTile { letter, points, count }| TileKind { letter, points, count };
        let tiles = tiles.into_iter().map(kind).collect();
        Ok(TileSet::new(TileSpec {
            name: checked(name)?,
            language,
            blanks,
            drop_accents,
            tiles,
            read_as,
        })?)
    }
}
