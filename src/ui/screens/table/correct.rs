//! Mending a slip noticed late: pick a shot, then change it, remove it or insert before it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::TableGame;
use super::pad::{Command, Pad, Situation};
use super::preview::{Mended, Preview};
use crate::rules::game::{Edit, Game, Rules};
use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::refusal::Refusal;
use crate::text::joined;
use crate::ui::input::Key;
use crate::ui::keymap::{Hint, Refused, refuse, unbound};
use crate::ui::keys::{PICK, PREVIEW, PickKey, PreviewKey};
use crate::ui::screen::Focus;
use crate::ui::screens::replay::GameView;
use crate::ui::view::{Click, View};
use crate::ui::widgets::balls::chips;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::list::{Item, KeyedList};
use crate::ui::widgets::menu::{Menu, Outcome};

#[derive(Clone, Debug)]
enum Mend<M> {
    /// Takes out this many shots from the marked one on, and asks for others in their place.
    Rekey(usize),
    Ready(Mended<M>),
}

/// Several entries can be keyed, as a forgotten red needs its colour to be legal.
#[derive(Clone, Debug)]
struct Keying {
    removes: usize,
    entries: Vec<Entry>,
    pad: Pad,
}

#[derive(Debug)]
enum Stage<M> {
    Picking,
    Choosing(Menu<Mend<M>>),
    Keying(Keying),
    Previewing(Preview<M>),
}

enum Plan {
    Hold(Vec<Entry>),
    Apply,
    PickAgain,
}

#[derive(Debug)]
pub struct Correction<M> {
    /// Indexes into the game's moves.
    marked: usize,
    last: usize,
    stage: Stage<M>,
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

impl<M: Clone> Correction<M> {
    pub fn new<R: TableRules>(game: &Game<R>) -> Result<Correction<M>, Refused> {
        let Some(last) = game.steps().len().checked_sub(1) else {
            return refuse("there is no shot to correct yet");
        };
        Ok(Correction { marked: last, last, stage: Stage::Picking })
    }

    pub fn mark(&mut self, row: usize) {
        self.marked = row;
        self.stage = Stage::Picking;
    }

    pub fn press<G: TableGame<Rules: Rules<Move = M>>>(
        &mut self,
        key: Key,
        game: &Game<G::Rules>,
    ) -> Corrected<M> {
        match &mut self.stage {
            Stage::Picking => match PICK.bound(key)? {
                PickKey::Earlier => self.step(-1),
                PickKey::Later => self.step(1),
                PickKey::FarEarlier => self.step(-10),
                PickKey::FarLater => self.step(10),
                PickKey::Pick => self.stage = Stage::Choosing(self.menu::<G>(game)),
                PickKey::Close => return Ok(Outcome::Closed),
            },
            Stage::Choosing(menu) => match menu.press(key)? {
                Outcome::Open => {}
                Outcome::Closed => self.stage = Stage::Picking,
                Outcome::Chosen(Mend::Ready(mended)) => {
                    self.stage = Stage::Previewing(Preview::of::<G>(game, mended)?)
                }
                Outcome::Chosen(Mend::Rekey(removes)) => {
                    self.stage =
                        Stage::Keying(Keying { removes, entries: vec![], pad: Pad::default() })
                }
            },
            Stage::Previewing(preview) => match PREVIEW.bound(key)? {
                PreviewKey::Apply => return Ok(Outcome::Chosen(preview.edit.clone())),
                PreviewKey::Cancel => self.stage = Stage::Picking,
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
                        self.stage = Stage::Previewing(Preview::of::<G>(
                            game,
                            self.mended(game, removes, &entries),
                        )?);
                    }
                }
            }
        }
        Ok(Outcome::Open)
    }

    fn step(&mut self, shots: isize) {
        self.marked = self.marked.saturating_add_signed(shots).min(self.last);
    }

    fn menu<G: TableGame<Rules: Rules<Move = M>>>(&self, game: &Game<G::Rules>) -> Menu<Mend<M>> {
        let removing = |count| Mend::Ready(self.mended(game, count, &[]));
        let usual = [
            ("Change it", Mend::Rekey(1)),
            ("Remove it", removing(1)),
            ("Insert before it", Mend::Rekey(0)),
        ];
        let two = (self.marked < self.last).then(|| ("Remove it and the next", removing(2)));
        let usual = usual.into_iter().chain(two).map(|(label, mend)| (label.to_owned(), mend));
        let others = G::other_mends(game, self.marked)
            .into_iter()
            .map(|(label, mended)| (label, Mend::Ready(mended)));
        Menu::new(format!("Shot {}", self.marked + 1), usual.chain(others))
    }

    fn mended<R: TableRules<Move = M>>(
        &self,
        game: &Game<R>,
        removes: usize,
        entries: &[Entry],
    ) -> Mended<M> {
        Mended { edit: game.correction(self.marked, removes, entries), kept: self.marked + removes }
    }

    pub fn is_previewing(&self) -> bool {
        matches!(self.stage, Stage::Previewing(_))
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
            Stage::Previewing(_) => "Nothing has changed yet.".into(),
            Stage::Keying(keying) => keying
                .pad
                .question()
                .unwrap_or("Key what really happened, then press Enter.".into()),
        }
    }

    pub fn hints<R: TableRules>(&self, game: &Game<R>) -> Vec<Hint> {
        match &self.stage {
            Stage::Picking => PICK.all_hints(),
            Stage::Previewing(_) => PREVIEW.all_hints(),
            Stage::Choosing(menu) => menu.hints(),
            Stage::Keying(keying) => {
                let offer = |command| {
                    keying.plan(command).map(|_| match command {
                        Command::Menu => Some("done".into()),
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
        let (setup, total) = (game.setup(), self.last + 1);
        let (width, rows) = if view.large {
            (usize::from(area.width), total.min(8) * 4)
        } else {
            (60, total.min(20))
        };
        let inside = Card::new("Correct a shot", view).render_as_dialog(width, rows + 2, area, buf);
        let [list, foot] =
            Layout::vertical([Fill(1), Length(1)]).spacing(u16::from(!view.compact)).areas(inside);
        let item = |place: usize| {
            let turn = game.timeline().since(place).turns().next();
            let sentence =
                turn.map(|turn| setup.describe(turn, game.state()).sentence).unwrap_or_default();
            Item {
                key: format!("{:>3}", place + 1),
                text: sentence.clone().into(),
                large: sentence,
                click: Click::Row(place, Key::Enter),
            }
        };
        let shots = KeyedList { total, marked: Some(self.marked), item, view };
        if view.large {
            shots.render_large(4, 1, list, buf)
        } else {
            shots.render(list, buf)
        }
        match &self.stage {
            Stage::Picking => {}
            Stage::Previewing(preview) => preview.render(area, buf, view),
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
