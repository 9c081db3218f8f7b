//! Solo practice: this attempt, the best, the average and a chart of attempts.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::cloth::{self, Cloth};
use super::pad::{Command, Pad, Situation};
use crate::rules::any_game::GameRef;
use crate::rules::game::{Edit, Game, Millis, Rules, Timeline};
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::practice::{Practice, Routine};
use crate::rules::snooker::refusal::Refusal;
use crate::rules::snooker::table::On;
use crate::rules::text::{counted, joined};
use crate::ui::canvas::{Canvas, split_bottom, split_left, wrapped};
use crate::ui::input::Key;
use crate::ui::keymap::{Hint, KeyGroup};
use crate::ui::keys::{FOUL, MENU, TABLE, TableKey};
use crate::ui::screen::{Chrome, Effect, Focus, Reaction, ScoreLine, Screen};
use crate::ui::screens::replay::Board;
use crate::ui::widgets::menu::{Menu, Outcome};
use crate::ui::widgets::{chart, digits};

#[derive(Clone, Copy, Debug)]
enum Choice {
    Stats,
    Finish,
    Again,
    Home,
}

#[derive(Debug)]
enum Overlay {
    None,
    Menu(Menu<Choice>),
    Stats,
}

#[derive(Debug)]
pub struct PracticeScreen {
    game: Game<Practice>,
    pad: Pad,
    overlay: Overlay,
    undone: bool,
}

impl PracticeScreen {
    pub fn new(game: Game<Practice>) -> PracticeScreen {
        PracticeScreen { game, pad: Pad::default(), overlay: Overlay::None, undone: false }
    }

    fn situation(&self) -> Situation {
        Situation { table: self.game.state().table, learner: false, toss: false }
    }

    /// The last pot with one more red down.
    fn amended(&self) -> Result<Entry, Refusal> {
        let turn =
            self.game.timeline().turns().next_back().filter(|turn| turn.after.ended.is_none());
        let (turn, table) = turn
            .and_then(|turn| turn.before.table.map(|table| (turn, table)))
            .ok_or(Refusal::NothingToAdd)?;
        let entry = turn.mv.with_another_ball(table.on())?;
        self.game.setup().play(turn.before, &entry).map(|_| entry)
    }

    fn choose(&mut self, choice: Choice, now: Millis) -> Reaction {
        self.overlay = Overlay::None;
        match choice {
            Choice::Stats => self.overlay = Overlay::Stats,
            Choice::Finish => self.game.play(Entry::Finish, now)?,
            Choice::Again => {
                let earlier_best = Some(self.game.setup().best(self.game.state()));
                return Ok(Some(Effect::Rematch(
                    Game::new(Practice { earlier_best, ..self.game.setup().clone() }).into(),
                )));
            }
            Choice::Home => return Ok(Some(Effect::Back)),
        }
        self.undone = false;
        Ok(None)
    }

    fn press_at_table(&mut self, key: Key, now: Millis) -> Reaction {
        let (situation, game) = (self.situation(), &self.game);
        let command = self
            .pad
            .read(key, situation, |entry| game.setup().play(game.state(), &entry).map(drop))?;
        match command {
            Command::Enter(entry) => self.game.play(entry, now)?,
            Command::AnotherBall => self.game.amend(self.amended()?)?,
            Command::Undo => self.game.apply(Edit::Undo)?,
            Command::Redo => self.game.apply(Edit::Redo)?,
            Command::Menu => {
                let next = if game.state().finished {
                    ("Practise again", Choice::Again)
                } else {
                    ("Finish", Choice::Finish)
                };
                self.overlay = Overlay::Menu(Menu::new(
                    "Menu",
                    [("Statistics", Choice::Stats), next, ("Home", Choice::Home)],
                ));
            }
            Command::Stats => self.overlay = Overlay::Stats,
            Command::Back => return Ok(Some(Effect::Back)),
            Command::Wait => {}
        }
        self.undone = command == Command::Undo;
        Ok(None)
    }
}

impl Screen for PracticeScreen {
    fn press(&mut self, key: Key, now: Millis) -> Reaction {
        match &mut self.overlay {
            Overlay::None => return self.press_at_table(key, now),
            Overlay::Stats => {}
            Overlay::Menu(menu) => match menu.press(key)? {
                Outcome::Open => return Ok(None),
                Outcome::Closed => {}
                Outcome::Chosen(choice) => return self.choose(choice, now),
            },
        }
        self.overlay = Overlay::None;
        Ok(None)
    }

    fn focus(&self) -> Focus {
        self.pad.focus()
    }

