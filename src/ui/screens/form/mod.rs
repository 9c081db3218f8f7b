//! The keys of a set-up form, for a keyboard and for a number pad alone.

mod answers;
mod players;
mod practice;
mod snooker;
mod view;
mod words;

use ratatui::prelude::*;

use self::answers::{Answers, Entry, Fault, Question, Row};
pub use self::players::PLAYER_FIELDS;
use crate::rules::chars::trim;
use crate::rules::day::Day;
use crate::rules::name::Name;
use crate::rules::snooker::routine::{Plan as PracticePlan, Routine};
use crate::rules::summary::Kind;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{EDITING, FIELD, FORM, FieldKey, FormKey};
use crate::ui::request::{Choices, Request};
use crate::ui::screen::{Chrome, Effect, Focus, Reaction, Screen};
use crate::ui::view::View;
use crate::ui::widgets::field::Field;

/// What a form needs from outside.
#[derive(Debug)]
pub struct Known {
    /// The latest to have played first.
    pub players: Vec<Name>,
    pub seed: u64,
    pub today: Day,
    pub routines: Vec<Routine>,
    pub plans: Vec<PracticePlan>,
}

#[derive(Debug)]
enum Mode {
    /// The pad's keys work the form.
    Closed,
    /// They are part of the marked field's text.
    Typing,
    Open {
        before: Field,
        /// The digits of a choice's number so far.
        number: usize,
        /// Something has been typed, so the next key adds to it.
        typed: bool,
    },
}

#[derive(Debug)]
pub struct Form {
    kind: Kind,
    answers: Answers,
    marked: usize,
    mode: Mode,
    remembered: Choices,
}

enum Plan {
    Start,
    Back,
    Mark(usize),
    Open(usize),
    Step { forwards: bool },
}

/// Players carry over between games. Every other answer is kept for its own kind.
fn memory_key(kind: Kind, question: &Question) -> Option<String> {
    match question.key {
        "" => None,
        key if key.starts_with("player") => Some(key.into()),
        key => Some(format!("{kind}.{key}")),
    }
}

impl Form {
    pub fn new(kind: Kind, remembered: Choices, known: Known) -> Form {
        let mut rows = match kind {
            Kind::Duel => words::duel_rows(&known),
            Kind::Rack | Kind::Challenge => words::dealt_rows(kind, &known),
            Kind::Daily => vec![players::name_row(&players::ALONE, &known)],
            Kind::Snooker => snooker::rows(&known),
            Kind::Practice => practice::rows(&known),
        };
        for row in &mut rows {
            let last = memory_key(kind, &row.question).and_then(|key| remembered.get(&key));
            if let Some(last) = last
                .filter(|last| row.question.input != Entry::Choice || row.options.contains(last))
            {
                row.field = Field::new(last);
            }
        }
        Form { kind, answers: Answers { rows, known }, marked: 0, mode: Mode::Closed, remembered }
    }

    fn request(&self) -> Result<Request, Fault> {
        match self.kind {
            Kind::Duel => words::duel(&self.answers),
            Kind::Rack | Kind::Challenge => words::dealt(self.kind, &self.answers),
            Kind::Daily => words::daily(&self.answers),
            Kind::Snooker => snooker::request(&self.answers),
            Kind::Practice => practice::request(&self.answers),
        }
    }

    fn row(&self) -> &Row {
        &self.answers.rows[self.marked]
    }

    fn start(&mut self) -> Reaction {
        let request = self.request().or_else(|Fault { question, why }| {
            self.move_to(
                self.answers
                    .rows
                    .iter()
                    .position(|row| row.question == question)
                    .unwrap_or(self.marked),
            );
            refuse(format!("{}: {why}", question.label))
        })?;
        let mut choices = self.remembered.clone();
        let answer =
            |row: &Row| Some((memory_key(self.kind, &row.question)?, row.field.text().into()));
        choices.extend(self.answers.rows.iter().filter_map(answer));
        Ok(Some(Effect::Start(request, choices)))
    }

