//! A limit on a turn or a shot.

use std::str::FromStr;

use super::game::Millis;
use super::invalid::{Invalid, Quantity, number_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(u16);

impl Clock {
    pub fn seconds(self) -> u16 {
        self.0
    }

    pub fn millis(self) -> Millis {
        Millis::from(self.0) * 1000
    }
}

impl FromStr for Clock {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Clock, Invalid> {
        number_in(text, 1..=3600, Quantity::Clock).map(Clock)
    }
}
