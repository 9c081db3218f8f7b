//! A game to start, as a form or the command line asks for it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::files::tile_set::TileSource;
use crate::files::word_list::Column;
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::side::BySide;
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::setup::Snooker;
use crate::rules::words::duel::DuelOptions;
use crate::rules::words::style::{Daily, Dealing, Style};
use crate::text::names::seat;

/// The set-up forms' fields as they were left, by key.
pub type Choices = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Words(WordGame),
    Snooker(Snooker),
    Practice(Practice),
}

/// A word game whose files have not been read yet.
#[derive(Clone, Debug, PartialEq)]
pub struct WordGame {
    pub options: DuelOptions,
    pub tiles: TileSource,
    pub words: Option<PathBuf>,
    pub column: Option<Column>,
}

impl Request {
    pub fn daily(name: Option<Name>, daily: Daily) -> Result<Request, Invalid> {
        let dealing = Dealing::daily(daily);
        let (names, _) = seat(BySide([name, None]), dealing.opponent)?;
        let options =
            DuelOptions { names, length: dealing.usual_length(), style: Style::Dealt(dealing) };
        Ok(Request::Words(WordGame {
            options,
            tiles: TileSource::default(),
            words: None,
            column: None,
        }))
    }
}
