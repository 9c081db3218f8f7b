//! Questions about many games, answered from their summaries.

use std::collections::HashSet;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Row, params};

use super::cache::{self, Summary};
use super::{Cause, Store, StoreError, games};
use crate::rules::game::Millis;
use crate::rules::name::Name;
use crate::rules::records::{Day, Records};
use crate::rules::summary::{Brief, GameId, Kind};
use crate::text::joined;

/// A saved game as the history lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: GameId,
    /// The local time of the latest move.
    pub played: DateTime,
    pub brief: Brief,
}

/// An answer from the games that could be read, and an error for each that could not.
#[derive(Debug, Default)]
pub struct Readable<T> {
    pub value: T,
    pub damaged: Vec<Cause>,
}

struct Summarised {
    id: GameId,
    sequence: i64,
    played_at: Millis,
    summary: Summary,
}

/// A summary made afresh from this many edits.
struct Rebuilt {
    id: GameId,
    edits: i64,
    cache: Vec<u8>,
}

impl Store {
    /// Every game, the latest played first.
    pub fn history(&mut self) -> Result<Readable<Vec<Listing>>, StoreError> {
        let zone = TimeZone::system();
        let mut games = vec![];
        let damaged = self.scan("", |game| games.push((game.sequence, game.listing(&zone))))?;
        games.sort_by_key(|&(sequence, _)| std::cmp::Reverse(sequence));
        Ok(Readable { value: games.into_iter().map(|(_, listing)| listing).collect(), damaged })
    }

    pub fn latest(&mut self) -> Result<Option<GameId>, StoreError> {
        self.latest_where("true")
    }

    pub fn latest_unfinished(&mut self) -> Result<Option<GameId>, StoreError> {
        self.latest_where("NOT finished")
    }

    pub fn latest_of(&mut self, kinds: &[Kind]) -> Result<Option<GameId>, StoreError> {
        let kinds = joined(kinds.iter().map(|kind| format!("'{kind}'")), ", ");
        // The plus keeps SQLite off the index of kinds, which would have it sort them all.
        self.latest_where(&format!("+kind IN ({kinds})"))
    }

    fn latest_where(&mut self, condition: &str) -> Result<Option<GameId>, StoreError> {
        let find = format!("SELECT id FROM games WHERE {condition} ORDER BY sequence DESC LIMIT 1");
        self.read(|db| {
            Ok(db.prepare(&find)?.query_map([], |row| row.get(0))?.next().transpose()?)
        })
    }

    pub fn listing(&mut self, id: GameId) -> Result<Listing, StoreError> {
        let mut found = None;
        let mut damaged = self.scan(&format!("WHERE id = {id}"), |game| found = Some(game))?;
        let game =
            found.ok_or_else(|| self.error(damaged.pop().unwrap_or(Cause::NoSuchGame(id))))?;
        Ok(game.listing(&TimeZone::system()))
    }

    pub fn records(&mut self) -> Result<Readable<Records>, StoreError> {
        self.records_where("")
    }

    /// The records that a game has to beat: those of every other of its kind.
    pub fn records_beside(
        &mut self,
        kind: Kind,
        game: Option<GameId>,
    ) -> Result<Records, StoreError> {
        let others = format!("WHERE kind = '{kind}' AND id != {}", game.unwrap_or(0));
        Ok(self.records_where(&others)?.value)
    }

    /// Everyone who has played, the latest first.
    pub fn players(&mut self) -> Result<Vec<Name>, StoreError> {
        let mut seen = HashSet::new();
        let games = self.history()?.value.into_iter();
        Ok(games
            .flat_map(|game| game.brief.players)
            .filter(|name| seen.insert(name.key()))
            .collect())
    }

    fn records_where(&mut self, condition: &str) -> Result<Readable<Records>, StoreError> {
        let zone = TimeZone::system();
        let mut records = Records::default();
        let damaged =
            self.scan(condition, |Summarised { summary: (brief, figures), .. }| {
                records.add(&brief, &figures, &|at| day_in(&zone, at));
            })?;
        Ok(Readable { value: records, damaged })
    }

    /// Visits games' summaries. One that is stale or unreadable is rebuilt from the moves.
    fn scan(
        &mut self,
        condition: &str,
        mut visit: impl FnMut(Summarised),
    ) -> Result<Vec<Cause>, StoreError> {
        let (mut rebuilt, mut damaged) = (vec![], vec![]);
        self.read(|db| {
            let columns = "id, sequence, played_at, edit_count, cache_version, cache";
            let mut query = db.prepare(&format!("SELECT {columns} FROM games {condition}"))?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                match summarised(db, row, &mut rebuilt) {
                    Ok(game) => visit(game),
                    Err(cause @ Cause::DamagedGame(..)) => damaged.push(cause),
                    Err(other) => return Err(other),
                }
            }
            Ok(())
        })?;
        if !rebuilt.is_empty() && !self.read_only {
            // A cache that cannot be written is only rebuilt again.
            let _ = self.write(|db| keep(db, &rebuilt));
        }
        Ok(damaged)
    }
}

fn summarised(db: &Connection, row: &Row, rebuilt: &mut Vec<Rebuilt>) -> Result<Summarised, Cause> {
    let id = row.get(0)?;
    let is_current = row.get(4) == Ok(cache::VERSION);
    let kept = row.get_ref(5)?.as_blob().ok().filter(|_| is_current).and_then(cache::decode);
    let summary = match kept {
        Some(summary) => summary,
        None => {
            let summary = cache::of(games::load(db, id)?.0.as_ref());
            rebuilt.push(Rebuilt { id, edits: row.get(3)?, cache: cache::encode(&summary) });
            summary
        }
    };
    Ok(Summarised { id, sequence: row.get(1)?, played_at: row.get(2)?, summary })
}

fn keep(db: &Connection, rebuilt: &[Rebuilt]) -> Result<(), Cause> {
    // A game that has been played on since has a newer summary already.
    let mut update = db
        .prepare("UPDATE games SET cache_version = ?, cache = ? WHERE id = ? AND edit_count = ?")?;
    for Rebuilt { id, edits, cache } in rebuilt {
        update.execute(params![cache::VERSION, cache, id, edits])?;
    }
    Ok(())
}

impl Summarised {
    fn listing(self, zone: &TimeZone) -> Listing {
        Listing { id: self.id, played: local(zone, self.played_at), brief: self.summary.0 }
    }
}

fn local(zone: &TimeZone, at: Millis) -> DateTime {
    zone.to_datetime(Timestamp::from_millisecond(at).unwrap_or_default())
}

fn day_in(zone: &TimeZone, at: Millis) -> Day {
    local(zone, at).date().into()
}

/// The date here at that time.
pub fn local_day(at: Millis) -> Day {
    day_in(&TimeZone::system(), at)
}
