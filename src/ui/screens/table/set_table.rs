//! The form that sets the table, to join a frame or to catch up with one.

use ratatui::prelude::*;

use crate::rules::side::BySide;
use crate::rules::side::Side;
use crate::rules::snooker::ball::{Ball, On};
use crate::rules::snooker::entry::{Entry, Setting};
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::order::Seat;
use crate::rules::snooker::setup::Snooker;
use crate::rules::snooker::table::Table;
use crate::text::columns::{padded, shortened};
use crate::text::joined;
use crate::ui::input::Key;
use crate::ui::keymap::{Refused, refuse};
use crate::ui::keys::{SET_TABLE, SetTableKey};
use crate::ui::view::{Click, View};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::lettering::MEDIUM_ROWS;
use crate::ui::widgets::list::{Item, KeyedList};
use crate::ui::widgets::menu::Outcome;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Points(Side),
    Reds,
    On,
    Player,
}

const FIELDS: [Field; 5] =
    [Field::Points(Side::One), Field::Points(Side::Two), Field::Reds, Field::On, Field::Player];

#[derive(Clone, Debug)]
pub struct SetTable {
    setup: Snooker,
    before: Match,
    points: BySide<i16>,
    table: Table,
    player: Seat,
    marked: usize,
    /// The digits so far in the marked field. The first takes the place of what it held.
    typed: Option<i16>,
}

impl SetTable {
    pub fn new(setup: &Snooker, state: &Match) -> SetTable {
        let most = i64::from(Setting::MOST_POINTS);
        SetTable {
            setup: setup.clone(),
            before: *state,
            points: state.frame.points().map(|&points| points.clamp(-most, most) as i16),
            table: state.frame.table().unwrap_or(Table::COLOURS_ONLY),
            player: state.player().unwrap_or_default(),
            marked: 0,
            typed: None,
        }
    }

    pub fn mark(&mut self, row: usize) {
        self.marked = row.min(FIELDS.len() - 1);
        self.typed = None;
    }

    pub fn press(&mut self, key: Key) -> Result<Outcome<Vec<Entry>>, Refused> {
        match (SET_TABLE.bound(key)?, FIELDS[self.marked]) {
            (SetTableKey::Enter, Field::Player) => {
                return Ok(Some(self.entries())
                    .filter(|all| !all.is_empty())
                    .map_or(Outcome::Closed, Outcome::Chosen));
            }
            (SetTableKey::Cancel, _) => return Ok(Outcome::Closed),
            (SetTableKey::Enter | SetTableKey::Next, _) => self.mark(self.marked + 1),
            (SetTableKey::Delete, Field::Points(_) | Field::Reds)
                if let Some(typed @ 1..) = self.typed =>
            {
                self.set_number(typed / 10)?
            }
            (SetTableKey::Delete, _) if self.marked == 0 => return Ok(Outcome::Closed),
            (SetTableKey::Delete | SetTableKey::Previous, _) => {
                self.mark(self.marked.saturating_sub(1))
            }
            (SetTableKey::Sign, Field::Points(side)) => self.points[side] = -self.points[side],
            (SetTableKey::Sign, _) => return refuse("only a score can be below zero"),
            (SetTableKey::Digit, field) => self
                .type_digit(field, key.digit().unwrap_or(0))
                .inspect_err(|_| self.forget_typing())?,
        }
        Ok(Outcome::Open)
    }

    /// Half of a number that was refused must not stand.
    fn forget_typing(&mut self) {
        if self.typed.take().is_some() {
            let was = SetTable::new(&self.setup, &self.before);
            match FIELDS[self.marked] {
                Field::Points(side) => self.points[side] = was.points[side],
                Field::Reds | Field::On | Field::Player => self.table = was.table,
            }
        }
    }

    fn type_digit(&mut self, field: Field, digit: u8) -> Result<(), Refused> {
        match field {
            Field::Points(_) | Field::Reds => {
                self.set_number(self.typed.unwrap_or(0) * 10 + i16::from(digit))?
            }
            Field::On if digit == 0 => self.table = self.table.with_on(On::Colour)?,
            Field::On => {
                self.table = self.table.with_on(Ball::worth(digit).map_or(On::Nothing, On::Ball))?
            }
            Field::Player => match usize::from(digit)
                .checked_sub(1)
                .and_then(|at| self.setup.seats_by_side().nth(at))
            {
                Some(seat) => self.player = seat,
                None => return refuse(format!("choose 1 to {}", self.setup.seats().len())),
            },
        }
        Ok(())
    }

    fn set_number(&mut self, number: i16) -> Result<(), Refused> {
        let racked = self.setup.rules.reds().count();
        match FIELDS[self.marked] {
            Field::Points(side) if number <= Setting::MOST_POINTS => self.points[side] = number,
            Field::Points(_) => {
                return refuse(format!("a score is at most {}", Setting::MOST_POINTS));
            }
            _ if number > racked.into() => return refuse(format!("the reds are 0 to {racked}")),
            _ => self.table = Table::with_reds(number as u8),
        }
        self.typed = Some(number);
        Ok(())
    }

    /// Only what has changed.
    fn entries(&self) -> Vec<Entry> {
        let (mut entries, passed) = self.setup.turns_to(self.player, self.before);
        let (reds, on) = (self.table.reds(), self.table.on());
        let is_other_table = passed.frame.table() != Some(self.table);
        let has_every_colour = matches!(on, On::Colour | On::Ball(Ball::Red));
        let settings = [
            (is_other_table && has_every_colour).then_some(Setting::Reds(reds)),
            (is_other_table && on != On::Ball(Ball::Red)).then_some(Setting::On(on)),
            (self.points.map(|&points| points.into()) != passed.frame.points())
                .then_some(Setting::Score(self.points)),
        ];
        entries.extend(settings.into_iter().flatten().map(Entry::Set));
        entries
    }

    pub fn status(&self) -> String {
        let players = (1..)
            .zip(self.setup.seats_by_side())
            .map(|(number, seat)| format!("{number} {}", self.setup.name_at(seat)));
        match FIELDS[self.marked] {
            Field::Points(_) => "Key the points, then Enter.".into(),
            Field::Reds => "Key the reds that are left, then Enter.".into(),
            Field::On => "Key the ball's value, or 0 for any colour after a red.".into(),
            Field::Player => format!("Key {}. Enter sets the table.", joined(players, ", ")),
        }
    }

    pub fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let teams = self.setup.teams();
        let item = |row: usize| {
            let (label, value) = match FIELDS[row] {
                Field::Points(side) => (shortened(&teams[side], 16), self.points[side].to_string()),
                Field::Reds => ("Reds".into(), self.table.reds().to_string()),
                Field::On => ("On".into(), self.table.on().to_string()),
                Field::Player => {
                    ("At the table".into(), self.setup.name_at(self.player).to_string())
                }
            };
            Item {
                key: String::new(),
                text: (padded(&label, 18) + &value).into(),
                large: format!("{label}: {value}"),
                click: Click::Mark(row),
            }
        };
        let list = KeyedList { total: FIELDS.len(), marked: Some(self.marked), item, view };
        let (width, pitch) = if view.large { (110, MEDIUM_ROWS) } else { (36, 1) };
        let inside = Card::new("Set the table", view).render_as_dialog(
            width,
            FIELDS.len() * usize::from(pitch),
            area,
            buf,
        );
        if view.large { list.render_large(pitch, 1, inside, buf) } else { list.render(inside, buf) }
    }
}
