//! Taking the terminal over, drawing on it, and giving it back however the program ends.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::frame::Frame;

/// Larger than any real window, and small enough that a false report cannot exhaust memory.
const LARGEST: (u16, u16) = (1000, 500);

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
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// ratatui's own `Terminal` asks the window its size on every frame, and prints when dropped.
#[derive(Debug)]
pub struct Terminal {
    shown: Frame,
    next: Buffer,
    cursor: Option<Position>,
    /// A frame is gathered here, and sent in one write.
    bytes: Vec<u8>,
}

impl Terminal {
    pub fn enter() -> io::Result<Terminal> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report_panic(panic);
        }));
        let mut entered = Terminal {
            shown: Frame::default(),
            next: Buffer::default(),
            cursor: None,
            bytes: Vec::with_capacity(32 * 1024),
        };
        entered.take_over()?;
        Ok(entered)
    }

    /// Sets every mode afresh, since a shell may have had the terminal, and forgets what it shows.
    pub fn take_over(&mut self) -> io::Result<()> {
        if ENTERED.swap(true, Ordering::SeqCst) {
            terminal::disable_raw_mode()?;
        } else {
            send(&mut self.bytes, EnterAlternateScreen)?;
        }
        terminal::enable_raw_mode()?;
        send(&mut self.bytes, Hide)?;
        self.bytes.extend(b"\x1b>");
        // Old Windows consoles have no bracketed paste, and play well enough without.
        let _ = send(&mut self.bytes, EnableBracketedPaste);
        self.fit_window()
    }

    pub fn fit_window(&mut self) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let area = Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1));
        (self.shown, self.next) = (Frame::default(), Buffer::empty(area));
        send(&mut self.bytes, Clear(ClearType::All))
    }

    /// `paint` must cover the whole buffer. Only what has changed is sent.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        let cursor = paint(&mut self.next);
        if self.cursor.is_some() {
            send(&mut self.bytes, Hide)?;
        }
        self.shown.update(&self.next, &mut self.bytes);
        if let Some(Position { x, y }) = cursor {
            send(&mut self.bytes, MoveTo(x, y))?;
            send(&mut self.bytes, Show)?;
        }
        let mut out = io::stdout().lock();
        out.write_all(&self.bytes).and_then(|()| out.flush())?;
        self.bytes.clear();
        self.cursor = cursor;

        Ok(())
    }
}

fn send(bytes: &mut Vec<u8>, command: impl crossterm::Command) -> io::Result<()> {
    queue!(bytes, command)
}