    /// Someone who has come to a field by Tab has a keyboard, and types its number straight in.
    fn move_to(&mut self, index: usize) {
        self.marked = index;
        let is_typed = matches!(self.row().question.input, Entry::Number(_) | Entry::Text(_));
        self.mode = if is_typed { Mode::Typing } else { Mode::Closed };
    }

    fn plan(&self, action: FormKey, key: Key) -> Result<Plan, Refused> {
        let shown = self.answers.shown();
        let place = shown.iter().position(|&index| index == self.marked).unwrap_or(0);
        let is_choice = self.row().question.input == Entry::Choice;
        Ok(match action {
            _ if matches!((&self.mode, key), (Mode::Typing, Key::Char(_))) => {
                return refuse("that is text here");
            }
            FormKey::Start => Plan::Start,
            FormKey::Back => Plan::Back,
            FormKey::Next => Plan::Mark(shown[(place + 1) % shown.len()]),
            FormKey::Previous => Plan::Mark(shown[(place + shown.len() - 1) % shown.len()]),
            FormKey::Open => Plan::Open(self.marked),
            FormKey::Number => {
                match key.digit().and_then(|number| shown.get(usize::from(number) - 1)) {
                    Some(&index) => Plan::Open(index),
                    None => return refuse(format!("choose a field from 1 to {}", shown.len())),
                }
            }
            FormKey::Later | FormKey::Earlier if is_choice => {
                Plan::Step { forwards: action == FormKey::Later }
            }
            FormKey::Later | FormKey::Earlier => return refuse("this field is typed"),
        })
    }

    fn press_on_form(&mut self, key: Key) -> Reaction {
        let plan = match FORM.action(key).map(|action| self.plan(action, key)) {
            Some(Ok(plan)) => plan,
            Some(Err(why)) if key.digit().is_some() && matches!(self.mode, Mode::Closed) => {
                return Err(why);
            }
            Some(Err(_)) | None => return self.edit(|field| field.after_key(key)),
        };
        match plan {
            Plan::Start => return self.start(),
            Plan::Back => return Ok(Some(Effect::Back)),
            Plan::Mark(index) if matches!(key, Key::Char(_)) => self.marked = index,
            Plan::Mark(index) => self.move_to(index),
            Plan::Open(index) => self.open(index),
            Plan::Step { forwards } => self.answers.rows[self.marked].step(forwards),
        }
        Ok(None)
    }

    fn open(&mut self, index: usize) {
        self.marked = index;
        self.mode = Mode::Open { before: self.row().field.clone(), number: 0, typed: false };
    }

    /// Whether the pad's keys pick from the open field's choices, or are typed into it.
    fn offers_choices(&self) -> bool {
        matches!(self.mode, Mode::Open { typed: false, .. }) && !self.row().options.is_empty()
    }

    fn plan_in_field(&self, action: FieldKey, key: Key) -> Result<FieldKey, Refused> {
        let count = self.row().options.len();
        let may_be_empty = self.row().question.input != Entry::Choice;
        let is_text =
            matches!(self.row().question.input, Entry::Text(_)) && matches!(key, Key::Char(_));
        match action {
            FieldKey::Number | FieldKey::Next | FieldKey::Previous if !self.offers_choices() => {
                refuse("this field is typed")
            }
            FieldKey::Cancel if is_text => refuse("that is text here"),
            FieldKey::Number
                if key.digit().is_some_and(|digit| {
                    usize::from(digit) > count || (digit == 0 && !may_be_empty && count < 10)
                }) =>
            {
                refuse(format!("choose 1 to {count}"))
            }
            _ => Ok(action),
        }
    }

