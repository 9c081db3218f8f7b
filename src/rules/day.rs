//! A local date, as the number of days since 1970 began.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    pub fn before(self) -> Day {
        Day(self.0.saturating_sub(1))
    }

    pub fn monday_of_week(self) -> Day {
        // 1970 began on a Thursday.
        Day(self.0 - (self.0 + 3).rem_euclid(7))
    }
}
