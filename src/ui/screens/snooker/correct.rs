//! Mending a slip noticed late: pick a shot of this frame, then change it, remove it or insert.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::pad::{Command, Pad, Situation};
use crate::rules::game::{EditError, Game, Rules, Timeline};
use crate::rules::snooker::entry::Entry;

use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::refusal::Refusal;
use crate::rules::snooker::setup::Snooker;
use crate::rules::text::joined;
use crate::ui::canvas::{Canvas, split_bottom};
use crate::ui::input::Key;
use crate::ui::keymap::Hint;
use crate::ui::keys::{PICK, PickKey, TableKey};
use crate::ui::screen::{Focus, Refused, refuse, unbound};
use crate::ui::widgets::menu::{Menu, Outcome, draw_item};
use crate::ui::widgets::scroll::around;

/// A mend takes out this many shots from the marked one on, and may put others in their place.
#[derive(Clone, Copy, Debug)]
struct Mend {
    removes: usize,
    adds: bool,
}

#[derive(Debug)]
enum Stage {
    Picking,
    Choosing(Menu<Mend>),
    /// Several entries can be keyed, as a forgotten red needs its colour to be legal.
    Keying {
        removes: usize,
        entries: Vec<Entry>,
        pad: Pad,
    },
}

#[derive(Debug)]
pub struct Correction {
    /// Indexes into the game's moves: the frame's first shot, and the marked one.
    first: usize,
    marked: usize,
    stage: Stage,
}

impl Correction {
    pub fn new(game: &Game<Snooker>) -> Result<Correction, Refused> {
        let shots =
            game.timeline().this_part().steps.iter().filter(|step| step.after.begun).count();
        if shots == 0 {
            return refuse("this frame has no shot to correct yet");
        }
        let total = game.steps().len();
        Ok(Correction { first: total - shots, marked: total - 1, stage: Stage::Picking })
    }

    /// The state after the marked shot's predecessors and then `entries`.
    fn state_after(&self, game: &Game<Snooker>, entries: &[Entry]) -> Result<Match, Refusal> {
        let before = *game.timeline().state_after(self.marked);
        entries.iter().try_fold(before, |state, &entry| game.setup().play(&state, &entry.into()))
    }

    pub fn press(&mut self, key: Key, game: &mut Game<Snooker>) -> Result<Outcome<()>, Refused> {
        match &mut self.stage {
            Stage::Picking => match PICK.action(key).ok_or_else(unbound)? {
                PickKey::Earlier => self.step(-1, game),
                PickKey::Later => self.step(1, game),
                PickKey::FarEarlier => self.step(-10, game),
                PickKey::FarLater => self.step(10, game),
                PickKey::Pick => self.stage = Stage::Choosing(self.menu(game)),
                PickKey::Close => return Ok(Outcome::Closed),
            },
            Stage::Choosing(menu) => match menu.press(key)? {
                Outcome::Open => {}
                Outcome::Closed => self.stage = Stage::Picking,
                Outcome::Chosen(Mend { removes, adds: false }) => {
                    return self.mend(game, removes, &[]);
                }
                Outcome::Chosen(Mend { removes, adds: true }) => {
                    self.stage = Stage::Keying { removes, entries: vec![], pad: Pad::default() };
                }
            },
            Stage::Keying { .. } => return self.press_entry(key, game),
        }
        Ok(Outcome::Open)
    }

    fn step(&mut self, shots: isize, game: &Game<Snooker>) {
        self.marked =
            self.marked.saturating_add_signed(shots).clamp(self.first, game.steps().len() - 1);
    }

    fn menu(&self, game: &Game<Snooker>) -> Menu<Mend> {
        let items = [
            ("Change it", Mend { removes: 1, adds: true }),
            ("Remove it", Mend { removes: 1, adds: false }),
            ("Insert before it", Mend { removes: 0, adds: true }),
            ("Remove it and the next", Mend { removes: 2, adds: false }),
        ];
        let possible =
            items.into_iter().filter(|(_, mend)| self.marked + mend.removes <= game.steps().len());
        Menu::new(format!("Shot {}", self.marked - self.first + 1), possible)
    }

