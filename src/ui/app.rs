//! The screen in view, with what lies over every screen: help, messages and the theme.

use ratatui::Frame;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::Paragraph;

use super::bounce::Bounce;
use super::chrome::{Message, Surround};
use super::input::{Input, Key, Now};
use super::keymap::{Hint, refuse};
use super::keys::{EVERYWHERE, Global, SCROLL};
use super::screen::{Answer, Effect, Focus, Reaction, Screen};
use super::screens::help::Help;
use super::theme::ThemeName;
use super::view::{Click, View};
use super::widgets::area::paint;
use super::widgets::scroll::Scroll;
use crate::rules::any_game::GameRef;
use crate::rules::chars::clean;
use crate::rules::game::Millis;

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
    /// What can be clicked, as it was last drawn.
    targets: Vec<(Rect, Click)>,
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
            targets: vec![],
        }
    }

    pub fn without_colour(self) -> App {
        App { theme: ThemeName::Mono, colourless: true, ..self }
    }

    pub fn show(&mut self, screen: Box<dyn Screen>) {
        self.screen = screen;
        self.opened_from = None;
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

    pub fn screen(&self) -> &dyn Screen {
        &*self.screen
    }

    pub fn rings(&mut self) -> bool {
        self.screen.rings()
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
            _ if self.hidden => Ok(None),
            Input::Key(key) => self.press(*key, now),
            Input::Click(at) => self.click(*at, now),
            Input::Wheel(arrow) => {
                match self.screen.wheel_key(*arrow).filter(|_| self.help.is_none()) {
                    Some(key) => self.press(key, now),
                    None if self.help.is_some() => self.press(*arrow, now),
                    None => Ok(None),
                }
            }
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

    /// Presses the keys of whatever was drawn last at that place.
    fn click(&mut self, at: Position, now: Now) -> Reaction {
        let keys = match self.targets.iter().rfind(|(area, _)| area.contains(at)) {
            Some((_, Click::Keys(keys))) => keys.clone(),
            Some(&(_, Click::Row(row, key))) => {
                self.screen.mark(row);
                vec![key]
            }
            Some(&(_, Click::Mark(row))) => {
                self.screen.mark(row);
                vec![]
            }
            None => return Ok(None),
        };
        // They may mean something else once the screen has changed.
        self.targets.clear();
        keys.into_iter().try_fold(None, |_, key| self.press(key, now))
    }

    fn press(&mut self, key: Key, now: Now) -> Reaction {
        if self.screen.hurry() && key == Key::Enter {
            self.bounce.is_repeat(now.steady);
            return Ok(None);
        }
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
            (_, Some(scroll)) => match SCROLL.action(key) {
                Some(action) => scroll.by(action.rows()),
                None => self.help = None,
            },
            (Some(Global::Help), None) => self.help = Some(Scroll::default()),
            (None, None) => return self.screen.press(key, now),
        }
        Ok(None)
    }

    pub fn draw(&mut self, frame: &mut Frame, now: Now) {
        let area = frame.area();
        let view = View::new(self.theme.theme(), area, now);
        paint(area, view.theme.page, frame.buffer_mut());
        let (width, height) = SMALLEST;
        self.hidden = area.width < width || area.height < height;
        if self.hidden {
            let notice =
                Paragraph::new(format!("Window too small\nNeeds {width}x{height}")).centered();
            return frame.render_widget(notice, area.centered_vertically(Constraint::Length(2)));
        }
        let mut chrome = self.screen.chrome();
        if self.help.is_some() {
            chrome.hints = SCROLL.all_hints();
            chrome.hints.push(Hint::new("Any other key", "close", Key::Esc));
        }
        let help_key = match self.screen.focus() {
            _ if self.help.is_some() => None,
            Focus::Commands => {
                EVERYWHERE.all_hints().pop().map(|hint| Hint { shown: "?".into(), ..hint })
            }
            Focus::Text => EVERYWHERE.all_hints().pop(),
            Focus::Everything => None,
        };
        let (message, warning) = (self.message.as_ref(), self.warning.as_deref());
        let body = Surround { chrome, help_key, message, warning, view: &view }
            .render_round(area, frame.buffer_mut());
        match &self.help {
            Some(scroll) => {
                frame.render_widget(Help { groups: self.screen.help(), scroll, view: &view }, body)
            }
            None => self.screen.render(body, frame.buffer_mut(), &view),
        }
        if let Some(cursor) = view.cursor.get() {
            frame.set_cursor_position(cursor);
        }
        self.targets = view.into_targets();
    }
}
