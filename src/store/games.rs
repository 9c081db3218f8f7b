//! Saving, loading and deleting one game.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::lock::GameLock;
use super::saved::words::word_lines;
use super::saved::{Loaded, Saved};
use super::{Cause, Store, StoreError, cache};
use crate::rules::any_game::{AnyGame, GameRef, with_game};
use crate::rules::game::{Edit, Game, Millis, Rules};
use crate::rules::summary::{GameId, Kind};
use crate::rules::words::duel::{Duel, DuelOptions};
use crate::rules::words::lexicon::Lexicon;
use crate::rules::words::tile_set::TileSet;

/// Where a game is in the file. While it is held, no other copy can play or delete that game.
#[derive(Debug, Default)]
pub struct Slot {
    place: Option<Place>,
    lock: Option<GameLock>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub id: GameId,
    pub token: i64,
    /// How many of the game's edits are in the file.
    pub edits: usize,
}

impl Slot {
    pub fn id(&self) -> Option<GameId> {
        self.place.map(|place| place.id)
    }

    /// Whether a player has done anything to the game that is not in the file.
    pub fn is_behind(&self, game: GameRef) -> bool {
        let saved = self.place.map_or(0, |place| place.edits);
        game.edit_count() > saved.max(game.opening_moves())
    }
}

impl Store {
    /// Adds the edits that are not yet in the file. Where the file has been swapped for one that
    /// lacks the game, or has it going another way, it is saved anew.
    pub fn save(&mut self, slot: &mut Slot, game: GameRef, now: Millis) -> Result<(), StoreError> {
        let path = self.path.clone();
        let (place, lock) = self.write(|db| {
            let stored = slot.place.map(|known| find(db, known.id)).transpose()?.flatten();
            let is_ours = |stored: &Place| {
                slot.place
                    .is_some_and(|known| stored.token == known.token && stored.edits <= known.edits)
            };
            let (place, lock) = match stored.filter(is_ours) {
                Some(place) => (place, None),
                None => {
                    let place = insert(db, game, None)?;
                    (place, lock(&path, place)?)
                }
            };
            update(db, place, game, now)?;
            Ok((Place { edits: game.edit_count(), ..place }, lock))
        })?;
        slot.place = Some(place);
        slot.lock = lock.or(slot.lock.take());
        Ok(())
    }

    /// A game to look at.
    pub fn load(&mut self, id: GameId) -> Result<AnyGame, StoreError> {
        self.load_placed(id).map(|(game, _)| game)
    }

    /// A game to play on in.
    pub fn resume(&mut self, id: GameId) -> Result<(AnyGame, Slot), StoreError> {
        let lock = if self.read_only { None } else { self.lock(id)? };
        let (game, place) = self.load_placed(id)?;
        Ok((game, Slot { place: Some(place), lock }))
    }

    pub fn delete(&mut self, id: GameId) -> Result<(), StoreError> {
        let _held = if self.read_only { None } else { self.lock(id)? };
        self.write(|db| {
            db.execute("DELETE FROM games WHERE id = ?", [id])?;
            let unused = "DELETE FROM texts WHERE NOT EXISTS
                          (SELECT 1 FROM games WHERE texts.id IN (tiles, words))";
            Ok(db.execute(unused, []).map(drop)?)
        })
    }

    fn load_placed(&mut self, id: GameId) -> Result<(AnyGame, Place), StoreError> {
        self.read(|db| load(db, id).map(Some))?.ok_or_else(|| self.error(Cause::NoSuchGame(id)))
    }

    fn lock(&mut self, id: GameId) -> Result<Option<GameLock>, StoreError> {
        let place = self.read(|db| find(db, id))?.ok_or(Cause::NoSuchGame(id));
        place.and_then(|place| lock(&self.path, place)).map_err(|cause| self.error(cause))
    }
}

pub(super) fn lock(database: &Path, place: Place) -> Result<Option<GameLock>, Cause> {
    GameLock::take(database, place.token).map_err(|_| Cause::OpenElsewhere(place.id))
}

