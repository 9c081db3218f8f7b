//! Values that the rules cannot take, whether they were typed, read from a file or saved.

use std::ops::RangeInclusive;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invalid {
    OutOfRange {
        what: Quantity,
        least: i128,
        most: i128,
    },
    NotAChoice(&'static [&'static str]),
    EmptyName,
    LongName,
    SameNames(String),
    BestOf,
    Handicap,
    LearnerDoubles,
    /// Reds were counted for this routine, which has none.
    RoutineHasNoReds(String),
    /// A shot was named for this routine, which is no drill.
    RoutineHasNoShot(String),
    NothingToPot,
    TargetNeedsSet,
    TargetTooHigh {
        most: u32,
    },
    ComputerHasSecondSeat,
    TooManySquares,
    Square(String, SquareFault),
    RackSize(usize),
    NoSuchTile {
        set: String,
        text: String,
    },
    NoWordList {
        set: String,
    },
    NoBag {
        set: String,
    },
    NoWordToDeal,
    NoFairRack,
    NoFairChallenge,
    NoWordToSpell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Player,
    Handicap,
    Reds,
    Clock,
    Seed,
    Count,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareFault {
    Form,
    Position,
    Premium,
    Repeated,
}

pub fn number_in<T>(text: &str, range: RangeInclusive<T>, what: Quantity) -> Result<T, Invalid>
where
    T: FromStr + PartialOrd + Copy + Into<i128>,
{
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or(Invalid::OutOfRange { what, least, most })
}
