//! How practice looks: the attempt, the set, the best, the table to set up and a chart of attempts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart};

use crate::rules::game::{Rules, Timeline};
use crate::rules::records::RoutineRecord;
use crate::rules::snooker::attempts::PracticeEvent;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::practice::{Practice, PracticeMove};
use crate::rules::snooker::routine::Routine;
use crate::text::moves::last_sentence;
use crate::text::{counted, practice};
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::screens::table::cloth::{self, Cloth};
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::diagram::{RoutineCard, TableDiagram};
use crate::ui::widgets::figure::{FigureCard, FigureRow};
use crate::ui::widgets::lettering::Lettering;

/// More than any break has. Only a drill can run longer.
const MOST_BALLS: usize = 64;

impl GameView for Practice {
    fn chrome(timeline: Timeline<Practice>) -> Chrome {
        let (setup, state) = (timeline.setup, timeline.state());
        let step = setup
            .plan()
            .map(|plan| format!("{}, step {} of {}", plan.name, state.step + 1, plan.steps.len()));
        Chrome {
            title: vec![
                step.unwrap_or("Practice".into()),
                state.routine.id().to_string(),
                counted(state.attempts_ended, "attempt"),
            ],
            score: ScoreLine::Solo(setup.name.clone(), state.latest_figure()),
            status: last_sentence(timeline).unwrap_or_else(|| "The table is ready.".into()),
            ..Chrome::default()
        }
    }

    fn render(timeline: Timeline<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
        Board { timeline, record: None, view }.render(area, buf);
    }

    fn sheet_entry(&self, mv: &PracticeMove) -> Option<String> {
        Some(mv.entry.to_string())
    }
}

pub struct Board<'a> {
    pub timeline: Timeline<'a, Practice>,
    /// The player's other practices at this routine. A replay has only what its moves hold.
    pub record: Option<&'a RoutineRecord>,
    pub view: &'a View,
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (state, view) = (self.timeline.state(), self.view);
        let is_roomy = area.height >= 32 && area.width >= 100;
        let next = state.due.and_then(|step| self.timeline.setup.steps().get(step));
        let cloth_rows = if view.compact {
            2 + u16::from(self.set_line().is_some() && !state.is_fresh)
        } else {
            cloth::rows(area, view)
        };
        let (figure_rows, cloth_rows, foot_rows) = match next {
            _ if is_roomy => (Fill(2), cloth_rows, Fill(3)),
            Some(_) => (Length(0), 1 + u16::from(view.compact) * 2, Fill(1)),
            None if state.is_fresh => {
                (Length(0), if view.compact { 1 } else { cloth_rows - 1 }, Fill(1))
            }
            None if view.compact => (Fill(1), cloth_rows, Length(area.height / 4)),
            None => (Fill(1), cloth_rows, Length((area.height / 4).max(7))),
        };
        let [figures, cloth, foot] =
            Layout::vertical([figure_rows, Length(cloth_rows), foot_rows]).areas(area);
        self.render_figures(figures, buf);
        self.render_cloth(cloth, buf);
        let routine = next.unwrap_or(&state.routine);
        let title = format!("{}{}", if next.is_some() { "Next: " } else { "" }, routine.id());
        let is_setting_up = next.is_some() || state.is_fresh;
        match (is_roomy, is_setting_up) {
            (true, _) => {
                let width =
                    TableDiagram::size_in(foot.inner(Margin::new(0, 2))).0.min(foot.width * 3 / 5)
                        + 8;
                let [table, progress] = Layout::horizontal([Length(width), Fill(1)]).areas(foot);
                self.render_routine(&title, routine, table, buf);
                self.render_progress(progress, buf);
            }
            (false, true) => self.render_routine(&title, routine, foot, buf),
            (false, false) => self.render_progress(foot, buf),
        }
    }
}

