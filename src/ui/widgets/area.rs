//! The simplest parts of an area. `Layout` runs a solver for each, which a first frame would wait for.

use ratatui::prelude::*;

/// A box of at most that size in the middle.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// That many rows from the top, and the rest.
pub fn cut_top(area: Rect, rows: u16) -> [Rect; 2] {
    let top = Rect { height: rows.min(area.height), ..area };
    [top, Rect { y: top.bottom(), height: area.height - top.height, ..area }]
}

/// The rest, and that many rows from the bottom.
pub fn cut_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    cut_top(area, area.height.saturating_sub(rows))
}

/// The rest, and that many columns from the right.
pub fn cut_right(area: Rect, columns: u16) -> [Rect; 2] {
    let left = Rect { width: area.width.saturating_sub(columns), ..area };
    [left, Rect { x: left.right(), width: area.width - left.width, ..area }]
}

/// As `Buffer::set_style`, but a row at a time, for areas as large as the window.
pub fn paint(area: Rect, style: Style, buf: &mut Buffer) {
    for row in area.intersection(buf.area).rows().filter(|row| !row.is_empty()) {
        let start = buf.index_of(row.x, row.y);
        for cell in &mut buf.content[start..][..row.width.into()] {
            cell.set_style(style);
        }
    }
}
