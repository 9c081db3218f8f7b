//! What the terminal can send, with its quirks already taken out.

use ratatui::layout::Position;

use crate::rules::game::Millis;

/// The time by two clocks. Whatever is timed goes by the steady one, which nobody can set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    pub wall: Millis,
    pub steady: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// With the letter in lower case.
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Backspace,
    Delete,
    Insert,
    Tab,
    BackTab,
    Left,
    Right,
    WordLeft,
    WordRight,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub fn of_digit(digit: u8) -> Key {
        Key::Char(char::from(b'0' + digit % 10))
    }

    pub fn digit(self) -> Option<u8> {
        let Key::Char(c) = self else { return None };
        c.to_digit(10).map(|digit| digit as u8)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    Click(Position),
    /// The wheel, as the arrow that it turned towards.
    Wheel(Key),
    /// The time that a screen asked to be woken at has come.
    Tick,
}

/// When the whole seconds left until a deadline next change.
pub fn next_second(deadline: Millis, now: Now) -> Millis {
    deadline.min(now.steady + 1 + (deadline - now.steady - 1).rem_euclid(1000))
}
