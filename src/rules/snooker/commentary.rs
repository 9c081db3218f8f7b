//! What an entry did, in a sentence. The figures come from the states on either side of it.

use super::ball::{Ball, Pot};
use super::entry::Entry;
use super::frame::Frame;
use super::learner::Tally;
use super::match_play::Match;
use super::official::Phase;
use super::table::On;
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::text::{counted, joined};

/// Whose entry this is, if anyone's.
pub fn actor(before: &Match, entry: Entry) -> Option<Side> {
    match entry {
        Entry::First(side) | Entry::Concede(side) | Entry::Breaker(side) => Some(side),
        Entry::Claim => before.frame.points().leader(),
        Entry::Rerack | Entry::NextFrame | Entry::Stop | Entry::Finish => None,
        Entry::Pot(_)
        | Entry::Miss
        | Entry::Safety
        | Entry::Foul { .. }
        | Entry::FreeBall
        | Entry::PlayAgain
        | Entry::Replace => before.frame.striker(),
    }
}

/// "a red", "the blue and 2 reds".
pub fn balls(pot: Pot) -> String {
    let colours = pot.colours().map(|ball| format!("the {ball}"));
    joined(colours.chain((pot.reds() > 0).then(|| reds(pot.reds()))), " and ")
}

fn reds(count: u8) -> String {
    if count == 1 { "a red".into() } else { counted(count, "red") }
}

pub fn sentence(names: &BySide<Name>, before: &Match, entry: Entry, after: &Match) -> String {
    let mut sentences = vec![action(names, before, entry, after)];
    if after.frame.official().is_some_and(|frame| frame.phase == Phase::Toss) && entry.is_stroke() {
        sentences.push("Level, so the black is re-spotted".into());
    }
    if after.frame.is_over() && !before.frame.is_over() {
        sentences.push(frame_verdict(names, &after.frame));
    }
    format!("{}.", sentences.join(". "))
}

/// The result of a frame that is over.
pub fn frame_verdict(names: &BySide<Name>, frame: &Frame) -> String {
    let result = match frame.winner() {
        Some(side) => format!("{} wins the frame", names[side]),
        None => "The frame is a tie".into(),
    };
    match frame.learner() {
        Some(frame) => format!("{result}; the longest run is {}", frame.tally.longest_run()),
        None => result,
    }
}

/// A learner sheet's two answers in words.
pub fn sheet_verdict(names: &BySide<Name>, tally: &Tally) -> String {
    let BySide([one, two]) = tally.totals;
    let result = tally
        .totals
        .leader()
        .map_or_else(|| "a tie".into(), |side| format!("{} wins", names[side]));
    format!("{one} to {two}, {result}; the longest run is {}", tally.longest_run())
}

fn action(names: &BySide<Name>, before: &Match, entry: Entry, after: &Match) -> String {
    let side = actor(before, entry).unwrap_or(after.breaker);
    let (name, other) = (&names[side], &names[side.other()]);
    let run = before.frame.learner().map(|frame| frame.tally.run);
    match entry {
        Entry::Pot(pot) => {
            let scored = after.frame.points()[side] - before.frame.points()[side];
            let free = if used_free_ball(&before.frame, pot) { ", with a free ball," } else { "" };
            let so_far = run.map(|run| format!(": a run of {}", run + 1)).unwrap_or_default();
            format!("{name} pots {}{free} for {scored}{so_far}", balls(pot))
        }
        Entry::Miss | Entry::Safety => {
            let did = if entry == Entry::Miss { "misses" } else { "plays safe" };
            match (run, before.frame.break_points()) {
                (_, 0) => format!("{name} {did}"),
                (Some(run), _) => format!("{name} {did}: the run of {run} counts"),
                (None, made) => format!("{name} {did} after a break of {made}"),
            }
        }
        Entry::Foul { penalty, reds: down } => match (run, down) {
            (Some(0), _) => format!("{name} fouls: {penalty} off"),
            (Some(run), _) => {
                format!("{name} fouls: {penalty} off, and the run of {run} does not count")
            }
            (None, 0) => format!("{name} fouls: {penalty} to {other}"),
            (None, _) => format!("{name} fouls, with {} down: {penalty} to {other}", reds(down)),
        },
        Entry::FreeBall => format!("{name} has a free ball"),
        Entry::PlayAgain => format!("{name} asks {other} to play again"),
        Entry::Replace => format!("The balls are replaced, and {other} plays again"),
        Entry::First(_) => format!("{name} plays the re-spotted black first"),
        Entry::Claim => format!("{name} claims the frame"),
        Entry::Concede(_) => format!("{name} concedes"),
        Entry::Rerack
            if let Some(side) = after.frame.official().and_then(|frame| frame.black_opener()) =>
        {
            format!("The black is spotted again: {} plays it first", names[side])
        }
        Entry::Rerack => format!("Re-rack: {name} breaks again"),
        Entry::Breaker(_) | Entry::NextFrame => {
            format!("{name} breaks in frame {}", after.frame_number)
        }
        Entry::Stop | Entry::Finish => "The players stop".into(),
    }
}

fn used_free_ball(before: &Frame, pot: Pot) -> bool {
    let not_on = |ball: Ball| before.on() != Some(On::Ball(ball));
    before.official().is_some_and(|frame| frame.free_ball) && pot.balls().any(not_on)
}
