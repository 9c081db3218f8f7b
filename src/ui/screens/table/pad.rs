//! Turning the keys of a number pad into entries.

use ratatui::prelude::*;

use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::ball::On;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::refusal::Refusal;
use crate::ui::input::Key;
use crate::ui::keymap::{Hint, Refused, refuse};
use crate::ui::keys::{FOUL, FoulKey, TABLE, TableKey};
use crate::ui::screen::Focus;
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::tiles::{Tile, TileRow};

/// The game as the pad sees it.
pub struct Situation<'a, R: TableRules> {
    pub setup: &'a R,
    pub state: &'a R::State,
    /// The latest entry, which `+` amends, with the state that it was played from.
    pub last: Option<(&'a R::State, Entry)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Enter(Entry),
    /// The latest entry becomes this one, where that ball was on.
    Amend(Entry, Option<On>),
    /// The entry needs more keys.
    Ask(Prompt),
    Undo,
    Redo,
    Menu,
    Figures,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Penalty,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    prompt: Option<Prompt>,
}

/// The entry that a key makes by itself.
pub fn entry_of(action: TableKey) -> Option<Entry> {
    match action {
        TableKey::Miss => Some(Entry::Miss),
        TableKey::Safety => Some(Entry::Safety),
        TableKey::FreeBall => Some(Entry::FreeBall),
        TableKey::Again => Some(Entry::PlayAgain),
        TableKey::Replace => Some(Entry::Replace),
        _ => None,
    }
}

impl<R: TableRules> Situation<'_, R> {
    fn entering(&self, entry: Entry) -> Result<Command, Refused> {
        Ok(self.setup.try_entry(self.state, entry).map(|_| Command::Enter(entry))?)
    }

    fn least_penalty(&self) -> u8 {
        *self.setup.penalties(self.state).start()
    }

    fn plan(&self, action: TableKey, key: Key) -> Result<Command, Refused> {
        match action {
            _ if let Some(entry) = entry_of(action) => self.entering(entry),
            TableKey::Ball => {
                self.entering(self.setup.entry_for(self.state, key.digit().unwrap_or(0))?)
            }
            // Tried first, so that no foul is begun in vain.
            TableKey::Foul => self
                .entering(Entry::foul(self.least_penalty()))
                .map(|_| Command::Ask(Prompt::Penalty)),
            TableKey::Another => {
                let (before, stroke) = self.last.ok_or(Refusal::NothingToAdd)?;
                Ok(Command::Amend(
                    self.setup.amended(before, stroke, self.state)?,
                    self.setup.on(before),
                ))
            }
            TableKey::Undo => Ok(Command::Undo),
            TableKey::Redo => Ok(Command::Redo),
            TableKey::Enter => Ok(Command::Menu),
            TableKey::Stats => Ok(Command::Figures),
            TableKey::Back => Ok(Command::Back),
            _ => refuse("is NumLock off? Press it, and the pad will type numbers"),
        }
    }

    fn plan_penalty(&self, action: FoulKey, key: Key) -> Result<Command, Refused> {
        let keyed = key.digit().filter(|_| action == FoulKey::Penalty);
        self.entering(Entry::foul(keyed.unwrap_or(self.least_penalty())))
    }
}

impl Pad {
    pub fn press<R: TableRules>(
        &mut self,
        key: Key,
        at: &Situation<R>,
    ) -> Result<Command, Refused> {
        let command = match (self.prompt, FOUL.action(key)) {
            (None, _) => at.plan(TABLE.bound(key)?, key)?,
            // A wrong penalty leaves the foul open: the next digit is meant for it, not for a pot.
            (Some(Prompt::Penalty), Some(action)) => at.plan_penalty(action, key)?,
            (Some(Prompt::Penalty), None) => {
                self.prompt = None;
                return refuse("the foul is cancelled, and nothing is entered");
            }
        };
        self.prompt = if let Command::Ask(prompt) = command { Some(prompt) } else { None };
        Ok(command)
    }

    pub fn focus(self) -> Focus {
        if self.prompt.is_some() { Focus::Everything } else { Focus::Commands }
    }

    /// What the status line asks while an entry is half keyed.
    pub fn question(self) -> Option<String> {
        self.prompt.map(|Prompt::Penalty| "Foul: key the penalty. Any other key cancels.".into())
    }

    /// While a foul is open, its penalties as tiles along the foot of the board.
    pub fn render<R: TableRules>(
        self,
        at: &Situation<R>,
        board: Rect,
        buf: &mut Buffer,
        view: &View,
    ) {
        if self.prompt != Some(Prompt::Penalty) {
            return;
        }
        let penalties: Vec<u8> = at.setup.penalties(at.state).collect();
        let faces: Vec<String> = penalties.iter().map(u8::to_string).collect();
        let tiles: Vec<Tile> = faces.iter().map(|face| Tile::plain(face, None)).collect();
        let [_, foot] = Layout::vertical([Constraint::Fill(5), Constraint::Fill(4)]).areas(board);
        let inside = Card::new("The penalty", view).render_as_dialog(
            foot.width.into(),
            foot.height.into(),
            foot,
            buf,
        );
        TileRow::centred(&tiles, view)
            .on_click(&|index| Some(Key::of_digit(penalties[index]).into()))
            .render(inside, buf);
    }

    /// The footer. `offer` has the last word on each command, and may give it a label.
    pub fn hints<R: TableRules>(
        self,
        at: &Situation<R>,
        offer: impl Fn(Command) -> Result<Option<String>, Refused>,
    ) -> Vec<Hint> {
        if self.prompt.is_some() {
            let plan = |action, key| at.plan_penalty(action, key).map(|_| action);
            let least = |action: &FoulKey| {
                (*action == FoulKey::Least).then(|| format!("takes {}", at.least_penalty()))
            };
            return FOUL.hints_as(plan, least);
        }
        let plan = |action, key| {
            let command = at.plan(action, key)?;
            Ok(offer(command)?.or_else(|| label(command)))
        };
        TABLE.hints_as(plan, Option::clone)
    }
}

fn label(command: Command) -> Option<String> {
    match command {
        Command::Enter(Entry::First(_)) => Some("who plays first".into()),
        Command::Amend(Entry::Foul { reds: 1, .. }, _) => Some("red down".into()),
        Command::Amend(Entry::Pot(pot), Some(On::Ball(ball))) if pot.reds() < 2 => {
            Some(format!("{ball} too"))
        }
        _ => None,
    }
}
