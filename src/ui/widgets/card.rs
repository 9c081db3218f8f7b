//! A titled `Block` in the theme's dress: a panel, or a dialog over the middle of a screen.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding};
use unicode_width::UnicodeWidthStr;

use super::area::paint;
use super::middle;
use crate::text::columns::shortened;
use crate::ui::view::View;

pub struct Card<'a> {
    title: &'a str,
    active: bool,
    view: &'a View,
}

impl<'a> Card<'a> {
    pub fn new(title: &'a str, view: &'a View) -> Card<'a> {
        Card { title, active: false, view }
    }

    /// Marks the card of the player whose turn it is.
    pub fn active(self, active: bool) -> Card<'a> {
        Card { active, ..self }
    }

    /// Returns the area inside.
    pub fn render_round(self, area: Rect, buf: &mut Buffer) -> Rect {
        let theme = self.view.theme;
        let (surface, kind, border, ink) = if self.active {
            (theme.active, BorderType::Thick, theme.accent, theme.accent)
        } else {
            (theme.card, BorderType::Rounded, theme.border, theme.strong)
        };
        let block = if self.view.compact { Block::new() } else { Block::bordered() };
        let room = block.inner(area).width.saturating_sub(2);
        let title = match self.title {
            "" => String::new(),
            title => format!(" {} ", shortened(title, room.into())),
        };
        let block = block
            .border_type(kind)
            .border_style(border)
            .padding(Padding::horizontal(1))
            .title(Span::styled(title, ink));
        let inside = block.inner(area);
        paint(area, surface, buf);
        block.render(area, buf);
        inside
    }

    /// Over the middle of `area`, with that much room inside if the window allows.
    pub fn render_as_dialog(
        self,
        width: usize,
        height: usize,
        area: Rect,
        buf: &mut Buffer,
    ) -> Rect {
        let size = |inside: usize, around| u16::try_from(inside + around).unwrap_or(u16::MAX);
        let dialog = match self.view.compact {
            true => area,
            false => middle(area, size(width.max(self.title.width()), 4), size(height, 2)),
        };
        let margin = dialog.outer(Margin::new(1, 0)).intersection(area);
        Clear.render(margin, buf);
        buf.set_style(margin, self.view.theme.page);
        // A wide character cut by the dialog's left edge would spill into it.
        for y in margin.top()..margin.bottom() {
            let before = margin.x.checked_sub(1).and_then(|x| buf.cell_mut((x, y)));
            before.filter(|cell| cell.symbol().width() > 1).map(|cell| cell.set_symbol(" "));
        }
        self.view.cover(area);
        self.render_round(dialog, buf)
    }
}
