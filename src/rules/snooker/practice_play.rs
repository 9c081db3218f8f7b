//! What each entry does to a practice.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::at_table::TableRules;
use super::attempts::{Attempt, Attempts, Ending, PracticeEvent, SetResult};
use super::ball::{Ball, On, Pot};
use super::entry::{Entry, Solo};
use super::practice::{Practice, PracticeMove, Progress, SetScore};
use super::refusal::Refusal;
use super::routine::{BreakRules, Routine};
use super::table::Table;
use crate::rules::game::{Outcome, Rules};

/// A move being played.
struct Playing<'a> {
    setup: &'a Practice,
    state: Progress,
    events: Vec<PracticeEvent>,
}

impl Playing<'_> {
    fn report(&mut self, event: PracticeEvent) {
        self.state.attempts.record(&event);
        self.events.push(event);
    }

    fn enter(&mut self, mv: &PracticeMove) -> Result<(), Refusal> {
        match mv.entry {
            Entry::Finish => {
                self.report(PracticeEvent::Finished);
                self.close_attempt();
                self.state.finished = true;
            }
            Entry::NextFrame => self.begin_step(self.state.due)?,
            Entry::Solo(Solo::RepeatStep) => {
                let goes_back = self.state.is_fresh && self.state.due.is_none();
                self.begin_step(self.state.step.checked_sub(goes_back.into()))?;
            }
            Entry::Solo(Solo::SkipStep) => {
                let skipped = self.state.due.unwrap_or(self.state.step);
                self.setup
                    .plan()
                    .and_then(|plan| plan.steps.get(skipped))
                    .ok_or(Refusal::NoSuchStep)?;
                self.close_attempt();
                self.make_due(skipped + 1);
            }
            Entry::Solo(Solo::ChangeRoutine) => {
                self.begin(mv.routine.clone().ok_or(Refusal::NoSuchStep)?)
            }
            entry if !self.setup.allows(entry) => return Err(Refusal::NotInPractice),
            _ if self.state.due.is_some() => return Err(Refusal::StepNotBegun),
            entry => self.shoot(entry)?,
        }
        Ok(())
    }

    fn shoot(&mut self, entry: Entry) -> Result<(), Refusal> {
        if self.state.routine.set.is_some_and(|of| self.state.set.tries == of.get()) {
            self.state.set = SetScore::default();
        }
        self.state.is_fresh = false;
        let (routine, on) = (self.state.routine.clone(), self.state.on());
        match (entry, routine.break_rules()) {
            (Entry::Pot(pot), Some(rules)) => self.pot(pot, rules)?,
            (Entry::Pot(pot), None) => {
                pot.single().ok_or(Refusal::NothingToAdd)?;
                self.state.made += 1;
                self.report(PracticeEvent::Succeeded);
                self.count_try(true);
            }
            (Entry::Miss, _) => self.break_down(PracticeEvent::Missed(on), Ending::Miss, on),
            (Entry::Solo(Solo::MissedColour(ball)), rules) => {
                let rules =
                    rules.filter(|_| on == Some(On::Colour)).ok_or(Refusal::NoColourToName)?;
                check_colour(ball, rules)?;
                let on = Some(On::Ball(ball));
                self.break_down(PracticeEvent::Missed(on), Ending::Miss, on);
            }
            (Entry::Safety, _) => {
                self.break_down(PracticeEvent::LostPosition, Ending::Position, on)
            }
            (Entry::Solo(Solo::Typed(_)), None) => return Err(Refusal::DrillHasNoBreaks),
            (Entry::Solo(Solo::Typed(_)), _) if self.state.made > 0 => {
                return Err(Refusal::AttemptIsOpen);
            }
            (Entry::Solo(Solo::Typed(made)), Some(rules)) => {
                if made > rules.maximum() {
                    return Err(Refusal::MoreThanRoutineHolds(rules.maximum()));
                }
                self.state.made = made;
                self.end_try(Ending::Typed, None);
            }
            _ => self.break_down(PracticeEvent::Fouled, Ending::Foul, on),
        }
        Ok(())
    }

    fn pot(&mut self, pot: Pot, rules: &BreakRules) -> Result<(), Refusal> {
        let before = self.state.table.unwrap_or(rules.table());
        let (mut table, points) = before.pot(pot)?;
        if before.on() == On::Colour {
            pot.balls().try_for_each(|ball| check_colour(ball, rules))?;
        }
        if rules.colours.is_empty() {
            table = table.for_new_turn();
        }
        self.state.table = Some(table);
        self.state.made += points;
        self.report(PracticeEvent::Potted(pot));
        if table.on() == On::Nothing || (table == Table::COLOURS_ONLY && !rules.clear_colours) {
            self.end_try(Ending::Cleared, None);
        }
        Ok(())
    }

    fn break_down(&mut self, cause: PracticeEvent, ending: Ending, on: Option<On>) {
        self.report(cause);
        self.end_try(ending, on);
    }

    fn end_try(&mut self, ending: Ending, on: Option<On>) {
        let (routine, made) = (self.state.routine.clone(), self.state.made);
        self.end_attempt(ending, on);
        match (routine.break_rules(), routine.target) {
            (Some(_), Some(target)) => self.count_try(made >= target.get()),
            (Some(rules), None) => {
                self.count_try(ending == Ending::Cleared || made == rules.maximum())
            }
            // No shot was played.
            (None, _) if ending == Ending::Position => {}
            (None, _) => self.count_try(false),
        }
    }

    fn end_attempt(&mut self, ending: Ending, on: Option<On>) {
        let state = &mut self.state;
        let attempt = Attempt { made: std::mem::take(&mut state.made), ending, on };
        let is_best = attempt.made > state.attempts.best.max(state.record);
        state.table = state.routine.break_rules().map(BreakRules::table);
        state.ended = Some(attempt);
        state.attempts_ended += 1;
        self.report(PracticeEvent::AttemptEnded { number: self.state.attempts_ended, attempt });
        self.events.extend(is_best.then_some(PracticeEvent::NewBest));
    }

    fn close_attempt(&mut self) {
        if self.state.made > 0 {
            self.end_attempt(Ending::Stopped, None);
        }
    }

    fn count_try(&mut self, counts: bool) {
        self.state.set.tries += 1;
        self.state.set.made += u32::from(counts);
        let Some(kind) = self.state.set_kind().filter(|kind| kind.of == self.state.set.tries)
        else {
            return;
        };
        if self.setup.plan().is_some() {
            self.close_attempt();
        }
        let best = Arc::make_mut(&mut self.state.best_sets)
            .entry((self.state.routine.id(), kind))
            .or_default();
        *best = self.state.set.made.max(*best);
        self.report(PracticeEvent::SetEnded(SetResult { made: self.state.set.made, kind }));
        if self.setup.plan().is_some() {
            self.make_due(self.state.step + 1);
        }
    }

    fn make_due(&mut self, step: usize) {
        self.state.due = Some(step);
        self.report(PracticeEvent::StepDue(step));
    }

    fn begin_step(&mut self, step: Option<usize>) -> Result<(), Refusal> {
        let found = step
            .zip(self.setup.plan())
            .and_then(|(step, plan)| Some((step, plan.steps.get(step)?)));
        let (step, routine) = found.ok_or(Refusal::NoSuchStep)?;
        self.state.step = step;
        self.begin(routine.clone());
        Ok(())
    }

    fn begin(&mut self, routine: Arc<Routine>) {
        self.close_attempt();
        let state = &mut self.state;
        let set_aside = Arc::make_mut(&mut state.set_aside);
        set_aside.insert(state.routine.id(), state.attempts);
        state.attempts = set_aside.remove(&routine.id()).unwrap_or_default();
        state.table = routine.break_rules().map(BreakRules::table);
        state.routine = routine;
        state.due = None;
        state.is_fresh = true;
        state.set = SetScore::default();
        state.record = 0;
        self.report(PracticeEvent::RoutineBegan);
    }
}

