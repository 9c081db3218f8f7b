//! The form of a snooker match.

use super::Known;
use super::answers::{Answers, Entry, Fault, Row, Typed};
use super::players::{BEST_OF, ONE, PARTNER1, PARTNER2, TWO, YesNo, name_row, names};
use crate::rules::clock::Clock;
use crate::rules::series::{Fixed, Length};
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::setup::{Handicap, RuleSet, RulesName, Snooker};
use crate::rules::snooker::table::Reds;
use crate::text::names::partners_or_defaults;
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

const DOUBLES: Typed<YesNo> =
    Typed::new("Doubles", "Doubles", Entry::Choice, "Each player has a partner");
const FRAMES: Typed<Fixed> = Typed::new(
    "Frames",
    "Frames",
    Entry::Number("not fixed"),
    "Play exactly that many, in place of a best-of",
);
const CLOCK: Typed<Clock> = Typed::new(
    "Clock",
    "Shot clock",
    Entry::Number("none"),
    "Seconds for each shot; it awards nothing",
);

fn is_doubles(answers: &Answers) -> bool {
    answers.peek(&DOUBLES) == Some(YesNo::Yes)
}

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
        DOUBLES.row().among(YesNo::ALL).only_if(has_options),
        name_row(&PARTNER1, known).only_if(is_doubles),
        name_row(&PARTNER2, known).only_if(is_doubles),
        FRAMES.row().only_if(|answers| answers.peek(&BEST_OF).is_none()),
        CLOCK.row(),
    ]
}

pub fn request(answers: &Answers) -> Result<Request, Fault> {
    let rules = answers.get(&RULES)?.unwrap_or(RulesName::Official);
    let partners = BySide([answers.get(&PARTNER1)?, answers.get(&PARTNER2)?]);
    let setup = Snooker {
        names: names(answers)?,
        partners: is_doubles(answers).then(|| partners_or_defaults(partners)),
        length: answers
            .get(&BEST_OF)?
            .map(Length::BestOf)
            .or(answers.get(&FRAMES)?.map(Length::Frames)),
        rules: RuleSet::chosen(rules, answers.get(&REDS)?, answers.get(&HANDICAP)?),
        breaker: answers.get(&BREAKER)?.unwrap_or_default(),
        clock: answers.get(&CLOCK)?,
    };
    setup.checked().map(Request::Snooker).map_err(|why| PARTNER2.fault(why))
}
