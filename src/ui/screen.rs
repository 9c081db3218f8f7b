//! What a screen is, and what it may ask of the world outside.

use std::fmt::Debug;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::input::{Key, Now};
use super::keymap::{Hint, KeyGroup, Refused, refuse};
use super::request::{Choices, Request};
use super::theme::ThemeName;
use super::view::View;
use crate::rules::any_game::{AnyGame, GameRef};
use crate::rules::game::Millis;
use crate::rules::name::Name;
use crate::rules::records::Records;
use crate::rules::side::BySide;
use crate::rules::snooker::routine::Routine;
use crate::rules::summary::{GameId, Kind, Part};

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
    /// The routines that a practice can change to.
    Routines,
    RememberTheme(ThemeName),
}

/// The outcome of an effect that leaves the screen in place.
#[derive(Clone, Debug)]
pub enum Answer {
    Summary(Vec<Part>),
    Deleted(GameId),
    Records(Records),
    Routines(Vec<Routine>),
}

pub type Reaction = Result<Option<Effect>, Refused>;

/// The right half of the top line.
#[derive(Clone, Debug, Default)]
pub enum ScoreLine {
    #[default]
    None,
    Sides(BySide<String>, BySide<i64>),
    Solo(Name, u32),
}

/// The lines above and below a screen's body.
#[derive(Clone, Debug, Default)]
pub struct Chrome {
    /// Parts are dropped from the front when the window is narrow.
    pub title: Vec<String>,
    pub score: ScoreLine,
    pub status: String,
    /// What a large window says above the body, for the back of the room.
    pub headline: Option<String>,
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

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View);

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

    /// Whether the terminal's bell should ring now. It is asked once after each input.
    fn rings(&mut self) -> bool {
        false
    }

    /// Ends an animation, as any key does. Says whether there was one.
    fn hurry(&mut self) -> bool {
        false
    }

    /// Marks a row of the list in view, as the arrows would.
    fn mark(&mut self, _row: usize) {}

    /// The key that the wheel stands for, given as Up or Down, where there is anything to scroll.
    fn wheel_key(&self, arrow: Key) -> Option<Key> {
        Some(arrow)
    }

    /// The kind of game whose records the screen needs and has not been given.
    fn wants_records(&self) -> Option<Kind> {
        None
    }

    fn receive(&mut self, _answer: Answer) {}

    /// The game being played, which is saved after every input.
    fn game(&self) -> Option<GameRef<'_>> {
        None
    }
}
