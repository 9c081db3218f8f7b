//! A practice, its own copy of each routine, and its shots, as they are saved.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Loaded, Saved, checked, checked_if_given};
use crate::rules::chars::clean;
use crate::rules::name::Name;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::diagram::{Diagram, Place};
use crate::rules::snooker::practice::{Practice, PracticeMove, Work};
use crate::rules::snooker::routine::{BreakRules, Count, Drill, Plan, Routine, RoutineKind};
use crate::rules::snooker::table::Reds;
use crate::text::notation::practice_entry;

#[derive(Serialize, Deserialize)]
pub struct SavedPractice {
    name: String,
    work: SavedWork,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedWork {
    Routine(Box<SavedRoutine>),
    Plan { name: String, about: String, steps: Vec<SavedRoutine> },
}

impl Saved for Practice {
    type Form = SavedPractice;

    fn to_form(&self) -> SavedPractice {
        let work = match &self.work {
            Work::Routine(routine) => SavedWork::Routine(routine.to_form().into()),
            Work::Plan(Plan { name, about, steps }) => SavedWork::Plan {
                name: name.to_string(),
                about: about.clone(),
                steps: steps.iter().map(Saved::to_form).collect(),
            },
        };
        SavedPractice { name: self.name.to_string(), work }
    }

    fn from_form(form: SavedPractice) -> Loaded<Practice> {
        let work = match form.work {
            SavedWork::Routine(routine) => Work::Routine(Saved::from_form(*routine)?),
            SavedWork::Plan { steps, .. } if steps.is_empty() => {
                return Err("its plan has no steps".into());
            }
            SavedWork::Plan { name, about, steps } => Work::Plan(Plan {
                name: checked(name)?,
                about: clean(&about).into(),
                steps: steps.into_iter().map(Saved::from_form).collect::<Loaded<_>>()?,
            }),
        };
        Ok(Practice { name: checked(form.name)?, work })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedRoutine {
    name: String,
    about: String,
    kind: SavedKind,
    set: Option<u32>,
    target: Option<u32>,
    cue: Option<[f64; 2]>,
    balls: Vec<(String, [f64; 2])>,
    path: Vec<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedKind {
    Break {
        reds: Option<u8>,
        colours: Vec<String>,
        clear_colours: bool,
    },
    Drill {
        shot: Option<String>,
        ball: Option<String>,
        success: Option<String>,
        failure: Option<String>,
    },
}

impl Saved for Arc<Routine> {
    type Form = SavedRoutine;

    fn to_form(&self) -> SavedRoutine {
        let text = |name: &Option<Name>| name.as_ref().map(Name::to_string);
        let kind = match &self.kind {
            RoutineKind::Break(rules) => SavedKind::Break {
                reds: rules.reds.map(Reds::count),
                colours: rules.colours.iter().map(Ball::to_string).collect(),
                clear_colours: rules.clear_colours,
            },
            RoutineKind::Drill(drill) => SavedKind::Drill {
                shot: text(&drill.shot),
                ball: drill.ball.map(|ball| ball.to_string()),
                success: text(&drill.success),
                failure: text(&drill.failure),
            },
        };
        let pair = |place: &Place| [place.along, place.across];
        SavedRoutine {
            name: self.name.to_string(),
            about: self.about.clone(),
            kind,
            set: self.set.map(Count::get),
            target: self.target.map(Count::get),
            cue: self.placed.cue.as_ref().map(pair),
            balls: self
                .placed
                .balls
                .iter()
                .map(|(ball, place)| (ball.to_string(), pair(place)))
                .collect(),
            path: self.placed.path.iter().map(pair).collect(),
        }
    }

    fn from_form(form: SavedRoutine) -> Loaded<Arc<Routine>> {
        let kind = match form.kind {
            SavedKind::Break { reds, colours, clear_colours } => RoutineKind::Break(BreakRules {
                reds: checked_if_given(reds)?,
                colours: colours.into_iter().map(checked).collect::<Loaded<_>>()?,
                clear_colours,
            }),
            SavedKind::Drill { shot, ball, success, failure } => RoutineKind::Drill(Drill {
                shot: checked_if_given(shot)?,
                ball: checked_if_given(ball)?,
                success: checked_if_given(success)?,
                failure: checked_if_given(failure)?,
            }),
        };
        let place =
            |pair| -> Loaded<Place> { Ok(Place::new(pair).ok_or("a ball is off the table")?) };
        let placed = Diagram {
            cue: form.cue.map(place).transpose()?,
            balls: form
                .balls
                .into_iter()
                .map(|(ball, pair)| Ok((checked(ball)?, place(pair)?)))
                .collect::<Loaded<_>>()?,
            path: form.path.into_iter().map(place).collect::<Loaded<_>>()?,
        };
        let (set, target) = (checked_if_given(form.set)?, checked_if_given(form.target)?);
        let routine = Routine {
            name: checked(form.name)?,
            about: clean(&form.about).into(),
            kind,
            set,
            target,
            placed,
        };
        Ok(Arc::new(routine.checked()?))
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedPracticeMove {
    entry: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routine: Option<Box<SavedRoutine>>,
}

impl Saved for PracticeMove {
    type Form = SavedPracticeMove;

    fn to_form(&self) -> SavedPracticeMove {
        let routine = self.routine.as_ref().map(|routine| routine.to_form().into());
        SavedPracticeMove { entry: self.entry.to_string(), record: self.record, routine }
    }

    fn from_form(form: SavedPracticeMove) -> Loaded<PracticeMove> {
        let routine = form.routine.map(|routine| Saved::from_form(*routine)).transpose()?;
        Ok(PracticeMove { entry: practice_entry(&form.entry)?, record: form.record, routine })
    }
}
