//! The keys of the screen in view.

use ratatui::prelude::*;

use crate::text::columns::{padded, width_of, wrapped};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::EVERYWHERE;
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::scroll::Scroll;

const WIDEST: usize = 80;

pub struct Help<'a> {
    pub groups: Vec<KeyGroup>,
    pub scroll: &'a Scroll,
    pub view: &'a View,
}

impl Widget for Help<'_> {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        self.groups.push(EVERYWHERE.group());
        let width = usize::from(area.width.saturating_sub(4)).min(WIDEST);
        let keys = self.groups.iter().flat_map(|group| &group.rows).map(|(keys, _)| width_of(keys));
        let key_width = usize::from(keys.max().unwrap_or(0)).min(width / 3) + 1;
        let mut lines = vec![];
        for group in self.groups {
            lines.push(Line::styled(group.title, theme.strong));
            for (keys, help) in group.rows {
                let keys = wrapped(keys, key_width - 1);
                let help = wrapped(help, width.saturating_sub(key_width));
                for row in 0..keys.len().max(help.len()) {
                    let keys = padded(keys.get(row).map_or("", |keys| keys.trim_end()), key_width);
                    lines.push(
                        Span::styled(keys, theme.accent)
                            + help.get(row).cloned().unwrap_or_default().into(),
                    );
                }
            }
            lines.push(Line::default());
        }
        lines.pop();
        let inside = Card::new("Keys", self.view).render_as_dialog(width, lines.len(), area, buf);
        let shown = self.scroll.window(lines.len(), inside.height);
        Text::from_iter(lines.drain(shown)).render(inside, buf);
    }
}
