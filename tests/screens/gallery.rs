//! Every screen and overlay: as snapshots, at every size, and in every theme.

use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::style::Color;
use wordbreak::internals::runtime::Opening;
use wordbreak::internals::ui::ThemeName;
use wordbreak::rules::game::Game;
use wordbreak::rules::snooker::setup::Snooker;
use wordbreak::rules::words::style::Mode;

use crate::support::{
    MAXIMUM_KEYS, NOON, Player, WARM_UP_KEYS, WHOLE_FRAME_KEYS, WORKED_EXAMPLE_KEYS, dealt,
    doubles, duel, learner, line_up, official, plain_duel, plain_style, plan, rack_style,
};

fn gallery(home: &Path) -> Vec<(&'static str, Player)> {
    // The history shows local times, so these are played at noon wherever the test runs.
    let offset = TimeZone::system().to_offset(Timestamp::from_millisecond(NOON).unwrap());
    let to_noon = -i64::from(offset.seconds());
    Player::saving(plain_duel(), home).wait(to_noon).press("cabbage<Enter>quirk<Enter>");
    Player::saving(Game::new(official()), home).wait(to_noon).press(WHOLE_FRAME_KEYS);
    Player::saving(line_up(), home).wait(to_noon).press("17170").wait(86_400).press("1717170");
    let snooker = || Player::of(Game::new(official()));
    let at_home = || Player::unsaved(Opening::Home);
    let to_the_foul = format!("7{}", "<Right>".repeat(28));
    let whole_plan = format!("{WARM_UP_KEYS}<Enter>");
    let screens = [
        ("home", Player::at_home(home), ""),
        ("form", at_home(), "3Ann<Tab><Right>"),
        ("history", Player::at_home(home), "8"),
        ("summary", Player::at_home(home), "8<Down><Enter>"),
        ("delete", Player::at_home(home), "8<Delete>"),
        ("stats", Player::at_home(home), "9"),
        ("duel", Player::of(plain_duel()), "cabbage<Enter>quirk"),
        (
            "duel_odd_tiles",
            Player::of(duel(plain_style("1:DL,2:TL,3:DW,4:TW", false, false))),
            "e\u{301}漢 3antidisestablishment",
        ),
        ("squares", Player::of(plain_duel()), "<F3>1<Right><Right>4<Right>"),
        ("explain", Player::of(duel(plain_style("1:DL,3:DW", false, false))), "Cab3<F2>"),
        ("letters", Player::of(plain_duel()), "<F2><F2>"),
        ("hand_over", Player::of(duel(rack_style("30", ""))), ""),
        ("rack", Player::of(duel(rack_style("30", ""))), "<Enter>lu"),
        ("reveal", Player::of(duel(rack_style("", "easy"))), "<Enter>lure<Enter>"),
        ("challenge", Player::of(dealt(Mode::Challenge, 7, "", None)), "<Enter>qu"),
        ("hints", Player::of(dealt(Mode::Rack, 7, "none", None)), "<Enter><F6><F6><F6><F6>"),
        (
            "ending",
            Player::of(dealt(Mode::Rack, 7, "easy", None)),
            "<Enter>lure<Enter><Enter><Enter><C-p><F5>",
        ),
        ("scoreboard", snooker(), "151410-4.1717161"),
        ("after_a_foul", snooker(), "17-49-4+"),
        (
            "doubles",
            Player::of(Game::new(Snooker { clock: "30".parse().ok(), ..doubles() })),
            "1700-4",
        ),
        ("set_table", snooker(), "<Enter>9134<Enter>2"),
        ("preview", snooker(), "1701601<Enter>1888<Enter>30<Enter>"),
        (
            "match_end",
            Player::of(Game::new(doubles())),
            "171717<Enter>42<Enter>1616160.1<Enter>41*7",
        ),
        ("refusal", snooker(), "6"),
        ("menu", snooker(), "17<Enter>"),
        ("correct", snooker(), "1716<Enter>18<Enter>11+"),
        ("figures", snooker(), "170.<Enter>41<Enter>10<Tab>"),
        ("frame_end", snooker(), WHOLE_FRAME_KEYS),
        ("maximum", snooker(), MAXIMUM_KEYS),
        ("help", snooker(), "?"),
        ("learner", Player::of(Game::new(learner())), WORKED_EXAMPLE_KEYS),
        ("practice", Player::of(line_up()), "17170161001717171"),
        ("practice_form", at_home(), "6"),
        ("practice_ready", Player::of(line_up()), ""),
        ("practice_set", Player::of(plan("warm-up")), "1110111"),
        ("practice_next", Player::of(plan("warm-up")), "1111111110"),
        ("practice_routines", Player::of(line_up()), "<Enter>515"),
        ("practice_summary", Player::of(plan("warm-up")), &whole_plan),
        ("replay", at_home(), &to_the_foul),
        ("replay_board", at_home(), &format!("{to_the_foul}<Tab>")),
        ("replay_duel", Player::at_home(home), "8<End><Enter>2<Right>"),
    ];
    let played = screens.into_iter().map(|(name, mut player, keys)| {
        player.press(keys);
        (name, player)
    });
    played.collect()
}

