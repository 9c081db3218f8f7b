//! The top of the board, as a television has it: names, points and frames; then the break, the
//! lead, what remains and snookers required.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::rules::game::Timeline;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::official::Needs;
use crate::rules::snooker::setup::Snooker;
use crate::rules::snooker::stats::Figure;
use crate::text;
use crate::text::names::{lead_line, length_title, wins};
use crate::text::snooker::needs_in_brief;
use crate::ui::input::Key;
use crate::ui::view::View;
use crate::ui::widgets::Caption;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::digits::Digits;
use crate::ui::widgets::figure::FigureCard;
use crate::ui::widgets::lettering::{GLYPH, Lettering, MEDIUM_ROWS, SMALL_ROWS};

pub struct Scores<'a> {
    pub timeline: Timeline<'a, Snooker>,
    /// The lesser figures are drawn large beneath, so the cards need not give them.
    pub has_band: bool,
    pub view: &'a View,
}

/// Whether the match is over, and has a frames score to end on.
pub fn ends_on_frames(Match { series, .. }: &Match) -> bool {
    series.is_over() && (series.played > 0 || series.forfeited_by.is_some())
}

/// The frame's points or, when the match is over, the frames.
pub fn headline(state: &Match) -> BySide<i64> {
    if ends_on_frames(state) {
        state.series.won.map(|&won| won.into())
    } else {
        state.frame.points()
    }
}

impl Widget for Scores<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let has_frames = self.timeline.setup.rules.has_frames()
            && !ends_on_frames(self.timeline.state())
            && area.width >= 100
            && area.height >= 12;
        let middle = if has_frames { (area.width / 4).max(38) } else { 0 };
        let [one, frames, two] = Layout::horizontal([Fill(1), Length(middle), Fill(1)]).areas(area);
        self.render_side(Side::One, one, buf);
        self.render_side(Side::Two, two, buf);
        if has_frames {
            self.render_frames(frames, buf);
        }
    }
}

impl Scores<'_> {
    fn render_side(&self, side: Side, area: Rect, buf: &mut Buffer) {
        let (setup, state, theme) = (self.timeline.setup, self.timeline.state(), self.view.theme);
        let at_table = state.is_in_play() && state.frame.striker() == Some(side);
        let winner =
            if ends_on_frames(state) { state.series.winner() } else { state.frame.winner() };
        let (won, team) = (winner == Some(side), &setup.teams()[side]);
        // In doubles the large name is that of whoever is at the table, or next to come to it.
        let up = setup.name_at(state.order.up(side)).as_str();
        let name = if state.is_in_play() { up } else { team };
        let title = match (at_table, setup.partners.is_some() && state.is_in_play()) {
            (true, true) => format!("▶ {up} to play · {team}"),
            (false, true) => format!("{up} next · {team}"),
            (true, false) => format!("▶ {team}"),
            (false, false) if won => wins(team),
            (false, false) => team.clone(),
        };
        let title = if ends_on_frames(state) { format!("{title} · frames") } else { title };
        let inside = Card::new(&title, self.view).active(at_table || won).render_round(area, buf);
        if state.frame.awaits_toss() {
            self.view.on_click(area, Key::of_digit(side.number()));
        }
        // A sheet's replay shows its runs among the variables.
        let has_facts = state.is_in_play() && setup.rules.has_frames() && !self.has_band;
        let mut facts = if has_facts { facts(state, side, self.view.compact) } else { vec![] };
        facts.truncate(inside.height.saturating_sub(3).into());
        let fact_rows = facts.len() as u16;
        let name_rows = match inside.height - fact_rows {
            0..10 => 0,
            10..13 => MEDIUM_ROWS,
            13..22 => MEDIUM_ROWS + 1,
            _ => 2 * MEDIUM_ROWS + 1,
        };
        let [top, mut score, foot] =
            Layout::vertical([Length(name_rows), Fill(1), Length(fact_rows)]).areas(inside);
        Lettering::new(name, theme.accent).at_most(2 * GLYPH).shortened_to_fit().render(top, buf);
        score = score.inner(Margin::new(0, u16::from(score.height > 8 && name_rows == 0)));
        score.height -= u16::from(score.height > 5 && (fact_rows > 0 || name_rows > 0));
        let points = headline(state).map(i64::to_string);
        let widest = "0".repeat(points.0.iter().map(String::len).fold(2, usize::max));
        Digits::new(&points[side], theme.strong).sized_for(&widest).render(score, buf);
        foot.rows().zip(facts).for_each(|(row, fact)| Caption(fact.into()).render(row, buf));
    }

    fn render_frames(&self, area: Rect, buf: &mut Buffer) {
        let (state, theme) = (self.timeline.state(), self.view.theme);
        let inside =
            Card::new(&format!("Frame {}", state.frame_number), self.view).render_round(area, buf);
        let length = state.series.length.map(length_title);
        let label_rows = if inside.height >= 14 { MEDIUM_ROWS } else { SMALL_ROWS };
        let length_rows = if length.is_some() { label_rows } else { 1 };
        let [label, won, foot] =
            Layout::vertical([Length(label_rows), Fill(1), Length(length_rows)]).areas(inside);
        Lettering::new("Frames", theme.accent).at_most(5).render(label, buf);
        let BySide([one, two]) = state.series.won;
        Digits::new(format!("{one}-{two}"), theme.strong)
            .render(won.inner(Margin::new(3, won.height / 6)), buf);
        Lettering::new(&length.unwrap_or_default(), theme.strong).at_most(5).render(foot, buf);
    }
}

/// The figures that come second, for large letters.
pub fn band(setup: &Snooker, state: &Match) -> Vec<FigureCard<'static>> {
    let (frame, names) = (&state.frame, &setup.teams());
    let made = frame.open_break();
    let on_for = frame.maximum_on().map(|maximum| format!("   {maximum} on")).unwrap_or_default();
    let open = match made.run {
        Some(run) => FigureCard::new(format!("Run {run}"), &["Run"], run),
        None => FigureCard::new(format!("Break {}{on_for}", made.points), &["Break"], made.points),
    };
    let lead = FigureCard::new(
        lead_line(names, frame.points()),
        &["Lead"],
        frame.points().lead(Side::One).abs(),
    );
    let longest = frame.runs().map(|runs| {
        FigureCard::new("Longest run", &["Longest run", "Longest"], runs.longest_run())
    });
    let remaining = frame.outlook(frame.striker().unwrap_or_default()).map(|outlook| {
        FigureCard::new(
            format!("Remaining {}", outlook.remaining),
            &["Remaining", "Left"],
            outlook.remaining,
        )
    });
    let snookers = Side::BOTH.into_iter().find_map(|side| {
        let needs = frame.outlook(side)?.needs;
        let (labels, value): (&[&str], _) = match needs {
            Needs::Nothing => return None,
            Needs::Snookers { count: 0, .. } => (&["To tie"], "All".into()),
            Needs::Snookers { count, to_tie: true } => {
                (&["Snookers to tie", "Snookers"], count.to_string())
            }
            Needs::Snookers { count, to_tie: false } => {
                (&["Snookers needed", "Snookers"], count.to_string())
            }
            Needs::Impossible => (&["Snookers"], "No use".into()),
        };
        Some(FigureCard::new(format!("{}: {needs}", names[side]), labels, value).urgent(true))
    });
    [Some(open), Some(lead), longest, remaining, snookers].into_iter().flatten().collect()
}

/// The lines under a score, the one that matters most first.
fn facts(state: &Match, side: Side, compact: bool) -> Vec<String> {
    let (frame, stats) = (&state.frame, &state.stats.people.sides()[side]);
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
