//! All-time figures, a player at a time.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Row, Table};

use crate::rules::day::Day;
use crate::rules::records::{PlayerRecord, Records, RoutineRecord};
use crate::rules::snooker::attempts::Attempts;
use crate::text::columns::{padded, width_of, wrapped};
use crate::text::figures::{self, Section};
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{SCROLL, STATS, StatsKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen};
use crate::ui::theme::Theme;
use crate::ui::view::{Click, View};
use crate::ui::widgets::Caption;
use crate::ui::widgets::area::cut_top;
use crate::ui::widgets::figure::{FigureCard, FigureRow};
use crate::ui::widgets::scroll::{Scroll, around};

const NARROWEST_COLUMN: u16 = 38;
const TAB_WIDTH: u16 = 19;

#[derive(Debug)]
pub struct StatsScreen {
    players: Vec<PlayerRecord>,
    today: Day,
    marked: usize,
    scroll: Scroll,
}

enum Plan {
    Show(usize),
    Back,
}

impl StatsScreen {
    pub fn new(records: Records, today: Day) -> StatsScreen {
        StatsScreen {
            players: records.0.into_values().collect(),
            today,
            marked: 0,
            scroll: Scroll::default(),
        }
    }

    fn plan(&self, action: StatsKey) -> Result<Plan, Refused> {
        let count = self.players.len();
        match action {
            StatsKey::Back => Ok(Plan::Back),
            StatsKey::Next | StatsKey::Previous if count < 2 => refuse("there is no other player"),
            StatsKey::Next => Ok(Plan::Show((self.marked + 1) % count)),
            StatsKey::Previous => Ok(Plan::Show((self.marked + count - 1) % count)),
        }
    }

    fn render_tabs(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let shown = around(self.marked, self.players.len(), (area.width / TAB_WIDTH).into());
        let tabs =
            Layout::horizontal(vec![TAB_WIDTH; shown.len()]).split(Rect { height: 1, ..area });
        for (&tab, index) in tabs.iter().zip(shown) {
            let (arrow, surface) = if index == self.marked {
                ("▶", view.theme.selected)
            } else {
                (" ", view.theme.page)
            };
            Line::styled(
                padded(&format!("{arrow} {}", self.players[index].name), TAB_WIDTH.into()),
                surface,
            )
            .render(tab, buf);
            let step = if index < self.marked { Key::Left } else { Key::Right };
            view.on_click(tab, Click::Keys(vec![step; index.abs_diff(self.marked)]));
        }
    }
}

/// A section laid out for one width.
struct Panel<'a> {
    section: &'a Section<'a>,
    label_width: u16,
    values: Vec<Vec<String>>,
    chart_rows: u16,
    theme: &'a Theme,
}

impl<'a> Panel<'a> {
    fn new(section: &'a Section, area: Rect, theme: &'a Theme) -> Panel<'a> {
        let widest = section.rows.iter().map(|(label, _)| width_of(label)).max().unwrap_or(0);
        let label_width = widest.min(area.width / 2 + 2);
        let room = usize::from(area.width.saturating_sub(label_width + 3));
        let values = section.rows.iter().map(|(_, value)| wrapped(value, room)).collect();
        let chart_rows = if section.routine.is_some() { (area.height / 5).max(4) + 3 } else { 0 };
        Panel { section, label_width, values, chart_rows, theme }
    }

    fn height(&self) -> u16 {
        let rows: usize = self.values.iter().map(Vec::len).sum();
        u16::try_from(rows).unwrap_or(u16::MAX).saturating_add(1 + self.chart_rows)
    }

    /// The best and the average of each week.
    fn render_trend(&self, record: &RoutineRecord, area: Rect, buf: &mut Buffer) {
        let [legend, plot] = cut_top(area, 1);
        let [average_ink, best_ink] = self.theme.sides;
        Line::from(vec![
            "By week: ".into(),
            Span::styled("best", best_ink),
            " over ".into(),
            Span::styled("average", average_ink),
        ])
        .render(legend, buf);
        let weeks = record.weeks();
        let (Some(first), Some(last)) = (weeks.keys().next(), weeks.keys().next_back()) else {
            return;
        };
        // A week is a level step, so that the first one shows too.
        let series = |figure: fn(&Attempts) -> f64| -> Vec<(f64, f64)> {
            weeks
                .iter()
                .flat_map(|(week, all)| {
                    [week.0, week.0 + 6].map(|day| (f64::from(day), figure(all)))
                })
                .collect()
        };
        let (bests, averages) =
            (series(|all| all.best.into()), series(|all| all.average().unwrap_or(0.0)));
        let line = |data, ink| {
            Dataset::default()
                .data(data)
                .graph_type(GraphType::Line)
                .marker(Marker::Quadrant)
                .style(ink)
        };
        let top = record.all.best.max(1);
        Chart::new(vec![line(&bests, best_ink), line(&averages, average_ink)])
            .style(self.theme.card)
            .x_axis(
                Axis::default()
                    .bounds([first.0.into(), f64::from(last.0 + 6)])
                    .labels([first.to_string(), last.to_string()])
                    .labels_alignment(Alignment::Right),
            )
            .y_axis(Axis::default().bounds([0.0, top.into()]).labels(["0".into(), top.to_string()]))
            .render(plot, buf);
    }
}

