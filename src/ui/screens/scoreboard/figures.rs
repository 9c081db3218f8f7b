//! A match's statistics: in a dialog during play, and beside the chart of the lead after a frame.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Row, Table};

use super::scores::ends_on_frames;
use crate::rules::game::Timeline;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::log::FrameLog;
use crate::rules::snooker::order::{BySeat, Seat};
use crate::rules::snooker::setup::Snooker;
use crate::rules::snooker::stats::Stats;
use crate::text::columns::{shortened, width_of, wrapped};
use crate::text::figures::{label, value};
use crate::text::report::frame_score;
use crate::ui::view::View;
use crate::ui::widgets::area::{cut_right, cut_top};
use crate::ui::widgets::card::Card;

/// Labels at the left, and for each set of figures a column under each player's name.
struct FigureTable<'a> {
    setup: &'a Snooker,
    sets: &'a [BySeat<Stats>],
    view: &'a View,
}

impl FigureTable<'_> {
    fn column_width(&self, area: Rect) -> u16 {
        (area.width.saturating_sub(19) / (self.setup.seats().len() * self.sets.len()) as u16)
            .min(14)
    }
}

impl Widget for &FigureTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let FigureTable { setup, sets, view } = *self;
        let width = self.column_width(area);
        let row = |label: String, cell: &dyn Fn(&BySeat<Stats>, Seat) -> String, ink| {
            let cells =
                sets.iter().flat_map(|set| setup.seats_by_side().map(move |seat| cell(set, seat)));
            let cells = cells.map(|text| {
                Line::styled(shortened(&text, width.saturating_sub(1).into()), ink).right_aligned()
            });
            Row::new([label.into()].into_iter().chain(cells))
        };
        // The points are on the board already, so they go first when rows are short.
        let figures = setup.rules.figures();
        let figures = figures.iter().skip(usize::from(figures.len() >= area.height.into()));
        let rows = figures.map(|&figure| {
            row(label(figure), &|set, seat| value(figure, &set[seat]), view.theme.strong)
        });
        let header =
            row(String::new(), &|_, seat| setup.name_at(seat).to_string(), view.theme.accent);
        let widths =
            [Fill(1)].into_iter().chain(vec![Length(width); setup.seats().len() * sets.len()]);
        Widget::render(Table::new(rows, widths).header(header).column_spacing(0), area, buf);
    }
}

pub fn render_dialog(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let (setup, state) = (timeline.setup, timeline.state());
    let (sets, people) = ([state.stats.people, state.people_stats()], setup.seats().len());
    let with_match = state.frame_number > 1 && !view.compact && (people == 2 || area.width >= 110);
    // Four players have room for the match alone.
    let is_match_alone = people > 2 && !with_match;
    let table = FigureTable {
        setup,
        sets: &sets[is_match_alone.into()..1 + usize::from(with_match || is_match_alone)],
        view,
    };
    let height = setup.rules.figures().len() + table.sets.len();
    let inside = Card::new("Statistics", view).render_as_dialog(
        20 + 13 * people * table.sets.len(),
        height,
        area,
        buf,
    );
    let [scopes, rows] = cut_top(inside, with_match.into());
    let [frame, whole] = cut_right(scopes, people as u16 * table.column_width(inside));
    Line::styled(format!("Frame {}", state.frame_number), view.theme.muted)
        .right_aligned()
        .render(frame, buf);
    Line::styled("Match", view.theme.muted).right_aligned().render(whole, buf);
    table.render(rows, buf);
}

/// The rows that the summary takes in a board of this height.
pub fn summary_rows(setup: &Snooker, height: u16, view: &View) -> u16 {
    let wanted = (setup.rules.figures().len() as u16 + 3).max(9);
    if view.compact {
        height.saturating_sub(4).min(wanted)
    } else {
        wanted.min(height.saturating_sub(6))
    }
}