fn place_in(row: &Row) -> rusqlite::Result<Place> {
    let edits = usize::try_from(row.get::<_, i64>(2)?).unwrap_or(usize::MAX);
    Ok(Place { id: row.get(0)?, token: row.get(1)?, edits })
}

pub(super) fn find(db: &Connection, id: GameId) -> Result<Option<Place>, Cause> {
    let mut find = db.prepare_cached("SELECT id, token, edit_count FROM games WHERE id = ?")?;
    Ok(find.query_row([id], place_in).optional()?)
}

pub(super) fn find_token(db: &Connection, token: i64) -> Result<Option<Place>, Cause> {
    let mut find = db.prepare_cached("SELECT id, token, edit_count FROM games WHERE token = ?")?;
    Ok(find.query_row([token], place_in).optional()?)
}

/// The game's journal, as it is written.
pub(super) fn edits(db: &Connection, id: GameId) -> rusqlite::Result<Vec<String>> {
    let mut edits = db.prepare_cached("SELECT edit FROM edits WHERE game = ? ORDER BY number")?;
    edits.query_map([id], |row| row.get(0))?.collect()
}

pub(super) fn load(db: &Connection, id: GameId) -> Result<(AnyGame, Place), Cause> {
    let place = find(db, id)?.ok_or(Cause::NoSuchGame(id))?;
    let damaged = |why: &dyn Error| Cause::DamagedGame(id, why.to_string());
    let stored = Stored::read(db, place).map_err(|error| match error.sqlite_error_code() {
        Some(_) => error.into(),
        None => damaged(&error),
    })?;
    Ok((stored.rebuild().map_err(|why| damaged(&*why))?, place))
}

fn setup_json(game: GameRef) -> serde_json::Result<String> {
    match game {
        GameRef::Snooker(game) => game.setup().to_json(),
        GameRef::Practice(game) => game.setup().to_json(),
        GameRef::Duel(game) => game.setup().options.to_json(),
    }
}

/// A row with no edits yet. A game that is new to the world has no token, and is given one.
pub(super) fn insert(db: &Connection, game: GameRef, token: Option<i64>) -> Result<Place, Cause> {
    let (tiles, words) = match game {
        GameRef::Snooker(_) | GameRef::Practice(_) => (None, None),
        GameRef::Duel(game) => {
            let Duel { tiles, lexicon, .. } = game.setup();
            let own_list = lexicon.as_ref().filter(|lexicon| !lexicon.is_built_in());
            let words =
                own_list.map(|lexicon| store_once(db, &word_lines(lexicon, tiles))).transpose()?;
            (Some(store_once(db, &tiles.to_json()?)?), words)
        }
    };
    let (kind, setup) = (game.brief().kind.name(), setup_json(game)?);
    let mut insert = db.prepare_cached(
        "INSERT INTO games (token, kind, setup, tiles, words)
         VALUES (coalesce(?, random()), ?, ?, ?, ?) RETURNING id, token, edit_count",
    )?;
    Ok(insert.query_row(params![token, kind, setup, tiles, words], place_in)?)
}

/// Its moves, its time and its place in the order of play stay as they are.
pub(super) fn replace_setup(db: &Connection, id: GameId, game: GameRef) -> Result<(), Cause> {
    let (setup, bytes) = (setup_json(game)?, cache::encode(&cache::of(game)));
    db.prepare_cached("UPDATE games SET setup = ?, cache_version = ?, cache = ? WHERE id = ?")?
        .execute(params![setup, cache::VERSION, bytes, id])?;
    Ok(())
}

fn store_once(db: &Connection, body: &str) -> Result<i64, Cause> {
    let find = "SELECT id FROM texts WHERE octet_length(body) = octet_length(?1) AND body = ?1";
    if let Some(id) = db.query_row(find, [body], |row| row.get(0)).optional()? {
        return Ok(id);
    }
    db.execute("INSERT INTO texts (body) VALUES (?)", [body])?;
    Ok(db.last_insert_rowid())
}

