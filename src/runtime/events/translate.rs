//! crossterm's events as the program's own.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::Event;
use crate::ui::input::{Input, Key};

pub fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) => translate_key(key).map(|key| Event::Input(Input::Key(key))),
        event::Event::Paste(text) => Some(Event::Input(Input::Paste(text))),
        event::Event::Resize(..) => cfg!(not(unix)).then_some(Event::Resize),
        event::Event::Mouse(mouse) => translate_mouse(mouse).map(Event::Input),
        event::Event::FocusGained | event::Event::FocusLost => None,
    }
}

/// A move, a drag or a release is nothing at all, so it causes no drawing either.
fn translate_mouse(event: MouseEvent) -> Option<Input> {
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Input::Click((event.column, event.row).into()))
        }
        MouseEventKind::ScrollUp => Some(Input::Wheel(Key::Up)),
        MouseEventKind::ScrollDown => Some(Input::Wheel(Key::Down)),
        _ => None,
    }
}

fn translate_key(event: KeyEvent) -> Option<Key> {
    // Windows reports the release too, which would score every pot twice.
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let (ctrl, alt) = (
        event.modifiers.contains(KeyModifiers::CONTROL),
        event.modifiers.contains(KeyModifiers::ALT),
    );
    Some(match event.code {
        // AltGr arrives as Ctrl with Alt.
        KeyCode::Char(c) if ctrl == alt => Key::Char(c),
        _ if alt => return None,
        KeyCode::Char(c) => match c.to_ascii_lowercase() {
            'h' => Key::Backspace,
            'j' | 'm' => Key::Enter,
            letter => Key::Ctrl(letter),
        },
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Left if ctrl => Key::WordLeft,
        KeyCode::Right if ctrl => Key::WordRight,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(c: char, modifiers: KeyModifiers) -> Option<Key> {
        translate_key(KeyEvent::new(KeyCode::Char(c), modifiers))
    }

    #[test]
    fn a_release_is_dropped_and_a_repeat_is_kept() {
        let of_kind = |kind| {
            translate_key(KeyEvent::new_with_kind(KeyCode::Char('1'), KeyModifiers::NONE, kind))
        };
        assert_eq!(of_kind(KeyEventKind::Release), None);
        assert_eq!(of_kind(KeyEventKind::Repeat), Some(Key::Char('1')));
    }

    #[test]
    fn shift_and_altgr_are_text_and_alt_is_nothing() {
        assert_eq!(key('1', KeyModifiers::SHIFT), Some(Key::Char('1')));
        assert_eq!(key('ł', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('ł')));
        assert_eq!(key('1', KeyModifiers::ALT), None);
        assert_eq!(key('Z', KeyModifiers::CONTROL | KeyModifiers::SHIFT), Some(Key::Ctrl('z')));
    }

    #[test]
    fn control_h_and_j_are_backspace_and_enter() {
        assert_eq!(key('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(key('j', KeyModifiers::CONTROL), Some(Key::Enter));
    }
}
