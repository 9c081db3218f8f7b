//! How practice looks: this attempt, the best, the average and a chart of attempts.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::cloth::{self, Cloth};
use crate::rules::game::{Rules, Timeline};
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::practice::{Practice, Routine};
use crate::rules::snooker::table::On;
use crate::rules::text::counted;
use crate::ui::canvas::{Canvas, split_bottom, split_left};
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::widgets::{chart, digits};

impl GameView for Practice {
    fn chrome(timeline: Timeline<Practice>) -> Chrome {
        let (setup, state) = (timeline.setup, timeline.state());
        let title = vec![
            "Practice".into(),
            setup.routine.to_string(),
            counted(state.attempts.count, "attempt"),
        ];
        let status = timeline.last_sentence().unwrap_or_else(|| "The table is ready.".into());
        Chrome {
            title,
            score: ScoreLine::Solo(setup.name.clone(), state.latest_figure()),
            status,
            ..Chrome::default()
        }
    }

    fn draw(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
        let chart_rows = if canvas.compact { area.height / 4 } else { (area.height / 4).max(7) };
        let (rest, chart) = split_bottom(area, chart_rows);
        let cloth_rows = if canvas.compact { 2 } else { cloth::rows(canvas, area) };
        let (figures, cloth) = split_bottom(rest, cloth_rows);
        draw_figures(canvas, figures, timeline);
        draw_cloth(canvas, cloth, timeline);
        draw_attempts(canvas, chart, timeline);
    }

    fn sheet_entry(&self, entry: &Entry) -> Option<String> {
        Some(entry.to_string())
    }
}

fn draw_figures(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
    let (setup, state) = (timeline.setup, timeline.state());
    let number = setup.part(state);
    let title = match state.ended {
        Some(_) => format!("Attempt {number} made"),
        None if state.finished => "Finished".into(),
        None => format!("▶ Attempt {number}"),
    };
    let (this, rest) = split_left(area, area.width * 2 / 5 + 1);
    let (best, average) = split_left(rest, rest.width / 2);
    let cards = [
        (this, title, state.latest_figure().to_string(), true),
        (
            best,
            if state.new_best { "New best!" } else { "Best" }.into(),
            setup.best(state).to_string(),
            state.new_best,
        ),
        (average, "Average".into(), state.attempts.average(), false),
    ];
    for (area, title, figure, active) in cards {
        let inside = canvas.card(area, &title, active);
        digits::draw(
            canvas,
            inside.inner(Margin::new(0, u16::from(inside.height > 6))),
            &figure,
            if canvas.compact {
                "00"
            } else if area == this {
                "000"
            } else {
                "00.0"
            },
            canvas.theme.strong,
        );
    }
}

fn draw_cloth(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
    let (setup, state) = (timeline.setup, timeline.state());
    let on = match (state.table.map(|table| table.on()), &setup.routine) {
        (Some(On::Colour), Routine::Blacks(_)) => "On: black".into(),
        (Some(on), _) => format!("On: {on}"),
        (None, _) => "Pots in a row".into(),
    };
    let note = state
        .all_attempts()
        .success()
        .map(|(label, value)| format!("{label} {value}"))
        .unwrap_or_default();
    let entries =
        timeline.turns().rev().take_while(|turn| turn.after.made > 0).map(|turn| *turn.mv);
    Cloth {
        table: state.table,
        only_colour: matches!(setup.routine, Routine::Blacks(_)).then_some(Ball::Black),
        worth: Ball::value,
        on,
        note: &note,
        balls: cloth::break_balls(entries),
        made: None,
    }
    .draw(canvas, area);
}

fn draw_attempts(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
    let inside = if canvas.compact { area } else { canvas.card(area, "Attempts", false) };
    let pitch = if timeline.state().attempts.best > 99 || inside.width > 100 { 4 } else { 3 };
    let latest = timeline
        .steps
        .iter()
        .rev()
        .filter_map(|step| step.after.ended)
        .take(usize::from(inside.width) / pitch);
    let mut made: Vec<u32> = latest.map(|attempt| attempt.made).collect();
    made.reverse();
    let (plot, labels) = split_bottom(inside, 1);
    let heights: Vec<f64> = made.iter().map(|&made| made.into()).collect();
    canvas.lines(
        plot,
        chart::bars(&heights, pitch, plot.height)
            .into_iter()
            .map(|row| Line::styled(row, canvas.theme.sides[0])),
    );
    canvas.text(labels, Span::styled(chart::labels(made, pitch), canvas.theme.strong));
}
