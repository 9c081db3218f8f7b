//! One thing that players can enter at the table.

use super::ball::{Ball, On, Pot};
use super::refusal::Refusal;
use crate::rules::side::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Pot(Pot),
    Miss,
    Safety,
    /// `reds` went down in the foul stroke.
    Foul {
        penalty: u8,
        reds: u8,
    },
    FreeBall,
    PlayAgain,
    Replace,
    /// Who plays the re-spotted black.
    First(Side),
    Claim,
    Concede(Side),
    Rerack,
    Set(Setting),
    /// Given away by the player who is not at the table.
    Penalty(u8),
    Forfeit(Side),
    /// In doubles, the side's partners change places in the order.
    Swap(Side),
    /// Who breaks off, where that is not the player whose turn it is.
    Breaker(Side),
    NextFrame,
    /// Ends a learner frame as it stands.
    Stop,
    Finish,
    Solo(Solo),
}

/// Part of how the table stands, after shots that nobody entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Score(BySide<i16>),
    Reds(u8),
    On(On),
    Turn(Side),
}

impl Setting {
    /// The furthest that a score can be set from 0.
    pub const MOST_POINTS: i16 = 999;
}

/// What only a practice has. There a safety is lost position, and the next frame the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solo {
    /// A miss at this colour, where there was a choice.
    MissedColour(Ball),
    /// A penalty means nothing here.
    Foul,
    /// A whole break, as one number.
    Typed(u32),
    SkipStep,
    RepeatStep,
    /// The routine itself is in the move.
    ChangeRoutine,
}

impl Entry {
    pub fn pot(ball: Ball) -> Entry {
        Entry::Pot(Pot::of(ball))
    }

    pub fn foul(penalty: u8) -> Entry {
        Entry::Foul { penalty, reds: 0 }
    }

    /// Whether a cue was used.
    pub fn is_stroke(self) -> bool {
        matches!(self, Entry::Pot(_) | Entry::Miss | Entry::Safety | Entry::Foul { .. })
    }

    /// The same stroke with one more ball down: the ball that was `on`, or in a foul a red.
    pub fn with_another_ball(self, on: On) -> Result<Entry, Refusal> {
        let amended = match (self, on) {
            (Entry::Pot(pot), On::Ball(ball)) => pot.with(ball).map(Entry::Pot),
            (Entry::Foul { penalty, reds }, _) => {
                reds.checked_add(1).map(|reds| Entry::Foul { penalty, reds })
            }
            _ => None,
        };
        amended.ok_or(Refusal::NothingToAdd)
    }
}
