//! What is wrong with a value, and what would do.

use std::error::Error;
use std::fmt;

use super::excerpt;
use crate::rules::invalid::{Invalid, Quantity, SquareFault};
use crate::rules::name::Name;
use crate::rules::series::BestOf;
use crate::rules::words::deal_challenge::ANSWERS_WANTED;
use crate::rules::words::deal_rack::LONGEST_TO_SPELL;
use crate::rules::words::premium::Premiums;
use crate::rules::words::rack::{FULL_RACK, Rack, SHORTEST_WORD};
use crate::rules::words::tile_spec::{
    MAX_POINTS, MAX_RULES, MAX_TILE_KINDS, MOST_LETTERS, SpecError, SpecFault,
};

impl Error for Invalid {}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Invalid::OutOfRange { what, least, most } => {
                format!("{} is a whole number from {least} to {most}", quantity(*what))
            }
            Invalid::NotAChoice(names) => format!("choose one of {}", names.join(", ")),
            Invalid::EmptyName => "a name cannot be empty".into(),
            Invalid::LongName => format!("a name has at most {} characters", Name::MAX_GRAPHEMES),
            Invalid::SameNames(name) => format!("both players are called {name}; their records would mix"),
            Invalid::BestOf => format!("a best-of is an odd number from 1 to {}", BestOf::LONGEST),
            Invalid::Handicap => "a handicap is both players' starting points, such as 0,20".into(),
            Invalid::LearnerDoubles => "doubles is for official rules only".into(),
            Invalid::RoutineHasNoReds(name) => format!("the {name} routine has no reds to count"),
            Invalid::RoutineHasNoShot(name) => format!("a shot is named for a drill, not for {name}"),
            Invalid::NothingToPot => "with no reds and no colours to clear, there is nothing to pot".into(),
            Invalid::TargetNeedsSet => "a drill's target is the pots to make in a set, so give a set too".into(),
            Invalid::TargetTooHigh { most } => format!("the target can be at most {most}"),
            Invalid::ComputerHasSecondSeat => "with --computer there is one player, so give one name".into(),
            Invalid::TooManySquares => format!("there are at most {} premium squares", Premiums::MAX),
            Invalid::Square(text, why) => format!("\"{}\": {}", excerpt(text), square(*why)),
            Invalid::RackSize(size) => format!("a rack has 1 to {} tiles, and this has {size}", Rack::MAX),
            Invalid::NoSuchTile { set, text } => {
                format!("the {set} set has no tile \"{}\"; a blank is ?", excerpt(text))
            }
            Invalid::NoWordList { set } => {
                format!("the {set} set has no word list of its own, so --words FILE is needed")
            }
            Invalid::NoBag { set } => {
                format!("the {set} set has no bag of tiles to deal from; it can only score")
            }
            Invalid::NoWordToDeal => format!(
                "no rack can be dealt: the list has no word of {SHORTEST_WORD} to {FULL_RACK} tiles \
                 that the bag can supply and the game may show"
            ),
            Invalid::NoFairChallenge => format!("the word list is too short for challenges, which need {ANSWERS_WANTED} answers each"),
            Invalid::NoWordToSpell => format!("the list has no word of {SHORTEST_WORD} to {LONGEST_TO_SPELL} tiles that the game may show"),
            Invalid::NoFairRack => "no fair rack can be dealt from these tiles and words".into(),
        })
    }
}

fn quantity(what: Quantity) -> &'static str {
    match what {
        Quantity::Player => "a player",
        Quantity::Handicap => "each half of a handicap",
        Quantity::Count => "a set or a target",
        Quantity::Reds => "the number of reds",
        Quantity::Clock => "a clock, in seconds,",
        Quantity::Length => "the number of rounds or frames",
        Quantity::Seed => "a seed",
    }
}

fn square(why: SquareFault) -> &'static str {
    match why {
        SquareFault::Form => "write a square as 1:DL, with commas between",
        SquareFault::Position => "a square's position is a number from 1",
        SquareFault::Premium => "a premium is DL, TL, DW or TW",
        SquareFault::Repeated => "that square already has a premium",
    }
}

impl Error for SpecError {}

impl fmt::Display for SpecError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match &self.why {
            SpecFault::TileCount => format!("a set has 1 to {MAX_TILE_KINDS} tiles"),
            SpecFault::TooManyRules => format!("a set has at most {MAX_RULES} spelling rules"),
            SpecFault::TooManyLetters => "a set has at most 256 letters".into(),
            SpecFault::Points => format!("a tile is worth 0 to {MAX_POINTS}"),
            SpecFault::SomeCounts => "give a count for every tile, or for none".into(),
            SpecFault::GivenTwice(text) => format!("{text} is given twice"),
            SpecFault::NotATile(text) => format!("{} is not a tile of this set", excerpt(text)),
            SpecFault::NotALetter(text) => format!("{text} is not a letter of this set"),
            SpecFault::ReadAsItself(text) => {
                format!("{text} is a letter of this set, so it is read as itself")
            }
            SpecFault::Length(text) => {
                format!("\"{}\" must be 1 to {MOST_LETTERS} letters", excerpt(text))
            }
            SpecFault::ForbiddenCharacter(text) => {
                format!("\"{}\" has a space, a control character or a ?, the blank", excerpt(text))
            }
        })
    }
}
