//! The people in a game, and giving one of them another name.

use super::any_game::AnyGame;
use super::name::Name;
use super::side::Side;
use super::snooker::setup::Snooker;

/// The new name is already that of somebody else in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTaken;

impl AnyGame {
    /// Every person's name in the set-up. The computer is not a person.
    fn players_mut(&mut self) -> Vec<&mut Name> {
        match self {
            AnyGame::Snooker(game) => {
                let Snooker { names, partners, .. } = game.setup_mut();
                [names].into_iter().chain(partners).flat_map(|pair| &mut pair.0).collect()
            }
            AnyGame::Practice(game) => vec![&mut game.setup_mut().name],
            AnyGame::Duel(game) => {
                let duel = game.setup_mut();
                let is_person = Side::BOTH.map(|side| duel.opponent_at(side).is_none());
                let seats = duel.options.names.0.iter_mut().zip(is_person);
                seats.filter_map(|(name, is_person)| is_person.then_some(name)).collect()
            }
        }
    }

    /// Calls `old`, however it is spelled here, `new`. Says whether that changed anything.
    pub fn rename(&mut self, old: &Name, new: &Name) -> Result<bool, NameTaken> {
        let (renamed, others): (Vec<_>, Vec<_>) =
            self.players_mut().into_iter().partition(|name| name.key() == old.key());
        if !renamed.is_empty() && others.iter().any(|name| name.key() == new.key()) {
            return Err(NameTaken);
        }
        let changes = renamed.iter().any(|name| **name != *new);
        renamed.into_iter().for_each(|name| name.clone_from(new));
        Ok(changes)
    }
}
