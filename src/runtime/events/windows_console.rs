//! Alt codes and pasted text, which a Windows console reports only as keys going down and up.
//!
//! Nothing here reads a console or a clock, so it is tested on every system.

use std::mem;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Event;
use super::translate::translate;
use crate::ui::input::{Input, Key};

/// Windows may round this up to 16 ms, which is still less than a finger holds a key down.
const PAUSE: Duration = Duration::from_millis(2);
/// A long paste comes in pieces, and its last few characters must not be played as keys.
const PAUSE_IN_A_PASTE: Duration = Duration::from_millis(100);
/// Some terminals report each key's release with its press, and two fingers can land together.
const FEWEST_PASTED: usize = 3;

/// Gathers events into bursts: runs with no pause in them.
#[derive(Debug, Default)]
pub struct Console {
    /// The characters of the keys that are down, oldest first.
    down: Vec<char>,
    burst: Vec<Event>,
    /// What the burst's keys spell.
    text: String,
    /// How many characters of the burst have been released too.
    released: usize,
    /// Whether it has two different characters, as a held key's repeats never do.
    is_varied: bool,
}

impl Console {
    pub fn hear(&mut self, event: event::Event) {
        match event {
            event::Event::Key(KeyEvent { code: KeyCode::Char(c), kind, modifiers, .. }) => {
                if kind == KeyEventKind::Release {
                    return self.release(c, modifiers);
                }
                if !self.down.contains(&c) {
                    self.down.push(c);
                }
            }
            // Their releases go to another window.
            event::Event::FocusLost => self.down.clear(),
            _ => {}
        }
        if let Some(event) = translate(event) {
            self.add(event);
        }
    }

    pub fn pause_that_ends_burst(&self) -> Duration {
        if self.is_paste() { PAUSE_IN_A_PASTE } else { PAUSE }
    }

    /// The burst's events, with its text as one paste if no hand could have typed it.
    pub fn end_burst(&mut self) -> Vec<Event> {
        let is_paste = self.is_paste();
        let next = Console { down: mem::take(&mut self.down), ..Console::default() };
        let Console { mut burst, text, .. } = mem::replace(self, next);
        if is_paste {
            burst.retain(|event| character_of(event).is_none());
            burst.insert(0, Event::Input(Input::Paste(text)));
        }
        burst
    }

    fn is_paste(&self) -> bool {
        self.is_varied && self.released >= FEWEST_PASTED
    }

    /// An Alt code is a release that had no press.
    fn release(&mut self, c: char, modifiers: KeyModifiers) {
        if !self.down.is_empty() {
            // Shift, AltGr or a dead key can make a key go down as one character and up as another.
            let key = self.down.iter().position(|&down| down == c).unwrap_or(0);
            self.down.remove(key);
            self.released += 1;
        } else if may_be_alt_code(c) && !modifiers.contains(KeyModifiers::CONTROL) {
            self.add(Event::Input(Input::Key(Key::Char(c))));
            self.released += 1;
        }
    }

    fn add(&mut self, event: Event) {
        if let Some(c) = character_of(&event) {
            self.is_varied |= !self.text.is_empty() && !self.text.ends_with(c);
            self.text.push(c);
        }
        self.burst.push(event);
    }
}

fn character_of(event: &Event) -> Option<char> {
    match event {
        Event::Input(Input::Key(Key::Char(c))) => Some(*c),
        Event::Input(Input::Key(Key::Enter)) => Some('\n'),
        Event::Input(Input::Key(Key::Tab)) => Some('\t'),
        _ => None,
    }
}

/// A dead key's accent has no press either, nor has a key that went down in another window. So
/// ASCII is left out, since a stray digit would pot a ball.
fn may_be_alt_code(c: char) -> bool {
    let is_dead_key = matches!(c, '¨' | '¯' | '°' | '´' | '¸' | '΄' | '΅' | '\u{2c6}'..='\u{2dd}');
    !c.is_ascii() && !is_dead_key
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `+a` is a press, `-a` a release, and `|` a pause. A paste comes out in brackets.
    fn heard(script: &str) -> String {
        let (mut console, mut heard) = (Console::default(), String::new());
        for burst in script.split('|') {
            for step in burst.chars().collect::<Vec<_>>().chunks(2) {
                let kind = if step[0] == '+' { KeyEventKind::Press } else { KeyEventKind::Release };
                let code = if step[1] == '\n' { KeyCode::Enter } else { KeyCode::Char(step[1]) };
                let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                console.hear(event::Event::Key(key));
            }
            for event in console.end_burst() {
                match event {
                    Event::Input(Input::Paste(text)) => heard += &format!("[{text}]"),
                    key => heard.extend(character_of(&key)),
                }
            }
        }
        heard
    }

    fn tapped(text: &str) -> String {
        text.chars().flat_map(|c| ['+', c, '-', c]).collect()
    }

    #[test]
    fn an_alt_code_is_a_letter() {
        assert_eq!(heard("+c|-c|+a|-a|+f|-f|-é"), "café");
        assert_eq!(heard("-é|-é"), "éé");
    }

    #[test]
    fn no_other_release_is_a_letter() {
        for (script, typed) in [
            ("+é|-é", "é"),
            ("+Ж|-ж", "Ж"),
            ("+2|+3|-ě|-š", "23"),
            ("+é|+é|+é|-é", "ééé"),
            ("-´|+é|-e|-ñ", "éñ"),
            ("-1|-v|-\n", ""),
        ] {
            assert_eq!(heard(script), typed, "{script}");
        }
    }

    #[test]
    fn a_key_let_go_in_another_window_swallows_no_alt_code() {
        let mut console = Console::default();
        console.hear(event::Event::Key(KeyCode::Char('a').into()));
        console.hear(event::Event::FocusLost);
        console.end_burst();
        console.release('é', KeyModifiers::NONE);
        assert_eq!(console.end_burst(), [Event::Input(Input::Key(Key::Char('é')))]);
    }

    #[test]
    fn a_pasted_sentence_is_one_paste() {
        assert_eq!(heard(&tapped("Ann made 147.\n")), "[Ann made 147.\n]");
        assert_eq!(heard(&format!("+1|-1|{}-é|+7|-7", tapped("caf"))), "1[café]7");
    }

    #[test]
    fn a_fast_typist_is_no_paste() {
        assert_eq!(heard("+1+7+6|-1-7-6+5|-5"), "1765");
        assert_eq!(heard(&format!("{}|{}", tapped("17"), tapped("16"))), "1716");
    }

    #[test]
    fn a_held_key_is_no_paste() {
        assert_eq!(heard("+1+1+1+1+1-1"), "11111");
        assert_eq!(heard(&tapped("11111")), "11111");
    }

    #[test]
    fn only_a_paste_is_waited_for() {
        let mut console = Console::default();
        for c in ['a', 'b', 'c'] {
            assert_eq!(console.pause_that_ends_burst(), PAUSE);
            console.hear(event::Event::Key(KeyCode::Char(c).into()));
            console.release(c, KeyModifiers::NONE);
        }
        assert_eq!(console.pause_that_ends_burst(), PAUSE_IN_A_PASTE);
    }
}
