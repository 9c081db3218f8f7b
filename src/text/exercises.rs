//! The homework's cases, answers and verdicts in plain words.

use super::joined;
use crate::rules::exercises::Verdict;
use crate::rules::exercises::case::{Answer, Question, Topic};

pub fn topic(topic: Topic) -> String {
    let letter = |letter: char| {
        format!("{} {letter}", if letter.is_uppercase() { "capital" } else { "small" })
    };
    let fixed = match topic {
        Topic::Letter(which) => return letter(which),
        Topic::Before(which) => return format!("the symbol before {}", letter(which)),
        Topic::After(which) => return format!("the symbol after {}", letter(which)),
        Topic::Foreign(which) => return format!("{which}, which has no tile"),
        Topic::Win(side) => return format!("a win for player {}", side.number()),
        Topic::Symbols => "symbols",
        Topic::Digits => "digits",
        Topic::SmallWord => "a word in small letters",
        Topic::CapitalWord => "a word in capitals",
        Topic::MixedCase => "capitals with small letters",
        Topic::RepeatedLetter => "a repeated letter",
        Topic::LongWord => "a long word",
        Topic::HighScore => "a score above 255",
        Topic::Alphabet => "the whole alphabet",
        Topic::Tie => "a tie",
        Topic::ShorterWins => "a win for the shorter word",
        Topic::OpenRun => "a run still open at the end",
        Topic::FouledRun => "a run that ends in a foul",
        Topic::RunInBalls => "a run counts balls, not points",
        Topic::RunEndsWithTurn => "a run ends with the turn",
        Topic::EarlierRun => "the longest run is not the last",
        Topic::LosersRun => "the loser has the longest run",
        Topic::RunBeforeFoul => "a run in a turn before a foul",
        Topic::RunAfterFoul => "a new run after a foul",
        Topic::FoulCost => "a foul costs 5",
        Topic::FoulEndsTurn => "a foul ends the turn",
        Topic::OnlyFouls => "no ball potted",
        Topic::BelowZero => "a total below zero",
        Topic::BallValues => "the values of the balls",
        Topic::Clearance => "a full clearance",
        Topic::WholeFrame => "a whole frame",
        Topic::LongestSheet => "1,000 shots",
    };
    fixed.into()
}

/// The lines that a program reads.
pub fn question(question: &Question) -> String {
    match question {
        Question::Word(word) => word.clone(),
        Question::Words(words) => words.0.join("\n"),
        Question::Sheet(shots) => {
            format!("{}\n{}", shots.len(), joined(shots.iter().map(|shot| shot.points()), " "))
        }
    }
}

/// On one line.
pub fn answer(answer: Answer) -> String {
    match answer {
        Answer::Score(score) => score.to_string(),
        Answer::Winner(Some(side)) => format!("Player {} wins", side.number()),
        Answer::Winner(None) => "Tie".into(),
        Answer::Frame { winner, longest_run } => format!("{winner} {longest_run}"),
    }
}

/// What a model program writes, as `compare` and `judge` do.
pub fn model_output(right: Answer) -> String {
    match right {
        Answer::Score(score) => format!("{score}\n"),
        Answer::Winner(_) => format!("{}!\n", answer(right)),
        Answer::Frame { winner, longest_run } => format!("{winner}\n{longest_run}\n"),
    }
}

/// What some programs have in common: "wrong on capital Z".
pub fn mistake(verdict: Verdict, first_failed: Option<Topic>) -> String {
    let what = match verdict {
        Verdict::Pass => "right",
        Verdict::Wrong => "wrong",
        Verdict::Crash => "a crash",
        Verdict::Timeout => "a timeout",
        Verdict::Build => "no build",
    };
    first_failed.map_or(what.into(), |failed| format!("{what} on \"{}\"", topic(failed)))
}
