//! Any game, step by step: its own screen, the sheet beneath, and a sentence on each entry.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::rules::game::{Millis, Rules, Timeline};
use crate::rules::replay::Replay;
use crate::ui::canvas::{Canvas, split_bottom};
use crate::ui::columns::width_of;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::KeyGroup;
use crate::ui::keys::{REPLAY, ReplayKey};
use crate::ui::screen::{Chrome, Effect, Reaction, Screen, refuse, unbound};

const STEP_TIME: Millis = 900;

/// How a game looks, with nobody at the keys.
pub trait GameView: Rules {
    /// The title, the score and the status line.
    fn chrome(timeline: Timeline<Self>) -> Chrome;

    fn draw(canvas: &mut Canvas, area: Rect, timeline: Timeline<Self>);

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

    /// As much of the sheet as fits, with the current entry in brackets.
    fn sheet_lines(&self, canvas: &Canvas, width: u16, rows: u16) -> Vec<Line<'static>> {
        let (setup, moves, position) =
            (self.replay.timeline().setup, self.replay.moves(), self.replay.position());
        // Whole pages, so that the mark moves along a sheet that stands still.
        let per_page = usize::from(width / 3 * rows).saturating_sub(rows.into()).max(1);
        let page = position.saturating_sub(1) / per_page * per_page;
        let lay_out = |first: usize| {
            let (mut lines, mut marked_row) = (vec![Line::default()], 0);
            for (number, mv) in (first + 1..).zip(&moves[first..moves.len().min(page + per_page)]) {
                let entry = setup.sheet_entry(mv)?;
                let span = match number.cmp(&position) {
                    std::cmp::Ordering::Less => Span::raw(format!(" {entry} ")),
                    std::cmp::Ordering::Equal => {
                        Span::styled(format!("[{entry}]"), canvas.theme.selected)
                    }
                    std::cmp::Ordering::Greater => {
                        Span::styled(format!(" {entry} "), canvas.theme.muted)
                    }
                };
                if lines.last()?.width() + span.width() > width.into() {
                    lines.push(Line::default());
                }
                lines.last_mut()?.push_span(span);
                marked_row = if number == position { lines.len() } else { marked_row };
            }
            Some(lines.split_off(marked_row.saturating_sub(rows.into())))
        };
        lay_out(page).filter(|_| !moves.is_empty()).unwrap_or_default()
    }
}

fn variable_lines(canvas: &Canvas, variables: Vec<(&str, i64)>, width: u16) -> Vec<Line<'static>> {
    let (equals, gap) = if canvas.compact { ("=", " ") } else { (" = ", "    ") };
    let mut lines: Vec<Line> = vec![];
    for (name, value) in variables {
        let (name, value) = (format!("{name}{equals}"), format!("{value}{gap}"));
        if lines.last().is_none_or(|line| {
            line.width() + usize::from(width_of(&name) + width_of(value.trim_end())) > width.into()
        }) {
            lines.push(Line::default());
        }
        if let Some(line) = lines.last_mut() {
            line.spans.extend([name.into(), Span::styled(value, canvas.theme.accent)]);
        }
    }
    lines
}

impl<R: GameView> Screen for ReplayScreen<R> {
    fn press(&mut self, key: Key, now: Now) -> Reaction {
        let action = REPLAY.action(key).ok_or_else(unbound)?;
        let was_playing = self.next_step.take().is_some();
        match action {
            ReplayKey::Forward if self.replay.is_at_end() => {
                return refuse("this is the end; Home goes back to the start");
            }
            ReplayKey::Reverse if self.replay.position() == 0 => {
                return refuse("this is the start");
            }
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
        chrome.hints = REPLAY.hints_where(|action, hint| match action {
            ReplayKey::Forward | ReplayKey::End => (!at_end).then_some(hint),
            ReplayKey::Reverse | ReplayKey::Start => (position > 0).then_some(hint),
            ReplayKey::Play if self.next_step.is_some() => Some(hint.labelled("pause")),
            ReplayKey::Play | ReplayKey::Leave => Some(hint),
        });
        chrome
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Now) {
        let timeline = self.replay.timeline();
        let (width, sheet_rows) = (area.width - 2, if canvas.compact { 1 } else { 2 });
        let mut lines = variable_lines(canvas, R::variables(timeline.state()), width);
        let sheet = self.sheet_lines(canvas, width, sheet_rows);
        let rows = lines.len() as u16 + if sheet.is_empty() { 0 } else { sheet_rows };
        lines.extend(sheet);
        let (board, beneath) = split_bottom(area, rows);
        R::draw(canvas, board, timeline);
        canvas.lines(beneath.inner(Margin::new(1, 0)), lines);
    }

    fn help(&self) -> Vec<KeyGroup> {
        vec![REPLAY.group()]
    }
}
