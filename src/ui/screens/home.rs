//! The first screen: a game to resume, the games, history and statistics.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::rules::snooker::ball::Ball;
use crate::rules::summary::{Brief, GameId, Kind};
use crate::rules::words::premium::Premiums;
use crate::rules::words::score::Score;
use crate::rules::words::tile_set::TileSet;
use crate::text::columns::padded;
use crate::text::headline::{Headline, kind_title};
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{HOME, HomeKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen};
use crate::ui::view::View;
use crate::ui::widgets::area::cut_top;
use crate::ui::widgets::balls::{self, BallStrip};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::lettering::small_width;
use crate::ui::widgets::list::{Item, KeyedList};
use crate::ui::widgets::middle;
use crate::ui::widgets::tiles::{Tile, TileRow, TileSize};

/// The rows of an entry in large letters, with its detail beneath.
const LARGE_PITCH: u16 = 5;

/// The headings of the numbered entries, and how many stand under each.
const GROUPS: [(&str, usize); 3] = [("Words", 4), ("Snooker", 3), ("Records", 2)];

#[derive(Debug)]
struct Entry {
    key: char,
    label: &'static str,
    detail: String,
    effect: Effect,
}

impl Entry {
    /// In large letters, two columns have no room for the longest labels.
    fn short_label(&self) -> &'static str {
        match self.effect {
            Effect::Form(Kind::Daily) => "Daily",
            Effect::WorkedExample => "Lesson",
            _ => self.label,
        }
    }
}

#[derive(Debug)]
pub struct Home {
    english: &'static TileSet,
    entries: Vec<Entry>,
    /// The score of the game to resume, which a small window shows in place of any detail.
    score: Option<String>,
    marked: usize,
}

enum Plan {
    Do(Effect),
    Mark(usize),
}

impl Home {
    pub fn new(english: &'static TileSet, to_resume: Option<(GameId, Brief)>) -> Home {
        let game = |kind, detail| (kind_title(kind), detail, Effect::Form(kind));
        let numbered = [
            game(Kind::Challenge, "A new rule each round"),
            game(Kind::Duel, "Type any word; the higher score wins"),
            game(Kind::Rack, "The same seven tiles for both"),
            game(Kind::Daily, "Five racks against par, new each day"),
            game(Kind::Snooker, "A scoreboard, for singles or doubles"),
            game(Kind::Practice, "Routines for one at the table"),
            ("Worked example", "A lesson: a sheet, shot by shot", Effect::WorkedExample),
            ("History", "Resume, replay or delete a saved game", Effect::History),
            ("Statistics", "Records, head to head, and progress", Effect::Stats),
        ];
        let numbered = ('1'..).zip(numbered).map(|(key, (label, detail, effect))| Entry {
            key,
            label,
            detail: detail.into(),
            effect,
        });
        let to_resume = to_resume.map(|(id, brief)| (id, Headline::of(&brief)));
        let resume = to_resume.as_ref().map(|(id, Headline { title, score })| Entry {
            key: 'R',
            label: "Resume",
            detail: format!("{score} · {title}"),
            effect: Effect::Resume(*id),
        });
        let entries = resume.into_iter().chain(numbered).collect();
        Home { english, entries, score: to_resume.map(|(_, headline)| headline.score), marked: 0 }
    }

    fn plan(&self, action: HomeKey, key: Key) -> Result<Plan, Refused> {
        let keyed = |key: Key| self.entries.iter().find(|entry| Key::Char(entry.key) == key);
        let count = self.entries.len();
        let entry = match action {
            HomeKey::Open => self.entries.get(self.marked),
            HomeKey::Number => keyed(key),
            HomeKey::Resume => keyed(Key::Char('R')),
            HomeKey::Quit => return Ok(Plan::Do(Effect::Quit)),
            HomeKey::Previous => return Ok(Plan::Mark((self.marked + count - 1) % count)),
            HomeKey::Next => return Ok(Plan::Mark((self.marked + 1) % count)),
        };
        entry.map_or_else(
            || refuse("there is no unfinished game to resume"),
            |entry| Ok(Plan::Do(entry.effect.clone())),
        )
    }

