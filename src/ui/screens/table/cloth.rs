//! The strip of baize: every ball in its place, those that are on drawn large, and then the break.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, Borders, Padding};

use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::table::Table;
use crate::text::columns::{shortened, width_of};
use crate::text::counted;
use crate::ui::input::Key;
use crate::ui::view::View;
use crate::ui::widgets::Caption;
use crate::ui::widgets::balls::{self, BallStrip, RoundBall, Valued, chips};

pub struct Cloth<'a, R: TableRules> {
    pub setup: &'a R,
    pub state: &'a R::State,
    pub table: Option<Table>,
    /// The one ball to draw, in a drill that takes any.
    pub only: Option<Ball>,
    /// The ball on, in words.
    pub on: String,
    /// The lead, or whatever else ends the top row.
    pub note: &'a str,
    pub balls: &'a [Ball],
    pub view: &'a View,
}

pub fn valued(setup: &impl TableRules, balls: &[Ball]) -> Vec<Valued> {
    balls.iter().map(|&ball| (ball, setup.worth(ball))).collect()
}

/// The rows that the cloth takes in a board of this size: a line of text, and the balls.
pub fn rows(board: Rect, view: &View) -> u16 {
    if view.compact {
        return (board.height / 3).min(3);
    }
    let ball_rows = ((board.height / 7).min(board.width / 27).max(3) - 1) | 1;
    ball_rows.max(3) + 2
}

impl<R: TableRules> Widget for Cloth<'_, R> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        buf.set_style(area, theme.baize);
        let note_rows = u16::from(self.view.compact && area.height > 2);
        let [top, note, mut strip, _] = Layout::vertical([
            Length(1),
            Length(note_rows),
            Fill(1),
            Length(u16::from(area.height > 4)),
        ])
        .horizontal_margin(1)
        .areas(area);
        let rest_of_top = self.render_top_row(top, buf);
        Line::from(self.note).render(note, buf);
        if strip.height >= 3 {
            let width = balls::width_for(strip.height);
            let [places, rest] =
                Layout::horizontal([Length(7 * width), Fill(1)]).spacing(1).areas(strip);
            self.render_places(width, places, buf);
            let divider = Block::new().borders(Borders::LEFT).padding(Padding::left(1));
            strip = divider.inner(rest);
            divider.render(rest, buf);
        } else {
            self.render_places(if rest_of_top.width >= 21 { 3 } else { 2 }, rest_of_top, buf);
        }
        BallStrip { balls: &valued(self.setup, self.balls), theme }.render(strip, buf);
    }
}

impl<R: TableRules> Cloth<'_, R> {
    /// Returns what is left of the row.
    fn render_top_row(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let reds = self.table.map(|table| format!("   {} ", counted(table.reds(), "red")));
        let line = self.on.as_str().bold() + Span::raw(reds.unwrap_or_default());
        let [left, rest] = Layout::horizontal([Length(line.width() as u16), Fill(1)]).areas(area);
        line.render(left, buf);
        if self.view.compact {
            return rest;
        }
        let note = shortened(self.note, rest.width.into());
        let unused = Rect { width: rest.width - width_of(&note), ..rest };
        Line::from(note.bold()).right_aligned().render(rest, buf);
        unused
    }

    /// Each ball keeps one place, so that a doubled click cannot land on another.
    fn render_places(&self, width: u16, area: Rect, buf: &mut Buffer) {
        let is_on_table = |ball: Ball| match self.table {
            Some(table) if ball == Ball::Red => table.reds() > 0,
            Some(table) => table.colours().contains(&ball),
            None => false,
        };
        for (number, &ball) in (0..).zip(Ball::ALL) {
            let place = Rect { x: area.x + number * width, width, ..area }.intersection(area);
            let value = self.setup.worth(ball);
            let can_be_potted = self.setup.try_entry(self.state, Entry::pot(ball)).is_ok()
                && self.only.is_none_or(|only| only == ball);
            if can_be_potted {
                self.view.on_click(place, Key::of_digit(value));
            }
            if can_be_potted && place.height >= 3 {
                RoundBall { surface: self.view.theme.ball(ball), label: value.to_string() }
                    .render(place, buf);
            } else if can_be_potted || is_on_table(ball) {
                Caption(chips(self.view.theme, &[(ball, value)], place.width.into()))
                    .render(place, buf);
            }
        }
    }
}
