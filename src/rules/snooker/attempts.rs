//! What can happen in practice, and those events added up.

use super::ball::{Ball, On, Pot};
use crate::rules::choice::named_choices;

named_choices! {
    Ending {
        Miss = "miss",
        /// No pot was on, so none was missed.
        Position = "position",
        Foul = "foul",
        Cleared = "cleared",
        /// A whole break, given as one number.
        Typed = "typed",
        /// Still open when the player finished, left or changed routine.
        Stopped = "stopped",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub made: u32,
    pub ending: Ending,
    /// What was on when a break broke down. A drill has no ball on.
    pub on: Option<On>,
}

/// Sets are compared only with others of the same size and standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SetKind {
    pub of: u32,
    /// The points that made an attempt count, if it was not a clearance.
    pub points: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetResult {
    pub made: u32,
    pub kind: SetKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeEvent {
    Potted(Pot),
    /// A drill's shot came off.
    Succeeded,
    /// With the ball that was played for, as far as that is known.
    Missed(Option<On>),
    LostPosition,
    Fouled,
    AttemptEnded {
        number: u32,
        attempt: Attempt,
    },
    NewBest,
    SetEnded(SetResult),
    /// The plan's step with this index comes next, if it has so many.
    StepDue(usize),
    RoutineBegan,
    Finished,
}

/// A count for each thing that can be on: a colour of choice, then red to black.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByBall {
    pub counts: [u32; 8],
}

impl ByBall {
    fn index(on: On) -> usize {
        if let On::Ball(ball) = on { ball.value().into() } else { 0 }
    }

    pub fn at(&self, on: On) -> u32 {
        self.counts[ByBall::index(on)]
    }

    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// Those that are not 0.
    pub fn iter(&self) -> impl Iterator<Item = (On, u32)> + use<> {
        let on = |value| Ball::worth(value).map_or(On::Colour, On::Ball);
        (0..).map(on).zip(self.counts).filter(|&(_, count)| count > 0)
    }

    fn count(&mut self, on: On) {
        self.counts[ByBall::index(on)] += 1;
    }
}

/// The figures of many attempts at one routine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempts {
    pub count: u32,
    pub best: u32,
    pub total: u64,
    /// In the order of [`Ending::ALL`].
    pub endings: [u32; 6],
    /// What was on when breaks broke down.
    pub breakdowns: ByBall,
    pub pots: ByBall,
    pub misses: ByBall,
    /// A drill's shots that came off, those that were missed, and its fouls.
    pub drill_pots: u32,
    pub drill_misses: u32,
    pub drill_fouls: u32,
}

impl Attempts {
    pub fn record(&mut self, event: &PracticeEvent) {
        match *event {
            PracticeEvent::Potted(pot) => {
                pot.balls().take(1).for_each(|ball| self.pots.count(On::Ball(ball)))
            }
            PracticeEvent::Succeeded => self.drill_pots += 1,
            PracticeEvent::Missed(Some(on)) => self.misses.count(on),
            PracticeEvent::Missed(None) => self.drill_misses += 1,
            PracticeEvent::AttemptEnded { attempt, .. } => {
                self.count += 1;
                self.best = self.best.max(attempt.made);
                self.total += u64::from(attempt.made);
                self.endings[attempt.ending as usize] += 1;
                match attempt.on {
                    Some(on) => self.breakdowns.count(on),
                    None => self.drill_fouls += u32::from(attempt.ending == Ending::Foul),
                }
            }
            _ => {}
        }
    }

    pub fn add(&mut self, other: &Attempts) {
        let add_each = |counts: &mut [u32], more: &[u32]| {
            counts.iter_mut().zip(more).for_each(|(count, more)| *count += more)
        };
        self.count += other.count;
        self.best = self.best.max(other.best);
        self.total += other.total;
        add_each(&mut self.endings, &other.endings);
        add_each(&mut self.breakdowns.counts, &other.breakdowns.counts);
        add_each(&mut self.pots.counts, &other.pots.counts);
        add_each(&mut self.misses.counts, &other.misses.counts);
        self.drill_pots += other.drill_pots;
        self.drill_misses += other.drill_misses;
        self.drill_fouls += other.drill_fouls;
    }

    pub fn ended(&self, how: Ending) -> u32 {
        self.endings[how as usize]
    }

    pub fn all_pots(&self) -> u32 {
        self.pots.total() + self.drill_pots
    }

    /// Pots and missed pots.
    pub fn shots(&self) -> u32 {
        self.all_pots() + self.misses.total() + self.drill_misses
    }

    /// A drill's shots, with the fouls that also cost a try.
    pub fn drill_tries(&self) -> u32 {
        self.drill_pots + self.drill_misses + self.drill_fouls
    }

    pub fn average(&self) -> Option<f64> {
        (self.count > 0).then(|| self.total as f64 / f64::from(self.count))
    }
}
