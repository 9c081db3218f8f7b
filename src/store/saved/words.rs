//! A word game, its tiles and its moves, as they are saved.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Loaded, Saved, checked, checked_if_given, checked_names};
use crate::rules::game::Millis;
use crate::rules::name::Name;
use crate::rules::series::BestOf;
use crate::rules::words::deal::Deal;
use crate::rules::words::duel::{Clock, DuelOptions, Style};
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::lexicon::Lexicon;
use crate::rules::words::rack::Rack;
use crate::rules::words::round::DuelMove;
use crate::rules::words::score::ScoredWord;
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
    style: SavedStyle,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedStyle {
    Plain { premiums: String, real_words: bool, face_down: bool },
    Rack { seed: u64, clock: Option<u16>, computer: Option<String> },
}

impl Saved for DuelOptions {
    type Form = SavedOptions;

    fn to_form(&self) -> SavedOptions {
        let style = match self.style {
            Style::Plain { ref premiums, real_words, face_down } => {
                SavedStyle::Plain { premiums: premiums.to_string(), real_words, face_down }
            }
            Style::Rack { seed, clock, computer } => SavedStyle::Rack {
                seed,
                clock: clock.map(Clock::seconds),
                computer: computer.map(|level| level.to_string()),
            },
        };
        SavedOptions {
            names: self.names.map(Name::to_string).0,
            best_of: self.best_of.map(BestOf::length),
            style,
        }
    }

    fn from_form(form: SavedOptions) -> Loaded<DuelOptions> {
        let style = match form.style {
            SavedStyle::Plain { premiums, real_words, face_down } => {
                Style::Plain { premiums: checked(premiums)?, real_words, face_down }
            }
            SavedStyle::Rack { seed, clock, computer } => Style::Rack {
                seed,
                clock: checked_if_given(clock)?,
                computer: checked_if_given(computer)?,
            },
        };
        Ok(DuelOptions {
            names: checked_names(form.names)?,
            best_of: checked_if_given(form.best_of)?,
            style,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedMove {
    Lay(String),
    Deal { rack: Vec<Option<u8>>, premiums: String, best: SavedWord, everyday: Option<SavedWord> },
    Ready(Millis),
    Word { text: String, listed: bool },
    NextRound,
    Finish,
}

impl Saved for DuelMove {
    type Form = SavedMove;

    fn to_form(&self) -> SavedMove {
        match self {
            DuelMove::Lay(premiums) => SavedMove::Lay(premiums.to_string()),
            DuelMove::Deal(deal) => SavedMove::Deal {
                rack: deal.rack.tiles().to_vec(),
                premiums: deal.premiums.to_string(),
                best: deal.best.to_form(),
                everyday: deal.everyday.as_ref().map(Saved::to_form),
            },
            DuelMove::Ready(at) => SavedMove::Ready(*at),
            DuelMove::Word { text, listed } => {
                SavedMove::Word { text: text.clone(), listed: *listed }
            }
            DuelMove::NextRound => SavedMove::NextRound,
            DuelMove::Finish => SavedMove::Finish,
        }
    }

    fn from_form(form: SavedMove) -> Loaded<DuelMove> {
        Ok(match form {
            SavedMove::Lay(premiums) => DuelMove::Lay(checked(premiums)?),
            SavedMove::Deal { rack, premiums, best, everyday } => DuelMove::Deal(Arc::new(Deal {
                rack: Rack::new(rack)?,
                premiums: checked(premiums)?,
                best: ScoredWord::from_form(best)?,
                everyday: everyday.map(ScoredWord::from_form).transpose()?,
            })),
            SavedMove::Ready(at) => DuelMove::Ready(at),
            SavedMove::Word { text, listed } => DuelMove::Word { text: as_typed(&text), listed },
            SavedMove::NextRound => DuelMove::NextRound,
            SavedMove::Finish => DuelMove::Finish,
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