    fn chrome(&self) -> Chrome {
        let mut chrome = Chrome { many_hints: true, ..Practice::chrome(self.game.timeline()) };
        if self.undone {
            chrome.status = format!(
                "Undone. {}{}",
                if self.game.steps().is_empty() { "" } else { "Last: " },
                chrome.status
            );
        }
        chrome.status = self.pad.prompt().unwrap_or(chrome.status);
        let offer = |action, hint| match action {
            TableKey::Another => self.amended().is_ok().then_some(hint),
            TableKey::Undo => self.game.can_undo().then_some(hint),
            TableKey::Redo => self.game.can_redo().then_some(hint),
            _ => Some(hint),
        };
        chrome.hints = match &self.overlay {
            Overlay::None => {
                self.pad.hints(self.situation(), |entry| self.game.accepts(&entry), offer)
            }
            Overlay::Menu(menu) => menu.hints(),
            Overlay::Stats => vec![Hint::new("Any key", "close")],
        };
        chrome
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _now: Millis) {
        Practice::draw(canvas, area, self.game.timeline());
        match &self.overlay {
            Overlay::None => {}
            Overlay::Menu(menu) => menu.draw(canvas, area),
            Overlay::Stats => {
                let rows = self.game.state().attempts.rows();
                let lines: Vec<_> = rows
                    .iter()
                    .flat_map(|(label, value)| wrapped(&format!("{label:<12}{value}"), 38))
                    .collect();
                let inside = canvas.dialog(area, "This practice", 38, lines.len());
                canvas.lines(inside, lines);
            }
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        let needs_opponent =
            [TableKey::FreeBall, TableKey::Again, TableKey::Replace, TableKey::Safety];
        vec![
            TABLE.group_where(|action| !needs_opponent.contains(&action)),
            FOUL.group(),
            MENU.group(),
        ]
    }

    fn game(&self) -> Option<GameRef<'_>> {
        Some(GameRef::Practice(&self.game))
    }
}

impl Board for Practice {
    fn chrome(timeline: Timeline<Practice>) -> Chrome {
        let (setup, state) = (timeline.setup, timeline.state());
        let title = vec![
            "Practice".into(),
            setup.routine.to_string(),
            counted(state.attempts.count, "attempt"),
        ];
        let status = timeline.last_sentence().unwrap_or_else(|| "The table is ready.".into());
        Chrome {
            title,
            score: ScoreLine::Solo(setup.name.clone(), state.made),
            status,
            ..Chrome::default()
        }
    }

    fn draw(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
        let chart_rows = if canvas.compact { area.height / 4 } else { (area.height / 4).max(7) };
        let (rest, chart) = split_bottom(area, chart_rows);
        let cloth_rows = if canvas.compact { 2 } else { cloth::rows(canvas, area.height) };
        let (figures, cloth) = split_bottom(rest, cloth_rows);
        draw_figures(canvas, figures, timeline);
        draw_cloth(canvas, cloth, timeline);
        draw_attempts(canvas, chart, timeline);
    }

    fn sheet_entry(&self, entry: &Entry) -> Option<String> {
        Some(entry.to_string())
    }
}

fn draw_figures(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
    let (setup, state) = (timeline.setup, timeline.state());
    let number = setup.part(state);
    // An attempt's figure stays up until the next one starts, to be read from across the table.
    let (title, made) = match state.ended {
        Some(attempt) => (format!("Attempt {number} made"), attempt.made),
        None if state.finished => ("Finished".into(), 0),
        None => (format!("▶ Attempt {number}"), state.made),
    };
    let (this, rest) = split_left(area, area.width * 2 / 5 + 1);
    let (best, average) = split_left(rest, rest.width / 2);
    let cards = [
        (this, title, made.to_string(), true),
        (
            best,
            if state.new_best { "New best!" } else { "Best" }.into(),
            setup.best(state).to_string(),
            state.new_best,
        ),
        (average, "Average".into(), state.attempts.average(), false),
    ];
    for (area, title, figure, active) in cards {
        let inside = canvas.card(area, &title, active);
        digits::draw(
            canvas,
            inside.inner(Margin::new(0, u16::from(inside.height > 6))),
            &figure,
            if canvas.compact { 2 } else { 3 },
            canvas.theme.strong,
        );
    }
}

fn draw_cloth(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
    let (setup, state) = (timeline.setup, timeline.state());
    let on = match (state.table.map(|table| table.on()), &setup.routine) {
        (Some(On::Colour), Routine::Blacks(_)) => "On: black".into(),
        (Some(on), _) => format!("On: {on}"),
        (None, _) => "Pots in a row".into(),
    };
    let rows = state
        .attempts
        .rows()
        .into_iter()
        .filter(|(label, _)| matches!(*label, "Potted" | "Clearances"));
    let note = joined(rows.map(|(label, value)| format!("{label} {value}")), "   ");
    let entries =
        timeline.turns().rev().take_while(|turn| turn.after.made > 0).map(|turn| *turn.mv);
    Cloth {
        table: state.table,
        worth: Ball::value,
        on,
        note: &note,
        balls: cloth::break_balls(entries),
        made: None,
    }
    .draw(canvas, area);
}

fn draw_attempts(canvas: &mut Canvas, area: Rect, timeline: Timeline<Practice>) {
    let inside = if canvas.compact { area } else { canvas.card(area, "Attempts", false) };
    let pitch = if timeline.state().attempts.best > 99 || inside.width > 100 { 4 } else { 3 };
    let latest = timeline
        .steps
        .iter()
        .rev()
        .filter_map(|step| step.after.ended)
        .take(usize::from(inside.width) / pitch);
    let mut made: Vec<u32> = latest.map(|attempt| attempt.made).collect();
    made.reverse();
    let (plot, labels) = split_bottom(inside, 1);
    let heights: Vec<f64> = made.iter().map(|&made| made.into()).collect();
    canvas.lines(
        plot,
        chart::bars(&heights, pitch, plot.height)
            .into_iter()
            .map(|row| Line::styled(row, canvas.theme.sides[0])),
    );
    canvas.text(labels, Span::styled(chart::labels(made, pitch), canvas.theme.strong));
}
