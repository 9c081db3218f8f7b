//! Making a game ready to play: reading its files and dealing its first rack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::RngExt;

use crate::files::learner_sheet::WORKED_EXAMPLE;
use crate::files::sheet::Sheet;
use crate::files::text::{Text, is_stdin};
use crate::files::tile_set::TileSource;
use crate::files::{FileError, sheet_form, word_list};
use crate::rules::any_game::{AnyGame, AnyReplay};
use crate::rules::game::{Game, Millis};
use crate::rules::replay::Replay;
use crate::rules::snooker::setup::RulesName;
use crate::rules::summary::GameId;
use crate::rules::words::duel::{Duel, Style};
use crate::rules::words::lexicon::Lexicon;
use crate::store::{Slot, Store};
use crate::ui::request::{Request, WordGame};

/// Options that cannot go together. On the command line this is exit code 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

impl WrongCall {
    pub fn because(why: impl ToString) -> WrongCall {
        WrongCall(why.to_string())
    }
}

/// A new game, and what its players should be told of its files.
#[derive(Debug)]
pub struct Launched {
    pub game: AnyGame,
    pub notes: Vec<FileError>,
}

/// Six digits, so that it can be read out to a class.
pub fn random_seed() -> u64 {
    rand::rng().random_range(100_000..1_000_000)
}

pub fn game(request: Request, now: Millis) -> anyhow::Result<Launched> {
    let mut notes = vec![];
    let game = match request {
        Request::Snooker(setup) => Game::new(setup).into(),
        Request::Practice(setup) => Game::new(setup).into(),
        Request::Words(request) => Game::host(duel(request, &mut notes)?, now)?.into(),
    };
    Ok(Launched { game, notes })
}

fn duel(request: WordGame, notes: &mut Vec<FileError>) -> anyhow::Result<Duel> {
    let WordGame { mut options, tiles, words, column } = request;
    let tiles = match tiles {
        TileSource::File(path) => TileSource::File(named_file(&path)?),
        built_in @ TileSource::BuiltIn { .. } => built_in,
    };
    let tiles = Arc::new(tiles.load()?);
    if let Style::Plain { real_words, .. } = &mut options.style {
        *real_words |= words.is_some();
    }
    let lexicon = match words {
        Some(path) => {
            let list = word_list::read(&named_file(&path)?, column, &tiles, |_| true)?;
            notes.extend(list.note);
            Some(list.lexicon)
        }
        None => Lexicon::built_in_for(&tiles),
    };
    let duel = Duel { options, tiles, lexicon: lexicon.map(Arc::new) };
    if duel.takes_only_listed_words() {
        duel.words().map_err(WrongCall::because)?;
    }
    Ok(duel)
}

/// A file for a screen to read. A form has no shell to expand `~`.
pub fn named_file(path: &Path) -> Result<PathBuf, WrongCall> {
    if is_stdin(path) {
        return Err(WrongCall::because(
            "a screen needs standard input for its keys, so name a file",
        ));
    }
    let home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    Ok(home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest)))
}

pub fn saved_game(store: &mut Store, id: GameId) -> anyhow::Result<(AnyGame, Slot)> {
    let (game, slot) = store.resume(id)?;
    // A copy that saves nothing could play the round out, and read the answers for the real one.
    let secret = matches!(&game, AnyGame::Duel(duel) if duel.setup().has_secrets(duel.state()));
    anyhow::ensure!(
        !(store.is_read_only() && secret),
        "game {id} has a round face down, so it cannot go on with --no-save"
    );
    Ok((game, slot))
}

pub fn replay_of_sheet(sheet: &Sheet, rules: RulesName) -> anyhow::Result<AnyReplay> {
    let (setup, shots) = sheet_form::read(sheet, rules)?;
    Ok(Replay::new(setup, shots)?.into())
}

/// The names are the exercise's own. The file has none, so that students' programs can read it.
pub fn worked_example() -> anyhow::Result<AnyReplay> {
    let text = Text::new("snooker1.in", &format!("player1: Dan\nplayer2: Paul\n{WORKED_EXAMPLE}"));
    replay_of_sheet(&Sheet::parse(text)?, RulesName::Learner)
}