    fn press_entry(&mut self, key: Key, game: &mut Game<Snooker>) -> Result<Outcome<()>, Refused> {
        let Stage::Keying { removes, entries, pad } = &self.stage else { return Ok(Outcome::Open) };
        let (removes, mut entries, mut new_pad) = (*removes, entries.clone(), *pad);
        let state = self.state_after(game, &entries)?;
        let command = new_pad.read(key, Situation::of(&state.frame), |entry| {
            game.setup().play(&state, &entry.into()).map(drop)
        });
        self.stage = Stage::Keying { removes, entries: entries.clone(), pad: new_pad };
        match command? {
            Command::Enter(entry) => entries.push(entry),
            Command::AnotherBall => {
                let stroke = entries.pop().ok_or(Refusal::NothingToAdd)?;
                let on =
                    self.state_after(game, &entries)?.frame.on().ok_or(Refusal::NothingToAdd)?;
                entries.push(stroke.with_another_ball(on)?);
            }
            Command::Undo if !entries.is_empty() => drop(entries.pop()),
            Command::Undo | Command::Back => {
                self.stage = Stage::Picking;
                return Ok(Outcome::Open);
            }
            Command::Menu if entries.is_empty() => {
                return refuse("key the shot first, or press Backspace to go back");
            }
            Command::Menu => return self.mend(game, removes, &entries),
            Command::Wait => {}
            Command::Redo | Command::Stats => return Err(unbound()),
        }
        self.state_after(game, &entries)?;
        self.stage = Stage::Keying { removes, entries, pad: new_pad };
        Ok(Outcome::Open)
    }

    /// Plays the later shots again. If one is refused, it is named and nothing changes.
    fn mend(
        &self,
        game: &mut Game<Snooker>,
        removes: usize,
        entries: &[Entry],
    ) -> Result<Outcome<()>, Refused> {
        match game.apply(game.corrected(self.marked, removes, entries)) {
            Ok(()) => Ok(Outcome::Chosen(())),
            Err(EditError::Refused { index, why }) => {
                let was = index + removes - entries.len();
                let entry = game.setup().notation(game.steps()[was].timed.mv.entry);
                refuse(format!(
                    "nothing changed, as shot {} ({entry}) would be refused: {why}",
                    was - self.first + 1
                ))
            }
            Err(other) => Err(other.into()),
        }
    }

    pub fn focus(&self) -> Focus {
        if let Stage::Keying { pad, .. } = self.stage { pad.focus() } else { Focus::Commands }
    }

    pub fn status(&self) -> String {
        match &self.stage {
            Stage::Picking | Stage::Choosing(_) => "Pick the shot to correct.".into(),
            Stage::Keying { pad, .. } => {
                pad.status(None, false, "Key what really happened, then press Enter.".into())
            }
        }
    }

    pub fn hints(&self, game: &Game<Snooker>) -> Vec<Hint> {
        match &self.stage {
            Stage::Picking => PICK.hints(),
            Stage::Choosing(menu) => menu.hints(),
            Stage::Keying { entries, pad, .. } => {
                let Ok(state) = self.state_after(game, entries) else { return vec![] };
                let accepts = |entry: Entry| game.setup().play(&state, &entry.into()).is_ok();
                pad.hints(Situation::of(&state.frame), accepts, |action, hint| match action {
                    TableKey::Enter => (!entries.is_empty()).then(|| hint.labelled("apply")),
                    TableKey::Undo => Some(hint.labelled("back")),
                    _ => None,
                })
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, game: &Game<Snooker>) {
        let (setup, shots) = (game.setup(), game.steps().len() - self.first);
        let inside = canvas.dialog(area, "Correct a shot", 60, shots.min(20) + 2);
        let (list, foot) = split_bottom(inside, if canvas.compact { 1 } else { 2 });
        let shown = around(self.marked - self.first, shots, list.height.into());
        let from = self.first + shown.start;
        let window = Timeline {
            first: game.timeline().state_after(from),
            steps: &game.steps()[from..],
            setup,
        };
        for ((row, place), turn) in list.rows().zip(shown).zip(window.turns()) {
            let sentence = setup.describe(turn, game.state()).sentence;
            draw_item(
                canvas,
                row,
                self.first + place == self.marked,
                &format!("{:>3}", place + 1),
                sentence,
            );
        }
        match &self.stage {
            Stage::Picking => {}
            Stage::Choosing(menu) => menu.draw(canvas, area),
            Stage::Keying { removes, entries, .. } => {
                let verb = if *removes == 0 { "Insert before it" } else { "Change it to" };
                let keyed = joined(entries.iter().map(|&entry| setup.notation(entry)), " ");
                canvas.text(
                    split_bottom(foot, 1).1,
                    Span::styled(format!("{verb}: {keyed} _"), canvas.theme.accent),
                );
            }
        }
    }
}
