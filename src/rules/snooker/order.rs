//! Whose turn it is within each side. Turns and break-offs go round [`Seat::ALL`].

use std::ops::{Index, IndexMut};

use super::event::{Event, Stroke, StrokeResult};
use crate::rules::side::{BySide, Side};

/// One of up to four players. In singles nobody is a partner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub side: Side,
    pub is_partner: bool,
}

impl Seat {
    pub const ALL: [Seat; 4] = [
        Seat { side: Side::One, is_partner: false },
        Seat { side: Side::Two, is_partner: false },
        Seat { side: Side::One, is_partner: true },
        Seat { side: Side::Two, is_partner: true },
    ];

    fn index(self) -> usize {
        self.side as usize + 2 * usize::from(self.is_partner)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T>(pub [T; 4]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    is_doubles: bool,
    /// Whether each side's second player is at the table, or next to come to it.
    is_seconds: BySide<bool>,
    /// What a re-rack goes back to.
    restart: BySide<bool>,
    /// The side's partners have changed places.
    swapped: BySide<bool>,
}

impl Order {
    pub fn new(is_doubles: bool, breaker: Side) -> Order {
        Order { is_doubles, ..Order::default() }.opening(1, breaker)
    }

    /// At the start of that frame. Where the other side breaks, the break-off moves on by one.
    pub fn opening(self, frame: u32, breaker: Side) -> Order {
        let due = (frame as usize).saturating_sub(1);
        let first = due + usize::from(Seat::ALL[due % 4].side != breaker);
        let mut is_seconds = BySide::default();
        for seat in [first, first + 1].map(|place| Seat::ALL[place % 4]) {
            is_seconds[seat.side] = seat.is_partner;
        }
        Order { is_seconds, restart: is_seconds, ..self }
    }

    /// The side's player who is at the table, or next to come to it.
    pub fn up(self, side: Side) -> Seat {
        Seat { side, is_partner: self.is_doubles && self.is_seconds[side] != self.swapped[side] }
    }

    pub(super) fn follow(&mut self, events: &[Event]) {
        let moves_on = match events.first() {
            Some(&Event::Stroke(Stroke { by, result, .. })) => {
                let stays = matches!(result, StrokeResult::Potted { .. })
                    && !events.contains(&Event::BlackRespotted);
                (!stays).then_some(by)
            }
            // The offender's side steps back, and whoever asked keeps their place.
            Some(Event::AskedToPlayAgain { by } | Event::Replaced { by, .. }) => Some(by.other()),
            Some(&Event::TableSet { passed_by, .. }) => passed_by,
            Some(&Event::Swapped { side }) => {
                self.swapped[side] ^= true;
                None
            }
            Some(Event::PlaysBlackFirst { .. }) => {
                self.restart = self.is_seconds;
                None
            }
            Some(Event::Reracked { .. } | Event::BlackSpottedAgain { .. }) => {
                self.is_seconds = self.restart;
                None
            }
            _ => None,
        };
        if let Some(side) = moves_on {
            self.is_seconds[side] ^= true;
        }
    }
}
