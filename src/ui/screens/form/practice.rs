//! The form of a practice.

use super::Known;
use super::answers::{Answers, Entry, Fault, Row, Typed};
use super::players::{ONE, name_row};
use crate::rules::name::Name;
use crate::rules::side::Side;
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::routine::{Routine, RoutineName};
use crate::rules::snooker::table::Reds;
use crate::text::names::default_name;
use crate::ui::request::Request;

const ROUTINE: Typed<RoutineName> = Typed::new(
    "Routine",
    "Routine",
    Entry::Choice,
    "Reds and colours; reds and blacks; the colours; one shot",
);
const REDS: Typed<Reds> = Typed::new("Reds", "Reds", Entry::Number("15"), "1 to 15");
const SHOT: Typed<Name> =
    Typed::new("Shot", "Shot", Entry::Name("unnamed"), "A name for the shot, such as long blue");

pub fn rows(known: &Known) -> Vec<Row> {
    vec![
        name_row(&ONE, known),
        ROUTINE.row().among(RoutineName::ALL),
        REDS.row().only_if(|answers| {
            matches!(answers.peek(&ROUTINE), Some(RoutineName::LineUp | RoutineName::Blacks))
        }),
        SHOT.row().only_if(|answers| answers.peek(&ROUTINE) == Some(RoutineName::Drill)),
    ]
}

pub fn request(answers: &Answers) -> Result<Request, Fault> {
    let routine = Routine::new(answers.get(&ROUTINE)?, answers.get(&REDS)?, answers.get(&SHOT)?);
    Ok(Request::Practice(Practice {
        name: answers.get(&ONE)?.unwrap_or_else(|| default_name(Side::One)),
        routine: routine.map_err(|why| ROUTINE.fault(why))?,
    }))
}
