//! Keeping the file up with the game, and keeping hold of whatever the file cannot take yet.

use crate::rules::any_game::{AnyGame, GameRef};
use crate::rules::game::Millis;
use crate::rules::summary::{GameId, Listing};
use crate::store::{Slot, Store, StoreError, Trouble};

/// Stands for the game that was left last, when it is in no file. Saved games start at 1.
const IN_MEMORY: GameId = 0;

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
}

impl Autosave {
    pub fn new(store: Store, enabled: bool) -> Autosave {
        Autosave { store, enabled, slot: Slot::default(), left: vec![], failure: None }
    }

    /// Why saving is not working, while it is not.
    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    /// Takes what a read of the file gave. If it failed, saving will too, so players hear at once.
    pub fn or_warn<T: Default>(&mut self, read: Result<T, StoreError>) -> T {
        read.unwrap_or_else(|failure| {
            self.failure = Some(failure).filter(|_| self.enabled);
            T::default()
        })
    }

    /// Whether moves are waiting on something that may mend by itself, such as a full disk.
    pub fn wants_retry(&self, game: Option<GameRef>) -> bool {
        let waiting = !self.left.is_empty() || game.is_some_and(|game| self.slot.is_behind(game));
        waiting
            && self
                .failure
                .as_ref()
                .is_some_and(|failure| matches!(failure.trouble, Trouble::Unavailable(_)))
    }

    pub fn sync(&mut self, game: Option<GameRef>, now: Millis) -> Synced {
        let game = game.filter(|&game| self.slot.is_behind(game));
        if !self.enabled || (game.is_none() && self.left.is_empty()) {
            return Synced::Done;
        }
        let already_shown = self.failure.take().is_some();
        self.save_all(game, already_shown, now).unwrap_or_else(|failure| {
            self.failure = Some(failure);
            Synced::Done
        })
    }

    fn save_all(
        &mut self,
        game: Option<GameRef>,
        already_shown: bool,
        now: Millis,
    ) -> Result<Synced, StoreError> {
        while let Some((game, slot)) = self.left.first_mut() {
            save_or_fork(&mut self.store, slot, game.as_ref(), now)?;
            self.left.remove(0);
        }
        let Some(game) = game else { return Ok(Synced::Done) };
        if already_shown {
            return save_or_fork(&mut self.store, &mut self.slot, game, now);
        }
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

    pub fn reopen(&mut self, id: GameId) -> Result<(AnyGame, Slot), StoreError> {
        match self.left.iter().rposition(|(_, slot)| id == IN_MEMORY || slot.id == Some(id)) {
            Some(index) => Ok(self.left.remove(index)),
            None => self.store.load(id),
        }
    }

    /// After one last try, the games that are still not saved, and why.
    pub fn close(mut self, game: Option<GameRef>, now: Millis) -> Option<(String, Vec<AnyGame>)> {
        self.switch(game, Slot::default());
        self.sync(None, now);
        let failure = self.failure.filter(|_| !self.left.is_empty())?;
        Some((failure.to_string(), self.left.into_iter().map(|(game, _)| game).collect()))
    }
}

fn save_or_fork(
    store: &mut Store,
    slot: &mut Slot,
    game: GameRef,
    now: Millis,
) -> Result<Synced, StoreError> {
    match store.save(slot, game, now) {
        Err(StoreError { trouble: Trouble::Overtaken, .. }) => {
            *slot = Slot::default();
            store.save(slot, game, now).map(|()| Synced::Forked)
        }
        saved => saved.map(|()| Synced::Done),
    }
}
