//! Keeping the file up with the game, and keeping hold of whatever the file cannot take yet.

use super::launch;
use crate::rules::any_game::{AnyGame, GameRef};
use crate::rules::game::Millis;
use crate::rules::records::Records;
use crate::rules::summary::{Brief, GameId, Kind};
use crate::store::{Cause, Slot, Store, StoreError, local_day};
use crate::ui::input::Now;

/// Stands for the game that was left last, when it is in no file. Saved games start at 1.
const IN_MEMORY: GameId = 0;

/// How often a failed save is tried again.
const RETRY: Millis = 2000;

#[derive(Debug)]
pub struct Autosave {
    pub store: Store,
    /// Where the game on screen is in the file.
    slot: Slot,
    /// Games that were left with moves not in the file, oldest first.
    left: Vec<(AnyGame, Slot)>,
    failure: Option<StoreError>,
    /// When to try again, while moves that players have seen are not in the file.
    retry_at: Option<Millis>,
}

impl Autosave {
    pub fn new(store: Store) -> Autosave {
        Autosave { store, slot: Slot::default(), left: vec![], failure: None, retry_at: None }
    }

    pub fn is_enabled(&self) -> bool {
        !self.store.is_read_only()
    }

    /// Why saving is not working, while it is not.
    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    pub fn retry_at(&self) -> Option<Millis> {
        self.retry_at
    }

    /// Takes what some other use of the file gave. If that failed, saving will too, so the players
    /// hear at once.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, StoreError>) -> T {
        if self.is_enabled() && self.retry_at.is_none() {
            self.failure = result.as_ref().err().cloned();
        }
        result.unwrap_or_default()
    }

    /// Saves what is new. While saving fails that is left to [`Autosave::retry`], so no key waits.
    pub fn sync(&mut self, game: Option<GameRef>, now: Now) {
        let game = game.filter(|&game| self.slot.is_behind(game));
        let has_news = game.is_some() || !self.left.is_empty();
        if self.is_enabled() && self.retry_at.is_none() && has_news {
            self.failure = self.save_all(game, now.wall).err();
            self.retry_at = self.failure.is_some().then_some(now.steady + RETRY);
        }
    }

    pub fn retry(&mut self, game: Option<GameRef>, now: Now) {
        if self.retry_at.take_if(|at| *at <= now.steady).is_some() {
            self.sync(game, now);
        }
    }

    fn save_all(&mut self, game: Option<GameRef>, now: Millis) -> Result<(), StoreError> {
        while let Some((game, slot)) = self.left.first_mut() {
            self.store.save(slot, game.as_ref(), now)?;
            self.left.remove(0);
        }
        game.map_or(Ok(()), |game| self.store.save(&mut self.slot, game, now))
    }

    /// The game on screen is giving way to the one in `next`.
    pub fn switch(&mut self, leaving: Option<GameRef>, next: Slot) {
        let slot = std::mem::replace(&mut self.slot, next);
        if let Some(game) = leaving.filter(|&game| slot.is_behind(game)) {
            self.left.push((game.to_game(), slot));
        }
    }

    /// The game that home offers. One still in memory comes first, so that a stray Esc loses
    /// nothing even when nothing is being saved.
    pub fn resumable(&mut self) -> Option<(GameId, Brief)> {
        let left = self.left.last().map(|(game, _)| game.as_ref().brief());
        if let Some(brief) = left.filter(|brief| !brief.finished) {
            return Some((IN_MEMORY, brief));
        }
        let latest = self.store.latest_unfinished();
        let id = self.or_warn(latest)?;
        match self.store.listing(id) {
            Err(StoreError { cause: Cause::DamagedGame(..), .. }) => None,
            listing => self.or_warn(listing.map(|listing| Some((id, listing.brief)))),
        }
    }

    /// The records that the game on screen has to beat, those of games not yet saved among them.
    pub fn records_to_beat(&mut self, kind: Kind) -> Records {
        let saved = self.store.records_beside(kind, self.slot.id());
        let mut records = self.or_warn(saved);
        for (game, _) in &self.left {
            records.add(&game.as_ref().brief(), &game.as_ref().figures(), &local_day);
        }
        records
    }

    pub fn reopen(&mut self, id: GameId) -> anyhow::Result<(AnyGame, Slot)> {
        match self.left.iter().rposition(|(_, slot)| id == IN_MEMORY || slot.id() == Some(id)) {
            Some(index) => Ok(self.left.remove(index)),
            None => launch::saved_game(&mut self.store, id),
        }
    }

    /// After one last try, the games that are still not saved, and why.
    pub fn close(mut self, game: Option<GameRef>, now: Millis) -> Option<(String, Vec<AnyGame>)> {
        self.switch(game, Slot::default());
        self.store.wait_for_locks_again();
        let failure = self.is_enabled().then(|| self.save_all(None, now))?.err()?;
        Some((failure.to_string(), self.left.into_iter().map(|(game, _)| game).collect()))
    }
}
