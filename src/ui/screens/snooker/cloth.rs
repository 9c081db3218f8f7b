//! The strip of baize: what is on, what is left, and the break ball by ball.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::table::{On, Table};
use crate::rules::text::counted;
use crate::ui::canvas::{Canvas, middle, split_left, split_right, split_top};
use crate::ui::columns::{shortened, width_of};
use crate::ui::widgets::balls::{self, Worth};
use crate::ui::widgets::digits;

/// More than any legal break has. Only a learner sheet or a drill can run longer.
const MOST_BALLS: usize = 64;

pub struct Cloth<'a> {
    pub table: Option<Table>,
    pub only_colour: Option<Ball>,
    pub worth: Worth,
    /// The ball on, in words.
    pub on: String,
    /// The lead, or whatever else ends the top row.
    pub note: &'a str,
    pub balls: Vec<Ball>,
    /// The break's points, drawn large where there is room.
    pub made: Option<u32>,
}

/// The balls of the pots that `latest_first` starts with, in the order they went down.
pub fn break_balls(latest_first: impl Iterator<Item = Entry>) -> Vec<Ball> {
    let pots =
        latest_first.map_while(|entry| if let Entry::Pot(pot) = entry { Some(pot) } else { None });
    let pots: Vec<_> = pots.take(MOST_BALLS).collect();
    pots.into_iter().rev().flat_map(|pot| pot.balls()).collect()
}

/// The rows that the cloth takes in a board of this size.
pub fn rows(canvas: &Canvas, board: Rect) -> u16 {
    if canvas.compact {
        (board.height / 3).min(3)
    } else {
        1 + ((board.height / 7).min(board.width / 16).max(3) | 1)
    }
}

impl Cloth<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, canvas.theme.baize);
        let (top, mut strip) = split_top(area.inner(Margin::new(1, 0)), 1);
        self.draw_top_row(canvas, top);
        if canvas.compact && strip.height > 1 {
            let note;
            (note, strip) = split_top(strip, 1);
            canvas.text(note, self.note);
        }
        if strip.height >= 3 {
            let (ball_on, rest) = split_left(strip, balls::width_for(strip.height) + 2);
            self.draw_ball_on(canvas, split_right(ball_on, 2).0);
            canvas.lines(split_left(rest, 1).0, std::iter::repeat("│"));
            strip = split_left(rest, 3).1;
            if let Some(made) = self.made.filter(|_| strip.height > 3) {
                let total;
                (strip, total) = split_right(strip, strip.height * 4 + 1);
                digits::draw(
                    canvas,
                    middle(total, total.width.saturating_sub(1), total.height - total.height / 4),
                    &made.to_string(),
                    "000",
                    Style::new(),
                );
            }
        }
        balls::draw_strip(canvas, strip, &self.balls, self.worth);
    }

    fn draw_top_row(&self, canvas: &mut Canvas, area: Rect) {
        let (left, right) = split_right(
            area,
            if canvas.compact {
                0
            } else {
                (width_of(self.note) + 1).min(area.width.saturating_sub(width_of(&self.on) + 11))
            },
        );
        let mut line = Line::from(Span::styled(self.on.as_str(), Style::new().bold()));
        if let Some(table) = self.table {
            line.push_span(format!("   {}  ", counted(table.reds(), "red")));
            let fits = line.width() + 3 * table.colours().len() <= left.width.into();
            line.spans.extend(
                table
                    .colours()
                    .iter()
                    .filter(|_| fits)
                    .flat_map(|&ball| balls::chip(canvas.theme, ball, self.worth)),
            );
        }
        canvas.text(left, line);
        canvas.right(
            right,
            Span::styled(shortened(self.note, right.width.into()), Style::new().bold()),
        );
    }

    fn draw_ball_on(&self, canvas: &mut Canvas, area: Rect) {
        let narrowed = |on| self.only_colour.filter(|_| on == On::Colour).map_or(on, On::Ball);
        match self.table.map(Table::on).map(narrowed) {
            Some(On::Ball(ball)) => balls::draw_round(
                canvas,
                area,
                canvas.theme.ball(ball),
                &(self.worth)(ball).to_string(),
            ),
            Some(On::Colour) => balls::draw_round(
                canvas,
                area,
                canvas.theme.pale_tile,
                &format!("{}-{}", (self.worth)(Ball::Yellow), (self.worth)(Ball::Black)),
            ),
            Some(On::Nothing) | None => {}
        }
    }
}
