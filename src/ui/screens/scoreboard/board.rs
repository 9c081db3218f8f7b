//! How a match looks: both scores, the cloth and the shot log, or a frame's summary at its end.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::figures;
use super::scores::{self, Scores};
use crate::rules::game::Timeline;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::event::{Event, REPLACEMENTS_BEFORE_WARNING};
use crate::rules::snooker::log::{self, Visit};
use crate::rules::snooker::match_play::{Match, Shot};
use crate::rules::snooker::setup::Snooker;
use crate::text::columns::{shortened, width_of};
use crate::text::headline::snooker_title;
use crate::text::moves::last_sentence;
use crate::text::names::{lead_line, length_note, match_verdict};
use crate::text::snooker::{Cast, sheet_verdict, wording};
use crate::text::{counted, notation};
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::screens::table::cloth::{self, Cloth, valued};
use crate::ui::view::View;
use crate::ui::widgets::balls::{BallStrip, chips};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::figure::FigureRow;
use crate::ui::widgets::lettering::{Lettering, SMALL_ROWS};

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
            .unwrap_or_else(|| format!("{} breaks.", setup.name_at(state.order.up(state.breaker))));
        if let Some(verdict) = match_verdict(&setup.teams(), &state.series) {
            status = format!("{status} {verdict}.");
        } else if let Some(seat) = state.player().filter(|_| {
            setup.partners.is_some() && state.begun && state.frame.open_break().points == 0
        }) {
            status = format!("{status} {} to play.", setup.name_at(seat));
        }
        Chrome {
            title,
            score: ScoreLine::Sides(setup.teams(), scores::headline(state)),
            status,
            ..Chrome::default()
        }
    }

    fn render(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
        if timeline.state().is_in_play() {
            render_frame(timeline, Log::Shown, area, buf, view)
        } else {
            render_result(timeline, area, buf, view)
        }
    }

    fn render_without_log(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
        if timeline.state().is_in_play() {
            render_frame(timeline, Log::LeftOut, area, buf, view)
        } else {
            Self::render(timeline, area, buf, view)
        }
    }

    fn sheet_entry(&self, shot: &Shot) -> Option<String> {
        Some(notation::written(shot.entry, self.rules))
    }

    fn is_an_exercise(&self) -> bool {
        !self.rules.has_frames()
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Log {
    Shown,
    LeftOut,
}

fn render_frame(timeline: Timeline<Snooker>, log: Log, area: Rect, buf: &mut Buffer, view: &View) {
    let has_band = area.height >= 30 && area.width >= 100 && timeline.setup.rules.has_frames();
    let log_rows = match area.height {
        _ if log == Log::LeftOut => 0,
        height if view.compact => height.saturating_sub(10) / 2,
        height if has_band => {
            if height >= 42 {
                4
            } else {
                3
            }
        }
        0..18 => 0,
        height => (height / 6 + 1).min(12),
    };
    let band_rows = if has_band { area.height / 4 + 1 } else { 0 };
    let [scores, band, cloth, log] = Layout::vertical([
        Fill(1),
        Length(band_rows),
        Length(cloth::rows(area, view)),
        Length(log_rows),
    ])
    .areas(area);
    Scores { timeline, has_band, view }.render(scores, buf);
    if has_band {
        FigureRow { cards: &scores::band(timeline.setup, timeline.state()), view }
            .render(band, buf);
    }
    render_cloth(timeline, cloth, buf, view);
    let inside = if has_band {
        log.inner(Margin::new(2, 0))
    } else {
        Card::new("Shots", view).render_round(log, buf)
    };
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
    Scores { timeline, has_band: false, view }.render(scores, buf);
    buf.set_style(last_break, view.theme.baize);
    let label_width = if break_rows >= SMALL_ROWS { 40 } else { 11 };
    let [label, strip] = Layout::horizontal([Length(label_width), Fill(1)]).areas(last_break);
    Lettering::new(&format!("Break {made}"), Style::new()).at_most(5).render(label, buf);
    BallStrip { balls: &valued(timeline.setup, &log::open_break(timeline)), theme: view.theme }
        .render(strip, buf);
    figures::render_summary(timeline, summary, buf, view);
}

fn render_cloth(timeline: Timeline<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
    let (setup, state) = (timeline.setup, timeline.state());
    let frame = &state.frame;
    let [one, two] = Side::BOTH.map(|side| setup.name_at(state.order.up(side)));
    let free = if frame.has_free_ball() { ", free ball" } else { "" };
    let on = frame.on().map_or("The balls are out of order".into(), |on| format!("On: {on}{free}"));
    let lead = lead_line(&setup.teams(), frame.points());
    let note = match frame.runs().filter(|_| setup.rules.has_frames()) {
        Some(runs) => format!("Longest run {}   {lead}", runs.longest_run()),
        None if frame.awaits_toss() => format!("Who plays first? 1 {one}, 2 {two}"),
        None if frame.replacements() >= REPLACEMENTS_BEFORE_WARNING => {
            format!("Warning: replaced {} in a row", counted(frame.replacements(), "time"))
        }
        None if frame.replacements() > 0 => {
            format!("Replaced {} in a row   {lead}", counted(frame.replacements(), "time"))
        }
        None => lead,
    };
    Cloth {
        setup,
        state,
        table: frame.table(),
        only: None,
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
        .people()
        .iter()
        .map(|name| width_of(name.as_str()))
        .max()
        .unwrap_or(0)
        .min(area.width / 5);
    let row = |Visit { balls, made, last, orders }| {
        let cast = Cast::of(setup, orders);
        let up = if matches!(last, Event::BreakerChosen { .. }) { cast.after } else { cast.before };
        let name = last.actor().map_or("", |side| up[side].as_str());
        let note = format!(" {}", wording(&cast, &last).note);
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
