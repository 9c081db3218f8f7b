//! Any game, step by step: its own screen, the sheet beneath, and a sentence on each entry.

mod lesson;

use std::cmp::Ordering;

use ratatui::prelude::*;

use self::lesson::Lesson;
use crate::rules::game::{Millis, Timeline};
use crate::rules::replay::Replay;
use crate::text::moves::Described;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{Hint, KeyGroup, Refused, refuse};
use crate::ui::keys::{REPLAY, ReplayKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen};
use crate::ui::view::View;
use crate::ui::widgets::area::cut_bottom;
use crate::ui::widgets::flowed;

const STEP_TIME: Millis = 900;

/// How a game looks, with nobody at the keys.
pub trait GameView: Described {
    /// The title, the score and the status line.
    fn chrome(timeline: Timeline<Self>) -> Chrome;

    fn render(timeline: Timeline<Self>, area: Rect, buf: &mut Buffer, view: &View);

    /// The board for people who only watch.
    fn render_without_log(timeline: Timeline<Self>, area: Rect, buf: &mut Buffer, view: &View) {
        Self::render(timeline, area, buf, view);
    }

    /// The move as a sheet has it, for games that have sheets.
    fn sheet_entry(&self, _mv: &Self::Move) -> Option<String> {
        None
    }

    /// Whether a step of the replay ends here.
    fn is_stop(_state: &Self::State) -> bool {
        true
    }

    /// The variables that a student's program would hold, by name.
    fn variables(_state: &Self::State) -> Vec<(&'static str, i64)> {
        vec![]
    }

    /// Whether a replay opens on the lesson, and not on the game's own screen.
    fn is_an_exercise(&self) -> bool {
        false
    }

    /// What to say at the end, beyond the last move's own sentence.
    fn epilogue(&self, _last: &Self::State) -> Option<String> {
        None
    }
}

#[derive(Debug)]
pub struct ReplayScreen<R: GameView> {
    replay: Replay<R>,
    /// When playing, the time of the next step.
    next_step: Option<Millis>,
    shows_lesson: bool,
    /// The next entry is marked but not yet played, for a class to predict.
    is_predicting: bool,
}

impl<R: GameView> ReplayScreen<R> {
    pub fn new(replay: Replay<R>) -> Self {
        let shows_lesson = replay.timeline().setup.is_an_exercise();
        ReplayScreen { replay, next_step: None, shows_lesson, is_predicting: false }
    }

    fn step(&mut self, moves: isize) {
        loop {
            self.replay.seek(self.replay.position().saturating_add_signed(moves));
            if self.replay.position() == 0
                || self.replay.is_at_end()
                || R::is_stop(self.replay.timeline().state())
            {
                return;
            }
        }
    }

    /// The entry that is marked, counting from 1.
    fn marked(&self) -> usize {
        self.replay.position() + usize::from(self.is_predicting)
    }

    fn entry(&self, index: usize) -> Option<String> {
        self.replay.timeline().setup.sheet_entry(self.replay.moves().get(index)?)
    }

    fn plan(&self, action: ReplayKey) -> Result<ReplayKey, Refused> {
        match action {
            ReplayKey::Forward | ReplayKey::End | ReplayKey::Predict if self.replay.is_at_end() => {
                refuse("this is the end; Home goes back to the start")
            }
            ReplayKey::Reverse | ReplayKey::Start if self.replay.position() == 0 => {
                refuse("this is the start")
            }
            ReplayKey::Predict if self.entry(self.replay.position()).is_none() => {
                refuse("there is no entry to predict")
            }
            ReplayKey::Lesson if R::variables(self.replay.timeline().state()).is_empty() => {
                refuse("the lesson is for learner rules")
            }
            _ => Ok(action),
        }
    }

    /// As much of the sheet as fits, with the current entry in brackets.
    fn sheet_lines(&self, width: u16, rows: u16, view: &View) -> Vec<Line<'static>> {
        let (setup, position) = (self.replay.timeline().setup, self.marked());
        // Whole pages, so that the mark moves along a sheet that stands still.
        let per_page = usize::from(width / 3 * rows).saturating_sub(rows.into()).max(1);
        let first = position.saturating_sub(1) / per_page * per_page;
        let page = (first + 1..).zip(self.replay.moves().iter().skip(first).take(per_page));
        let entries = page.filter_map(|(number, mv)| {
            let entry = setup.sheet_entry(mv)?;
            Some(Line::from(match number.cmp(&position) {
                Ordering::Less => Span::raw(format!(" {entry} ")),
                Ordering::Equal => Span::styled(format!("[{entry}]"), view.theme.selected),
                Ordering::Greater => Span::styled(format!(" {entry} "), view.theme.muted),
            }))
        });
        let mut lines = flowed(entries, "", width);
        let is_marked = |line: &Line| line.iter().any(|span| span.content.starts_with('['));
        let marked_row = lines.iter().position(is_marked).unwrap_or(0);
        lines.split_off((marked_row + 1).saturating_sub(rows.into()))
    }
}

