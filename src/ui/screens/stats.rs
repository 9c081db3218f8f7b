//! All-time figures, a player at a time.

use std::collections::BTreeMap;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::rules::records::{PlayerRecord, Records, Section};
use crate::rules::snooker::practice::Attempts;
use crate::ui::canvas::{Canvas, middle, split_left, split_top};
use crate::ui::columns::{padded, width_of, wrapped};
use crate::ui::input::{Key, Now};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::{LIST, ListKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen, unbound};
use crate::ui::theme::Theme;
use crate::ui::widgets::chart;
use crate::ui::widgets::scroll::{Scroll, around};

const NARROWEST_COLUMN: u16 = 38;
const TAB_WIDTH: u16 = 19;

#[derive(Debug)]
pub struct StatsScreen {
    players: Vec<PlayerRecord>,
    marked: usize,
    scroll: Scroll,
}

impl StatsScreen {
    pub fn new(records: Records) -> StatsScreen {
        StatsScreen {
            players: records.0.into_values().collect(),
            marked: 0,
            scroll: Scroll::default(),
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas, mut area: Rect) {
        for index in around(self.marked, self.players.len(), (area.width / TAB_WIDTH).into()) {
            let tab;
            (tab, area) = split_left(area, TAB_WIDTH);
            let (arrow, surface) = if index == self.marked {
                ("▶", canvas.theme.selected)
            } else {
                (" ", canvas.theme.page)
            };
            canvas.fill(tab, surface);
            canvas.text(
                tab,
                padded(&format!("{arrow} {}", self.players[index].name), TAB_WIDTH.into()),
            );
        }
    }
}

fn section_lines(
    section: &Section,
    width: usize,
    chart_rows: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut lines =
        vec![Line::styled(padded(&format!(" {}", section.title), width), theme.bar.bold())];
    for (label, value) in &section.rows {
        let label_width = usize::from(width_of(label)).min(width / 2 + 2) + 2;
        for (row, value) in wrapped(value, width.saturating_sub(label_width + 1)).iter().enumerate()
        {
            let value = format!("{} ", value.trim_end());
            let label = if row == 0 { format!(" {label}") } else { String::new() };
            let label = padded(&label, width.saturating_sub(width_of(&value).into()));
            lines.push(
                Line::from(vec![label.into(), Span::styled(value, theme.strong)]).style(theme.card),
            );
        }
    }
    if let Some(days) = section.days {
        let rows = trend(days, width, chart_rows).into_iter();
        lines.extend(
            rows.map(|row| Line::styled(padded(&row, width), theme.card.patch(theme.sides[0]))),
        );
    }
    lines.push(Line::default());
    lines
}

/// The average of each of the latest days, as bars with their figures.
fn trend(days: &BTreeMap<String, Attempts>, width: usize, height: u16) -> Vec<String> {
    let pitch = if days.len() * 5 < width { 5 } else { 1 };
    let latest: Vec<_> =
        days.iter().skip(days.len().saturating_sub(width.saturating_sub(2) / pitch)).collect();
    let averages: Vec<f64> =
        latest.iter().map(|(_, day)| day.total as f64 / f64::from(day.count)).collect();
    let margin = if pitch == 1 { " " } else { "" };
    let mut rows: Vec<String> =
        chart::bars(&averages, pitch, height).iter().map(|row| format!("{margin}{row}")).collect();
    let highest = averages.iter().copied().fold(0.0, f64::max);
    rows.push(match pitch {
        1 => format!(" The highest is {highest:.1}"),
        _ => chart::labels(
            averages.iter().map(|average| format!("{average:.0$}", usize::from(*average < 99.95))),
            pitch,
        ),
    });
    rows.extend(latest.first().map(|(day, _)| format!(" Average by day, from {day}")));
    rows
}

impl Screen for StatsScreen {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        let count = self.players.len().max(1);
        match LIST.action(key).ok_or_else(unbound)? {
            ListKey::Back | ListKey::Open => return Ok(Some(Effect::Back)),
            ListKey::Next => {
                (self.marked, self.scroll) = ((self.marked + 1) % count, Scroll::default())
            }
            ListKey::Previous => {
                (self.marked, self.scroll) = ((self.marked + count - 1) % count, Scroll::default())
            }
            other => self.scroll.by(other.rows().ok_or_else(unbound)?),
        }
        Ok(None)
    }

    fn chrome(&self) -> Chrome {
        let hints = LIST.hints_where(|action, hint| match action {
            ListKey::Open | ListKey::Delete => None,
            ListKey::Next => (self.players.len() > 1).then_some(hint),
            _ => Some(hint),
        });
        let count = self.players.len();
        let status = self
            .players
            .get(self.marked)
            .map(|player| format!("{}, {} of {count}", player.name, self.marked + 1));
        Chrome {
            title: vec!["Statistics".into()],
            status: status.unwrap_or_default(),
            hints,
            ..Chrome::default()
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Now) {
        let Some(player) = self.players.get(self.marked) else {
            return canvas.centred(middle(area, area.width, 1), "Figures appear here as you play.");
        };
        let (tabs, mut rest) =
            split_top(area.inner(Margin::new(1, 0)), if canvas.compact { 1 } else { 2 });
        self.draw_tabs(canvas, split_top(tabs, 1).0);
        let sections = player.sections();
        if sections.is_empty() {
            return canvas.centred(middle(rest, rest.width, 1), "Nothing has been completed yet.");
        }
        let count = (rest.width / NARROWEST_COLUMN).clamp(1, 3);
        let width = (rest.width + 2) / count - 2;
        let mut columns = vec![vec![]; count.into()];
        for section in &sections {
            let lines =
                section_lines(section, width.into(), (rest.height / 5).max(3), canvas.theme);
            if let Some(shortest) = columns.iter_mut().min_by_key(|column| column.len()) {
                shortest.extend(lines);
            }
        }
        let shown =
            self.scroll.window(columns.iter().map(Vec::len).max().unwrap_or(0), rest.height);
        for column in columns {
            canvas.lines(split_left(rest, width).0, column.into_iter().skip(shown.start));
            rest = split_left(rest, width + 2).1;
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![LIST.group_where(|action| !matches!(action, ListKey::Open | ListKey::Delete))]
    }
}
