//! How a match looks: both scores, the cloth and the shot log, or a frame's summary at its end.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::cloth::{self, Cloth};
use super::figures;
use crate::rules::game::{Timeline, Turn};
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::commentary::{actor, sheet_verdict};
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::frame::Frame;
use crate::rules::snooker::learner;
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::official::{Needs, Phase};
use crate::rules::snooker::setup::{RuleSet, Shot, Snooker};
use crate::rules::text::counted;
use crate::ui::canvas::{Canvas, middle, split_bottom, split_left, split_right, split_top};
use crate::ui::columns::{padded, width_of};
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::widgets::balls::{self, Worth};
use crate::ui::widgets::{digits, lettering};

impl GameView for Snooker {
    fn chrome(timeline: Timeline<Snooker>) -> Chrome {
        let (setup, state) = (timeline.setup, timeline.state());
        let mut title = vec![setup.title().into()];
        if setup.rules != RuleSet::LearnerSheet {
            let BySide([one, two]) = state.series.won;
            title.push(format!("frame {}{}", state.frame_number, state.series.length_note()));
            title.push(format!("frames {one}:{two}"));
        }
        let mut status = timeline
            .last_sentence()
            .unwrap_or_else(|| format!("{} breaks.", setup.names[state.breaker]));
        if let Some(verdict) = state.series.verdict(&setup.names) {
            status = format!("{status} {verdict}.");
        }
        Chrome {
            title,
            score: ScoreLine::Sides(setup.names.clone(), state.frame.points()),
            status,
            ..Chrome::default()
        }
    }

    fn draw(canvas: &mut Canvas, area: Rect, timeline: Timeline<Snooker>) {
        if timeline.state().is_resting() {
            let (scores, summary) =
                split_bottom(area, figures::summary_rows(canvas, area.height, timeline.setup));
            let ended_in_a_break = timeline.state().frame.break_points() > 0 && !canvas.compact;
            let (scores, strip) =
                split_bottom(scores, if ended_in_a_break { (scores.height / 6) | 1 } else { 0 });
            draw_scores(canvas, scores, timeline);
            draw_last_break(canvas, strip, timeline);
            return figures::draw_summary(canvas, summary, timeline);
        }
        let log_rows = match area.height {
            height if canvas.compact => height.saturating_sub(10) / 2,
            0..18 => 0,
            height => (height / 6 + 2).min(12),
        };
        let (rest, log) = split_bottom(area, log_rows);
        let (scores, cloth) = split_bottom(rest, cloth::rows(canvas, area));
        draw_scores(canvas, scores, timeline);
        draw_cloth(canvas, cloth, timeline);
        if !log.is_empty() {
            let inside = canvas.card(log, "Shots", false);
            draw_log(canvas, inside, timeline.this_part());
        }
    }

    fn sheet_entry(&self, shot: &Shot) -> Option<String> {
        Some(self.notation(shot.entry))
    }

    fn variables(state: &Match) -> Vec<(&'static str, i64)> {
        let Some(learner::LearnerFrame { tally, .. }) = state.frame.learner() else {
            return vec![];
        };
        vec![
            ("turn", tally.striker.number().into()),
            ("total1", tally.totals[Side::One]),
            ("total2", tally.totals[Side::Two]),
            ("run", tally.run.into()),
            ("longest", tally.longest_ended_run().into()),
        ]
    }

    fn epilogue(&self, last: &Match) -> Option<String> {
        let tally = last.frame.learner().filter(|_| self.rules == RuleSet::LearnerSheet)?.tally;
        Some(format!("The sheet ends: {}.", sheet_verdict(&self.names, &tally)))
    }
}

fn worth(setup: &Snooker) -> Worth {
    if setup.rules.is_official() { Ball::value } else { learner::worth }
}

