//! The game that a command's flags ask for.

use super::WrongCall;
use super::args::{
    DailyArgs, DealtArgs, DuelArgs, Players, PracticeArgs, RackArgs, SnookerArgs, Tiles, Words,
};
use crate::files::routines::{self, FindError, Library};
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::series::Length;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::practice::{Practice, Work};
use crate::rules::snooker::routine::Overrides;
use crate::rules::snooker::setup::{RuleSet, Snooker};
use crate::rules::words::duel::{DuelOptions, Style};
use crate::rules::words::style::{Daily, Dealing, Mode};
use crate::runtime::daily::today;
use crate::runtime::launch;
use crate::store::Store;
use crate::text::names::{default_name, pair, seat};
use crate::ui::request::{Request, WordGame};

impl From<Invalid> for WrongCall {
    fn from(why: Invalid) -> WrongCall {
        WrongCall::because(why)
    }
}

fn given(names: &[Name]) -> Result<BySide<Option<Name>>, WrongCall> {
    if names.len() > 2 {
        return Err(WrongCall::because("a game has two players; put a name with spaces in quotes"));
    }
    Ok(BySide::from_fn(|side| names.get(side as usize).cloned()))
}

fn word_game(options: DuelOptions, tiles: &Tiles, words: &Words) -> Request {
    Request::Words(WordGame {
        options,
        tiles: tiles.source.clone(),
        words: words.list.clone(),
        column: words.column,
    })
}

pub fn duel(args: &DuelArgs) -> Result<Request, WrongCall> {
    let premiums = args.scoring.premiums.clone();
    let style = Style::Plain { premiums, real_words: args.real_words, face_down: args.face_down };
    let options = DuelOptions {
        names: pair(given(&args.players.names)?)?,
        length: length(&args.players),
        style,
    };
    Ok(word_game(options, &args.scoring.tiles, &args.words))
}

fn length(players: &Players) -> Option<Length> {
    players.rounds.map(Length::Rounds).or(players.best_of.map(Length::BestOf))
}

fn dealt(args: &DealtArgs, mode: Mode, words: &Words) -> Result<Request, WrongCall> {
    let (names, opponent) = seat(given(&args.players.names)?, args.computer)?;
    let seed = args.seed.unwrap_or_else(launch::random_seed);
    let dealing = Dealing { mode, seed, clock: args.clock, opponent };
    let length = length(&args.players).or(dealing.usual_length());
    Ok(word_game(DuelOptions { names, length, style: Style::Dealt(dealing) }, &args.tiles, words))
}

pub fn challenge(args: &DealtArgs) -> Result<Request, WrongCall> {
    dealt(args, Mode::Challenge, &args.words)
}

pub fn rack(RackArgs { dealt: args, spelling }: &RackArgs) -> Result<Request, WrongCall> {
    match spelling {
        Some(_) => dealt(
            args,
            Mode::Spelling,
            &Words { list: spelling.clone(), column: args.words.column },
        ),
        None => dealt(args, Mode::Rack, &args.words),
    }
}

pub fn daily(args: &DailyArgs) -> Result<Request, WrongCall> {
    let today = today();
    let day = args.date.unwrap_or(today);
    if day > today {
        return Err(WrongCall(format!("{day} has not come yet; today is {today}")));
    }
    Ok(Request::daily(args.name.clone(), Daily { day, counts: day == today })?)
}

pub fn snooker(args: &SnookerArgs) -> Result<Request, WrongCall> {
    let SnookerArgs { names, table, .. } = args;
    if !args.rules.has_options() && (table.reds.is_some() || table.handicap.is_some()) {
        return Err(WrongCall::because("--reds and --handicap are for official rules only"));
    }
    let (names, partners) = match <[Name; 4]>::try_from(names.clone()) {
        Ok([one, partner1, two, partner2]) => {
            (BySide([one, two]), Some(BySide([partner1, partner2])))
        }
        Err(_) if names.len() > 2 => {
            return Err(WrongCall::because(
                "give two players, or four for doubles; put a name with spaces in quotes",
            ));
        }
        Err(_) => (pair(given(names)?)?, None),
    };
    let setup = Snooker {
        names,
        partners,
        rules: RuleSet::chosen(args.rules, table.reds, table.handicap),
        length: table.length(),
        breaker: table.breaker.unwrap_or_default(),
        clock: args.clock,
    };
    Ok(Request::Snooker(setup.checked()?))
}

pub fn library() -> Library {
    Library::new(Store::for_user().folder())
}

/// A name that is nobody's is a wrong call, and a file that cannot be read is bad input.
pub fn found<T>(result: Result<T, FindError>) -> anyhow::Result<T> {
    result.map_err(|error| match error {
        FindError::Unknown(why) => WrongCall(why).into(),
        FindError::File(fault) => fault.into(),
    })
}

pub fn practice(args: &PracticeArgs) -> anyhow::Result<Request> {
    for wanted in args.plan.iter().chain(&args.routine) {
        launch::named_file(wanted.as_ref())?;
    }
    let work = match &args.plan {
        Some(plan) => Work::Plan(found(library().plan(plan))?),
        None => {
            let implied = if args.shot.is_some() { routines::ANY_SHOT } else { routines::DEFAULT };
            let routine = found(library().routine(args.routine.as_deref().unwrap_or(implied)))?;
            let changes = Overrides {
                reds: args.reds,
                shot: args.shot.clone(),
                set: args.set,
                target: args.target,
            };
            Work::Routine(routine.with(changes).map_err(WrongCall::from)?.into())
        }
    };
    Ok(Request::Practice(Practice {
        name: args.name.clone().unwrap_or_else(|| default_name(Side::One)),
        work,
    }))
}