fn check_colour(ball: Ball, rules: &BreakRules) -> Result<(), Refusal> {
    if rules.colours.contains(&ball) { Ok(()) } else { Err(Refusal::NotInRoutine(ball)) }
}

impl Rules for Practice {
    type State = Progress;
    type Move = PracticeMove;
    type Event = PracticeEvent;
    type Refusal = Refusal;

    fn start(&self) -> Progress {
        let routine = self.steps()[0].clone();
        Progress {
            table: routine.break_rules().map(BreakRules::table),
            routine,
            step: 0,
            due: None,
            is_fresh: true,
            made: 0,
            ended: None,
            set: SetScore::default(),
            attempts: Attempts::default(),
            set_aside: Arc::default(),
            best_sets: Arc::default(),
            attempts_ended: 0,
            record: 0,
            finished: false,
        }
    }

    fn play(&self, before: &Progress, mv: &PracticeMove) -> Result<Outcome<Self>, Refusal> {
        if before.finished {
            return Err(Refusal::PracticeOver);
        }
        let state =
            Progress { ended: None, record: mv.record.unwrap_or(before.record), ..before.clone() };
        let mut playing = Playing { setup: self, state, events: vec![] };
        playing.enter(mv)?;
        Ok(Outcome { state: playing.state, events: playing.events })
    }

    fn part(&self, state: &Progress) -> u32 {
        state.attempts_ended + u32::from(state.ended.is_none())
    }
}

impl TableRules for Practice {
    fn entry(mv: &PracticeMove) -> Entry {
        mv.entry
    }

    fn with_entry(mv: &PracticeMove, entry: Entry) -> PracticeMove {
        PracticeMove { entry, ..mv.clone() }
    }

    fn beside(mv: &PracticeMove, entry: Entry) -> PracticeMove {
        PracticeMove { record: mv.record, ..entry.into() }
    }

    fn allows(&self, entry: Entry) -> bool {
        use Entry::{Finish, Foul, Miss, NextFrame, Pot, Safety, Solo};
        matches!(entry, Pot(_) | Miss | Safety | Foul { .. } | Solo(_) | NextFrame | Finish)
    }

    fn worth(&self, ball: Ball) -> u8 {
        ball.value()
    }

    fn on(&self, state: &Progress) -> Option<On> {
        state.on()
    }

    fn entry_for(&self, _state: &Progress, number: u8) -> Result<Entry, Refusal> {
        Ball::worth(number).map(Entry::pot).ok_or(Refusal::NoSuchBall)
    }

    fn may_amend(&self, state: &Progress) -> Result<(), Refusal> {
        state.ended.map_or(Ok(()), |_| Err(Refusal::NothingToAdd))
    }

    fn penalties(&self, _state: &Progress) -> Option<RangeInclusive<u8>> {
        None
    }
}
