//! Which rows of a long list are in view.

use std::cell::Cell;
use std::ops::Range;

/// Only drawing knows how many rows fit, so drawing is what keeps this within bounds.
#[derive(Clone, Debug, Default)]
pub struct Scroll(Cell<usize>);

impl Scroll {
    pub fn by(&mut self, rows: isize) {
        self.0.set(self.0.get().saturating_add_signed(rows));
    }

    pub fn window(&self, total: usize, height: u16) -> Range<usize> {
        let first = self.0.get().min(total.saturating_sub(height.into()));
        self.0.set(first);
        first..total.min(first + usize::from(height))
    }
}

/// The `room` items of `total` that have `marked` as near their middle as can be.
pub fn around(marked: usize, total: usize, room: usize) -> Range<usize> {
    let first = marked.saturating_sub(room / 2).min(total.saturating_sub(room));
    first..total.min(first + room)
}