fn draw_scores(canvas: &mut Canvas, area: Rect, timeline: Timeline<Snooker>) {
    let (state, names) = (timeline.state(), &timeline.setup.names);
    let points = state.frame.points().map(i64::to_string);
    let widest = "0".repeat(points.0.iter().map(String::len).fold(2, usize::max));
    let (left, right) = split_left(area, area.width / 2);
    for (side, area) in [(Side::One, left), (Side::Two, right)] {
        let at_table = !state.is_resting() && state.frame.striker() == Some(side);
        let won = state.frame.winner() == Some(side);
        let title = format!(
            "{}{}{}",
            if at_table { "▶ " } else { "" },
            names[side],
            if won { " wins" } else { "" }
        );
        let inside = canvas.card(area, &title, at_table || won);
        // A sheet's replay shows its runs among the variables.
        let mut facts = if state.is_resting() || timeline.setup.rules == RuleSet::LearnerSheet {
            vec![]
        } else {
            facts(state, side, canvas.compact)
        };
        facts.truncate(inside.height.saturating_sub(3).into());
        let (score, foot) = split_bottom(inside, facts.len() as u16);
        let (name, score) = split_top(score, if score.height >= 20 { 5 } else { 0 });
        lettering::draw(
            canvas,
            name,
            names[side].as_str(),
            u16::from(!name.is_empty()),
            canvas.theme.accent,
        );
        let score = score.inner(Margin::new(0, u16::from(score.height > 8)));
        let score = split_bottom(score, u16::from(score.height > 5 && !facts.is_empty())).0;
        digits::draw(canvas, score, &points[side], &widest, canvas.theme.strong);
        for (row, fact) in foot.rows().zip(facts) {
            canvas.centred(row, fact);
        }
    }
}

/// The lines under a score, the one that matters most first.
fn facts(state: &Match, side: Side, compact: bool) -> Vec<String> {
    let (frame, stats) = (&state.frame, &state.stats.players[side]);
    let in_play = frame.striker() == Some(side) && frame.break_points() > 0;
    let official = match frame {
        Frame::Official(official) => official,
        Frame::Learner(frame) => {
            let longest = frame.tally.longest_runs()[side];
            return vec![if in_play {
                format!("Run {}   best {longest}", frame.tally.run)
            } else {
                format!("Best run {longest}")
            }];
        }
    };
    let remaining = official.remaining(side);
    let standing = match (official.needs(side), compact) {
        (Needs::Nothing, true) => format!("Remaining {remaining}"),
        (Needs::Nothing, false) => format!("Remaining {remaining}   pots {}", stats.pot_success()),
        (needs, true) => format!("{remaining} left, {}", needs.brief()),
        (needs, false) => format!("Remaining {remaining}   {needs}"),
    };
    let breaks = match official.maximum_on() {
        Some(maximum) if in_play => format!("Break {}   {maximum} on", official.break_points),
        _ if in_play => format!("Break {}", official.break_points),
        _ if compact => format!("High break {}", stats.high_break),
        _ => format!("Last break {}   high {}", state.stats.last_break[side], stats.high_break),
    };
    vec![standing, breaks]
}

fn draw_cloth(canvas: &mut Canvas, area: Rect, timeline: Timeline<Snooker>) {
    let (setup, frame) = (timeline.setup, &timeline.state().frame);
    let mut on =
        frame.on().map_or_else(|| "The balls are out of order".into(), |on| format!("On: {on}"));
    let mut note = setup.names.lead_line(frame.points());
    match frame {
        Frame::Learner(_) if setup.rules == RuleSet::LearnerSheet => {}
        Frame::Learner(frame) => {
            note = format!("Longest run {}   {note}", frame.tally.longest_run())
        }
        Frame::Official(frame) => {
            if frame.free_ball {
                on += ", free ball";
            }
            if frame.phase == Phase::Toss {
                note = format!(
                    "Who plays first? 1 {}, 2 {}",
                    setup.names[Side::One],
                    setup.names[Side::Two]
                );
            } else if frame.replacements > 0 {
                note =
                    format!("Replaced {} in a row   {note}", counted(frame.replacements, "time"));
            }
        }
    }
    let made = Some(frame.break_points()).filter(|&made| made > 0);
    Cloth {
        table: frame.table(),
        only_colour: None,
        worth: worth(setup),
        on,
        note: &note,
        balls: break_in_progress(timeline),
        made,
    }
    .draw(canvas, area);
}

