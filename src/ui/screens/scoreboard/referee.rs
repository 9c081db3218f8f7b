//! The menus for what seldom happens: a late start, a penalty, a forfeit, a frame awarded.

use crate::rules::game::{Game, Millis};
use crate::rules::side::Side;
use crate::rules::snooker::entry::Entry;
use crate::rules::snooker::event::{Event, REPLACEMENTS_BEFORE_WARNING};
use crate::rules::snooker::match_play::Shot;
use crate::rules::snooker::setup::Snooker;
use crate::ui::screens::table::Intent;
use crate::ui::screens::table::set_table::SetTable;
use crate::ui::widgets::menu::Menu;

type Choices = Menu<Intent<Shot>>;

pub fn menu(game: &Game<Snooker>, now: Millis) -> Option<Choices> {
    let (setup, state, teams) = (game.setup(), game.state(), game.setup().teams());
    let by_side = |title: &str, intent: &dyn Fn(Side) -> Intent<Shot>| {
        Intent::Menu(Menu::new(title, Side::BOTH.map(|side| (&teams[side], intent(side)))).into())
    };
    let waiting = setup.name_at(state.order.up(state.frame.striker().unwrap_or_default().other()));
    let official = [
        ("Set the table".into(), Intent::SetTable(SetTable::new(setup, state).into())),
        (format!("Penalty against {waiting}"), Intent::AskPenalty),
        (
            "Forfeit the match".into(),
            by_side("Who forfeits the match?", &|side| {
                Intent::Edit(game.conclusion(Entry::Forfeit(side).into(), now), None)
            }),
        ),
    ];
    let swap = setup.partners.as_ref().map(|_| {
        (
            "Partners change places".into(),
            by_side("Which partners?", &|side| Intent::Enter(Entry::Swap(side))),
        )
    });
    let pause = setup.clock.map(|_| ("Pause the clock".to_owned(), Intent::PauseClock));
    let items: Vec<_> = official
        .into_iter()
        .filter(|_| setup.rules.name().has_options())
        .chain(swap)
        .chain(pause)
        .collect();
    (!items.is_empty()).then(|| Menu::new("More", items))
}

/// Straight after a replacement that follows the warning. Only the players know if the misses count.
pub fn award(game: &Game<Snooker>) -> Option<Choices> {
    let &Event::Replaced { by, in_a_row } = game.steps().last()?.events.first()? else {
        return None;
    };
    let item = (
        format!("Award it to {}", game.setup().teams()[by]),
        Intent::Enter(Entry::Concede(by.other())),
    );
    (in_a_row > REPLACEMENTS_BEFORE_WARNING)
        .then(|| Menu::new("Three misses with a full ball in view?", [item]))
}
