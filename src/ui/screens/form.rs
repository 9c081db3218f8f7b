//! The set-up form. It reads its fields with the same parsers as the command line.

use std::str::FromStr;

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::practice::{Routine, RoutineName};
use crate::rules::snooker::setup::{RuleSet, RulesName, Snooker};
use crate::rules::summary::Kind;
use crate::rules::text::trim;
use crate::rules::words::computer::Level;
use crate::rules::words::duel::{DuelOptions, Style};
use crate::rules::words::host::seat;
use crate::rules::{Invalid, number_in};
use crate::ui::canvas::{Canvas, split_left};
use crate::ui::columns::{padded, width_of};
use crate::ui::input::{Key, Now};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::{EDITING, FORM, FormKey};
use crate::ui::screen::{
    Choices, Chrome, Effect, Focus, Reaction, Refused, Request, Screen, refuse,
};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::scroll::around;

const LABEL_WIDTH: u16 = 15;
const PERSON: &str = "a person";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Id {
    Player(Side),
    Opponent,
    BestOf,
    Premiums,
    RealWords,
    FaceDown,
    Clock,
    Seed,
    Tiles,
    TileFile,
    Words,
    Column,
    Rules,
    Breaker,
    Reds,
    Handicap,
    Routine,
    Shot,
}

impl Id {
    fn of(kind: Kind) -> &'static [Id] {
        const ONE: Id = Id::Player(Side::One);
        const TWO: Id = Id::Player(Side::Two);
        match kind {
            Kind::Duel => &[
                ONE,
                TWO,
                Id::BestOf,
                Id::Premiums,
                Id::RealWords,
                Id::FaceDown,
                Id::Tiles,
                Id::TileFile,
                Id::Words,
                Id::Column,
            ],
            Kind::Rack => &[
                ONE,
                Id::Opponent,
                TWO,
                Id::BestOf,
                Id::Clock,
                Id::Seed,
                Id::Tiles,
                Id::TileFile,
                Id::Words,
                Id::Column,
            ],
            Kind::Snooker => {
                &[ONE, TWO, Id::Rules, Id::BestOf, Id::Breaker, Id::Reds, Id::Handicap]
            }
            Kind::Practice => &[ONE, Id::Routine, Id::Reds, Id::Shot],
        }
    }

    /// The label, what an empty field means, and a line of advice.
    fn wording(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Id::Player(Side::One) => ("Player 1", "Player 1", "Records are kept under this name"),
            Id::Player(Side::Two) => ("Player 2", "Player 2", "Records are kept under this name"),
            Id::Opponent => ("Opponent", "", "A person, or the computer at one of four levels"),
            Id::BestOf => ("Best of", "no limit", "An odd number; empty plays on until you finish"),
            Id::Premiums => {
                ("Premiums", "none", "Squares such as 1:DL,5:DW; F3 lays them in play too")
            }
            Id::RealWords => ("Real words", "", "Take only words from the word list"),
            Id::FaceDown => ("Face down", "", "Hide the first word until both are in"),
            Id::Clock => ("Clock", "none", "Seconds for each turn"),
            Id::Seed => ("Seed", "random", "The same seed deals the same racks on every machine"),
            Id::Tiles => ("Tiles", "", "Only English comes with a word list"),
            Id::TileFile => ("Own tiles", "none", "A TOML file, used in place of the set above"),
            Id::Words => {
                ("Own words", "none", "A file of words, used in place of the English list")
            }
            Id::Column => {
                ("Its column", "found", "For a file with rows of words: a number, or all")
            }
            Id::Rules => ("Rules", "", "Learner: colours are worth 1 to 6, and a foul takes 5 off"),
            Id::Breaker => ("Breaks first", "", "Player 1 or 2; the break-off then alternates"),
            Id::Reds => ("Reds", "15", "1 to 15"),
            Id::Handicap => ("Handicap", "0,0", "Each player's starting points, such as 0,20"),
            Id::Routine => {
                ("Routine", "", "Reds and colours; reds and blacks; the colours; one shot")
            }
            Id::Shot => ("Shot", "unnamed", "A name for the shot, such as long blue"),
        }
    }

    /// The name it is remembered under. Players carry over between games; a seed is used once.
    fn memory(self, kind: Kind) -> Option<String> {
        match self {
            Id::Seed => None,
            Id::Player(side) => Some(format!("player{}", side.number())),
            _ => Some(format!("{kind}.{self:?}")),
        }
    }
}

#[derive(Debug)]
struct Row {
    id: Id,
    field: Field,
    /// What the field steps through, or nothing for one that is typed.
    options: Vec<&'static str>,
}

#[derive(Debug)]
pub struct Form {
    kind: Kind,
    rows: Vec<Row>,
    focus: usize,
    remembered: Choices,
    random_seed: u64,
}

