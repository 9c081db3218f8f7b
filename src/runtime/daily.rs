//! Which game of the day a player gets.

use super::now;
use crate::rules::day::Day;
use crate::rules::side::Side;
use crate::rules::summary::GameId;
use crate::rules::words::style::{Dealing, Mode, Style};
use crate::store::{Store, local_day};
use crate::ui::request::Request;

pub fn today() -> Day {
    local_day(now().wall)
}

/// The daily that the player has left unfinished, to go on with in place of a new one.
/// If they have finished it, the new one is marked as not counting.
pub fn to_resume(request: &mut Request, store: &mut Store) -> Option<GameId> {
    let Request::Words(game) = request else { return None };
    let player = game.options.names[Side::One].key();
    let Style::Dealt(Dealing { mode: Mode::Daily(daily), .. }) = &mut game.options.style else {
        return None;
    };
    let games = daily.counts.then(|| store.history().ok())??.value;
    let first = games.into_iter().rfind(|game| {
        game.brief.counted_day() == Some(daily.day) && game.brief.players[0].key() == player
    })?;
    daily.counts = false;
    // A copy that saves nothing must not play the real game out.
    (!first.brief.finished && !store.is_read_only()).then_some(first.id)
}
