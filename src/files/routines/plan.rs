//! A plan's file.

use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::FindError;
use crate::files::FileError;
use crate::files::text::Text;
use crate::files::toml_file::{self, value_if_given};
use crate::rules::snooker::routine::{Overrides, Plan, Routine};

const MOST_STEPS: usize = 99;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanFile {
    name: Spanned<String>,
    #[serde(default)]
    about: String,
    #[serde(default)]
    step: Vec<StepTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepTable {
    routine: Spanned<String>,
    set: Option<Spanned<i64>>,
    target: Option<Spanned<i64>>,
    reds: Option<Spanned<i64>>,
    shot: Option<Spanned<String>>,
}

pub fn parse(
    text: &Text,
    find: impl Fn(&str) -> Result<Routine, FindError>,
) -> Result<Plan, FileError> {
    let (text, file): (_, PlanFile) = toml_file::parse(text)?;
    if !(1..=MOST_STEPS).contains(&file.step.len()) {
        return Err(text.fault(format!("a plan has 1 to {MOST_STEPS} [[step]] tables")));
    }
    let step = |step: &StepTable| {
        let changes = Overrides {
            reds: value_if_given(&text, &step.reds)?,
            shot: value_if_given(&text, &step.shot)?,
            set: value_if_given(&text, &step.set)?,
            target: value_if_given(&text, &step.target)?,
        };
        let at = step.routine.span().start;
        let routine = find(step.routine.get_ref()).map_err(|why| text.fault_at(at, why))?;
        routine.as_step(changes).map(Arc::new).map_err(|why| text.fault_at(at, why))
    };
    Ok(Plan {
        name: toml_file::value(&text, &file.name)?,
        about: toml_file::paragraph(&file.about),
        steps: file.step.iter().map(step).collect::<Result<_, _>>()?,
    })
}
