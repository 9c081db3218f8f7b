//! The screens joined to the store: an input is played, saved, and only then drawn.

use std::fmt::Display;

use anyhow::Context;
use ratatui::Frame;

use super::autosave::Autosave;
use super::launch::{self, Launched};
use super::voice::Voice;
use super::{Flow, choices};
use crate::files::routines::Library;
use crate::files::tile_set;
use crate::rules::any_game::{AnyGame, AnyReplay, GameRef};
use crate::rules::game::Millis;
use crate::rules::summary::Kind;
use crate::store::{Slot, Store, local_day};
use crate::text::joined;
use crate::ui::app::App;
use crate::ui::input::{Input, Now};
use crate::ui::request::Choices;
use crate::ui::screen::{Answer, Effect, Screen};
use crate::ui::screens::form::{Form, Known};
use crate::ui::screens::history::History;
use crate::ui::screens::home::Home;
use crate::ui::screens::stats::StatsScreen;
use crate::ui::screens::{playing, replaying};
use crate::ui::theme::ThemeName;

/// The first screen.
#[derive(Debug)]
pub enum Opening {
    Home,
    Game(AnyGame, Slot),
    Replay(AnyReplay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeChoice {
    /// The theme that was chosen last, or else this one.
    Remembered(ThemeName),
    Fixed(ThemeName),
    /// `NO_COLOR` is set.
    NoColour,
}

impl ThemeChoice {
    pub(super) fn app(self, screen: Box<dyn Screen>, store: &Store) -> App {
        match self {
            ThemeChoice::Remembered(otherwise) => {
                let remembered = store.theme().and_then(|name| name.parse().ok());
                App::new(screen, remembered.unwrap_or(otherwise))
            }
            ThemeChoice::Fixed(theme) => App::new(screen, theme),
            ThemeChoice::NoColour => App::new(screen, ThemeName::Mono).without_colour(),
        }
    }
}

#[derive(Debug)]
pub struct Session {
    app: App,
    autosave: Autosave,
    /// Kept here too, so that the form remembers within a run that saves nothing.
    choices: Option<Choices>,
    voice: Option<Voice>,
}

impl Session {
    pub fn new(opening: Opening, store: Store, theme: ThemeChoice, now: Now) -> Session {
        let mut autosave = Autosave::new(store);
        let screen = match opening {
            Opening::Home => home(&mut autosave),
            Opening::Replay(replay) => replaying(replay),
            Opening::Game(game, slot) => {
                autosave.switch(None, slot);
                playing(game)
            }
        };
        let app = theme.app(screen, &autosave.store);
        let mut session = Session { app, autosave, choices: None, voice: None };
        // A clock may have run out while the game was closed.
        session.handle(&Input::Tick, now);
        session
    }

    /// Calls each shot from here on.
    pub fn speak_with(&mut self, voice: Option<Voice>) {
        self.voice = voice;
    }

    /// Work that can wait until the first screen is up. Says whether that screen has changed.
    pub fn settle(&mut self) -> bool {
        if self.autosave.is_enabled() {
            let opened = self.autosave.store.check_ahead();
            self.autosave.or_warn(opened);
            self.show_failure();
        }
        self.autosave.failure().is_some()
    }

    /// Shows notes until the next key.
    pub fn tell(&mut self, notes: &[impl Display]) {
        if !notes.is_empty() {
            self.app.tell(&joined(notes, ". "));
        }
    }

    fn show_failure(&mut self) {
        let failure = self.autosave.failure();
        self.app.warn(
            failure.map(|failure| {
                format!("Not saving: {} ({})", failure.cause, failure.path.display())
            }),
        );
    }

    pub fn draw(&mut self, frame: &mut Frame, now: Now) {
        self.app.draw(frame, now);
    }

    pub fn wake_at(&self, now: Now) -> Option<Millis> {
        let retry = self.autosave.retry_at();
        self.app.wake_at(now).into_iter().chain(retry).min()
    }

    pub fn handle(&mut self, input: &Input, now: Now) -> Flow {
        let edits = self.app.game().map(GameRef::edit_count);
        let effect = self.app.handle(input, now);
        self.speak(edits);
        if *input == Input::Tick {
            self.autosave.retry(self.app.game(), now);
        }
        self.autosave.sync(self.app.game(), now);
        let usual = if self.app.rings() { Flow::Ring } else { Flow::Continue };
        let flow = effect.map_or(Ok(usual), |effect| self.perform(effect, now));
        if let Some(kind) = self.app.screen().wants_records() {
            self.app.receive(Answer::Records(self.autosave.records_to_beat(kind)));
        }
        self.show_failure();
        flow.unwrap_or_else(|error| {
            self.app.refuse(&format!("{error:#}"));
            Flow::Continue
        })
    }

    /// Calls what has been done to the game since it had that many edits.
    fn speak(&mut self, edits: Option<usize>) {
        let Some(voice) = &self.voice else { return };
        if let Some(game) = self.app.game().filter(|game| Some(game.edit_count()) != edits) {
            voice.call(game);
        }
        if let Some(fault) = voice.fault() {
            self.app.refuse(&fault);
        }
    }

    /// The games that could not be saved, and why.
    pub fn close(self, now: Millis) -> Option<(String, Vec<AnyGame>)> {
        self.autosave.close(self.app.game(), now)
    }

    fn perform(&mut self, effect: Effect, now: Now) -> anyhow::Result<Flow> {
        let saving = self.autosave.is_enabled();
        let store = &mut self.autosave.store;
        match effect {
            Effect::Quit => return Ok(Flow::Quit),
            Effect::Repaint => return Ok(Flow::Repaint),
            Effect::Back => {
                self.autosave.switch(self.app.game(), Slot::default());
                self.app.show(home(&mut self.autosave));
            }
            Effect::Form(kind) => {
                let stored = || choices::recall(store);
                let choices = self.choices.clone().or_else(stored).unwrap_or_default();
                let players = store.players().unwrap_or_default();
                let mut known = Known {
                    players,
                    today: local_day(now.wall),
                    seed: launch::random_seed(),
                    routines: vec![],
                    plans: vec![],
                };
                if kind == Kind::Practice {
                    let library = Library::new(store.folder());
                    let (routines, plans) = (library.routines(), library.plans());
                    self.tell(&[routines.faults, plans.faults].concat());
                    known.routines = routines.items;
                    known.plans = plans.items;
                }
                self.app.show(Box::new(Form::new(kind, choices, known)));
            }
            Effect::Start(mut request, choices) => {
                if let Some(id) = super::daily::to_resume(&mut request, store) {
                    return self.perform(Effect::Resume(id), now);
                }
                let Launched { game, notes } = launch::game(request, now.wall)?;
                if saving {
                    let written = choices::remember(store, &choices);
                    self.autosave.or_warn(written);
                }
                self.choices = Some(choices);
                self.tell(&notes);
                self.play(game, Slot::default());
            }
            Effect::Rematch(game) => self.play(game, Slot::default()),
            Effect::Resume(id) => {
                let (game, slot) = self.autosave.reopen(id)?;
                self.play(game, slot);
                self.app.handle(&Input::Tick, now);
                self.autosave.sync(self.app.game(), now);
            }
            Effect::Replay(id) => self.app.show_over(replaying(store.load(id)?.as_ref().replay())),
            Effect::WorkedExample => self.app.show_over(replaying(launch::worked_example()?)),
            Effect::History => {
                let games = store.history()?;
                self.app.show(Box::new(History::new(games.value)));
                self.tell(&games.damaged);
            }
            Effect::Stats => {
                let records = store.records()?;
                self.app.show_over(Box::new(StatsScreen::new(records.value, local_day(now.wall))));
                self.tell(&records.damaged);
            }
            Effect::Routines => {
                let routines = Library::new(store.folder()).routines();
                self.app.receive(Answer::Routines(routines.items));
                self.tell(&routines.faults);
            }
            Effect::Summary(id) => {
                self.app.receive(Answer::Summary(store.load(id)?.as_ref().parts()))
            }
            Effect::Delete(id) => {
                store.delete(id)?;
                self.app.receive(Answer::Deleted(id));
                self.app.tell(&format!("Game {id} is deleted."));
            }
            Effect::RememberTheme(theme) if saving => {
                store.set_theme(theme.name()).context("the theme cannot be remembered")?
            }
            Effect::RememberTheme(_) => {}
        }
        Ok(Flow::Continue)
    }

    fn play(&mut self, game: AnyGame, slot: Slot) {
        self.autosave.switch(self.app.game(), slot);
        self.app.show(playing(game));
    }
}

fn home(autosave: &mut Autosave) -> Box<dyn Screen> {
    Box::new(Home::new(tile_set::english(), autosave.resumable()))
}
