//! One frame under the official scoring rules.

use super::ball::{Ball, On, Pot};
use super::entry::{Entry, Setting};
use super::event::{Break, Event, Penalty, Stroke, StrokeResult};
use super::refusal::{AfterFoul, Refusal};
use super::table::{Reds, Table};
use crate::rules::side::{BySide, Side};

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
    /// The ball on was set and not played for, so it stands whoever is given the table.
    is_on_set: bool,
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
            is_on_set: false,
        }
    }

    pub fn striker(&self) -> Option<Side> {
        matches!(self.phase, Phase::Playing | Phase::AfterFoul { .. }).then_some(self.striker)
    }

    pub fn winner(&self) -> Option<Side> {
        if let Phase::Won(side) = self.phase { Some(side) } else { None }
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

    /// After a refusal the frame may be half changed, so callers play on a copy.
    pub(super) fn play(&mut self, entry: Entry, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.phase == Phase::Toss
            && !matches!(
                entry,
                Entry::First(_) | Entry::Concede(_) | Entry::Forfeit(_) | Entry::Swap(_)
            )
        {
            return Err(Refusal::WhoPlaysFirst);
        }
        let by = self.striker;
        match entry {
            Entry::Pot(pot) => self.pot(pot, events)?,
            Entry::Miss => self.end_visit(StrokeResult::Missed, self.table.for_new_turn(), events),
            Entry::Safety => self.end_visit(StrokeResult::Safe, self.table.for_new_turn(), events),
            Entry::Foul { penalty, reds } => self.foul(penalty, reds, events)?,
            Entry::FreeBall => {
                self.before_foul(AfterFoul::FreeBall)?;
                if self.free_ball {
                    return Err(Refusal::AlreadyFree);
                }
                self.free_ball = true;
                events.push(Event::FreeBall { to: by });
            }
            Entry::PlayAgain => {
                self.before_foul(AfterFoul::PlayAgain)?;
                events.push(Event::AskedToPlayAgain { by });
                self.pass_turn(self.table, events);
            }
            Entry::Replace => {
                let (table, free_ball) = self.before_foul(AfterFoul::Replace)?;
                let in_a_row = self.replacements + 1;
                events.push(Event::Replaced { by, in_a_row });
                self.pass_turn(table, events);
                self.free_ball = free_ball;
                self.replacements = in_a_row;
            }
            Entry::First(side) if self.phase == Phase::Toss => {
                self.striker = side;
                self.black_opener = Some(side);
                self.phase = Phase::Playing;
                events.push(Event::PlaysBlackFirst { side });
            }
            Entry::First(_) => return Err(Refusal::NoRespot),
            Entry::Claim => {
                let by = self.claimant().ok_or(Refusal::NoClaim)?;
                events.push(Event::Claimed { by });
                self.award(by, events);
            }
            Entry::Concede(by) => {
                events.push(Event::Conceded { by });
                self.award(by.other(), events);
            }
            Entry::Rerack => self.rerack(events),
            Entry::Set(setting) => self.set(setting, events)?,
            Entry::Penalty(points) => {
                check_penalty(self.table, points)?;
                events.push(Event::Penalised { by: by.other(), points });
                self.points[by] += i64::from(points);
                if self.table == Table::BLACK_ONLY {
                    self.settle_on_black(events);
                }
            }
            Entry::Forfeit(by) => {
                events.push(Event::Forfeited { by });
                self.award(by.other(), events);
            }
            Entry::Swap(side) => {
                events.push(Event::Swapped { side });
                // A break belongs to one person.
                if side == by {
                    self.end_break(events);
                }
            }
            Entry::Solo(_) => return Err(Refusal::OnlyInPractice),
            Entry::Breaker(_) => return Err(Refusal::AlreadyBroken),
            Entry::NextFrame | Entry::Stop | Entry::Finish => return Err(Refusal::NoStopping),
        }
        Ok(())
    }

    fn claimant(&self) -> Option<Side> {
        let leader = self.points.leader()?;
        (self.table == Table::BLACK_ONLY && self.points.lead(leader) > 7).then_some(leader)
    }

    fn stroke(&self, result: StrokeResult, scored: u32) -> Event {
        let made = Break { points: self.break_points + scored, run: None };
        Event::Stroke(Stroke {
            by: self.striker,
            result,
            made,
            opens_visit: self.break_points == 0,
        })
    }

    fn pot(&mut self, pot: Pot, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (table, points) =
            if self.free_ball { self.table.pot_free_ball(pot)? } else { self.table.pot(pot)? };
        let free_ball = self.free_ball && pot.balls().any(|ball| On::Ball(ball) != self.table.on());
        events.push(self.stroke(StrokeResult::Potted { pot, points, free_ball }, points));
        self.points[self.striker] += i64::from(points);
        self.break_points += points;
        self.play_on(table);
        if table.on() == On::Nothing {
            self.settle_on_black(events);
        }
        Ok(())
    }

    fn foul(&mut self, penalty: u8, reds_down: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        check_penalty(self.table, penalty)?;
        let before = *self;
        let result = StrokeResult::Fouled { penalty: Penalty::Given(penalty), reds_down };
        self.end_visit(result, self.table.after_foul(reds_down)?, events);
        self.points[self.striker] += i64::from(penalty);
        self.phase = Phase::AfterFoul { table: before.table, free_ball: before.free_ball };
        // A foul straight after a foul is the other player's, and starts a new count.
        if before.phase == Phase::Playing {
            self.replacements = before.replacements;
        }
        if before.table == Table::BLACK_ONLY {
            self.settle_on_black(events);
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (by, racked) = (self.striker, self.opening.reds.count());
        let passed_by = (setting == Setting::Turn(by.other())).then_some(by);
        let is_on_set = self.is_on_set || matches!(setting, Setting::On(_));
        let table = match setting {
            Setting::Reds(reds) if reds > racked => return Err(Refusal::TooManyReds(racked)),
            Setting::Reds(reds) => Table::with_reds(reds),
            Setting::On(on) => self.table.with_on(on)?,
            Setting::Turn(_) if passed_by.is_some() && !is_on_set => self.table.for_new_turn(),
            Setting::Turn(_) | Setting::Score(_) => self.table,
        };
        events.push(Event::TableSet { setting, passed_by });
        self.end_break(events);
        self.play_on(table);
        self.is_on_set = is_on_set;
        self.black_opener = self.black_opener.filter(|_| table == Table::BLACK_ONLY);
        match setting {
            Setting::Score(points) => self.points = points.map(|&points| points.into()),
            Setting::Turn(side) => self.striker = side,
            Setting::Reds(_) | Setting::On(_) => {}
        }
        Ok(())
    }

    fn rerack(&mut self, events: &mut Vec<Event>) {
        if let Some(opener) = self.black_opener {
            events.push(Event::BlackSpottedAgain { opener });
            self.pass_turn(Table::BLACK_ONLY, events);
            self.striker = opener;
        } else {
            events.push(Event::Reracked { breaker: self.opening.breaker });
            self.report_break(events);
            *self = OfficialFrame::new(self.opening);
        }
    }

    fn before_foul(&self, choice: AfterFoul) -> Result<(Table, bool), Refusal> {
        match self.phase {
            Phase::AfterFoul { table, free_ball } => Ok((table, free_ball)),
            Phase::Playing | Phase::Toss | Phase::Won(_) => Err(Refusal::OnlyAfterFoul(choice)),
        }
    }

    fn end_visit(&mut self, result: StrokeResult, table: Table, events: &mut Vec<Event>) {
        events.push(self.stroke(result, 0));
        self.pass_turn(table, events);
    }

    fn pass_turn(&mut self, table: Table, events: &mut Vec<Event>) {
        self.end_break(events);
        self.striker = self.striker.other();
        self.play_on(table);
    }

    /// Whatever a foul left open lapses.
    fn play_on(&mut self, table: Table) {
        self.table = table;
        self.phase = Phase::Playing;
        self.free_ball = false;
        self.replacements = 0;
        self.is_on_set = false;
    }

    fn end_break(&mut self, events: &mut Vec<Event>) {
        self.report_break(events);
        self.break_points = 0;
    }

    fn report_break(&self, events: &mut Vec<Event>) {
        let made = Break { points: self.break_points, run: None };
        events.extend((made.points > 0).then_some(Event::BreakEnded { by: self.striker, made }));
    }

    fn settle_on_black(&mut self, events: &mut Vec<Event>) {
        if let Some(leader) = self.points.leader() {
            return self.award(leader, events);
        }
        self.pass_turn(Table::BLACK_ONLY, events);
        self.phase = Phase::Toss;
        events.push(Event::BlackRespotted);
    }

    /// The last break stays on the board.
    fn award(&mut self, winner: Side, events: &mut Vec<Event>) {
        self.report_break(events);
        self.phase = Phase::Won(winner);
        events.push(Event::FrameEnded { winner: Some(winner), longest_run: None });
    }
}

fn check_penalty(table: Table, penalty: u8) -> Result<(), Refusal> {
    let least = table.least_penalty();
    match penalty {
        4..=7 if penalty >= least => Ok(()),
        4..=7 => Err(Refusal::PenaltyTooLow { least, on: table.on() }),
        _ => Err(Refusal::NoSuchPenalty),
    }
}
