//! A match and its shots, as they are saved.

use serde::{Deserialize, Serialize};

use super::{Loaded, Saved, checked, checked_if_given, checked_names};
use crate::rules::clock::Clock;
use crate::rules::name::Name;
use crate::rules::series::{BestOf, Fixed, Length};
use crate::rules::snooker::match_play::Shot;
use crate::rules::snooker::setup::{RuleSet, Snooker};

#[derive(Serialize, Deserialize)]
pub struct SavedMatch {
    names: [String; 2],
    rules: SavedRules,
    best_of: Option<u16>,
    breaker: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    frames: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    partners: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<u16>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedRules {
    Official { reds: u8, handicap: [i64; 2] },
    Learner,
    LearnerSheet,
}

impl Saved for Snooker {
    type Form = SavedMatch;

    fn to_form(&self) -> SavedMatch {
        let rules = match self.rules {
            RuleSet::Official { reds, handicap } => {
                SavedRules::Official { reds: reds.count(), handicap: handicap.points().0 }
            }
            RuleSet::Learner => SavedRules::Learner,
            RuleSet::LearnerSheet => SavedRules::LearnerSheet,
        };
        SavedMatch {
            names: self.names.map(Name::to_string).0,
            rules,
            best_of: self.length.and_then(Length::best_of).map(BestOf::length),
            breaker: self.breaker.number(),
            frames: self.length.and_then(Length::fixed).map(Fixed::get),
            partners: self.partners.as_ref().map(|partners| partners.map(Name::to_string).0),
            clock: self.clock.map(Clock::seconds),
        }
    }

    fn from_form(form: SavedMatch) -> Loaded<Snooker> {
        let rules = match form.rules {
            SavedRules::Official { reds, handicap: [one, two] } => RuleSet::Official {
                reds: checked(reds)?,
                handicap: checked(format_args!("{one},{two}"))?,
            },
            SavedRules::Learner => RuleSet::Learner,
            SavedRules::LearnerSheet => RuleSet::LearnerSheet,
        };
        Ok(Snooker {
            names: checked_names(form.names)?,
            rules,
            length: checked_if_given(form.best_of)?
                .map(Length::BestOf)
                .or(checked_if_given(form.frames)?.map(Length::Frames)),
            partners: form.partners.map(checked_names).transpose()?,
            clock: checked_if_given(form.clock)?,
            breaker: checked(form.breaker)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedShot {
    /// As an official sheet writes it.
    entry: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    millis: Option<u32>,
}

impl Saved for Shot {
    type Form = SavedShot;

    fn to_form(&self) -> SavedShot {
        SavedShot { entry: self.entry.to_string(), millis: self.millis.map(u32::from) }
    }

    fn from_form(form: SavedShot) -> Loaded<Shot> {
        Ok(Shot::timed(form.entry.parse()?, form.millis.map(i64::from)))
    }
}
