//! One module for each screen. A game has its keys in one file and its look in another, which the
//! replay draws too.

mod duel;
pub mod form;
pub(super) mod help;
pub mod history;
pub mod home;
mod practice;
mod replay;
mod scoreboard;
pub mod stats;
mod table;
pub mod watch;

use self::replay::ReplayScreen;
use self::table::TableScreen;
use super::screen::Screen;
use crate::rules::any_game::{AnyGame, AnyReplay};

pub fn playing(game: AnyGame) -> Box<dyn Screen> {
    match game {
        AnyGame::Duel(game) => Box::new(duel::DuelScreen::new(*game)),
        AnyGame::Snooker(game) => Box::new(TableScreen::new(scoreboard::Scoreboard, *game)),
        AnyGame::Practice(game) => {
            Box::new(TableScreen::new(practice::Practising::default(), *game))
        }
    }
}

pub fn replaying(replay: AnyReplay) -> Box<dyn Screen> {
    match replay {
        AnyReplay::Duel(replay) => Box::new(ReplayScreen::new(*replay)),
        AnyReplay::Snooker(replay) => Box::new(ReplayScreen::new(*replay)),
        AnyReplay::Practice(replay) => Box::new(ReplayScreen::new(*replay)),
    }
}
