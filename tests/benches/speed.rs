//! Timings within one process. `peers.py` times whole runs.
#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

#[path = "../support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::io::{self, Sink, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use support::{
    NOON, Player, dealt, duel, line_up, official, plain_duel, practice, rack_style, routine, tiles,
};
use wordbreak::internals::store::{Slot, Store};
use wordbreak::internals::ui::{Input, Key};
use wordbreak::rules::any_game::{AnyGame, GameRef};
use wordbreak::rules::game::Game;
use wordbreak::rules::side::BySide;
use wordbreak::rules::snooker::entry::Entry;
use wordbreak::rules::snooker::setup::Snooker;
use wordbreak::rules::words::index::Rank;
use wordbreak::rules::words::lexicon::Lexicon;
use wordbreak::rules::words::rack::{Board, Rack};
use wordbreak::rules::words::solver::best_word;
use wordbreak::rules::words::style::Mode;

const RACKS: usize = 100;
const STATISTICS: &str = "9";

/// A terminal that takes all the bytes and shows nothing.
fn window() -> Terminal<CrosstermBackend<Sink>> {
    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 200, 50)) };
    Terminal::with_options(CrosstermBackend::new(io::sink()), options).unwrap()
}

fn draw(player: &mut Player, window: &mut Terminal<CrosstermBackend<Sink>>) {
    window.draw(|frame| player.session.draw(frame, player.now)).unwrap();
}

/// Plays one random shot of a club frame, or racks the next frame.
fn play_any(game: &mut Game<Snooker>, rng: &mut ChaCha8Rng, at: i64) {
    let entries =
        "1 2 3 4 5 6 7 0 . first1 next".split(' ').map(|entry| entry.parse::<Entry>().unwrap());
    let legal: Vec<_> = entries.filter(|&entry| game.accepts(&entry.into())).collect();
    game.play((*legal.choose(rng).unwrap()).into(), at).unwrap();
}

/// Racks drawn from the bag, against the `scrabble` crate listing the same racks' words.
fn best_words(c: &mut Criterion) {
    let (set, lexicon, premiums) =
        (tiles("english"), Lexicon::english(), "2:TL,6:DW".parse().unwrap());
    let words: Vec<String> =
        lexicon.index().words(2..=15).map(|(word, _)| set.write(word)).collect();
    let alphabet = scrabble::prelude::GameConfig::standard().alphabet;
    let theirs = scrabble::prelude::Lexicon::from_words(&alphabet, &words).unwrap();
    let letters: Vec<_> = set.bag().into_iter().flatten().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for blanks in 0..=2 {
        let draw = |_| {
            set.write(&letters.sample(&mut rng, 7 - blanks).copied().collect::<Vec<_>>())
                + &"?".repeat(blanks)
        };
        let racks: Vec<String> = (0..RACKS).map(draw).collect();
        let mut ours = racks
            .iter()
            .map(|rack| Rack::parse(rack, &set).unwrap())
            .collect::<Vec<_>>()
            .into_iter()
            .cycle();
        c.bench_function(&format!("best word/{blanks} blanks/wordbreak"), |b| {
            b.iter(|| {
                best_word(
                    &Board::new(&set, &premiums, &ours.next().unwrap()),
                    &lexicon,
                    Rank::is_offerable,
                )
            });
        });
        let parsed: Vec<_> = racks
            .iter()
            .map(|rack| scrabble::prelude::Rack::parse(&alphabet, rack).unwrap())
            .collect();
        let mut parsed = parsed.iter().cycle();
        c.bench_function(&format!("best word/{blanks} blanks/scrabble"), |b| {
            b.iter(|| theirs.anagrams(parsed.next().unwrap()))
        });
    }
}

/// A key, and the drawing after it.
fn bench_keys(c: &mut Criterion, name: &str, mut player: Player, keys: &[Key]) {
    let (mut window, mut keys) = (window(), keys.iter().cycle());
    c.bench_function(name, |b| {
        b.iter(|| draw(player.send(&Input::Key(*keys.next().unwrap())), &mut window))
    });
}

const MISS_AND_UNDO: [Key; 2] = [Key::Char('0'), Key::Backspace];

