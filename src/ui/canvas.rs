//! A buffer with a theme. Everything drawn through it is clipped, so no size can make it panic.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use unicode_width::UnicodeWidthStr;

use super::columns::shortened;
use super::theme::Theme;

#[derive(Debug)]
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'static Theme,
    /// The window is small: cards have a title row and no border.
    pub compact: bool,
    pub cursor: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'static Theme) -> Canvas<'a> {
        let compact = buffer.area.width < 60 || buffer.area.height < 22;
        Canvas { buffer, theme, compact, cursor: None }
    }

    /// Blanks an area and gives it a surface.
    pub fn fill(&mut self, area: Rect, surface: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(surface);
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// One line, in the area's first row.
    pub fn text<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        line.into().render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn centred<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        // A line that is too long keeps its start.
        let fits = line.width() <= area.width.into();
        self.text(area, if fits { line.centered() } else { line });
    }

    pub fn right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.text(area, line.into().right_aligned());
    }

    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = impl Into<Line<'t>>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.text(row, line));
    }

    /// Draws with two square pixels to a cell. `lit` is asked about each, from the area's corner.
    pub fn pixels(&mut self, area: Rect, ink: Style, lit: impl Fn(u16, u16) -> bool) {
        for Position { x, y } in area.intersection(self.buffer.area).positions() {
            let (column, top) = (x - area.x, (y - area.y).saturating_mul(2));
            let symbol = match (lit(column, top), lit(column, top | 1)) {
                (true, true) => "█",
                (true, false) => "▀",
                (false, true) => "▄",
                (false, false) => continue,
            };
            self.buffer[(x, y)].set_symbol(symbol).set_style(Style { fg: ink.fg, ..Style::new() });
        }
    }

    pub fn outline(&mut self, area: Rect, kind: BorderType, ink: Style) {
        let block = Block::bordered().border_type(kind).border_style(ink);
        block.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// A titled panel. Returns the area inside it.
    pub fn card(&mut self, area: Rect, title: &str, active: bool) -> Rect {
        let theme = self.theme;
        self.fill(area, if active { theme.active } else { theme.card });
        let (kind, border, ink) = match active {
            true => (BorderType::Thick, theme.accent, theme.accent),
            false => (BorderType::Rounded, theme.border, theme.strong),
        };
        if self.compact {
            let (top, inside) = split_top(area.inner(Margin::new(1, 0)), 1);
            self.text(top, Span::styled(shortened(title, top.width.into()), ink));
            return inside;
        }
        self.outline(area, kind, border);
        let top = area.inner(Margin::new(1, 0));
        let title = shortened(title, top.width.saturating_sub(2).into());
        self.text(top, Span::styled(format!(" {title} "), ink));
        area.inner(Margin::new(2, 1))
    }

    /// A card over the middle of `area`, with that much room inside if the window allows.
    pub fn dialog(&mut self, area: Rect, title: &str, width: usize, height: usize) -> Rect {
        let size = |inside: usize, around| u16::try_from(inside + around).unwrap_or(u16::MAX);
        if self.compact {
            return self.card(area, title, false);
        }
        let dialog = middle(area, size(width.max(title.width()), 4), size(height, 2));
        // A wide character cut by the dialog's left edge would spill into it.
        self.fill(dialog.outer(Margin::new(1, 0)).intersection(area), self.theme.page);
        for y in dialog.top()..dialog.bottom() {
            let before = dialog.x.checked_sub(2).and_then(|x| self.buffer.cell_mut((x, y)));
            before.filter(|cell| cell.symbol().width() > 1).map(|cell| cell.set_symbol(" "));
        }
        self.card(dialog, title, false)
    }
}

/// The first `rows` of an area, and the rest.
pub fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let rows = rows.min(area.height);
    (Rect { height: rows, ..area }, Rect { y: area.y + rows, height: area.height - rows, ..area })
}

/// All but the last `rows` of an area, and those.
pub fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

pub fn split_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let columns = columns.min(area.width);
    (
        Rect { width: columns, ..area },
        Rect { x: area.x + columns, width: area.width - columns, ..area },
    )
}

pub fn split_right(area: Rect, columns: u16) -> (Rect, Rect) {
    split_left(area, area.width.saturating_sub(columns))
}

/// A box of at most that size in the middle of an area.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect {
        x: area.x + (area.width - width) / 2,
        y: area.y + (area.height - height) / 2,
        width,
        height,
    }
}
