//! One shell for anything played at the table: the pad, undo, the menu, Correct and the figures.

pub mod cloth;
mod correct;
mod pad;
mod preview;
pub mod set_table;
mod shot_clock;

use std::fmt::Debug;

use ratatui::prelude::*;

use self::correct::Correction;
use self::pad::{Command, Pad, Situation};
pub use self::preview::Mended;
use self::set_table::SetTable;
use self::shot_clock::ShotClock;
use super::replay::GameView;
use crate::rules::any_game::GameRef;
use crate::rules::clock::Clock;
use crate::rules::game::{Edit, Game, Millis, Rules, Tail, Timed};
use crate::rules::snooker::at_table::TableRules;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::refusal::Refusal;
use crate::rules::summary::{Kind, Summed};
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{Hint, KeyGroup, Refused, unbound};
use crate::ui::keys::{MENU, PICK, SET_TABLE, SOMETIMES, SometimesKey};
use crate::ui::screen::{Answer, Chrome, Effect, Focus, Reaction, Screen};
use crate::ui::view::View;
use crate::ui::widgets::area::cut_top;
use crate::ui::widgets::menu::{Menu, Outcome};

type Move<G> = <<G as TableGame>::Rules as Rules>::Move;

/// What one game adds to the shell.
pub trait TableGame: Debug {
    type Rules: TableRules + GameView + Summed + Clone;

    fn game_ref(game: &Game<Self::Rules>) -> GameRef<'_>;

    /// An entry with what comes from outside. `gap` is the time since the last, where that is known.
    fn to_move(&self, game: &Game<Self::Rules>, entry: Entry, gap: Option<Millis>) -> Move<Self>;

    fn menu(&self, game: &Game<Self::Rules>, now: Millis) -> Menu<Intent<Move<Self>>>;

    /// What Enter does and is called, where that is not simply the menu.
    fn on_enter(&self, game: &Game<Self::Rules>) -> Option<(Intent<Move<Self>>, &'static str)>;

    /// The limit on the next shot, if there is one.
    fn shot_clock(&self, _game: &Game<Self::Rules>) -> Option<Clock> {
        None
    }

    /// What Correct offers for this shot, besides changing and removing it.
    fn other_mends(_game: &Game<Self::Rules>, _shot: usize) -> Vec<(String, Mended<Move<Self>>)> {
        vec![]
    }

    /// In a game with visits, those that a correction gives to someone else.
    fn handovers(
        _game: &Game<Self::Rules>,
        _mended: &Game<Self::Rules>,
        _kept: usize,
    ) -> Option<Vec<String>> {
        None
    }

    /// What to ask before an undo, if anything.
    fn undo_question(&self, _game: &Game<Self::Rules>) -> Option<String> {
        None
    }

    fn render(&self, game: &Game<Self::Rules>, area: Rect, buf: &mut Buffer, view: &View) {
        Self::Rules::render(game.timeline(), area, buf, view);
    }

    fn render_menu(
        &self,
        menu: &Menu<Intent<Move<Self>>>,
        area: Rect,
        buf: &mut Buffer,
        view: &View,
    ) {
        menu.render(area, buf, view);
    }

    /// The footer's word for an entry, where the game has one of its own.
    fn label(&self, _game: &Game<Self::Rules>, _entry: Entry) -> Option<String> {
        None
    }

    fn render_figures(&self, game: &Game<Self::Rules>, area: Rect, buf: &mut Buffer, view: &View);

    fn wants_records(&self) -> Option<Kind> {
        None
    }

    /// Takes what it asked for, and may open a menu of it.
    fn receive(
        &mut self,
        _game: &Game<Self::Rules>,
        _answer: Answer,
    ) -> Option<Menu<Intent<Move<Self>>>> {
        None
    }
}

/// What a key or a menu's item sets out to do.
#[derive(Clone, Debug)]
pub enum Intent<M> {
    Enter(Entry),
    /// A move that holds more than its entry.
    Play(M),
    /// With the word that the status line has for it.
    Edit(Edit<M>, Option<&'static str>),
    MainMenu,
    Menu(Box<Menu<Intent<M>>>),
    Correct,
    SetTable(Box<SetTable>),
    AskPenalty,
    PauseClock,
    Figures,
    Do(Effect),
    Nothing,
}

#[derive(Debug)]
enum Overlay<M> {
    None,
    Menu(Menu<Intent<M>>),
    Figures,
    Correct(Correction<M>),
    SetTable(Box<SetTable>),
}

#[derive(Debug)]
pub struct TableScreen<G: TableGame> {
    own: G,
    game: Game<G::Rules>,
    pad: Pad,
    overlay: Overlay<Move<G>>,
    /// When the shot before was entered. A resume, an undo or a new rack leaves nothing to time from.
    last_shot_at: Option<Millis>,
    /// What the latest key did, where that was not simply the latest move.
    note: Option<&'static str>,
    clock: ShotClock,
    is_ringing: bool,
}

impl<G: TableGame> TableScreen<G> {
    pub fn new(own: G, game: Game<G::Rules>) -> Self {
        TableScreen {
            own,
            game,
            pad: Pad::default(),
            overlay: Overlay::None,
            last_shot_at: None,
            note: None,
            clock: ShotClock::default(),
            is_ringing: false,
        }
    }

