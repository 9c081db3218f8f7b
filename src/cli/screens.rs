//! The commands that open a screen. Everything is read and checked before the terminal is touched.

use std::env;
use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;

use super::args::{ReplayArgs, ScreenFlags};
use super::{note, report_titles};
use crate::files::FileError;
use crate::files::sheet::Sheet;
use crate::files::sheet_form::likely_rules;
use crate::rules::any_game::AnyReplay;
use crate::rules::snooker::setup::{RulesName, SheetForm};
use crate::rules::summary::GameId;
use crate::rules::words::duel::Style;
use crate::runtime::launch::{self, Launched};
use crate::runtime::session::{Opening, Session, ThemeChoice};
use crate::runtime::voice::Voice;
use crate::runtime::{self, Mouse, now, require_terminal};
use crate::store::{Slot, Store};
use crate::ui::request::Request;
use crate::ui::theme::ThemeName;

type Exit = anyhow::Result<ExitCode>;

pub struct Screens {
    flags: ScreenFlags,
    store: Store,
    /// What the first screen says of the files that were read.
    notes: Vec<FileError>,
}

impl Screens {
    /// Takes the flags given before the command, and those given after it.
    pub fn new(before: &ScreenFlags, after: &ScreenFlags) -> Screens {
        let flags = ScreenFlags {
            theme: after.theme.clone().or(before.theme.clone()),
            no_save: before.no_save || after.no_save,
            no_mouse: before.no_mouse || after.no_mouse,
            speak: after.speak.clone().or(before.speak.clone()),
        };
        let store = if flags.no_save { Store::for_user().read_only() } else { Store::for_user() };
        Screens { flags, store, notes: vec![] }
    }

    pub fn home(self, out: &mut impl Write) -> Exit {
        self.open(Opening::Home, "score, compare, solve, judge or tally", out)
    }

    pub fn start(mut self, mut request: Request, out: &mut impl Write) -> Exit {
        if let Some(id) = runtime::daily::to_resume(&mut request, &mut self.store) {
            return self.resume(Some(id), out);
        }
        let instead = nearest_plain_command(&request);
        let Launched { game, notes } = launch::game(request, now().wall)?;
        notes.iter().for_each(note);
        self.notes = notes;
        self.open(Opening::Game(game, Slot::default()), instead, out)
    }

    pub fn resume(mut self, id: Option<GameId>, out: &mut impl Write) -> Exit {
        let id = match id {
            Some(id) => id,
            None => {
                self.store.latest_unfinished()?.context("there is no unfinished game to resume")?
            }
        };
        let (game, slot) = launch::saved_game(&mut self.store, id)?;
        self.open(Opening::Game(game, slot), "export", out)
    }

    pub fn replay(mut self, args: &ReplayArgs, out: &mut impl Write) -> Exit {
        let id = args.source.to_str().and_then(|text| text.parse().ok());
        let replay = match id.filter(|_| !args.source.is_file()) {
            Some(id) => self.store.load(id)?.as_ref().replay(),
            None => self.replay_file(args)?,
        };
        self.open(Opening::Replay(replay), "judge --explain, tally or export", out)
    }

    fn replay_file(&mut self, args: &ReplayArgs) -> anyhow::Result<AnyReplay> {
        let mut sheet = Sheet::read(&launch::named_file(&args.source)?)?;
        sheet.headers.rules = args.rules.or(sheet.headers.rules);
        let rules = sheet.headers.implied_rules().unwrap_or(RulesName::Learner);
        report_titles(&sheet, rules);
        self.notes.clone_from(&sheet.notes);
        launch::replay_of_sheet(&sheet, rules).map_err(|error| match likely_rules(&sheet) {
            Some(likely) if likely != rules => {
                anyhow::anyhow!("{error}. This reads as an {likely} sheet: add --rules {likely}")
            }
            Some(_) | None => error,
        })
    }

    fn open(self, opening: Opening, instead: &str, out: &mut impl Write) -> Exit {
        let voice = self.flags.speak.map(|program| Voice::find(program.as_deref())).transpose()?;
        require_terminal(instead)?;
        let theme = theme_choice(self.flags.theme.as_deref());
        let mut session = Session::new(opening, self.store, theme, now());
        session.speak_with(voice);
        session.tell(&self.notes);
        let mouse = if self.flags.no_mouse { Mouse::LeftToTheTerminal } else { Mouse::Used };
        runtime::run(session, mouse, out)
    }
}

fn nearest_plain_command(request: &Request) -> &'static str {
    match request {
        Request::Words(game) if matches!(game.options.style, Style::Plain { .. }) => {
            "score or compare"
        }
        Request::Words(_) => "solve",
        Request::Snooker(setup) => match setup.rules.sheet_form() {
            SheetForm::Entries => "tally",
            SheetForm::CountedValues => "judge",
        },
        Request::Practice(_) => "tally or stats",
    }
}

/// `flag` is the value of `--theme`.
pub fn theme_choice(flag: Option<&str>) -> ThemeChoice {
    let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    match flag.and_then(|name| name.parse().ok()) {
        Some(theme) => ThemeChoice::Fixed(theme),
        None if no_colour => ThemeChoice::NoColour,
        None => ThemeChoice::Remembered(terminals_own_theme()),
    }
}

/// Some terminals give their colours as `foreground;background`, where 7 and 15 are white.
fn terminals_own_theme() -> ThemeName {
    let light = env::var("COLORFGBG")
        .is_ok_and(|colours| colours.ends_with(";7") || colours.ends_with(";15"));
    if light { ThemeName::Light } else { ThemeName::Dark }
}
