//! A game to start, as a form or the command line asks for it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::files::tile_set::TileSource;
use crate::files::word_list::Column;
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::setup::Snooker;
use crate::rules::words::duel::DuelOptions;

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