    fn situation(&self) -> Situation<'_, G::Rules> {
        let last = self.game.timeline().turns().next_back();
        let last = last.map(|turn| (turn.before, G::Rules::entry(turn.mv)));
        Situation { setup: self.game.setup(), state: self.game.state(), last }
    }

    /// What a command would do now, and its word in the footer if that is not the usual one.
    fn plan(&self, command: Command) -> Result<(Intent<Move<G>>, Option<String>), Refused> {
        let editing = |edit, note| self.game.check(&edit).map(|_| Intent::Edit(edit, note));
        let intent = match command {
            Command::Enter(entry) => {
                return Ok((Intent::Enter(entry), self.own.label(&self.game, entry)));
            }
            Command::Amend(entry, _) => {
                let last = self
                    .game
                    .steps()
                    .last()
                    .map(|step| G::Rules::with_entry(&step.timed.mv, entry));
                Intent::Edit(
                    last.and_then(|mv| self.game.amendment(mv)).ok_or(Refusal::NothingToAdd)?,
                    None,
                )
            }
            Command::Ask(_) => Intent::Nothing,
            Command::Undo => {
                let undo = editing(Edit::Undo, Some("Undone."))?;
                match self.own.undo_question(&self.game) {
                    Some(question) => {
                        Intent::Menu(Menu::new(question, [("Yes, reopen it", undo)]).into())
                    }
                    None => undo,
                }
            }
            Command::Redo => editing(Edit::Redo, Some("Redone."))?,
            Command::Menu => match self.own.on_enter(&self.game) {
                Some((intent, label)) => return Ok((intent, Some(label.into()))),
                None => Intent::MainMenu,
            },
            Command::Figures => Intent::Figures,
            Command::Back => Intent::Do(Effect::Back),
        };
        Ok((intent, None))
    }

    fn plan_sometimes(&self, action: SometimesKey) -> Option<Intent<Move<G>>> {
        let is_enter_busy =
            !matches!(self.own.on_enter(&self.game), None | Some((Intent::MainMenu, _)));
        match action {
            _ if self.pad.question().is_some() => None,
            SometimesKey::Menu => is_enter_busy.then_some(Intent::MainMenu),
            SometimesKey::Pause => self.own.shot_clock(&self.game).map(|_| Intent::PauseClock),
        }
    }

    fn perform(&mut self, intent: Intent<Move<G>>, now: Now) -> Reaction {
        // A refused choice closes the menu too, so that the pots after a stray Enter choose nothing.
        self.overlay = Overlay::None;
        let edits = self.game.journal().len();
        match intent {
            Intent::Enter(entry) => {
                let gap = self.last_shot_at.map(|at| now.steady - at);
                self.game.play(self.own.to_move(&self.game, entry, gap), now.wall)?;
                let is_new_rack = matches!(entry, Entry::NextFrame | Entry::Rerack);
                self.last_shot_at = (!is_new_rack).then_some(now.steady);
                self.note = None;
            }
            Intent::Play(mv) => {
                self.game.play(mv, now.wall)?;
                self.note = None;
            }
            Intent::Edit(edit, note) => {
                self.game.apply(edit)?;
                self.last_shot_at = self.last_shot_at.filter(|_| note.is_none());
                self.note = note;
            }
            Intent::MainMenu => self.overlay = Overlay::Menu(self.own.menu(&self.game, now.wall)),
            Intent::Menu(menu) => self.overlay = Overlay::Menu(*menu),
            Intent::Correct => self.overlay = Overlay::Correct(Correction::new(&self.game)?),
            Intent::SetTable(form) => self.overlay = Overlay::SetTable(form),
            Intent::AskPenalty => self.pad = Pad::asking_penalty(&self.situation())?,
            Intent::PauseClock => {
                self.clock = self.clock.toggled(self.own.shot_clock(&self.game), now)
            }
            Intent::Figures => self.overlay = Overlay::Figures,
            Intent::Do(effect) => return Ok(Some(effect)),
            Intent::Nothing => {}
        }
        if self.game.journal().len() > edits {
            self.clock = ShotClock::started(self.own.shot_clock(&self.game), now);
        }
        Ok(None)
    }
}

impl<G: TableGame> Screen for TableScreen<G> {
    fn press(&mut self, key: Key, now: Now) -> Reaction {
        let sometimes = SOMETIMES.action(key).and_then(|action| self.plan_sometimes(action));
        let outcome = match &mut self.overlay {
            Overlay::None if let Some(intent) = sometimes => Outcome::Chosen(intent),
            Overlay::SetTable(form) => form.press(key)?.map(|entries| {
                let moves = entries
                    .into_iter()
                    .map(|entry| Timed { at: now.wall, mv: entry.into() })
                    .collect();
                Intent::Edit(
                    Edit::Rewrite(Tail { from: self.game.steps().len(), moves }),
                    Some("The table is set."),
                )
            }),
            Overlay::None => {
                let mut pad = self.pad;
                let command = pad.press(key, &self.situation());
                self.pad = pad;
                Outcome::Chosen(self.plan(command?)?.0)
            }
            Overlay::Figures => Outcome::Closed,
            Overlay::Menu(menu) => menu.press(key)?,
            Overlay::Correct(correction) => correction
                .press::<G>(key, &self.game)?
                .map(|edit| Intent::Edit(edit, Some("Corrected."))),
        };
        match outcome {
            Outcome::Open => Ok(None),
            Outcome::Closed => self.perform(Intent::Nothing, now),
            Outcome::Chosen(intent) => self.perform(intent, now),
        }
    }

