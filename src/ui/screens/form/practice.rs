//! The form of a practice.

use std::sync::Arc;

use super::Known;
use super::answers::{Answers, Entry, Fault, Row, Typed};
use super::players::{ALONE, name_row};
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::side::Side;
use crate::rules::snooker::practice::{Practice, Work};
use crate::rules::snooker::routine::{Count, Overrides, Plan, Routine};
use crate::rules::snooker::table::Reds;
use crate::text::names::default_name;
use crate::ui::request::Request;

const NO_PLAN: &str = "none";

pub const ROUTINE: Typed<String> =
    Typed::new("Routine", "Routine", Entry::Choice, "What to set up and play");
const REDS: Typed<Reds> = Typed::new("Reds", "Reds", Entry::Number("the routine's"), "1 to 15");
const SHOT: Typed<Name> =
    Typed::new("Shot", "Shot", Entry::Name("unnamed"), "A name for the shot, such as long pink");
/// These two have no key, since they would not suit another routine.
const SET: Typed<Count> = Typed::new(
    "",
    "Set",
    Entry::Number("the routine's"),
    "The tries in a set: shots in a drill, or else attempts",
);
const TARGET: Typed<Count> = Typed::new(
    "",
    "Target",
    Entry::Number("the routine's"),
    "The pots to make in a drill's set, or the points that make an attempt count",
);
pub const PLAN: Typed<String> =
    Typed::new("Plan", "Plan", Entry::Choice, "An evening's routines, one after another");

pub fn routine(answers: &Answers) -> Option<&Routine> {
    let name = answers.peek(&ROUTINE)?;
    answers.known.routines.iter().find(|routine| routine.name.as_str() == name)
}

pub fn plan(answers: &Answers) -> Option<&Plan> {
    let name = answers.peek(&PLAN)?;
    answers.known.plans.iter().find(|plan| plan.name.as_str() == name)
}

pub fn rows(known: &Known) -> Vec<Row> {
    let has_reds = |answers: &Answers| {
        routine(answers).and_then(|routine| routine.break_rules()?.reds).is_some()
    };
    // A drill with a picture is one shot already.
    let is_any_shot = |answers: &Answers| {
        routine(answers)
            .is_some_and(|routine| routine.drill().is_some() && routine.placed.cue.is_none())
    };
    vec![
        name_row(&ALONE, known),
        PLAN.row()
            .among([NO_PLAN].into_iter().chain(known.plans.iter().map(|plan| plan.name.as_str()))),
        ROUTINE
            .row()
            .among(known.routines.iter().map(|routine| &routine.name))
            .only_if(|answers| plan(answers).is_none()),
        SET.row().only_if(|answers| routine(answers).is_some()),
        TARGET.row().only_if(|answers| routine(answers).is_some()),
        REDS.row().only_if(has_reds),
        SHOT.row().only_if(is_any_shot),
    ]
}

/// The routine with the form's changes.
pub fn adjusted(answers: &Answers) -> Result<Routine, Fault> {
    let routine = routine(answers).ok_or_else(|| ROUTINE.fault("there is no such routine"))?;
    let changes = Overrides {
        reds: answers.get(&REDS)?,
        shot: answers.get(&SHOT)?,
        set: answers.get(&SET)?,
        target: answers.get(&TARGET)?,
    };
    routine.clone().with(changes).map_err(|why| match why {
        Invalid::TargetNeedsSet => SET.fault(why),
        _ => TARGET.fault(why),
    })
}

pub fn request(answers: &Answers) -> Result<Request, Fault> {
    let name = answers.get(&ALONE)?.unwrap_or_else(|| default_name(Side::One));
    let work = match plan(answers) {
        Some(plan) => Work::Plan(plan.clone()),
        None => Work::Routine(Arc::new(adjusted(answers)?)),
    };
    Ok(Request::Practice(Practice { name, work }))
}
