//! Making a game ready to play: reading its files, its records and its first rack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rand::RngExt;

use crate::files::learner_sheet::{self, WORKED_EXAMPLE};
use crate::files::sheet::Sheet;
use crate::files::text::{Text, is_stdin};
use crate::files::tile_set::TileSource;
use crate::files::word_list::{self, Column};
use crate::files::{FileError, official_sheet};
use crate::rules::any_game::{AnyGame, AnyReplay};
use crate::rules::game::{Game, Millis};
use crate::rules::name::Name;
use crate::rules::replay::Replay;
use crate::rules::snooker::practice::{Practice, Routine};
use crate::rules::snooker::setup::RulesName;
use crate::rules::summary::GameId;
use crate::rules::words::duel::{Duel, DuelOptions, Style};
use crate::rules::words::host::no_word_list;
use crate::rules::words::lexicon::Lexicon;
use crate::store::{Slot, Store};
use crate::ui::screen::Request;

/// Options that cannot go together. On the command line this is exit code 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

impl WrongCall {
    pub fn because(why: impl ToString) -> WrongCall {
        WrongCall(why.to_string())
    }
}

/// Six digits, so that it can be read out to a class.
pub fn random_seed() -> u64 {
    rand::rng().random_range(100_000..1_000_000)
}

/// The game, and what its players should be told of its files.
pub fn game(
    request: Request,
    store: &mut Store,
    now: Millis,
) -> anyhow::Result<(AnyGame, Option<FileError>)> {
    match request {
        Request::Snooker(setup) => Ok((Game::new(setup).into(), None)),
        Request::Practice { name, routine } => Ok((practice(name, routine, store), None)),
        Request::Duel { options, tiles, words, column } => {
            let tiles = match tiles.parse()? {
                TileSource::File(path) => TileSource::File(from_home(&path)),
                built_in @ TileSource::BuiltIn { .. } => built_in,
            };
            duel(
                options,
                &tiles,
                words.map(|words| from_home(words.as_ref())).as_deref(),
                column,
                now,
            )
        }
    }
}

/// A form has no shell to expand `~`.
fn from_home(path: &Path) -> PathBuf {
    let home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

pub fn not_stdin(path: &Path) -> Result<&Path, WrongCall> {
    if is_stdin(path) {
        Err(WrongCall::because("a screen needs standard input for its keys, so name a file"))
    } else {
        Ok(path)
    }
}

pub fn duel(
    mut options: DuelOptions,
    tiles: &TileSource,
    words: Option<&Path>,
    column: Option<Column>,
    now: Millis,
) -> anyhow::Result<(AnyGame, Option<FileError>)> {
    if let TileSource::File(path) = tiles {
        not_stdin(path)?;
    }
    let tiles = Arc::new(tiles.load()?);
    let (lexicon, note) = match words {
        Some(path) => {
            let list = word_list::read(not_stdin(path)?, column, &tiles, |_| true)?;
            (Some(list.lexicon), list.note)
        }
        None => (Lexicon::built_in_for(&tiles), None),
    };
    if let Style::Plain { real_words, .. } = &mut options.style {
        *real_words |= words.is_some();
    }
    let duel = Duel { options, tiles, lexicon: lexicon.map(Arc::new) };
    if duel.takes_only_listed_words() && duel.lexicon.is_none() {
        return Err(WrongCall::because(no_word_list(duel.tiles.name())).into());
    }
    Ok((Game::host(duel, now)?.into(), note))
}

pub fn practice(name: Name, routine: Routine, store: &mut Store) -> AnyGame {
    // A file that cannot be read has its own standing warning, and must not stop the practice.
    let earlier_best = store.practice_best(&name, &routine, None).ok().flatten();
    Game::new(Practice { name, routine, earlier_best }).into()
}

pub fn saved_game(store: &mut Store, id: GameId) -> anyhow::Result<(AnyGame, Slot)> {
    let (mut game, slot) = store.resume(id)?;
    if let AnyGame::Practice(saved) = &mut game {
        let setup = saved.setup().clone();
        let earlier_best = store.practice_best(&setup.name, &setup.routine, Some(id))?;
        let mut again = Game::new(Practice { earlier_best, ..setup });
        saved.edits_since(0).try_for_each(|edit| again.apply(edit.clone()))?;
        **saved = again;
    }
    // A copy that saves nothing could play the round out, and read the answers for the real one.
    let secret = matches!(&game, AnyGame::Duel(duel) if duel.setup().has_secrets(duel.state()));
    anyhow::ensure!(
        !(store.is_read_only() && secret),
        "game {id} has a round face down, so it cannot go on with --no-save"
    );
    Ok((game, slot))
}

pub fn replay_of_sheet(sheet: &Sheet, rules: RulesName) -> anyhow::Result<AnyReplay> {
    let mut shots = vec![];
    let setup = match rules {
        RulesName::Official => official_sheet::play(sheet, |shot, _| shots.push(shot))
            .map(|_| official_sheet::setup(sheet)),
        RulesName::Learner => learner_sheet::play(sheet, |shot, _| shots.push(shot))
            .map(|()| learner_sheet::setup(sheet)),
    };
    Ok(Replay::new(setup?, shots)?.into())
}

/// The names are the exercise's own. The file has none, so that students' programs can read it.
pub fn worked_example() -> anyhow::Result<AnyReplay> {
    let text = Text::new("snooker1.in", &format!("player1: Dan\nplayer2: Paul\n{WORKED_EXAMPLE}"));
    replay_of_sheet(&Sheet::parse(text)?, RulesName::Learner)
}
