//! A `List` of keyed rows, of which only those in view are made.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::scroll::around;
use crate::ui::view::{Click, View};

pub struct Item<'a> {
    /// What to press for it, or its number.
    pub key: String,
    pub text: Line<'a>,
    pub click: Click,
}

pub struct KeyedList<'a, F> {
    pub total: usize,
    pub marked: Option<usize>,
    pub item: F,
    pub view: &'a View,
}

impl<'a, 't, F: Fn(usize) -> Item<'t>> Widget for KeyedList<'a, F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let shown = around(self.marked.unwrap_or(0), self.total, area.height.into());
        let mut state = ListState::default()
            .with_selected(self.marked.and_then(|marked| marked.checked_sub(shown.start)));
        let lines = area.rows().zip(shown).map(|(row, index)| {
            let Item { key, mut text, click } = (self.item)(index);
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
