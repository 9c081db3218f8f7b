//! Solo practice at the table: its menu, and the best that there is to beat.

mod board;

use ratatui::prelude::*;

use super::table::{Intent, TableGame};
use crate::rules::any_game::GameRef;
use crate::rules::game::{Game, Millis};
use crate::rules::records::{PlayerRecord, Records};
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::practice::{Practice, PracticeMove};
use crate::rules::summary::Kind;
use crate::text::columns::wrapped;
use crate::text::practice;
use crate::ui::screen::Effect;
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::menu::Menu;

#[derive(Debug, Default)]
pub struct Practising {
    /// The player's other practices, once they have been read.
    others: Option<PlayerRecord>,
}

impl Practising {
    fn record(&self, game: &Game<Practice>) -> u32 {
        let record =
            self.others.as_ref().and_then(|others| others.practice.get(&game.setup().routine.id()));
        record.map_or(0, |record| record.all.best)
    }
}

impl TableGame for Practising {
    type Rules = Practice;

    fn game_ref(game: &Game<Practice>) -> GameRef<'_> {
        GameRef::Practice(game)
    }

    fn to_move(&self, game: &Game<Practice>, entry: Entry, _gap: Option<Millis>) -> PracticeMove {
        PracticeMove { entry, record: Some(self.record(game)) }
    }

    fn menu(&self, game: &Game<Practice>, _now: Millis) -> Menu<Intent<PracticeMove>> {
        let next = match game.state().finished {
            true => (
                "Practise again",
                Intent::Do(Effect::Rematch(Game::new(game.setup().clone()).into())),
            ),
            false => ("Finish", Intent::Enter(Entry::Finish)),
        };
        Menu::new(
            "Menu",
            [("Statistics", Intent::Figures), next, ("Home", Intent::Do(Effect::Back))],
        )
    }

    fn on_enter(&self, _game: &Game<Practice>) -> Option<(Intent<PracticeMove>, &'static str)> {
        None
    }

    fn render(&self, game: &Game<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
        board::render(game.timeline(), self.record(game), area, buf, view);
    }

    fn render_figures(&self, game: &Game<Practice>, area: Rect, buf: &mut Buffer, view: &View) {
        let rows = practice::rows(&game.state().attempts);
        let lines: Text = rows
            .iter()
            .flat_map(|(label, value)| wrapped(&format!("{label:<12}{value}"), 38))
            .collect();
        let inside =
            Card::new("This practice", view).render_as_dialog(38, lines.height(), area, buf);
        lines.render(inside, buf);
    }

    fn wants_records(&self) -> Option<Kind> {
        self.others.is_none().then_some(Kind::Practice)
    }

    fn take_records(&mut self, game: &Game<Practice>, mut records: Records) {
        self.others = Some(records.0.remove(&game.setup().name.key()).unwrap_or_default());
    }
}
