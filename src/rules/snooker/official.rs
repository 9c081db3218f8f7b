//! One frame under the official scoring rules.

use std::fmt;

use super::ball::{Ball, Pot};
use super::entry::Entry;
use super::refusal::Refusal;
use super::table::{On, Reds, Table};
use crate::rules::side::{BySide, Side};
use crate::rules::text::counted;

/// How a frame starts, and starts again after a re-rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub reds: Reds,
    pub handicap: BySide<i64>,
    pub breaker: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// Straight after a foul, with what Replace would bring back.
    AfterFoul {
        table: Table,
        free_ball: bool,
    },
    /// The black is re-spotted, and nobody has been chosen to play it.
    Toss,
    Won(Side),
}

/// What a player needs from fouls, beyond every ball left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    /// `to_tie`: that many, perhaps none, would only level the scores.
    Snookers {
        count: u32,
        to_tie: bool,
    },
    /// Too far behind with only the black left.
    Impossible,
}

impl Needs {
    /// The same in as few columns as can be.
    pub fn brief(self) -> String {
        match self {
            Needs::Nothing => String::new(),
            Needs::Snookers { count: 0, .. } => "to tie".into(),
            Needs::Snookers { count, to_tie } => {
                format!("{count} snk{}", if to_tie { " tie" } else { "" })
            }
            Needs::Impossible => "lost".into(),
        }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfficialFrame {
    opening: Opening,
    pub table: Table,
    pub points: BySide<i64>,
    striker: Side,
    pub phase: Phase,
    pub free_ball: bool,
    pub break_points: u32,
    /// Times in a row that the balls have been replaced.
    pub replacements: u32,
    /// Who opened on the re-spotted black, once there is one.
    black_opener: Option<Side>,
}

impl OfficialFrame {
    pub fn new(opening: Opening) -> OfficialFrame {
        OfficialFrame {
            opening,
            table: Table::racked(opening.reds),
            points: opening.handicap,
            striker: opening.breaker,
            phase: Phase::Playing,
            free_ball: false,
            break_points: 0,
            replacements: 0,
            black_opener: None,
        }
    }

    pub fn striker(&self) -> Option<Side> {
        matches!(self.phase, Phase::Playing | Phase::AfterFoul { .. }).then_some(self.striker)
    }

    pub fn winner(&self) -> Option<Side> {
        if let Phase::Won(side) = self.phase { Some(side) } else { None }
    }

    /// A player's points without their handicap.
    pub fn earned(&self, side: Side) -> i64 {
        self.points[side] - self.opening.handicap[side]
    }

    pub fn remaining(&self, side: Side) -> u32 {
        if self.striker() != Some(side) {
            return self.table.remaining();
        }
        let free_ball = match self.table.on() {
            On::Ball(Ball::Red) if self.free_ball => 8,
            On::Ball(ball) if self.free_ball => ball.value().into(),
            On::Ball(_) | On::Colour | On::Nothing => 0,
        };
        self.table.remaining_for_striker() + free_ball
    }

    pub fn needs(&self, side: Side) -> Needs {
        let Ok(short) = u32::try_from(-self.points.lead(side) - i64::from(self.remaining(side)))
        else {
            return Needs::Nothing;
        };
        if short > 0 && self.table == Table::BLACK_ONLY {
            return Needs::Impossible;
        }
        let penalty = u32::from(self.table.least_penalty());
        Needs::Snookers { count: short.div_ceil(penalty), to_tie: short % penalty == 0 }
    }

    /// The most that the break in progress can reach, while that is a maximum or more.
    pub fn maximum_on(&self) -> Option<u32> {
        let reach = self.break_points + self.remaining(self.striker()?);
        let maximum = Table::racked(self.opening.reds).remaining();
        (self.break_points > 0 && reach >= maximum).then_some(reach)
    }

    pub fn play(mut self, entry: Entry) -> Result<OfficialFrame, Refusal> {
        if self.phase == Phase::Toss && !matches!(entry, Entry::First(_) | Entry::Concede(_)) {
            return Err(Refusal::WhoPlaysFirst);
        }
        match entry {
            Entry::Pot(pot) => self.pot(pot)?,
            Entry::Miss | Entry::Safety => self.pass_turn(self.table.for_new_turn()),
            Entry::Foul { penalty, reds } => self.foul(penalty, reds)?,
            Entry::FreeBall => {
                self.before_foul("a free ball")?;
                if std::mem::replace(&mut self.free_ball, true) {
                    return Err(Refusal::AlreadyFree);
                }
            }
            Entry::PlayAgain => {
                self.before_foul("playing again")?;
                self.pass_turn(self.table);
            }
            Entry::Replace => {
                let (table, free_ball) = self.before_foul("replacing the balls")?;
                let replacements = self.replacements + 1;
                self.pass_turn(table);
                (self.free_ball, self.replacements) = (free_ball, replacements);
            }
            Entry::First(side) if self.phase == Phase::Toss => {
                (self.striker, self.phase) = (side, Phase::Playing);
                self.black_opener = Some(side);
            }
            Entry::First(_) => return Err(Refusal::NoRespot),
            Entry::Claim => self.phase = Phase::Won(self.claimant().ok_or(Refusal::NoClaim)?),
            Entry::Concede(side) => self.phase = Phase::Won(side.other()),
            Entry::Rerack if let Some(opener) = self.black_opener => {
                self.pass_turn(Table::BLACK_ONLY);
                self.striker = opener;
            }
            Entry::Rerack => self = OfficialFrame::new(self.opening),
            Entry::Breaker(_) => return Err(Refusal::AlreadyBroken),
            Entry::NextFrame | Entry::Stop | Entry::Finish => return Err(Refusal::NoStopping),
        }
        Ok(self)
    }

    pub fn black_opener(&self) -> Option<Side> {
        self.black_opener
    }

    pub fn claimant(&self) -> Option<Side> {
        let leader = self.points.leader()?;
        (self.table == Table::BLACK_ONLY && self.points.lead(leader) > 7).then_some(leader)
    }

    fn pot(&mut self, pot: Pot) -> Result<(), Refusal> {
        let (table, value) =
            if self.free_ball { self.table.pot_free_ball(pot)? } else { self.table.pot(pot)? };
        self.points[self.striker] += i64::from(value);
        self.break_points += value;
        (self.table, self.phase) = (table, Phase::Playing);
        (self.free_ball, self.replacements) = (false, 0);
        if table.on() == On::Nothing {
            self.settle_on_black();
        }
        Ok(())
    }

    fn foul(&mut self, penalty: u8, reds: u8) -> Result<(), Refusal> {
        check_penalty(self.table, penalty)?;
        let before = *self;
        self.pass_turn(self.table.after_foul(reds)?);
        self.points[self.striker] += i64::from(penalty);
        self.phase = Phase::AfterFoul { table: before.table, free_ball: before.free_ball };
        // A foul straight after a foul is the other player's, and starts a new count.
        if before.phase == Phase::Playing {
            self.replacements = before.replacements;
        }
        if before.table == Table::BLACK_ONLY {
            self.settle_on_black();
        }
        Ok(())
    }

    fn before_foul(&self, choice: &'static str) -> Result<(Table, bool), Refusal> {
        match self.phase {
            Phase::AfterFoul { table, free_ball } => Ok((table, free_ball)),
            Phase::Playing | Phase::Toss | Phase::Won(_) => Err(Refusal::OnlyAfterFoul(choice)),
        }
    }

    fn pass_turn(&mut self, table: Table) {
        (self.table, self.striker, self.phase) = (table, self.striker.other(), Phase::Playing);
        (self.break_points, self.free_ball, self.replacements) = (0, false, 0);
    }

    fn settle_on_black(&mut self) {
        if let Some(leader) = self.points.leader() {
            self.phase = Phase::Won(leader);
        } else {
            self.pass_turn(Table::BLACK_ONLY);
            self.phase = Phase::Toss;
        }
    }
}

pub fn check_penalty(table: Table, penalty: u8) -> Result<(), Refusal> {
    let least = table.least_penalty();
    match penalty {
        4..=7 if penalty >= least => Ok(()),
        4..=7 => Err(Refusal::PenaltyTooLow { least, on: table.on() }),
        _ => Err(Refusal::NoSuchPenalty),
    }
}
