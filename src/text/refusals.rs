//! Why a move is refused.

use std::error::Error;
use std::fmt::{self, Debug, Display};

use crate::rules::game::EditError;
use crate::rules::snooker::refusal::{AfterFoul, Refusal};
use crate::rules::words::host::HostError;
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::rack::SHORTEST_WORD;
use crate::rules::words::round::Refusal as WordRefusal;

impl<Why: Debug + Display> Error for EditError<Why> {}

impl<Why: Display> Display for EditError<Why> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            EditError::Refused { why, .. } => return why.fmt(f),
            EditError::NothingToUndo => "nothing to undo",
            EditError::NothingToRedo => "nothing to redo",
            EditError::Final => "what is played face down is final",
            EditError::NoSuchMove => "there is no such move",
        })
    }
}

impl Error for Refusal {}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Refusal::NotOn { ball, on } => return write!(f, "{ball} is not on; {on} is"),
            Refusal::NoSuchBall => "no ball is worth that",
            Refusal::NotOnTable(ball) => return write!(f, "no {ball} is left on the table"),
            Refusal::OneColour => "only one colour can be potted in a stroke",
            Refusal::OneFreeBall => "only one ball can be the free ball",
            Refusal::TooFewReds(0) => "no red is left on the table",
            Refusal::TooFewReds(1) => "only 1 red was on the table",
            Refusal::TooFewReds(reds) => return write!(f, "only {reds} reds were on the table"),
            Refusal::PenaltyTooLow { least, on } => {
                return write!(f, "a foul with {on} on costs at least {least}");
            }
            Refusal::NoSuchPenalty => "a foul costs 4 to 7",
            Refusal::OnlyAfterFoul(choice) => {
                let choice = match choice {
                    AfterFoul::FreeBall => "a free ball",
                    AfterFoul::PlayAgain => "playing again",
                    AfterFoul::Replace => "replacing the balls",
                };
                return write!(f, "{choice} comes only straight after a foul");
            }
            Refusal::AlreadyFree => "the free ball is already given",
            Refusal::WhoPlaysFirst => "the black is re-spotted; first say who plays it, 1 or 2",
            Refusal::NoRespot => "who plays first is chosen only when the black is re-spotted",
            Refusal::NoClaim => "a claim needs only the black left and a lead of more than 7",
            Refusal::AlreadyBroken => "who breaks is chosen before the frame's first shot",
            Refusal::NoStopping => "an official frame ends on the black, a claim or a concession",
            Refusal::NotDoubles => "only doubles has partners",
            Refusal::TooManyReds(most) => {
                return write!(f, "this frame has at most {}", super::counted(*most, "red"));
            }
            Refusal::FrameOver => "the frame is over",
            Refusal::FrameNotOver => "the frame is not over",
            Refusal::MatchOver => "the match is over",
            Refusal::NotInLearner => {
                "learner rules have only single pots of 1 to 6, misses and fouls of 5"
            }
            Refusal::NotInPractice => "that needs an opponent",
            Refusal::OnlyInPractice => "only a practice has that",
            Refusal::NotInRoutine(ball) => {
                return write!(f, "in this routine {ball} may not follow a red");
            }
            Refusal::NoColourToName => {
                "a colour is named only after a miss with a choice of colours"
            }
            Refusal::MoreThanRoutineHolds(most) => {
                return write!(f, "this routine holds only {most}");
            }
            Refusal::AttemptIsOpen => "this break is being entered shot by shot; end it first",
            Refusal::DrillHasNoBreaks => "a drill is entered shot by shot",
            Refusal::StepNotBegun => "this step is done; Enter goes on",
            Refusal::NoSuchStep => "there is no such step of a plan to go to",
            Refusal::PracticeOver => "this practice is finished",
            Refusal::NothingToAdd => {
                "+ adds a red to a pot of reds or a foul, or the ball on to a free ball"
            }
        })
    }
}

impl Error for WordRefusal {}

impl Display for WordRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            WordRefusal::MatchOver => "the match is over",
            WordRefusal::OutOfTurn => "that does not come at this point of a round",
            WordRefusal::TooLateToLay => "premium squares are laid before the round's first word",
            WordRefusal::SquaresAreDealt => "this game deals its own squares",
            WordRefusal::TooLong => return write!(f, "a word has at most {LONGEST_WORD} tiles"),
            WordRefusal::TooShort => return write!(f, "a word has {SHORTEST_WORD} tiles or more"),
            WordRefusal::Space => "a listed word has no spaces",
            WordRefusal::ForeignTile => "the deal has a tile that its set lacks",
            WordRefusal::NotOnRack(word) => return write!(f, "the rack cannot make {word}"),
            WordRefusal::PastTheCap(most) => {
                return write!(f, "this round's words have at most {most} letters");
            }
            WordRefusal::AgainstTheRule(word) => return write!(f, "{word} does not meet the rule"),
            WordRefusal::PlayedBefore(word) => {
                return write!(f, "{word} has come up already in this match");
            }
            WordRefusal::NoHintsForTwo => "hints are for playing alone, or against the computer",
            WordRefusal::DailyIsPlayedOut => "the daily is all five racks; Esc leaves it for later",
            WordRefusal::NoMoreHints => "that was the last hint",
            WordRefusal::NotListed(word) => return write!(f, "{word} is not in the word list"),
        })
    }
}

impl Error for HostError {}

impl Display for HostError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            HostError::Refused(why) => Display::fmt(why, f),
            HostError::NoDeal(why) => Display::fmt(why, f),
        }
    }
}
