//! What the test programs and the benchmarks share: set-ups, and the screens without a terminal.
#![allow(dead_code, reason = "each test program uses its own part of this")]

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;
use wordbreak::files::routines::Library;
use wordbreak::files::sheet::Sheet;
use wordbreak::files::text::Text;
use wordbreak::files::tile_set::TileSource;
use wordbreak::internals::runtime::launch;
use wordbreak::internals::runtime::{Opening, Session, ThemeChoice};
use wordbreak::internals::store::{Slot, Store};
use wordbreak::internals::text::names::seat;
use wordbreak::internals::ui::ThemeName;
use wordbreak::internals::ui::{Input, Key, Now, Request, WordGame};
use wordbreak::rules::any_game::AnyGame;
use wordbreak::rules::game::{Game, Millis};
use wordbreak::rules::name::Name;
use wordbreak::rules::series::{Fixed, Length};
use wordbreak::rules::side::BySide;
use wordbreak::rules::snooker::practice::{Practice, Work};
use wordbreak::rules::snooker::routine::Routine;
use wordbreak::rules::snooker::setup::{RuleSet, Snooker};
use wordbreak::rules::words::duel::{Duel, DuelOptions, Style};
use wordbreak::rules::words::round::DuelMove;
use wordbreak::rules::words::style::{Dealing, Mode};
use wordbreak::rules::words::tile_set::TileSet;

/// Noon UTC on 1 June 2026.
pub const NOON: Millis = 1_780_315_200_000;
pub const WORKED_EXAMPLE_KEYS: &str = "001013140101010101000141115-501516160016123045";
pub const WHOLE_FRAME_KEYS: &str = ".171+60-48-4+*35170171717171-715150141212230-4*740560717";
/// The warm-up plan from end to end: two drills, five short breaks and three tries at the colours.
pub const WARM_UP_KEYS: &str =
    "1111111110<Enter>77077007707700770700<Enter>171710171.1710+710+7160<Enter>2340234567230";
pub const MAXIMUM_KEYS: &str = "171717171717171717171717171717234567";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(147), failure_persistence: None, ..Config::default() }
}

