//! The keys and menus of a snooker match.

use ratatui::layout::Rect;

use super::correct::Correction;
use super::figures;
use super::pad::{Command, Pad, Situation, another_label};
use crate::rules::any_game::GameRef;
use crate::rules::game::{Edit, Game, Millis, Rules};
use crate::rules::side::Side;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::refusal::Refusal;
use crate::rules::snooker::setup::{Shot, Snooker};
use crate::rules::snooker::table::On;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{Hint, KeyGroup};
use crate::ui::keys::{FOUL, MENU, PICK, TABLE, TableKey};
use crate::ui::screen::{Chrome, Effect, Focus, Reaction, Refused, Screen};
use crate::ui::screens::replay::GameView;
use crate::ui::widgets::menu::{Menu, Outcome};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Correct,
    OtherBroke,
    Enter(Entry),
    AskWhoConcedes,
    Stats,
    Finish,
    Undo,
    Rematch,
    Home,
}

#[derive(Debug)]
enum Overlay {
    None,
    Menu(Menu<Choice>),
    Stats,
    Correct(Correction),
}

#[derive(Debug)]
pub struct Scoreboard {
    game: Game<Snooker>,
    pad: Pad,
    overlay: Overlay,
    /// When the shot before was entered. A resume, an undo or a new rack leaves nothing to time from.
    last_shot_at: Option<Millis>,
    /// What the latest key did, where that was not simply the latest move.
    note: Option<&'static str>,
}

impl Scoreboard {
    pub fn new(game: Game<Snooker>) -> Scoreboard {
        Scoreboard {
            game,
            pad: Pad::default(),
            overlay: Overlay::None,
            last_shot_at: None,
            note: None,
        }
    }

    fn enter(&mut self, entry: Entry, now: Now) -> Result<(), Refused> {
        self.game.play(
            Shot::timed(entry, self.last_shot_at.filter(|_| entry.is_stroke()), now.steady),
            now.wall,
        )?;
        self.last_shot_at =
            Some(now.steady).filter(|_| !matches!(entry, Entry::NextFrame | Entry::Rerack));
        self.note = None;
        Ok(())
    }

    fn edit(&mut self, edit: Edit<Shot>, note: &'static str) -> Result<(), Refused> {
        self.game.apply(edit)?;
        (self.last_shot_at, self.note) = (None, Some(note));
        Ok(())
    }

    /// The last stroke with one more ball down, and what was on for it.
    fn amended(&self) -> Result<(Shot, On), Refusal> {
        if self.game.state().is_resting() {
            return Err(Refusal::FrameOver);
        }
        let turn = self.game.timeline().turns().next_back().ok_or(Refusal::NothingToAdd)?;
        let on = turn.before.frame.on().ok_or(Refusal::NothingToAdd)?;
        let shot = Shot { entry: turn.mv.entry.with_another_ball(on)?, ..*turn.mv };
        self.game.setup().play(turn.before, &shot).map(|_| (shot, on))
    }

    fn menu(&self) -> Menu<Choice> {
        let (setup, state) = (self.game.setup(), self.game.state());
        if state.series.is_over() {
            let items = [
                ("Rematch", Choice::Rematch),
                ("Statistics", Choice::Stats),
                ("Home", Choice::Home),
            ];
            return Menu::new("The match is over", items);
        }
        let other = &setup.names[state.breaker.other()];
        let broke =
            format!("Other player {}: {other}", if state.begun { "broke" } else { "breaks" });
        let mut items =
            vec![("Correct a shot".into(), Choice::Correct), (broke, Choice::OtherBroke)];
        let of_the_rules: &[(&str, Choice)] = match setup.rules.is_official() {
            true => &[
                ("Claim the frame", Choice::Enter(Entry::Claim)),
                ("Concede the frame", Choice::AskWhoConcedes),
                ("Re-rack", Choice::Enter(Entry::Rerack)),
            ],
            false => &[("End this frame here", Choice::Enter(Entry::Stop))],
        };
        let last = [("Statistics", Choice::Stats), ("Finish the match", Choice::Finish)];
        items.extend(
            of_the_rules.iter().chain(&last).map(|&(label, choice)| (label.into(), choice)),
        );
        Menu::new("Menu", items)
    }

    fn choose(&mut self, choice: Choice, now: Now) -> Reaction {
        // A refused choice closes the menu too, so that the pots after a stray Enter choose nothing.
        self.overlay = Overlay::None;

        match choice {
            Choice::Correct => self.overlay = Overlay::Correct(Correction::new(&self.game)?),
            Choice::OtherBroke => {
                self.edit(self.game.breaker_swapped(now.wall), "The break-off has changed hands.")?
            }
            Choice::Enter(entry) => self.enter(entry, now)?,
            Choice::AskWhoConcedes => {
                let item = |side| {
                    (
                        format!("{} concedes", self.game.setup().names[side]),
                        Choice::Enter(Entry::Concede(side)),
                    )
                };
                self.overlay =
                    Overlay::Menu(Menu::new("Who concedes the frame?", Side::BOTH.map(item)));
            }
            Choice::Stats => self.overlay = Overlay::Stats,
            Choice::Finish => {
                self.game.conclude(Entry::Finish.into(), now.wall)?;
                self.note = None;
            }
            Choice::Undo => self.edit(Edit::Undo, "Undone.")?,
            Choice::Rematch => {
                return Ok(Some(Effect::Rematch(Game::new(self.game.rematch()).into())));
            }
            Choice::Home => return Ok(Some(Effect::Back)),
        }
        Ok(None)
    }

