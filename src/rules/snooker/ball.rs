//! The seven kinds of ball, and those that went down in one stroke.

use crate::rules::choice::named_choices;

named_choices! {
    #[derive(PartialOrd, Ord)]
    Ball {
        Red = "red", Yellow = "yellow", Green = "green", Brown = "brown",
        Blue = "blue", Pink = "pink", Black = "black",
    }
}

impl Ball {
    /// The official value, 1 to 7.
    pub fn value(self) -> u8 {
        self as u8 + 1
    }

    pub fn worth(value: u8) -> Option<Ball> {
        Ball::ALL.get(usize::from(value).checked_sub(1)?).copied()
    }

    /// This ball and all that are worth more, in order.
    pub fn and_above(self) -> &'static [Ball] {
        &Ball::ALL[self as usize..]
    }

    /// The least that a foul costs when this ball is on.
    pub fn penalty(self) -> u8 {
        self.value().max(4)
    }
}

/// What the striker must hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum On {
    /// A red, or the lowest colour of the final clearance.
    Ball(Ball),
    /// A colour of choice, after a red.
    Colour,
    /// The table is cleared.
    Nothing,
}

impl On {
    /// One word, as in JSON.
    pub fn name(self) -> &'static str {
        match self {
            On::Ball(ball) => ball.name(),
            On::Colour => "colour",
            On::Nothing => "nothing",
        }
    }
}

/// The balls potted in one stroke: at least one, and each colour at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pot {
    reds: u8,
    /// A bit for each colour.
    colours: u8,
}

impl Pot {
    pub fn of(ball: Ball) -> Pot {
        match ball {
            Ball::Red => Pot { reds: 1, colours: 0 },
            colour => Pot { reds: 0, colours: 1 << colour as u8 },
        }
    }

    /// The same stroke with one more ball, unless the table cannot hold that many of it.
    pub fn with(self, ball: Ball) -> Option<Pot> {
        let more = Pot::of(ball);
        let pot = Pot { reds: self.reds + more.reds, colours: self.colours | more.colours };
        (pot != self && pot.reds <= 15).then_some(pot)
    }

    pub fn reds(self) -> u8 {
        self.reds
    }

    /// Highest first.
    pub fn colours(self) -> impl Iterator<Item = Ball> {
        Ball::ALL.iter().rev().copied().filter(move |&ball| self.colours & (1 << ball as u8) != 0)
    }

    /// Highest first, so a free ball comes before the ball on.
    pub fn balls(self) -> impl Iterator<Item = Ball> {
        self.colours().chain(std::iter::repeat_n(Ball::Red, self.reds.into()))
    }

    /// The ball, when only one went down.
    pub fn single(self) -> Option<Ball> {
        let mut balls = self.balls();
        balls.next().filter(|_| balls.next().is_none())
    }
}
