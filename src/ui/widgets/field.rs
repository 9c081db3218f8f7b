//! A line of text being edited.

use tui_input::{Input, InputRequest};

use crate::rules::chars::{clean, is_space, trim};
use crate::ui::input::Key;
use crate::ui::keymap::{Refused, refuse};
use crate::ui::keys::{EDITING, Editing};

/// More than any field takes, so that a huge paste is refused before it is looked at.
const MOST_BYTES: usize = 4096;

/// Edits return the field as it would be, so that a screen can refuse them and lose nothing.
#[derive(Clone, Debug, Default)]
pub struct Field(Input);

impl Field {
    pub fn new(text: &str) -> Field {
        Field(Input::new(clean(text).into_owned()))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The text before the cursor.
    pub fn before_cursor(&self) -> &str {
        let text = self.text();
        &text[..text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at)]
    }

    pub fn after_key(&self, key: Key) -> Result<Field, Refused> {
        if let Key::Char(c) = key {
            return self.inserted(c.encode_utf8(&mut [0; 4]));
        }
        let request = match EDITING.bound(key)? {
            Editing::Left => InputRequest::GoToPrevChar,
            Editing::Right => InputRequest::GoToNextChar,
            Editing::WordLeft => InputRequest::GoToPrevWord,
            Editing::WordRight => InputRequest::GoToNextWord,
            Editing::Start => InputRequest::GoToStart,
            Editing::End => InputRequest::GoToEnd,
            Editing::DeleteBefore => InputRequest::DeletePrevChar,
            Editing::Delete => InputRequest::DeleteNextChar,
            Editing::DeleteWord => InputRequest::DeletePrevWord,
            Editing::DeleteToStart => InputRequest::DeleteFromStart,
            Editing::DeleteToEnd => InputRequest::DeleteTillEnd,
        };
        let mut field = self.clone();
        field.0.handle(request);
        Ok(field)
    }

    /// Line ends and tabs inside a paste become spaces.
    pub fn after_paste(&self, text: &str) -> Result<Field, Refused> {
        let words = trim(text).split(is_space).filter(|word| !word.is_empty()).take(MOST_BYTES);
        self.inserted(&words.collect::<Vec<_>>().join(" "))
    }

    fn inserted(&self, text: &str) -> Result<Field, Refused> {
        if self.text().len() + text.len() > MOST_BYTES {
            return refuse("that is too long for this field");
        }
        let before = format!("{}{}", self.before_cursor(), clean(text));
        let (cursor, after) = (before.chars().count(), &self.text()[self.before_cursor().len()..]);
        Ok(Field(Input::new(before + after).with_cursor(cursor)))
    }
}
