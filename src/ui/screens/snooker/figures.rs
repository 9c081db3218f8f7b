//! A match's statistics: in a dialog during play, and beside the chart of the lead after a frame.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::rules::game::Timeline;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::setup::Snooker;
use crate::rules::snooker::stats::Stats;
use crate::ui::canvas::{Canvas, split_left, split_right, split_top};
use crate::ui::columns::shortened;
use crate::ui::widgets::chart;

type Rows = Vec<(&'static str, String)>;

/// One player's figures. Learner rules have no safeties, and count runs in place of breaks.
fn rows_of(state: &Match, stats: &Stats, side: Side) -> Rows {
    let Some(frame) = state.frame.learner() else { return stats.rows() };
    vec![
        ("Points", stats.points.to_string()),
        ("Longest run", frame.tally.longest_runs()[side].to_string()),
        ("Balls potted", stats.pots.to_string()),
        ("Pot success", stats.pot_success()),
        ("Fouls", stats.fouls.to_string()),
    ]
}

fn columns_of(state: &Match, stats: &BySide<Stats>) -> [Rows; 2] {
    Side::BOTH.map(|side| rows_of(state, &stats[side], side))
}

/// Labels at the left, and each column under its heading at the right.
fn draw_table(canvas: &mut Canvas, area: Rect, headings: &[&str], columns: &[Rows]) {
    let width = (area.width.saturating_sub(19) / columns.len() as u16).min(14);
    let draw_row = |canvas: &mut Canvas, row: Rect, label: &str, cells: Vec<&str>, ink: Style| {
        let (left, mut rest) = split_right(row, width * columns.len() as u16);
        canvas.text(left, label);
        for text in cells {
            let cell;
            (cell, rest) = split_left(rest, width);
            canvas.right(
                cell,
                Span::styled(shortened(text, usize::from(width).saturating_sub(1)), ink),
            );
        }
    };
    let (top, body) = split_top(area, 1);
    draw_row(canvas, top, "", headings.to_vec(), canvas.theme.accent);
    // The points are on the board already, so they go first when rows are short.
    let count = columns[0].len();
    let first = usize::from(count > body.height.into());
    for (row, index) in body.rows().zip(first..count) {
        let cells = columns.iter().map(|column| column[index].1.as_str()).collect();
        draw_row(canvas, row, columns[0][index].0, cells, canvas.theme.strong);
    }
}

pub fn draw_dialog(canvas: &mut Canvas, area: Rect, timeline: Timeline<Snooker>) {
    let state = timeline.state();
    let names = timeline.setup.names.map(|name| name.as_str()).0;
    let mut columns = columns_of(state, &state.stats.players).to_vec();
    let with_match =
        state.frame_number > 1 && timeline.setup.rules.is_official() && !canvas.compact;
    if with_match {
        columns.extend(columns_of(state, &state.match_stats()));
    }
    let inside = canvas.dialog(
        area,
        "Statistics",
        20 + 13 * columns.len(),
        columns[0].len() + 1 + usize::from(with_match),
    );
    let (scopes, table) = split_top(inside, with_match.into());
    let (frame, whole) = split_right(scopes, inside.width.saturating_sub(19) / 4 * 2);
    canvas.right(frame, Span::styled(format!("Frame {}", state.frame_number), canvas.theme.muted));
    canvas.right(whole, Span::styled("Match", canvas.theme.muted));
    draw_table(canvas, table, &names.repeat(columns.len() / 2), &columns);
}

/// The rows that the summary takes in a board of this height.
pub fn summary_rows(canvas: &Canvas, height: u16, setup: &Snooker) -> u16 {
    let wanted = if setup.rules.is_official() { 12 } else { 9 };
    if canvas.compact {
        height.saturating_sub(4).min(wanted)
    } else {
        wanted.max(height / 3).min(height.saturating_sub(6))
    }
}

pub fn draw_summary(canvas: &mut Canvas, area: Rect, timeline: Timeline<Snooker>) {
    let (setup, state) = (timeline.setup, timeline.state());
    let whole = state.series.is_over() && state.frame_number > 1 && setup.rules.is_official();
    let columns = columns_of(state, &if whole { state.match_stats() } else { state.stats.players });
    let (left, right) =
        split_left(area, if canvas.compact { area.width } else { (area.width / 2).max(43) });
    let title = if whole { "The match".into() } else { format!("Frame {}", state.frame_number) };
    let inside = canvas.card(left, &title, false);
    draw_table(canvas, inside, &setup.names.map(|name| name.as_str()).0, &columns);
    if !right.is_empty() {
        let (inside, frame) =
            (canvas.card(right, "The lead, shot by shot", false), timeline.this_part().steps);
        chart::draw_lead(canvas, inside, &setup.names, frame.len(), |shot| {
            frame[shot].after.frame.points().lead(Side::One)
        });
    }
}
