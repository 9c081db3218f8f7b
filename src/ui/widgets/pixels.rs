//! Drawing with two square pixels to a cell, over whatever surface is there.

use ratatui::prelude::*;

pub struct Pixels<F> {
    pub ink: Style,
    /// Asked about each pixel, counted from the area's corner.
    pub is_lit: F,
}

impl<F: Fn(u16, u16) -> bool> Widget for Pixels<F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for Position { x, y } in area.intersection(buf.area).positions() {
            let (column, top) = (x - area.x, (y - area.y).saturating_mul(2));
            let symbol = match ((self.is_lit)(column, top), (self.is_lit)(column, top | 1)) {
                (true, true) => "█",
                (true, false) => "▀",
                (false, true) => "▄",
                (false, false) => continue,
            };
            buf[(x, y)].set_symbol(symbol).set_style(Style { fg: self.ink.fg, ..Style::new() });
        }
    }
}
