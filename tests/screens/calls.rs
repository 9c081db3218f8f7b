//! What the voice is given to say.

use wordbreak::internals::text::calls;
use wordbreak::rules::any_game::GameRef;
use wordbreak::rules::game::Game;
use wordbreak::rules::side::Side;
use wordbreak::rules::snooker::entry::Entry;
use wordbreak::rules::snooker::setup::Snooker;

use crate::support::{NOON, line_up, official, short_match};

fn entries(sheet: &str) -> impl Iterator<Item = Entry> {
    sheet.split(' ').map(|entry| entry.parse().unwrap())
}

fn called(setup: Snooker, sheet: &str) -> Option<String> {
    let mut game = Game::new(setup);
    entries(sheet).for_each(|entry| game.play(entry.into(), NOON).unwrap());
    calls::latest(GameRef::Snooker(&game))
}

#[test]
fn a_match_is_called_as_a_referee_calls_it() {
    for (sheet, call) in [
        ("0", None),
        ("1 7", Some("8")),
        ("1 7 0", Some("Ann, 8")),
        ("-4", Some("Foul, Bo 4")),
        ("1 7 -4", Some("Ann, 8. Foul, Bo 4")),
        ("-4 again", Some("Ann to play again")),
        ("1 7 2 3 4 5 6 7", Some("Ann, 35. Frame, Ann, 35 to 0. Match, Ann, 1 frame to 0")),
    ] {
        assert_eq!(called(short_match("1", "1"), sheet).as_deref(), call, "{sheet}");
    }
}

#[test]
fn practice_is_called_too() {
    let mut game = line_up();
    for (entry, call) in entries("1 7 0").zip(["1", "8", "Ann, 8. A new best"]) {
        game.play(entry.into(), NOON).unwrap();
        assert_eq!(calls::latest(GameRef::Practice(&game)).unwrap(), call);
    }
}

#[test]
fn a_name_is_never_markup() {
    let mut setup = official();
    setup.names[Side::One] = "[[volm 0]]<b>".parse().unwrap();
    assert_eq!(called(setup, "1 0").unwrap(), "volm 0b, 1");
}
