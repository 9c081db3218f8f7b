//! The saved form of each set-up and move: JSON, of types that exist for nothing else.
//!
//! These names are the file format. What is loaded enters the rules through the checks that typed
//! input passes.

mod practice;
mod snooker;
pub mod words;

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::rules::game::{Edit, Millis, Tail, Timed};
use crate::rules::name::Name;
use crate::rules::side::BySide;

pub type Loaded<T> = Result<T, Box<dyn Error>>;

pub trait Saved: Sized {
    type Form: Serialize + DeserializeOwned;

    fn to_form(&self) -> Self::Form;

    fn from_form(form: Self::Form) -> Loaded<Self>;

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.to_form())
    }

    fn from_json(json: &str) -> Loaded<Self> {
        Self::from_form(serde_json::from_str(json)?)
    }
}

/// A saved value, read as if it had been typed.
fn checked<T: FromStr<Err: Error + 'static>>(value: impl Display) -> Loaded<T> {
    Ok(value.to_string().parse()?)
}

fn checked_if_given<T: FromStr<Err: Error + 'static>>(
    value: Option<impl Display>,
) -> Loaded<Option<T>> {
    value.map(checked).transpose()
}

fn checked_names([one, two]: [String; 2]) -> Loaded<BySide<Name>> {
    Ok(BySide([checked(one)?, checked(two)?]))
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedEdit<M> {
    Play(SavedTimed<M>),
    Rewrite { from: usize, moves: Vec<SavedTimed<M>> },
    Undo,
    Redo,
}

#[derive(Serialize, Deserialize)]
pub struct SavedTimed<M> {
    at: Millis,
    r#move: M,
}

impl<M: Saved> Saved for Timed<M> {
    type Form = SavedTimed<M::Form>;

    fn to_form(&self) -> Self::Form {
        SavedTimed { at: self.at, r#move: self.mv.to_form() }
    }

    fn from_form(form: Self::Form) -> Loaded<Self> {
        Ok(Timed { at: form.at, mv: M::from_form(form.r#move)? })
    }
}

impl<M: Saved> Saved for Edit<M> {
    type Form = SavedEdit<M::Form>;

    fn to_form(&self) -> Self::Form {
        match self {
            Edit::Play(timed) => SavedEdit::Play(timed.to_form()),
            Edit::Rewrite(tail) => SavedEdit::Rewrite {
                from: tail.from,
                moves: tail.moves.iter().map(Saved::to_form).collect(),
            },
            Edit::Undo => SavedEdit::Undo,
            Edit::Redo => SavedEdit::Redo,
        }
    }

    fn from_form(form: Self::Form) -> Loaded<Self> {
        Ok(match form {
            SavedEdit::Play(timed) => Edit::Play(Timed::from_form(timed)?),
            SavedEdit::Rewrite { from, moves } => Edit::Rewrite(Tail {
                from,
                moves: moves.into_iter().map(Timed::from_form).collect::<Loaded<_>>()?,
            }),
            SavedEdit::Undo => Edit::Undo,
            SavedEdit::Redo => Edit::Redo,
        })
    }
}
