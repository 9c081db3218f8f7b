//! Learner rules: colours worth 1 to 6, a foul costs the offender 5, and runs are counted in balls.

use super::ball::{Ball, On};
use super::entry::Entry;
use super::event::{Break, Event, Penalty, Stroke, StrokeResult};
use super::refusal::Refusal;
use super::table::{Reds, Table};
use crate::rules::side::{BySide, Side};

pub const PENALTY: u8 = 5;

/// A value on a learner sheet: -5, or 0 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value(i8);

impl Value {
    pub const MISS: Value = Value(0);
    pub const FOUL: Value = Value(-(PENALTY as i8));

    /// A miss, or a pot worth 1 to 6.
    pub fn of_digit(digit: u8) -> Option<Value> {
        (digit <= 6).then_some(Value(digit as i8))
    }

    pub fn of_entry(entry: Entry) -> Option<Value> {
        match entry {
            Entry::Pot(pot) => Value::of_digit(worth(pot.single()?)),
            Entry::Miss => Some(Value::MISS),
            Entry::Foul { penalty: PENALTY, reds: 0 } => Some(Value::FOUL),
            _ => None,
        }
    }

    pub fn points(self) -> i8 {
        self.0
    }

    /// What this value means when `on` is on: a 1 is a red where one is on, or else the yellow.
    pub fn entry(self, on: Option<On>) -> Entry {
        match self {
            Value::MISS => Entry::Miss,
            Value::FOUL => Entry::foul(PENALTY),
            Value(1) if matches!(on, None | Some(On::Ball(Ball::Red))) => Entry::pot(Ball::Red),
            Value(points) => Entry::pot(Ball::ALL[points as usize]),
        }
    }
}

pub fn worth(ball: Ball) -> u8 {
    (ball.value() - 1).max(1)
}

/// The variables that a student's program would hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub striker: Side,
    pub totals: BySide<i64>,
    /// Balls potted in the turn so far.
    pub run: u32,
    /// Each player's longest run among those already ended.
    kept: BySide<u32>,
}

impl Tally {
    pub fn new(breaker: Side) -> Tally {
        Tally { striker: breaker, ..Tally::default() }
    }

    pub fn record(&mut self, value: Value) {
        self.totals[self.striker] += i64::from(value.0);
        if value.0 > 0 {
            self.run += 1;
            return;
        }
        if value == Value::MISS {
            self.kept[self.striker] = self.kept[self.striker].max(self.run);
        }
        self.run = 0;
        self.striker = self.striker.other();
    }

    /// A run still open counts, until a foul throws it away.
    pub fn longest_runs(&self) -> BySide<u32> {
        let mut runs = self.kept;
        runs[self.striker] = runs[self.striker].max(self.run);
        runs
    }

    pub fn longest_run(&self) -> u32 {
        let BySide([one, two]) = self.longest_runs();
        one.max(two)
    }

    /// The longest run that can no longer be lost.
    pub fn longest_ended_run(&self) -> u32 {
        Tally { run: 0, ..*self }.longest_run()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LearnerFrame {
    pub tally: Tally,
    /// `None` once a sheet has potted a ball out of order.
    pub table: Option<Table>,
    pub break_points: u32,
    pub over: bool,
}

/// Whether the balls must come in a legal order. On a sheet they need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checking {
    InOrder,
    AnyOrder,
}

impl LearnerFrame {
    pub fn new(breaker: Side) -> LearnerFrame {
        let table = Some(Table::racked(Reds::FULL));
        LearnerFrame { tally: Tally::new(breaker), table, break_points: 0, over: false }
    }

    /// After a refusal the frame may be half changed, so callers play on a copy.
    pub(super) fn play(
        &mut self,
        entry: Entry,
        checking: Checking,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if entry == Entry::Stop {
            events.push(Event::Stopped);
            self.end(events);
            return Ok(());
        }
        let value = Value::of_entry(entry).ok_or(Refusal::NotInLearner)?;
        let (by, so_far) = (self.tally.striker, self.open_break());
        let stroke = |result, made| {
            Event::Stroke(Stroke { by, result, made, opens_visit: so_far.points == 0 })
        };
        self.tally.record(value);
        if let Entry::Pot(pot) = entry {
            let points = u32::from(value.0.unsigned_abs());
            self.break_points += points;
            let potted = self.table.map(|table| table.pot(pot).map(|(table, _)| table));
            self.table = match checking {
                Checking::InOrder => potted.transpose()?,
                Checking::AnyOrder => potted.and_then(Result::ok),
            };
            events.push(stroke(
                StrokeResult::Potted { pot, points, free_ball: false },
                self.open_break(),
            ));
        } else {
            self.break_points = 0;
            self.table = self.table.map(Table::for_new_turn);
            let foul = StrokeResult::Fouled { penalty: Penalty::Deducted(PENALTY), reds_down: 0 };
            events.push(stroke(
                if value == Value::FOUL { foul } else { StrokeResult::Missed },
                so_far,
            ));
            events.extend((so_far.points > 0).then_some(Event::BreakEnded { by, made: so_far }));
        }
        if checking == Checking::InOrder && self.table.map(Table::on) == Some(On::Nothing) {
            self.end(events);
        }
        Ok(())
    }

    pub fn open_break(&self) -> Break {
        Break { points: self.break_points, run: Some(self.tally.run) }
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        let (by, made) = (self.tally.striker, self.open_break());
        events.extend((made.points > 0).then_some(Event::BreakEnded { by, made }));
        self.over = true;
        let longest_run = Some(self.tally.longest_run());
        events.push(Event::FrameEnded { winner: self.tally.totals.leader(), longest_run });
    }
}
