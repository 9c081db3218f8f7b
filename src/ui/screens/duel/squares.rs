//! Laying premium squares on screen.

use ratatui::layout::Rect;

use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::premium::{Premium, Premiums};
use crate::ui::canvas::{Canvas, middle, split_bottom};
use crate::ui::input::Key;
use crate::ui::keys::{SQUARES, SquaresKey};
use crate::ui::screen::{Refused, unbound};
use crate::ui::widgets::menu::Outcome;
use crate::ui::widgets::tiles::{self, Look, Size, Tile};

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
        match SQUARES.action(key).ok_or_else(unbound)? {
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

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.card(area, "Premium squares, the same for both", false);
        let count = self.premiums.reach().max(self.marked + 2).clamp(SHOWN_AT_LEAST, LONGEST_WORD);
        let mut row: Vec<Tile> =
            (0..count).map(|index| Tile::square(self.premiums.at(index))).collect();
        let here = self.premiums.at(self.marked);
        row[self.marked] =
            Tile { look: Look::Marked, ..Tile::plain(here.map_or("", Premium::name), None) };

        let size = Size::fitting(split_bottom(inside, 2).0, count);
        let (squares, words) = split_bottom(middle(inside, inside.width, size.height + 2), 2);
        tiles::draw_row(canvas, squares, &row, size, Some(self.marked));
        let kind = match here {
            None => "plain",
            Some(Premium::DoubleLetter) => "double letter",
            Some(Premium::TripleLetter) => "triple letter",
            Some(Premium::DoubleWord) => "double word",
            Some(Premium::TripleWord) => "triple word",
        };
        canvas.text(split_bottom(words, 1).1, format!(" Square {}: {kind}", self.marked + 1));
    }
}
