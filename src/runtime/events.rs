//! Keys and signals, from threads that block on them, so that an idle screen does nothing at all.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::ui::input::{Input, Key};

/// How long an Esc is held back, in case it is the start of a key that came in two reads.
const ESCAPE_HOLD: Duration = Duration::from_millis(60);
/// How long after an Esc the rest of such a key may still turn up, over a slow link.
const ESCAPE_TAIL: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    /// The program is asked to stop for now, and give the terminal back.
    #[cfg(unix)]
    Suspend,
    /// It goes on, and a shell may have had the terminal meanwhile.
    #[cfg(unix)]
    Continue,
    Resize,
    /// A signal came or the terminal went, with the exit code for it.
    Stop(u8),
}

#[derive(Debug)]
pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    #[cfg(unix)]
    signals: Option<signal_hook::iterator::Signals>,
    held: Option<Event>,
    last_escape: Option<Instant>,
}

impl Events {
    /// From here on a signal waits to be heard, and cannot kill the program with the terminal raw.
    pub fn catching_signals() -> io::Result<Events> {
        let (sender, receiver) = mpsc::channel();
        Ok(Events {
            sender,
            receiver,
            #[cfg(unix)]
            signals: {
                use signal_hook::consts::signal::*;
                Some(signal_hook::iterator::Signals::new([
                    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ, SIGTSTP, SIGCONT,
                ])?)
            },
            held: None,
            last_escape: None,
        })
    }

    /// Starts the threads. They are never joined: one may be stuck on a terminal that has gone.
    pub fn listen(&mut self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                translate(event).map(|event| sender.send(event));
            }
            sender.send(Event::Stop(1))
        });
        #[cfg(unix)]
        if let Some(mut signals) = self.signals.take() {
            let sender = self.sender.clone();
            thread::spawn(move || {
                signals.forever().filter_map(on_signal).try_for_each(|event| sender.send(event))
            });
            let sender = self.sender.clone();
            thread::spawn(move || wait_for_hang_up().then(|| sender.send(Event::Stop(1))));
        }
    }

    /// The next event, or a tick if none comes within `wait`.
    pub fn next(&mut self, wait: Option<Duration>) -> Event {
        self.sifted(wait).unwrap_or(Event::Input(Input::Tick))
    }

    pub fn waiting(&mut self) -> Option<Event> {
        self.sifted(Some(Duration::ZERO))
    }

    /// Leaves out a key that was split over two reads: Esc `[` `3` `~` must not pot a green.
    fn sifted(&mut self, wait: Option<Duration>) -> Option<Event> {
        loop {
            let event = self.receive(wait)?;
            let after_escape = self.last_escape.take().is_some_and(|at| at.elapsed() < ESCAPE_TAIL);
            match event {
                Event::Input(Input::Key(Key::Esc)) => {
                    self.held = self.receive(Some(ESCAPE_HOLD));
                    if !matches!(self.held, Some(Event::Input(Input::Key(Key::Char('[' | 'O'))))) {
                        self.last_escape = Some(Instant::now());
                        return Some(event);
                    }
                    self.held = None;
                }
                Event::Input(Input::Key(Key::Char('['))) if after_escape => {}
                _ => return Some(event),
            }
            self.skip_sequence();
        }
    }

    /// Skips an escape sequence's parameters and its final character.
    fn skip_sequence(&mut self) {
        loop {
            match self.receive(Some(ESCAPE_TAIL)) {
                Some(Event::Input(Input::Key(Key::Char('0'..='?' | '[')))) => {}
                Some(Event::Input(Input::Key(Key::Char('@'..='~')))) => return,
                other => return self.held = other,
            }
        }
    }

    fn receive(&mut self, wait: Option<Duration>) -> Option<Event> {
        self.held.take().or_else(|| match wait {
            Some(wait) => self.receiver.recv_timeout(wait).ok(),
            None => self.receiver.recv().ok(),
        })
    }
}

/// SIGHUP may never come, and crossterm spins on a terminal that has gone.
#[cfg(unix)]
fn wait_for_hang_up() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

#[cfg(unix)]
fn on_signal(signal: i32) -> Option<Event> {
    use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH, SIGXFSZ};
    match signal {
        // crossterm reports a resize too, but not one that comes before its first read.
        SIGWINCH => Some(Event::Resize),
        SIGCONT => Some(Event::Continue),
        SIGTSTP => Some(Event::Suspend),
        // Caught so that a file-size limit fails the save, and does not end the game.
        SIGXFSZ => None,
        _ => Some(Event::Stop(128 + signal as u8)),
    }
}

fn translate(event: event::Event) -> Option<Event> {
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
