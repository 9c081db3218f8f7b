//! The cases of `snooker1`: sheets in a legal order, never tied.
//!
//! As far as it can, each short sheet goes wrong under the mistake it is named for and no other.

use super::case::{Answer, Case, Question, Topic};
use crate::rules::side::Side;
use crate::rules::snooker::learner::{PENALTY, Tally, Value};

const MOST_SHOTS: usize = 1000;
const FOUL: i8 = -(PENALTY as i8);

const SHEETS: &[(Topic, &[i8])] = &[
    (Topic::Win(Side::One), &[1, 0]),
    (Topic::Win(Side::Two), &[0, 1, 0]),
    (Topic::OpenRun, &[1]),
    (Topic::OpenRun, &[1, 0, 1, 6]),
    (Topic::OpenRun, &[1, 6, 0, 0, 1, 2, 1]),
    (Topic::RunInBalls, &[1, 6, 0]),
    (Topic::RunEndsWithTurn, &[1, 0, 1, 6, 0]),
    (Topic::RunEndsWithTurn, &[1, 0, 0, 1, 0]),
    (Topic::EarlierRun, &[1, 6, 1, 0, 0, 1, 0]),
    (Topic::EarlierRun, &[1, 6, 1, 0, 1]),
    (Topic::LosersRun, &[1, 1, 1, 0, 1, 6, 0]),
    (Topic::LosersRun, &[1, 6, 0, 1, 1, 1, 0]),
    (Topic::FouledRun, &[1, 6, FOUL]),
    (Topic::FouledRun, &[1, 0, 1, 6, 1, 6, FOUL]),
    (Topic::RunBeforeFoul, &[1, 0, FOUL]),
    (Topic::RunBeforeFoul, &[1, 6, 0, 0, FOUL]),
    (Topic::RunAfterFoul, &[1, 6, 1, FOUL, 1, 0]),
    (Topic::RunAfterFoul, &[1, 6, FOUL, 0, 1, 0]),
    (Topic::FoulCost, &[1, 0, 0, FOUL]),
    (Topic::FoulCost, &[0, 1, 0, 0, FOUL]),
    // Two fouls and a margin of one, so that a cost of 4 or of 6 turns the result and is no tie.
    (Topic::FoulCost, &[1, 6, 1, 1, 0, 0, FOUL, 0, FOUL]),
    (Topic::FoulCost, &[1, 6, 1, 3, 0, 0, FOUL, 0, FOUL]),
    (Topic::FoulCost, &[0, 1, 6, 1, 1, 0, 0, FOUL, 0, FOUL]),
    (Topic::FoulCost, &[0, 1, 6, 1, 3, 0, 0, FOUL, 0, FOUL]),
    (Topic::FoulEndsTurn, &[FOUL, 1, 6]),
    (Topic::FoulEndsTurn, &[0, FOUL, 1, 6, 0]),
    (Topic::OnlyFouls, &[FOUL, 0, FOUL, 0, 0, FOUL]),
    (Topic::BelowZero, &[FOUL, FOUL, FOUL, 1, 0]),
    (Topic::BelowZero, &[FOUL, 0, 1, 2, 0]),
    (Topic::BallValues, &[1, 1, 1, 1, 1, 1, 0, 1, 6, 0]),
    (Topic::BallValues, &[1, 2, 1, 2, 0, 1, 6, 0]),
    (Topic::BallValues, &[1, 6, 0, 1, 2, 1, 2, 0]),
    (
        Topic::WholeFrame,
        &[
            0, 0, 1, 0, 1, 3, 1, 4, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 4, 1, 1, 1, 5, FOUL,
            0, 1, 5, 1, 6, 1, 6, 0, 0, 1, 6, 1, 2, 3, 0, 4, 5,
        ],
    ),
];

pub fn cases() -> Vec<Case> {
    let clearance = [&[1, 6].repeat(15)[..], &[1, 2, 3, 4, 5, 6]].concat();
    // What decides these comes last, where an array that is too short loses it.
    let longest = |filler: &[i8], end: &[i8]| {
        let shots = filler.iter().cycle().take(MOST_SHOTS - end.len()).chain(end);
        case(Topic::LongestSheet, &shots.copied().collect::<Vec<_>>())
    };
    let long = [
        case(Topic::Clearance, &clearance),
        longest(&[0], &[1]),
        longest(&[FOUL, FOUL, 0, 0], &clearance),
    ];
    SHEETS.iter().map(|&(topic, shots)| case(topic, shots)).chain(long).collect()
}

fn case(topic: Topic, shots: &[i8]) -> Case {
    let value = |&shot| u8::try_from(shot).map_or(Some(Value::FOUL), Value::of_digit);
    let shots: Vec<Value> = shots.iter().filter_map(value).collect();
    let mut tally = Tally::new(Side::One);
    shots.iter().for_each(|&shot| tally.record(shot));
    let winner = tally.totals.leader().map_or(0, Side::number).into();
    let answer = Answer::Frame { winner, longest_run: tally.longest_run().into() };
    Case { topic, question: Question::Sheet(shots), answer }
}
