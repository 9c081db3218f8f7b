//! A match as it is read back: frame by frame, and visit by visit.

use std::collections::VecDeque;

use super::ball::Ball;
use super::event::{Event, Stroke, StrokeResult};
use super::match_play::Match;
use super::order::{Order, Seat};
use super::setup::Snooker;
use crate::rules::game::Timeline;
use crate::rules::side::{BySide, Side};

/// More than any legal break has. Only a learner sheet can run longer.
const MOST_STROKES: usize = 64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameResult {
    pub points: BySide<i64>,
    pub begun: bool,
    pub over: bool,
    pub winner: Option<Side>,
    /// Each side's breaks, highest first.
    pub breaks: BySide<Vec<Made>>,
    /// Under rules that count runs.
    pub longest_run: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Made {
    pub points: u32,
    pub by: Seat,
}

impl FrameResult {
    pub fn high_breaks(&self) -> BySide<u32> {
        self.breaks.map(|breaks| breaks.first().map_or(0, |made| made.points))
    }
}

/// The results of a match's frames, gathered as it is played.
#[derive(Clone, Debug, Default)]
pub struct FrameLog {
    ended: Vec<FrameResult>,
    breaks: BySide<Vec<Made>>,
    /// As the step before left it.
    order: Order,
}

impl FrameLog {
    pub fn of(timeline: Timeline<Snooker>) -> Vec<FrameResult> {
        let mut log = FrameLog::default();
        timeline.steps.iter().for_each(|step| log.record(&step.events, &step.after));
        log.finish(timeline.state())
    }

    pub fn record(&mut self, events: &[Event], after: &Match) {
        for event in events {
            match *event {
                Event::BreakEnded { by, made } => {
                    self.breaks[by].push(Made { points: made.points, by: self.order.up(by) })
                }
                Event::FrameEnded { .. } => self.close(after),
                _ => {}
            }
        }
        self.order = after.order;
    }

    /// Every frame, with one in progress and its open break.
    pub fn finish(mut self, last: &Match) -> Vec<FrameResult> {
        if !last.frame.is_over() {
            let open = last.frame.open_break().points;
            if let Some(side) = last.frame.striker().filter(|_| open > 0) {
                self.breaks[side].push(Made { points: open, by: last.order.up(side) });
            }
            self.close(last);
        }
        self.ended
    }

    fn close(&mut self, state: &Match) {
        let mut breaks = std::mem::take(&mut self.breaks);
        breaks
            .0
            .iter_mut()
            .for_each(|breaks| breaks.sort_by_key(|made| std::cmp::Reverse(made.points)));
        self.ended.push(FrameResult {
            points: state.frame.points(),
            begun: state.begun,
            over: state.frame.is_over(),
            winner: state.frame.winner(),
            breaks,
            longest_run: state.frame.runs().map(|runs| runs.longest_run()),
        });
    }
}

/// A turn at the table, or a decision between turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    /// In the order that they went down.
    pub balls: Vec<Ball>,
    pub made: u32,
    /// Its latest stroke, or the decision.
    pub last: Event,
    /// As it stood before that, and after.
    pub orders: [Order; 2],
}

/// The visits of a stretch of play, the latest first.
pub fn visits(timeline: Timeline<'_, Snooker>) -> impl Iterator<Item = Visit> {
    let mut entered = timeline
        .turns()
        .rev()
        .filter_map(|turn| Some((*turn.events.first()?, [turn.before.order, turn.after.order])));
    // These come in the middle of a break without ending it.
    let mut asides: VecDeque<Visit> = VecDeque::new();
    let decision = |(last, orders)| Visit { balls: vec![], made: 0, last, orders };
    std::iter::from_fn(move || {
        if let Some(aside) = asides.pop_front() {
            return Some(aside);
        }
        let (last, orders) = entered.next()?;
        let Event::Stroke(latest) = last else { return Some(decision((last, orders))) };
        let mut strokes = vec![latest];
        while strokes.last().is_some_and(|stroke| !stroke.opens_visit)
            && let Some(earlier) = entered.next()
        {
            match earlier {
                (Event::Stroke(stroke), _) => strokes.push(stroke),
                aside => asides.push_back(decision(aside)),
            }
        }
        let potted = |stroke: &Stroke| match stroke.result {
            StrokeResult::Potted { pot, .. } => Some(pot.balls()),
            StrokeResult::Missed | StrokeResult::Safe | StrokeResult::Fouled { .. } => None,
        };
        let balls = strokes.iter().take(MOST_STROKES).rev().filter_map(potted).flatten().collect();
        Some(Visit { balls, made: latest.made.points, last, orders })
    })
}

/// The balls of the break in progress, or of the one that ended the frame.
pub fn open_break(timeline: Timeline<Snooker>) -> Vec<Ball> {
    let is_open = timeline.state().frame.open_break().points > 0;
    let visit = is_open.then(|| visits(timeline).find(|visit| visit.made > 0)).flatten();
    visit.map(|visit| visit.balls).unwrap_or_default()
}
