//! Solo practice at the table: its menus, and the records that there are to beat.

mod board;
mod summary;

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use self::board::Board;
use self::summary::Summary;
use super::table::{Intent, TableGame};
use crate::rules::any_game::GameRef;
use crate::rules::game::{Game, Millis};
use crate::rules::records::{PlayerRecord, RoutineRecord};
use crate::rules::snooker::entry::{Entry, Solo};
use crate::rules::snooker::practice::{Practice, PracticeMove};
use crate::rules::snooker::routine::Routine;
use crate::rules::summary::Kind;
use crate::ui::screen::{Answer, Effect};
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::diagram::RoutineCard;
use crate::ui::widgets::menu::Menu;

type PracticeMenu = Menu<Intent<PracticeMove>>;

#[derive(Debug, Default)]
pub struct Practising {
    /// The player's other practices.
    others: PlayerRecord,
    has_records: bool,
}

impl Practising {
    fn record(&self, game: &Game<Practice>) -> Option<&RoutineRecord> {
        self.others.practice.get(&game.state().routine.id())
    }

    fn routines_menu(&self, game: &Game<Practice>, routines: Vec<Routine>) -> PracticeMenu {
        let change = self.to_move(game, Entry::Solo(Solo::ChangeRoutine), None);
        let item = |routine: Routine| {
            (
                routine.name.to_string(),
                Intent::Play(PracticeMove { routine: Some(Arc::new(routine)), ..change.clone() }),
            )
        };
        Menu::new("Change routine", routines.into_iter().map(item))
    }
}

impl TableGame for Practising {
    type Rules = Practice;

    fn game_ref(game: &Game<Practice>) -> GameRef<'_> {
        GameRef::Practice(game)
    }

    fn to_move(&self, game: &Game<Practice>, entry: Entry, _gap: Option<Millis>) -> PracticeMove {
        PracticeMove {
            entry,
            record: Some(self.record(game).map_or(0, |record| record.all.best)),
            routine: None,
        }
    }

    fn menu(&self, game: &Game<Practice>, _now: Millis) -> PracticeMenu {
        let (state, home) = (game.state(), ("Home", Intent::Do(Effect::Back)));
        if state.finished {
            let again = Intent::Do(Effect::Rematch(Game::new(game.setup().clone()).into()));
            return Menu::new(
                "Menu",
                [("Statistics", Intent::Figures), ("Practise again", again), home],
            );
        }
        let repeat = if state.is_fresh { "Repeat the last step" } else { "Start this step again" };
        let steps = [("Skip this step", Solo::SkipStep), (repeat, Solo::RepeatStep)]
            .map(|(label, step)| (label, Entry::Solo(step)));
        let steps = steps.into_iter().filter(|&(_, entry)| game.accepts(&entry.into()));
        let items = [
            ("Statistics", Intent::Figures),
            ("Finish", Intent::Enter(Entry::Finish)),
            home,
            ("Correct a shot", Intent::Correct),
            ("Change routine", Intent::Do(Effect::Routines)),
        ];
        Menu::new(
            "Menu",
            items.into_iter().chain(steps.map(|(label, entry)| (label, Intent::Enter(entry)))),
        )
    }

    fn on_enter(&self, game: &Game<Practice>) -> Option<(Intent<PracticeMove>, &'static str)> {
        game.state().due.filter(|_| !game.state().finished)?;
        Some(match game.accepts(&Entry::NextFrame.into()) {
            true => (Intent::Enter(Entry::NextFrame), "start"),
            false => (Intent::Enter(Entry::Finish), "finish"),
        })
    }

    fn label(&self, game: &Game<Practice>, entry: Entry) -> Option<String> {
        let drill = game.state().routine.drill()?;
        match entry {
            Entry::Pot(_) => drill.success.as_ref().map(ToString::to_string),
            Entry::Miss => drill.failure.as_ref().map(ToString::to_string),
            _ => None,
        }
    }

    fn render(&self, game: &Game<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
        if game.state().finished {
            Summary { timeline: game.timeline(), others: &self.others, view }.render(area, buf);
        } else {
            Board { timeline: game.timeline(), record: self.record(game), view }.render(area, buf);
        }
    }

    fn render_menu(&self, menu: &PracticeMenu, area: Rect, buf: &mut Buffer, view: &View) {
        let Some(Intent::Play(PracticeMove { routine: Some(routine), .. })) = menu.marked() else {
            return menu.render(area, buf, view);
        };
        let inside = Card::new(menu.title(), view).render_as_dialog(
            area.width.into(),
            area.height.into(),
            area,
            buf,
        );
        let [list, diagram] =
            Layout::horizontal([Length(if view.compact { 15 } else { 22 }), Fill(1)])
                .spacing(1)
                .areas(inside);
        menu.list(view).render(list, buf);
        RoutineCard { routine, theme: view.theme }.render(diagram, buf);
    }

    fn render_figures(&self, game: &Game<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
        ratatui::widgets::Clear.render(area, buf);
        buf.set_style(area, view.theme.page);
        view.cover(area);
        Summary { timeline: game.timeline(), others: &self.others, view }.render(area, buf);
    }

    fn wants_records(&self) -> Option<Kind> {
        (!self.has_records).then_some(Kind::Practice)
    }

    fn receive(&mut self, game: &Game<Practice>, answer: Answer) -> Option<PracticeMenu> {
        match answer {
            Answer::Routines(routines) => return Some(self.routines_menu(game, routines)),
            Answer::Records(mut records) => {
                self.others = records.0.remove(&game.setup().name.key()).unwrap_or_default();
                self.has_records = true;
            }
            Answer::Summary(_) | Answer::Deleted(_) => {}
        }
        None
    }
}
