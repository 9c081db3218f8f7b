//! Learner rules: colours worth 1 to 6, a foul costs the offender 5, and runs are counted in balls.

use super::ball::Ball;
use super::entry::Entry;
use super::refusal::Refusal;
use super::table::{On, Reds, Table};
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

    /// Written as selections, not branches: pots and misses come in no order that a processor
    /// could predict, and this is the whole of `judge`'s work.
    #[inline]
    pub fn record(&mut self, value: Value) {
        use std::hint::select_unpredictable as select;
        let (side, potted) = (self.striker, value.0 > 0);
        let ended_run = select(value == Value::MISS, self.run, 0);
        for each in Side::BOTH {
            self.totals[each] += select(each == side, value.0.into(), 0);
            self.kept[each] = self.kept[each].max(select(each == side, ended_run, 0));
        }
        self.run = select(potted, self.run + 1, 0);
        self.striker = select(potted, side, side.other());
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
pub enum Order {
    Checked,
    Unchecked,
}

impl LearnerFrame {
    pub fn new(breaker: Side) -> LearnerFrame {
        let table = Some(Table::racked(Reds::FULL));
        LearnerFrame { tally: Tally::new(breaker), table, break_points: 0, over: false }
    }

    pub fn play(mut self, entry: Entry, order: Order) -> Result<LearnerFrame, Refusal> {
        if entry == Entry::Stop {
            return Ok(LearnerFrame { over: true, ..self });
        }
        let value = Value::of_entry(entry).ok_or(Refusal::NotInLearner)?;
        self.tally.record(value);
        if let Entry::Pot(pot) = entry {
            self.break_points += u32::from(value.0.unsigned_abs());
            let potted = self.table.map(|table| table.pot(pot).map(|(table, _)| table));
            self.table = match order {
                Order::Checked => potted.transpose()?,
                Order::Unchecked => potted.and_then(Result::ok),
            };
        } else {
            self.break_points = 0;
            self.table = self.table.map(Table::for_new_turn);
        }
        self.over = order == Order::Checked && self.table.map(Table::on) == Some(On::Nothing);
        Ok(self)
    }
}
