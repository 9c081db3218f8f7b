//! How a match looks: both scores, the cloth and the shot log, or a frame's summary at its end.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::figures;
use crate::rules::game::Timeline;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::log::{self, Visit};
use crate::rules::snooker::match_play::{Match, Shot};
use crate::rules::snooker::official::Needs;
use crate::rules::snooker::setup::Snooker;
use crate::rules::snooker::stats::Figure;
use crate::text::columns::{shortened, width_of};
use crate::text::headline::snooker_title;
use crate::text::moves::last_sentence;
use crate::text::names::{lead_line, length_note, match_verdict};
use crate::text::snooker::{needs_in_brief, sheet_verdict, wording};
use crate::text::{self, counted, notation};
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::screens::table::cloth::{self, Cloth, valued};
use crate::ui::view::View;
use crate::ui::widgets::Caption;
use crate::ui::widgets::balls::{BallStrip, chips};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::digits::Digits;
use crate::ui::widgets::lettering::Lettering;

impl GameView for Snooker {
    fn chrome(timeline: Timeline<Snooker>) -> Chrome {
        let (setup, state) = (timeline.setup, timeline.state());
        let mut title = vec![snooker_title(setup.rules.name()).into()];
        if setup.rules.has_frames() {
            let BySide([one, two]) = state.series.won;
            title.push(format!("frame {}{}", state.frame_number, length_note(&state.series)));
            title.push(format!("frames {one}:{two}"));
        }
        let mut status = last_sentence(timeline)
            .unwrap_or_else(|| format!("{} breaks.", setup.names[state.breaker]));
        if let Some(verdict) = match_verdict(&setup.names, &state.series) {
            status = format!("{status} {verdict}.");
        }
        Chrome {
            title,
            score: ScoreLine::Sides(setup.names.clone(), state.frame.points()),
            status,
            ..Chrome::default()
        }
    }

    fn render(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
        if timeline.state().is_in_play() {
            render_frame(timeline, area, buf, view)
        } else {
            render_result(timeline, area, buf, view)
        }
    }

    fn sheet_entry(&self, shot: &Shot) -> Option<String> {
        Some(notation::written(shot.entry, self.rules))
    }

    fn variables(state: &Match) -> Vec<(&'static str, i64)> {
        let Some(tally) = state.frame.runs() else { return vec![] };
        vec![
            ("turn", tally.striker.number().into()),
            ("total1", tally.totals[Side::One]),
            ("total2", tally.totals[Side::Two]),
            ("run", tally.run.into()),
            ("longest", tally.longest_ended_run().into()),
        ]
    }

    fn epilogue(&self, last: &Match) -> Option<String> {
        let tally = last.frame.runs().filter(|_| !self.rules.has_frames())?;
        Some(format!("The sheet ends: {}.", sheet_verdict(&self.names, tally)))
    }
}

fn render_frame(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let log_rows = match area.height {
        height if view.compact => height.saturating_sub(10) / 2,
        0..18 => 0,
        height => (height / 6 + 2).min(12),
    };
    let [scores, cloth, log] =
        Layout::vertical([Fill(1), Length(cloth::rows(area, view)), Length(log_rows)]).areas(area);
    render_scores(timeline, scores, buf, view);
    render_cloth(timeline, cloth, buf, view);
    let inside = Card::new("Shots", view).render_round(log, buf);
    render_log(timeline.this_part(), inside, buf, view);
}

/// The break that ended the frame stays up, so that a maximum is seen whole.
fn render_result(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let made = timeline.state().frame.open_break().points;
    let summary_rows = figures::summary_rows(timeline.setup, area.height, view);
    let break_rows =
        if made > 0 && !view.compact { ((area.height - summary_rows) / 6) | 1 } else { 0 };
    let [scores, last_break, summary] =
        Layout::vertical([Fill(1), Length(break_rows), Length(summary_rows)]).areas(area);
    render_scores(timeline, scores, buf, view);
    buf.set_style(last_break, view.theme.baize);
    let [label, strip] = Layout::horizontal([Length(11), Fill(1)]).areas(last_break);
    Caption(format!("Break {made}").into()).render(label, buf);
    BallStrip { balls: &valued(timeline.setup, &log::open_break(timeline)), theme: view.theme }
        .render(strip, buf);
    figures::render_summary(timeline, summary, buf, view);
}

