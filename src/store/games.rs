//! Saving, loading and deleting one game.

use std::error::Error;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, params};

use super::{Store, StoreError, Trouble};
use crate::rules::any_game::{AnyGame, GameRef, with_game};
use crate::rules::game::{Game, Millis, Rules};
use crate::rules::summary::{GameId, Kind};
use crate::rules::words::duel::Duel;
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::lexicon::Lexicon;
use crate::rules::words::tile_set::TileSet;

/// Where a game is in the file, and how many of its edits are there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub id: Option<GameId>,
    edits: usize,
    token: i64,
}

impl Slot {
    /// Whether a player has done anything to the game that is not in the file.
    pub fn is_behind(&self, game: GameRef) -> bool {
        game.edit_count() > self.edits.max(with_game!(game, game => game.setup().opening_moves()))
    }
}

impl Store {
    /// Adds the edits that are not yet in the file. A game that has gone from it is saved anew.
    pub fn save(&mut self, slot: &mut Slot, game: GameRef, now: Millis) -> Result<(), StoreError> {
        *slot = self.write(|db| {
            let mut find = db.prepare_cached(
                "SELECT id, token, edit_count FROM games WHERE id = ? AND token = ?",
            )?;
            let stored =
                find.query_row(params![slot.id, slot.token], |row| row.try_into()).optional()?;
            let (id, token, saved): (GameId, i64, u32) =
                stored.map_or_else(|| insert(db, game), Ok)?;
            if saved as usize > slot.edits {
                return Err(Trouble::Overtaken);
            }
            with_game!(game, game => append(db, id, saved as usize, game, now))?;
            Ok(Slot { id: Some(id), token, edits: game.edit_count() })
        })?;
        Ok(())
    }

    pub fn load(&mut self, id: GameId) -> Result<(AnyGame, Slot), StoreError> {
        let found = self.read(|db| {
            let find = "SELECT kind, setup, (SELECT body FROM texts WHERE id = tiles),
                        (SELECT body FROM texts WHERE id = words), edit_count, token
                        FROM games WHERE id = ?";
            let found = db.query_row(find, [id], |row| row.try_into()).optional()?;
            let Some((kind, setup, tiles, words, edit_count, token)) = found else {
                return Ok(None);
            };
            let mut edits = db.prepare("SELECT edit FROM edits WHERE game = ? ORDER BY number")?;
            let edits = edits.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?;
            let stored = Stored { kind, setup, tiles, words, edits, edit_count };
            let game = stored.rebuild().map_err(|why| Trouble::DamagedGame(id, why.to_string()))?;
            let slot = Slot { id: Some(id), token, edits: stored.edits.len() };
            Ok(Some((game, slot)))
        })?;
        found.ok_or_else(|| self.no_such_game(id))
    }

    pub fn delete(&mut self, id: GameId) -> Result<(), StoreError> {
        self.listing(id)?;
        self.write(|db| {
            db.execute("DELETE FROM games WHERE id = ?", [id])?;
            let unused = "DELETE FROM texts WHERE NOT EXISTS (SELECT 1 FROM games WHERE texts.id IN (tiles, words))";
            Ok(db.execute(unused, []).map(drop)?)
        })
    }

    pub(super) fn no_such_game(&self, id: GameId) -> StoreError {
        StoreError { path: self.path.clone(), trouble: Trouble::NoSuchGame(id) }
    }
}

/// Returns the new row's id, token and count of edits.
fn insert(db: &Connection, game: GameRef) -> Result<(GameId, i64, u32), Trouble> {
    let (setup, tiles, words) = match game {
        GameRef::Snooker(game) => (serde_json::to_string(game.setup())?, None, None),
        GameRef::Practice(game) => (serde_json::to_string(game.setup())?, None, None),
        GameRef::Duel(game) => {
            let Duel { options, tiles, lexicon } = game.setup();
            let own_list = lexicon.as_ref().filter(|lexicon| !lexicon.is_built_in());
            let words =
                own_list.map(|lexicon| store_once(db, &word_lines(lexicon, tiles))).transpose()?;
            (
                serde_json::to_string(options)?,
                Some(store_once(db, &serde_json::to_string(tiles.spec())?)?),
                words,
            )
        }
    };
    let kind = game.headline().kind.name();
    let insert = "INSERT INTO games (kind, setup, tiles, words) VALUES (?, ?, ?, ?)
                  RETURNING id, token, edit_count";
    Ok(db.query_row(insert, params![kind, setup, tiles, words], |row| row.try_into())?)
}

