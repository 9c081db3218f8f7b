//! How a snooker match is set up, and what its moves are.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::learner::Value;
use super::table::Reds;
use crate::rules::game::Millis;
use crate::rules::name::Name;
use crate::rules::series::BestOf;
use crate::rules::side::{BySide, Side};
use crate::rules::{Invalid, named_choices, number_in};

named_choices! {
    /// The rule sets that users choose between.
    RulesName { Official = "official", Learner = "learner" }
}

/// Each player's starting points in every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap(pub BySide<u16>);

impl FromStr for Handicap {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Handicap, Invalid> {
        let both = "a handicap is both players' starting points, such as 0,20";
        let (one, two) = text.split_once([',', ';']).ok_or_else(|| Invalid::new(both))?;
        let points = |text| number_in(text, 0..=999, "each half of a handicap is");
        Ok(Handicap(BySide([points(one)?, points(two)?])))
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0[Side::One], self.0[Side::Two])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    Official {
        reds: Reds,
        handicap: Handicap,
    },
    Learner,
    /// Learner rules without a check on the order of the balls.
    LearnerSheet,
}

impl RuleSet {
    pub fn official(reds: Option<Reds>, handicap: Option<Handicap>) -> RuleSet {
        RuleSet::Official {
            reds: reds.unwrap_or(Reds::FULL),
            handicap: handicap.unwrap_or_default(),
        }
    }

    pub fn is_official(self) -> bool {
        matches!(self, RuleSet::Official { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snooker {
    pub names: BySide<Name>,
    pub rules: RuleSet,
    pub best_of: Option<BestOf>,
    pub breaker: Side,
}

/// An entry, and how long the player took over it where that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub entry: Entry,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub millis: Option<NonZeroU32>,
}

impl Shot {
    /// A longer gap is a tea break, not a shot time.
    const LONGEST_GAP: Millis = 5 * 60 * 1000;

    /// `since` is when the entry before was made, if that was in this sitting.
    pub fn timed(entry: Entry, since: Option<Millis>, now: Millis) -> Shot {
        let gap = since.map(|since| now - since).filter(|gap| *gap <= Shot::LONGEST_GAP);
        Shot { entry, millis: gap.and_then(|gap| NonZeroU32::new(gap.try_into().ok()?)) }
    }
}

impl From<Entry> for Shot {
    fn from(entry: Entry) -> Shot {
        Shot { entry, millis: None }
    }
}

impl Snooker {
    pub fn title(&self) -> &'static str {
        if self.rules.is_official() { "Snooker" } else { "Learner snooker" }
    }

    /// An entry as a sheet under these rules writes it.
    pub fn notation(&self, entry: Entry) -> String {
        match Value::of_entry(entry).filter(|_| !self.rules.is_official()) {
            Some(value) => value.points().to_string(),
            None => entry.to_string(),
        }
    }
}
