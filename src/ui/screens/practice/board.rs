//! How practice looks: this attempt, the best, the average and a chart of attempts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart};

use crate::rules::game::{Rules, Timeline};
use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::practice::{Practice, PracticeEvent, PracticeMove};
use crate::text::moves::last_sentence;
use crate::text::{counted, practice};
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::screens::table::cloth::{self, Cloth};
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::figure::{FigureCard, FigureRow};

impl GameView for Practice {
    fn chrome(timeline: Timeline<Practice>) -> Chrome {
        let (setup, state) = (timeline.setup, timeline.state());
        Chrome {
            title: vec![
                "Practice".into(),
                setup.routine.id().to_string(),
                counted(state.attempts.count, "attempt"),
            ],
            score: ScoreLine::Solo(setup.name.clone(), state.latest_figure()),
            status: last_sentence(timeline).unwrap_or_else(|| "The table is ready.".into()),
            ..Chrome::default()
        }
    }

    fn render(timeline: Timeline<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
        render(timeline, timeline.state().record, area, buf, view);
    }

    fn sheet_entry(&self, mv: &PracticeMove) -> Option<String> {
        Some(mv.entry.to_string())
    }
}

/// `record` is the player's best in other practices.
pub fn render(
    timeline: Timeline<Practice>,
    record: u32,
    area: Rect,
    buf: &mut Buffer,
    view: &View,
) {
    let chart_rows = if view.compact { area.height / 4 } else { (area.height / 4).max(7) };
    let cloth_rows = if view.compact { 2 } else { cloth::rows(area, view) };
    let [figures, cloth, chart] =
        Layout::vertical([Fill(1), Length(cloth_rows), Length(chart_rows)]).areas(area);
    render_figures(timeline, record, figures, buf, view);
    render_cloth(timeline, cloth, buf, view);
    render_attempts(timeline, chart, buf, view);
}

fn render_figures(
    timeline: Timeline<Practice>,
    record: u32,
    area: Rect,
    buf: &mut Buffer,
    view: &View,
) {
    let (number, state) = (timeline.setup.part(timeline.state()), timeline.state());
    let title = match state.ended {
        Some(_) => format!("Attempt {number} made"),
        None if state.finished => "Finished".into(),
        None => format!("▶ Attempt {number}"),
    };
    let new_best = timeline.events().next_back() == Some(&PracticeEvent::NewBest);
    let best = state.attempts.best.max(record);
    let cards = [
        FigureCard::new(title, &["This attempt", "Attempt"], state.latest_figure()).urgent(true),
        FigureCard::new(if new_best { "New best!" } else { "Best" }, &["Best"], best)
            .urgent(new_best),
        FigureCard::new("Average", &["Average"], practice::average(&state.attempts)),
    ];
    FigureRow { cards: &cards, view }.render(area, buf);
}

fn render_cloth(timeline: Timeline<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
    let (setup, state) = (timeline.setup, timeline.state());
    let on = setup.on(state).map_or("Pots in a row".into(), |on| format!("On: {on}"));
    let note =
        practice::success(&state.all_attempts()).map(|(label, value)| format!("{label} {value}"));
    let open = timeline.turns().rev().take_while(|turn| turn.after.made > 0).take(64);
    let pots: Vec<_> = open
        .filter_map(|turn| if let Entry::Pot(pot) = turn.mv.entry { Some(pot) } else { None })
        .collect();
    let balls: Vec<Ball> = pots.into_iter().rev().flat_map(|pot| pot.balls()).collect();
    Cloth {
        setup,
        state,
        table: state.table,
        on,
        note: &note.unwrap_or_default(),
        balls: &balls,
        view,
    }
    .render(area, buf);
}

fn render_attempts(timeline: Timeline<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
    let inside =
        if view.compact { area } else { Card::new("Attempts", view).render_round(area, buf) };
    let width = if timeline.state().attempts.best > 99 || inside.width > 100 { 3 } else { 2 };
    let latest = timeline
        .steps
        .iter()
        .rev()
        .filter_map(|step| step.after.ended)
        .take(usize::from(inside.width / (width + 1)));
    let mut bars: Vec<_> = latest
        .map(|attempt| {
            Bar::with_label(attempt.made.to_string(), attempt.made.into()).text_value("")
        })
        .collect();
    bars.reverse();
    BarChart::new(bars)
        .bar_width(width)
        .bar_style(view.theme.sides[0])
        .label_style(view.theme.strong)
        .render(inside, buf);
}
