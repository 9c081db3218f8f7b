//! What a player sets up to practise, and an evening's plan of such routines.

use std::str::FromStr;
use std::sync::Arc;

use super::ball::Ball;
use super::diagram::{Diagram, Place};
use super::table::{Reds, Table};
use crate::rules::invalid::{Invalid, Quantity, number_in};
use crate::rules::name::Name;

/// Attempts are compared only with others that have the same id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoutineId {
    pub name: String,
    pub reds: Option<u8>,
    pub shot: Option<String>,
}

/// A number of tries, pots or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(u16);

impl Count {
    pub fn get(self) -> u32 {
        self.0.into()
    }
}

impl FromStr for Count {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Count, Invalid> {
        number_in(text, 1..=999, Quantity::Count).map(Count)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    pub name: Name,
    pub about: String,
    pub kind: RoutineKind,
    /// The tries in a set: shots in a drill, and attempts otherwise.
    pub set: Option<Count>,
    /// The pots to make in a drill's set, or else the points that make an attempt count.
    pub target: Option<Count>,
    /// Only what is not in its usual place. See [`Routine::diagram`].
    pub placed: Diagram,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoutineKind {
    Break(BreakRules),
    Drill(Drill),
}

#[derive(Clone, Debug, PartialEq)]
pub struct BreakRules {
    pub reds: Option<Reds>,
    /// Those that may follow a red, lowest first.
    pub colours: Vec<Ball>,
    pub clear_colours: bool,
}

/// One shot over and over. An attempt counts the pots in a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drill {
    pub shot: Option<Name>,
    pub ball: Option<Ball>,
    /// Its own words for a try that works and one that does not, where that is no pot.
    pub success: Option<Name>,
    pub failure: Option<Name>,
}

/// What a player or a plan may change of a routine.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    pub reds: Option<Reds>,
    pub shot: Option<Name>,
    pub set: Option<Count>,
    pub target: Option<Count>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub name: Name,
    pub about: String,
    pub steps: Vec<Arc<Routine>>,
}

impl BreakRules {
    pub fn table(&self) -> Table {
        self.reds.map_or(Table::COLOURS_ONLY, Table::racked)
    }

    /// The most that one attempt can make.
    pub fn maximum(&self) -> u32 {
        let reds = u32::from(self.reds.map_or(0, Reds::count));
        let best_colour = u32::from(self.colours.last().map_or(0, |ball| ball.value()));
        reds * (1 + best_colour)
            + if self.clear_colours { Table::COLOURS_ONLY.remaining() } else { 0 }
    }
}

impl Routine {
    /// Refuses a routine that has nothing to pot, or a target that cannot be reached.
    pub fn checked(self) -> Result<Routine, Invalid> {
        if self.break_rules().is_some_and(|rules| rules.maximum() == 0) {
            return Err(Invalid::NothingToPot);
        }
        match (self.target, self.highest_target()) {
            (Some(_), None) => Err(Invalid::TargetNeedsSet),
            (Some(target), Some(most)) if target.get() > most => {
                Err(Invalid::TargetTooHigh { most })
            }
            _ => Ok(self),
        }
    }

    fn highest_target(&self) -> Option<u32> {
        self.break_rules().map(BreakRules::maximum).or(self.set.map(Count::get))
    }

    /// Refuses a change that the routine would otherwise ignore.
    pub fn with(mut self, changes: Overrides) -> Result<Routine, Invalid> {
        let (name, highest_before) = (self.name.to_string(), self.highest_target());
        match (&mut self.kind, changes.reds) {
            (_, None) => {}
            (RoutineKind::Break(BreakRules { reds: reds @ Some(_), .. }), chosen) => *reds = chosen,
            _ => return Err(Invalid::RoutineHasNoReds(name)),
        }
        match (&mut self.kind, changes.shot) {
            (_, None) => {}
            (RoutineKind::Drill(drill), shot) => drill.shot = shot,
            (RoutineKind::Break(_), _) => return Err(Invalid::RoutineHasNoShot(name)),
        }
        self.set = changes.set.or(self.set);
        // The routine's own target keeps its share of what can be made.
        let in_proportion = |target: Count| {
            let (before, after) = highest_before.zip(self.highest_target())?;
            Some(Count((target.get() * after).div_ceil(before) as u16))
        };
        self.target = changes.target.or(self.target.and_then(in_proportion));
        self.checked()
    }

    /// The same as a step of a plan, which must come to an end.
    pub fn as_step(self, mut changes: Overrides) -> Result<Routine, Invalid> {
        let usual = Count(if self.drill().is_some() { 20 } else { 5 });
        changes.set = changes.set.or(self.set).or(Some(usual));
        self.with(changes)
    }

    pub fn id(&self) -> RoutineId {
        RoutineId {
            name: self.name.key(),
            reds: self.break_rules().and_then(|rules| rules.reds).map(Reds::count),
            shot: self.drill().and_then(|drill| drill.shot.as_ref()).map(Name::key),
        }
    }

    pub fn break_rules(&self) -> Option<&BreakRules> {
        if let RoutineKind::Break(rules) = &self.kind { Some(rules) } else { None }
    }

    pub fn drill(&self) -> Option<&Drill> {
        if let RoutineKind::Drill(drill) = &self.kind { Some(drill) } else { None }
    }

    /// Whether its scores can stand beside the other's.
    pub fn scores_like(&self, other: &Routine) -> bool {
        let scoring = |routine: &Routine| {
            routine.break_rules().map(|rules| (rules.colours.clone(), rules.clear_colours))
        };
        scoring(self) == scoring(other)
    }

    /// Every ball in play. Colours with no place of their own are on their spots, and reds in the line-up.
    pub fn diagram(&self) -> Diagram {
        let Some(rules) = self.break_rules() else { return self.placed.clone() };
        let placed = |wanted: Ball| {
            self.placed
                .balls
                .iter()
                .filter(move |(ball, _)| *ball == wanted)
                .map(|&(_, place)| place)
        };
        let spare = Place::line_up().filter(|spare| placed(Ball::Red).all(|place| place != *spare));
        let reds = placed(Ball::Red).chain(spare).take(rules.reds.map_or(0, Reds::count).into());
        let colours = if rules.clear_colours { Ball::Yellow.and_above() } else { &rules.colours };
        let colours = colours
            .iter()
            .filter_map(|&ball| Some((ball, placed(ball).next().or(Place::spot_of(ball))?)));
        Diagram {
            balls: reds.map(|place| (Ball::Red, place)).chain(colours).collect(),
            ..self.placed.clone()
        }
    }
}