fn variable_lines(variables: Vec<(&str, i64)>, width: u16, view: &View) -> Vec<Line<'static>> {
    let (equals, gap) = if view.compact { ("=", " ") } else { (" = ", "    ") };
    let piece = |(name, value): (&str, i64)| {
        Span::raw(format!("{name}{equals}")) + Span::styled(value.to_string(), view.theme.accent)
    };
    flowed(variables.into_iter().map(piece), gap, width)
}

impl<R: GameView> Screen for ReplayScreen<R> {
    fn press(&mut self, key: Key, now: Now) -> Reaction {
        if std::mem::take(&mut self.is_predicting) {
            self.step(1);
            return Ok(None);
        }
        let action = self.plan(REPLAY.bound(key)?)?;
        let was_playing = self.next_step.take().is_some();
        match action {
            ReplayKey::Forward => self.step(1),
            ReplayKey::Reverse => self.step(-1),
            ReplayKey::Start => self.replay.seek(0),
            ReplayKey::End => self.replay.seek(usize::MAX),
            ReplayKey::Predict => self.is_predicting = true,
            ReplayKey::Lesson => self.shows_lesson = !self.shows_lesson,
            ReplayKey::Play if was_playing => {}
            ReplayKey::Play => {
                if self.replay.is_at_end() {
                    self.replay.seek(0);
                }
                self.next_step = Some(now.steady);
                self.tick(now);
            }
            ReplayKey::Leave => return Ok(Some(Effect::Back)),
        }
        Ok(None)
    }

    fn wheel_key(&self, arrow: Key) -> Option<Key> {
        Some(if arrow == Key::Up { Key::Left } else { Key::Right })
    }

    fn wake_at(&self, _now: Now) -> Option<Millis> {
        self.next_step
    }

    fn tick(&mut self, now: Now) -> bool {
        let due = self.next_step.is_some_and(|at| at <= now.steady);
        if due {
            self.step(1);
            self.next_step = (!self.replay.is_at_end()).then_some(now.steady + STEP_TIME);
        }
        due
    }

    fn chrome(&self) -> Chrome {
        let (timeline, position, at_end) =
            (self.replay.timeline(), self.replay.position(), self.replay.is_at_end());
        let mut chrome = R::chrome(timeline);
        chrome.title.push(format!("replay {position}/{}", self.replay.moves().len()));
        if position == 0 {
            chrome.status = "The start. Right takes a step, and Space plays.".into();
        }
        if let Some(epilogue) = timeline.setup.epilogue(self.replay.last()).filter(|_| at_end) {
            chrome.status = format!("{} {epilogue}", chrome.status);
        }
        let label = |action: &ReplayKey| match action {
            ReplayKey::Play if self.next_step.is_some() => Some("pause".into()),
            ReplayKey::Lesson if self.shows_lesson => Some("scoreboard".into()),
            _ => None,
        };
        chrome.hints = REPLAY.hints_as(|action, _| self.plan(action), label);
        if let Some(entry) = self.entry(position).filter(|_| self.is_predicting) {
            chrome.status = format!("Next comes {entry}. What will change?");
            chrome.hints = vec![Hint::new("Any key", "uncover", Key::Right)];
        }
        chrome
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let timeline = self.replay.timeline();
        if self.shows_lesson {
            let before = timeline
                .turns()
                .next_back()
                .filter(|_| !self.is_predicting)
                .map(|turn| R::variables(turn.before));
            let lesson = Lesson {
                count: self.replay.moves().len(),
                entry: &|index| self.entry(index).unwrap_or_default(),
                i: self.marked().checked_sub(1),
                variables: R::variables(timeline.state()),
                before: before.unwrap_or_default(),
                sentence: &self.chrome().status,
                view,
            };
            return lesson.render(area, buf);
        }
        let (width, sheet_rows) = (area.width - 2, if view.compact { 1 } else { 2 });
        let mut lines = variable_lines(R::variables(timeline.state()), width, view);
        let sheet = self.sheet_lines(width, sheet_rows, view);
        let rows = lines.len() as u16 + if sheet.is_empty() { 0 } else { sheet_rows };
        lines.extend(sheet);
        let [board, beneath] = cut_bottom(area, rows);
        R::render(timeline, board, buf, view);
        view.cover(board);
        Text::from(lines).render(beneath.inner(Margin::new(1, 0)), buf);
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![REPLAY.group()]
    }
}
