//! A large number under its label, on a card.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::card::Card;
use super::digits::Digits;
use super::lettering::{Lettering, MEDIUM_ROWS, SMALL_ROWS, small_width};
use crate::ui::view::View;

pub struct FigureCard<'a> {
    /// The card's title, which says in full what the number is.
    pub title: String,
    /// For large letters, the longest first. The first that fits is used.
    pub labels: &'a [&'a str],
    pub value: String,
    pub is_urgent: bool,
}

impl<'a> FigureCard<'a> {
    pub fn new(title: impl Into<String>, labels: &'a [&'a str], value: impl ToString) -> Self {
        FigureCard { title: title.into(), labels, value: value.to_string(), is_urgent: false }
    }

    pub fn urgent(self, is_urgent: bool) -> Self {
        FigureCard { is_urgent, ..self }
    }
}

/// Cards side by side, each as wide as its label needs.
pub struct FigureRow<'a> {
    pub cards: &'a [FigureCard<'a>],
    pub view: &'a View,
}

impl Widget for FigureRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let FigureRow { cards, view } = self;
        let needs = |card: &FigureCard| {
            card.labels.last().map_or(0, |label| small_width(label)).clamp(20, 60) + 8
        };
        let areas = Layout::horizontal(cards.iter().map(|card| Fill(needs(card)))).split(area);
        for (card, &area) in cards.iter().zip(areas.iter()) {
            let inside =
                Card::new(&card.title, view).active(card.is_urgent).render_round(area, buf);
            let label = card.labels.iter().find(|label| small_width(label) <= inside.width);
            let label_rows = match inside.height {
                _ if label.is_none() => 0,
                0..7 => 0,
                7..9 => SMALL_ROWS,
                _ => MEDIUM_ROWS,
            };
            let gap = u16::from(label_rows > 0 && inside.height > 13);
            let [top, number] =
                Layout::vertical([Length(label_rows), Fill(1)]).spacing(gap).areas(inside);
            Lettering::new(label.unwrap_or(&""), view.theme.accent).at_most(5).render(top, buf);
            if card.value.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'/')) {
                Digits::new(&card.value, view.theme.strong).sized_for("00").render(number, buf);
            } else {
                Lettering::new(&card.value, view.theme.strong).render(number, buf);
            }
        }
    }
}
