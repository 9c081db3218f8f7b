//! A numbered menu that a number pad can work. It opens on Back, so a doubled Enter does nothing.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::scroll::around;
use crate::ui::canvas::Canvas;
use crate::ui::columns::width_of;
use crate::ui::input::Key;
use crate::ui::keymap::Hint;
use crate::ui::keys::{MENU, MenuKey};
use crate::ui::screen::{Refused, refuse, unbound};

#[derive(Clone, Debug)]
pub struct Menu<T> {
    title: String,
    /// Back is item 0, and has no choice.
    items: Vec<(String, Option<T>)>,
    marked: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<T> {
    Open,
    Closed,
    Chosen(T),
}

impl<T: Copy> Menu<T> {
    pub fn new(
        title: impl Into<String>,
        items: impl IntoIterator<Item = (impl Into<String>, T)>,
    ) -> Menu<T> {
        let items = items.into_iter().map(|(label, choice)| (label.into(), Some(choice)));
        Menu {
            title: title.into(),
            items: [("Back".into(), None)].into_iter().chain(items).collect(),
            marked: 0,
        }
    }

    pub fn press(&mut self, key: Key) -> Result<Outcome<T>, Refused> {
        let count = self.items.len();
        let index = match MENU.action(key).ok_or_else(unbound)? {
            MenuKey::Number => key.digit().map_or(0, usize::from),
            MenuKey::Choose => self.marked,
            MenuKey::Close => 0,
            step @ (MenuKey::Previous | MenuKey::Next) => {
                self.marked =
                    (self.marked + if step == MenuKey::Next { 1 } else { count - 1 }) % count;
                return Ok(Outcome::Open);
            }
        };
        match self.items.get(index) {
            Some((_, choice)) => Ok(choice.map_or(Outcome::Closed, Outcome::Chosen)),
            None => refuse(format!("choose 0 to {}", count - 1)),
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let numbers = format!("0-{}", self.items.len() - 1);
        MENU.hints_where(|action, hint| {
            Some(if action == MenuKey::Number { Hint::new(&numbers, hint.label) } else { hint })
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let widest = self.items.iter().map(|(label, _)| width_of(label)).max().unwrap_or(0);
        let inside = canvas.dialog(area, &self.title, usize::from(widest) + 7, self.items.len());
        self.draw_items(canvas, inside);
    }

    pub fn draw_items(&self, canvas: &mut Canvas, area: Rect) {
        for (row, number) in
            area.rows().zip(around(self.marked, self.items.len(), area.height.into()))
        {
            draw_item(
                canvas,
                row,
                number == self.marked,
                &number.to_string(),
                self.items[number].0.as_str(),
            );
        }
    }
}

/// A row of a list: its key, then its text, on a bar and behind an arrow when it is marked.
pub fn draw_item<'a>(
    canvas: &mut Canvas,
    row: Rect,
    marked: bool,
    key: &str,
    text: impl Into<Line<'a>>,
) {
    let (arrow, key_ink) = if marked { ("▶", Style::new()) } else { (" ", canvas.theme.accent) };
    let mut line = text.into();
    if marked {
        canvas.fill(row, canvas.theme.selected);
        line.spans.iter_mut().for_each(|span| span.style = Style::new());
    }
    line.spans.insert(0, Span::styled(format!("{arrow} {key}  "), key_ink));
    canvas.text(row, line);
}
