//! How a match is set up. A rule set says what it allows and which figures it has.

use std::fmt;
use std::str::FromStr;

use super::ball::Ball;
use super::entry::Entry;
use super::frame::Frame;
use super::learner::{self, LearnerFrame, Value};
use super::official::{OfficialFrame, Opening};
use super::order::Seat;
use super::stats::Figure;
use super::table::Reds;
use crate::rules::choice::named_choices;
use crate::rules::clock::Clock;
use crate::rules::invalid::{Invalid, Quantity, number_in};
use crate::rules::name::Name;
use crate::rules::series::Length;
use crate::rules::side::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Snooker {
    pub names: BySide<Name>,
    pub rules: RuleSet,
    pub length: Option<Length>,
    pub breaker: Side,
    /// In doubles, who plays with each of the `names`.
    pub partners: Option<BySide<Name>>,
    /// For each shot. It awards nothing, so the rules never read it.
    pub clock: Option<Clock>,
}

impl Snooker {
    /// Singles under official rules, until Finish.
    pub fn new(names: BySide<Name>) -> Snooker {
        let rules = RuleSet::official(None, None);
        Snooker { names, rules, length: None, breaker: Side::One, partners: None, clock: None }
    }

    /// Refuses a name that two players share, and doubles under rules that have none.
    pub fn checked(self) -> Result<Snooker, Invalid> {
        let people = self.people();
        let repeated = (1..people.len())
            .find(|&at| people[..at].iter().any(|name| name.key() == people[at].key()));
        match repeated {
            Some(at) => Err(Invalid::SameNames(people[at].to_string())),
            None if self.partners.is_some() && !self.rules.name().has_options() => {
                Err(Invalid::LearnerDoubles)
            }
            None => Ok(self),
        }
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..if self.partners.is_some() { 4 } else { 2 }]
    }

    /// With partners next to each other.
    pub fn seats_by_side(&self) -> impl Iterator<Item = Seat> + use<> {
        let seats = self.seats();
        Side::BOTH
            .into_iter()
            .flat_map(move |side| seats.iter().copied().filter(move |seat| seat.side == side))
    }

    pub fn name_at(&self, seat: Seat) -> &Name {
        &self.partners.as_ref().filter(|_| seat.is_partner).unwrap_or(&self.names)[seat.side]
    }

    /// In the order of [`Seat::ALL`].
    pub fn people(&self) -> Vec<Name> {
        self.seats().iter().map(|&seat| self.name_at(seat).clone()).collect()
    }
}

named_choices! {
    /// The rule sets that users choose between. Each has records of its own.
    RulesName { Official = "official", Learner = "learner" }
}

impl RulesName {
    /// Whether the reds and a handicap can be chosen.
    pub fn has_options(self) -> bool {
        self == RulesName::Official
    }

    pub fn figures(self) -> &'static [Figure] {
        use Figure::*;
        match self {
            RulesName::Official => &[
                Points,
                HighestBreak,
                NotableBreaks,
                PointsAVisit,
                PotSuccess,
                SafetySuccess,
                Fouls,
                PointsGivenAway,
                SecondsAShot,
            ],
            RulesName::Learner => &[Points, LongestRun, BallsPotted, PotSuccess, Fouls],
        }
    }
}

/// Each player's starting points in every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handicap(BySide<i16>);

impl Handicap {
    pub fn points(self) -> BySide<i64> {
        self.0.map(|&points| points.into())
    }
}

impl FromStr for Handicap {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Handicap, Invalid> {
        let (one, two) = text.split_once([',', ';']).ok_or(Invalid::Handicap)?;
        let points = |text| number_in(text, -999..=999, Quantity::Handicap);
        Ok(Handicap(BySide([points(one)?, points(two)?])))
    }
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0[Side::One], self.0[Side::Two])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    Official {
        reds: Reds,
        handicap: Handicap,
    },
    Learner,
    /// Learner rules without a check on the order of the balls.
    LearnerSheet,
}

/// How a rule set's shots are written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetForm {
    /// The entries of a whole match.
    Entries,
    /// One frame: a count, then that many values.
    CountedValues,
}

impl RuleSet {
    pub fn official(reds: Option<Reds>, handicap: Option<Handicap>) -> RuleSet {
        RuleSet::Official {
            reds: reds.unwrap_or(Reds::FULL),
            handicap: handicap.unwrap_or_default(),
        }
    }

    /// The options count only under rules that [have them](RulesName::has_options).
    pub fn chosen(name: RulesName, reds: Option<Reds>, handicap: Option<Handicap>) -> RuleSet {
        match name {
            RulesName::Official => RuleSet::official(reds, handicap),
            RulesName::Learner => RuleSet::Learner,
        }
    }

    pub fn name(self) -> RulesName {
        match self {
            RuleSet::Official { .. } => RulesName::Official,
            RuleSet::Learner | RuleSet::LearnerSheet => RulesName::Learner,
        }
    }

    pub fn reds(self) -> Reds {
        if let RuleSet::Official { reds, .. } = self { reds } else { Reds::FULL }
    }

    pub fn handicap(self) -> Handicap {
        if let RuleSet::Official { handicap, .. } = self { handicap } else { Handicap::default() }
    }

    pub fn figures(self) -> &'static [Figure] {
        self.name().figures()
    }

    pub fn sheet_form(self) -> SheetForm {
        match self.name() {
            RulesName::Official => SheetForm::Entries,
            RulesName::Learner => SheetForm::CountedValues,
        }
    }

    /// Whether frames end and are won, or there is only a list of shots.
    pub fn has_frames(self) -> bool {
        self != RuleSet::LearnerSheet
    }

    pub fn worth(self, ball: Ball) -> u8 {
        match self.name() {
            RulesName::Official => ball.value(),
            RulesName::Learner => learner::worth(ball),
        }
    }

    /// Whether an entry can ever be made.
    pub fn allows(self, entry: Entry) -> bool {
        let runs_the_match = matches!(entry, Entry::Breaker(_) | Entry::NextFrame | Entry::Finish);
        match self.name() {
            RulesName::Official => !matches!(entry, Entry::Stop | Entry::Solo(_)),
            RulesName::Learner => {
                runs_the_match || entry == Entry::Stop || Value::of_entry(entry).is_some()
            }
        }
    }

    pub(super) fn rack(self, breaker: Side) -> Frame {
        match self {
            RuleSet::Official { reds, handicap } => Frame::Official(OfficialFrame::new(Opening {
                reds,
                handicap: handicap.points(),
                breaker,
            })),
            RuleSet::Learner | RuleSet::LearnerSheet => Frame::Learner(LearnerFrame::new(breaker)),
        }
    }
}
