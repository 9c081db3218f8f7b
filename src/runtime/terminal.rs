//! Taking the terminal over, drawing on it, and giving it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::Show;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Frame, TerminalOptions, Viewport};

/// An earlier program may have left the number pad sending escape sequences.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// crossterm's own command asks for every move of the pointer too.
#[cfg(unix)]
const REPORT_CLICKS: Print<&str> = Print("\x1b[?1000h\x1b[?1006h");
#[cfg(not(unix))]
const REPORT_CLICKS: crossterm::event::EnableMouseCapture = crossterm::event::EnableMouseCapture;
/// Enough for a whole frame to go in one write.
const OUTPUT_BUFFER: usize = 256 * 1024;

/// Larger than any real window, and small enough that a false report cannot exhaust memory.
const LARGEST: (u16, u16) = (1000, 500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Used,
    LeftToTheTerminal,
}

static ENTERED: AtomicBool = AtomicBool::new(false);

/// `instead` names the plain command that does the nearest job.
pub fn require_terminal(instead: &str) -> anyhow::Result<()> {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    anyhow::ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb,
        "this screen needs a full terminal for its input and output; in a script or a pipe, use {instead}"
    );
    Ok(())
}

/// Safe to call twice, and silent, since the terminal may be gone.
pub fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[derive(Debug)]
pub struct Terminal {
    /// Dropped on a terminal that has gone, it would panic in saying so. [`leave`] does its work.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    #[cfg(unix)]
    mouse: Mouse,
}

impl Terminal {
    pub fn enter(mouse: Mouse) -> io::Result<Terminal> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report_panic(panic);
        }));
        // The theme has already heeded NO_COLOR, or been told not to.
        crossterm::style::force_color_output(true);
        let mut backend =
            CrosstermBackend::new(BufWriter::with_capacity(OUTPUT_BUFFER, io::stdout()));
        set_modes(&mut backend, mouse)?;
        // A fixed viewport is not asked its size at every frame.
        let options = TerminalOptions { viewport: Viewport::Fixed(window()?) };
        Ok(Terminal {
            screen: ManuallyDrop::new(ratatui::Terminal::with_options(backend, options)?),
            #[cfg(unix)]
            mouse,
        })
    }

    /// Sets every mode afresh, since a shell may have had the terminal.
    #[cfg(unix)]
    pub fn take_back(&mut self) -> io::Result<()> {
        set_modes(self.screen.backend_mut(), self.mouse)?;
        self.fit_window()
    }

    /// Forgets what is shown, so that the next frame is drawn whole.
    pub fn fit_window(&mut self) -> io::Result<()> {
        self.screen.resize(window()?)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.screen.draw(render).map(drop)
    }
}

fn set_modes(out: &mut impl Write, mouse: Mouse) -> io::Result<()> {
    if ENTERED.swap(true, Ordering::SeqCst) {
        terminal::disable_raw_mode()?;
    } else {
        queue!(out, EnterAlternateScreen)?;
    }
    terminal::enable_raw_mode()?;
    // Old Windows consoles have no bracketed paste, and play well enough without.
    let _ = queue!(out, EnableBracketedPaste);
    if mouse == Mouse::Used {
        queue!(out, REPORT_CLICKS)?;
    }
    queue!(out, Print(NUMERIC_KEYPAD), Clear(ClearType::All))
}

fn window() -> io::Result<Rect> {
    let (width, height) = terminal::size()?;
    Ok(Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1)))
}
