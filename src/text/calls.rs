//! What a referee would call, for a voice to say.

use super::snooker::Cast;
use super::{counted, joined};
use crate::rules::any_game::GameRef;
use crate::rules::game::{Rules, Timeline, Turn};
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::attempts::{Ending, PracticeEvent};
use crate::rules::snooker::entry::Setting;
use crate::rules::snooker::event::{
    Event, Penalty, REPLACEMENTS_BEFORE_WARNING, Stroke, StrokeResult,
};
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::setup::Snooker;

/// Speech programs read `[[...]]` and `<...>` as orders, and a name may hold them.
const MARKUP: [char; 4] = ['[', ']', '<', '>'];

/// The call for the game's latest move, if it has one. Word games have none.
pub fn latest(game: GameRef) -> Option<String> {
    let calls = match game {
        GameRef::Snooker(game) => of_last_turn(game.timeline(), match_calls),
        GameRef::Practice(game) => of_last_turn(game.timeline(), practice_calls),
        GameRef::Duel(_) => vec![],
    };
    (!calls.is_empty()).then(|| joined(calls, ". ").replace(MARKUP, ""))
}

fn of_last_turn<R: Rules>(
    game: Timeline<R>,
    calls: fn(&R, &Turn<R>) -> Vec<String>,
) -> Vec<String> {
    game.turns().next_back().map(|turn| calls(game.setup, &turn)).unwrap_or_default()
}

fn match_calls(setup: &Snooker, turn: &Turn<Snooker>) -> Vec<String> {
    let is_break = |event: &&Event| matches!(event, Event::BreakEnded { .. });
    let is_pot = |event: &&Event| {
        matches!(event, Event::Stroke(Stroke { result: StrokeResult::Potted { .. }, .. }))
    };
    // A break is called before the foul that ended it, and in place of its own last pot.
    let (ended, mut others): (Vec<_>, Vec<_>) = turn.events.iter().partition(is_break);
    others.retain(|event| ended.is_empty() || !is_pot(event));
    let cast = Cast::of(setup, [turn.before.order, turn.after.order]);
    let call = |event| match_call(&cast, turn.after.frame.points(), event);
    ended.into_iter().chain(others).filter_map(call).collect()
}

fn match_call(
    Cast { before: names, after, teams }: &Cast,
    points: BySide<i64>,
    event: &Event,
) -> Option<String> {
    Some(match *event {
        Event::Stroke(Stroke { by, result, made, .. }) => match result {
            StrokeResult::Potted { .. } => made.points.to_string(),
            StrokeResult::Fouled { penalty: Penalty::Given(points), .. } => {
                format!("Foul, {} {points}", names[by.other()])
            }
            StrokeResult::Fouled { penalty: Penalty::Deducted(points), .. } => {
                format!("Foul, {} loses {points}", names[by])
            }
            StrokeResult::Missed | StrokeResult::Safe => return None,
        },
        Event::BreakEnded { by, made } => format!("{}, {}", names[by], made.points),
        Event::FreeBall { .. } => "Free ball".into(),
        Event::Replaced { by, in_a_row: REPLACEMENTS_BEFORE_WARNING } => {
            format!("Warning. {} to play again", after[by.other()])
        }
        Event::AskedToPlayAgain { by } | Event::Replaced { by, .. } => {
            format!("{} to play again", after[by.other()])
        }
        Event::Penalised { by, points } => format!("Foul, {} {points}", names[by.other()]),
        Event::Forfeited { by } => format!("Forfeit, {}", teams[by]),
        Event::TableSet { setting: Setting::Turn(side), .. } => format!("{} to play", after[side]),
        Event::TableSet { .. } => format!(
            "{} {}, {} {}",
            teams[Side::One],
            points[Side::One],
            teams[Side::Two],
            points[Side::Two]
        ),
        Event::Swapped { side } => format!("{} plays next", after[side]),
        Event::BlackRespotted => "Level. Re-spotted black".into(),
        Event::PlaysBlackFirst { side } | Event::BlackSpottedAgain { opener: side } => {
            format!("{} to play", after[side])
        }
        Event::Conceded { by } => format!("{} concedes", names[by]),
        Event::Reracked { breaker } => format!("Re-rack. {} to break", after[breaker]),
        Event::BreakerChosen { breaker, frame } | Event::FrameBegan { breaker, frame } => {
            format!("Frame {frame}. {} to break", after[breaker])
        }
        Event::FrameEnded { winner: Some(side), .. } => {
            format!("Frame, {}, {} to {}", teams[side], points[side], points[side.other()])
        }
        Event::FrameEnded { winner: None, .. } => "The frame is a tie".into(),
        Event::MatchEnded(series) if series.is_drawn() => "The match is drawn".into(),
        Event::MatchEnded(series) => {
            let side = series.winner()?;
            let (won, lost) = (counted(series.won[side], "frame"), series.won[side.other()]);
            format!("Match, {}, {won} to {lost}", teams[side])
        }
        Event::ShotTimed { .. } | Event::Claimed { .. } | Event::Stopped => return None,
    })
}

fn practice_calls(setup: &Practice, turn: &Turn<Practice>) -> Vec<String> {
    let call = |event: &PracticeEvent| {
        Some(match *event {
            PracticeEvent::Potted(_) | PracticeEvent::Succeeded if turn.after.ended.is_none() => {
                turn.after.made.to_string()
            }
            PracticeEvent::Fouled => "Foul".into(),
            PracticeEvent::AttemptEnded { attempt, .. } if attempt.ending == Ending::Cleared => {
                format!("{}, {}. Clearance", setup.name, attempt.made)
            }
            PracticeEvent::AttemptEnded { attempt, .. } => {
                format!("{}, {}", setup.name, attempt.made)
            }
            PracticeEvent::NewBest => "A new best".into(),
            PracticeEvent::SetEnded(set) => format!("Set, {} of {}", set.made, set.kind.of),
            PracticeEvent::StepDue(step) => format!("Next, {}", setup.steps().get(step)?.id()),
            PracticeEvent::Potted(_)
            | PracticeEvent::Succeeded
            | PracticeEvent::Missed(_)
            | PracticeEvent::LostPosition
            | PracticeEvent::RoutineBegan
            | PracticeEvent::Finished => return None,
        })
    };
    turn.events.iter().filter_map(call).collect()
}