/// Saves the edits that the game has beyond those in the file.
pub(super) fn update(
    db: &Connection,
    place: Place,
    game: GameRef,
    now: Millis,
) -> Result<(), Cause> {
    let newer: serde_json::Result<Vec<_>> = with_game!(game, game => game.journal()[place.edits..].iter().map(Saved::to_json).collect());
    append(db, place, &newer?)?;
    summarise(db, place.id, game, now)
}

pub(super) fn append(db: &Connection, place: Place, edits: &[String]) -> Result<(), Cause> {
    let mut add_edit = db.prepare_cached("INSERT INTO edits VALUES (?, ?, ?)")?;
    for (number, edit) in (place.edits as i64..).zip(edits) {
        add_edit.execute(params![place.id, number, edit])?;
    }
    db.prepare_cached("UPDATE games SET edit_count = ? WHERE id = ?")?
        .execute(params![(place.edits + edits.len()) as i64, place.id])?;
    Ok(())
}

/// Brings the game's row up to date, and makes it the latest.
pub(super) fn summarise(
    db: &Connection,
    id: GameId,
    game: GameRef,
    now: Millis,
) -> Result<(), Cause> {
    let summary = cache::of(game);
    db.prepare_cached(
        "UPDATE games SET played_at = ?, finished = ?, cache_version = ?, cache = ? WHERE id = ?",
    )?
    .execute(params![now, summary.0.finished, cache::VERSION, cache::encode(&summary), id])?;
    db.prepare_cached(
        "UPDATE games SET sequence = 1 + (SELECT max(sequence) FROM games)
         WHERE id = ? AND sequence < max(1, (SELECT max(sequence) FROM games))",
    )?
    .execute([id])?;
    Ok(())
}

/// A game as the file has it.
struct Stored {
    kind: String,
    setup: String,
    tiles: Option<String>,
    words: Option<String>,
    edits: Vec<String>,
    edit_count: usize,
}

impl Stored {
    fn read(db: &Connection, place: Place) -> rusqlite::Result<Stored> {
        let find = "SELECT kind, setup, (SELECT body FROM texts WHERE id = tiles),
                    (SELECT body FROM texts WHERE id = words) FROM games WHERE id = ?";
        let (kind, setup, tiles, words) =
            db.prepare_cached(find)?.query_row([place.id], |row| row.try_into())?;
        let edits = edits(db, place.id)?;
        Ok(Stored { kind, setup, tiles, words, edits, edit_count: place.edits })
    }

    fn rebuild(&self) -> Loaded<AnyGame> {
        if self.edits.len() != self.edit_count {
            return Err("some of its moves are missing".into());
        }
        Ok(match self.kind.parse()? {
            Kind::Snooker => AnyGame::Snooker(self.play(Saved::from_json(&self.setup)?)?),
            Kind::Practice => AnyGame::Practice(self.play(Saved::from_json(&self.setup)?)?),
            Kind::Challenge | Kind::Duel | Kind::Rack | Kind::Daily => {
                AnyGame::Duel(self.play(self.duel()?)?)
            }
        })
    }

    fn duel(&self) -> Loaded<Duel> {
        let tiles = TileSet::from_json(self.tiles.as_deref().unwrap_or_default())?;
        let own_list = self.words.as_ref().map(|words| Lexicon::from_words(&tiles, words.lines()));
        let lexicon = own_list.or_else(|| Lexicon::built_in_for(&tiles)).map(Arc::new);
        Ok(Duel { options: DuelOptions::from_json(&self.setup)?, tiles: Arc::new(tiles), lexicon })
    }

    fn play<R: Rules<Move: Saved, Refusal: Error + 'static>>(
        &self,
        setup: R,
    ) -> Loaded<Box<Game<R>>> {
        let mut game = Box::new(Game::new(setup));
        for edit in &self.edits {
            game.apply(Edit::from_json(edit)?)?;
        }
        Ok(game)
    }
}