impl Board<'_> {
    fn is_new_best(&self) -> bool {
        self.timeline.steps.last().is_some_and(|step| step.events.contains(&PracticeEvent::NewBest))
    }

    /// The events since the routine in hand was begun, the latest first.
    fn this_routine(&self) -> impl Iterator<Item = &PracticeEvent> {
        self.timeline.events().rev().take_while(|&&event| event != PracticeEvent::RoutineBegan)
    }

    fn set_line(&self) -> Option<String> {
        let state = self.timeline.state();
        let best_set = state.set_kind().and_then(|kind| {
            let before = self.record.and_then(|record| record.best_sets.get(&kind).copied());
            before.max(state.best_set())
        });
        practice::set_line(state, best_set)
    }

    fn render_figures(&self, area: Rect, buf: &mut Buffer) {
        let (number, state) =
            (self.timeline.setup.part(self.timeline.state()), self.timeline.state());
        let title = if state.ended.is_some() {
            format!("Attempt {number} made")
        } else {
            format!("▶ Attempt {number}")
        };
        let best =
            state.attempts.best.max(self.record.map_or(state.record, |record| record.all.best));
        let set = self.set_line().map(|_| {
            let title = match state.routine.set.map(|of| of.get() - state.set.tries) {
                None => "Set".into(),
                Some(0) => "Set done".into(),
                Some(left) => format!("Set, {left} to go"),
            };
            FigureCard::new(title, &["Set"], format!("{}/{}", state.set.made, state.set.tries))
        });
        let average =
            FigureCard::new("Average", &["Average", "Avg"], practice::average(&state.attempts));
        let has_room = set.is_none() || area.width >= 100;
        let cards = [
            Some(
                FigureCard::new(title, &["This attempt", "Attempt", "Now"], state.latest_figure())
                    .urgent(true),
            ),
            set,
            Some(
                FigureCard::new(
                    if self.is_new_best() { "New best!" } else { "Best" },
                    &["Best"],
                    best,
                )
                .urgent(self.is_new_best()),
            ),
            has_room.then_some(average),
        ];
        FigureRow { cards: &cards.into_iter().flatten().collect::<Vec<_>>(), view: self.view }
            .render(area, buf);
    }

    fn render_cloth(&self, area: Rect, buf: &mut Buffer) {
        let (setup, state) = (self.timeline.setup, self.timeline.state());
        let drill = state.routine.drill();
        let only = drill.map(|drill| drill.ball.unwrap_or(Ball::Red));
        let on = match (state.on(), drill.and_then(|drill| drill.success.as_ref())) {
            _ if state.due.is_some() => "Done".into(),
            (Some(on), _) => format!("On: {on}"),
            (None, Some(success)) => format!("In a row: {success}"),
            (None, None) => "Pots in a row".into(),
        };
        let success =
            || practice::success(&state.attempts).map(|(label, value)| format!("{label} {value}"));
        let note = self.set_line().or_else(success).unwrap_or_default();
        let open =
            self.timeline.turns().rev().take_while(|turn| turn.after.made > 0).take(MOST_BALLS);
        let pots: Vec<_> = open
            .filter_map(|turn| if let Entry::Pot(pot) = turn.mv.entry { Some(pot) } else { None })
            .collect();
        let balls: Vec<Ball> = pots.into_iter().rev().flat_map(|pot| pot.balls()).collect();
        let table = state.table.filter(|_| state.due.is_none());
        Cloth { setup, state, table, only, on, note: &note, balls: &balls, view: self.view }
            .render(area, buf);
    }

    fn render_routine(&self, title: &str, routine: &Routine, area: Rect, buf: &mut Buffer) {
        let inside = Card::new(title, self.view).render_round(area, buf);
        RoutineCard { routine, theme: self.view.theme }.render(inside, buf);
    }

    /// The chart of attempts, unless there is a best to announce.
    fn render_progress(&self, area: Rect, buf: &mut Buffer) {
        let (state, view) = (self.timeline.state(), self.view);
        let title = if self.is_new_best() { "Personal best" } else { "Attempts" };
        let inside = if view.compact {
            area
        } else {
            Card::new(title, view).active(self.is_new_best()).render_round(area, buf)
        };
        if self.is_new_best() {
            return Lettering::new("New best!", view.theme.accent).render(inside, buf);
        }
        let width = if state.attempts.best > 99 || view.large { 3 } else { 2 };
        let made = self.this_routine().filter_map(|event| match event {
            PracticeEvent::AttemptEnded { attempt, .. } => Some(attempt.made),
            _ => None,
        });
        let latest = made.take(usize::from(inside.width / (width + 1)));
        let mut bars: Vec<_> = latest
            .map(|made| Bar::with_label(made.to_string(), made.into()).text_value(""))
            .collect();
        bars.reverse();
        BarChart::new(bars)
            .bar_width(width)
            .bar_style(view.theme.sides[0])
            .label_style(view.theme.strong)
            .render(inside, buf);
    }
}
