//! A saved game's summary as JSON, and as CSV with a row for each attempt, frame or round.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::csv::{self, Destination, text_cell};
use super::{json, tally};
use crate::rules::any_game::GameRef;
use crate::rules::game::Timeline;
use crate::rules::side::Side;
use crate::rules::snooker::attempts::{Attempt, PracticeEvent};
use crate::rules::snooker::ball::On;
use crate::rules::snooker::log::FrameLog;
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::review::{Happening, Review, RoutineReview, happenings};
use crate::rules::snooker::setup::Snooker;
use crate::rules::summary::GameId;
use crate::rules::words::deal::Deal;
use crate::rules::words::duel::Duel;
use crate::rules::words::review::rounds;
use crate::rules::words::round::RoundResult;
use crate::rules::words::score::ScoredWord;
use crate::text::{joined, practice, words};

pub fn object(id: GameId, game: GameRef) -> Value {
    let mut object = json!({"id": id});
    let more = match game {
        GameRef::Practice(game) => practice_object(game.timeline()),
        GameRef::Snooker(game) => {
            json!(tally::object(game.setup(), &FrameLog::of(game.timeline()), game.state()))
        }
        GameRef::Duel(game) => words_object(game.timeline()),
    };
    for (key, value) in
        [json!(json::game(&game.brief())), more].iter().filter_map(Value::as_object).flatten()
    {
        object[key] = value.clone();
    }
    object
}

fn practice_object(game: Timeline<Practice>) -> Value {
    let review = Review::of(game);
    let attempt = |attempt: &Attempt| json!({"made": attempt.made, "ended": attempt.ending.name(), "on": attempt.on.map(On::name)});
    let routine = |part: &RoutineReview| {
        json!({
            "routine": part.routine.id().to_string(),
            "best": part.figures.best,
            "average": part.figures.average(),
            "pots": part.figures.all_pots(),
            "shots": part.figures.shots(),
            "sets": part.sets.iter().map(|set| json!({"made": set.made, "of": set.kind.of})).collect::<Value>(),
            "open_set": part.open_set.map(|set| json!({"made": set.made, "of": set.tries})),
            "attempts": part.attempts.iter().map(attempt).collect::<Value>(),
        })
    };
    json!({
        "routines": review.routines.iter().map(routine).collect::<Value>(),
        "millis": review.millis,
        "advice": review.weakness().as_ref().map(practice::advice),
    })
}

pub fn write_csv(game: GameRef, to: Destination, out: &mut impl Write) -> io::Result<()> {
    match game {
        GameRef::Practice(game) => write_attempts(game.timeline(), to, out),
        GameRef::Snooker(game) => write_frames(game.timeline(), to, out),
        GameRef::Duel(game) => write_rounds(game.timeline(), to, out),
    }
}

fn words_object(game: Timeline<Duel>) -> Value {
    let (duel, series) = (game.setup, game.state().series);
    let round = |round: &RoundResult| {
        let (deal, words) = (round.deal.as_deref(), &round.words);
        json!({
            "words": duel.sides().iter().map(|&side| json::word(&words[side].word)).collect::<Value>(),
            "par": deal.map(|deal| json::word(deal.par())),
            "best": deal.map(|deal| json::word(&deal.best)),
            "task": deal.map(|deal| words::task(deal, &duel.tiles)),
            "hinted": words[Side::One].hinted,
        })
    };
    json!({
        "totals": duel.sides().iter().map(|&side| series.points[side]).collect::<Value>(),
        "rounds": rounds(game).map(round).collect::<Value>(),
    })
}

fn write_rounds(game: Timeline<Duel>, to: Destination, out: &mut impl Write) -> io::Result<()> {
    let cells = |word: Option<&ScoredWord>| {
        word.map(|word| [text_cell(&word.word), word.score.to_string()]).unwrap_or_default()
    };
    let row = |round: &RoundResult| {
        let deal = round.deal.as_deref();
        let played =
            |side| Some(&round.words[side].word).filter(|_| game.setup.sides().contains(&side));
        let words = [
            played(Side::One),
            played(Side::Two),
            deal.map(Deal::par),
            deal.map(|deal| &deal.best),
        ];
        let [[word1, score1], [word2, score2], [par, par_score], [best, best_score]] =
            words.map(cells);
        [round.number.to_string(), word1, score1, word2, score2, par, par_score, best, best_score]
    };
    let headings =
        ["round", "word1", "score1", "word2", "score2", "par", "par_score", "best", "best_score"];
    csv::write(headings, rounds(game).map(row), to, out)
}

fn write_attempts(
    game: Timeline<Practice>,
    to: Destination,
    out: &mut impl Write,
) -> io::Result<()> {
    let row = |Happening { routine, event, .. }| {
        let PracticeEvent::AttemptEnded { number, attempt } = event else { return None };
        let on = attempt.on.map_or("", On::name).into();
        Some([
            number.to_string(),
            text_cell(&routine.id().to_string()),
            attempt.made.to_string(),
            attempt.ending.to_string(),
            on,
        ])
    };
    csv::write(
        ["attempt", "routine", "made", "ended", "on"],
        happenings(game).filter_map(row),
        to,
        out,
    )
}

fn write_frames(game: Timeline<Snooker>, to: Destination, out: &mut impl Write) -> io::Result<()> {
    let begun = (1u32..).zip(FrameLog::of(game)).filter(|(_, frame)| frame.begun);
    let rows = begun.map(|(number, frame)| {
        let [one, two] = frame.points.map(i64::to_string).0;
        let [high1, high2] = frame.high_breaks().map(u32::to_string).0;
        [number.to_string(), one, two, joined(frame.winner.map(Side::number), ""), high1, high2]
    });
    csv::write(
        ["frame", "points1", "points2", "winner", "high_break1", "high_break2"],
        rows,
        to,
        out,
    )
}
