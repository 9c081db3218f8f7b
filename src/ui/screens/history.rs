//! Saved games: a list to filter, and one game's summary.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};

use crate::rules::name::Name;
use crate::rules::summary::{Listing, Part};
use crate::rules::text::{clean, counted};
use crate::ui::canvas::{Canvas, middle, split_bottom, split_top};
use crate::ui::columns::{padded, width_of};
use crate::ui::input::{Key, Now};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::{LIST, ListKey, MENU};
use crate::ui::screen::{Answer, Chrome, Effect, Focus, Reaction, Refused, Screen, refuse};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::menu::{Menu, Outcome, draw_item};
use crate::ui::widgets::scroll::{Scroll, around};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Resume,
    Replay,
    AskToDelete,
    Delete,
}

#[derive(Debug)]
enum View {
    List,
    Summary { parts: Vec<Part>, scroll: Scroll, menu: Menu<Choice> },
    Asking(Menu<Choice>),
}

#[derive(Debug)]
pub struct History {
    games: Vec<Listing>,
    filter: Field,
    /// The indexes of the games that pass the filter.
    matching: Vec<usize>,
    marked: usize,
    view: View,
}

impl History {
    pub fn new(games: Vec<Listing>) -> History {
        History {
            matching: (0..games.len()).collect(),
            games,
            filter: Field::default(),
            marked: 0,
            view: View::List,
        }
    }

    fn marked_game(&self) -> Result<&Listing, Refused> {
        self.matching
            .get(self.marked)
            .map_or_else(|| refuse("there is no game here"), |&index| Ok(&self.games[index]))
    }

    fn set_filter(&mut self, filter: Field) {
        let key = Name::key_of(filter.text());
        self.matching = (0..self.games.len())
            .filter(|&index| self.games[index].headline.mentions(&key))
            .collect();
        (self.filter, self.marked) = (filter, 0);
    }

    fn choose(&mut self, choice: Choice) -> Reaction {
        let Listing { id, headline, .. } = self.marked_game()?;
        match choice {
            Choice::Resume => return Ok(Some(Effect::Resume(*id))),
            Choice::Replay => return Ok(Some(Effect::Replay(*id))),
            Choice::Delete => return Ok(Some(Effect::Delete(*id))),
            Choice::AskToDelete => {
                let item = (format!("Delete {}", headline.score), Choice::Delete);
                self.view = View::Asking(Menu::new(format!("Delete game {id} for good?"), [item]));
            }
        }
        Ok(None)
    }

    fn press_in_list(&mut self, key: Key) -> Reaction {
        match LIST.action(key) {
            Some(ListKey::Open) => return Ok(Some(Effect::Summary(self.marked_game()?.id))),
            Some(ListKey::Delete) => return self.choose(Choice::AskToDelete),
            Some(ListKey::Back) if self.filter.text().is_empty() => return Ok(Some(Effect::Back)),
            Some(ListKey::Back) => self.set_filter(Field::default()),
            action => match action.and_then(ListKey::rows) {
                Some(rows) => {
                    self.marked = self
                        .marked
                        .saturating_add_signed(rows)
                        .min(self.matching.len().saturating_sub(1))
                }
                None => self.set_filter(self.filter.after_key(key)?),
            },
        }
        Ok(None)
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let (top, rest) = split_top(area, 1);
        let (top, label) = (top.inner(Margin::new(1, 0)), "Player: ");
        let typed = match self.filter.text() {
            "" => Span::styled("(type to filter)", theme.muted),
            text => Span::styled(text, theme.strong),
        };
        canvas.text(top, Line::from(vec![label.into(), typed]));
        let cursor =
            top.x + (width_of(label) + width_of(self.filter.before_cursor())).min(top.width);
        canvas.cursor = matches!(self.view, View::List).then_some(Position::new(cursor, top.y));

        let inside = canvas.card(rest, &counted(self.matching.len(), "game"), false);
        if self.matching.is_empty() {
            let why = if self.games.is_empty() {
                "Games are saved here as you play."
            } else {
                "No player has that name."
            };
            canvas.centred(middle(inside, inside.width, 1), why);
        }
        let digits = self.games.iter().map(|game| game.id).max().unwrap_or(0).to_string().len();
        for (row, place) in
            inside.rows().zip(around(self.marked, self.matching.len(), inside.height.into()))
        {
            let Listing { id, played, headline } = &self.games[self.matching[place]];
            let mut line = Line::default();
            if !canvas.compact {
                line.push_span(Span::styled(format!("{played}  "), theme.muted));
                line.push_span(
                    padded(&headline.title, if inside.width < 100 { 15 } else { 30 }) + "  ",
                );
            }
            line.push_span(Span::styled(headline.score.as_str(), theme.strong));
            line.push_span(Span::styled(
                if headline.finished { "" } else { "  open" },
                theme.muted,
            ));
            draw_item(canvas, row, place == self.marked, &format!("{id:>digits$}"), line);
        }
    }
}

