//! The keys and menu of solo practice.

use ratatui::layout::Rect;

use super::pad::{Command, Pad, Situation};
use crate::rules::any_game::GameRef;
use crate::rules::game::{Edit, Game, Rules};
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::refusal::Refusal;
use crate::ui::canvas::Canvas;
use crate::ui::columns::wrapped;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{Hint, KeyGroup};
use crate::ui::keys::{FOUL, MENU, TABLE, TableKey};
use crate::ui::screen::{Chrome, Effect, Focus, Reaction, Screen};
use crate::ui::screens::replay::GameView;
use crate::ui::widgets::menu::{Menu, Outcome};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Stats,
    Finish,
    Again,
    Home,
}

#[derive(Debug)]
enum Overlay {
    None,
    Menu(Menu<Choice>),
    Stats,
}

#[derive(Debug)]
pub struct PracticeScreen {
    game: Game<Practice>,
    pad: Pad,
    overlay: Overlay,
    undone: bool,
}

impl PracticeScreen {
    pub fn new(game: Game<Practice>) -> PracticeScreen {
        PracticeScreen { game, pad: Pad::default(), overlay: Overlay::None, undone: false }
    }

    fn situation(&self) -> Situation {
        Situation { table: self.game.state().table, learner: false, toss: false }
    }

    /// The last pot with one more red down.
    fn amended(&self) -> Result<Entry, Refusal> {
        let turn =
            self.game.timeline().turns().next_back().filter(|turn| turn.after.ended.is_none());
        let (turn, table) = turn
            .and_then(|turn| turn.before.table.map(|table| (turn, table)))
            .ok_or(Refusal::NothingToAdd)?;
        let entry = turn.mv.with_another_ball(table.on())?;
        self.game.setup().play(turn.before, &entry).map(|_| entry)
    }

    fn choose(&mut self, choice: Choice, now: Now) -> Reaction {
        self.overlay = Overlay::None;
        match choice {
            Choice::Stats => self.overlay = Overlay::Stats,
            Choice::Finish => self.game.play(Entry::Finish, now.wall)?,
            Choice::Again => {
                let earlier_best = Some(self.game.setup().best(self.game.state()));
                return Ok(Some(Effect::Rematch(
                    Game::new(Practice { earlier_best, ..self.game.setup().clone() }).into(),
                )));
            }
            Choice::Home => return Ok(Some(Effect::Back)),
        }
        self.undone = false;
        Ok(None)
    }

    fn press_at_table(&mut self, key: Key, now: Now) -> Reaction {
        let (situation, game) = (self.situation(), &self.game);
        let command = self
            .pad
            .read(key, situation, |entry| game.setup().play(game.state(), &entry).map(drop))?;
        match command {
            Command::Enter(entry) => self.game.play(entry, now.wall)?,
            Command::AnotherBall => self.game.amend(self.amended()?)?,
            Command::Undo => self.game.apply(Edit::Undo)?,
            Command::Redo => self.game.apply(Edit::Redo)?,
            Command::Menu => {
                let next = if game.state().finished {
                    ("Practise again", Choice::Again)
                } else {
                    ("Finish", Choice::Finish)
                };
                self.overlay = Overlay::Menu(Menu::new(
                    "Menu",
                    [("Statistics", Choice::Stats), next, ("Home", Choice::Home)],
                ));
            }
            Command::Stats => self.overlay = Overlay::Stats,
            Command::Back => return Ok(Some(Effect::Back)),
            Command::Wait => {}
        }
        self.undone = command == Command::Undo;
        Ok(None)
    }
}

impl Screen for PracticeScreen {
    fn press(&mut self, key: Key, now: Now) -> Reaction {
        match &mut self.overlay {
            Overlay::None => return self.press_at_table(key, now),
            Overlay::Stats => {}
            Overlay::Menu(menu) => match menu.press(key)? {
                Outcome::Open => return Ok(None),
                Outcome::Closed => {}
                Outcome::Chosen(choice) => return self.choose(choice, now),
            },
        }
        self.overlay = Overlay::None;
        Ok(None)
    }

    fn focus(&self) -> Focus {
        self.pad.focus()
    }

    fn chrome(&self) -> Chrome {
        let mut chrome = Chrome { many_hints: true, ..Practice::chrome(self.game.timeline()) };
        chrome.status = self.pad.status(
            self.undone.then_some("Undone."),
            self.game.steps().is_empty(),
            chrome.status,
        );
        let offer = |action, hint| match action {
            TableKey::Another => self.amended().is_ok().then_some(hint),
            TableKey::Undo => self.game.can_undo().then_some(hint),
            TableKey::Redo => self.game.can_redo().then_some(hint),
            _ => Some(hint),
        };
        chrome.hints = match &self.overlay {
            Overlay::None => {
                self.pad.hints(self.situation(), |entry| self.game.accepts(&entry), offer)
            }
            Overlay::Menu(menu) => menu.hints(),
            Overlay::Stats => vec![Hint::new("Any key", "close")],
        };
        chrome
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Now) {
        Practice::draw(canvas, area, self.game.timeline());
        match &self.overlay {
            Overlay::None => {}
            Overlay::Menu(menu) => menu.draw(canvas, area),
            Overlay::Stats => {
                let rows = self.game.state().attempts.rows();
                let lines: Vec<_> = rows
                    .iter()
                    .flat_map(|(label, value)| wrapped(&format!("{label:<12}{value}"), 38))
                    .collect();
                let inside = canvas.dialog(area, "This practice", 38, lines.len());
                canvas.lines(inside, lines);
            }
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        let needs_opponent =
            [TableKey::FreeBall, TableKey::Again, TableKey::Replace, TableKey::Safety];
        vec![
            TABLE.group_where(|action| !needs_opponent.contains(&action)),
            FOUL.group(),
            MENU.group(),
        ]
    }

    fn game(&self) -> Option<GameRef<'_>> {
        Some(GameRef::Practice(&self.game))
    }
}
