//! An array as a teacher draws one: a row of cells, with their indexes above.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::Caption;
use super::digits::Digits;
use super::lettering::{Lettering, SMALL_ROWS};
use crate::ui::theme::Theme;

pub struct ArrayRow<'a> {
    pub indexes: Range<usize>,
    /// The columns from one cell to the next.
    pub pitch: u16,
    /// A cell's value, and a small note for its corner.
    pub cell: &'a dyn Fn(usize) -> (String, &'a str),
    pub marked: Option<usize>,
    pub theme: &'a Theme,
}

impl ArrayRow<'_> {
    /// Whether a lesson in this area has room for an array in large figures.
    pub fn is_large_in(lesson: Rect) -> bool {
        lesson.width >= 117 && lesson.height >= 34
    }
}

impl Widget for ArrayRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, is_large) = (self.theme, area.height >= 2 * SMALL_ROWS && self.pitch >= 9);
        // Large indexes that stand too close would read as one number.
        let index_rows = if is_large && self.pitch >= 12 { SMALL_ROWS } else { 1 };
        for (place, index) in (0..).zip(self.indexes) {
            let column = Rect {
                x: area.x + place * self.pitch,
                width: self.pitch.saturating_sub(1),
                ..area
            };
            let [top, cell] =
                Layout::vertical([Length(index_rows), Fill(1)]).areas(column.intersection(area));
            let is_marked = self.marked == Some(index);
            // Large figures reach a cell's edges, where ink of the page's colour would be lost.
            let surface = match (is_marked, is_large) {
                (true, true) => theme.active.patch(theme.accent),
                (false, true) => theme.card.patch(theme.strong),
                (true, false) => theme.selected,
                (false, false) => theme.tile.not_reversed(),
            };
            let ink = if is_marked { theme.accent } else { theme.muted };
            let (value, note) = (self.cell)(index);
            Lettering::new(&index.to_string(), ink).at_most(5).render(top, buf);
            buf.set_style(cell, surface);
            match is_large {
                true => Digits::new(value, surface.not_reversed()).sized_for("00").render(
                    cell.inner(Margin::new(u16::from(cell.width > 9), u16::from(cell.height > 6))),
                    buf,
                ),
                false => Caption(value.bold().into()).render(
                    Rect { y: cell.y + cell.height / 2, height: cell.height.min(1), ..cell },
                    buf,
                ),
            }
            if cell.height > 1 {
                Line::from(note).render(cell, buf);
            }
        }
    }
}