    fn press_at_table(&mut self, key: Key, now: Now) -> Reaction {
        let (setup, state) = (self.game.setup(), self.game.state());
        let check = |entry: Entry| setup.play(state, &entry.into()).map(drop);
        match self.pad.read(key, Situation::of(&state.frame), check)? {
            Command::Enter(entry) => self.enter(entry, now)?,
            Command::AnotherBall => {
                self.game.amend(self.amended()?.0)?;
                self.note = None;
            }
            Command::Undo if self.game.undo_leaves_part() => {
                let question = format!("Go back into frame {}?", state.frame_number - 1);
                self.overlay =
                    Overlay::Menu(Menu::new(question, [("Yes, reopen it", Choice::Undo)]));
            }
            Command::Undo => self.edit(Edit::Undo, "Undone.")?,
            Command::Redo => self.edit(Edit::Redo, "Redone.")?,
            Command::Menu if state.frame.is_over() && !state.series.is_over() => {
                self.enter(Entry::NextFrame, now)?
            }
            Command::Menu => self.overlay = Overlay::Menu(self.menu()),
            Command::Stats => self.overlay = Overlay::Stats,
            Command::Back => return Ok(Some(Effect::Back)),
            Command::Wait => {}
        }
        Ok(None)
    }

    fn offer(&self, action: TableKey, hint: Hint) -> Option<Hint> {
        let state = self.game.state();
        match action {
            TableKey::Another => {
                let stroke = self.game.steps().last()?.timed.mv.entry;
                self.amended().ok().map(|(_, on)| hint.labelled(another_label(stroke, on)))
            }
            TableKey::Undo => self.game.can_undo().then_some(hint),
            TableKey::Redo => self.game.can_redo().then_some(hint),
            TableKey::Enter if state.series.is_over() => Some(hint.labelled("rematch")),
            TableKey::Enter if state.frame.is_over() => Some(hint.labelled("next frame")),
            _ => Some(hint),
        }
    }
}

impl Screen for Scoreboard {
    fn press(&mut self, key: Key, now: Now) -> Reaction {
        match &mut self.overlay {
            Overlay::None => return self.press_at_table(key, now),
            Overlay::Stats => {}
            Overlay::Menu(menu) => match menu.press(key)? {
                Outcome::Open => return Ok(None),
                Outcome::Closed => {}
                Outcome::Chosen(choice) => return self.choose(choice, now),
            },
            Overlay::Correct(correction) => match correction.press(key, &mut self.game)? {
                Outcome::Open => return Ok(None),
                Outcome::Closed => {}
                Outcome::Chosen(()) => (self.last_shot_at, self.note) = (None, Some("Corrected.")),
            },
        }
        self.overlay = Overlay::None;
        Ok(None)
    }

    fn focus(&self) -> Focus {
        if let Overlay::Correct(correction) = &self.overlay {
            correction.focus()
        } else {
            self.pad.focus()
        }
    }

    fn chrome(&self) -> Chrome {
        let mut chrome = Chrome { many_hints: true, ..Snooker::chrome(self.game.timeline()) };
        chrome.status = self.pad.status(self.note, self.game.steps().is_empty(), chrome.status);
        chrome.hints = match &self.overlay {
            Overlay::None => {
                let accepts = |entry: Entry| self.game.accepts(&entry.into());
                self.pad.hints(Situation::of(&self.game.state().frame), accepts, |action, hint| {
                    self.offer(action, hint)
                })
            }
            Overlay::Menu(menu) => menu.hints(),
            Overlay::Stats => vec![Hint::new("Any key", "close")],
            Overlay::Correct(correction) => {
                chrome.status = correction.status();
                correction.hints(&self.game)
            }
        };
        chrome
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Now) {
        Snooker::draw(canvas, area, self.game.timeline());
        match &self.overlay {
            Overlay::None => {}
            Overlay::Menu(menu) => menu.draw(canvas, area),
            Overlay::Stats => figures::draw_dialog(canvas, area, self.game.timeline()),
            Overlay::Correct(correction) => correction.draw(canvas, area, &self.game),
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        let official = self.game.setup().rules.is_official();
        let only_official = [
            TableKey::FreeBall,
            TableKey::Again,
            TableKey::Replace,
            TableKey::Safety,
            TableKey::Another,
        ];
        vec![
            TABLE.group_where(|action| official || !only_official.contains(&action)),
            FOUL.group(),
            MENU.group(),
            PICK.group(),
        ]
    }

    fn game(&self) -> Option<GameRef<'_>> {
        Some(GameRef::Snooker(&self.game))
    }
}
