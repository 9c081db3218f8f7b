//! Random keys, pastes, waits and window sizes.

use proptest::prelude::*;
use wordbreak::internals::runtime::Opening;
use wordbreak::internals::text::is_unsafe;
use wordbreak::internals::ui::{Input, Key};
use wordbreak::rules::any_game::AnyGame;
use wordbreak::rules::game::Game;
use wordbreak::rules::snooker::setup::Snooker;
use wordbreak::rules::words::style::Mode;

use crate::support::{
    Player, dealt_style, doubles, duel, duel_of, keys, learner, line_up, official, plain_style,
    plan, practice, rack_style, routine, seeded, short_match,
};

const PAD: &str = "11112345670089.-+*/<Enter><Enter><Bksp>";
const OTHERS: &str = "<Enter><Enter><Enter>lureyn ?<Tab><Left><Right><Up><Down><Home><End><Delete><F1><F2><F3><F4><F5><C-p><C-z><C-y><C-u><C-w><Esc>";

fn input() -> impl Strategy<Value = Input> {
    prop_oneof![
        20 => prop::sample::select(keys(PAD)).prop_map(Input::Key),
        20 => prop::sample::select(keys(OTHERS)).prop_map(Input::Key),
        2 => any::<char>().prop_map(|c| Input::Key(Key::Char(c))),
        1 => "(?s).{0,80}".prop_map(Input::Paste),
        1 => Just(Input::Tick),
        6 => (0..130u16, 0..45u16).prop_map(|at| Input::Click(at.into())),
        1 => prop::sample::select(vec![Key::Up, Key::Down]).prop_map(Input::Wheel),
    ]
}

fn game(kind: usize) -> AnyGame {
    match kind {
        0 => duel(plain_style("2:TW,70:DL", false, false)),
        1 => duel_of(plain_style("", false, true), "catalan", None),
        2 => duel(rack_style("9", "")),
        3 => duel(rack_style("", "hard")),
        10 => duel(dealt_style(Mode::Challenge, "", "none")),
        4 => Game::new(short_match("1", "3")).into(),
        5 => Game::new(learner()).into(),
        6 => Game::new(practice(routine("safety"))).into(),
        11 => Game::new(Snooker { clock: "5".parse().ok(), ..doubles() }).into(),
        7 => plan("warm-up").into(),
        _ => line_up().into(),
    }
}

fn drive(mut player: Player, inputs: Vec<(Input, u16, u16)>) {
    for (input, width, height) in inputs {
        let buffer = player.send(&input).buffer(width, height);
        assert!(!buffer.content.iter().any(|cell| cell.symbol().contains(is_unsafe)));
    }
}

fn inputs() -> impl Strategy<Value = Vec<(Input, u16, u16)>> {
    prop::collection::vec((input(), 36..170u16, 10..52u16), 0..120)
}

/// The keys that the footer offers at the table, with ranges such as `2-7` spelled out.
fn offered(player: &mut Player) -> String {
    let text = player.text_at(200, 24);
    let keys =
        text.lines().last().unwrap().split("  ").filter_map(|hint| hint.trim().split(' ').next());
    keys.flat_map(|key| match *key.as_bytes() {
        [only] => (only..=only).collect(),
        [low, b'-', high] => (low..=high).collect(),
        _ => vec![],
    })
    .map(char::from)
    .collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_input_at_any_size_panics_or_lets_a_control_character_out(kind in 0..12usize, inputs in inputs()) {
        drive(if kind == 8 { Player::unsaved(Opening::Home) } else { Player::of(game(kind)) }, inputs);
    }

    #[test]
    fn what_the_footer_offers_is_what_is_accepted(kind in 4..9usize, presses in "[1-71-70-9.*+-]{0,80}") {
        let mut player = if kind == 8 { Player::of(Game::new(official())) } else { Player::of(game(kind)) };
        for key in presses.chars() {
            let was_offered = offered(&mut player).contains(key);
            let refused = player.press(&key.to_string()).text_at(200, 24).contains('×');
            prop_assert_eq!(was_offered, !refused, "{} in\n{}", key, player.text());
        }
    }

    #[test]
    fn and_so_it_is_after_each_entry_of_the_menus(turns in prop::collection::vec((prop::sample::select(FROM_THE_MENUS), "[1-71-70-9.*+]{0,6}"), 0..8)) {
        let mut player = Player::of(Game::new(doubles()));
        for (entry, presses) in turns {
            if !player.text_at(200, 24).contains("Enter menu") {
                break;
            }
            player.press(entry);
            for key in presses.chars() {
                let was_offered = offered(&mut player).contains(key);
                let refused = player.press(&key.to_string()).text_at(200, 24).contains('×');
                prop_assert_eq!(was_offered, !refused, "{} in\n{}", key, player.text());
            }
        }
    }
}

/// Four set tables, two penalties, both swaps and a forfeit.
const FROM_THE_MENUS: &[&str] = &[
    "<Enter>9134<Enter>20<Enter>6<Enter><Enter>4<Enter>",
    "<Enter>91++0+++<Enter>",
    "<Enter>910+7++7+<Enter>",
    "<Enter>91+++0+3<Enter>",
    "<Enter>92<Enter>",
    "<Enter>927",
    "<Enter>941",
    "<Enter>942",
    "<Enter>931",
];

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn nor_do_the_screens_over_saved_games(first in "[r89]", inputs in inputs()) {
        let home = tempfile::tempdir().unwrap();
        for kind in [0, 3, 4, 7] {
            Player::saving(game(kind), home.path()).press("<Enter><Enter><Enter>170");
        }
        let mut player = Player::at_home(home.path());
        player.press(&first);
        drive(player, inputs);
    }
}
