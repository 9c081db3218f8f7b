//! One player alone at the table, attempt after attempt.

use std::ops::RangeInclusive;

use super::at_table::TableRules;
use super::attempts::{Attempt, Attempts, Ending};
use super::ball::{Ball, On, Pot};
use super::entry::Entry;
use super::official::check_penalty;
use super::refusal::Refusal;
use super::routine::Routine;
use super::table::Table;
use crate::rules::game::{Outcome, Rules};
use crate::rules::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub name: Name,
    pub routine: Routine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PracticeMove {
    pub entry: Entry,
    /// The player's best in other practices, as it stood at this shot.
    pub record: Option<u32>,
}

impl From<Entry> for PracticeMove {
    fn from(entry: Entry) -> PracticeMove {
        PracticeMove { entry, record: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeEvent {
    Potted(Pot),
    PottedInDrill,
    Missed,
    Fouled,
    Finished,
    AttemptEnded { number: u32, attempt: Attempt },
    NewBest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub table: Option<Table>,
    /// In the attempt under way.
    pub made: u32,
    pub attempts: Attempts,
    /// The attempt that the latest entry ended.
    pub ended: Option<Attempt>,
    pub record: u32,
    pub finished: bool,
}

impl Progress {
    pub fn open_attempt(&self) -> Option<Attempt> {
        (self.made > 0).then_some(Attempt { made: self.made, ending: Ending::Stopped })
    }

    /// The attempts as they would stand if the player left now.
    pub fn all_attempts(&self) -> Attempts {
        let mut all = self.attempts;
        self.open_attempt().inspect(|open| all.record(open));
        all
    }

    /// An attempt's figure stands until the next one starts, to be read from across the table.
    pub fn latest_figure(&self) -> u32 {
        self.ended.map_or(self.made, |attempt| attempt.made)
    }

    /// The figure to beat, other practices included.
    pub fn best(&self) -> u32 {
        self.attempts.best.max(self.record)
    }
}

impl Practice {
    fn end_attempt(&self, next: &mut Outcome<Self>, ending: Ending) {
        let state = &mut next.state;
        let attempt = Attempt { made: state.made, ending };
        let is_best = attempt.made > state.best();
        state.attempts.record(&attempt);
        *state = Progress { table: self.routine.table(), made: 0, ended: Some(attempt), ..*state };
        next.events.push(PracticeEvent::AttemptEnded { number: state.attempts.count, attempt });
        next.events.extend(is_best.then_some(PracticeEvent::NewBest));
    }

    fn pot(&self, next: &mut Outcome<Self>, pot: Pot) -> Result<(), Refusal> {
        let Some(table) = next.state.table else {
            pot.single().ok_or(Refusal::NothingToAdd)?;
            next.state.made += 1;
            next.events.push(PracticeEvent::PottedInDrill);
            return Ok(());
        };
        let (after, value) = table.pot(pot)?;
        if table.on() == On::Colour
            && self.routine.only_colour().is_some_and(|only| pot != Pot::of(only))
        {
            return Err(Refusal::BlacksOnly);
        }
        next.state.table = Some(after);
        next.state.made += value;
        next.events.push(PracticeEvent::Potted(pot));
        if after.on() == On::Nothing {
            self.end_attempt(next, Ending::Cleared);
        }
        Ok(())
    }

    fn break_down(&self, next: &mut Outcome<Self>, cause: PracticeEvent) {
        let ending = match self.on(&next.state) {
            Some(On::Ball(ball)) => Ending::BrokeDown(Some(ball)),
            Some(On::Colour | On::Nothing) => Ending::BrokeDown(None),
            None => Ending::Missed,
        };
        next.events.push(cause);
        self.end_attempt(next, ending);
    }
}

impl Rules for Practice {
    type State = Progress;
    type Move = PracticeMove;
    type Event = PracticeEvent;
    type Refusal = Refusal;

    fn start(&self) -> Progress {
        let attempts = Attempts::default();
        Progress {
            table: self.routine.table(),
            made: 0,
            attempts,
            ended: None,
            record: 0,
            finished: false,
        }
    }

    fn play(&self, before: &Progress, mv: &PracticeMove) -> Result<Outcome<Self>, Refusal> {
        if before.finished {
            return Err(Refusal::PracticeOver);
        }
        let state = Progress { ended: None, record: mv.record.unwrap_or(before.record), ..*before };
        let mut next = Outcome { state, events: vec![] };
        match mv.entry {
            Entry::Pot(pot) => self.pot(&mut next, pot)?,
            Entry::Miss => self.break_down(&mut next, PracticeEvent::Missed),
            Entry::Foul { penalty, reds } => {
                let table = state.table.unwrap_or(Table::COLOURS_ONLY);
                check_penalty(table, penalty)?;
                table.after_foul(reds)?;
                self.break_down(&mut next, PracticeEvent::Fouled);
            }
            Entry::Finish => {
                next.events.push(PracticeEvent::Finished);
                if state.made > 0 {
                    self.end_attempt(&mut next, Ending::Stopped);
                }
                next.state.finished = true;
            }
            _ => return Err(Refusal::NotInPractice),
        }
        Ok(next)
    }

    fn part(&self, state: &Progress) -> u32 {
        state.attempts.count + u32::from(state.ended.is_none())
    }
}

impl TableRules for Practice {
    fn entry(mv: &PracticeMove) -> Entry {
        mv.entry
    }

    fn with_entry(mv: &PracticeMove, entry: Entry) -> PracticeMove {
        PracticeMove { entry, ..*mv }
    }

    fn allows(&self, entry: Entry) -> bool {
        matches!(entry, Entry::Pot(_) | Entry::Miss | Entry::Foul { .. } | Entry::Finish)
    }

    fn worth(&self, ball: Ball) -> u8 {
        ball.value()
    }

    fn on(&self, state: &Progress) -> Option<On> {
        let narrowed =
            |on| self.routine.only_colour().filter(|_| on == On::Colour).map_or(on, On::Ball);
        state.table.map(Table::on).map(narrowed)
    }

    fn entry_for(&self, _state: &Progress, number: u8) -> Result<Entry, Refusal> {
        Ball::worth(number).map(Entry::pot).ok_or(Refusal::NoSuchBall)
    }

    fn may_amend(&self, state: &Progress) -> Result<(), Refusal> {
        state.ended.map_or(Ok(()), |_| Err(Refusal::NothingToAdd))
    }

    fn penalties(&self, state: &Progress) -> RangeInclusive<u8> {
        state.table.map_or(4, Table::least_penalty)..=7
    }
}
