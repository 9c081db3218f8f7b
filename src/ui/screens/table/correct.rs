//! Mending a slip noticed late: pick a shot, then change it, remove it or insert before it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::pad::{Command, Pad, Situation};
use crate::rules::game::{Edit, EditError, Game};
use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::refusal::Refusal;
use crate::text::joined;
use crate::ui::input::Key;
use crate::ui::keymap::{Hint, Refused, refuse, unbound};
use crate::ui::keys::{PICK, PickKey};
use crate::ui::screen::Focus;
use crate::ui::screens::replay::GameView;
use crate::ui::view::{Click, View};
use crate::ui::widgets::balls::chips;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::list::{Item, KeyedList};
use crate::ui::widgets::menu::{Menu, Outcome};

/// A mend takes out this many shots from the marked one on, and may put others in their place.
#[derive(Clone, Copy, Debug)]
struct Mend {
    removes: usize,
    adds: bool,
}

/// Several entries can be keyed, as a forgotten red needs its colour to be legal.
#[derive(Clone, Debug)]
struct Keying {
    removes: usize,
    entries: Vec<Entry>,
    pad: Pad,
}

#[derive(Debug)]
enum Stage {
    Picking,
    Choosing(Menu<Mend>),
    Keying(Keying),
}

enum Plan {
    Hold(Vec<Entry>),
    Apply,
    PickAgain,
}

#[derive(Debug)]
pub struct Correction {
    /// Indexes into the game's moves: the first that can be picked, the marked one and the last.
    first: usize,
    marked: usize,
    last: usize,
    stage: Stage,
}

type Corrected<M> = Result<Outcome<Edit<M>>, Refused>;

impl Keying {
    fn plan(&self, command: Command) -> Result<Plan, Refused> {
        let all_but_last = self.entries.split_last().map(|(_, earlier)| earlier);
        Ok(match (command, all_but_last) {
            (Command::Enter(entry), _) => Plan::Hold([&self.entries[..], &[entry]].concat()),
            (Command::Amend(entry, _), earlier) => {
                Plan::Hold([earlier.unwrap_or_default(), &[entry]].concat())
            }
            (Command::Ask(_), _) => Plan::Hold(self.entries.clone()),
            (Command::Undo, Some(earlier)) => Plan::Hold(earlier.to_vec()),
            (Command::Undo | Command::Back, _) => Plan::PickAgain,
            (Command::Menu, None) => {
                return refuse("key the shot first, or press Backspace to go back");
            }
            (Command::Menu, Some(_)) => Plan::Apply,
            (Command::Redo | Command::Figures, _) => return Err(unbound()),
        })
    }

    /// Shows `read` the game as it would be after the entries keyed so far.
    fn with_situation<R: TableRules, T>(
        &self,
        game: &Game<R>,
        from: usize,
        read: impl FnOnce(&Situation<R>) -> T,
    ) -> Result<T, Refusal> {
        let mut state = game.timeline().state_after(from).clone();
        let mut last = None;
        for &entry in &self.entries {
            let next = game.setup().try_entry(&state, entry)?.state;
            last = Some((std::mem::replace(&mut state, next), entry));
        }
        let last = last.as_ref().map(|(before, entry)| (before, *entry));
        Ok(read(&Situation { setup: game.setup(), state: &state, last }))
    }
}

impl Correction {
    pub fn new<R: TableRules>(game: &Game<R>, first: usize) -> Result<Correction, Refused> {
        let Some(last) = game.steps().len().checked_sub(1).filter(|&last| last >= first) else {
            return refuse("there is no shot to correct yet");
        };
        Ok(Correction { first, marked: last, last, stage: Stage::Picking })
    }

    pub fn mark(&mut self, row: usize) {
        self.marked = self.first + row;
        self.stage = Stage::Picking;
    }

    pub fn press<R: TableRules + GameView>(
        &mut self,
        key: Key,
        game: &Game<R>,
    ) -> Corrected<R::Move> {
        match &mut self.stage {
            Stage::Picking => match PICK.bound(key)? {
                PickKey::Earlier => self.step(-1),
                PickKey::Later => self.step(1),
                PickKey::FarEarlier => self.step(-10),
                PickKey::FarLater => self.step(10),
                PickKey::Pick => self.stage = Stage::Choosing(self.menu()),
                PickKey::Close => return Ok(Outcome::Closed),
            },
            Stage::Choosing(menu) => match menu.press(key)? {
                Outcome::Open => {}
                Outcome::Closed => self.stage = Stage::Picking,
                Outcome::Chosen(Mend { removes, adds: false }) => {
                    return self.mend(game, removes, &[]);
                }
                Outcome::Chosen(Mend { removes, adds: true }) => {
                    self.stage =
                        Stage::Keying(Keying { removes, entries: vec![], pad: Pad::default() });
                }
            },
            Stage::Keying(keying) => {
                let mut pad = keying.pad;
                let command = keying.with_situation(game, self.marked, |at| pad.press(key, at))?;
                keying.pad = pad;
                match keying.plan(command?)? {
                    Plan::Hold(entries) => keying.entries = entries,
                    Plan::PickAgain => self.stage = Stage::Picking,
                    Plan::Apply => {
                        let Keying { removes, entries, .. } = keying.clone();
                        return self.mend(game, removes, &entries);
                    }
                }
            }
        }
        Ok(Outcome::Open)
    }

