//! A whole practice on one screen: each routine beside earlier days, the balls, and what to work on.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Row, Table};

use crate::rules::game::Timeline;
use crate::rules::records::{PlayerRecord, RoutineRecord};
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::review::Review;
use crate::text::columns::{width_of, wrapped};
use crate::text::report::{RoutineLine, practice_totals, routine_lines};
use crate::text::{duration, percent, practice};
use crate::ui::view::View;
use crate::ui::widgets::Caption;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::lettering::{LargeText, MEDIUM_ROWS};

pub struct Summary<'a> {
    pub timeline: Timeline<'a, Practice>,
    pub others: &'a PlayerRecord,
    pub view: &'a View,
}

impl Widget for Summary<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (review, view) = (Review::of(self.timeline), self.view);
        let inside = Card::new(&format!("This practice, {}", duration(review.millis)), view)
            .render_round(area, buf);
        let routines = routine_lines(self.timeline, &review, self.others);
        if routines.is_empty() {
            return Caption("No attempt has been made.".into()).render(inside, buf);
        }
        let lines_of = |text: &str| wrapped(text, inside.width.into());
        let advice = review.weakness().as_ref().map(practice::advice).unwrap_or_default();
        let advice_rows = match advice.as_str() {
            "" => 0,
            _ if view.large => 2 * MEDIUM_ROWS,
            advice => lines_of(advice).len() as u16,
        };
        let totals: Text = practice_totals(&review)
            .iter()
            .flat_map(|(label, line)| lines_of(&format!("{label}: {line}")))
            .collect();
        let rows = [
            Length(advice_rows),
            Length(routines.len() as u16 + 1),
            Constraint::Max(totals.height() as u16),
            Fill(1),
        ];
        let [top, table, words, chart] =
            Layout::vertical(rows).spacing(u16::from(!view.compact)).areas(inside);
        LargeText { text: &advice, ink: view.theme.accent, is_large: view.large }.render(top, buf);
        self.render_routines(&routines, table, buf);
        totals.render(words, buf);
        if chart.height >= 4 {
            self.render_potting(&review, chart, buf);
        }
    }
}

impl Summary<'_> {
    fn render_routines(&self, routines: &[RoutineLine], area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let right = |text: String| Line::from(text).right_aligned();
        let row = |line: &RoutineLine| {
            let earlier = line
                .earlier
                .as_ref()
                .map_or("-".into(), |(_, best, average)| format!("{best}, {average}"));
            let figures = [line.best.to_string(), line.average.clone(), earlier].map(right);
            Row::new(
                [Line::styled(line.routine.clone(), theme.strong), line.sets.clone().into()]
                    .into_iter()
                    .chain(figures),
            )
        };
        let headings =
            ["Best".into(), "Average".into(), format!("Last {}: best, avg", RoutineRecord::RECENT)]
                .map(right);
        let header = Row::new(["Routine".into(), "Sets".into()].into_iter().chain(headings))
            .style(theme.accent);
        let names = routines
            .iter()
            .map(|line| width_of(&line.routine))
            .fold(7, u16::max)
            .min(area.width / 3);
        let sets = routines.iter().map(|line| width_of(&line.sets)).fold(4, u16::max);
        let widths = [
            Length(names),
            Constraint::Max(sets),
            Length(4),
            Length(7),
            Length(if self.view.compact { 0 } else { 17 }),
        ];
        let table = Table::new(routines.iter().map(row), widths)
            .header(header)
            .column_spacing(if self.view.compact { 1 } else { 2 });
        Widget::render(table, area, buf);
    }

    fn render_potting(&self, review: &Review, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let bar = |(ball, potted, of): (Ball, u32, u32)| {
            // An empty bar has no room for its figure.
            let label = if potted == 0 { format!("{ball} 0%") } else { ball.to_string() };
            Bar::with_label(label, u64::from(potted) * 100 / u64::from(of))
                .text_value(percent(potted.into(), of.into()))
                .style(theme.sides[0])
                .value_style(theme.ball(ball))
        };
        let bars: Vec<_> = practice::potting(&review.breaks).map(bar).collect();
        let width = (area.width / Ball::ALL.len() as u16).saturating_sub(2);
        BarChart::new(bars)
            .max(100)
            .bar_width(width)
            .bar_gap(2)
            .label_style(self.view.theme.card)
            .render(area, buf);
    }
}
