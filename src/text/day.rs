//! A day as a date in the calendar: "2027-01-02".

use std::fmt;
use std::str::FromStr;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::Mistake;
use crate::rules::day::Day;

const DAY_ZERO: Date = date(1970, 1, 1);

impl From<Date> for Day {
    fn from(date: Date) -> Day {
        Day((date.duration_since(DAY_ZERO).as_hours() / 24) as i32)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        DAY_ZERO.saturating_add(self.0.days()).fmt(f)
    }
}

impl FromStr for Day {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Day, Mistake> {
        text.parse::<Date>()
            .map(Day::from)
            .map_err(|_| Mistake::new("a date is written as 2027-01-31"))
    }
}
