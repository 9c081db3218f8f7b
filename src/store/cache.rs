//! What a game adds up to, kept beside its moves so that lists and statistics need not play them.
//!
//! It is numbers and names in a fixed order. Whatever cannot be read is rebuilt from the moves.

use std::io::{ErrorKind, Read, Result, Write};

use borsh::{BorshDeserialize, BorshSerialize};

use crate::rules::any_game::GameRef;
use crate::rules::day::Day;
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::attempts::{Attempts, ByBall, SetKind, SetResult};
use crate::rules::snooker::routine::RoutineId;
use crate::rules::snooker::setup::RulesName;
use crate::rules::snooker::stats::Stats;
use crate::rules::summary::*;
use crate::rules::words::score::ScoredWord;
use crate::rules::words::style::Daily;

/// Raise this when the layout or the meaning of a figure changes, and old games are counted again.
pub const VERSION: i64 = 5;

pub type Summary = (Brief, Figures);

pub fn of(game: GameRef) -> Summary {
    (game.brief(), game.figures())
}

pub fn encode(summary: &Summary) -> Vec<u8> {
    borsh::to_vec(summary).unwrap_or_default()
}

pub fn decode(bytes: &[u8]) -> Option<Summary> {
    borsh::from_slice(bytes).ok()
}

macro_rules! layout {
    ($type:ty $(, $generic:ident)?; |$this:ident, $out:ident| $write:expr; |$input:ident| $read:expr) => {
        impl$(<$generic: BorshSerialize>)? BorshSerialize for $type {
            fn serialize<W: Write>(&self, $out: &mut W) -> Result<()> {
                let $this = self;
                $write
            }
        }

        impl$(<$generic: BorshDeserialize>)? BorshDeserialize for $type {
            fn deserialize_reader<R: Read>($input: &mut R) -> Result<Self> {
                $read
            }
        }
    };
}

/// A struct is its fields, in the order given here.
macro_rules! fields {
    ($($type:ident { $($field:ident),+ })+) => {$(
        layout!($type; |this, out| { $(this.$field.serialize(out)?;)+ Ok(()) };
            |input| Ok($type { $($field: next(input)?),+ }));
    )+};
}

/// An enum is the number given here, then what the variant holds.
macro_rules! variants {
    ($($type:ident { $($number:literal => $variant:ident $(($held:ident))?),+ })+) => {$(
        layout!($type;
            |this, out| match this {
                $($type::$variant $(($held))? => { u8::serialize(&$number, out) $(.and_then(|()| $held.serialize(out)))? }),+
            };
            |input| match next::<u8>(input)? {
                $($number => { $(let $held = next(input)?;)? Ok($type::$variant $(($held))?) })+
                _ => Err(ErrorKind::InvalidData.into()),
            });
    )+};
}

fn next<T: BorshDeserialize>(input: &mut impl Read) -> Result<T> {
    T::deserialize_reader(input)
}

layout!(BySide<T>, T; |this, out| this.0.serialize(out); |input| next(input).map(BySide));
layout!(Day; |this, out| this.0.serialize(out); |input| next(input).map(Day));
layout!(Name; |this, out| this.as_str().serialize(out);
    |input| next::<String>(input)?.parse().map_err(|_| ErrorKind::InvalidData.into()));

variants! {
    Side { 1 => One, 2 => Two }
    Kind { 1 => Duel, 2 => Rack, 3 => Snooker, 4 => Practice, 5 => Challenge, 6 => Daily }
    RulesName { 1 => Official, 2 => Learner }
    Standing { 1 => Frames(held), 2 => Rounds(held), 3 => Attempts(held) }
    Figures { 0 => Nothing, 1 => Frames(held), 2 => Words(held), 3 => Practice(held) }
}

fields! {
    Brief { kind, players, standing, finished, winner, drawn }
    RoundStanding { score, daily }
    Daily { day, counts }
    FrameStanding { rules, frames_won, number, points, winner, in_play }
    AttemptStanding { routine, plan, count, best }
    Contests { played, won }
    FrameFigures { rules, frames, stats, partners }
    WordFigures { rounds, points, best, total_counts }
    Stint { routine, at, millis, attempts, sets }
    SetResult { made, kind }
    SetKind { of, points }
    ByBall { counts }
    ScoredWord { word, score }
    RoutineId { name, reds, shot }
    Attempts {
        count, best, total, endings, breakdowns, pots, misses, drill_pots, drill_misses, drill_fouls
    }
    Stats {
        points, break_points, high_break, breaks, longest_run, visits, pots, misses, safeties,
        safeties_held, fouls, foul_points, timed_shots, shot_millis
    }
}
