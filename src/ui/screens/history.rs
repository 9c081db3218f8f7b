//! Saved games: a list to filter, and one game's summary.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::rules::chars::clean;
use crate::rules::name::Name;
use crate::rules::summary::Part;
use crate::store::Listing;
use crate::text::columns::{padded, width_of};
use crate::text::counted;
use crate::text::headline::{Headline, part_line, when};
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{HISTORY, HistoryKey, MENU, SCROLL};
use crate::ui::screen::{Answer, Chrome, Effect, Focus, Reaction, Screen};
use crate::ui::view::{Click, View};
use crate::ui::widgets::Caption;
use crate::ui::widgets::area::cut_top;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::list::{Item, KeyedList};
use crate::ui::widgets::menu::{Menu, Outcome};
use crate::ui::widgets::scroll::Scroll;

#[derive(Clone, Debug)]
enum Plan {
    Do(Effect),
    AskToDelete,
    ClearFilter,
}

#[derive(Debug)]
enum Overlay {
    None,
    Summary { parts: Vec<Part>, scroll: Scroll, menu: Menu<Plan> },
    Asking(Menu<Plan>),
}

#[derive(Debug)]
pub struct History {
    games: Vec<Listing>,
    filter: Field,
    /// The indexes of the games that pass the filter.
    matching: Vec<usize>,
    marked: usize,
    overlay: Overlay,
}

impl History {
    pub fn new(games: Vec<Listing>) -> History {
        let matching = (0..games.len()).collect();
        History { matching, games, filter: Field::default(), marked: 0, overlay: Overlay::None }
    }

    fn marked_game(&self) -> Result<&Listing, Refused> {
        let index = self.matching.get(self.marked);
        index.map_or_else(|| refuse("there is no game here"), |&index| Ok(&self.games[index]))
    }

    fn set_filter(&mut self, filter: Field) {
        let key = Name::key_of(filter.text());
        let matches =
            |game: &Listing| game.brief.players.iter().any(|name| name.key().contains(&key));
        self.matching =
            (0..self.games.len()).filter(|&index| matches(&self.games[index])).collect();
        self.filter = filter;
        self.marked = 0;
    }

    fn plan(&self, action: HistoryKey) -> Result<Plan, Refused> {
        Ok(match action {
            HistoryKey::Open => Plan::Do(Effect::Summary(self.marked_game()?.id)),
            HistoryKey::Delete => self.marked_game().map(|_| Plan::AskToDelete)?,
            HistoryKey::Back if self.filter.text().is_empty() => Plan::Do(Effect::Back),
            HistoryKey::Back => Plan::ClearFilter,
        })
    }

    fn perform(&mut self, plan: Plan) -> Reaction {
        match plan {
            Plan::Do(effect) => return Ok(Some(effect)),
            Plan::ClearFilter => self.set_filter(Field::default()),
            Plan::AskToDelete => {
                let Listing { id, brief, .. } = self.marked_game()?;
                let item = (
                    format!("Delete {}", Headline::of(brief).score),
                    Plan::Do(Effect::Delete(*id)),
                );
                self.overlay =
                    Overlay::Asking(Menu::new(format!("Delete game {id} for good?"), [item]));
            }
        }
        Ok(None)
    }

    fn press_in_list(&mut self, key: Key) -> Reaction {
        // Once a name has been begun, the pad's keys are part of it.
        let is_text =
            matches!(key, Key::Char(_) | Key::Backspace) && !self.filter.text().is_empty();
        match (HISTORY.action(key), SCROLL.action(key)) {
            (Some(action), _) if !is_text => return self.perform(self.plan(action)?),
            (_, Some(action)) if !is_text => {
                self.mark(self.marked.saturating_add_signed(action.rows()))
            }
            _ => self.set_filter(self.filter.after_key(key)?),
        }
        Ok(None)
    }

    fn render_list(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let theme = view.theme;
        let [top, rest] = cut_top(area, 1);
        let label = " Player: ";
        let typed = match self.filter.text() {
            "" => Span::styled("(type to filter)", theme.muted),
            text => Span::styled(text, theme.strong),
        };
        (Span::raw(label) + typed).render(top, buf);
        let cursor =
            top.x + (width_of(label) + width_of(self.filter.before_cursor())).min(top.width - 1);
        view.cursor
            .set(matches!(self.overlay, Overlay::None).then_some(Position::new(cursor, top.y)));

        let inside = Card::new(&counted(self.matching.len(), "game"), view).render_round(rest, buf);
        if self.matching.is_empty() {
            let why = if self.games.is_empty() {
                "Games are saved here as you play."
            } else {
                "No player has that name."
            };
            Caption(why.into()).render(inside, buf);
        }
        let digits = self.games.iter().map(|game| game.id).max().unwrap_or(0).to_string().len();
        let item = |place: usize| {
            let Listing { id, played, brief } = &self.games[self.matching[place]];
            let Headline { title, score } = Headline::of(brief);
            let mut text = Line::default();
            if !view.compact {
                text.push_span(Span::styled(format!("{}  ", when(*played)), theme.muted));
                text.push_span(padded(&title, if inside.width < 100 { 15 } else { 30 }) + "  ");
            }
            text.push_span(Span::styled(score.clone(), theme.strong));
            text.push_span(Span::styled(if brief.finished { "" } else { "  open" }, theme.muted));
            Item {
                key: format!("{id:>digits$}"),
                text,
                large: score,
                click: Click::Row(place, Key::Enter),
            }
        };
        let list = KeyedList { total: self.matching.len(), marked: Some(self.marked), item, view };
        if view.large { list.render_large(5, 1, inside, buf) } else { list.render(inside, buf) }
    }
}

