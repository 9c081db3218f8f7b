//! Keeping the file up with the game, and keeping hold of whatever the file cannot take yet.

use super::launch;
use crate::rules::any_game::{AnyGame, GameRef};
use crate::rules::game::Millis;
use crate::rules::summary::{GameId, Listing};
use crate::store::{Slot, Store, StoreError, Trouble};

/// Stands for the game that was left last, when it is in no file. Saved games start at 1.
const IN_MEMORY: GameId = 0;

/// How often a failed save is tried again with no key pressed.
pub const RETRY: Millis = 2000;

#[derive(Debug)]
pub enum Synced {
    Done,
    /// Another copy moved first. This is the game as that copy has it; the new move is not in it.
    Overtaken(AnyGame),
    /// Both copies have moves that players have seen, so this one is now a game of its own.
    Forked,
}

#[derive(Debug)]
pub struct Autosave {
    pub store: Store,
    pub enabled: bool,
    /// Where the game on screen is in the file.
    slot: Slot,
    /// Games that were left with moves not in the file, oldest first.
    left: Vec<(AnyGame, Slot)>,
    failure: Option<StoreError>,
    /// When a save last failed, if the moves it held are on screen and still not in the file.
    failed_at: Option<Millis>,
}

impl Autosave {
    pub fn new(store: Store, enabled: bool) -> Autosave {
        Autosave {
            store,
            enabled,
            slot: Slot::default(),
            left: vec![],
            failure: None,
            failed_at: None,
        }
    }

    /// Why saving is not working, while it is not.
    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    /// Takes what some other use of the file gave. If that failed, saving will too, so the players
    /// hear at once.
    pub fn or_warn<T: Default>(&mut self, result: Result<T, StoreError>) -> T {
        if self.enabled && self.failed_at.is_none() {
            self.failure = result.as_ref().err().cloned();
        }
        result.unwrap_or_default()
    }

    /// Whether moves are waiting on something that may mend by itself, such as a full disk.
    pub fn wants_retry(&self) -> bool {
        let may_mend = |failure: &StoreError| matches!(failure.trouble, Trouble::Unavailable(_));
        self.failed_at.is_some() && self.failure.as_ref().is_some_and(may_mend)
    }

    pub fn sync(&mut self, game: Option<GameRef>, now: Millis) -> Synced {
        let game = game.filter(|&game| self.slot.is_behind(game));
        // Finding a file damaged can mean reading all of it, which is too slow for every key.
        let too_soon =
            !self.wants_retry() && self.failed_at.is_some_and(|at| (at..at + RETRY).contains(&now));
        if !self.enabled || too_soon || (game.is_none() && self.left.is_empty()) {
            return Synced::Done;
        }
        let synced = self.save_all(game, now);
        self.failure = synced.as_ref().err().cloned();
        self.failed_at = synced.is_err().then_some(now);
        synced.unwrap_or(Synced::Done)
    }

    fn save_all(&mut self, game: Option<GameRef>, now: Millis) -> Result<Synced, StoreError> {
        let mut forked = false;
        while let Some((game, slot)) = self.left.first_mut() {
            forked |= save_or_fork(&mut self.store, slot, game.as_ref(), now)?;
            self.left.remove(0);
        }
        let Some(game) = game.filter(|_| self.failed_at.is_none()) else {
            forked |= game.map_or(Ok(false), |game| {
                save_or_fork(&mut self.store, &mut self.slot, game, now)
            })?;
            return Ok(if forked { Synced::Forked } else { Synced::Done });
        };
        match (self.store.save(&mut self.slot, game, now), self.slot.id) {
            (Err(StoreError { trouble: Trouble::Overtaken, .. }), Some(id)) => {
                let (theirs, slot) = self.store.load(id)?;
                self.slot = slot;
                Ok(Synced::Overtaken(theirs))
            }
            (saved, _) => saved.map(|()| Synced::Done),
        }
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
    pub fn resumable(&mut self) -> Option<Listing> {
        match self
            .left
            .last()
            .map(|(game, _)| game.as_ref().headline())
            .filter(|headline| !headline.finished)
        {
            Some(headline) => Some(Listing { id: IN_MEMORY, played: String::new(), headline }),
            None => {
                let latest = self.store.latest_unfinished();
                self.or_warn(latest)
            }
        }
    }

    pub fn reopen(&mut self, id: GameId) -> anyhow::Result<(AnyGame, Slot)> {
        match self.left.iter().rposition(|(_, slot)| id == IN_MEMORY || slot.id == Some(id)) {
            Some(index) => Ok(self.left.remove(index)),
            None => launch::saved_game(&mut self.store, id, self.enabled),
        }
    }

    /// After one last try, the games that are still not saved, and why.
    pub fn close(mut self, game: Option<GameRef>, now: Millis) -> Option<(String, Vec<AnyGame>)> {
        self.switch(game, Slot::default());
        let failure = self.enabled.then(|| self.save_all(None, now))?.err()?;
        Some((failure.to_string(), self.left.into_iter().map(|(game, _)| game).collect()))
    }
}

/// Saves moves that players have already seen, as a new game if need be. Says whether it was.
fn save_or_fork(
    store: &mut Store,
    slot: &mut Slot,
    game: GameRef,
    now: Millis,
) -> Result<bool, StoreError> {
    match store.save(slot, game, now) {
        Err(StoreError { trouble: Trouble::Overtaken, .. }) => {
            *slot = Slot::default();
            store.save(slot, game, now).map(|()| true)
        }
        saved => saved.map(|()| false),
    }
}
