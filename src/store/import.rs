//! Taking in games from elsewhere. A game is known by its token, and its journal only ever grows, so
//! of two copies either one is the start of the other or they have gone different ways.

use std::collections::HashSet;
use std::path::Path;

use rusqlite::{Connection, params};

use super::disk::first_bytes;
use super::file::Database;
use super::games::{self, Place};
use super::history::Listing;
use super::saved::Saved;
use super::{Cause, Store, StoreError};
use crate::files::sheet_form;
use crate::rules::any_game::{AnyGame, GameRef};
use crate::rules::game::{Edit, Game, Millis};
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::match_play::Shot;
use crate::rules::snooker::setup::Snooker;
use crate::rules::summary::{Brief, GameId, Kind};

/// What became of one game, with its number in this file.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub id: GameId,
    pub fate: Fate,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    Added(Brief),
    Updated(Brief),
    /// This file has all of it, and perhaps more.
    Known,
    /// Each copy has moves that the other lacks, so this file's is left alone.
    Diverged {
        /// Its number in the other file.
        theirs: GameId,
    },
}

/// Whether the file is meant as saved games, by its name or its first bytes.
pub fn is_database(path: &Path) -> bool {
    let is_named_so = path.extension().is_some_and(|extension| extension == "db");
    // Reading from a pipe would use up the sheet in it.
    path.is_file() && (is_named_so || first_bytes(path) == Some(*b"SQLite format 3\0"))
}

impl Store {
    /// Takes in every game of another file, or none. That file is only ever copied.
    pub fn import_file(&mut self, source: &Path) -> Result<Vec<Arrival>, StoreError> {
        let at_source = |cause| {
            let cause = match cause {
                Cause::Damaged => Cause::Unavailable("the file is damaged or not ours".into()),
                other => other,
            };
            StoreError { path: source.to_owned(), cause }
        };
        let theirs = Database::copy(source).map_err(at_source)?;
        if !theirs.still_shows(source) {
            let why = "the file changed while it was being read; try again";
            return Err(at_source(Cause::Unavailable(why.into())));
        }
        let (path, mut source_is_at_fault) = (self.path.clone(), false);
        let arrivals = self.write(|db| {
            let mut arrivals = vec![];
            for (id, played_at) in order_of_play(&theirs.db)? {
                let offer = Offer::read(&theirs.db, id, played_at, db)
                    .inspect_err(|_| source_is_at_fault = true)?;
                arrivals.push(offer.take(db, &path)?);
            }
            interleave(db, &arrivals)?;
            Ok(arrivals)
        });
        arrivals.map_err(|error| if source_is_at_fault { at_source(error.cause) } else { error })
    }

    /// Takes in the game of a sheet, unless that sheet came from a saved game or has been imported.
    pub fn import_sheet(
        &mut self,
        game: &Game<Snooker>,
        now: Millis,
    ) -> Result<Arrival, StoreError> {
        let namesakes = self.same_players(game)?;
        let last_sheet =
            |game: &Game<Snooker>| sheet_form::write(game, None).pop().map(|(_, sheet)| sheet);
        let sheet = last_sheet(game);
        if let Some(&(id, _)) = namesakes.iter().find(|(_, saved)| last_sheet(saved) == sheet) {
            return Ok(Arrival { id, fate: Fate::Known });
        }
        let path = self.path.clone();
        self.write(|db| {
            let tokens = sheet_tokens(game)?;
            let mut places = vec![];
            for &token in tokens.iter().rev() {
                places.extend(games::find_token(db, token)?);
            }
            for (id, _) in
                namesakes.iter().filter(|(_, saved)| as_on_a_sheet(saved) == *game.setup())
            {
                places.extend(games::find(db, *id)?);
            }
            for place in places {
                if let Some(fate) = continued(db, &path, place, game, now)? {
                    return Ok(Arrival { id: place.id, fate });
                }
            }
            let game = GameRef::Snooker(game);
            let place = games::insert(db, game, unused(db, tokens.last().copied())?)?;
            games::update(db, place, game, now)?;
            Ok(Arrival { id: place.id, fate: Fate::Added(game.brief()) })
        })
    }

    /// The saved matches between the same players as this one.
    fn same_players(
        &mut self,
        game: &Game<Snooker>,
    ) -> Result<Vec<(GameId, Game<Snooker>)>, StoreError> {
        let (players, mut games) = (game.setup().people(), vec![]);
        for Listing { id, brief, .. } in self.history()?.value {
            if brief.players == players
                && brief.kind == Kind::Snooker
                && let Ok(AnyGame::Snooker(saved)) = self.load(id)
            {
                games.push((id, *saved));
            }
        }
        Ok(games)
    }
}

/// A sheet has no clock.
fn as_on_a_sheet(game: &Game<Snooker>) -> Snooker {
    Snooker { clock: None, ..game.setup().clone() }
}

fn unused(db: &Connection, token: Option<i64>) -> Result<Option<i64>, Cause> {
    let holder = token.map(|token| games::find_token(db, token)).transpose()?.flatten();
    Ok(token.filter(|_| holder.is_none()))
}

/// A sheet has no times, so where one may have been imported only the entries are compared.
fn entries(game: &Game<Snooker>) -> Vec<Entry> {
    game.steps().iter().map(|step| step.timed.mv.entry).collect()
}

/// One game of the other file, set against this one.
enum Offer {
    Settled(Arrival),
    New { game: AnyGame, token: i64, edits: Vec<String>, played_at: Millis },
    Longer { ours: Place, edits: Vec<String>, played_at: Millis },
}