    fn mark(&mut self, row: usize) {
        match &mut self.overlay {
            Overlay::Correct(correction) => correction.mark(row),
            Overlay::Menu(menu) => menu.mark(row),
            Overlay::SetTable(form) => form.mark(row),
            Overlay::None | Overlay::Figures => {}
        }
    }

    fn wheel_key(&self, arrow: Key) -> Option<Key> {
        match &self.overlay {
            Overlay::Menu(_) | Overlay::SetTable(_) => Some(arrow),
            Overlay::Correct(correction) => (!correction.is_keying()).then_some(arrow),
            Overlay::None | Overlay::Figures => None,
        }
    }

    fn is_paused(&self) -> bool {
        matches!(&self.overlay, Overlay::Correct(correction) if correction.is_previewing())
    }

    fn wake_at(&self, now: Now) -> Option<Millis> {
        self.clock.wake_at(now)
    }

    fn tick(&mut self, now: Now) -> bool {
        self.is_ringing |= self.clock.tick(now);
        false
    }

    fn rings(&mut self) -> bool {
        std::mem::take(&mut self.is_ringing)
    }

    fn focus(&self) -> Focus {
        if let Overlay::Correct(correction) = &self.overlay {
            correction.focus()
        } else {
            self.pad.focus()
        }
    }

    fn chrome(&self) -> Chrome {
        let mut chrome = Chrome { many_hints: true, ..G::Rules::chrome(self.game.timeline()) };
        if let Some(note) = self.note {
            let last = if self.game.steps().is_empty() { "" } else { "Last: " };
            chrome.status = format!("{note} {last}{}", chrome.status);
        }
        chrome.status = self.pad.question().unwrap_or(chrome.status);
        chrome.hints = match &self.overlay {
            Overlay::None => {
                let entries =
                    self.pad.hints(&self.situation(), |command| Ok(self.plan(command)?.1));
                [
                    entries,
                    SOMETIMES.hints(|action, _| self.plan_sometimes(action).ok_or_else(unbound)),
                ]
                .concat()
            }
            Overlay::SetTable(form) => {
                chrome.status = form.status();
                SET_TABLE.all_hints()
            }
            Overlay::Menu(menu) => menu.hints(),
            Overlay::Figures => vec![Hint::new("Any key", "close", Key::Esc)],
            Overlay::Correct(correction) => {
                chrome.status = correction.status();
                correction.hints(&self.game)
            }
        };
        chrome
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let clock = self.own.shot_clock(&self.game);
        let clock_rows = clock.map_or(0, |_| ShotClock::rows(area));
        let [top, board] = cut_top(area, clock_rows);
        clock.into_iter().for_each(|clock| self.clock.render(clock, top, buf, view));
        self.own.render(&self.game, board, buf, view);
        match &self.overlay {
            Overlay::None => self.pad.render(&self.situation(), area, buf, view),
            Overlay::Menu(menu) => self.own.render_menu(menu, area, buf, view),
            Overlay::SetTable(form) => form.render(area, buf, view),
            Overlay::Figures => self.own.render_figures(&self.game, area, buf, view),
            Overlay::Correct(correction) => correction.render(&self.game, area, buf, view),
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        [pad::help(self.game.setup()), vec![SOMETIMES.group(), MENU.group(), PICK.group()]].concat()
    }

    fn wants_records(&self) -> Option<Kind> {
        self.own.wants_records()
    }

    fn receive(&mut self, answer: Answer) {
        if let Some(menu) = self.own.receive(&self.game, answer) {
            self.overlay = Overlay::Menu(menu);
        }
    }

    fn game(&self) -> Option<GameRef<'_>> {
        Some(G::game_ref(&self.game))
    }
}
