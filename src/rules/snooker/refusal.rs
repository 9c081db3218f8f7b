//! Why an entry cannot be taken.

use super::ball::{Ball, On};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotOn {
        ball: Ball,
        on: On,
    },
    NoSuchBall,
    NotOnTable(Ball),
    OneColour,
    OneFreeBall,
    /// With how many there were.
    TooFewReds(u8),
    PenaltyTooLow {
        least: u8,
        on: On,
    },
    NoSuchPenalty,
    OnlyAfterFoul(AfterFoul),
    AlreadyFree,
    WhoPlaysFirst,
    NoRespot,
    NoClaim,
    AlreadyBroken,
    NoStopping,
    NotDoubles,
    /// With how many the frame began with.
    TooManyReds(u8),
    FrameOver,
    FrameNotOver,
    MatchOver,
    NotInLearner,
    NotInPractice,
    OnlyInPractice,
    NotInRoutine(Ball),
    NoColourToName,
    /// With the most that it holds.
    MoreThanRoutineHolds(u32),
    AttemptIsOpen,
    DrillHasNoBreaks,
    StepNotBegun,
    NoSuchStep,
    PracticeOver,
    NothingToAdd,
}

/// What may follow a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterFoul {
    FreeBall,
    PlayAgain,
    Replace,
}
