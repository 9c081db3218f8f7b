//! The first screen: a game to resume, the games, history and statistics.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::rules::snooker::ball::Ball;
use crate::rules::summary::{Kind, Listing};
use crate::rules::words::premium::Premiums;
use crate::rules::words::score::Score;
use crate::rules::words::tile_set::TileSet;
use crate::ui::canvas::{Canvas, middle, split_top};
use crate::ui::columns::padded;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::{HOME, HomeKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen, refuse, unbound};
use crate::ui::widgets::menu::draw_item;
use crate::ui::widgets::tiles::{self, Size, Tile};
use crate::ui::widgets::{balls, scroll};

const ITEMS: [(&str, &str, Effect); 7] = [
    (Kind::Duel.title(), "Type any word; the higher score wins", Effect::Form(Kind::Duel)),
    (Kind::Rack.title(), "The same tiles for both, or play the computer", Effect::Form(Kind::Rack)),
    (
        Kind::Snooker.title(),
        "A scoreboard for official or learner rules",
        Effect::Form(Kind::Snooker),
    ),
    (Kind::Practice.title(), "Routines for one at the table", Effect::Form(Kind::Practice)),
    ("Worked example", "A learner sheet, replayed shot by shot", Effect::WorkedExample),
    ("History", "Resume, replay or delete a saved game", Effect::History),
    ("Statistics", "Records, head to head, and progress", Effect::Stats),
];

#[derive(Debug)]
pub struct Home {
    english: &'static TileSet,
    to_resume: Option<Listing>,
    /// 0 is the game to resume; the rest are numbered as shown.
    marked: usize,
}

impl Home {
    pub fn new(english: &'static TileSet, to_resume: Option<Listing>) -> Home {
        Home { english, marked: usize::from(to_resume.is_none()), to_resume }
    }

    fn first(&self) -> usize {
        usize::from(self.to_resume.is_none())
    }

    fn open(&self, number: usize) -> Reaction {
        match (number.checked_sub(1), &self.to_resume) {
            (Some(index), _) => Ok(ITEMS.get(index).map(|(_, _, effect)| effect.clone())),
            (None, Some(game)) => Ok(Some(Effect::Resume(game.id))),
            (None, None) => refuse("there is no unfinished game to resume"),
        }
    }

    fn draw_items(&self, canvas: &mut Canvas, area: Rect) {
        let shown = scroll::around(
            self.marked - self.first(),
            ITEMS.len() + 1 - self.first(),
            area.height.into(),
        );
        for (row, number) in area.rows().zip(shown.map(|index| index + self.first())) {
            let (key, label, detail) = match (number.checked_sub(1), &self.to_resume) {
                (None, Some(Listing { headline, .. })) if canvas.compact => {
                    ("R".into(), "Resume", headline.score.clone())
                }
                (None, Some(Listing { headline, .. })) => {
                    ("R".into(), "Resume", format!("{} · {}", headline.score, headline.title))
                }
                (index, _) => {
                    let (label, detail, _) = ITEMS[index.unwrap_or(0)];
                    (
                        number.to_string(),
                        label,
                        if canvas.compact { String::new() } else { detail.into() },
                    )
                }
            };
            let label = if canvas.compact { format!("{label}  ") } else { padded(label, 17) };
            let line = Line::from(vec![
                Span::styled(label, canvas.theme.strong),
                Span::styled(detail, canvas.theme.muted),
            ]);
            draw_item(canvas, row, number == self.marked, &key, line);
        }
    }
}

impl Screen for Home {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        match HOME.action(key).ok_or_else(unbound)? {
            HomeKey::Open => return self.open(self.marked),
            HomeKey::Number => return self.open(key.digit().map_or(0, usize::from)),
            HomeKey::Resume => return self.open(0),
            HomeKey::Quit => return Ok(Some(Effect::Quit)),
            HomeKey::Previous if self.marked == self.first() => self.marked = ITEMS.len(),
            HomeKey::Previous => self.marked -= 1,
            HomeKey::Next if self.marked == ITEMS.len() => self.marked = self.first(),
            HomeKey::Next => self.marked += 1,
        }
        Ok(None)
    }

    fn chrome(&self) -> Chrome {
        let offered =
            |action, hint| (action != HomeKey::Resume || self.to_resume.is_some()).then_some(hint);
        Chrome {
            title: vec!["wordbreak".into()],
            hints: HOME.hints_where(offered),
            ..Chrome::default()
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Now) {
        let logo =
            Tile::row_of(&Score::of("wordbreak", self.english, Premiums::NONE), Premiums::NONE, 0);
        let items = (ITEMS.len() + 1 - self.first()) as u16;
        if canvas.compact {
            let (top, list) = split_top(area, area.height.saturating_sub(items).min(3));
            tiles::draw_centred(canvas, top, &logo);
            return self.draw_items(canvas, list);
        }
        let spare = area.height.saturating_sub(items + 6);
        let tile_rows = Size::fitting(Rect { height: spare * 3 / 5, ..area }, logo.len()).height;
        let ball_rows = (tile_rows * 2 / 3).max(3) | 1;
        let (cloth, rest) = split_top(
            middle(area, area.width, tile_rows + ball_rows + items + 6),
            tile_rows + ball_rows + 3,
        );
        canvas.fill(cloth, canvas.theme.baize);
        let (logo_area, below) = split_top(split_top(cloth, 1).1, tile_rows);
        tiles::draw_centred(canvas, logo_area, &logo);
        let strip = split_top(split_top(below, 1).1, ball_rows).0;
        balls::draw_strip(
            canvas,
            middle(strip, 7 * (balls::width_for(ball_rows) + 1) - 1, ball_rows),
            Ball::ALL,
            Ball::value,
        );
        let inside = canvas.card(middle(split_top(rest, 1).1, 74, items + 2), "Play", false);
        self.draw_items(canvas, inside);
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![HOME.group()]
    }
}
