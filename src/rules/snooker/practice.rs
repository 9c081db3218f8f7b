//! One player alone at the table: attempt after attempt, set after set, routine after routine.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::attempts::{Attempt, Attempts, Ending, PracticeEvent, SetKind};
use super::ball::On;
use super::entry::Entry;
use super::routine::{Count, Plan, Routine, RoutineId};
use super::table::Table;
use crate::rules::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub name: Name,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Routine(Arc<Routine>),
    /// It has at least one step.
    Plan(Plan),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PracticeMove {
    pub entry: Entry,
    /// The player's best at the routine in other practices, as it stood at this shot.
    pub record: Option<u32>,
    /// For a change of routine.
    pub routine: Option<Arc<Routine>>,
}

impl From<Entry> for PracticeMove {
    fn from(entry: Entry) -> PracticeMove {
        PracticeMove { entry, record: None, routine: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetScore {
    pub made: u32,
    pub tries: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub routine: Arc<Routine>,
    /// The index of the plan's step in hand.
    pub step: usize,
    /// That step is over, and this one waits to be begun. Past the last, only Finish is left.
    pub due: Option<usize>,
    /// Nothing has been entered since the routine was begun.
    pub is_fresh: bool,
    /// A drill has none to keep track of.
    pub table: Option<Table>,
    /// In the attempt under way.
    pub made: u32,
    /// The attempt that the latest entry ended.
    pub ended: Option<Attempt>,
    /// A set that is complete stands until the next try.
    pub set: SetScore,
    /// At this routine, and at the others of this practice.
    pub attempts: Attempts,
    pub(super) set_aside: Arc<BTreeMap<RoutineId, Attempts>>,
    pub(super) best_sets: Arc<BTreeMap<(RoutineId, SetKind), u32>>,
    /// At every routine.
    pub attempts_ended: u32,
    pub record: u32,
    pub finished: bool,
}

impl Practice {
    pub fn steps(&self) -> &[Arc<Routine>] {
        match &self.work {
            Work::Routine(routine) => std::slice::from_ref(routine),
            Work::Plan(plan) => &plan.steps,
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let Work::Plan(plan) = &self.work { Some(plan) } else { None }
    }
}

impl Progress {
    /// What the attempt under way would be if the player left now.
    pub fn open_attempt(&self) -> Option<PracticeEvent> {
        let attempt = Attempt { made: self.made, ending: Ending::Stopped, on: None };
        (self.made > 0)
            .then_some(PracticeEvent::AttemptEnded { number: self.attempts_ended + 1, attempt })
    }

    /// An attempt's figure stands until the next one starts, to be read from across the table.
    pub fn latest_figure(&self) -> u32 {
        self.ended.map_or(self.made, |attempt| attempt.made)
    }

    pub fn set_kind(&self) -> Option<SetKind> {
        let points = self.routine.target.filter(|_| self.routine.drill().is_none()).map(Count::get);
        self.routine.set.map(|of| SetKind { of: of.get(), points })
    }

    /// The best in this practice of the sets like the one in hand.
    pub fn best_set(&self) -> Option<u32> {
        self.best_sets.get(&(self.routine.id(), self.set_kind()?)).copied()
    }

    pub fn on(&self) -> Option<On> {
        match (self.table?.on(), &self.routine.break_rules()?.colours[..]) {
            (On::Colour, &[only]) => Some(On::Ball(only)),
            (on, _) => Some(on),
        }
    }
}
