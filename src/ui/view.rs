//! What every widget is drawn with, and what drawing finds out: the cursor, and what can be clicked.

use std::cell::{Cell, RefCell};

use ratatui::layout::{Position, Rect};

use super::input::{Key, Now};
use super::theme::Theme;

#[derive(Debug)]
pub struct View {
    pub theme: &'static Theme,
    /// The window is small: cards have a title row and no border.
    pub compact: bool,
    /// The window is as large as a projector's: lists and labels take large letters.
    pub large: bool,
    pub now: Now,
    pub cursor: Cell<Option<Position>>,
    targets: RefCell<Vec<(Rect, Click)>>,
}

/// What a click stands for. It does nothing that the keys cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    Keys(Vec<Key>),
    /// Moving the mark to this row of a list, as the arrows would, and then this key.
    Row(usize, Key),
    /// Only marks that row.
    Mark(usize),
}

impl From<Key> for Click {
    fn from(key: Key) -> Click {
        Click::Keys(vec![key])
    }
}

impl View {
    pub fn new(theme: &'static Theme, window: Rect, now: Now) -> View {
        let compact = window.width < 60 || window.height < 22;
        let large = window.width >= 150 && window.height >= 44;
        View { theme, compact, large, now, cursor: Cell::default(), targets: RefCell::default() }
    }

    pub fn on_click(&self, area: Rect, click: impl Into<Click>) {
        self.targets.borrow_mut().push((area, click.into()));
    }

    /// A dialog has opened over this area, so what lies beneath cannot be clicked.
    pub fn cover(&self, area: Rect) {
        self.targets.borrow_mut().retain(|(target, _)| !target.intersects(area));
    }

    pub fn into_targets(self) -> Vec<(Rect, Click)> {
        self.targets.into_inner()
    }
}
