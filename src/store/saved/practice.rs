//! A practice and its shots, as they are saved.

use serde::{Deserialize, Serialize};

use super::{Loaded, Saved, checked, checked_if_given};
use crate::rules::name::Name;
use crate::rules::snooker::practice::{Practice, PracticeMove};
use crate::rules::snooker::routine::Routine;

#[derive(Serialize, Deserialize)]
pub struct SavedPractice {
    name: String,
    routine: SavedRoutine,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedRoutine {
    LineUp(u8),
    Blacks(u8),
    Colours,
    Drill(Option<String>),
}

impl Saved for Practice {
    type Form = SavedPractice;

    fn to_form(&self) -> SavedPractice {
        let routine = match &self.routine {
            Routine::LineUp(reds) => SavedRoutine::LineUp(reds.count()),
            Routine::Blacks(reds) => SavedRoutine::Blacks(reds.count()),
            Routine::Colours => SavedRoutine::Colours,
            Routine::Drill(shot) => SavedRoutine::Drill(shot.as_ref().map(Name::to_string)),
        };
        SavedPractice { name: self.name.to_string(), routine }
    }

    fn from_form(form: SavedPractice) -> Loaded<Practice> {
        let routine = match form.routine {
            SavedRoutine::LineUp(reds) => Routine::LineUp(checked(reds)?),
            SavedRoutine::Blacks(reds) => Routine::Blacks(checked(reds)?),
            SavedRoutine::Colours => Routine::Colours,
            SavedRoutine::Drill(shot) => Routine::Drill(checked_if_given(shot)?),
        };
        Ok(Practice { name: checked(form.name)?, routine })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedPracticeMove {
    entry: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<u32>,
}

impl Saved for PracticeMove {
    type Form = SavedPracticeMove;

    fn to_form(&self) -> SavedPracticeMove {
        SavedPracticeMove { entry: self.entry.to_string(), record: self.record }
    }

    fn from_form(form: SavedPracticeMove) -> Loaded<PracticeMove> {
        Ok(PracticeMove { entry: form.entry.parse()?, record: form.record })
    }
}
