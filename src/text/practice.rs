//! Practice in words.

use std::fmt;

use super::moves::{Described, MoveRow};
use super::{counted, joined, mean, percent, snooker};
use crate::rules::game::Turn;
use crate::rules::snooker::attempts::{Attempt, Attempts, Ending, PracticeEvent};
use crate::rules::snooker::ball::{Ball, On};
use crate::rules::snooker::practice::{Practice, Progress};
use crate::rules::snooker::review::Weakness;
use crate::rules::snooker::routine::{Routine, RoutineId};

impl Described for Practice {
    fn describe(&self, turn: Turn<Self>, _latest: &Progress) -> MoveRow {
        MoveRow {
            player: Some(self.name.clone()),
            entry: turn.mv.entry.to_string(),
            points: vec![Some(turn.after.latest_figure().into())],
            sentence: joined(turn.events.iter().map(|event| sentence(self, &turn, event)), " "),
        }
    }
}

fn sentence(setup: &Practice, turn: &Turn<Practice>, event: &PracticeEvent) -> String {
    let (name, drill) = (&setup.name, turn.before.routine.drill());
    match *event {
        PracticeEvent::Potted(pot) => format!("{name} pots {}.", snooker::balls(pot)),
        PracticeEvent::Succeeded
            if let Some(word) = drill.and_then(|drill| drill.success.as_ref()) =>
        {
            format!("{name}: {word}.")
        }
        PracticeEvent::Succeeded => format!("{name} pots it."),
        PracticeEvent::Missed(_)
            if let Some(word) = drill.and_then(|drill| drill.failure.as_ref()) =>
        {
            format!("{name}: {word}.")
        }
        PracticeEvent::Missed(_) => format!("{name} misses."),
        PracticeEvent::LostPosition => format!("{name} loses position."),
        PracticeEvent::Fouled => format!("{name} fouls."),
        PracticeEvent::AttemptEnded { number, attempt } => {
            format!("Attempt {number} made {attempt}.")
        }
        PracticeEvent::NewBest => "A new best!".into(),
        PracticeEvent::SetEnded(set) => {
            format!("The set is done: {} of {}.", set.made, set.kind.of)
        }
        PracticeEvent::StepDue(step) => match setup.steps().get(step) {
            Some(routine) => format!("Next is {}.", routine.id()),
            None => "That was the last step.".into(),
        },
        PracticeEvent::RoutineBegan => format!("The routine is {}.", turn.after.routine.id()),
        PracticeEvent::Finished => "Practice is finished.".into(),
    }
}

impl fmt::Display for RoutineId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reds = self.reds.map(|reds| counted(reds, "red"));
        f.write_str(&joined(
            [Some(&self.name), reds.as_ref(), self.shot.as_ref()].into_iter().flatten(),
            ", ",
        ))
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let made = self.made;
        match (self.ending, self.on) {
            (Ending::Cleared, _) => write!(f, "{made}, a clearance"),
            (Ending::Typed, _) => write!(f, "{made}, typed in"),
            (Ending::Stopped, _) => write!(f, "{made}, unbroken"),
            (Ending::Position, Some(on)) => write!(f, "{made}, out of position on {on}"),
            (Ending::Miss | Ending::Foul, Some(on)) => write!(f, "{made}, ended on {on}"),
            (Ending::Miss | Ending::Foul | Ending::Position, None) => write!(f, "{made} in a row"),
        }
    }
}

/// "9 of 12, 8 to go", then "14 of 20", beside the target and the best such set.
pub fn set_line(state: &Progress, best_set: Option<u32>) -> Option<String> {
    let (routine, set) = (&state.routine, state.set);
    let to_go = routine.set.map(|of| of.get() - set.tries).filter(|&left| left > 0);
    let score = format!(
        "{} of {}{}",
        set.made,
        set.tries,
        to_go.map(|left| format!(", {left} to go")).unwrap_or_default()
    );
    let best = best_set.map(|best| format!("best set {best}"));
    (routine.set.is_some() || routine.target.is_some())
        .then(|| joined([Some(score), target(routine), best].into_iter().flatten(), " · "))
}

