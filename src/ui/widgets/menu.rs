//! A numbered menu that a number pad can work. It opens on Back, so a doubled Enter does nothing.

use ratatui::prelude::*;

use super::card::Card;
use super::lettering::{MEDIUM_ROWS, small_width};
use super::list::{Item, KeyedList};
use crate::text::columns::width_of;
use crate::ui::input::Key;
use crate::ui::keymap::{Hint, Refused, refuse};
use crate::ui::keys::{MENU, MenuKey};
use crate::ui::view::{Click, View};

#[derive(Clone, Debug)]
pub struct Menu<T> {
    title: String,
    /// Back is item 0, and has no choice.
    items: Vec<(String, Option<T>)>,
    marked: usize,
    /// The digits so far of a number past nine.
    typed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<T> {
    Open,
    Closed,
    Chosen(T),
}

impl<T> Outcome<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Outcome::Open => Outcome::Open,
            Outcome::Closed => Outcome::Closed,
            Outcome::Chosen(choice) => Outcome::Chosen(convert(choice)),
        }
    }
}

enum Plan {
    Mark(usize),
    Type(usize),
    Choose(usize),
}

impl<T: Clone> Menu<T> {
    pub fn new(
        title: impl Into<String>,
        items: impl IntoIterator<Item = (impl Into<String>, T)>,
    ) -> Menu<T> {
        let items = items.into_iter().map(|(label, choice)| (label.into(), Some(choice)));
        Menu {
            title: title.into(),
            items: [("Back".into(), None)].into_iter().chain(items).collect(),
            marked: 0,
            typed: 0,
        }
    }

    fn plan(&self, action: MenuKey, key: Key) -> Result<Plan, Refused> {
        let count = self.items.len();
        Ok(match action {
            // Where a number may have two digits, Enter ends it.
            MenuKey::Number if count > 10 => {
                let digit = key.digit().map_or(0, usize::from);
                Plan::Type(Some(self.typed * 10 + digit).filter(|&n| n < count).unwrap_or(digit))
            }
            MenuKey::Number => {
                match key.digit().map(usize::from).filter(|&number| number < count) {
                    Some(number) => Plan::Choose(number),
                    None => return refuse(format!("choose 0 to {}", count - 1)),
                }
            }
            MenuKey::Choose => Plan::Choose(self.marked),
            MenuKey::Close => Plan::Choose(0),
            MenuKey::Next => Plan::Mark((self.marked + 1) % count),
            MenuKey::Previous => Plan::Mark((self.marked + count - 1) % count),
        })
    }

    pub fn press(&mut self, key: Key) -> Result<Outcome<T>, Refused> {
        Ok(match self.plan(MENU.bound(key)?, key)? {
            Plan::Choose(index) => {
                self.items[index].1.clone().map_or(Outcome::Closed, Outcome::Chosen)
            }
            Plan::Type(number) => {
                self.marked = number;
                self.typed = number;
                Outcome::Open
            }
            Plan::Mark(index) => {
                self.marked = index;
                Outcome::Open
            }
        })
    }

    pub fn mark(&mut self, index: usize) {
        self.marked = index;
    }

    pub fn marked(&self) -> Option<&T> {
        self.items[self.marked].1.as_ref()
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn hints(&self) -> Vec<Hint> {
        MENU.hints(|action, key| self.plan(action, key))
    }

    /// The menu as a dialog.
    pub fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let (card, count) = (Card::new(&self.title, view), self.items.len());
        let widest = |width: fn(&str) -> u16| {
            self.items.iter().map(|(label, _)| usize::from(width(label))).max().unwrap_or(0)
        };
        if view.large {
            let inside = card.render_as_dialog(
                widest(small_width) + 12,
                count * usize::from(MEDIUM_ROWS),
                area,
                buf,
            );
            self.list(view).render_large(MEDIUM_ROWS, 1, inside, buf);
        } else {
            let inside = card.render_as_dialog(widest(width_of) + 7, count, area, buf);
            self.list(view).render(inside, buf);
        }
    }

    pub fn list<'a>(&'a self, view: &'a View) -> KeyedList<'a, impl Fn(usize) -> Item<'a>> {
        let item = |number: usize| Item {
            key: format!("{number:>0$}", if self.items.len() > 10 { 2 } else { 1 }),
            text: self.items[number].0.as_str().into(),
            large: self.items[number].0.clone(),
            click: if self.items.len() > 10 {
                Click::Row(number, Key::Enter)
            } else {
                Key::of_digit(number as u8).into()
            },
        };
        KeyedList { total: self.items.len(), marked: Some(self.marked), item, view }
    }
}
