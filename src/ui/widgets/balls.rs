//! Balls in their colours, each with its value.

use ratatui::prelude::*;
use ratatui::symbols::pixel::QUADRANTS;

use super::digits::Digits;
use super::middle;
use crate::rules::snooker::ball::Ball;
use crate::ui::theme::{Theme, edge_of};

/// A ball, and what it scores under the rules in play.
pub type Valued = (Ball, u8);

/// Balls within a line of text: three columns each if there is that much room, or else one.
pub fn chips(theme: &Theme, balls: &[Valued], room: usize) -> Line<'static> {
    let is_roomy = balls.len() * 3 <= room;
    let chip = |&(ball, value): &Valued| {
        let (surface, edge) = (theme.ball(ball), edge_of(theme.ball(ball)));
        let side = |half| is_roomy.then_some(Span::styled(half, edge));
        [side("▐"), Some(Span::styled(value.to_string(), surface)), side("▌")]
    };
    balls.iter().flat_map(chip).flatten().collect()
}

/// How wide a round ball of `rows` is, with the half column on either side that keeps it from the
/// next. Odd, so that its value sits in the middle.
pub fn width_for(rows: u16) -> u16 {
    rows * 2 + 1
}

/// A round ball that fills the area's height.
pub struct RoundBall {
    pub surface: Style,
    pub label: String,
}

impl Widget for RoundBall {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = middle(area, width_for(area.height), area.height);
        let (centre_x, radius) = (f32::from(area.width) / 2.0, f32::from(area.height));
        // In quarters of a cell, which are half as wide as they are tall.
        let is_inside = |x: u16, y: u16| {
            let (across, down) =
                ((f32::from(x) + 0.5) / 2.0 - centre_x, f32::from(y) + 0.5 - radius);
            across * across + down * down <= radius * radius + 0.5
        };
        for at in area.intersection(buf.area).positions() {
            let (x, y) = ((at.x - area.x) * 2, (at.y - area.y) * 2);
            let quarters = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let pattern: usize =
                (0..).zip(quarters).map(|(bit, (x, y))| usize::from(is_inside(x, y)) << bit).sum();
            match QUADRANTS[pattern] {
                ' ' => continue,
                '█' => buf[at].set_style(self.surface),
                edge => buf[at].set_char(edge).set_style(edge_of(self.surface)),
            };
        }
        let face = middle(area, area.height | 1, (area.height * 3 / 5) | 1);
        Digits::new(self.label, self.surface).render(face, buf);
    }
}

/// A break, ball by ball: round while they fit, then smaller, then in rows.
pub struct BallStrip<'a> {
    pub balls: &'a [Valued],
    pub theme: &'a Theme,
}

impl Widget for BallStrip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let BallStrip { balls, theme } = self;
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let fits = |rows: &u16| balls.len() * usize::from(width_for(*rows)) <= width;
        if let Some(rows) = (3..=area.height).rev().filter(|rows| rows % 2 == 1).find(fits) {
            let mut place = Rect { width: width_for(rows), ..middle(area, area.width, rows) };
            for &(ball, value) in balls {
                RoundBall { surface: theme.ball(ball), label: value.to_string() }
                    .render(place, buf);
                place.x += place.width;
            }
            return;
        }
        let is_roomy = balls.len() <= width / 3 * height;
        let per_row = if is_roomy { width / 3 } else { width }.max(1);
        let latest = &balls[balls.len().saturating_sub(per_row * height)..];
        let rows: Text = latest
            .chunks(per_row)
            .map(|row| chips(theme, row, if is_roomy { width } else { 0 }))
            .collect();
        let place = middle(area, area.width, rows.height() as u16);
        rows.render(place, buf);
    }
}
