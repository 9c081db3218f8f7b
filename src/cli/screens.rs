//! The commands that open a screen. Everything is read and checked before the terminal is touched.

use std::env;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;

use super::args::{
    DuelArgs, Players, PracticeArgs, RackArgs, ReplayArgs, ResumeArgs, ScreenFlags, SnookerArgs,
    Tiles, Words,
};
use super::{WrongCall, report_titles};
use crate::files::sheet::Sheet;
use crate::files::{FileError, learner_sheet, official_sheet};
use crate::rules::any_game::{AnyGame, AnyReplay};
use crate::rules::game::Game;
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::practice::Routine;
use crate::rules::snooker::setup::{RuleSet, RulesName, Snooker};
use crate::rules::words::duel::{DuelOptions, Style};
use crate::rules::words::host::seat;
use crate::runtime::session::{Opening, Session, ThemeChoice};
use crate::runtime::{self, launch, now, require_terminal};
use crate::store::{Slot, Store};
use crate::ui::theme::ThemeName;

type Exit = anyhow::Result<ExitCode>;

pub struct Screens {
    /// The flags given before the command.
    flags: ScreenFlags,
    store: Store,
    /// What the first screen says of the files that were read.
    notes: Vec<FileError>,
}

impl Players {
    fn given(&self) -> Result<BySide<Option<Name>>, WrongCall> {
        if self.names.len() > 2 {
            return Err(WrongCall::because(
                "a game has two players; put a name with spaces in quotes",
            ));
        }
        Ok(BySide::from_fn(|side| self.names.get(side as usize).cloned()))
    }

    fn pair(&self) -> Result<BySide<Name>, WrongCall> {
        Name::pair(self.given()?).map_err(WrongCall::because)
    }
}

impl Screens {
    pub fn new(flags: ScreenFlags) -> Screens {
        Screens { flags, store: Store::for_user(), notes: vec![] }
    }

    pub fn home(self, out: &mut impl Write) -> Exit {
        self.open(
            Opening::Home,
            ScreenFlags::default(),
            "score, compare, solve, judge or tally",
            out,
        )
    }

    pub fn duel(mut self, args: DuelArgs, out: &mut impl Write) -> Exit {
        let style = Style::Plain {
            premiums: args.scoring.premiums,
            real_words: args.real_words,
            face_down: args.face_down,
        };
        let options =
            DuelOptions { names: args.players.pair()?, best_of: args.players.best_of, style };
        let game = self.word_game(options, &args.scoring.tiles, &args.words)?;
        self.open(fresh(game), args.flags, "score or compare", out)
    }

    pub fn rack(mut self, args: RackArgs, out: &mut impl Write) -> Exit {
        let (names, computer) =
            seat(args.players.given()?, args.computer).map_err(WrongCall::because)?;
        let style = Style::Rack {
            seed: args.seed.unwrap_or_else(launch::random_seed),
            clock: args.clock,
            computer,
        };
        let options = DuelOptions { names, best_of: args.players.best_of, style };
        let game = self.word_game(options, &args.tiles, &args.words)?;
        self.open(fresh(game), args.flags, "solve", out)
    }

    pub fn snooker(self, args: SnookerArgs, out: &mut impl Write) -> Exit {
        let SnookerArgs { players, table, .. } = &args;
        let (rules, instead) = match args.rules {
            RulesName::Official => (RuleSet::official(table.reds, table.handicap), "tally"),
            RulesName::Learner if table.reds.is_none() && table.handicap.is_none() => {
                (RuleSet::Learner, "judge")
            }
            RulesName::Learner => {
                return Err(WrongCall::because(
                    "--reds and --handicap are for official rules only",
                )
                .into());
            }
        };
        let setup = Snooker {
            names: players.pair()?,
            rules,
            best_of: players.best_of,
            breaker: table.breaker.unwrap_or_default(),
        };
        self.open(fresh(Game::new(setup).into()), args.flags, instead, out)
    }