impl Screen for History {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        let outcome = match &mut self.view {
            View::List => return self.press_in_list(key),
            View::Summary { scroll, .. } if matches!(key, Key::PageUp | Key::PageDown) => {
                scroll.by(if key == Key::PageUp { -3 } else { 3 });
                Outcome::Open
            }
            View::Summary { menu, .. } | View::Asking(menu) => menu.press(key)?,
        };
        match outcome {
            Outcome::Open => {}
            Outcome::Closed => self.view = View::List,
            Outcome::Chosen(choice) => return self.choose(choice),
        }
        Ok(None)
    }

    fn paste(&mut self, text: &str) -> Reaction {
        if self.focus() == Focus::Text {
            self.set_filter(self.filter.after_paste(text)?);
        }
        Ok(None)
    }

    fn receive(&mut self, answer: Answer) {
        match answer {
            Answer::Summary(parts) => {
                let finished = self.marked_game().is_ok_and(|game| game.headline.finished);
                let resume = if finished { "Open its last screen" } else { "Resume" };
                let items = [
                    (resume, Choice::Resume),
                    ("Replay", Choice::Replay),
                    ("Delete", Choice::AskToDelete),
                ];
                self.view =
                    View::Summary { parts, scroll: Scroll::default(), menu: Menu::new("", items) };
            }
            Answer::Deleted(id) => {
                let marked = self.marked;
                self.games.retain(|game| game.id != id);
                self.set_filter(self.filter.clone());
                (self.marked, self.view) =
                    (marked.min(self.matching.len().saturating_sub(1)), View::List);
            }
        }
    }

    fn focus(&self) -> Focus {
        if matches!(self.view, View::List) { Focus::Text } else { Focus::Commands }
    }

    fn chrome(&self) -> Chrome {
        let hints = match &self.view {
            View::Summary { menu, .. } | View::Asking(menu) => menu.hints(),
            View::List => LIST.hints_where(|action, hint| {
                (action == ListKey::Back || (action != ListKey::Next && !self.matching.is_empty()))
                    .then_some(hint)
            }),
        };
        let status =
            self.marked_game().map(|game| format!("{}, {}", game.headline.title, game.played));
        Chrome {
            title: vec!["History".into()],
            status: status.unwrap_or_default(),
            hints,
            ..Chrome::default()
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Now) {
        match (&self.view, self.marked_game()) {
            (View::Summary { parts, scroll, menu }, Ok(game)) => {
                let inside = canvas.dialog(area, &game.headline.score, 64, parts.len().max(1) + 5);
                let (lines, items) = split_bottom(inside, 4);
                let (lines, gap) = split_bottom(lines, 1);
                let shown = scroll.window(parts.len(), lines.height);
                if parts.is_empty() {
                    canvas.text(lines, "Nothing has been completed yet.");
                } else if shown.len() < parts.len() {
                    canvas.right(
                        gap,
                        Span::styled("Page Up and Page Down for more", canvas.theme.muted),
                    );
                }
                canvas.lines(
                    lines,
                    parts[shown]
                        .iter()
                        .map(|part| clean(&part.line(&game.headline.players)).into_owned()),
                );
                menu.draw_items(canvas, items);
            }
            (View::Asking(menu), _) => {
                self.draw_list(canvas, area);
                menu.draw(canvas, area);
            }
            (View::List | View::Summary { .. }, _) => self.draw_list(canvas, area),
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![
            LIST.group_where(|action| !matches!(action, ListKey::Next | ListKey::Previous)),
            MENU.group(),
        ]
    }
}
