//! The tiles of the set with their points: as tiles in a large window, or else as lines of text.

use ratatui::prelude::*;

use crate::rules::words::tile_set::TileSet;
use crate::rules::words::tile_spec::TileId;
use crate::ui::input::Key;
use crate::ui::view::{Click, View};
use crate::ui::widgets::tiles::{Look, Tile, TileRow, TileSize};
use crate::ui::widgets::{flowed, middle};

pub struct Alphabet<'a> {
    pub set: &'a TileSet,
    pub marked: Option<TileId>,
    pub view: &'a View,
}

/// A click that types a tile's letters.
pub fn typing(letter: &str) -> Click {
    Click::Keys(letter.chars().map(Key::Char).collect())
}

impl Alphabet<'_> {
    /// The rows to keep for it in a board of this size.
    pub fn rows(&self, board: Rect) -> u16 {
        match self.tile_size(Rect { height: (board.height / 12).min(3), ..board }) {
            Some(size) => size.height + 1,
            None => (self.lines(board.width).len() as u16).min(board.height / 4),
        }
    }

    fn tile_size(&self, area: Rect) -> Option<TileSize> {
        let count = self.set.kinds().len();
        Some(TileSize::fitting(area, count))
            .filter(|size| size.height > 1 && size.span(count) <= area.width.into())
    }

    fn lines(&self, width: u16) -> Vec<Line<'_>> {
        let theme = self.view.theme;
        let pieces = (0..).zip(self.set.kinds()).map(|(id, kind)| {
            let (letter, points) = if Some(id) == self.marked {
                (theme.selected, theme.selected)
            } else {
                (theme.strong, theme.muted)
            };
            Span::styled(kind.letter.as_str(), letter)
                + Span::styled(kind.points.to_string(), points)
        });
        flowed(pieces, " ", width)
    }
}

impl Widget for &Alphabet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let kinds = self.set.kinds();
        let height = area.height.saturating_sub(1).min(3);
        let strip = Rect { y: area.bottom() - height, height, ..area };
        if self.tile_size(strip).is_some() {
            let look = |id| if Some(id) == self.marked { Look::Marked } else { Look::Pale };
            let row: Vec<Tile> = (0..)
                .zip(kinds)
                .map(|(id, kind)| Tile {
                    look: look(id),
                    ..Tile::plain(&kind.letter, Some(kind.points))
                })
                .collect();
            return TileRow::centred(&row, self.view)
                .on_click(&|index| Some(typing(&kinds[index].letter)))
                .render(strip, buf);
        }
        let lines = self.lines(area.width);
        // Half an alphabet is worse than none.
        if lines.len() > area.height.into() {
            return;
        }
        for (row, line) in middle(area, area.width, lines.len() as u16).rows().zip(&lines) {
            let place = middle(row, line.width() as u16, 1);
            line.render(place, buf);
            // A letter, its points and a gap.
            let mut x = place.x;
            for entry in line.spans.chunks(3) {
                let width = entry.iter().map(Span::width).sum::<usize>() as u16;
                self.view.on_click(Rect { x, width, ..place }, typing(&entry[0].content));
                x += width;
            }
        }
    }
}
