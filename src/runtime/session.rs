//! The screens joined to the store: an input is played, saved, and only then drawn.

use anyhow::Context;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::autosave::{Autosave, RETRY, Synced};
use super::launch;
use crate::files::tile_set;
use crate::rules::any_game::{AnyGame, AnyReplay};
use crate::rules::game::Millis;
use crate::store::{Slot, Store};
use crate::ui::app::App;
use crate::ui::input::Input;
use crate::ui::screen::{Answer, Choices, Effect, Screen};
use crate::ui::screens::form::Form;
use crate::ui::screens::history::History;
use crate::ui::screens::home::Home;
use crate::ui::screens::stats::StatsScreen;
use crate::ui::screens::{playing, replaying};
use crate::ui::theme::ThemeName;

const FORM_SETTING: &str = "form";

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

#[derive(Debug)]
pub struct Session {
    app: App,
    autosave: Autosave,
    /// Kept here too, so that the form remembers within a run that saves nothing.
    choices: Option<Choices>,
}

impl Session {
    pub fn new(
        opening: Opening,
        store: Store,
        saving: bool,
        theme: ThemeChoice,
        now: Millis,
    ) -> Session {
        let mut autosave = Autosave::new(store, saving);
        let screen = match opening {
            Opening::Home => home(&mut autosave),
            Opening::Replay(replay) => replaying(replay),
            Opening::Game(game, slot) => {
                autosave.switch(None, slot);
                playing(game)
            }
        };
        let app = match theme {
            ThemeChoice::Remembered(otherwise) => {
                let remembered = autosave.store.theme().and_then(|name| name.parse().ok());
                App::new(screen, remembered.unwrap_or(otherwise))
            }
            ThemeChoice::Fixed(theme) => App::new(screen, theme),
            ThemeChoice::NoColour => App::new(screen, ThemeName::Mono).without_colour(),
        };
        let mut session = Session { app, autosave, choices: None };
        // A clock may have run out while the game was closed.
        session.handle(&Input::Tick, now);
        session
    }

    /// Work that can wait until the first screen is up.
    pub fn settle(&mut self) {
        if self.autosave.enabled {
            let opened = self.autosave.store.check_ahead();
            self.autosave.or_warn(opened);
            self.show_failure();
        }
    }

    fn show_failure(&mut self) {
        let failure = self.autosave.failure();
        self.app.warn(failure.map(|failure| {
            format!("Not saving: {} ({})", failure.trouble, failure.path.display())
        }));
    }

    pub fn draw(&self, buffer: &mut Buffer, now: Millis) -> Option<Position> {
        self.app.draw(buffer, now)
    }

    pub fn wake_at(&self, now: Millis) -> Option<Millis> {
        let retry = self.autosave.wants_retry().then_some(now + RETRY);
        self.app.wake_at(now).into_iter().chain(retry).min()
    }

    pub fn handle(&mut self, input: &Input, now: Millis) -> Flow {
        let effect = self.app.handle(input, now);
        match self.autosave.sync(self.app.game(), now) {
            Synced::Done => {}
            Synced::Forked => self.app.tell(
                "Another copy has played on in this game, so this one is saved as a new game.",
            ),
            Synced::Overtaken(game) => {
                self.app.show(playing(game));
                self.app.refuse("not entered: another copy has played on in this game, and its moves are now shown");
            }
        }
        let flow = effect.map_or(Ok(Flow::Continue), |effect| self.perform(effect, now));
        self.show_failure();
        flow.unwrap_or_else(|error| {
            self.app.refuse(&format!("{error:#}"));
            Flow::Continue
        })
    }

    /// The games that could not be saved, and why.
    pub fn close(self, now: Millis) -> Option<(String, Vec<AnyGame>)> {
        self.autosave.close(self.app.game(), now)
    }

    fn perform(&mut self, effect: Effect, now: Millis) -> anyhow::Result<Flow> {
        let store = &mut self.autosave.store;
        match effect {
            Effect::Quit => return Ok(Flow::Quit),
            Effect::Back => {
                self.autosave.switch(self.app.game(), Slot::default());
                self.app.show(home(&mut self.autosave));
            }
            Effect::Form(kind) => {
                let stored = || serde_json::from_str(&store.setting(FORM_SETTING).ok()??).ok();
                let choices = self.choices.clone().or_else(stored).unwrap_or_default();
                self.app.show(Box::new(Form::new(
                    kind,
                    choices,
                    &tile_set::names(),
                    launch::random_seed(),
                )));
            }
            Effect::Start(request, choices) => {
                let game = launch::game(request, store, now)?;
                if self.autosave.enabled {
                    let written =
                        store.set_setting(FORM_SETTING, &serde_json::to_string(&choices)?);
                    self.autosave.or_warn(written);
                }
                self.choices = Some(choices);
                self.play(game, Slot::default());
            }
            Effect::Rematch(game) => self.play(game, Slot::default()),
            Effect::Resume(id) => {
                let (game, slot) = self.autosave.reopen(id)?;
                self.play(game, slot);
            }
            Effect::Replay(id) => {
                self.app.show_over(replaying(store.load(id)?.0.as_ref().replay()?))
            }
            Effect::WorkedExample => self.app.show_over(replaying(launch::worked_example()?)),
            Effect::History => self.app.show(Box::new(History::new(store.history()?))),
            Effect::Stats => self.app.show_over(Box::new(StatsScreen::new(store.records()?))),
            Effect::Summary(id) => {
                self.app.receive(Answer::Summary(store.load(id)?.0.as_ref().parts()))
            }
            Effect::Delete(id) => {
                anyhow::ensure!(
                    self.autosave.enabled,
                    "with --no-save, saved games are left as they are"
                );
                store.delete(id)?;
                self.app.receive(Answer::Deleted(id));
                self.app.tell(&format!("Game {id} is deleted."));
            }
            Effect::RememberTheme(theme) if self.autosave.enabled => {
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
