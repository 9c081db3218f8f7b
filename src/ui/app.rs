//! The screen in view, with what lies over every screen: help, messages and the theme.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::bounce::Bounce;
use super::canvas::{Canvas, middle};
use super::chrome::{self, Message};
use super::input::{Input, Key, Now};
use super::keymap::Hint;
use super::keys::{EVERYWHERE, Global, LIST, ListKey};
use super::screen::{Answer, Effect, Focus, Reaction, Screen, refuse};
use super::screens::help;
use super::theme::ThemeName;
use super::widgets::scroll::Scroll;
use crate::rules::any_game::GameRef;
use crate::rules::game::Millis;
use crate::rules::text::clean;

const SMALLEST: (u16, u16) = (40, 12);

#[derive(Debug)]
pub struct App {
    screen: Box<dyn Screen>,
    /// Where Back leads, when that is not home.
    opened_from: Option<Box<dyn Screen>>,
    theme: ThemeName,
    /// `NO_COLOR` is set, so the other themes cannot be shown.
    colourless: bool,
    help: Option<Scroll>,
    /// Stands until the next key.
    message: Option<Message>,
    /// Stands until its cause is gone.
    warning: Option<String>,
    bounce: Bounce,
    /// The window was last seen too small to show the screen.
    hidden: bool,
}

impl App {
    pub fn new(screen: Box<dyn Screen>, theme: ThemeName) -> App {
        App {
            screen,
            opened_from: None,
            theme,
            colourless: false,
            help: None,
            message: None,
            warning: None,
            bounce: Bounce::default(),
            hidden: false,
        }
    }

    pub fn without_colour(self) -> App {
        App { theme: ThemeName::Mono, colourless: true, ..self }
    }

    pub fn show(&mut self, screen: Box<dyn Screen>) {
        (self.screen, self.opened_from) = (screen, None);
    }

    /// Shows a screen from which Back returns to this one.
    pub fn show_over(&mut self, screen: Box<dyn Screen>) {
        self.opened_from = Some(std::mem::replace(&mut self.screen, screen));
    }

    pub fn receive(&mut self, answer: Answer) {
        self.screen.receive(answer);
    }

    pub fn refuse(&mut self, why: &str) {
        self.message = Some(Message::Refusal(clean(why).into_owned()));
    }

    pub fn tell(&mut self, news: &str) {
        self.message = Some(Message::News(clean(news).into_owned()));
    }

    pub fn warn(&mut self, warning: Option<String>) {
        self.warning = warning.map(|warning| clean(&warning).into_owned());
    }

    pub fn game(&self) -> Option<GameRef<'_>> {
        self.screen.game()
    }

    pub fn wake_at(&self, now: Now) -> Option<Millis> {
        self.screen.wake_at(now)
    }

    pub fn handle(&mut self, input: &Input, now: Now) -> Option<Effect> {
        let moved_on = self.screen.tick(now);
        if moved_on || *input != Input::Tick {
            self.message = None;
        }
        let reaction = match input {
            Input::Key(key) if self.hidden => {
                Ok((EVERYWHERE.action(*key) == Some(Global::Quit)).then_some(Effect::Quit))
            }
            Input::Paste(_) if self.hidden => Ok(None),
            Input::Key(key) => self.press(*key, now),
            Input::Paste(text) if self.help.is_none() => self.screen.paste(text),
            Input::Paste(_) | Input::Tick => Ok(None),
        };
        match reaction {
            Ok(Some(Effect::Back)) if let Some(screen) = self.opened_from.take() => {
                self.screen = screen
            }
            Ok(effect) => return effect,
            Err(refused) => self.refuse(&refused.0),
        }
        None
    }

    fn press(&mut self, key: Key, now: Now) -> Reaction {
        if key != Key::Enter {
            self.bounce.reset();
        } else if self.bounce.is_repeat(now.steady) && self.screen.is_paused() {
            return refuse("that Enter came too soon after the last; press it again to go on");
        }
        let global = EVERYWHERE.action(key).filter(|&action| match self.screen.focus() {
            Focus::Commands => true,
            Focus::Text => !matches!(key, Key::Char(_)),
            Focus::Everything => matches!(action, Global::Quit | Global::Repaint),
        });
        match (global, &mut self.help) {
            (Some(Global::Quit), _) => return Ok(Some(Effect::Quit)),
            (Some(Global::Repaint), _) => return Ok(Some(Effect::Repaint)),
            (Some(Global::Theme), _) if self.colourless => {
                self.refuse("NO_COLOR is set, so the theme stays mono")
            }
            (Some(Global::Theme), _) => {
                self.theme = self.theme.next();
                self.tell(&format!("Theme: {}", self.theme));
                return Ok(Some(Effect::RememberTheme(self.theme)));
            }
            (_, Some(scroll)) => match LIST.action(key).and_then(ListKey::rows) {
                Some(rows) => scroll.by(rows),
                None => self.help = None,
            },
            (Some(Global::Help), None) => self.help = Some(Scroll::default()),
            (None, None) => return self.screen.press(key, now),
        }
        Ok(None)
    }

    /// Draws everything, and says where the cursor belongs if a field wants one.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Now) -> Option<Position> {
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, self.theme.theme());
        canvas.fill(area, canvas.theme.page);
        let (width, height) = SMALLEST;
        self.hidden = area.width < width || area.height < height;
        if self.hidden {
            let notice = ["Window too small".into(), format!("Needs {width}x{height}")];
            for (row, line) in middle(area, area.width, 2).rows().zip(notice) {
                canvas.centred(row, line);
            }
            return None;
        }
        let mut chrome = self.screen.chrome();
        let mut help_key = EVERYWHERE.hints().pop();
        if self.help.is_some() {
            chrome.hints = vec![Hint::new("Down", "scroll"), Hint::new("Any other key", "close")];
            help_key = None;
        }
        let help_key = help_key.and_then(|hint| match self.screen.focus() {
            Focus::Commands => Some(Hint::new("?", hint.label)),
            Focus::Text => Some(hint),
            Focus::Everything => None,
        });
        let body = chrome::draw(
            &mut canvas,
            area,
            chrome,
            help_key,
            self.message.as_ref(),
            self.warning.as_deref(),
        );
        match &self.help {
            Some(scroll) => help::draw(&mut canvas, body, self.screen.help(), scroll),
            None => self.screen.draw(&mut canvas, body, now),
        }
        canvas.cursor
    }
}
