//! What a screen is, and what it may ask of the world outside.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Debug;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::input::{Key, Now};
use super::keymap::{Hint, KeyGroup};
use super::theme::ThemeName;
use crate::files::word_list::Column;
use crate::rules::any_game::{AnyGame, GameRef};
use crate::rules::game::Millis;
use crate::rules::name::Name;
use crate::rules::side::BySide;
use crate::rules::snooker::practice::Routine;
use crate::rules::snooker::setup::Snooker;
use crate::rules::summary::{GameId, Kind, Part};
use crate::rules::words::duel::DuelOptions;

/// The set-up form's fields as they were left, by name.
pub type Choices = BTreeMap<String, String>;

/// A game to start, once its files and records have been read.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// `tiles` is a set's name or a file; `words` is a file.
    Duel {
        options: DuelOptions,
        tiles: String,
        words: Option<String>,
        column: Option<Column>,
    },
    Snooker(Snooker),
    Practice {
        name: Name,
        routine: Routine,
    },
}

#[derive(Clone, Debug)]
pub enum Effect {
    Quit,
    Repaint,
    /// To the screen that this one was opened from.
    Back,
    Form(Kind),
    Start(Request, Choices),
    Rematch(AnyGame),
    Resume(GameId),
    Replay(GameId),
    WorkedExample,
    History,
    Summary(GameId),
    Delete(GameId),
    Stats,
    RememberTheme(ThemeName),
}

/// The outcome of an effect that leaves the screen in place.
#[derive(Clone, Debug)]
pub enum Answer {
    Summary(Vec<Part>),
    Deleted(GameId),
}

/// Why a key did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused(pub String);

impl<E: Error> From<E> for Refused {
    fn from(why: E) -> Refused {
        Refused(why.to_string())
    }
}

pub type Reaction = Result<Option<Effect>, Refused>;

pub fn refuse<T>(why: impl Into<String>) -> Result<T, Refused> {
    Err(Refused(why.into()))
}

pub fn unbound() -> Refused {
    Refused("that key does nothing here; F1 lists the keys".into())
}

/// The right half of the top line.
#[derive(Clone, Debug, Default)]
pub enum ScoreLine {
    #[default]
    None,
    Sides(BySide<Name>, BySide<i64>),
    Solo(Name, u32),
}

/// The lines above and below a screen's body.
#[derive(Clone, Debug, Default)]
pub struct Chrome {
    /// Parts are dropped from the front when the window is narrow.
    pub title: Vec<String>,
    pub score: ScoreLine,
    pub status: String,
    pub hints: Vec<Hint>,
    /// Keeps a second row of footer, so that the board does not jump when a foul adds keys.
    pub many_hints: bool,
}

/// How much of the keyboard a screen wants before the keys that work everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Commands,
    /// `?` is a character.
    Text,
    /// Every key but Quit.
    Everything,
}

pub trait Screen: Debug {
    fn press(&mut self, key: Key, now: Now) -> Reaction;

    fn chrome(&self) -> Chrome;

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Now);

    fn help(&self) -> Vec<KeyGroup>;

    fn focus(&self) -> Focus {
        Focus::Commands
    }

    /// Whether an Enter would go on from something that players must have time to see.
    fn is_paused(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str) -> Reaction {
        refuse("there is no text field to paste into")
    }

    /// When the screen next changes by itself.
    fn wake_at(&self, _now: Now) -> Option<Millis> {
        None
    }

    /// Catches up with the time. Says whether that moved play on.
    fn tick(&mut self, _now: Now) -> bool {
        false
    }

    fn receive(&mut self, _answer: Answer) {}

    /// The game being played, which is saved after every input.
    fn game(&self) -> Option<GameRef<'_>> {
        None
    }
}
