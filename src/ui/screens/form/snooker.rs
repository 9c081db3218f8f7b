//! The form of a snooker match.

use super::Known;
use super::answers::{Answers, Entry, Fault, Row, Typed};
use super::players::{BEST_OF, ONE, TWO, name_row, names};
use crate::rules::series::Length;
use crate::rules::side::Side;
use crate::rules::snooker::setup::{Handicap, RuleSet, RulesName, Snooker};
use crate::rules::snooker::table::Reds;
use crate::ui::request::Request;

const RULES: Typed<RulesName> = Typed::new(
    "Rules",
    "Rules",
    Entry::Choice,
    "Learner: colours are worth 1 to 6, and a foul takes 5 off",
);
const BREAKER: Typed<Side> = Typed::new(
    "Breaker",
    "Breaks first",
    Entry::Choice,
    "Player 1 or 2; the break-off then alternates",
);
const REDS: Typed<Reds> = Typed::new("Reds", "Reds", Entry::Number("15"), "1 to 15");
const HANDICAP: Typed<Handicap> = Typed::new(
    "Handicap",
    "Handicap",
    Entry::Number("0,0"),
    "Each player's starting points, such as 0,20",
);

fn has_options(answers: &Answers) -> bool {
    answers.peek(&RULES).is_some_and(RulesName::has_options)
}

pub fn rows(known: &Known) -> Vec<Row> {
    vec![
        name_row(&ONE, known),
        name_row(&TWO, known),
        RULES.row().among(RulesName::ALL),
        BEST_OF.row(),
        BREAKER.row().among(Side::BOTH.map(Side::number)),
        REDS.row().only_if(has_options),
        HANDICAP.row().only_if(has_options),
    ]
}

pub fn request(answers: &Answers) -> Result<Request, Fault> {
    let rules = answers.get(&RULES)?.unwrap_or(RulesName::Official);
    Ok(Request::Snooker(Snooker {
        names: names(answers)?,
        length: answers.get(&BEST_OF)?.map(Length::BestOf),
        rules: RuleSet::chosen(rules, answers.get(&REDS)?, answers.get(&HANDICAP)?),
        breaker: answers.get(&BREAKER)?.unwrap_or_default(),
    }))
}
