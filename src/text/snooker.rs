//! A match in words.

use std::fmt;

use super::moves::{Described, MoveRow};
use super::names::wins;
use super::{counted, joined, notation, sentences};
use crate::rules::game::Turn;
use crate::rules::name::Name;
use crate::rules::side::BySide;
use crate::rules::snooker::ball::{On, Pot};
use crate::rules::snooker::entry::Setting;
use crate::rules::snooker::event::{
    Event, Penalty, REPLACEMENTS_BEFORE_WARNING, Stroke, StrokeResult,
};
use crate::rules::snooker::learner::Tally;
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::official::Needs;
use crate::rules::snooker::order::Order;
use crate::rules::snooker::setup::Snooker;

impl Described for Snooker {
    fn describe(&self, turn: Turn<Self>, _latest: &Match) -> MoveRow {
        let actor = turn.events.first().and_then(Event::actor);
        let cast = Cast::of(self, [turn.before.order, turn.after.order]);
        let said = turn.events.iter().filter_map(|event| wording(&cast, event).sentence);
        MoveRow {
            player: actor.map(|side| cast.before[side].clone()),
            entry: notation::written(turn.mv.entry, self.rules),
            points: turn.after.frame.points().0.map(Some).to_vec(),
            sentence: sentences(said),
        }
    }
}

impl Snooker {
    pub fn teams(&self) -> BySide<String> {
        super::names::teams(&self.people())
    }
}

/// The names that a move's sentences need. In singles they are all the same two.
pub struct Cast<'a> {
    /// Each side's player who was up before the move, and who is after it.
    pub before: BySide<&'a Name>,
    pub after: BySide<&'a Name>,
    pub teams: BySide<String>,
}

impl Cast<'_> {
    pub fn of(setup: &Snooker, orders: [Order; 2]) -> Cast<'_> {
        let [before, after] =
            orders.map(|order| BySide::from_fn(|side| setup.name_at(order.up(side))));
        Cast { before, after, teams: setup.teams() }
    }
}

/// The ways that an event is put.
#[derive(Debug, Default)]
pub struct Wording {
    /// For the status line, without its full stop. Some events go without saying.
    pub sentence: Option<String>,
    /// For the log of visits, after the player's name.
    pub note: String,
}

pub fn wording(Cast { before: names, after, teams }: &Cast, event: &Event) -> Wording {
    let (sentence, note) = match *event {
        Event::Stroke(stroke) => return stroke_wording(names, stroke),
        Event::ShotTimed { .. } | Event::BreakEnded { .. } | Event::MatchEnded(_) => {
            return Wording::default();
        }
        Event::FreeBall { to } => (format!("{} has a free ball", names[to]), "free ball"),
        Event::AskedToPlayAgain { by } => (
            format!("{} asks {} to play again", names[by], after[by.other()]),
            "asks for play again",
        ),
        Event::Replaced { by, in_a_row } => {
            let (offender, note) = (after[by.other()], "has the balls replaced");
            match in_a_row {
                ..REPLACEMENTS_BEFORE_WARNING => {
                    (format!("The balls are replaced, and {offender} plays again"), note)
                }
                REPLACEMENTS_BEFORE_WARNING => (
                    format!(
                        "Replaced again. Warning, {offender}: with a full ball in view, a third miss loses the frame"
                    ),
                    note,
                ),
                _ => (
                    format!(
                        "Replaced {in_a_row} times. If a full ball was in view, the frame may be awarded to {}",
                        teams[by]
                    ),
                    note,
                ),
            }
        }
        Event::TableSet { setting, .. } => {
            let sentence = match setting {
                Setting::Score(BySide([one, two])) => format!("The score is set to {one}-{two}"),
                Setting::Reds(reds) => format!("The table is set with {}", counted(reds, "red")),
                Setting::On(on) => format!("The table is set with {on} on"),
                Setting::Turn(side) => format!("{} is at the table", after[side]),
            };
            return Wording { note: sentence.clone(), sentence: Some(sentence) };
        }
        Event::Penalised { by, points } => {
            let sentence =
                format!("A penalty against {}: {points} to {}", names[by], names[by.other()]);
            return Wording { sentence: Some(sentence), note: format!("penalty, {points} away") };
        }
        Event::Forfeited { by } => (format!("The match is forfeited by {}", teams[by]), "forfeits"),
        Event::Swapped { side } => (
            format!("{} takes {}'s place in the order", after[side], names[side]),
            "partners change places",
        ),
        Event::BlackRespotted => ("Level, so the black is re-spotted".into(), ""),
        Event::PlaysBlackFirst { side } => {
            (format!("{} plays the re-spotted black first", names[side]), "plays the black first")
        }
        Event::BlackSpottedAgain { opener } => {
            (format!("The black is spotted again: {} plays it first", after[opener]), "re-rack")
        }
        Event::Claimed { by } => (format!("{} claims the frame", names[by]), "claims"),
        Event::Conceded { by } => (format!("{} concedes", names[by]), "concedes"),
        Event::Reracked { breaker } => {
            (format!("Re-rack: {} breaks again", after[breaker]), "re-rack")
        }
        Event::BreakerChosen { breaker, frame } => {
            (format!("{} breaks in frame {frame}", after[breaker]), "breaks")
        }
        Event::FrameBegan { breaker, frame } => {
            (format!("{} breaks in frame {frame}", after[breaker]), "new frame")
        }
        Event::Stopped => ("The players stop".into(), "stop"),
        Event::FrameEnded { winner, longest_run } => {
            let result = winner.map_or("The frame is a tie".into(), |side| {
                format!("{} the frame", wins(&teams[side]))
            });
            let run = longest_run.map(|run| format!("; the longest run is {run}"));
            (result + &run.unwrap_or_default(), "")
        }
    };
    Wording { sentence: Some(sentence), note: note.into() }
}