fn render_scores(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let (state, names) = (timeline.state(), &timeline.setup.names);
    let points = state.frame.points().map(i64::to_string);
    let widest = "0".repeat(points.0.iter().map(String::len).fold(2, usize::max));
    for (side, area) in
        Side::BOTH.into_iter().zip(Layout::horizontal([Fill(1); 2]).areas::<2>(area))
    {
        let at_table = state.is_in_play() && state.frame.striker() == Some(side);
        let won = state.frame.winner() == Some(side);
        let title = format!(
            "{}{}{}",
            if at_table { "▶ " } else { "" },
            names[side],
            if won { " wins" } else { "" }
        );
        let inside = Card::new(&title, view).active(at_table || won).render_round(area, buf);
        // A sheet's replay shows its runs among the variables.
        let has_facts = state.is_in_play() && timeline.setup.rules.has_frames();
        let mut facts = if has_facts { facts(state, side, view.compact) } else { vec![] };
        facts.truncate(inside.height.saturating_sub(3).into());
        let fact_rows = facts.len() as u16;
        let name_rows = if inside.height - fact_rows >= 20 { 5 } else { 0 };
        let [name, mut score, foot] =
            Layout::vertical([Length(name_rows), Fill(1), Length(fact_rows)]).areas(inside);
        Lettering { text: names[side].as_str(), scale: name_rows.min(1), ink: view.theme.accent }
            .render(name, buf);
        score = score.inner(Margin::new(0, u16::from(score.height > 8)));
        score.height -= u16::from(score.height > 5 && fact_rows > 0);
        Digits::new(&points[side], view.theme.strong).sized_for(&widest).render(score, buf);
        foot.rows().zip(facts).for_each(|(row, fact)| Caption(fact.into()).render(row, buf));
    }
}

/// The lines under a score, the one that matters most first.
fn facts(state: &Match, side: Side, compact: bool) -> Vec<String> {
    let (frame, stats) = (&state.frame, &state.stats.players[side]);
    let made =
        Some(frame.open_break()).filter(|made| made.points > 0 && frame.striker() == Some(side));
    let standing = frame.outlook(side).map(|outlook| match (outlook.needs, compact) {
        (Needs::Nothing, true) => format!("Remaining {}", outlook.remaining),
        (Needs::Nothing, false) => {
            format!(
                "Remaining {}   pots {}",
                outlook.remaining,
                text::figures::value(Figure::PotSuccess, stats)
            )
        }
        (needs, true) => format!("{} left, {}", outlook.remaining, needs_in_brief(needs)),
        (needs, false) => format!("Remaining {}   {needs}", outlook.remaining),
    });
    let breaks = match made {
        Some(made) if let Some(run) = made.run => format!("Run {run}   best {}", stats.longest_run),
        Some(made) if let Some(maximum) = frame.maximum_on() => {
            format!("Break {}   {maximum} on", made.points)
        }
        Some(made) => format!("Break {}", made.points),
        None if frame.runs().is_some() => format!("Best run {}", stats.longest_run),
        None if compact => format!("High break {}", stats.high_break),
        None => format!("Last break {}   high {}", state.stats.last_break[side], stats.high_break),
    };
    standing.into_iter().chain([breaks]).collect()
}

fn render_cloth(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let (setup, state) = (timeline.setup, timeline.state());
    let (frame, BySide([one, two])) = (&state.frame, &setup.names);
    let free = if frame.has_free_ball() { ", free ball" } else { "" };
    let on = frame.on().map_or("The balls are out of order".into(), |on| format!("On: {on}{free}"));
    let lead = lead_line(&setup.names, frame.points());
    let note = match frame.runs().filter(|_| setup.rules.has_frames()) {
        Some(runs) => format!("Longest run {}   {lead}", runs.longest_run()),
        None if frame.awaits_toss() => format!("Who plays first? 1 {one}, 2 {two}"),
        None if frame.replacements() > 0 => {
            format!("Replaced {} in a row   {lead}", counted(frame.replacements(), "time"))
        }
        None => lead,
    };
    Cloth {
        setup,
        state,
        table: frame.table(),
        on,
        note: &note,
        balls: &log::open_break(timeline),
        view,
    }
    .render(area, buf);
}

/// A row for each visit or decision, the latest at the top.
fn render_log(frame: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let (theme, setup) = (view.theme, frame.setup);
    let name_width = setup
        .names
        .0
        .iter()
        .map(|name| width_of(name.as_str()))
        .max()
        .unwrap_or(0)
        .min(area.width / 5);
    let row = |Visit { balls, made, last }| {
        let name = last.actor().map_or("", |side| setup.names[side].as_str());
        let note = format!(" {}", wording(&setup.names, &last).note);
        let room =
            usize::from(area.width.saturating_sub(name_width + 5)).saturating_sub(note.len());
        let shots = chips(theme, &valued(setup, &balls), room) + Span::styled(note, theme.muted);
        let total =
            Line::styled(if made > 0 { made.to_string() } else { String::new() }, theme.strong);
        Row::new([shortened(name, name_width.into()).into(), shots, total.right_aligned()])
    };
    let rows = log::visits(frame).take(area.height.into()).map(row);
    Widget::render(Table::new(rows, [Length(name_width), Fill(1), Length(3)]), area, buf);
}
