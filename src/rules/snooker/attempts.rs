//! Attempts at a routine, singly and added up.

use super::ball::{Ball, On};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Cleared,
    /// A miss or a foul with this ball on, or with a colour of choice on.
    BrokeDown(Option<Ball>),
    /// A miss or a foul in a drill.
    Missed,
    /// Still open when the player finished or left.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub made: u32,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempts {
    pub count: u32,
    pub best: u32,
    pub total: u64,
    pub clearances: u32,
    pub drill_misses: u32,
    /// By the ball on: a colour of choice, then red to black.
    pub breakdowns: [u32; 8],
}

impl Attempts {
    pub fn record(&mut self, attempt: &Attempt) {
        self.count += 1;
        self.best = self.best.max(attempt.made);
        self.total += u64::from(attempt.made);
        match attempt.ending {
            Ending::Cleared => self.clearances += 1,
            Ending::BrokeDown(ball) => {
                self.breakdowns[usize::from(ball.map_or(0, Ball::value))] += 1
            }
            Ending::Missed => self.drill_misses += 1,
            Ending::Stopped => {}
        }
    }

    pub fn add(&mut self, other: &Attempts) {
        self.count += other.count;
        self.best = self.best.max(other.best);
        self.total += other.total;
        self.clearances += other.clearances;
        self.drill_misses += other.drill_misses;
        self.breakdowns.iter_mut().zip(other.breakdowns).for_each(|(count, more)| *count += more);
    }

    pub fn breakdowns(&self) -> impl Iterator<Item = (On, u32)> {
        let on = |value| Ball::worth(value).map_or(On::Colour, On::Ball);
        (0..).map(on).zip(self.breakdowns).filter(|&(_, count)| count > 0)
    }
}
