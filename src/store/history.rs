//! Questions about many games, answered from their summaries and never from their moves.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rusqlite::{Connection, Params, Row};
use serde::de::DeserializeOwned;

use super::{Store, StoreError, Trouble};
use crate::rules::game::Millis;
use crate::rules::name::Name;
use crate::rules::records::Records;
use crate::rules::snooker::practice::Routine;
use crate::rules::summary::{GameId, Headline, Listing, Summary};

impl Store {
    /// Every game, the latest played first.
    pub fn history(&mut self) -> Result<Vec<Listing>, StoreError> {
        let mut games = self.read(|db| listings(db, "", []))?;
        games.sort_by_key(|(played_at, listing)| std::cmp::Reverse((*played_at, listing.id)));
        Ok(games.into_iter().map(|(_, listing)| listing).collect())
    }

    pub fn latest(&mut self) -> Result<Option<Listing>, StoreError> {
        self.first("ORDER BY played_at DESC, id DESC LIMIT 1", [])
    }

    pub fn latest_unfinished(&mut self) -> Result<Option<Listing>, StoreError> {
        self.first("WHERE finished = 0 ORDER BY played_at DESC, id DESC LIMIT 1", [])
    }

    pub fn listing(&mut self, id: GameId) -> Result<Listing, StoreError> {
        self.first("WHERE id = ?", [id])?.ok_or_else(|| self.no_such_game(id))
    }

    pub fn records(&mut self) -> Result<Records, StoreError> {
        self.read(|db| records(db, ""))
    }

    pub fn practice_best(
        &mut self,
        player: &Name,
        routine: &Routine,
    ) -> Result<Option<u32>, StoreError> {
        let records = self.read(|db| records(db, "WHERE kind = 'practice'"))?;
        let record = records
            .0
            .get(&player.key())
            .and_then(|player| player.practice.get(&routine.to_string()));
        Ok(record.map(|record| record.all.best))
    }

    fn first(
        &mut self,
        condition: &str,
        values: impl Params,
    ) -> Result<Option<Listing>, StoreError> {
        self.read(|db| Ok(listings(db, condition, values)?.pop().map(|(_, listing)| listing)))
    }
}

fn listings(
    db: &Connection,
    condition: &str,
    values: impl Params,
) -> Result<Vec<(Millis, Listing)>, Trouble> {
    let zone = TimeZone::system();
    let mut games =
        db.prepare(&format!("SELECT id, played_at, headline FROM games {condition}"))?;
    let listing = |row: &Row| {
        let played_at = row.get(1)?;
        let time = local(&zone, played_at)?;
        let played = format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute());
        Ok((played_at, Listing { id: row.get(0)?, played, headline: json(row, 2)? }))
    };
    games.query_and_then(values, listing)?.collect()
}

fn records(db: &Connection, condition: &str) -> Result<Records, Trouble> {
    let zone = TimeZone::system();
    let mut records = Records::default();
    let mut parts_of = db.prepare("SELECT played_at, summary FROM parts WHERE game = ?")?;
    let mut games = db.prepare(&format!("SELECT id, headline FROM games {condition}"))?;
    let mut games = games.query([])?;
    while let Some(game) = games.next()? {
        let part = |row: &Row| -> Result<(String, Summary), Trouble> {
            Ok((local(&zone, row.get(0)?)?.date().to_string(), json(row, 1)?))
        };
        let parts = parts_of
            .query_and_then([game.get::<_, GameId>(0)?], part)?
            .collect::<Result<Vec<_>, _>>()?;
        records.add(&json::<Headline>(game, 1)?, &parts);
    }
    Ok(records)
}

fn local(zone: &TimeZone, at: Millis) -> Result<DateTime, Trouble> {
    Ok(zone.to_datetime(Timestamp::from_millisecond(at).map_err(|_| Trouble::Damaged)?))
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T, Trouble> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str().map_err(|_| Trouble::Damaged)?)?)
}