impl Offer {
    fn read(
        theirs: &Connection,
        id: GameId,
        played_at: Millis,
        db: &Connection,
    ) -> Result<Offer, Cause> {
        let token = games::find(theirs, id)?.ok_or(Cause::NoSuchGame(id))?.token;
        let edits = games::edits(theirs, id)?;
        let Some(ours) = games::find_token(db, token)? else {
            let game = games::load(theirs, id)?.0;
            if let AnyGame::Snooker(game) = &game
                && let Some(&as_sheet) = sheet_tokens(game)?.last()
                && let Some(Place { id, .. }) = games::find_token(db, as_sheet)?
            {
                return Ok(Offer::Settled(Arrival { id, fate: Fate::Known }));
            }
            return Ok(Offer::New { game, token, edits, played_at });
        };
        let our_edits = games::edits(db, ours.id)?;
        let fate = if our_edits.starts_with(&edits) {
            Fate::Known
        } else if edits.starts_with(&our_edits) {
            games::load(theirs, id)?;
            return Ok(Offer::Longer { ours, edits, played_at });
        } else if let (AnyGame::Snooker(here), AnyGame::Snooker(there)) =
            (games::load(db, ours.id)?.0, games::load(theirs, id)?.0)
            && entries(&here) == entries(&there)
        {
            Fate::Known
        } else {
            Fate::Diverged { theirs: id }
        };
        Ok(Offer::Settled(Arrival { id: ours.id, fate }))
    }

    /// Edits are copied as they are written, so that the next import finds them equal.
    fn take(self, db: &Connection, path: &Path) -> Result<Arrival, Cause> {
        match self {
            Offer::Settled(arrival) => Ok(arrival),
            Offer::New { game, token, edits, played_at } => {
                let place = games::insert(db, game.as_ref(), Some(token))?;
                games::append(db, place, &edits)?;
                games::summarise(db, place.id, game.as_ref(), played_at)?;
                Ok(Arrival { id: place.id, fate: Fate::Added(game.as_ref().brief()) })
            }
            Offer::Longer { ours, edits, played_at } => {
                let _held = games::lock(path, ours)?;
                let newer = edits.get(ours.edits..).unwrap_or_default();
                games::append(db, ours, newer)?;
                // Loaded from here, where its players may have other names.
                let game = games::load(db, ours.id)?.0;
                games::summarise(db, ours.id, game.as_ref(), played_at)?;
                Ok(Arrival { id: ours.id, fate: Fate::Updated(game.as_ref().brief()) })
            }
        }
    }
}

fn order_of_play(db: &Connection) -> Result<Vec<(GameId, Millis)>, Cause> {
    let mut games = db.prepare("SELECT id, played_at FROM games ORDER BY sequence")?;
    Ok(games.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// Puts the games that came among the others by their times. Each file's own order is kept, since
/// its clock may have been wrong.
fn interleave(db: &Connection, arrivals: &[Arrival]) -> Result<(), Cause> {
    let has_moved = |arrival: &&Arrival| matches!(arrival.fate, Fate::Added(_) | Fate::Updated(_));
    let came: HashSet<GameId> = arrivals.iter().filter(has_moved).map(|game| game.id).collect();
    if came.is_empty() {
        return Ok(());
    }
    let (mut games, mut latest) = (order_of_play(db)?, [Millis::MIN; 2]);
    for (id, played_at) in &mut games {
        let latest = &mut latest[usize::from(came.contains(id))];
        *latest = (*played_at).max(*latest);
        *played_at = *latest;
    }
    games.sort_by_key(|&(_, played_at)| played_at);
    let mut place =
        db.prepare("UPDATE games SET sequence = ?1 WHERE id = ?2 AND sequence != ?1")?;
    for (sequence, (id, _)) in (1i64..).zip(games) {
        place.execute(params![sequence, id])?;
    }
    Ok(())
}

/// The token that the sheet would have had after each of its shots: an FNV-1a hash of the set-up and
/// the shots so far. So a sheet that has grown finds the game that it was.
fn sheet_tokens(game: &Game<Snooker>) -> Result<Vec<i64>, Cause> {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let mut hash = as_on_a_sheet(game).to_json()?.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    let mut tokens = vec![];
    for shot in game.steps() {
        hash = Shot::from(shot.timed.mv.entry).to_json()?.bytes().fold(hash, step);
        tokens.push(hash.cast_signed());
    }
    Ok(tokens)
}

/// What the sheet means for this saved game, if one of them is the start of the other.
fn continued(
    db: &Connection,
    path: &Path,
    place: Place,
    sheet: &Game<Snooker>,
    now: Millis,
) -> Result<Option<Fate>, Cause> {
    let AnyGame::Snooker(mut ours) = games::load(db, place.id)?.0 else { return Ok(None) };
    let entered = ours.journal().iter().map_while(|edit| match edit {
        Edit::Play(timed) => Some(timed.mv.entry),
        Edit::Rewrite(_) | Edit::Undo | Edit::Redo => None,
    });
    let (standing, written) = (entries(&ours), entries(sheet));
    if standing.starts_with(&written) || entered.collect::<Vec<_>>().starts_with(&written) {
        return Ok(Some(Fate::Known));
    }
    if !written.starts_with(&standing) {
        return Ok(None);
    }
    let _held = games::lock(path, place)?;
    for step in &sheet.steps()[standing.len()..] {
        ours.play(step.timed.mv, now)
            .map_err(|why| Cause::DamagedGame(place.id, why.to_string()))?;
    }
    let game = GameRef::Snooker(&ours);
    games::update(db, place, game, now)?;
    Ok(Some(Fate::Updated(game.brief())))
}