fn keys(c: &mut Criterion) {
    // Both days end on the same ten shots, so that the same screen is drawn.
    for moves in [10, 10_000] {
        let (mut game, mut rng) = (Game::new(official()), ChaCha8Rng::seed_from_u64(2));
        while game.steps().len() + 10 < moves || game.state().begun {
            play_any(&mut game, &mut rng, NOON);
        }
        let mut player = Player::of(game);
        player.press("1716015.17");
        bench_keys(c, &format!("key/scoreboard at move {moves}"), player, &MISS_AND_UNDO);
    }
    // The chart of attempts is full by move 200.
    for moves in [200, 10_000] {
        let mut player = Player::of(line_up());
        player.press(&"17160".repeat(moves / 5));
        bench_keys(c, &format!("key/practice at move {moves}"), player, &MISS_AND_UNDO);
    }
    for (name, game, typed) in [
        ("duel", plain_duel(), "cabbage<Enter>quir"),
        ("explain", plain_duel(), "cabbage<F2>"),
        ("rack", duel(rack_style("", "")), "<Enter>lur"),
        ("challenge", dealt(Mode::Challenge, 7, "", None).into(), "<Enter>b"),
    ] {
        let mut player = Player::of(game);
        player.press(typed);
        bench_keys(c, &format!("key/{name}"), player, &[Key::Char('e'), Key::Backspace]);
    }
    bench_keys(
        c,
        "key/deal, pass and computer's word",
        Player::of(duel(rack_style("", "perfect"))),
        &[Key::Enter, Key::Ctrl('p'), Key::Enter],
    );
}

/// 10,000 frames among eight players, each frame a game of its own. Made once, and kept.
fn years_of_play() -> PathBuf {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("years-of-play");
    let (mut store, mut rng) = (Store::in_folder(&home), ChaCha8Rng::seed_from_u64(3));
    for frame in store.history().unwrap().value.len() as i64..10_000 {
        let names = BySide(
            [frame % 4, 4 + frame / 4 % 4]
                .map(|player| format!("Member {player}").parse().unwrap()),
        );
        let (mut game, at) =
            (Game::new(Snooker { names, ..official() }), NOON - (10_000 - frame) * 28_800_000);
        while game.state().is_in_play() {
            play_any(&mut game, &mut rng, at);
        }
        store.save(&mut Slot::default(), GameRef::Snooker(&game), at).unwrap();
    }
    home
}

/// Ten years of daily practice, of 55 attempts each. Made once, and kept.
fn years_of_practice() -> PathBuf {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("years-of-practice");
    let (mut store, mut rng) = (Store::in_folder(&home), ChaCha8Rng::seed_from_u64(4));
    let entries =
        "1 1 1 5 6 7 0".split(' ').map(|entry| entry.parse::<Entry>().unwrap()).collect::<Vec<_>>();
    for day in store.history().unwrap().value.len() as i64..3653 {
        let name = ["line-up", "t", "long-blue"][day as usize % 3];
        let (mut game, at) = (Game::new(practice(routine(name))), NOON - (3653 - day) * 86_400_000);
        while game.state().attempts_ended < 55 {
            let legal: Vec<_> =
                entries.iter().filter(|&&entry| game.accepts(&entry.into())).collect();
            game.play((**legal.choose(&mut rng).unwrap()).into(), at).unwrap();
        }
        store.save(&mut Slot::default(), GameRef::Practice(&game), at).unwrap();
    }
    home
}

fn diary(c: &mut Criterion) {
    let (home, mut window) = (years_of_practice(), window());
    c.bench_function("diary/practice opens beside 200,000 attempts", |b| {
        b.iter(|| draw(&mut Player::saving(line_up(), &home), &mut window))
    });
    c.bench_function("diary/statistics of 200,000 attempts", |b| {
        b.iter(|| draw(Player::at_home(&home).press(STATISTICS), &mut window))
    });
}

fn saved_games(c: &mut Criterion) {
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (full, nearly_empty) = (scratch.path().join("full"), scratch.path().join("one"));
    fs::create_dir(&full).unwrap();
    fs::copy(years_of_play().join("wordbreak.db"), full.join("wordbreak.db")).unwrap();
    let snooker = || AnyGame::from(Game::new(official()));
    Player::saving(snooker(), &nearly_empty).press("1");

    let mut window = window();
    for (name, home, keys) in [
        ("home with no file", scratch.path(), ""),
        ("home with one frame", &nearly_empty, ""),
        ("home with 10,000", &full, ""),
        ("history of 10,000", &full, "8"),
        ("statistics of 10,000", &full, STATISTICS),
    ] {
        let mut open = |()| {
            let mut player = Player::at_home(home);
            draw(player.press(keys), &mut window);
            player
        };
        c.bench_function(&format!("saved/{name}"), |b| {
            b.iter_batched(|| (), &mut open, BatchSize::PerIteration)
        });
    }
    let mut player = Player::saving(snooker(), &full);
    player.press("17");
    bench_keys(c, "saved/a shot saved and drawn beside 10,000", player, &MISS_AND_UNDO);
    let mut file = File::create(scratch.path().join("sync")).unwrap();
    c.bench_function("saved/a bare disk sync", |b| {
        b.iter(|| file.write_all(&[0; 4096]).and_then(|()| file.sync_data()).unwrap())
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(2)).sample_size(20);
    targets = best_words, keys, diary, saved_games
}
criterion_main!(benches);
