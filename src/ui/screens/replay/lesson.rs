//! A sheet as a student's program sees it: an array, an index and a few variables.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::ui::view::View;
use crate::ui::widgets::array::ArrayRow;
use crate::ui::widgets::figure::{FigureCard, FigureRow};
use crate::ui::widgets::lettering::{LargeText, Lettering, MEDIUM_ROWS};

pub struct Lesson<'a> {
    pub count: usize,
    pub entry: &'a dyn Fn(usize) -> String,
    pub i: Option<usize>,
    pub variables: Vec<(&'static str, i64)>,
    /// As they were before the latest step, if one has just been taken.
    pub before: Vec<(&'static str, i64)>,
    pub sentence: &'a str,
    pub view: &'a View,
}

impl Widget for Lesson<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (view, is_large) = (self.view, ArrayRow::is_large_in(area));
        let (array_rows, sentence_rows) = match (view.compact, is_large) {
            (true, _) => (3, 0),
            (false, true) => (area.height / 3, (area.height / 3).min(3 * MEDIUM_ROWS + 1)),
            (false, false) => (6, 0),
        };
        let [array, variables, sentence] =
            Layout::vertical([Length(array_rows), Fill(1), Length(sentence_rows)]).areas(area);
        self.render_array(is_large, array.inner(Margin::new(1, 0)), buf);
        self.render_variables(variables, buf);
        let sentence = Rect {
            y: sentence.y + 1,
            height: sentence.height.saturating_sub(1),
            ..sentence.inner(Margin::new(1, 0))
        };
        LargeText { text: self.sentence, ink: view.theme.strong, is_large: true }
            .render(sentence, buf);
    }
}

impl Lesson<'_> {
    fn render_array(&self, is_large: bool, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let digit_width = if is_large { 4 } else { 1 };
        let pitch = (self.count.to_string().len() as u16 * digit_width + 1).max(if is_large {
            area.width / 12
        } else {
            5
        });
        let room = usize::from(area.width / pitch).max(3);
        // Whole pages that overlap by two, so that i moves along an array that stands still.
        let first = self.i.unwrap_or(0).saturating_sub(1) / (room - 2) * (room - 2);
        let [cells, foot] = Layout::vertical([
            Fill(1),
            Length(if is_large { MEDIUM_ROWS + 1 } else { 1 + u16::from(!self.view.compact) }),
        ])
        .areas(area);
        let cell = |index| ((self.entry)(index), "");
        ArrayRow {
            indexes: first..self.count.min(first + room),
            pitch,
            cell: &cell,
            marked: self.i,
            theme,
        }
        .render(cells, buf);
        let Some(i) = self.i else { return };
        let (label, width) = (format!("i = {i}"), (pitch * 5).min(foot.width));
        let x = (foot.x + (i - first) as u16 * pitch)
            .saturating_sub(2 * pitch)
            .clamp(foot.x, foot.right() - width);
        Lettering::new(&label, theme.accent).at_most(7).render(Rect { x, width, ..foot }, buf);
    }

    fn render_variables(&self, area: Rect, buf: &mut Buffer) {
        let has_changed = |index: usize| {
            self.before.get(index).is_some_and(|before| *before != self.variables[index])
        };
        if self.view.compact {
            let line = |(index, (name, value))| {
                format!("{} {name} = {value}", if has_changed(index) { "▶" } else { " " })
            };
            return self
                .variables
                .iter()
                .copied()
                .enumerate()
                .map(line)
                .collect::<Text>()
                .render(area, buf);
        }
        let labels: Vec<_> = self.variables.iter().map(|&(name, _)| [name]).collect();
        let card = |(index, &(name, value)): (usize, &(&str, i64))| {
            FigureCard::new(
                format!("{name} = {value}"),
                if self.view.large { &labels[index] } else { &[] },
                value,
            )
            .urgent(has_changed(index))
        };
        let cards: Vec<_> = self.variables.iter().enumerate().map(card).collect();
        FigureRow { cards: &cards, view: self.view }.render(area, buf);
    }
}
