//! How a set-up form looks: its numbered fields, or the one that is open.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::answers::Row;
use super::{Form, Mode, practice};
use crate::text::columns::width_of;
use crate::text::headline::kind_title;
use crate::ui::input::Key;
use crate::ui::view::{Click, View};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::diagram::RoutineCard;
use crate::ui::widgets::list::{Item, KeyedList};
use crate::ui::widgets::scroll::around;

const WIDTH: usize = 56;
const LARGE_PITCH: u16 = 6;
const LABEL_WIDTH: u16 = 17;

pub fn render(form: &Form, area: Rect, buf: &mut Buffer, view: &View) {
    let area = render_preview(form, area, buf, view);
    match form.mode {
        Mode::Open { .. } => render_open_field(form, area, buf, view),
        Mode::Closed | Mode::Typing => render_fields(form, area, buf, view),
    }
}

/// Shows the routine or the plan that is chosen, and returns the room left for the fields.
fn render_preview(form: &Form, area: Rect, buf: &mut Buffer, view: &View) -> Rect {
    let is_choosing = matches!(form.mode, Mode::Open { .. })
        && [practice::ROUTINE.0, practice::PLAN.0].contains(&form.row().question);
    let routine = practice::adjusted(&form.answers)
        .ok()
        .or_else(|| practice::routine(&form.answers).cloned());
    let plan = practice::plan(&form.answers);
    if (routine.is_none() && plan.is_none()) || (view.compact && !is_choosing) {
        return area;
    }
    let width = match (view.compact, is_choosing) {
        _ if view.large => area.width / 2,
        (true, _) => 17,
        (false, true) => 28,
        (false, false) => 38,
    };
    let [fields, preview] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
    let inside = Card::new("", view).render_round(preview, buf);
    if let Some(routine) = &routine {
        RoutineCard { routine, theme: view.theme }.render(inside, buf);
    }
    if let Some(plan) = plan {
        let steps = (1..)
            .zip(&plan.steps)
            .map(|(number, step): (u32, _)| format!("{number}. {}", step.id()));
        let lines = [plan.about.clone(), String::new()].into_iter().chain(steps);
        Paragraph::new(lines.collect::<Text>()).wrap(Wrap { trim: true }).render(inside, buf);
    }
    fields
}

fn render_fields(form: &Form, area: Rect, buf: &mut Buffer, view: &View) {
    let (theme, shown) = (view.theme, form.answers.shown());
    if view.large {
        return render_large_fields(form, area, buf, view);
    }
    let pitch = if usize::from(area.height) > shown.len() * 2 { 2 } else { 1 };
    let inside = Card::new(kind_title(form.kind), view).render_as_dialog(
        WIDTH,
        shown.len() * pitch + 1 - pitch,
        area,
        buf,
    );
    let marked = shown.iter().position(|&index| index == form.marked).unwrap_or(0);
    let window = around(marked, shown.len(), usize::from(inside.height).div_ceil(pitch));
    for (line, place) in inside.rows().step_by(pitch).zip(window) {
        let (row, is_marked) = (&form.answers.rows[shown[place]], place == marked);
        let [label, value] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(line);
        let (arrow, ink) = if is_marked { ("▶", theme.accent) } else { (" ", theme.muted) };
        let number = if place < 9 { (place + 1).to_string() } else { " ".into() };
        let number = Span::styled(format!("{arrow} {number} "), theme.accent);
        (number + Span::styled(row.question.label, ink)).render(label, buf);
        Value { row, is_marked, view }.render(value, buf);
        view.on_click(line, Click::Row(shown[place], Key::Char('*')));
    }
}

/// Each field in large letters, over its text as it was typed.
fn render_large_fields(form: &Form, area: Rect, buf: &mut Buffer, view: &View) {
    let (shown, columns) = (form.answers.shown(), if area.width >= 150 { 2 } else { 1 });
    let rows = shown.len().div_ceil(columns) * usize::from(LARGE_PITCH);
    let inside =
        Card::new(kind_title(form.kind), view).render_as_dialog(area.width.into(), rows, area, buf);
    let item = |place: usize| {
        let row = &form.answers.rows[shown[place]];
        let value = Some(row.field.text())
            .filter(|text| !text.is_empty())
            .or(row.question.input.when_empty());
        Item {
            key: if place < 9 { (place + 1).to_string() } else { " ".into() },
            text: Line::from(row.field.text()),
            large: format!("{}: {}", row.question.label, value.unwrap_or_default()),
            click: Click::Row(shown[place], Key::Char('*')),
        }
    };
    let marked = shown.iter().position(|&index| index == form.marked);
    KeyedList { total: shown.len(), marked, item, view }.render_large(
        LARGE_PITCH,
        columns as u16,
        inside,
        buf,
    );
}

fn render_open_field(form: &Form, area: Rect, buf: &mut Buffer, view: &View) {
    let row = form.row();
    let count = row.options.len();
    let gap = u16::from(count > 0 && !view.compact);
    let columns = count.div_ceil(9).clamp(1, usize::from(area.width / 75).max(1));
    let (width, rows) =
        if view.large { (96 * columns, 4 * count.div_ceil(columns)) } else { (WIDTH, count) };
    let inside = Card::new(row.question.label, view).render_as_dialog(
        width,
        rows + 1 + usize::from(gap),
        area,
        buf,
    );
    let [value, options] = Layout::vertical([Length(1), Fill(1)]).spacing(gap).areas(inside);
    Value { row, is_marked: true, view }.render(value, buf);
    let digits = count.to_string().len();
    let item = |index: usize| Item {
        key: format!("{:>digits$}", index + 1),
        text: row.options[index].as_str().into(),
        large: row.options[index].clone(),
        click: Click::Row(index, Key::Enter),
    };
    let list = KeyedList { total: count, marked: row.chosen(), item, view };
    if view.large {
        list.render_large(4, columns as u16, options, buf)
    } else {
        list.render(options, buf)
    }
}

struct Value<'a> {
    row: &'a Row,
    is_marked: bool,
    view: &'a View,
}

impl Widget for Value<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Value { row, is_marked, view } = self;
        let theme = view.theme;
        buf.set_style(area, if is_marked { theme.tile } else { theme.card });
        let area = area.inner(Margin::new(1, 0));
        let text = row.field.text();
        let Some(when_empty) = row.question.input.when_empty() else {
            return format!("◀ {text} ▶").render(area, buf);
        };
        if text.is_empty() {
            Span::styled(
                format!("({when_empty})"),
                if is_marked { theme.tile } else { theme.muted },
            )
            .render(area, buf);
        }
        // A long path scrolls, so that the cursor stays in view.
        let before = if is_marked { row.field.before_cursor() } else { "" };
        let mut starts = before.char_indices().map(|(at, _)| at);
        let start = starts.find(|&at| width_of(&before[at..]) < area.width).unwrap_or(before.len());
        Span::raw(&text[start..]).render(area, buf);
        if is_marked {
            view.cursor.set(Some(Position::new(area.x + width_of(&before[start..]), area.y)));
        }
    }
}