    fn step(&mut self, shots: isize) {
        self.marked = self.marked.saturating_add_signed(shots).clamp(self.first, self.last);
    }

    fn menu(&self) -> Menu<Mend> {
        let items = [
            ("Change it", Mend { removes: 1, adds: true }),
            ("Remove it", Mend { removes: 1, adds: false }),
            ("Insert before it", Mend { removes: 0, adds: true }),
            ("Remove it and the next", Mend { removes: 2, adds: false }),
        ];
        let possible =
            items.into_iter().filter(|(_, mend)| self.marked + mend.removes <= self.last + 1);
        Menu::new(format!("Shot {}", self.marked - self.first + 1), possible)
    }

    /// Tries the later shots again. If one is refused, it is named.
    fn mend<R: TableRules + GameView>(
        &self,
        game: &Game<R>,
        removes: usize,
        entries: &[Entry],
    ) -> Corrected<R::Move> {
        let edit = game.correction(self.marked, removes, entries);
        match game.check(&edit) {
            Ok(_) => Ok(Outcome::Chosen(edit)),
            Err(EditError::Refused { index, why }) => {
                let was = index + removes - entries.len();
                let entry =
                    game.setup().sheet_entry(&game.steps()[was].timed.mv).unwrap_or_default();
                refuse(format!(
                    "nothing changed, as shot {} ({entry}) would be refused: {why}",
                    was - self.first + 1
                ))
            }
            Err(other) => Err(other.into()),
        }
    }

    pub fn is_keying(&self) -> bool {
        matches!(self.stage, Stage::Keying(_))
    }

    pub fn focus(&self) -> Focus {
        if let Stage::Keying(keying) = &self.stage { keying.pad.focus() } else { Focus::Commands }
    }

    pub fn status(&self) -> String {
        match &self.stage {
            Stage::Picking | Stage::Choosing(_) => "Pick the shot to correct.".into(),
            Stage::Keying(keying) => keying
                .pad
                .question()
                .unwrap_or("Key what really happened, then press Enter.".into()),
        }
    }

    pub fn hints<R: TableRules>(&self, game: &Game<R>) -> Vec<Hint> {
        match &self.stage {
            Stage::Picking => PICK.all_hints(),
            Stage::Choosing(menu) => menu.hints(),
            Stage::Keying(keying) => {
                let offer = |command| {
                    keying.plan(command).map(|_| match command {
                        Command::Menu => Some("apply".into()),
                        Command::Undo => Some("back".into()),
                        _ => None,
                    })
                };
                keying
                    .with_situation(game, self.marked, |at| keying.pad.hints(at, offer))
                    .unwrap_or_default()
            }
        }
    }

    pub fn render<R: TableRules + GameView>(
        &self,
        game: &Game<R>,
        area: Rect,
        buf: &mut Buffer,
        view: &View,
    ) {
        let (setup, total) = (game.setup(), self.last + 1 - self.first);
        let (width, rows) = if view.large {
            (usize::from(area.width), total.min(8) * 4)
        } else {
            (60, total.min(20))
        };
        let inside = Card::new("Correct a shot", view).render_as_dialog(width, rows + 2, area, buf);
        let [list, foot] =
            Layout::vertical([Fill(1), Length(1)]).spacing(u16::from(!view.compact)).areas(inside);
        let item = |place: usize| {
            let turn = game.timeline().since(self.first + place).turns().next();
            let sentence =
                turn.map(|turn| setup.describe(turn, game.state()).sentence).unwrap_or_default();
            Item {
                key: format!("{:>3}", place + 1),
                text: sentence.clone().into(),
                large: sentence,
                click: Click::Row(place, Key::Enter),
            }
        };
        let shots = KeyedList { total, marked: Some(self.marked - self.first), item, view };
        if view.large {
            shots.render_large(4, 1, list, buf)
        } else {
            shots.render(list, buf)
        }
        match &self.stage {
            Stage::Picking => {}
            Stage::Choosing(menu) => menu.render(area, buf, view),
            Stage::Keying(keying @ Keying { removes, entries, .. }) => {
                let verb = if *removes == 0 { "Insert before it" } else { "Change it to" };
                let keyed = joined(
                    entries.iter().filter_map(|&entry| setup.sheet_entry(&entry.into())),
                    " ",
                );
                Span::styled(format!("{verb}: {keyed} _"), view.theme.accent).render(foot, buf);
                let _ = keying.with_situation(game, self.marked, |at| {
                    render_balls_on(at, foot, buf, view);
                    keying.pad.render(at, area, buf, view);
                });
            }
        }
    }
}

/// The balls that can be keyed next, at the end of the line, for a mouse.
fn render_balls_on<R: TableRules>(at: &Situation<R>, area: Rect, buf: &mut Buffer, view: &View) {
    let on = Ball::ALL
        .iter()
        .rev()
        .filter(|&&ball| at.setup.try_entry(at.state, Entry::pot(ball)).is_ok());
    for (from_end, &ball) in (1..).zip(on) {
        let place = Rect { x: area.right().saturating_sub(3 * from_end), width: 3, ..area };
        let value = at.setup.worth(ball);
        chips(view.theme, &[(ball, value)], 3).render(place, buf);
        view.on_click(place, Key::of_digit(value));
    }
}
