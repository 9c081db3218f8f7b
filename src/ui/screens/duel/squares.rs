//! Laying premium squares on screen.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::premium::{Premium, Premiums};
use crate::text::words::square;
use crate::ui::input::Key;
use crate::ui::keymap::Refused;
use crate::ui::keys::{SQUARES, SquaresKey};
use crate::ui::view::{Click, View};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::menu::Outcome;
use crate::ui::widgets::tiles::{Look, Tile, TileRow, TileSize};

const SHOWN_AT_LEAST: usize = 9;

#[derive(Debug)]
pub struct Squares {
    premiums: Premiums,
    marked: usize,
}

impl Squares {
    pub fn new(premiums: Premiums) -> Squares {
        Squares { premiums, marked: 0 }
    }

    pub fn press(&mut self, key: Key) -> Result<Outcome<Premiums>, Refused> {
        let kind = |index: usize| Premium::ALL.get(index).copied();
        match SQUARES.bound(key)? {
            SquaresKey::Lay => return Ok(Outcome::Chosen(self.premiums.clone())),
            SquaresKey::Cancel => return Ok(Outcome::Closed),
            SquaresKey::Set => self
                .premiums
                .set(self.marked, key.digit().and_then(|digit| kind(usize::from(digit) - 1)))?,
            SquaresKey::Clear => self.premiums.set(self.marked, None)?,
            SquaresKey::Cycle => {
                let next = self.premiums.at(self.marked).map_or(0, |premium| premium as usize + 1);
                self.premiums.set(self.marked, kind(next))?;
            }
            SquaresKey::Next => self.marked = (self.marked + 1).min(LONGEST_WORD - 1),
            SquaresKey::Previous => self.marked = self.marked.saturating_sub(1),
        }
        Ok(Outcome::Open)
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let inside = Card::new("Premium squares, the same for both", view).render_round(area, buf);
        let count = self.premiums.reach().max(self.marked + 2).clamp(SHOWN_AT_LEAST, LONGEST_WORD);
        let mut row: Vec<Tile> =
            (0..count).map(|index| Tile::square(self.premiums.at(index))).collect();
        let here = self.premiums.at(self.marked);
        row[self.marked] =
            Tile { look: Look::Marked, ..Tile::plain(here.map_or("", Premium::name), None) };

        let size =
            TileSize::fitting(Rect { height: inside.height.saturating_sub(2), ..inside }, count);
        let [squares, words] =
            Layout::vertical([size.height, 1]).spacing(1).flex(Flex::Center).areas(inside);
        let next_kind_at = |index: usize| {
            let step = if index < self.marked { Key::Left } else { Key::Right };
            Some(Click::Keys(
                [vec![step; index.abs_diff(self.marked)], vec![Key::Char(' ')]].concat(),
            ))
        };
        TileRow::new(&row, size, view)
            .caret(Some(self.marked))
            .on_click(&next_kind_at)
            .render(squares, buf);
        format!(" Square {}: {}", self.marked + 1, square(here)).render(words, buf);
    }
}
