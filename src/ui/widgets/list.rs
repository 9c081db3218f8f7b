//! A `List` of keyed rows, of which only those in view are made.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::lettering::{Lettering, MEDIUM_ROWS};
use super::scroll::around;
use crate::ui::view::{Click, View};
use crate::ui::widgets::area::cut_top;

pub struct Item<'a> {
    /// What to press for it, or its number.
    pub key: String,
    pub text: Line<'a>,
    /// What large letters say of it.
    pub large: String,
    pub click: Click,
}

pub struct KeyedList<'a, F> {
    pub total: usize,
    pub marked: Option<usize>,
    pub item: F,
    pub view: &'a View,
}

impl<'t, F: Fn(usize) -> Item<'t>> KeyedList<'_, F> {
    /// In large letters, `pitch` rows to an item, in `columns` that fill from the top. A pitch of
    /// five leaves room for the plain text too.
    pub fn render_large(self, pitch: u16, columns: u16, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let per_column =
            usize::from(area.height / pitch).min(self.total.div_ceil(columns.into())).max(1);
        let shown = around(self.marked.unwrap_or(0), self.total, per_column * usize::from(columns));
        let width = area.width / columns;
        for (place, index) in shown.enumerate() {
            let (column, row) = ((place / per_column) as u16, (place % per_column) as u16);
            let cell = Rect::new(area.x + column * width, area.y + row * pitch, width, pitch)
                .intersection(area);
            let Item { key, text, large, click } = (self.item)(index);
            let key_width = Length(4 * key.len() as u16 + 5);
            let [number, rest] =
                Layout::horizontal([key_width, Fill(1)]).horizontal_margin(1).areas(cell);
            let [label, plain] = cut_top(rest, MEDIUM_ROWS);
            Lettering::new(key.trim(), theme.accent)
                .at_most(5)
                .render(Rect { height: MEDIUM_ROWS, ..number }, buf);
            Lettering::new(&large, theme.strong)
                .at_most(5)
                .left_aligned()
                .shortened_to_fit()
                .render(label, buf);
            text.render(plain, buf);
            if self.marked == Some(index) {
                buf.set_style(cell, theme.marked_row());
                Span::raw("▶").render(super::middle(cell, cell.width, 1), buf);
            }
            self.view.on_click(cell, click);
        }
    }
}

impl<'a, 't, F: Fn(usize) -> Item<'t>> Widget for KeyedList<'a, F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let shown = around(self.marked.unwrap_or(0), self.total, area.height.into());
        let mut state = ListState::default()
            .with_selected(self.marked.and_then(|marked| marked.checked_sub(shown.start)));
        let lines = area.rows().zip(shown).map(|(row, index)| {
            let Item { key, mut text, click, .. } = (self.item)(index);
            self.view.on_click(row, click);
            text.spans.insert(0, Span::styled(format!("{key}  "), theme.accent));
            text
        });
        let list = List::new(lines)
            .highlight_symbol("▶ ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(theme.selected);
        StatefulWidget::render(list, area, buf, &mut state);
    }
}
