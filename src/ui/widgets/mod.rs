//! What ratatui lacks: tiles, balls and large lettering. Also the ways that its own widgets are dressed.

pub mod area;
pub mod array;
pub mod balls;
pub mod card;
pub mod diagram;
pub mod digits;
pub mod field;
pub mod figure;
mod fonts;
pub mod lettering;
pub mod list;
pub mod menu;
pub mod pixels;
pub mod scroll;
pub mod tiles;

use ratatui::prelude::*;

pub use self::area::middle;

/// One line in the middle of an area. If it is too long, it keeps its start.
pub struct Caption<'a>(pub Line<'a>);

impl Widget for Caption<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = self.0.width().try_into().unwrap_or(u16::MAX);
        self.0.render(middle(area, width, 1), buf);
    }
}

/// Packs pieces into lines of at most `width`, and never parts a piece.
pub fn flowed<'a>(
    pieces: impl IntoIterator<Item = Line<'a>>,
    gap: &'a str,
    width: u16,
) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = vec![];
    let mut used = 0;
    for piece in pieces {
        used += gap.len() + piece.width();
        match lines.last_mut().filter(|_| used <= width.into()) {
            Some(line) => line.spans.extend([gap.into()].into_iter().chain(piece.spans)),
            None => {
                used = piece.width();
                lines.push(piece);
            }
        }
    }
    lines
}
