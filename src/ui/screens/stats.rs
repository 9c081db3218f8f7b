//! All-time figures, a player at a time.

use std::collections::BTreeMap;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Row, Table};

use crate::rules::records::{Day, PlayerRecord, Records};
use crate::rules::snooker::attempts::Attempts;
use crate::text::columns::{padded, width_of, wrapped};
use crate::text::figures::{self, Section};
use crate::text::practice;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{SCROLL, STATS, StatsKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen};
use crate::ui::theme::Theme;
use crate::ui::view::{Click, View};
use crate::ui::widgets::Caption;
use crate::ui::widgets::figure::{FigureCard, FigureRow};
use crate::ui::widgets::scroll::{Scroll, around};

const NARROWEST_COLUMN: u16 = 38;
const TAB_WIDTH: u16 = 19;

#[derive(Debug)]
pub struct StatsScreen {
    players: Vec<PlayerRecord>,
    marked: usize,
    scroll: Scroll,
}

enum Plan {
    Show(usize),
    Back,
}

impl StatsScreen {
    pub fn new(records: Records) -> StatsScreen {
        StatsScreen {
            players: records.0.into_values().collect(),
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
        let chart_rows = if section.days.is_some() { (area.height / 5).max(3) + 2 } else { 0 };
        Panel { section, label_width, values, chart_rows, theme }
    }

    fn height(&self) -> u16 {
        let rows: usize = self.values.iter().map(Vec::len).sum();
        u16::try_from(rows).unwrap_or(u16::MAX).saturating_add(1 + self.chart_rows)
    }

    /// The average of each of the latest days, as bars with their figures.
    fn render_trend(&self, days: &BTreeMap<Day, Attempts>, area: Rect, buf: &mut Buffer) {
        let [plot, caption] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let latest: Vec<_> =
            days.iter().skip(days.len().saturating_sub(usize::from(plot.width + 1) / 5)).collect();
        let bars = latest.iter().map(|(_, day)| {
            Bar::with_label(practice::average(day), day.total * 10 / u64::from(day.count.max(1)))
                .text_value("")
        });
        BarChart::new(bars.collect::<Vec<_>>())
            .bar_width(4)
            .bar_style(self.theme.sides[0])
            .render(plot, buf);
        if let Some((day, _)) = latest.first() {
            format!("Average by day, from {day}").render(caption, buf);
        }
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
        if let Some(days) = self.section.days {
            self.render_trend(days, chart.inner(Margin::new(1, 0)), buf);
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
        let sections = figures::sections(player);
        if sections.is_empty() {
            return Caption("Nothing has been completed yet.".into()).render(rest, buf);
        }
        let highlights = figures::highlights(player);
        let band_rows =
            if area.height >= 34 && !highlights.is_empty() { area.height / 4 + 1 } else { 0 };
        let [band, rest] = Layout::vertical([Length(band_rows), Fill(1)]).areas(rest);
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