impl Widget for &Panel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [title, rows, chart] =
            Layout::vertical([Length(1), Fill(1), Length(self.chart_rows)]).areas(area);
        buf.set_style(area, self.theme.card);
        Line::styled(format!(" {}", self.section.title), self.theme.bar.bold()).render(title, buf);
        let row = |((label, _), value): (&(String, String), &Vec<String>)| {
            let value: Text = value.iter().map(|line| line.trim_end().to_owned()).collect();
            let height = value.height() as u16;
            Row::new([label.clone().into(), value.right_aligned().style(self.theme.strong)])
                .height(height)
        };
        let table = Table::new(
            self.section.rows.iter().zip(&self.values).map(row),
            [Length(self.label_width), Fill(1)],
        );
        Widget::render(table, rows.inner(Margin::new(1, 0)), buf);
        if let Some(record) = self.section.routine {
            self.render_trend(record, chart.inner(Margin::new(1, 0)), buf);
        }
    }
}

/// Draws the rows of a panel that are in view, when its top is `top` rows below the area's.
fn render_scrolled(panel: &Panel, top: isize, area: Rect, buf: &mut Buffer) {
    if top >= area.height as isize || top + (panel.height() as isize) <= 0 {
        return;
    }
    let mut whole = Buffer::empty(Rect::new(0, 0, area.width, panel.height()));
    panel.render(whole.area, &mut whole);
    for at in area.positions() {
        let row = u16::try_from((at.y - area.y) as isize - top).ok();
        if let Some(cell) = row.and_then(|row| whole.cell((at.x - area.x, row))) {
            buf[at] = cell.clone();
        }
    }
}

impl Screen for StatsScreen {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        if let Some(action) = SCROLL.action(key) {
            self.scroll.by(action.rows());
            return Ok(None);
        }
        let Plan::Show(player) = self.plan(STATS.bound(key)?)? else {
            return Ok(Some(Effect::Back));
        };
        self.marked = player;
        self.scroll = Scroll::default();
        Ok(None)
    }

    fn chrome(&self) -> Chrome {
        let hints = [SCROLL.all_hints(), STATS.hints(|action, _| self.plan(action))].concat();
        let place = |player: &PlayerRecord| {
            format!("{}, {} of {}", player.name, self.marked + 1, self.players.len())
        };
        let status = self.players.get(self.marked).map(place).unwrap_or_default();
        Chrome { title: vec!["Statistics".into()], status, hints, ..Chrome::default() }
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let Some(player) = self.players.get(self.marked) else {
            return Caption("Figures appear here as you play.".into()).render(area, buf);
        };
        let [tabs, rest] = Layout::vertical([Length(if view.compact { 1 } else { 2 }), Fill(1)])
            .horizontal_margin(1)
            .areas(area);
        self.render_tabs(tabs, buf, view);
        let sections = figures::sections(player, self.today);
        if sections.is_empty() {
            return Caption("Nothing has been completed yet.".into()).render(rest, buf);
        }
        let highlights = figures::highlights(player);
        let band_rows =
            if area.height >= 34 && !highlights.is_empty() { area.height / 4 + 1 } else { 0 };
        let [band, rest] = cut_top(rest, band_rows);
        let cards = highlights.iter().take(usize::from(band.width / 36));
        let cards: Vec<_> =
            cards.map(|(labels, title, value)| FigureCard::new(title, labels, value)).collect();
        FigureRow { cards: &cards, view }.render(band, buf);
        let count = usize::from(rest.width / NARROWEST_COLUMN).clamp(1, 3);
        let columns = Layout::horizontal(vec![Fill(1); count]).spacing(2).split(rest);
        let mut heights = vec![0; count];
        let mut placed = vec![];
        for section in &sections {
            let column = (0..count).min_by_key(|&column| heights[column]).unwrap_or(0);
            let panel = Panel::new(section, columns[column], view.theme);
            let top = heights[column];
            heights[column] += usize::from(panel.height()) + 1;
            placed.push((panel, column, top));
        }
        let first = self.scroll.window(heights.into_iter().max().unwrap_or(0), rest.height).start;
        for (panel, column, top) in placed {
            render_scrolled(&panel, top as isize - first as isize, columns[column], buf);
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![STATS.group(), SCROLL.group()]
    }
}
