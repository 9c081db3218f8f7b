//! Any game, step by step: its own screen, the sheet beneath, and a sentence on each entry.

use std::cmp::Ordering;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::rules::game::{Millis, Timeline};
use crate::rules::replay::Replay;
use crate::text::moves::Described;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{REPLAY, ReplayKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen};
use crate::ui::view::View;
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
}

impl<R: GameView> ReplayScreen<R> {
    pub fn new(replay: Replay<R>) -> Self {
        ReplayScreen { replay, next_step: None }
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

    fn plan(&self, action: ReplayKey) -> Result<ReplayKey, Refused> {
        match action {
            ReplayKey::Forward | ReplayKey::End if self.replay.is_at_end() => {
                refuse("this is the end; Home goes back to the start")
            }
            ReplayKey::Reverse | ReplayKey::Start if self.replay.position() == 0 => {
                refuse("this is the start")
            }
            _ => Ok(action),
        }
    }

    /// As much of the sheet as fits, with the current entry in brackets.
    fn sheet_lines(&self, width: u16, rows: u16, view: &View) -> Vec<Line<'static>> {
        let (setup, position) = (self.replay.timeline().setup, self.replay.position());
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
        let action = self.plan(REPLAY.bound(key)?)?;
        let was_playing = self.next_step.take().is_some();
        match action {
            ReplayKey::Forward => self.step(1),
            ReplayKey::Reverse => self.step(-1),
            ReplayKey::Start => self.replay.seek(0),
            ReplayKey::End => self.replay.seek(usize::MAX),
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
        let pause = |action: &ReplayKey| {
            (*action == ReplayKey::Play && self.next_step.is_some()).then(|| "pause".into())
        };
        chrome.hints = REPLAY.hints_as(|action, _| self.plan(action), pause);
        chrome
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let timeline = self.replay.timeline();
        let (width, sheet_rows) = (area.width - 2, if view.compact { 1 } else { 2 });
        let mut lines = variable_lines(R::variables(timeline.state()), width, view);
        let sheet = self.sheet_lines(width, sheet_rows, view);
        let rows = lines.len() as u16 + if sheet.is_empty() { 0 } else { sheet_rows };
        lines.extend(sheet);
        let [board, beneath] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        R::render(timeline, board, buf, view);
        view.cover(board);
        Text::from(lines).render(beneath.inner(Margin::new(1, 0)), buf);
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![REPLAY.group()]
    }
}
