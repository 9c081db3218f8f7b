//! A form's fields. Each has a type, and is read by the parser that the command line uses.

use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use super::Known;
use crate::rules::chars::trim;
use crate::ui::widgets::field::Field;

/// What a field asks, whatever its type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// What it is remembered under. These are saved, so they never change.
    pub key: &'static str,
    pub label: &'static str,
    pub input: Entry,
    pub advice: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// These hold what an empty field means.
    Name(&'static str),
    Number(&'static str),
    Text(&'static str),
    Choice,
}

impl Entry {
    pub fn when_empty(self) -> Option<&'static str> {
        match self {
            Entry::Name(meaning) | Entry::Number(meaning) | Entry::Text(meaning) => Some(meaning),
            Entry::Choice => None,
        }
    }
}

/// A question whose answer is a `T`.
pub struct Typed<T>(pub Question, PhantomData<T>);

impl<T> Typed<T> {
    pub const fn new(
        key: &'static str,
        label: &'static str,
        input: Entry,
        advice: &'static str,
    ) -> Self {
        Typed(Question { key, label, input, advice }, PhantomData)
    }

    pub fn row(&self) -> Row {
        Row { question: self.0, field: Field::default(), options: vec![], applies: |_| true }
    }

    pub fn fault(&self, why: impl Display) -> Fault {
        Fault { question: self.0, why: why.to_string() }
    }
}

#[derive(Debug)]
pub struct Fault {
    pub question: Question,
    pub why: String,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub question: Question,
    pub field: Field,
    /// What an open field offers by number.
    pub options: Vec<String>,
    /// A field that the other answers make meaningless is hidden, and reads as empty.
    pub applies: fn(&Answers) -> bool,
}

impl Row {
    pub fn among(self, options: impl IntoIterator<Item = impl ToString>) -> Row {
        let options: Vec<String> = options.into_iter().map(|option| option.to_string()).collect();
        let first = options.first().filter(|_| self.question.input == Entry::Choice);
        Row { field: Field::new(first.map_or("", String::as_str)), options, ..self }
    }

    /// Filled in, until the player has chosen otherwise.
    pub fn at_first(self, text: impl ToString) -> Row {
        Row { field: Field::new(&text.to_string()), ..self }
    }

    pub fn only_if(self, applies: fn(&Answers) -> bool) -> Row {
        Row { applies, ..self }
    }

    /// The index of the option that the field holds.
    pub fn chosen(&self) -> Option<usize> {
        self.options.iter().position(|option| option == self.field.text())
    }

    pub fn step(&mut self, forwards: bool) {
        let count = self.options.len();
        let next = match (self.chosen(), forwards) {
            (Some(index), true) => (index + 1) % count,
            (Some(index), false) => (index + count - 1) % count,
            (None, _) => 0,
        };
        self.field = Field::new(&self.options[next]);
    }
}

#[derive(Debug)]
pub struct Answers {
    pub rows: Vec<Row>,
    pub known: Known,
}

impl Answers {
    pub fn get<T: FromStr<Err: Display>>(&self, field: &Typed<T>) -> Result<Option<T>, Fault> {
        let row = self.rows.iter().find(|row| row.question == field.0 && (row.applies)(self));
        let text = row.map(|row| trim(row.field.text())).filter(|text| !text.is_empty());
        text.map(str::parse).transpose().map_err(|why| field.fault(why))
    }

    /// The answer, if there is a good one.
    pub fn peek<T: FromStr<Err: Display>>(&self, field: &Typed<T>) -> Option<T> {
        self.get(field).ok().flatten()
    }

    /// The indexes of the rows that apply.
    pub fn shown(&self) -> Vec<usize> {
        (0..self.rows.len()).filter(|&index| (self.rows[index].applies)(self)).collect()
    }
}
