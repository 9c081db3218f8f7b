//! The keys of the explanation: moving through the word, and hiding the next letter's working.

use super::explain::Lesson;
use super::working::{Cover, Working};
use super::{DuelScreen, Overlay};
use crate::ui::input::Key;

impl DuelScreen {
    pub(super) fn working(&self) -> Option<&Working> {
        if let Overlay::Lesson(Lesson::Working(working)) = &self.overlay {
            Some(working)
        } else {
            None
        }
    }

    fn working_mut(&mut self) -> Option<&mut Working> {
        if let Overlay::Lesson(Lesson::Working(working)) = &mut self.overlay {
            Some(working)
        } else {
            None
        }
    }

    /// Says whether there was a letter to move to.
    fn move_in_word(&mut self, arrow: Key) -> bool {
        if let Some(side) = self.typist() {
            let before = self.drafts[side].before_cursor().len();
            return self.edit(|draft| draft.after_key(arrow)).is_ok()
                && self.drafts[side].before_cursor().len() != before;
        }
        let round = self.game.state();
        let played = round.words[round.opener().other()].as_ref();
        let tiles =
            played.map_or(0, |played| self.game.setup().tiles.read(&played.word.word).len());
        let Some(Working { from_end, .. }) = self.working_mut() else { return false };
        let moved = from_end.checked_add_signed(if arrow == Key::Left { 1 } else { -1 });
        moved.filter(|&moved| moved <= tiles).map(|moved| *from_end = moved).is_some()
    }

    pub(super) fn predict(&mut self) {
        let cover = if self.move_in_word(Key::Right) {
            Cover::On
        } else if self.typist().is_some() {
            Cover::Waiting
        } else {
            // A word that has been played starts again from its first letter.
            while self.move_in_word(Key::Left) {}
            self.move_in_word(Key::Right);
            Cover::On
        };
        self.working_mut().into_iter().for_each(|working| working.cover = cover);
    }

    /// Says whether the explanation has used the key up.
    pub(super) fn press_in_working(&mut self, key: Key) -> bool {
        let is_typing = self.typist().is_some();
        let Some(working) = self.working_mut() else { return false };
        match (std::mem::take(&mut working.cover), key) {
            (Cover::On, _) => return true,
            (Cover::Waiting, Key::Char(_)) => working.cover = Cover::On,
            (_, Key::Enter) => working.from_end = 0,
            (_, Key::Left | Key::Right) if !is_typing => {
                self.move_in_word(key);
                return true;
            }
            _ => {}
        }
        false
    }
}
