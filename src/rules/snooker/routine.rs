//! What a player sets up to practise.

use super::ball::Ball;
use super::table::{Reds, Table};
use crate::rules::choice::named_choices;
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;

/// Attempts are compared only with others that have the same id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoutineId {
    pub name: String,
    pub reds: Option<u8>,
    pub shot: Option<String>,
}

named_choices! {
    RoutineName { LineUp = "line-up", Blacks = "blacks", Colours = "colours", Drill = "drill" }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Routine {
    LineUp(Reds),
    Blacks(Reds),
    Colours,
    /// One shot over and over. An attempt counts the pots in a row.
    Drill(Option<Name>),
}

impl Routine {
    /// Refuses an option that the routine would otherwise ignore. A named shot implies a drill.
    pub fn new(
        name: Option<RoutineName>,
        reds: Option<Reds>,
        shot: Option<Name>,
    ) -> Result<Routine, Invalid> {
        let implied = if shot.is_some() { RoutineName::Drill } else { RoutineName::LineUp };
        match (name.unwrap_or(implied), reds, shot) {
            (RoutineName::LineUp, reds, None) => Ok(Routine::LineUp(reds.unwrap_or(Reds::FULL))),
            (RoutineName::Blacks, reds, None) => Ok(Routine::Blacks(reds.unwrap_or(Reds::FULL))),
            (RoutineName::Colours, None, None) => Ok(Routine::Colours),
            (RoutineName::Drill, None, shot) => Ok(Routine::Drill(shot)),
            (name @ (RoutineName::Colours | RoutineName::Drill), Some(_), _) => {
                Err(Invalid::RoutineHasNoReds(name.to_string()))
            }
            (name, _, Some(_)) => Err(Invalid::RoutineHasNoShot(name.to_string())),
        }
    }

    pub fn id(&self) -> RoutineId {
        let (name, reds, shot) = match self {
            Routine::LineUp(reds) => (RoutineName::LineUp, Some(reds.count()), None),
            Routine::Blacks(reds) => (RoutineName::Blacks, Some(reds.count()), None),
            Routine::Colours => (RoutineName::Colours, None, None),
            Routine::Drill(shot) => (RoutineName::Drill, None, shot.as_ref().map(Name::key)),
        };
        RoutineId { name: name.name().into(), reds, shot }
    }

    /// The one colour that may follow a red, where there is no choice.
    pub fn only_colour(&self) -> Option<Ball> {
        matches!(self, Routine::Blacks(_)).then_some(Ball::Black)
    }

    /// A drill has no table to keep track of.
    pub fn table(&self) -> Option<Table> {
        match self {
            Routine::LineUp(reds) | Routine::Blacks(reds) => Some(Table::racked(*reds)),
            Routine::Colours => Some(Table::COLOURS_ONLY),
            Routine::Drill(_) => None,
        }
    }
}
