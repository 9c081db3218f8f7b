//! The two sides of a game, and a value for each.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::invalid::{Invalid, Quantity, number_in};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    One,
    Two,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::One, Side::Two];

    pub fn other(self) -> Side {
        match self {
            Side::One => Side::Two,
            Side::Two => Side::One,
        }
    }

    /// 1 or 2, as users write it.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl FromStr for Side {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Side, Invalid> {
        number_in(text, 1..=2u8, Quantity::Player).map(|number| Side::BOTH[usize::from(number - 1)])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }

    pub fn map<'a, U>(&'a self, convert: impl FnMut(&'a T) -> U) -> BySide<U> {
        BySide(self.0.each_ref().map(convert))
    }
}

impl<T: Ord> BySide<T> {
    /// The side with the greater value, or `None` when they are level.
    pub fn leader(&self) -> Option<Side> {
        match self[Side::One].cmp(&self[Side::Two]) {
            Ordering::Greater => Some(Side::One),
            Ordering::Less => Some(Side::Two),
            Ordering::Equal => None,
        }
    }
}

impl BySide<i64> {
    /// How far `side` is ahead; negative when behind.
    pub fn lead(&self, side: Side) -> i64 {
        self[side] - self[side.other()]
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
