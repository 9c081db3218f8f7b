//! Why an entry cannot be taken.

use super::ball::Ball;
use super::table::On;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{ball} is not on; {on} is")]
    NotOn { ball: Ball, on: On },
    #[error("no {0} is left on the table")]
    NotOnTable(Ball),
    #[error("only one colour can be potted in a stroke")]
    OneColour,
    #[error("only one ball can be the free ball")]
    OneFreeBall,
    #[error("{}", match .0 {
        0 => "no red is left on the table".into(),
        1 => "only 1 red was on the table".into(),
        reds => format!("only {reds} reds were on the table"),
    })]
    TooFewReds(u8),
    #[error("a foul with {on} on costs at least {least}")]
    PenaltyTooLow { least: u8, on: On },
    #[error("a foul costs 4 to 7")]
    NoSuchPenalty,
    #[error("{0} comes only straight after a foul")]
    OnlyAfterFoul(&'static str),
    #[error("the free ball is already given")]
    AlreadyFree,
    #[error("the black is re-spotted; first say who plays it, 1 or 2")]
    WhoPlaysFirst,
    #[error("who plays first is chosen only when the black is re-spotted")]
    NoRespot,
    #[error("a claim needs only the black left and a lead of more than 7")]
    NoClaim,
    #[error("who breaks is chosen before the frame's first shot")]
    AlreadyBroken,
    #[error("an official frame ends on the black, a claim or a concession")]
    NoStopping,
    #[error("the frame is over")]
    FrameOver,
    #[error("the frame is not over")]
    FrameNotOver,
    #[error("the match is over")]
    MatchOver,
    #[error("learner rules have only single pots of 1 to 6, misses and fouls of 5")]
    NotInLearner,
    #[error("practice has only pots, misses and fouls")]
    NotInPractice,
    #[error("in this routine black is the only colour after a red")]
    BlacksOnly,
    #[error("this practice is finished")]
    PracticeOver,
    #[error("+ adds a red to a pot of reds or a foul, or the ball on to a free ball")]
    NothingToAdd,
}
