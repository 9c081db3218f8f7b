//! The real terminal: entering and leaving it, the event loop, and the screens' effects.

mod autosave;
pub mod choices;
pub mod daily;
mod events;
pub mod follower;
pub mod launch;
pub mod programs;
pub mod session;
mod terminal;
pub mod voice;
pub mod watch;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use ratatui::Frame;

use self::events::{Event, Events};
use self::session::Session;
use self::terminal::Terminal;
pub use self::terminal::{Mouse, require_terminal};
use crate::files::export;
use crate::rules::chars::clean;
use crate::rules::game::Millis;
use crate::ui::input::{Input, Now};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// There is nothing new to draw.
    Unchanged,
    Repaint,
    /// The terminal's bell.
    Ring,
    Quit,
}

/// What the event loop draws, and gives its inputs to.
trait Shown {
    fn draw(&mut self, frame: &mut Frame, now: Now);

    /// When it next wants a tick.
    fn wake_at(&self, now: Now) -> Option<Millis>;

    fn handle(&mut self, input: &Input, now: Now) -> Flow;

    /// Work that can wait until the first screen is up. Says whether that screen has changed.
    fn settle(&mut self) -> bool {
        false
    }
}

impl Shown for Session {
    fn draw(&mut self, frame: &mut Frame, now: Now) {
        Session::draw(self, frame, now);
    }

    fn wake_at(&self, now: Now) -> Option<Millis> {
        Session::wake_at(self, now)
    }

    fn handle(&mut self, input: &Input, now: Now) -> Flow {
        Session::handle(self, input, now)
    }

    fn settle(&mut self) -> bool {
        Session::settle(self)
    }
}

pub fn now() -> Now {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    Now {
        wall: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Millis),
        steady: STARTED.elapsed().as_millis() as Millis,
    }
}

/// A message or a prompt, on standard error. `eprintln!` would panic on a terminal that has gone.
pub fn say(text: impl Display, end: &str) {
    let _ = write!(io::stderr(), "{}{end}", clean(&text.to_string()));
}

/// Runs the screens until the players quit. Whatever could not be saved is then printed to `out`.
pub fn run(mut session: Session, mouse: Mouse, out: &mut impl Write) -> anyhow::Result<ExitCode> {
    let ended = show(&mut session, mouse);
    terminal::leave();
    let Some((why, unsaved)) = session.close(now().wall) else { return Ok(ended?) };
    say(format_args!("wordbreak: {why}"), "\nThese moves were not saved:\n");
    for game in &unsaved {
        export::write_every_move(game.as_ref(), out)?;
    }
    out.flush()?;
    Ok(ExitCode::FAILURE)
}

fn show(session: &mut impl Shown, mouse: Mouse) -> io::Result<ExitCode> {
    let mut events = Events::catching_signals()?;
    let mut terminal = Terminal::enter(mouse)?;
    terminal.draw(|frame| session.draw(frame, now()))?;
    events.listen();
    if session.settle() {
        terminal.draw(|frame| session.draw(frame, now()))?;
    }
    loop {
        let until = |at: Millis| Duration::from_millis((at - now().steady).max(0) as u64);
        let mut next = Some(events.next(session.wake_at(now()).map(until)));
        let mut has_changed = false;
        // Keys that came together are all played before one drawing.
        while let Some(event) = next {
            let had_changed = std::mem::replace(&mut has_changed, true);
            match event {
                Event::Input(input) => match session.handle(&input, now()) {
                    // The next click is on what this one brings up.
                    Flow::Continue if matches!(input, Input::Click(_)) => break,
                    Flow::Continue => {}
                    Flow::Unchanged => has_changed = had_changed,
                    Flow::Repaint => terminal.fit_window()?,
                    Flow::Ring => io::stdout().write_all(b"\x07")?,
                    Flow::Quit => return Ok(ExitCode::SUCCESS),
                },
                Event::Resize => {
                    terminal.fit_window()?;
                    // The keys behind it depend on whether the board can be seen.
                    break;
                }
                #[cfg(unix)]
                Event::Suspend => {
                    terminal::leave();
                    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
                    terminal.take_back()?;
                }
                #[cfg(unix)]
                Event::Continue => terminal.take_back()?,
                Event::Stop(code) => return Ok(ExitCode::from(code)),
            }
            next = events.waiting();
        }
        if has_changed {
            terminal.draw(|frame| session.draw(frame, now()))?;
        }
    }
}