fn break_in_progress(timeline: Timeline<Snooker>) -> Vec<Ball> {
    let turns = timeline.turns().rev().take_while(|turn| turn.after.frame.break_points() > 0);
    cloth::break_balls(turns.map(|turn| turn.mv.entry).skip_while(|entry| !entry.is_stroke()))
}

/// The break that ended the frame stays up, so that a maximum is seen whole.
fn draw_last_break(canvas: &mut Canvas, area: Rect, timeline: Timeline<Snooker>) {
    canvas.fill(area, canvas.theme.baize);
    let (label, strip) = split_left(area, 11);
    canvas.text(
        middle(label, label.width, 1),
        format!(" Break {}", timeline.state().frame.break_points()),
    );
    balls::draw_strip(canvas, strip, &break_in_progress(timeline), worth(timeline.setup));
}

/// A row for each visit or decision, the latest at the top.
fn draw_log(canvas: &mut Canvas, area: Rect, frame: Timeline<Snooker>) {
    let (theme, setup) = (canvas.theme, frame.setup);
    let name_width = setup
        .names
        .0
        .iter()
        .map(|name| width_of(name.as_str()))
        .max()
        .unwrap_or(0)
        .min(area.width / 5)
        + 1;
    let mut turns = frame.turns().rev().peekable();
    for row in area.rows() {
        let Some(last) = turns.next() else { return };
        let (side, ending, made) = (actor(last.before, last.mv.entry), ending(&last), made(&last));
        let mut pots = vec![last.mv.entry];
        pots.retain(|entry| matches!(entry, Entry::Pot(_)));
        while let Some(turn) =
            turns.next_if(|turn| last.mv.entry.is_stroke() && turn.after.frame.break_points() > 0)
        {
            pots.push(turn.mv.entry);
        }
        let (name, rest) = split_left(row, name_width);
        let (shots, total) = split_right(rest, 4);
        canvas.text(
            name,
            padded(side.map_or("", |side| setup.names[side].as_str()), usize::from(name_width - 1)),
        );
        let balls = cloth::break_balls(pots.into_iter());
        let roomy = balls.len() * 3 + ending.len() < shots.width.into();
        let chips = balls.iter().map(|&ball| balls::chip(theme, ball, worth(setup)));
        let mut line: Line = chips
            .flat_map(
                |[left, face, right]| if roomy { vec![left, face, right] } else { vec![face] },
            )
            .collect();
        line.push_span(Span::styled(format!(" {ending}"), theme.muted));
        canvas.text(shots, line);
        if made > 0 {
            canvas.right(total, Span::styled(made.to_string(), theme.strong));
        }
    }
}

/// The break that this turn ended or added to.
fn made(turn: &Turn<Snooker>) -> u32 {
    match (turn.mv.entry, turn.before.frame.striker()) {
        (Entry::Pot(_), Some(side)) => turn.after.stats.last_break[side],
        (entry, _) if entry.is_stroke() => turn.before.frame.break_points(),
        _ => 0,
    }
}

fn ending(turn: &Turn<Snooker>) -> String {
    match turn.mv.entry {
        Entry::Pot(_) => "",
        Entry::Miss => "miss",
        Entry::Safety => "safety",
        Entry::Foul { penalty, .. } if turn.before.frame.learner().is_some() => {
            return format!("foul, {penalty} off");
        }
        Entry::Foul { penalty, reds: 0 } => return format!("foul, {penalty} away"),
        Entry::Foul { penalty, reds } => {
            return format!("foul, {penalty} away, {} down", counted(reds, "red"));
        }
        Entry::FreeBall => "free ball",
        Entry::PlayAgain => "asks for play again",
        Entry::Replace => "has the balls replaced",
        Entry::First(_) => "plays the black first",
        Entry::Claim => "claims",
        Entry::Concede(_) => "concedes",
        Entry::Rerack => "re-rack",
        Entry::Breaker(_) => "breaks",
        Entry::NextFrame => "new frame",
        Entry::Stop | Entry::Finish => "stop",
    }
    .into()
}
