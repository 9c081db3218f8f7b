//! A game's board alone, for a screen that people only look at.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use super::replay::GameView;
use crate::rules::any_game::{AnyGame, with_game};
use crate::rules::chars::clean;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::{WATCH, WatchKey};
use crate::ui::screen::{Chrome, Effect, Focus, Reaction, Screen};
use crate::ui::view::View;
use crate::ui::widgets::lettering::Lettering;

#[derive(Debug)]
pub enum Watching {
    Game(AnyGame),
    /// With the reason that there is nothing to show.
    Waiting(String),
}

impl Watching {
    pub fn new(game: Option<AnyGame>) -> Watching {
        let waiting = || Watching::Waiting("The board comes up at the first shot. Q quits.".into());
        game.map_or_else(waiting, Watching::Game)
    }

    pub fn interrupted(why: &str) -> Watching {
        Watching::Waiting(clean(why).into_owned())
    }
}

impl Screen for Watching {
    /// Other keys are not refused, since the refusal would stay up with nobody there to clear it.
    fn press(&mut self, key: Key, _now: Now) -> Reaction {
        Ok(WATCH.action(key).map(|WatchKey::Quit| Effect::Quit))
    }

    fn paste(&mut self, _text: &str) -> Reaction {
        Ok(None)
    }

    fn focus(&self) -> Focus {
        Focus::Everything
    }

    fn chrome(&self) -> Chrome {
        match self {
            Watching::Game(game) => {
                with_game!(game.as_ref(), game => GameView::chrome(game.timeline()))
            }
            Watching::Waiting(why) => {
                Chrome { title: vec!["Watch".into()], status: why.clone(), ..Chrome::default() }
            }
        }
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        match self {
            Watching::Game(game) => with_game!(game.as_ref(), game => {
                GameView::render_without_log(game.timeline(), area, buf, view)
            }),
            Watching::Waiting(_) => Lettering::new("Waiting for play", view.theme.muted)
                .render(area.centered_vertically(Length(area.height / 3)), buf),
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![WATCH.group()]
    }
}
