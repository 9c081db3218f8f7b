//! Premium squares, and the one place where a word's points are added up.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use crate::rules::choice::named_choices;
use crate::rules::invalid::{Invalid, SquareFault};

named_choices! {
    Premium { DoubleLetter = "DL", TripleLetter = "TL", DoubleWord = "DW", TripleWord = "TW" }
}

impl Premium {
    pub fn letter_factor(self) -> u64 {
        match self {
            Premium::DoubleLetter => 2,
            Premium::TripleLetter => 3,
            Premium::DoubleWord | Premium::TripleWord => 1,
        }
    }

    pub fn word_factor(self) -> u64 {
        match self {
            Premium::DoubleLetter | Premium::TripleLetter => 1,
            Premium::DoubleWord => 2,
            Premium::TripleWord => 3,
        }
    }
}

/// Premium squares by tile index, from 0, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Premiums(Vec<(usize, Premium)>);

impl Premiums {
    pub const MAX: usize = 16;
    pub const NONE: &Premiums = &Premiums(vec![]);

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn at(&self, index: usize) -> Option<Premium> {
        self.0.iter().find(|(square, _)| *square == index).map(|&(_, premium)| premium)
    }

    /// How many squares it takes to show every premium.
    pub fn reach(&self) -> usize {
        self.0.last().map_or(0, |(square, _)| square + 1)
    }

    pub fn set(&mut self, index: usize, premium: Option<Premium>) -> Result<(), Invalid> {
        self.0.retain(|(square, _)| *square != index);
        if let Some(premium) = premium {
            if self.0.len() == Premiums::MAX {
                return Err(Invalid::TooManySquares);
            }
            let place = self.0.partition_point(|(square, _)| *square < index);
            self.0.insert(place, (index, premium));
        }
        Ok(())
    }

    /// The score of tiles worth `points`: letter premiums first, then the word premiums reached.
    #[inline]
    pub fn total(&self, points: impl IntoIterator<Item = u32>) -> u64 {
        if self.is_empty() {
            return points.into_iter().map(u64::from).sum();
        }
        let (mut sum, mut word_factor, mut ahead) = (0, 1, &self.0[..]);
        for (index, points) in points.into_iter().enumerate() {
            let mut points = u64::from(points);
            if let [(square, premium), rest @ ..] = ahead
                && *square == index
            {
                points *= premium.letter_factor();
                word_factor *= premium.word_factor();
                ahead = rest;
            }
            sum += points;
        }
        sum * word_factor
    }
}

impl FromStr for Premiums {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Premiums, Invalid> {
        let mut premiums = Premiums::default();
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            let fault = |why| Invalid::Square(item.into(), why);
            let (position, kind) = item.split_once(':').ok_or_else(|| fault(SquareFault::Form))?;
            let position =
                position.trim().parse::<NonZeroU32>().map_err(|_| fault(SquareFault::Position))?;
            let index = position.get() as usize - 1;
            let premium = kind.parse().map_err(|_| fault(SquareFault::Premium))?;
            if premiums.at(index).is_some() {
                return Err(fault(SquareFault::Repeated));
            }
            premiums.set(index, Some(premium))?;
        }
        Ok(premiums)
    }
}

impl fmt::Display for Premiums {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let squares = self.0.iter().map(|(index, premium)| format!("{}:{premium}", index + 1));
        f.write_str(&squares.collect::<Vec<_>>().join(","))
    }
}
