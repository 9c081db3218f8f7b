//! Turning the keys of a number pad into entries.

use ratatui::prelude::*;

use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::ball::{Ball, On};
use crate::rules::snooker::entry::{Entry, Solo};
use crate::rules::snooker::refusal::Refusal;
use crate::ui::input::Key;
use crate::ui::keymap::{Hint, KeyGroup, Refused, refuse};
use crate::ui::keys::{
    FOUL, FoulKey, NUMBER, NumberKey, SHELL, SOLO, ShellKey, SoloKey, TABLE, TableKey,
};
use crate::ui::screen::Focus;
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::digits::Digits;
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
    /// With whose it is.
    Penalty(Offender),
    MissedColour,
    /// With the number so far.
    WholeBreak(Option<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offender {
    Striker,
    Waiting,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pad {
    prompt: Option<Prompt>,
}

type Planned = Result<Command, Refused>;

/// The entry that a key of a match makes by itself.
fn entry_of(action: TableKey) -> Option<Entry> {
    match action {
        TableKey::Miss => Some(Entry::Miss),
        TableKey::Safety => Some(Entry::Safety),
        TableKey::FreeBall => Some(Entry::FreeBall),
        TableKey::Again => Some(Entry::PlayAgain),
        TableKey::Replace => Some(Entry::Replace),
        TableKey::Ball | TableKey::Foul | TableKey::Another => None,
    }
}

/// A game with no opponent gives some keys other work.
fn is_solo(setup: &impl TableRules) -> bool {
    setup.allows(Entry::Solo(Solo::Foul))
}

pub fn help(setup: &impl TableRules) -> Vec<KeyGroup> {
    let applies = |action| entry_of(action).is_none_or(|entry| setup.allows(entry));
    match is_solo(setup) {
        true => vec![SOLO.group(), SHELL.group(), NUMBER.group()],
        false => vec![TABLE.group_where(applies), SHELL.group(), FOUL.group()],
    }
}

fn plan_shell(action: ShellKey) -> Planned {
    Ok(match action {
        ShellKey::Undo => Command::Undo,
        ShellKey::Redo => Command::Redo,
        ShellKey::Enter => Command::Menu,
        ShellKey::Stats => Command::Figures,
        ShellKey::Back => Command::Back,
        ShellKey::NumLock => {
            return refuse("is NumLock off? Press it, and the pad will type numbers");
        }
    })
}

impl<R: TableRules> Situation<'_, R> {
    fn entering(&self, entry: Entry) -> Planned {
        Ok(self.setup.try_entry(self.state, entry).map(|_| Command::Enter(entry))?)
    }

    fn potting(&self, key: Key) -> Planned {
        self.entering(self.setup.entry_for(self.state, key.digit().unwrap_or(0))?)
    }

    fn adding_a_ball(&self) -> Planned {
        let (before, stroke) = self.last.ok_or(Refusal::NothingToAdd)?;
        Ok(Command::Amend(self.setup.amended(before, stroke, self.state)?, self.setup.on(before)))
    }

    fn naming(&self, ball: Ball) -> Planned {
        let (before, _) =
            self.last.filter(|&(_, last)| last == Entry::Miss).ok_or(Refusal::NoColourToName)?;
        let named = Entry::Solo(Solo::MissedColour(ball));
        Ok(self.setup.try_entry(before, named).map(|_| Command::Amend(named, None))?)
    }

    fn penalties(&self) -> impl Iterator<Item = u8> {
        self.setup.penalties(self.state).into_iter().flatten()
    }

    fn plan_match(&self, action: TableKey, key: Key) -> Planned {
        match action {
            _ if let Some(entry) = entry_of(action) => self.entering(entry),
            // Tried first, so that no foul is begun in vain.
            TableKey::Foul => self
                .plan_penalty(Offender::Striker, FoulKey::Least, key)
                .map(|_| Command::Ask(Prompt::Penalty(Offender::Striker))),
            TableKey::Another => self.adding_a_ball(),
            _ => self.potting(key),
        }
    }

    fn plan_solo(&self, action: SoloKey, key: Key) -> Planned {
        let is_between_steps =
            || self.setup.try_entry(self.state, Entry::Miss).err() == Some(Refusal::StepNotBegun);
        match action {
            SoloKey::Ball => self.potting(key),
            SoloKey::Miss => self.entering(Entry::Miss),
            SoloKey::Position => self.entering(Entry::Safety),
            SoloKey::Foul => self.entering(Entry::Solo(Solo::Foul)),
            SoloKey::Another if Ball::ALL.iter().any(|&ball| self.naming(ball).is_ok()) => {
                Ok(Command::Ask(Prompt::MissedColour))
            }
            SoloKey::Another => self.adding_a_ball(),
            SoloKey::Typed => match self.setup.try_entry(self.state, Entry::Solo(Solo::Typed(0))) {
                // Refused only at Enter, so that its digits are not taken for pots.
                Ok(_) | Err(Refusal::AttemptIsOpen) => Ok(Command::Ask(Prompt::WholeBreak(None))),
                Err(why) => Err(why.into()),
            },
            SoloKey::Repeat | SoloKey::Skip if !is_between_steps() => {
                refuse("that comes between the steps of a plan")
            }
            SoloKey::Repeat => self.entering(Entry::Solo(Solo::RepeatStep)),
            SoloKey::Skip => self.entering(Entry::Solo(Solo::SkipStep)),
        }
    }

    fn plan_penalty(&self, by: Offender, action: FoulKey, key: Key) -> Planned {
        let keyed = key.digit().filter(|_| action == FoulKey::Penalty);
        let points = keyed.or(self.penalties().next()).unwrap_or(0);
        self.entering(if by == Offender::Striker {
            Entry::foul(points)
        } else {
            Entry::Penalty(points)
        })
    }

    /// `None` for a key that cancels.
    fn plan_number(&self, prompt: Prompt, action: NumberKey, key: Key) -> Option<Planned> {
        let typing = |number: u32| self.entering(Entry::Solo(Solo::Typed(number)));
        Some(match (prompt, action, key.digit()) {
            (Prompt::MissedColour, _, digit) => self.naming(Ball::worth(digit?)?),
            (Prompt::WholeBreak(so_far), _, Some(digit)) => {
                let number = so_far.unwrap_or(0).saturating_mul(10).saturating_add(digit.into());
                Ok(Command::Ask(Prompt::WholeBreak(Some(number.min(9999)))))
            }
            (Prompt::WholeBreak(so_far), NumberKey::Done, _) => typing(so_far?),
            (Prompt::WholeBreak(so_far), _, _) => {
                Ok(Command::Ask(Prompt::WholeBreak(Some(so_far? / 10).filter(|&left| left > 0))))
            }
            (Prompt::Penalty(_), ..) => return None,
        })
    }

    /// The numbers that answer a prompt.
    fn choices(&self, prompt: Prompt) -> Vec<u8> {
        match prompt {
            Prompt::Penalty(_) => self.penalties().collect(),
            Prompt::MissedColour => Ball::ALL
                .iter()
                .filter(|&&ball| self.naming(ball).is_ok())
                .map(|ball| ball.value())
                .collect(),
            Prompt::WholeBreak(_) => (0..=9).collect(),
        }
    }
}

impl Prompt {
    fn is_opened_by(self, key: Key) -> bool {
        match self {
            Prompt::Penalty(_) => TABLE.action(key) == Some(TableKey::Foul),
            Prompt::MissedColour => SOLO.action(key) == Some(SoloKey::Another),
            Prompt::WholeBreak(_) => SOLO.action(key) == Some(SoloKey::Typed),
        }
    }
}

impl Pad {
    /// For the penalty of the player who is not at the table.
    pub fn asking_penalty<R: TableRules>(at: &Situation<R>) -> Result<Pad, Refused> {
        at.plan_penalty(Offender::Waiting, FoulKey::Least, Key::Enter)?;
        Ok(Pad { prompt: Some(Prompt::Penalty(Offender::Waiting)) })
    }

    pub fn press<R: TableRules>(&mut self, key: Key, at: &Situation<R>) -> Planned {
        // A doubled key must not cancel, or the digit after it would be a pot.
        if self.prompt.is_some_and(|prompt| prompt.is_opened_by(key)) {
            return refuse("that key has been pressed; the number comes next");
        }
        let planned = match self.prompt {
            None if let Some(action) = SHELL.action(key) => Some(plan_shell(action)),
            None if is_solo(at.setup) => Some(at.plan_solo(SOLO.bound(key)?, key)),
            None => Some(at.plan_match(TABLE.bound(key)?, key)),
            Some(Prompt::Penalty(by)) => {
                FOUL.action(key).map(|action| at.plan_penalty(by, action, key))
            }
            Some(prompt) => {
                NUMBER.action(key).and_then(|action| at.plan_number(prompt, action, key))
            }
        };
        let Some(planned) = planned else {
            let what = if matches!(self.prompt.take(), Some(Prompt::Penalty(_))) {
                "the foul"
            } else {
                "that"
            };
            return refuse(format!("{what} is cancelled, and nothing is entered"));
        };
        // A break that is too large is dropped. A wrong penalty leaves the foul open, since the next
        // digit is meant for it and not for a pot.
        if planned.is_err() && matches!(self.prompt, Some(Prompt::WholeBreak(_))) {
            self.prompt = None;
        }
        let command = planned?;
        self.prompt = if let Command::Ask(prompt) = command { Some(prompt) } else { None };
        Ok(command)
    }

    pub fn focus(self) -> Focus {
        if self.prompt.is_some() { Focus::Everything } else { Focus::Commands }
    }

    /// What the status line asks while an entry is half keyed.
    pub fn question(self) -> Option<String> {
        let asked = match self.prompt? {
            Prompt::Penalty(Offender::Striker) => "Foul: key the penalty.",
            Prompt::Penalty(Offender::Waiting) => "Key the penalty, which the striker gets.",
            Prompt::MissedColour => "Key the value of the colour that was missed.",
            Prompt::WholeBreak(_) => "Key the break, then Enter.",
        };
        Some(format!("{asked} Any other key cancels."))
    }

    /// While an entry is half keyed, its choices as tiles along the foot of the board.
    pub fn render<R: TableRules>(
        self,
        at: &Situation<R>,
        board: Rect,
        buf: &mut Buffer,
        view: &View,
    ) {
        let Some(prompt) = self.prompt else { return };
        let title = match prompt {
            Prompt::Penalty(_) => "The penalty".into(),
            Prompt::MissedColour => "The colour missed".into(),
            Prompt::WholeBreak(so_far) => {
                format!("A break of {}_", crate::text::joined(so_far, ""))
            }
        };
        let choices = at.choices(prompt);
        let faces: Vec<String> = choices.iter().map(u8::to_string).collect();
        let tiles: Vec<Tile> = faces.iter().map(|face| Tile::plain(face, None)).collect();
        let [_, foot] = Layout::vertical([Constraint::Fill(5), Constraint::Fill(4)]).areas(board);
        let mut inside = Card::new(&title, view).render_as_dialog(
            foot.width.into(),
            foot.height.into(),
            foot,
            buf,
        );
        if let (Prompt::WholeBreak(so_far), false) = (prompt, view.compact) {
            let [number, rest] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Fill(3)]).areas(inside);
            Digits::new(so_far.unwrap_or(0), view.theme.accent)
                .sized_for("000")
                .render(number, buf);
            inside = rest;
        }
        TileRow::centred(&tiles, view)
            .on_click(&|index| Some(Key::of_digit(choices[index]).into()))
            .render(inside, buf);
    }

    /// The footer. `offer` has the last word on each command, and may give it a label.
    pub fn hints<R: TableRules>(
        self,
        at: &Situation<R>,
        offer: impl Fn(Command) -> Result<Option<String>, Refused>,
    ) -> Vec<Hint> {
        let labelled = |planned: Planned| {
            let command = planned?;
            Ok(offer(command)?.or_else(|| label(command)))
        };
        match self.prompt {
            Some(Prompt::Penalty(by)) => {
                let plan = |action, key| at.plan_penalty(by, action, key).map(|_| action);
                let least = |action: &FoulKey| {
                    at.penalties()
                        .next()
                        .filter(|_| *action == FoulKey::Least)
                        .map(|least| format!("takes {least}"))
                };
                FOUL.hints_as(plan, least)
            }
            Some(prompt) => NUMBER.hints(|action, key| {
                at.plan_number(prompt, action, key).unwrap_or_else(|| refuse("it cancels"))
            }),
            None => {
                let entries = match is_solo(at.setup) {
                    true => SOLO
                        .hints_as(|action, key| labelled(at.plan_solo(action, key)), Option::clone),
                    false => TABLE.hints_as(
                        |action, key| labelled(at.plan_match(action, key)),
                        Option::clone,
                    ),
                };
                [entries, SHELL.hints_as(|action, _| labelled(plan_shell(action)), Option::clone)]
                    .concat()
            }
        }
    }
}

fn label(command: Command) -> Option<String> {
    match command {
        Command::Enter(Entry::First(_)) => Some("who plays first".into()),
        Command::Ask(Prompt::MissedColour) => Some("name the colour".into()),
        Command::Amend(Entry::Foul { reds: 1, .. }, _) => Some("red down".into()),
        Command::Amend(Entry::Pot(pot), Some(On::Ball(ball))) if pot.reds() < 2 => {
            Some(format!("{ball} too"))
        }
        _ => None,
    }
}