fn target(routine: &Routine) -> Option<String> {
    match (routine.target, routine.drill()) {
        (Some(target), Some(_)) => Some(format!("target {}", target.get())),
        (Some(target), None) => Some(format!("target {} points", target.get())),
        (None, None) => routine.set.map(|_| "target a clearance".into()),
        (None, Some(_)) => None,
    }
}

/// "Sets of 20 shots, target 14".
pub fn aim(routine: &Routine) -> Option<String> {
    let tries = if routine.drill().is_some() { "shot" } else { "attempt" };
    let set = routine.set.map(|of| format!("Sets of {}", counted(of.get(), tries)));
    Some(joined(set.into_iter().chain(target(routine)), ", ")).filter(|aim| !aim.is_empty())
}

pub fn average(attempts: &Attempts) -> String {
    mean(attempts.total as f64, attempts.count)
}

/// The share that came off in a drill, or the clearances in any other routine.
pub fn success(attempts: &Attempts) -> Option<(&'static str, String)> {
    if attempts.drill_tries() > 0 {
        return Some((
            "Potted",
            percent(attempts.drill_pots.into(), attempts.drill_tries().into()),
        ));
    }
    let cleared = attempts.ended(Ending::Cleared);
    (cleared > 0 || attempts.breakdowns.total() > 0).then(|| ("Clearances", cleared.to_string()))
}

pub fn rows(attempts: &Attempts) -> Vec<(&'static str, String)> {
    let mut rows = vec![
        ("Attempts", attempts.count.to_string()),
        ("Best", attempts.best.to_string()),
        ("Average", average(attempts)),
    ];
    rows.extend(success(attempts));
    rows.extend(
        commonest_first(attempts.breakdowns.iter().map(|(on, count)| (on.name(), count)))
            .map(|balls| ("Ended on", balls)),
    );
    rows
}

/// "red 5, black 2".
fn commonest_first<'a>(counts: impl Iterator<Item = (&'a str, u32)>) -> Option<String> {
    let mut counts: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    (!counts.is_empty())
        .then(|| joined(counts.iter().map(|(what, count)| format!("{what} {count}")), ", "))
}

/// Each ball that was played for: how many were potted, and of how many.
pub fn potting(breaks: &Attempts) -> impl Iterator<Item = (Ball, u32, u32)> {
    let shots = |&ball: &Ball| {
        let potted = breaks.pots.at(On::Ball(ball));
        (ball, potted, potted + breaks.misses.at(On::Ball(ball)))
    };
    Ball::ALL.iter().map(shots).filter(|&(_, _, of)| of > 0)
}

/// "red 9/10, black 7/9, and 2 missed colours not named".
pub fn potting_line(breaks: &Attempts) -> Option<String> {
    let balls = potting(breaks).map(|(ball, potted, of)| format!("{ball} {potted}/{of}"));
    let unnamed = Some(breaks.misses.at(On::Colour)).filter(|&count| count > 0);
    let unnamed = unnamed.map(|count| format!("and {} not named", counted(count, "missed colour")));
    Some(joined(balls.chain(unnamed), ", ")).filter(|line| !line.is_empty())
}

/// "missed black 4, lost position 2, cleared 1".
pub fn endings_line(breaks: &Attempts) -> Option<String> {
    let missed: Vec<_> =
        breaks.misses.iter().map(|(on, count)| (format!("missed {}", on.name()), count)).collect();
    let others =
        [("lost position", Ending::Position), ("foul", Ending::Foul), ("cleared", Ending::Cleared)];
    let others = others.into_iter().map(|(what, how)| (what, breaks.ended(how)));
    commonest_first(missed.iter().map(|(what, count)| (what.as_str(), *count)).chain(others))
}

pub fn advice(weakness: &Weakness) -> String {
    match weakness {
        Weakness::Position { lost, of } => {
            format!("Practise position next: it ended {lost} of the {of} breaks that broke down.")
        }
        Weakness::Drill { routine, made, of } => {
            format!("Practise {} next: you made {made} of {of}.", routine.id())
        }
        Weakness::Potting { on, potted, of } => {
            let what = match on {
                On::Ball(Ball::Red) => "potting reds".into(),
                On::Ball(ball) => format!("the {ball}"),
                On::Colour | On::Nothing => "potting colours".into(),
            };
            format!("Practise {what} next: you potted {potted} of {of}.")
        }
    }
}
