//! Following a saved game while another copy plays it.

use crate::rules::any_game::AnyGame;
use crate::rules::game::Millis;
use crate::rules::summary::{GameId, Kind};
use crate::store::{Cause, Revision, Store, StoreError};

/// How often to look at the file.
pub const LOOK_EVERY: Millis = 50;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Game(GameId),
    /// Whichever game of these kinds was played last.
    Latest(&'static [Kind]),
}

/// The game as it stands, or `None` while there is none to follow.
pub type Sighting = Result<Option<AnyGame>, StoreError>;

#[derive(Debug)]
pub struct Follower {
    store: Store,
    target: Target,
    seen: Option<Revision>,
}

impl Follower {
    pub fn new(store: Store, target: Target) -> Follower {
        Follower { store: store.read_only(), target, seen: None }
    }

    /// What the file holds, if it has changed since the last look. The first look always finds news.
    pub fn news(&mut self) -> Option<Sighting> {
        let revision = Some(self.store.revision());
        if revision == self.seen {
            return None;
        }
        let sighting = self.look();
        // A file that was copied over this one could pass for it in SQLite's cache.
        self.store.close();
        if matches!(sighting, Err(StoreError { cause: Cause::Locked, .. })) {
            return None;
        }
        self.seen = revision;
        Some(sighting)
    }

    fn look(&mut self) -> Sighting {
        let id = match self.target {
            Target::Game(id) => Some(id),
            Target::Latest(kinds) => self.store.latest_of(kinds)?,
        };
        id.map(|id| self.store.load(id)).transpose()
    }
}
