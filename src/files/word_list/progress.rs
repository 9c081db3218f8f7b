//! A bar on standard error, while a long word list loads.

use std::time::Duration;

use crossterm::terminal::is_raw_mode_enabled;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::files::text::{MIB, Text};

/// A shorter list has loaded before a bar could be read.
const LONG_LIST: usize = 8 * MIB;
const STEP: usize = MIB / 4;
const SPIN: Duration = Duration::from_millis(100);

/// Drawn only if standard error is a terminal, and wiped when it is dropped.
pub struct Progress {
    bar: Option<ProgressBar>,
    next_step: usize,
}

impl Progress {
    pub fn hidden() -> Progress {
        Progress { bar: None, next_step: usize::MAX }
    }

    pub fn through(text: &Text) -> Progress {
        // A terminal in raw mode has a screen on it, which a bar would spoil.
        if text.body.len() < LONG_LIST || is_raw_mode_enabled().unwrap_or(false) {
            return Progress::hidden();
        }
        let bar = ProgressBar::new(text.body.len() as u64)
            .with_style(style("Reading the word list {wide_bar} {percent:>3}%"))
            .with_finish(ProgressFinish::AndClear);
        Progress { bar: Some(bar), next_step: 0 }
    }

    /// Notes that the text has been read up to this byte.
    #[inline]
    pub fn reach(&mut self, offset: usize) {
        if offset >= self.next_step
            && let Some(bar) = &self.bar
        {
            bar.set_position(offset as u64);
            self.next_step = offset + STEP;
        }
    }

    pub fn start_sorting(&self) {
        if let Some(bar) = &self.bar {
            bar.set_style(style("Sorting the word list {spinner}").tick_chars(r"|/-\ "));
            bar.enable_steady_tick(SPIN);
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
