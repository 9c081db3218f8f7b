//! A whole practice read back from its events, and the weakest point that it shows.

use std::sync::Arc;

use super::attempts::{Attempt, Attempts, Ending, PracticeEvent, SetResult};
use super::ball::{Ball, On};
use super::practice::{Practice, SetScore};
use super::routine::{Count, Routine};
use crate::rules::game::{Millis, Timeline};

/// Fewer shots than this at one thing say nothing about it, and nor do fewer failures than that.
const ENOUGH_SHOTS: u32 = 10;
const ENOUGH_FAILURES: u32 = 3;
/// The percentage expected of a pot in a break, and of a drill that has no target.
const USUAL_MARK: u32 = 90;
/// A longer gap between entries is a rest, and no time at the table.
const LONGEST_GAP: Millis = 10 * 60 * 1000;

/// An event, with the routine that it belongs to.
pub struct Happening<'a> {
    pub routine: &'a Arc<Routine>,
    pub event: PracticeEvent,
    pub at: Millis,
    /// Spent at the table since the happening before.
    pub millis: u64,
}

/// Everything in order. An attempt left open counts too.
pub fn happenings(game: Timeline<'_, Practice>) -> impl Iterator<Item = Happening<'_>> {
    let mut last_at = None;
    let played = game.turns().flat_map(move |turn| {
        let gap = last_at.replace(turn.at).map(|last| turn.at.saturating_sub(last));
        let mut millis = gap.filter(|gap| (0..=LONGEST_GAP).contains(gap)).unwrap_or(0) as u64;
        turn.events.iter().map(move |&event| Happening {
            routine: if event == PracticeEvent::RoutineBegan {
                &turn.after.routine
            } else {
                &turn.before.routine
            },
            event,
            at: turn.at,
            millis: std::mem::take(&mut millis),
        })
    });
    let open = game.steps.last().and_then(|step| {
        Some(Happening {
            routine: &step.after.routine,
            event: step.after.open_attempt()?,
            at: step.timed.at,
            millis: 0,
        })
    });
    played.chain(open)
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoutineReview {
    pub routine: Arc<Routine>,
    pub figures: Attempts,
    pub attempts: Vec<Attempt>,
    /// Those that were completed.
    pub sets: Vec<SetResult>,
    pub open_set: Option<SetScore>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub routines: Vec<RoutineReview>,
    /// Of every routine that makes breaks.
    pub breaks: Attempts,
    pub millis: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Weakness {
    Potting { on: On, potted: u32, of: u32 },
    Drill { routine: Arc<Routine>, made: u32, of: u32 },
    Position { lost: u32, of: u32 },
}

impl Review {
    pub fn of(game: Timeline<Practice>) -> Review {
        let mut review = Review::default();
        for Happening { routine, event, millis, .. } in happenings(game) {
            review.millis += millis;
            let part = review.part_for(routine);
            part.figures.record(&event);
            match event {
                PracticeEvent::AttemptEnded { attempt, .. } => part.attempts.push(attempt),
                PracticeEvent::SetEnded(set) => part.sets.push(set),
                _ => {}
            }
        }
        let state = game.state();
        if state.set_kind().is_some_and(|kind| (1..kind.of).contains(&state.set.tries)) {
            review.part_for(&state.routine).open_set = Some(state.set);
        }
        review.routines.retain(|part| part.figures.count > 0);
        for part in review.routines.iter().filter(|part| part.routine.drill().is_none()) {
            review.breaks.add(&part.figures);
        }
        review
    }

    fn part_for(&mut self, routine: &Arc<Routine>) -> &mut RoutineReview {
        let is_it = |part: &RoutineReview| {
            Arc::ptr_eq(&part.routine, routine) || part.routine.id() == routine.id()
        };
        let index = self.routines.iter().rposition(is_it).unwrap_or_else(|| {
            let (routine, figures) = (routine.clone(), Attempts::default());
            self.routines.push(RoutineReview {
                routine,
                figures,
                attempts: vec![],
                sets: vec![],
                open_set: None,
            });
            self.routines.len() - 1
        });
        &mut self.routines[index]
    }

    /// Position, if it ended most breaks. Or else whatever fell furthest short of its mark.
    pub fn weakness(&self) -> Option<Weakness> {
        let Attempts { pots, misses, .. } = self.breaks;
        let (lost, broken) = (self.breaks.ended(Ending::Position), self.breaks.breakdowns.total());
        if self.breaks.shots() >= ENOUGH_SHOTS && lost >= ENOUGH_FAILURES && lost * 2 > broken {
            return Some(Weakness::Position { lost, of: broken });
        }
        let potting = |on, potted, missed| {
            (
                Weakness::Potting { on, potted, of: potted + missed },
                potted,
                potted + missed,
                USUAL_MARK,
            )
        };
        let balls = Ball::ALL
            .iter()
            .map(|&ball| On::Ball(ball))
            .map(|on| potting(on, pots.at(on), misses.at(on)));
        // Misses at colours that were not named can only be laid to the colours as a whole.
        let red = On::Ball(Ball::Red);
        let colours = (misses.at(On::Colour) > 0).then(|| {
            potting(On::Colour, pots.total() - pots.at(red), misses.total() - misses.at(red))
        });
        let drills = self.routines.iter().map(|RoutineReview { routine, figures, .. }| {
            let (made, of) = (figures.drill_pots, figures.drill_tries());
            let mark = routine
                .target
                .zip(routine.set)
                .map(|(target, set)| 100 * target.get() / Count::get(set));
            (
                Weakness::Drill { routine: routine.clone(), made, of },
                made,
                of,
                mark.unwrap_or(USUAL_MARK),
            )
        });
        let judged = balls
            .chain(colours)
            .chain(drills)
            .filter(|&(_, made, of, _)| of >= ENOUGH_SHOTS && of - made >= ENOUGH_FAILURES);
        let shortfall = |&(_, made, of, mark): &(Weakness, u32, u32, u32)| {
            i64::from(mark) - i64::from(made) * 100 / i64::from(of)
        };
        judged.max_by_key(shortfall).map(|(weakness, ..)| weakness)
    }
}
