//! Bar charts, and the chart of a frame's lead.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::ui::canvas::{Canvas, split_bottom, split_top};
use crate::ui::columns::shortened;

/// Upright bars as rows of text, top row first. Each bar has `pitch` columns, its gap included.
pub fn bars(values: &[f64], pitch: usize, height: u16) -> Vec<String> {
    const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
    let tallest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let thickness = pitch.saturating_sub(1).max(1);
    let row = |below: u16| {
        let bar = |value: &f64| {
            // A bar of nothing still shows that there was one.
            let eighths = ((value / tallest * f64::from(height) * 8.0).round() as usize).max(1);
            let symbol = EIGHTHS[eighths.saturating_sub(usize::from(below) * 8).min(8)];
            " ".repeat(pitch.saturating_sub(thickness)) + &symbol.repeat(thickness)
        };
        values.iter().map(bar).collect()
    };
    (0..height).rev().map(row).collect()
}

/// Labels that line up under [`bars`].
pub fn labels(labels: impl IntoIterator<Item = impl ToString>, pitch: usize) -> String {
    let room = pitch.saturating_sub(1);
    labels.into_iter().map(|label| format!(" {:^room$}", label.to_string())).collect()
}

/// Player 1's lead above the line and player 2's below. `lead_at` gives it after each shot.
pub fn draw_lead(
    canvas: &mut Canvas,
    area: Rect,
    names: &BySide<Name>,
    shots: usize,
    lead_at: impl Fn(usize) -> i64,
) {
    let (top, rest) = split_top(area, 1);
    let (plot, bottom) = split_bottom(rest, 1);
    if shots == 0 || plot.is_empty() {
        return;
    }
    let most = (0..shots)
        .map(&lead_at)
        .fold(BySide([0, 0]), |BySide([one, two]), lead| BySide([lead.max(one), two.max(-lead)]));
    let range = (most[Side::One] + most[Side::Two]).max(1);
    let rows_above = (most[Side::One] * i64::from(plot.height) + range / 2) / range;
    let least = |side: Side| u16::from(most[side] > 0);
    let rows_above = (rows_above as u16).min(plot.height - least(Side::Two)).max(least(Side::One));
    let (above, below) = split_top(plot, rows_above);

    for (side, half, label) in [(Side::One, above, top), (Side::Two, below, bottom)] {
        let ink = canvas.theme.sides[side as usize];
        let pixels = i64::from(half.height) * 2;
        canvas.pixels(half, ink, |x, y| {
            let lead = lead_at(((usize::from(x) + 1) * shots - 1) / usize::from(plot.width));
            let (lead, from_line) = match side {
                Side::One => (lead, pixels - 1 - i64::from(y)),
                Side::Two => (-lead, i64::from(y)),
            };
            from_line * most[side] < lead * pixels
        });
        let arrow = if side == Side::One { "▲" } else { "▼" };
        let led = if most[side] > 0 {
            format!("led by up to {}", most[side])
        } else {
            "never led".into()
        };
        let name =
            shortened(names[side].as_str(), usize::from(area.width).saturating_sub(led.len() + 3));
        canvas.text(label, Span::styled(format!("{arrow} {name} {led}"), ink));
    }
}
