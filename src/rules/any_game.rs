//! A game of any kind, for the code that saves, lists and exports them all alike.

use super::game::{Game, Rules};
use super::replay::Replay;
use super::snooker::practice::Practice;
use super::snooker::setup::Snooker;
use super::summary::{Brief, Figures, Part, Summed};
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

    pub fn brief(self) -> Brief {
        with_game!(self, game => game.setup().brief(game.state()))
    }

    pub fn figures(self) -> Figures {
        with_game!(self, game => Summed::figures(game.timeline()))
    }

    /// Every frame, round or attempt that has anything to show.
    pub fn parts(self) -> Vec<Part> {
        with_game!(self, game => Summed::parts(game.timeline()))
    }

    pub fn last_part(self) -> u32 {
        with_game!(self, game => game.setup().part(game.state()))
    }

    pub fn edit_count(self) -> usize {
        with_game!(self, game => game.journal().len())
    }

    pub fn opening_moves(self) -> usize {
        with_game!(self, game => game.setup().opening_moves())
    }

    pub fn replay(self) -> AnyReplay {
        with_game!(self, game => Replay::of(game).into())
    }
}
