//! The strip of baize: what is on, what is left, and the break ball by ball.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Block, Borders, Padding};

use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::ball::{Ball, On};
use crate::rules::snooker::table::Table;
use crate::text::columns::{shortened, width_of};
use crate::text::counted;
use crate::ui::view::View;
use crate::ui::widgets::balls::{self, BallStrip, RoundBall, Valued, chips};

pub struct Cloth<'a, R: TableRules> {
    pub setup: &'a R,
    pub state: &'a R::State,
    pub table: Option<Table>,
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

/// The rows that the cloth takes in a board of this size.
pub fn rows(board: Rect, view: &View) -> u16 {
    if view.compact {
        (board.height / 3).min(3)
    } else {
        1 + ((board.height / 7).min(board.width / 16).max(3) | 1)
    }
}

impl<R: TableRules> Widget for Cloth<'_, R> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        buf.set_style(area, theme.baize);
        let note_rows = u16::from(self.view.compact && area.height > 2);
        let [top, note, mut strip] = Layout::vertical([Length(1), Length(note_rows), Fill(1)])
            .horizontal_margin(1)
            .areas(area);
        self.render_top_row(top, buf);
        Line::from(self.note).render(note, buf);
        if strip.height >= 3 {
            let [ball_on, rest] =
                Layout::horizontal([Length(balls::width_for(strip.height)), Fill(1)])
                    .spacing(2)
                    .areas(strip);
            self.ball_on().render(ball_on, buf);
            let divider = Block::new().borders(Borders::LEFT).padding(Padding::left(2));
            strip = divider.inner(rest);
            divider.render(rest, buf);
        }
        BallStrip { balls: &valued(self.setup, self.balls), theme }.render(strip, buf);
    }
}

impl<R: TableRules> Cloth<'_, R> {
    fn render_top_row(&self, area: Rect, buf: &mut Buffer) {
        let most =
            if self.view.compact { 0 } else { area.width.saturating_sub(width_of(&self.on) + 11) };
        let note = shortened(self.note, most.into());
        let mut line = Line::from(self.on.as_str().bold());
        if let Some(table) = self.table {
            line.push_span(format!("   {}  ", counted(table.reds(), "red")));
            let room = usize::from(area.width - width_of(&note)).saturating_sub(line.width() + 1);
            if 3 * table.colours().len() <= room {
                line.spans.extend(chips(
                    self.view.theme,
                    &valued(self.setup, table.colours()),
                    room,
                ));
            }
        }
        line.render(area, buf);
        Line::from(note.bold()).right_aligned().render(area, buf);
    }

    fn ball_on(&self) -> Option<RoundBall> {
        let (theme, worth) = (self.view.theme, |ball| self.setup.worth(ball));
        match self.setup.on(self.state)? {
            On::Ball(ball) => {
                Some(RoundBall { surface: theme.ball(ball), label: worth(ball).to_string() })
            }
            On::Colour => Some(RoundBall {
                surface: theme.pale_tile,
                label: format!("{}-{}", worth(Ball::Yellow), worth(Ball::Black)),
            }),
            On::Nothing => None,
        }
    }
}