    pub fn practice(mut self, args: PracticeArgs, out: &mut impl Write) -> Exit {
        self.heed(&args.flags);
        let routine =
            Routine::new(args.routine, args.reds, args.shot).map_err(WrongCall::because)?;
        let name = args.name.unwrap_or_else(|| Name::default_for(Side::One));
        let game = launch::practice(name, routine, &mut self.store);
        self.open(fresh(game), args.flags, "tally or stats", out)
    }

    pub fn resume(mut self, args: ResumeArgs, out: &mut impl Write) -> Exit {
        self.heed(&args.flags);
        let id = match args.id {
            Some(id) => id,
            None => {
                self.store.latest_unfinished()?.context("there is no unfinished game to resume")?
            }
        };
        let (game, slot) = launch::saved_game(&mut self.store, id)?;
        self.open(Opening::Game(game, slot), args.flags, "export", out)
    }

    pub fn replay(mut self, args: ReplayArgs, out: &mut impl Write) -> Exit {
        self.heed(&args.flags);
        let id = args
            .source
            .to_str()
            .and_then(|text| text.parse().ok())
            .filter(|_| !args.source.is_file());
        let replay = match id {
            Some(id) => self.store.load(id)?.as_ref().replay()?,
            None => replay_file(&args, &mut self.notes)?,
        };
        self.open(Opening::Replay(replay), args.flags, "judge --explain, tally or export", out)
    }

    fn word_game(
        &mut self,
        options: DuelOptions,
        tiles: &Tiles,
        words: &Words,
    ) -> anyhow::Result<AnyGame> {
        let (game, note) =
            launch::duel(options, &tiles.source, words.list.as_deref(), words.column, now().wall)?;
        note.iter().for_each(super::note);
        self.notes.extend(note);
        Ok(game)
    }

    fn heed(&mut self, flags: &ScreenFlags) {
        if flags.no_save || self.flags.no_save {
            self.store = Store::for_user().read_only();
        }
    }

    fn open(
        mut self,
        opening: Opening,
        flags: ScreenFlags,
        instead: &str,
        out: &mut impl Write,
    ) -> Exit {
        require_terminal(instead)?;
        self.heed(&flags);
        let chosen = flags.theme.or(self.flags.theme).and_then(|name| name.parse().ok());
        let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let theme = match chosen {
            Some(theme) => ThemeChoice::Fixed(theme),
            None if no_colour => ThemeChoice::NoColour,
            None => ThemeChoice::Remembered(terminals_own_theme()),
        };

        let mut session = Session::new(opening, self.store, theme, now());
        session.tell(&self.notes);
        runtime::run(session, out)
    }
}

fn fresh(game: AnyGame) -> Opening {
    Opening::Game(game, Slot::default())
}

/// Some terminals give their colours as `foreground;background`, where 7 and 15 are white.
fn terminals_own_theme() -> ThemeName {
    let light = env::var("COLORFGBG")
        .is_ok_and(|colours| colours.ends_with(";7") || colours.ends_with(";15"));
    if light { ThemeName::Light } else { ThemeName::Dark }
}

fn replay_file(args: &ReplayArgs, notes: &mut Vec<FileError>) -> anyhow::Result<AnyReplay> {
    let mut sheet = Sheet::read(launch::not_stdin(&args.source)?)?;
    sheet.headers.rules = args.rules.or(sheet.headers.rules);
    let official = learner_sheet::has_official_headers(&sheet)
        && sheet.headers.rules != Some(RulesName::Learner);
    let rules = if official { RulesName::Official } else { RulesName::Learner };
    report_titles(&sheet, rules);
    notes.clone_from(&sheet.notes);
    launch::replay_of_sheet(&sheet, rules).map_err(|error| match official {
        false if official_sheet::play(&sheet, |_, _| ()).is_ok() => {
            anyhow::anyhow!("{error}. This reads as an official sheet: add --rules official")
        }
        _ => error,
    })
}