impl Form {
    pub fn new(
        kind: Kind,
        remembered: Choices,
        tile_sets: &[&'static str],
        random_seed: u64,
    ) -> Form {
        let row = |&id: &Id| {
            let options = match id {
                Id::Opponent => [&[PERSON], Level::NAMES].concat(),
                Id::RealWords | Id::FaceDown => vec!["no", "yes"],
                Id::Tiles => tile_sets.to_vec(),
                Id::Rules => RulesName::NAMES.to_vec(),
                Id::Breaker => vec!["1", "2"],
                Id::Routine => RoutineName::NAMES.to_vec(),
                _ => vec![],
            };
            let last = id.memory(kind).and_then(|name| remembered.get(&name)).map(String::as_str);
            let text = last
                .filter(|last| options.is_empty() || options.contains(last))
                .or(options.first().copied());
            Row { id, field: Field::new(text.unwrap_or("")), options }
        };
        Form {
            kind,
            rows: Id::of(kind).iter().map(row).collect(),
            focus: 0,
            remembered,
            random_seed,
        }
    }

    /// Fields that the other choices make meaningless are hidden, and read as empty.
    fn applies(&self, id: Id) -> bool {
        let is = |id, choice: &str| self.text(id) == Some(choice);
        match id {
            Id::Player(Side::Two) => self.kind != Kind::Rack || is(Id::Opponent, PERSON),
            Id::Reds | Id::Handicap => {
                !(is(Id::Rules, "learner")
                    || is(Id::Routine, "colours")
                    || is(Id::Routine, "drill"))
            }
            Id::Column => self.text(Id::Words).is_some(),
            Id::Shot => is(Id::Routine, "drill"),
            _ => true,
        }
    }

    fn shown(&self) -> Vec<usize> {
        (0..self.rows.len()).filter(|&index| self.applies(self.rows[index].id)).collect()
    }

    fn text(&self, id: Id) -> Option<&str> {
        let row = self.rows.iter().find(|row| row.id == id && self.applies(id))?;
        Some(trim(row.field.text())).filter(|text| !text.is_empty())
    }

    fn value<T: FromStr<Err = Invalid>>(&self, id: Id) -> Result<Option<T>, (Id, Invalid)> {
        self.text(id).map(str::parse).transpose().map_err(|why| (id, why))
    }

    fn request(&self) -> Result<Request, (Id, Invalid)> {
        let second = Id::Player(Side::Two);
        let given = BySide([self.value(Id::Player(Side::One))?, self.value(second)?]);
        let names = || Name::pair(given.clone()).map_err(|why| (second, why));
        let best_of = self.value(Id::BestOf)?;
        let column = self.value(Id::Column)?;
        let duel = |names, style| Request::Duel {
            options: DuelOptions { names, best_of, style },
            tiles: self.text(Id::TileFile).or(self.text(Id::Tiles)).unwrap_or_default().into(),
            words: self.text(Id::Words).map(String::from),
            column,
        };
        Ok(match self.kind {
            Kind::Duel => {
                let [real_words, face_down] =
                    [Id::RealWords, Id::FaceDown].map(|id| self.text(id) == Some("yes"));
                duel(
                    names()?,
                    Style::Plain {
                        premiums: self.value(Id::Premiums)?.unwrap_or_default(),
                        real_words,
                        face_down,
                    },
                )
            }
            Kind::Rack => {
                let (names, computer) = match self.text(Id::Opponent) {
                    Some(PERSON) => (names()?, None),
                    _ => seat(given.clone(), self.value(Id::Opponent)?)
                        .map_err(|why| (Id::Player(Side::One), why))?,
                };
                let seed = self
                    .text(Id::Seed)
                    .map(|seed| number_in(seed, 0..=u64::MAX, "a seed is"))
                    .transpose();
                let seed = seed.map_err(|why| (Id::Seed, why))?.unwrap_or(self.random_seed);
                duel(names, Style::Rack { seed, clock: self.value(Id::Clock)?, computer })
            }
            Kind::Snooker => {
                let rules = match self.value(Id::Rules)? {
                    Some(RulesName::Learner) => RuleSet::Learner,
                    Some(RulesName::Official) | None => {
                        RuleSet::official(self.value(Id::Reds)?, self.value(Id::Handicap)?)
                    }
                };
                Request::Snooker(Snooker {
                    names: names()?,
                    rules,
                    best_of,
                    breaker: self.value(Id::Breaker)?.unwrap_or_default(),
                })
            }
            Kind::Practice => {
                let routine = Routine::new(
                    self.value(Id::Routine)?,
                    self.value(Id::Reds)?,
                    self.value(Id::Shot)?,
                );
                let BySide([name, _]) = Name::or_defaults(given.clone());
                Request::Practice { name, routine: routine.map_err(|why| (Id::Routine, why))? }
            }
        })
    }

    fn start(&mut self) -> Reaction {
        match self.request() {
            Ok(request) => {
                let mut choices = self.remembered.clone();
                choices.extend(
                    self.rows.iter().filter_map(|row| {
                        Some((row.id.memory(self.kind)?, row.field.text().into()))
                    }),
                );
                Ok(Some(Effect::Start(request, choices)))
            }
            Err((id, why)) => {
                self.focus = self.rows.iter().position(|row| row.id == id).unwrap_or(self.focus);
                refuse(format!("{}: {why}", id.wording().0))
            }
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&Field) -> Result<Field, Refused>) -> Reaction {
        let row = &mut self.rows[self.focus];
        if !row.options.is_empty() {
            return refuse("Left and Right change this field");
        }
        let field = edit(&row.field)?;
        if matches!(row.id, Id::Player(_) | Id::Shot) && !trim(field.text()).is_empty() {
            field.text().parse::<Name>()?;
        }
        row.field = field;
        Ok(None)
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let (theme, row, focused) = (canvas.theme, &self.rows[index], index == self.focus);
        let (label, when_empty, _) = row.id.wording();
        let (left, value) = split_left(area, LABEL_WIDTH);
        let label =
            padded(&format!("{} {label}", if focused { "▶" } else { " " }), LABEL_WIDTH.into());
        canvas.text(left, Span::styled(label, if focused { theme.accent } else { theme.muted }));
        canvas.fill(value, if focused { theme.tile } else { theme.card });
        let (text, value) = (row.field.text(), split_left(value, 1).1);
        if !row.options.is_empty() {
            return canvas.text(value, format!("◀ {text} ▶"));
        }
        if text.is_empty() {
            canvas.text(
                value,
                Line::styled(
                    format!("({when_empty})"),
                    if focused { theme.tile } else { theme.muted },
                ),
            );
        }
        // A long path scrolls, so that the cursor stays in view.
        let before = if focused { row.field.before_cursor() } else { "" };
        let start = before
            .char_indices()
            .map(|(at, _)| at)
            .find(|&at| width_of(&before[at..]) < value.width);
        let start = start.unwrap_or(before.len());
        canvas.text(value, &text[start..]);
        if focused {
            canvas.cursor = Some(Position::new(value.x + width_of(&before[start..]), value.y));
        }
    }
}

/// The item after or before `at`, going round.
fn step<T: Copy + PartialEq>(items: &[T], at: T, forwards: bool) -> T {
    let index = items.iter().position(|&item| item == at).unwrap_or(0);
    items[(index + if forwards { 1 } else { items.len() - 1 }) % items.len()]
}

impl Screen for Form {
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        let row = &mut self.rows[self.focus];
        match FORM.action(key) {
            Some(FormKey::Start) => return self.start(),
            Some(FormKey::Back) => return Ok(Some(Effect::Back)),
            Some(action @ (FormKey::Next | FormKey::Previous)) => {
                self.focus = step(&self.shown(), self.focus, action == FormKey::Next);
            }
            Some(action @ (FormKey::Later | FormKey::Earlier)) if !row.options.is_empty() => {
                row.field =
                    Field::new(step(&row.options, row.field.text(), action == FormKey::Later));
            }
            Some(FormKey::Later | FormKey::Earlier) | None => {
                return self.edit(|field| field.after_key(key));
            }
        }
        Ok(None)
    }

    fn paste(&mut self, text: &str) -> Reaction {
        self.edit(|field| field.after_paste(text))
    }

    fn focus(&self) -> Focus {
        Focus::Text
    }

    fn chrome(&self) -> Chrome {
        let row = &self.rows[self.focus];
        let hints = FORM.hints_where(|action, hint| {
            (action != FormKey::Later || !row.options.is_empty()).then_some(hint)
        });
        Chrome {
            title: vec!["wordbreak".into(), "set-up".into()],
            status: row.id.wording().2.into(),
            hints,
            ..Chrome::default()
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Now) {
        let rows =
            self.rows.iter().filter(|row| row.id != Id::Column || self.applies(row.id)).count();
        let pitch = if usize::from(area.height) > rows * 2 { 2 } else { 1 };
        let inside = canvas.dialog(area, self.kind.title(), 56, rows * pitch + 1 - pitch);
        let shown = self.shown();
        let focus = shown.iter().position(|&index| index == self.focus).unwrap_or(0);
        let window = around(focus, shown.len(), usize::from(inside.height).div_ceil(pitch));
        for (row, &index) in inside.rows().step_by(pitch).zip(&shown[window]) {
            self.draw_row(canvas, row, index);
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![FORM.group(), EDITING.group()]
    }
}