#[test]
fn snapshots() {
    let home = tempfile::tempdir().unwrap();
    for (name, mut player) in gallery(home.path()) {
        let large = ["explain", "replay", "duel", "scoreboard", "home", "practice"].contains(&name);
        let sizes = [(80, 24), (40, 12)].into_iter().chain(large.then_some((200, 50)));
        let text = sizes
            .map(|(width, height)| player.text_at(width, height))
            .collect::<Vec<_>>()
            .join("\n");
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn every_screen_draws_at_every_size() {
    let home = tempfile::tempdir().unwrap();
    for (name, mut player) in gallery(home.path()) {
        for width in [0, 1, 39, 40, 41, 59, 60, 79, 121, 500] {
            for height in [0, 1, 11, 12, 13, 16, 21, 22, 23, 31, 200] {
                let text: String =
                    player.buffer(width, height).content.iter().map(|cell| cell.symbol()).collect();
                let too_small = width < 40 || height < 12;
                assert!(
                    width < 16 || height == 0 || text.contains("Window too small") == too_small,
                    "{name} at {width}x{height}"
                );
            }
        }
    }
}

/// By the formula of the Web Content Accessibility Guidelines, for xterm's fixed colours.
fn luminance(colour: Color) -> f64 {
    let Color::Indexed(index @ 16..) = colour else {
        panic!("{colour:?} is not one of the 240 fixed colours")
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let channels = match index - 16 {
        cube @ 0..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    let linear = channels
        .map(|channel| f64::from(channel) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[test]
fn all_text_has_a_contrast_of_4_5_and_mono_has_no_colour() {
    let home = tempfile::tempdir().unwrap();
    for (name, mut player) in gallery(home.path()) {
        for theme in ThemeName::ALL {
            for (width, height) in [(40, 12), (80, 24), (200, 50)] {
                for cell in player.buffer(width, height).content {
                    if *theme == ThemeName::Mono {
                        assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset), "{name}");
                        continue;
                    }
                    // The second cell of a wide character has no colours of its own.
                    if cell == ratatui::buffer::Cell::EMPTY {
                        continue;
                    }
                    let (ink, paper) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
                    // Borders and the edges of balls are shapes. Full blocks make the large figures.
                    let is_shape = cell
                        .symbol()
                        .chars()
                        .all(|c| c == ' ' || (('\u{2500}'..='\u{259f}').contains(&c) && c != '█'));
                    assert!(
                        is_shape || ink.max(paper) / ink.min(paper) >= 4.5,
                        "{name}, {theme}, {width} wide: {cell:?}"
                    );
                }
            }
            player.press("<F4>");
        }
    }
}