fn stroke_wording(names: &BySide<&Name>, Stroke { by, result, made, .. }: Stroke) -> Wording {
    let (name, other) = (&names[by], &names[by.other()]);
    let ended = match made.run {
        _ if made.points == 0 => String::new(),
        Some(run) => format!(": the run of {run} counts"),
        None => format!(" after a break of {}", made.points),
    };
    let (sentence, note) = match result {
        StrokeResult::Potted { pot, points, free_ball } => {
            let free = if free_ball { ", with a free ball," } else { "" };
            let run = made.run.map(|run| format!(": a run of {run}")).unwrap_or_default();
            (format!("{name} pots {}{free} for {points}{run}", balls(pot)), String::new())
        }
        StrokeResult::Missed => (format!("{name} misses{ended}"), "miss".into()),
        StrokeResult::Safe => (format!("{name} plays safe{ended}"), "safety".into()),
        StrokeResult::Fouled { penalty: Penalty::Deducted(points), .. } => {
            let run = made.run.filter(|&run| run > 0);
            let lost = run.map(|run| format!(", and the run of {run} does not count"));
            (
                format!("{name} fouls: {points} off{}", lost.unwrap_or_default()),
                format!("foul, {points} off"),
            )
        }
        StrokeResult::Fouled { penalty: Penalty::Given(points), reds_down: 0 } => {
            (format!("{name} fouls: {points} to {other}"), format!("foul, {points} away"))
        }
        StrokeResult::Fouled { penalty: Penalty::Given(points), reds_down } => (
            format!("{name} fouls, with {} down: {points} to {other}", reds(reds_down)),
            format!("foul, {points} away, {} down", counted(reds_down, "red")),
        ),
    };
    Wording { sentence: Some(sentence), note }
}

/// "a red", "the blue and 2 reds".
pub fn balls(pot: Pot) -> String {
    let colours = pot.colours().map(|ball| format!("the {ball}"));
    joined(colours.chain((pot.reds() > 0).then(|| reds(pot.reds()))), " and ")
}

fn reds(count: u8) -> String {
    if count == 1 { "a red".into() } else { counted(count, "red") }
}

/// A learner sheet's two answers in words.
pub fn sheet_verdict(names: &BySide<Name>, tally: &Tally) -> String {
    let BySide([one, two]) = tally.totals;
    let result =
        tally.totals.leader().map_or("a tie".into(), |side| format!("{} wins", names[side]));
    format!("{one} to {two}, {result}; the longest run is {}", tally.longest_run())
}

impl fmt::Display for On {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == On::Colour { "a colour" } else { self.name() })
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Needs::Nothing => f.write_str("needs no snooker"),
            Needs::Snookers { count: 0, .. } => f.write_str("needs it all to tie"),
            Needs::Snookers { count, to_tie: true } => {
                write!(f, "{} to tie", counted(count, "snooker"))
            }
            Needs::Snookers { count, to_tie: false } => {
                write!(f, "needs {}", counted(count, "snooker"))
            }
            Needs::Impossible => f.write_str("cannot catch up"),
        }
    }
}

/// What a player needs, in as few columns as can be.
pub fn needs_in_brief(needs: Needs) -> String {
    match needs {
        Needs::Nothing => String::new(),
        Needs::Snookers { count: 0, .. } => "to tie".into(),
        Needs::Snookers { count, to_tie } => {
            format!("{count} snk{}", if to_tie { " tie" } else { "" })
        }
        Needs::Impossible => "lost".into(),
    }
}
