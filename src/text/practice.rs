//! Practice in words.

use std::fmt;

use super::moves::{Described, MoveRow};
use super::{counted, joined, mean, percent, snooker};
use crate::rules::game::Turn;
use crate::rules::snooker::attempts::{Attempt, Attempts, Ending};
use crate::rules::snooker::ball::On;
use crate::rules::snooker::practice::{Practice, PracticeEvent, Progress};
use crate::rules::snooker::routine::RoutineId;

impl Described for Practice {
    fn describe(&self, turn: Turn<Self>, _latest: &Progress) -> MoveRow {
        let name = &self.name;
        let sentence = |event: &PracticeEvent| match *event {
            PracticeEvent::Potted(pot) => format!("{name} pots {}.", snooker::balls(pot)),
            PracticeEvent::PottedInDrill => format!("{name} pots it."),
            PracticeEvent::Missed => format!("{name} misses."),
            PracticeEvent::Fouled => format!("{name} fouls."),
            PracticeEvent::Finished => "Practice is finished.".into(),
            PracticeEvent::AttemptEnded { number, attempt } => {
                format!("Attempt {number} made {attempt}.")
            }
            PracticeEvent::NewBest => "A new best!".into(),
        };
        MoveRow {
            player: Some(name.clone()),
            entry: turn.mv.entry.to_string(),
            points: vec![Some(turn.after.latest_figure().into())],
            sentence: joined(turn.events.iter().map(sentence), " "),
        }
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
        match self.ending {
            Ending::Cleared => write!(f, "{made}, a clearance"),
            Ending::BrokeDown(ball) => {
                write!(f, "{made}, ended on {}", ball.map_or(On::Colour, On::Ball))
            }
            Ending::Missed => write!(f, "{made} in a row"),
            Ending::Stopped => write!(f, "{made}, still going"),
        }
    }
}

pub fn average(attempts: &Attempts) -> String {
    mean(attempts.total as f64, attempts.count)
}

/// The share potted in a drill, or the clearances in any other routine.
pub fn success(attempts: &Attempts) -> Option<(&'static str, String)> {
    let Attempts { total, drill_misses, clearances, .. } = *attempts;
    if drill_misses > 0 {
        return Some(("Potted", percent(total, total + u64::from(drill_misses))));
    }
    (clearances > 0 || attempts.breakdowns != [0; 8])
        .then(|| ("Clearances", clearances.to_string()))
}

pub fn rows(attempts: &Attempts) -> Vec<(&'static str, String)> {
    let mut rows = vec![
        ("Attempts", attempts.count.to_string()),
        ("Best", attempts.best.to_string()),
        ("Average", average(attempts)),
    ];
    let mut breakdowns: Vec<_> = attempts.breakdowns().collect();
    breakdowns.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    rows.extend(success(attempts));
    if !breakdowns.is_empty() {
        let balls = breakdowns.iter().map(|(on, count)| format!("{} {count}", on.name()));
        rows.push(("Ended on", joined(balls, ", ")));
    }
    rows
}
