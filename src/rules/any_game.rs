//! A game of any kind, for the code that saves, lists and exports them all alike.

use super::Invalid;
use super::game::Game;
use super::replay::Replay;
use super::snooker::practice::Practice;
use super::snooker::setup::Snooker;
use super::summary::{Headline, Part};
use super::words::duel::Duel;

#[derive(Clone, Debug)]
pub enum AnyGame {
    Duel(Box<Game<Duel>>),
    Snooker(Box<Game<Snooker>>),
    Practice(Box<Game<Practice>>),
}

#[derive(Clone, Copy, Debug)]
pub enum GameRef<'a> {
    Duel(&'a Game<Duel>),
    Snooker(&'a Game<Snooker>),
    Practice(&'a Game<Practice>),
}

#[derive(Clone, Debug)]
pub enum AnyReplay {
    Duel(Box<Replay<Duel>>),
    Snooker(Box<Replay<Snooker>>),
    Practice(Box<Replay<Practice>>),
}

/// Evaluates one expression on whichever kind of game a `GameRef` holds.
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            $crate::rules::any_game::GameRef::Duel($game) => $body,
            $crate::rules::any_game::GameRef::Snooker($game) => $body,
            $crate::rules::any_game::GameRef::Practice($game) => $body,
        }
    };
}
pub(crate) use with_game;

macro_rules! game_kind {
    ($kind:ident) => {
        impl From<Game<$kind>> for AnyGame {
            fn from(game: Game<$kind>) -> AnyGame {
                AnyGame::$kind(Box::new(game))
            }
        }

        impl From<Replay<$kind>> for AnyReplay {
            fn from(replay: Replay<$kind>) -> AnyReplay {
                AnyReplay::$kind(Box::new(replay))
            }
        }
    };
}
game_kind!(Duel);
game_kind!(Snooker);
game_kind!(Practice);

impl AnyGame {
    pub fn as_ref(&self) -> GameRef<'_> {
        match self {
            AnyGame::Duel(game) => GameRef::Duel(game),
            AnyGame::Snooker(game) => GameRef::Snooker(game),
            AnyGame::Practice(game) => GameRef::Practice(game),
        }
    }
}

impl GameRef<'_> {
    pub fn to_game(self) -> AnyGame {
        with_game!(self, game => game.clone().into())
    }

    pub fn headline(self) -> Headline {
        with_game!(self, game => game.headline())
    }

    pub fn edit_count(self) -> usize {
        with_game!(self, game => game.edit_count())
    }

    /// Every frame, round or attempt, summed up afresh from the moves.
    pub fn parts(self) -> Vec<Part> {
        with_game!(self, game => game.parts_since(0).1)
    }

    pub fn replay(self) -> Result<AnyReplay, Invalid> {
        Ok(
            with_game!(self, game => Replay::of(game).map_err(|why| Invalid(why.to_string()))?.into()),
        )
    }
}
