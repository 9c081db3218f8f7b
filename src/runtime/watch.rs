//! The board for a second screen, joined to the game that it follows.

use std::io;
use std::process::ExitCode;

use ratatui::Frame;

use super::follower::{Follower, LOOK_EVERY, Sighting};
use super::session::ThemeChoice;
use super::{Flow, Mouse, Shown, show, terminal};
use crate::rules::game::Millis;
use crate::store::Store;
use crate::ui::app::App;
use crate::ui::input::{Input, Now};
use crate::ui::screen::{Effect, Screen};
use crate::ui::screens::watch::Watching;

#[derive(Debug)]
pub struct Watch {
    app: App,
    follower: Follower,
}

impl Watch {
    pub fn new(follower: Follower, first: Sighting, theme: ThemeChoice, store: &Store) -> Watch {
        Watch { app: theme.app(board(first), store), follower }
    }

    pub fn run(mut self) -> io::Result<ExitCode> {
        let ended = show(&mut self, Mouse::LeftToTheTerminal);
        terminal::leave();
        ended
    }
}

fn board(sighting: Sighting) -> Box<dyn Screen> {
    Box::new(match sighting {
        Ok(game) => Watching::new(game),
        Err(error) => Watching::interrupted(&error.to_string()),
    })
}

impl Shown for Watch {
    fn draw(&mut self, frame: &mut Frame, now: Now) {
        self.app.draw(frame, now);
    }

    fn wake_at(&self, now: Now) -> Option<Millis> {
        Some(now.steady + LOOK_EVERY)
    }

    fn handle(&mut self, input: &Input, now: Now) -> Flow {
        match (self.app.handle(input, now), self.follower.news()) {
            (Some(Effect::Quit), _) => Flow::Quit,
            (_, Some(sighting)) => {
                self.app.show(board(sighting));
                Flow::Continue
            }
            (Some(Effect::Repaint), None) => Flow::Repaint,
            (_, None) if *input == Input::Tick => Flow::Unchanged,
            (_, None) => Flow::Continue,
        }
    }
}
