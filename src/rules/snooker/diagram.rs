//! Where the balls stand on a full-size table, in inches.

use super::ball::Ball;

pub const LENGTH: f64 = 140.5;
pub const WIDTH: f64 = 70.0;
pub const BAULK_LINE: f64 = 29.0;
pub const D_RADIUS: f64 = 11.5;
const BLACK_FROM_CUSHION: f64 = 12.75;

/// The line-up's reds down the middle, those by the black first.
const LINE_UP: [f64; 15] = [
    124.5, 121.3, 118.1, 114.9, 111.7, 108.5, 132.0, 136.2, 101.0, 96.6, 92.2, 87.8, 83.4, 79.0,
    74.6,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// From the baulk cushion.
    pub along: f64,
    /// To the right of the centre line, as seen from baulk.
    pub across: f64,
}

impl Place {
    /// `None` off the table.
    pub fn new([along, across]: [f64; 2]) -> Option<Place> {
        ((0.0..=LENGTH).contains(&along) && across.abs() <= WIDTH / 2.0)
            .then_some(Place { along, across })
    }

    /// A red has none.
    pub fn spot_of(ball: Ball) -> Option<Place> {
        let (along, across) = match ball {
            Ball::Red => return None,
            Ball::Yellow => (BAULK_LINE, D_RADIUS),
            Ball::Green => (BAULK_LINE, -D_RADIUS),
            Ball::Brown => (BAULK_LINE, 0.0),
            Ball::Blue => (LENGTH / 2.0, 0.0),
            Ball::Pink => (LENGTH * 3.0 / 4.0, 0.0),
            Ball::Black => (LENGTH - BLACK_FROM_CUSHION, 0.0),
        };
        Some(Place { along, across })
    }

    pub fn line_up() -> impl Iterator<Item = Place> {
        LINE_UP.into_iter().map(|along| Place { along, across: 0.0 })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub cue: Option<Place>,
    pub balls: Vec<(Ball, Place)>,
    /// The line of the shot.
    pub path: Vec<Place>,
}
