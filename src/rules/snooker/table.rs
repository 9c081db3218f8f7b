//! What is on the table and which ball is on. The table knows nothing of players.

use std::str::FromStr;

use super::ball::{Ball, On, Pot};
use super::refusal::Refusal;
use crate::rules::invalid::{Invalid, Quantity, number_in};

/// How many reds a frame starts with: 1 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reds(u8);

impl Reds {
    pub const FULL: Reds = Reds(15);

    pub fn count(self) -> u8 {
        self.0
    }
}

impl FromStr for Reds {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Reds, Invalid> {
        number_in(text, 1..=Reds::FULL.0, Quantity::Reds).map(Reds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    reds: u8,
    on: On,
}

impl Table {
    pub const COLOURS_ONLY: Table = Table { reds: 0, on: On::Ball(Ball::Yellow) };
    pub const BLACK_ONLY: Table = Table { reds: 0, on: On::Ball(Ball::Black) };

    pub fn racked(reds: Reds) -> Table {
        Table { reds: reds.0, on: On::Ball(Ball::Red) }
    }

    /// That many reds and every colour, for a player coming to the table.
    pub fn with_reds(reds: u8) -> Table {
        Table { reds, on: On::Colour }.for_new_turn()
    }

    /// A colour by name clears the reds and the lower colours.
    pub fn with_on(self, on: On) -> Result<Table, Refusal> {
        match on {
            On::Ball(Ball::Red) if self.reds == 0 => Err(Refusal::TooFewReds(0)),
            On::Ball(Ball::Red) | On::Colour => Ok(Table { on, ..self }),
            On::Ball(_) => Ok(Table { reds: 0, on }),
            On::Nothing => Err(Refusal::NoSuchBall),
        }
    }

    pub fn reds(self) -> u8 {
        self.reds
    }

    pub fn on(self) -> On {
        self.on
    }

    /// The colours still to be cleared, lowest first.
    pub fn colours(self) -> &'static [Ball] {
        match self.on {
            On::Ball(Ball::Red) | On::Colour => Ball::Yellow.and_above(),
            On::Ball(lowest) => lowest.and_above(),
            On::Nothing => &[],
        }
    }

    /// The points left for a player coming to the table, at official values.
    pub fn remaining(self) -> u32 {
        let colours: u32 = self.colours().iter().map(|ball| u32::from(ball.value())).sum();
        8 * u32::from(self.reds) + colours
    }

    /// The points left for the player at the table, who may be on a colour of choice.
    pub fn remaining_for_striker(self) -> u32 {
        self.remaining() + if self.on == On::Colour { 7 } else { 0 }
    }

    pub fn least_penalty(self) -> u8 {
        match self.on {
            On::Ball(ball) => ball.penalty(),
            On::Colour | On::Nothing => 4,
        }
    }

    /// The table after a fair pot, and its official value.
    pub fn pot(self, pot: Pot) -> Result<(Table, u32), Refusal> {
        let is_on = |ball: &Ball| match self.on {
            On::Ball(on) => *ball == on,
            On::Colour => *ball != Ball::Red,
            On::Nothing => false,
        };
        if let Some(ball) = pot.balls().find(|ball| !is_on(ball)) {
            return Err(Refusal::NotOn { ball, on: self.on });
        }
        if pot.reds() > 0 {
            return Ok((self.after_reds(pot.reds())?, pot.reds().into()));
        }
        let ball = pot.single().ok_or(Refusal::OneColour)?;
        let table = match self.on {
            On::Colour => self.for_new_turn(),
            On::Ball(_) | On::Nothing => {
                Table { on: Ball::worth(ball.value() + 1).map_or(On::Nothing, On::Ball), ..self }
            }
        };
        Ok((table, ball.value().into()))
    }

    /// The same for a stroke with a free ball, which scores as the ball on and comes back.
    pub fn pot_free_ball(self, pot: Pot) -> Result<(Table, u32), Refusal> {
        let On::Ball(on) = self.on else { return self.pot(pot) };
        let mut others = pot.balls().filter(|&ball| ball != on);
        let Some(free) = others.next() else { return self.pot(pot) };
        if let Some(gone) = pot.balls().find(|&ball| ball < on) {
            return Err(Refusal::NotOnTable(gone));
        }
        if others.next().is_some() {
            return Err(Refusal::OneFreeBall);
        }
        if on == Ball::Red {
            Ok((self.after_reds(pot.reds())?, u32::from(pot.reds()) + 1))
        } else if pot == Pot::of(free) {
            Ok((self, on.value().into()))
        } else {
            self.pot(Pot::of(on))
        }
    }

    /// The table after a foul in which `reds` went down and stay down.
    pub fn after_foul(self, reds: u8) -> Result<Table, Refusal> {
        Ok(if reds > 0 { self.after_reds(reds)? } else { self }.for_new_turn())
    }

    /// A colour of choice lapses when the turn passes.
    pub fn for_new_turn(self) -> Table {
        match self.on {
            On::Colour if self.reds > 0 => Table { on: On::Ball(Ball::Red), ..self },
            On::Colour => Table::COLOURS_ONLY,
            On::Ball(_) | On::Nothing => self,
        }
    }

    fn after_reds(self, potted: u8) -> Result<Table, Refusal> {
        let reds = self.reds.checked_sub(potted).ok_or(Refusal::TooFewReds(self.reds))?;
        Ok(Table { reds, on: On::Colour })
    }
}