fn word_lines(lexicon: &Lexicon, tiles: &TileSet) -> String {
    let words = lexicon.index().words(1..=LONGEST_WORD);
    words.flat_map(|(word, _)| word.iter().map(|&tile| tiles.letter(tile)).chain(["\n"])).collect()
}

fn store_once(db: &Connection, body: &str) -> Result<i64, Trouble> {
    let find = "SELECT id FROM texts WHERE octet_length(body) = octet_length(?1) AND body = ?1";
    if let Some(id) = db.query_row(find, [body], |row| row.get(0)).optional()? {
        return Ok(id);
    }
    db.execute("INSERT INTO texts (body) VALUES (?)", [body])?;
    Ok(db.last_insert_rowid())
}

fn append<R: Rules>(
    db: &Connection,
    id: GameId,
    saved: usize,
    game: &Game<R>,
    now: Millis,
) -> Result<(), Trouble> {
    let mut add_edit = db.prepare_cached("INSERT INTO edits VALUES (?, ?, ?)")?;
    for (number, edit) in (saved as i64..).zip(game.edits_since(saved)) {
        add_edit.execute(params![id, number, serde_json::to_string(edit)?])?;
    }
    let (first_changed, parts) = game.parts_since(saved);
    db.prepare_cached("DELETE FROM parts WHERE game = ? AND number >= ?")?
        .execute(params![id, first_changed])?;
    let mut add_part = db.prepare_cached("INSERT INTO parts VALUES (?, ?, ?, ?)")?;
    for part in parts {
        add_part.execute(params![
            id,
            part.number,
            part.at,
            serde_json::to_string(&part.summary)?
        ])?;
    }
    let headline = game.headline();
    let update =
        "UPDATE games SET edit_count = ?, played_at = ?, finished = ?, headline = ? WHERE id = ?";
    let values = params![
        game.edit_count() as i64,
        now,
        headline.finished,
        serde_json::to_string(&headline)?,
        id
    ];
    Ok(db.prepare_cached(update)?.execute(values).map(drop)?)
}

/// A game as the file has it.
struct Stored {
    kind: String,
    setup: String,
    tiles: Option<String>,
    words: Option<String>,
    edits: Vec<String>,
    edit_count: u32,
}

impl Stored {
    fn rebuild(&self) -> Result<AnyGame, Box<dyn Error>> {
        if self.edits.len() != self.edit_count as usize {
            return Err("some of its moves are missing".into());
        }
        Ok(match self.kind.parse()? {
            Kind::Snooker => AnyGame::Snooker(self.play(serde_json::from_str(&self.setup)?)?),
            Kind::Practice => AnyGame::Practice(self.play(serde_json::from_str(&self.setup)?)?),
            Kind::Duel | Kind::Rack => {
                let tiles =
                    TileSet::new(serde_json::from_str(self.tiles.as_deref().unwrap_or_default())?)?;
                let own_list = self
                    .words
                    .as_ref()
                    .map(|words| Lexicon::from_words(&tiles, words.lines(), |_| true));
                let lexicon = own_list.or_else(|| Lexicon::built_in_for(&tiles)).map(Arc::new);
                AnyGame::Duel(self.play(Duel {
                    options: serde_json::from_str(&self.setup)?,
                    tiles: Arc::new(tiles),
                    lexicon,
                })?)
            }
        })
    }

    fn play<R: Rules>(&self, setup: R) -> Result<Box<Game<R>>, Box<dyn Error>> {
        let mut game = Box::new(Game::new(setup));
        for edit in &self.edits {
            game.apply(serde_json::from_str(edit)?)?;
        }
        Ok(game)
    }
}
