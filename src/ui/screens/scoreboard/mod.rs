//! A snooker match at the table: its menus, and what Enter does between frames.

mod board;
mod figures;
mod referee;
mod scores;

use ratatui::prelude::*;

use super::table::{Intent, Mended, TableGame};
use crate::rules::any_game::GameRef;
use crate::rules::clock::Clock;
use crate::rules::game::{Game, Millis};
use crate::rules::side::Side;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::match_play::Shot;
use crate::rules::snooker::mend::Handover;
use crate::rules::snooker::setup::Snooker;
use crate::ui::screen::Effect;
use crate::ui::view::View;
use crate::ui::widgets::menu::Menu;

#[derive(Debug)]
pub struct Scoreboard;

impl TableGame for Scoreboard {
    type Rules = Snooker;

    fn game_ref(game: &Game<Snooker>) -> GameRef<'_> {
        GameRef::Snooker(game)
    }

    fn to_move(&self, _game: &Game<Snooker>, entry: Entry, gap: Option<Millis>) -> Shot {
        Shot::timed(entry, gap)
    }

    fn menu(&self, game: &Game<Snooker>, now: Millis) -> Menu<Intent<Shot>> {
        let (setup, state) = (game.setup(), game.state());
        if state.series.is_over() {
            let items = [
                ("Rematch", Intent::Do(Effect::Rematch(Game::new(game.rematch()).into()))),
                ("Statistics", Intent::Figures),
                ("Home", Intent::Do(Effect::Back)),
                ("Correct a shot", Intent::Correct),
            ];
            return Menu::new("The match is over", items);
        }
        let broke = format!(
            "Other player {}: {}",
            if state.begun { "broke" } else { "breaks" },
            setup.name_at(
                state
                    .order
                    .opening(state.frame_number, state.breaker.other())
                    .up(state.breaker.other())
            )
        );
        let concedes = |side| {
            (
                setup.teams()[side].clone()
                    + if setup.partners.is_some() { " concede" } else { " concedes" },
                Intent::Enter(Entry::Concede(side)),
            )
        };
        let who_concedes = Menu::new("Who concedes the frame?", Side::BOTH.map(concedes));
        let if_allowed =
            |label, entry| setup.rules.allows(entry).then_some((label, Intent::Enter(entry)));
        let items = [
            Some(("Correct a shot", Intent::Correct)),
            Some((
                &broke,
                Intent::Edit(game.breaker_swapped(now), Some("The break-off has changed hands.")),
            )),
            if_allowed("Claim the frame", Entry::Claim),
            setup
                .rules
                .allows(Entry::Concede(Side::One))
                .then(|| ("Concede the frame", Intent::Menu(who_concedes.into()))),
            if_allowed("Re-rack", Entry::Rerack),
            if_allowed("End this frame here", Entry::Stop),
            Some(("Statistics", Intent::Figures)),
            Some((
                "Finish the match",
                Intent::Edit(game.conclusion(Entry::Finish.into(), now), None),
            )),
            Some(("Home", Intent::Do(Effect::Back))),
            referee::menu(game, now)
                .map(|menu| ("More: set the table, penalty…", Intent::Menu(menu.into()))),
        ];
        Menu::new("Menu", items.into_iter().flatten())
    }

    fn on_enter(&self, game: &Game<Snooker>) -> Option<(Intent<Shot>, &'static str)> {
        let state = game.state();
        if state.series.is_over() {
            return Some((Intent::MainMenu, "rematch"));
        }
        let next_frame =
            state.frame.is_over().then_some((Intent::Enter(Entry::NextFrame), "next frame"));
        next_frame.or_else(|| Some((Intent::Menu(referee::award(game)?.into()), "award the frame")))
    }

    fn shot_clock(&self, game: &Game<Snooker>) -> Option<Clock> {
        game.setup().clock.filter(|_| game.state().is_in_play())
    }

    fn other_mends(game: &Game<Snooker>, shot: usize) -> Vec<(String, Mended<Shot>)> {
        let setup = game.setup();
        let owner = game.player_of(shot).filter(|_| setup.rules.name().has_options());
        let others = setup.seats().iter().filter(|&&seat| owner.is_some_and(|owner| owner != seat));
        let mend = |&seat| {
            let whose = if setup.partners.is_some() {
                setup.name_at(seat).as_str()
            } else {
                "the other player"
            };
            let (kept, edit) = game.visit_given(shot, seat)?;
            Some((format!("This visit was {whose}'s"), Mended { kept, edit }))
        };
        others.filter_map(mend).collect()
    }

    fn handovers(game: &Game<Snooker>, mended: &Game<Snooker>, kept: usize) -> Option<Vec<String>> {
        let name = |seat| game.setup().name_at(seat);
        let line = |Handover { shot, from, to }| {
            format!("shot {} {} → {}", shot + 1, name(from), name(to))
        };
        Some(game.handovers(mended, kept).into_iter().map(line).collect())
    }

    fn undo_question(&self, game: &Game<Snooker>) -> Option<String> {
        game.undo_leaves_part()
            .then(|| format!("Go back into frame {}?", game.state().frame_number - 1))
    }

    fn render_figures(&self, game: &Game<Snooker>, area: Rect, buf: &mut Buffer, view: &View) {
        figures::render_dialog(game.timeline(), area, buf, view);
    }
}