    fn list<'a>(
        &'a self,
        entries: Range<usize>,
        is_large: bool,
        view: &'a View,
    ) -> KeyedList<'a, impl Fn(usize) -> Item<'a>> {
        let (first, total) = (entries.start, entries.len());
        let item = move |place: usize| {
            let index = first + place;
            let entry = &self.entries[index];
            let (label, detail) = match view.compact {
                true => {
                    (format!("{}  ", entry.label), self.score.as_deref().filter(|_| index == 0))
                }
                false if is_large => (String::new(), Some(entry.detail.as_str())),
                false => (padded(entry.label, 17), Some(entry.detail.as_str())),
            };
            let text = Span::styled(label, view.theme.strong)
                + Span::styled(detail.unwrap_or(""), view.theme.muted);
            Item {
                key: entry.key.into(),
                text,
                large: entry.short_label().into(),
                click: Key::Char(entry.key).into(),
            }
        };
        KeyedList {
            total,
            marked: entries.contains(&self.marked).then(|| self.marked - first),
            item,
            view,
        }
    }

    /// Each heading, with the indexes of its entries.
    fn groups(&self) -> [(&'static str, Range<usize>); 3] {
        let mut end = usize::from(self.score.is_some());
        GROUPS.map(|(heading, count)| {
            end += count;
            (heading, end - count..end)
        })
    }

    fn render_menu(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let inside = Card::new("", view).render_round(middle(area, 78, area.height), buf);
        let [headings, list] = Layout::horizontal([Length(9), Fill(1)]).areas(inside);
        for (heading, entries) in self.groups() {
            Span::styled(heading, view.theme.accent)
                .render(headings.rows().nth(entries.start).unwrap_or_default(), buf);
        }
        self.list(0..self.entries.len(), false, view).render(list, buf);
    }

    /// A card for each group. With two columns, Resume joins the first, and the last two share one.
    fn render_large_menu(&self, columns: u16, area: Rect, buf: &mut Buffer, view: &View) {
        let [words, snooker, records] = self.groups();
        let resume_rows = if columns > 2 { words.1.start as u16 * LARGE_PITCH } else { 0 };
        let [resume, rest] = cut_top(area, resume_rows);
        self.list(0..words.1.start, true, view).render_large(
            LARGE_PITCH,
            1,
            resume.inner(Margin::new(2, 0)),
            buf,
        );
        let groups = match columns {
            3.. => vec![words, snooker, records],
            _ => vec![
                (words.0, 0..words.1.end),
                ("Snooker and records", snooker.1.start..records.1.end),
            ],
        };
        let widest = |entries: &Range<usize>| {
            self.entries[entries.clone()]
                .iter()
                .map(|entry| small_width(entry.short_label()))
                .fold(0, u16::max)
        };
        let places =
            Layout::horizontal(groups.iter().map(|(_, entries)| Fill(widest(entries) + 14)))
                .split(rest);
        for ((heading, entries), &place) in groups.into_iter().zip(places.iter()) {
            let inside = Card::new(heading, view).render_round(place, buf);
            self.list(entries, true, view).render_large(LARGE_PITCH, 1, inside, buf);
        }
    }
}

impl Screen for Home {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        match self.plan(HOME.bound(key)?, key)? {
            Plan::Do(effect) => return Ok(Some(effect)),
            Plan::Mark(index) => self.marked = index,
        }
        Ok(None)
    }

    fn chrome(&self) -> Chrome {
        let hints = HOME.hints(|action, key| self.plan(action, key));
        Chrome { title: vec!["wordbreak".into()], hints, ..Chrome::default() }
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let logo =
            Tile::row_of(&Score::of("wordbreak", self.english, Premiums::NONE), Premiums::NONE, 0);
        let items = self.entries.len() as u16;
        if view.compact {
            let [top, list] = cut_top(area, area.height.saturating_sub(items).min(3));
            TileRow::centred(&logo, view).render(top, buf);
            return self.list(0..self.entries.len(), false, view).render(list, buf);
        }
        let columns = (area.width / 66).max(area.width.min(116) / 58);
        let large_rows = (if columns > 2 { items - 5 } else { 5 }) * LARGE_PITCH;
        let is_large = columns > 1 && area.height >= large_rows + 11;
        let items = if is_large { large_rows } else { items };
        let spare = area.height.saturating_sub(items + 6);
        let tile_rows =
            TileSize::fitting(Rect { height: spare * 3 / 5, ..area }, logo.len()).height;
        let ball_rows = (tile_rows * 2 / 3).max(3) | 1;
        let [cloth, menu] = Layout::vertical([tile_rows + ball_rows + 3, items + 2])
            .spacing(u16::from(area.height > tile_rows + ball_rows + items + 5))
            .flex(Flex::Center)
            .areas(area);
        buf.set_style(cloth, view.theme.baize);
        let [tiles, strip] =
            Layout::vertical([tile_rows, ball_rows]).spacing(1).vertical_margin(1).areas(cloth);
        TileRow::centred(&logo, view).render(tiles, buf);
        let all: Vec<_> = Ball::ALL.iter().map(|&ball| (ball, ball.value())).collect();
        let strip = middle(strip, 7 * balls::width_for(ball_rows), ball_rows);
        BallStrip { balls: &all, theme: view.theme }.render(strip, buf);
        if is_large {
            self.render_large_menu(columns, menu, buf, view)
        } else {
            self.render_menu(menu, buf, view)
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![HOME.group()]
    }
}