    fn press_in_field(&mut self, key: Key) -> Reaction {
        let action = match FIELD.action(key).map(|action| self.plan_in_field(action, key)) {
            Some(Ok(action)) => action,
            Some(Err(why)) if self.offers_choices() => return Err(why),
            Some(Err(_)) | None => {
                // A pad has a point, but no comma.
                let is_comma =
                    key == Key::Char('.') && matches!(self.row().question.input, Entry::Number(_));
                return self
                    .edit(|field| field.after_key(if is_comma { Key::Char(',') } else { key }));
            }
        };
        let (Mode::Open { before, number, .. }, row) =
            (&mut self.mode, &mut self.answers.rows[self.marked])
        else {
            return Ok(None);
        };
        match action {
            FieldKey::Close => self.mode = Mode::Closed,
            FieldKey::Cancel => {
                row.field = before.clone();
                self.mode = Mode::Closed;
            }
            FieldKey::Next | FieldKey::Previous => row.step(action == FieldKey::Next),
            FieldKey::Number => {
                let digit = key.digit().map_or(0, usize::from);
                *number = Some(*number * 10 + digit)
                    .filter(|&long| long <= row.options.len())
                    .unwrap_or(digit);
                match number.checked_sub(1) {
                    Some(index) => row.field = Field::new(&row.options[index]),
                    None if row.question.input != Entry::Choice => row.field = Field::default(),
                    None => {}
                }
            }
        }
        Ok(None)
    }

    fn edit(&mut self, edit: impl Fn(&Field) -> Result<Field, Refused>) -> Reaction {
        let row = &mut self.answers.rows[self.marked];
        if row.question.input == Entry::Choice {
            return refuse("Left and Right change this field");
        }
        let mut field = edit(&row.field)?;
        // What is typed into a field that has just been opened takes the place of what it held.
        if matches!(self.mode, Mode::Open { typed: false, .. })
            && field.text().len() > row.field.text().len()
        {
            field = edit(&Field::default())?;
        }
        if matches!(row.question.input, Entry::Name(_)) && !trim(field.text()).is_empty() {
            field.text().parse::<Name>()?;
        }
        let is_empty = field.text().is_empty();
        let has_grown = field.text().len() > row.field.text().len();
        row.field = field;
        match &mut self.mode {
            Mode::Open { typed, .. } => *typed = !is_empty,
            // A pad has Backspace too, so only new text makes its keys part of the field.
            Mode::Closed if !has_grown => {}
            Mode::Closed | Mode::Typing => self.mode = Mode::Typing,
        }
        Ok(None)
    }
}

impl Screen for Form {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        match self.mode {
            Mode::Closed | Mode::Typing => self.press_on_form(key),
            Mode::Open { .. } => self.press_in_field(key),
        }
    }

    fn paste(&mut self, text: &str) -> Reaction {
        self.edit(|field| field.after_paste(text))
    }

    fn mark(&mut self, row: usize) {
        match self.mode {
            Mode::Open { .. } => {
                let marked = &mut self.answers.rows[self.marked];
                marked.field = Field::new(&marked.options[row]);
            }
            Mode::Closed | Mode::Typing => {
                self.marked = row;
                self.mode = Mode::Closed;
            }
        }
    }

    fn wheel_key(&self, arrow: Key) -> Option<Key> {
        (self.offers_choices() || !matches!(self.mode, Mode::Open { .. })).then_some(arrow)
    }

    fn focus(&self) -> Focus {
        Focus::Text
    }

    fn chrome(&self) -> Chrome {
        let hints = match self.mode {
            Mode::Closed | Mode::Typing => FORM.hints(|action, key| self.plan(action, key)),
            Mode::Open { .. } => FIELD.hints(|action, key| self.plan_in_field(action, key)),
        };
        let title = vec!["wordbreak".into(), "set-up".into()];
        Chrome { title, status: self.row().question.advice.into(), hints, ..Chrome::default() }
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        view::render(self, area, buf, view);
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![FORM.group(), FIELD.group(), EDITING.group()]
    }
}
