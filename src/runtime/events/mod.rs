//! Keys and signals, from threads that block on them, so that an idle screen does nothing at all.

mod translate;
mod windows_console;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use self::translate::translate;
use self::windows_console::Console;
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
            let send = |event| drop(sender.send(event));
            let _ = if cfg!(windows) { read_console(send) } else { read_terminal(send) };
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

/// Returns only when the terminal has gone.
fn read_terminal(send: impl Fn(Event)) -> io::Result<()> {
    loop {
        translate(crossterm::event::read()?).into_iter().for_each(&send);
    }
}

/// Returns only when the console has gone.
fn read_console(send: impl Fn(Event)) -> io::Result<()> {
    let mut console = Console::default();
    loop {
        console.hear(crossterm::event::read()?);
        if !crossterm::event::poll(console.pause_that_ends_burst())? {
            console.end_burst().into_iter().for_each(&send);
        }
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
