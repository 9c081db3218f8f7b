//! Changing a player's name in saved games.

use super::{Cause, Readable, Store, StoreError, games};
use crate::rules::name::Name;
use crate::rules::players::NameTaken;
use crate::rules::summary::GameId;

impl Store {
    /// Renames the player in all of these games that can be read, or in none. Counts those changed.
    pub fn rename(
        &mut self,
        ids: &[GameId],
        old: &Name,
        new: &Name,
    ) -> Result<Readable<usize>, StoreError> {
        let path = self.path.clone();
        self.write(|db| {
            let mut changed = Readable::default();
            for &id in ids {
                let (mut game, place) = match games::load(db, id) {
                    Err(cause @ Cause::DamagedGame(..)) => {
                        changed.damaged.push(cause);
                        continue;
                    }
                    loaded => loaded?,
                };
                if game.rename(old, new).map_err(|NameTaken| Cause::PlayedTogether(id))? {
                    // A copy that is playing it would go on under the old name.
                    games::lock(&path, place)?;
                    games::replace_setup(db, id, game.as_ref())?;
                    changed.value += 1;
                }
            }
            Ok(changed)
        })
    }
}
