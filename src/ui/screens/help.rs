//! The keys of the screen in view.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::ui::canvas::Canvas;
use crate::ui::columns::{padded, width_of, wrapped};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::EVERYWHERE;
use crate::ui::widgets::scroll::Scroll;

const WIDEST: usize = 80;

pub fn draw(canvas: &mut Canvas, area: Rect, mut groups: Vec<KeyGroup>, scroll: &Scroll) {
    let theme = canvas.theme;
    groups.push(EVERYWHERE.group());
    let width = usize::from(area.width.saturating_sub(4)).min(WIDEST);
    let keys = groups.iter().flat_map(|group| &group.rows).map(|(keys, _)| width_of(keys));
    let key_width = usize::from(keys.max().unwrap_or(0)).min(width / 3) + 1;
    let mut lines = vec![];
    for group in groups {
        lines.push(Line::styled(group.title, theme.strong));
        for (keys, help) in group.rows {
            let (keys, help) =
                (wrapped(keys, key_width - 1), wrapped(help, width.saturating_sub(key_width)));
            for row in 0..keys.len().max(help.len()) {
                let keys = padded(keys.get(row).map_or("", |keys| keys.trim_end()), key_width);
                let help = help.get(row).cloned().unwrap_or_default();
                lines.push(Line::from(vec![Span::styled(keys, theme.accent), help.into()]));
            }
        }
        lines.push(Line::default());
    }
    lines.pop();
    let inside = canvas.dialog(area, "Keys", width, lines.len());
    let shown = scroll.window(lines.len(), inside.height);
    canvas.lines(inside, lines.drain(shown));
}