pub fn render_summary(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let (setup, state) = (timeline.setup, timeline.state());
    let (title, stats) = match state.series.is_over() && state.frame_number > 1 {
        true => ("The match".into(), state.people_stats()),
        false => (format!("Frame {}", state.frame_number), state.stats.people),
    };
    let width = if view.compact {
        area.width
    } else {
        (area.width / 2).max(if setup.partners.is_some() { 56 } else { 43 })
    };
    let [left, right] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
    let inside = Card::new(&title, view).render_round(left, buf);
    FigureTable { setup, sets: &[stats], view }.render(inside, buf);
    if state.frame_number > 1 && ends_on_frames(state) {
        let place = if view.compact { area } else { right };
        ratatui::widgets::Clear.render(place, buf);
        buf.set_style(place, view.theme.page);
        render_frames(timeline, Card::new("Frames", view).render_round(place, buf), buf, view);
    } else if !right.is_empty() {
        let inside = Card::new("The lead, shot by shot", view).render_round(right, buf);
        render_lead(timeline.this_part(), inside, buf, view);
    }
}

/// Each frame's points and breaks, in as many columns as that takes.
fn render_frames(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let frames = FrameLog::of(timeline);
    let begun = (1..).zip(&frames).filter(|(_, frame)| frame.begun);
    let line =
        |(number, frame): (u32, _)| format!("{number:>2}  {}", frame_score(timeline.setup, frame));
    let mut lines: Vec<String> = begun.map(line).collect();
    let whole: Vec<_> = lines
        .iter()
        .flat_map(|line| match width_of(line) <= area.width {
            true => vec![line.clone()],
            false => wrapped(line, area.width.into()),
        })
        .collect();
    if whole.len() <= area.height.into() {
        lines = whole;
    }
    let columns = lines.chunks(area.height.max(1).into());
    let places = Layout::horizontal(columns.clone().map(|_| Fill(1))).split(area);
    columns.zip(places.iter()).for_each(|(lines, &place)| {
        lines
            .iter()
            .map(String::as_str)
            .collect::<Text>()
            .style(view.theme.strong)
            .render(place, buf)
    });
}

/// Player 1's lead above the line, and player 2's below.
fn render_lead(frame: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let [top, plot, bottom] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    let lead = |shot: usize, side| frame.steps[shot].after.frame.points().lead(side);
    let shots = frame.steps.len();
    let most = BySide::from_fn(|side| (0..shots).map(|shot| lead(shot, side)).fold(0, i64::max));
    let columns = if shots == 0 { 0 } else { usize::from(plot.width) * 2 };
    let bars = BySide::from_fn(|side| {
        let shot_at = |x: usize| ((x + 1) * shots - 1) / columns;
        let ahead = (0..columns).filter(|&x| lead(shot_at(x), side) > 0);
        ahead.map(|x| (x as f64, lead(shot_at(x), Side::One) as f64)).collect::<Vec<_>>()
    });
    let dataset = |side: Side| {
        Dataset::default()
            .data(&bars[side])
            .graph_type(GraphType::Bar)
            .marker(Marker::Quadrant)
            .style(view.theme.sides[side as usize])
    };
    Chart::new(Side::BOTH.map(dataset).to_vec())
        .style(view.theme.card)
        .x_axis(Axis::default().bounds([0.0, columns as f64 - 1.0]))
        .y_axis(Axis::default().bounds([-most[Side::Two] as f64, most[Side::One] as f64]))
        .render(plot, buf);
    let teams = frame.setup.teams();
    for (side, arrow, row) in [(Side::One, "▲", top), (Side::Two, "▼", bottom)] {
        let led = if most[side] > 0 {
            format!("led by up to {}", most[side])
        } else {
            "never led".into()
        };
        let name = shortened(&teams[side], usize::from(area.width).saturating_sub(led.len() + 3));
        Span::styled(format!("{arrow} {name} {led}"), view.theme.sides[side as usize])
            .render(row, buf);
    }
}