impl Screen for History {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        let outcome = match &mut self.overlay {
            Overlay::None => return self.press_in_list(key),
            Overlay::Summary { scroll, .. } if let Some(rows) = summary_rows(key) => {
                scroll.by(rows);
                Outcome::Open
            }
            Overlay::Summary { menu, .. } | Overlay::Asking(menu) => menu.press(key)?,
        };
        match outcome {
            Outcome::Open => {}
            Outcome::Closed => self.overlay = Overlay::None,
            Outcome::Chosen(plan) => return self.perform(plan),
        }
        Ok(None)
    }

    fn paste(&mut self, text: &str) -> Reaction {
        if self.focus() == Focus::Text {
            self.set_filter(self.filter.after_paste(text)?);
        }
        Ok(None)
    }

    fn mark(&mut self, row: usize) {
        self.marked = row.min(self.matching.len().saturating_sub(1));
    }

    fn wheel_key(&self, arrow: Key) -> Option<Key> {
        let page = if arrow == Key::Up { Key::PageUp } else { Key::PageDown };
        Some(if matches!(self.overlay, Overlay::Summary { .. }) { page } else { arrow })
    }

    fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Summary(parts) => {
                let Ok(Listing { id, brief, .. }) = self.marked_game() else { return };
                let items = [
                    (
                        if brief.finished { "Open its last screen" } else { "Resume" },
                        Plan::Do(Effect::Resume(*id)),
                    ),
                    ("Replay", Plan::Do(Effect::Replay(*id))),
                    ("Delete", Plan::AskToDelete),
                ];
                self.overlay = Overlay::Summary {
                    parts,
                    scroll: Scroll::default(),
                    menu: Menu::new("", items),
                };
            }
            Answer::Deleted(id) => {
                let marked = self.marked;
                self.games.retain(|game| game.id != id);
                self.set_filter(self.filter.clone());
                self.mark(marked);
                self.overlay = Overlay::None;
            }
            Answer::Records(_) | Answer::Routines(_) => {}
        }
    }

    fn focus(&self) -> Focus {
        if matches!(self.overlay, Overlay::None) { Focus::Text } else { Focus::Commands }
    }

    fn chrome(&self) -> Chrome {
        let hints = match &self.overlay {
            Overlay::Summary { menu, .. } | Overlay::Asking(menu) => menu.hints(),
            Overlay::None => [
                SCROLL.hints(|_, _| self.marked_game()),
                HISTORY.hints(|action, _| self.plan(action)),
            ]
            .concat(),
        };
        let status = self
            .marked_game()
            .map(|game| format!("{}, {}", Headline::of(&game.brief).title, when(game.played)));
        Chrome {
            title: vec!["History".into()],
            status: status.unwrap_or_default(),
            hints,
            ..Chrome::default()
        }
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let (Overlay::Summary { parts, scroll, menu }, Ok(game)) =
            (&self.overlay, self.marked_game())
        else {
            self.render_list(area, buf, view);
            if let Overlay::Asking(menu) = &self.overlay {
                menu.render(area, buf, view);
            }
            return;
        };
        let score = Headline::of(&game.brief).score;
        let inside =
            Card::new(&score, view).render_as_dialog(64, parts.len().max(1) + 5, area, buf);
        let [lines, gap, items] = Layout::vertical([Fill(1), Length(1), Length(4)]).areas(inside);
        let shown = scroll.window(parts.len(), lines.height);
        if parts.is_empty() {
            Line::from("Nothing has been completed yet.").render(lines, buf);
        } else if shown.len() < parts.len() {
            Line::styled("+ and - for more", view.theme.muted).right_aligned().render(gap, buf);
        }
        let text: Text = parts[shown]
            .iter()
            .map(|part| clean(&part_line(&game.brief.players, part)).into_owned())
            .collect();
        text.render(lines, buf);
        menu.list(view).render(items, buf);
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![HISTORY.group(), SCROLL.group(), MENU.group()]
    }
}

/// The arrows and the digits belong to a summary's menu, and the other keys scroll it.
fn summary_rows(key: Key) -> Option<isize> {
    SCROLL
        .action(key)
        .filter(|_| key.digit().is_none() && !matches!(key, Key::Up | Key::Down))
        .map(|action| action.rows().signum() * 3)
}