/// The rows of a file in `tests/cases`, without its heading.
pub fn rows<const N: usize>(tsv: &str) -> impl Iterator<Item = [&str; N]> {
    tsv.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

pub fn names() -> BySide<Name> {
    BySide(["Ann".parse().unwrap(), "Bo".parse().unwrap()])
}

pub fn tiles(name: &str) -> TileSet {
    name.parse::<TileSource>().unwrap().load().unwrap()
}

pub fn sheet(text: &str) -> Sheet {
    Sheet::parse(Text::new("sheet.txt", text)).unwrap()
}

pub fn official() -> Snooker {
    Snooker::new(names())
}

pub fn doubles() -> Snooker {
    Snooker {
        partners: Some(BySide(["Al".parse().unwrap(), "Bea".parse().unwrap()])),
        ..official()
    }
}

pub fn short_match(reds: &str, best_of: &str) -> Snooker {
    Snooker {
        rules: RuleSet::official(reds.parse().ok(), None),
        length: best_of.parse().ok().map(Length::BestOf),
        ..official()
    }
}

pub fn learner() -> Snooker {
    Snooker { rules: RuleSet::Learner, ..official() }
}

pub fn library() -> Library {
    Library::new(Path::new("no such folder"))
}

pub fn routine(name: &str) -> Routine {
    library().routine(name).unwrap()
}

pub fn plan(name: &str) -> Game<Practice> {
    Game::new(Practice {
        name: "Ann".parse().unwrap(),
        work: Work::Plan(library().plan(name).unwrap()),
    })
}

pub fn practice(routine: Routine) -> Practice {
    Practice { name: "Ann".parse().unwrap(), work: Work::Routine(routine.into()) }
}

pub fn line_up() -> Game<Practice> {
    Game::new(practice(routine("line-up")))
}

pub fn plain_style(premiums: &str, real_words: bool, face_down: bool) -> Style {
    Style::Plain { premiums: premiums.parse().unwrap(), real_words, face_down }
}

pub fn rack_style(clock: &str, computer: &str) -> Style {
    dealt_style(Mode::Rack, clock, computer)
}

pub fn dealt_style(mode: Mode, clock: &str, computer: &str) -> Style {
    Style::Dealt(Dealing {
        mode,
        seed: 7,
        clock: clock.parse().ok(),
        opponent: computer.parse().ok(),
    })
}

pub fn duel_of(style: Style, tiles: &str, words: Option<&Path>) -> AnyGame {
    let options = DuelOptions { names: names(), length: None, style };
    let request = WordGame {
        options,
        tiles: tiles.parse().unwrap(),
        words: words.map(Path::to_owned),
        column: None,
    };
    launch::game(Request::Words(request), NOON).unwrap().game
}

pub fn duel(style: Style) -> AnyGame {
    duel_of(style, "english", None)
}

/// A dealt game of five rounds, with the names that the command line would give it.
pub fn dealt(mode: Mode, seed: u64, computer: &str, words: Option<&Path>) -> Game<Duel> {
    let opponent = computer.parse().ok();
    let given = BySide([Some("Ann"), opponent.is_none().then_some("Bo")])
        .map(|name| name.map(|name| name.parse().unwrap()));
    let style = Style::Dealt(Dealing { mode, seed, clock: None, opponent });
    let options = DuelOptions {
        names: seat(given, opponent).unwrap().0,
        length: Some(Length::Rounds(Fixed::USUAL)),
        style,
    };
    let request = WordGame {
        options,
        tiles: TileSource::default(),
        words: words.map(Path::to_owned),
        column: None,
    };
    match launch::game(Request::Words(request), NOON).unwrap().game {
        AnyGame::Duel(game) => *game,
        other => panic!("{other:?}"),
    }
}

/// The keys that play the par word in each round of a game alone, or pass in those of `passed`.
pub fn par_keys(mut game: Game<Duel>, passed: &[u32]) -> String {
    let mut keys = String::new();
    loop {
        let round = game.state();
        let word = if passed.contains(&round.number) {
            String::new()
        } else {
            round.deal.as_ref().unwrap().par().word.to_lowercase()
        };
        keys +=
            &format!("<Enter>{word}{}<Enter>", if word.is_empty() { "<C-p>" } else { "<Enter>" });
        game.play(DuelMove::Ready(0), 0).unwrap();
        game.play_word(&word, 0).unwrap();
        if game.state().series.is_over() {
            return keys;
        }
        game.next_round(0).unwrap();
    }
}

pub fn plain_duel() -> AnyGame {
    duel(plain_style("", false, false))
}

/// Characters stand for themselves, and `<Enter>` and the like for the other keys.
pub fn keys(script: &str) -> Vec<Key> {
    let mut keys = vec![];
    for (index, part) in script.split(['<', '>']).enumerate() {
        if index % 2 == 0 {
            keys.extend(part.chars().map(Key::Char));
            continue;
        }
        keys.push(match part {
            "Enter" => Key::Enter,
            "Esc" => Key::Esc,
            "Bksp" => Key::Backspace,
            "Delete" => Key::Delete,
            "Tab" => Key::Tab,
            "Left" => Key::Left,
            "Right" => Key::Right,
            "Up" => Key::Up,
            "Down" => Key::Down,
            "Home" => Key::Home,
            "End" => Key::End,
            _ if let Some(letter) = part.strip_prefix("C-") => Key::Ctrl(letter.parse().unwrap()),
            _ => Key::F(part.strip_prefix('F').unwrap().parse().unwrap()),
        });
    }
    keys
}

/// The whole program but the terminal, on a clock that moves a second with each key.
pub struct Player {
    pub session: Session,
    pub now: Now,
}

impl Player {
    pub fn open(opening: Opening, home: Option<&Path>, theme: ThemeChoice) -> Player {
        let store = Store::in_folder(home.unwrap_or(Path::new("no such folder")));
        Player::with_store(opening, if home.is_some() { store } else { store.read_only() }, theme)
    }

    pub fn with_store(opening: Opening, store: Store, theme: ThemeChoice) -> Player {
        let now = Now { wall: NOON, steady: 0 };
        Player { session: Session::new(opening, store, theme, now), now }
    }

    /// Moves both clocks. The next key comes a second after that.
    pub fn later(&mut self, millis: Millis) -> &mut Player {
        self.now.wall += millis;
        self.now.steady += millis;
        self
    }

    pub fn unsaved(opening: Opening) -> Player {
        Player::open(opening, None, ThemeChoice::Fixed(ThemeName::Dark))
    }

    pub fn of(game: impl Into<AnyGame>) -> Player {
        Player::unsaved(Opening::Game(game.into(), Slot::default()))
    }

    pub fn saving(game: impl Into<AnyGame>, home: &Path) -> Player {
        Player::open(
            Opening::Game(game.into(), Slot::default()),
            Some(home),
            ThemeChoice::Remembered(ThemeName::Dark),
        )
    }

    pub fn at_home(home: &Path) -> Player {
        Player::open(Opening::Home, Some(home), ThemeChoice::Remembered(ThemeName::Dark))
    }

    pub fn send(&mut self, input: &Input) -> &mut Player {
        self.later(1000);
        self.session.handle(input, self.now);
        self
    }

    pub fn press(&mut self, script: &str) -> &mut Player {
        for key in keys(script) {
            self.send(&Input::Key(key));
        }
        self
    }

    /// Clicks on the last place where the text stands, at 80x24.
    #[track_caller]
    pub fn click(&mut self, wanted: &str) -> &mut Player {
        self.click_where(wanted, |_| true)
    }

    #[track_caller]
    pub fn click_where(&mut self, wanted: &str, is_right: impl Fn(&Cell) -> bool) -> &mut Player {
        let buffer = self.buffer(80, 24);
        let starts_at = |at: &Position| {
            let rest: String = (at.x..80).map(|x| buffer[(x, at.y)].symbol()).collect();
            rest.starts_with(wanted) && is_right(&buffer[*at])
        };
        let mut places: Vec<Position> = buffer.area.positions().filter(starts_at).collect();
        places.sort_by_key(|at| (at.y, std::cmp::Reverse(at.x)));
        let Some(&at) = places.last() else { panic!("no {wanted:?} in\n{}", self.text()) };
        self.send(&Input::Click(at))
    }

    pub fn wait(&mut self, seconds: Millis) -> &mut Player {
        self.later((seconds - 1) * 1000).send(&Input::Tick)
    }

    /// The screen once any tiles have turned over.
    pub fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        if self.session.wake_at(self.now).is_some_and(|at| at - self.now.steady < 100) {
            self.later(700);
            self.session.handle(&Input::Tick, self.now);
        }
        self.buffer_at_once(width, height)
    }

    pub fn buffer_at_once(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.session.draw(frame, self.now)).unwrap().buffer.clone()
    }

    pub fn text_at(&mut self, width: u16, height: u16) -> String {
        let mut text = String::new();
        for row in self.buffer(width, height).content.chunks(width.into()) {
            let (mut line, mut column) = (String::new(), 0);
            while let Some(cell) = row.get(column) {
                line += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    pub fn text(&mut self) -> String {
        self.text_at(80, 24)
    }

    #[track_caller]
    pub fn sees(&mut self, wanted: &str) -> &mut Player {
        assert!(self.text().contains(wanted), "no {wanted:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn sees_no(&mut self, unwanted: &str) -> &mut Player {
        assert!(!self.text().contains(unwanted), "{unwanted:?} is in\n{}", self.text());
        self
    }
}
