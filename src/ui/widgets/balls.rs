//! Balls in their colours, each with its value.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::digits;
use crate::rules::snooker::ball::Ball;
use crate::ui::canvas::{Canvas, middle, split_left};
use crate::ui::theme::{Theme, edge_of};

/// What a ball scores under the rules in play.
pub type Worth = fn(Ball) -> u8;

/// A ball within a line of text, three columns wide.
pub fn chip(theme: &Theme, ball: Ball, worth: Worth) -> [Span<'static>; 3] {
    let (surface, edge) = (theme.ball(ball), edge_of(theme.ball(ball)));
    [
        Span::styled("▐", edge),
        Span::styled(worth(ball).to_string(), surface),
        Span::styled("▌", edge),
    ]
}

/// How wide a round ball of `rows` is. Odd, so that its value sits in the middle.
pub fn width_for(rows: u16) -> u16 {
    (rows * 2).saturating_sub(1)
}

/// A round ball that fills the area's height, with `label` on it.
pub fn draw_round(canvas: &mut Canvas, area: Rect, surface: Style, label: &str) {
    let area = middle(area, width_for(area.height), area.height);
    // Half a row is left clear above and below, so that balls do not touch the text around them.
    let (across, down) = (f32::from(area.width) / 2.0, f32::from(area.height));
    let inside = |x: u16, y: u16| {
        let (x, y) =
            ((f32::from(x) + 0.5 - across) / across, (f32::from(y) + 0.5 - down) / (down - 1.0));
        x * x + y * y <= 1.0
    };
    canvas.pixels(area, edge_of(surface), inside);
    for cell in area.positions() {
        let (x, y) = (cell.x - area.x, (cell.y - area.y) * 2);
        if inside(x, y) && inside(x, y + 1) {
            canvas.fill(Rect::new(cell.x, cell.y, 1, 1), surface);
        }
    }
    let face = middle(area, (area.width * 2 / 3) | 1, (area.height / 2) | 1);
    digits::draw(canvas, face, label, "", surface);
}

/// A break, ball by ball: round while they fit, then smaller, then in rows.
pub fn draw_strip(canvas: &mut Canvas, area: Rect, balls: &[Ball], worth: Worth) {
    let theme = canvas.theme;
    let fits =
        |rows: &u16| balls.len() * usize::from(width_for(*rows) + 1) <= usize::from(area.width) + 1;
    if let Some(rows) = (3..=area.height).rev().filter(|rows| rows % 2 == 1).find(fits) {
        let mut rest = middle(area, area.width, rows);
        for &ball in balls {
            draw_round(
                canvas,
                split_left(rest, width_for(rows)).0,
                theme.ball(ball),
                &worth(ball).to_string(),
            );
            rest = split_left(rest, width_for(rows) + 1).1;
        }
        return;
    }
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let roomy = balls.len() <= width / 3 * height;
    let per_row = if roomy { width / 3 } else { width }.max(1);
    let latest = &balls[balls.len().saturating_sub(per_row * height)..];
    let spans = |&ball: &Ball| {
        let [left, face, right] = chip(theme, ball, worth);
        if roomy { vec![left, face, right] } else { vec![face] }
    };
    let rows = latest.chunks(per_row).map(|row| row.iter().flat_map(spans).collect::<Line>());
    canvas.lines(middle(area, area.width, rows.len() as u16), rows);
}
