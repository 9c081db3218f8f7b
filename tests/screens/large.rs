//! What must be readable from the back of a room.

use wordbreak::rules::game::Game;
use wordbreak::rules::snooker::setup::Snooker;

use crate::support::{Player, duel_of, official, plain_style, tiles};

/// The part of the screen inside these columns and rows.
fn part(text: &str, columns: std::ops::Range<usize>, rows: std::ops::Range<usize>) -> String {
    let lines = text.lines().skip(rows.start).take(rows.len());
    lines.flat_map(|line| line.chars().skip(columns.start).take(columns.len())).collect()
}

#[test]
fn every_letter_of_every_set_is_drawn_large() {
    for set in wordbreak::files::tile_set::names() {
        let mut player = Player::of(duel_of(plain_style("", false, false), set, None));
        for kind in tiles(set).kinds() {
            player.press(&format!("<C-u>{}", kind.letter));
            for (width, height, rows) in [(200, 50, 7..16), (120, 40, 2..14)] {
                let tile = part(&player.text_at(width, height), 2..13, rows);
                assert!(
                    tile.contains('█') && !tile.contains(char::is_alphabetic),
                    "{set}: {}",
                    kind.letter
                );
            }
        }
    }
}

#[test]
fn a_long_name_shrinks_or_is_shortened_and_never_drops_to_plain_text() {
    for name in [
        "Ann",
        "Bartholomew-Smythe the 2",
        "Zoë Łukasiewicz-Żółć",
        "Александра Константинова",
        "Անահիտ",
    ] {
        let mut setup: Snooker = official();
        setup.names.0[0] = name.parse().unwrap();
        let mut player = Player::of(Game::new(setup));
        for (width, height) in [(120, 40), (180, 48), (200, 50)] {
            let top = part(&player.text_at(width, height), 2..38, 2..6);
            assert!(top.contains('█') && !top.contains(char::is_alphabetic), "{name} at {width}");
        }
    }
}
