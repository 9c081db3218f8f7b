//! The game that a command's flags ask for.

use super::WrongCall;
use super::args::{DuelArgs, Players, PracticeArgs, RackArgs, SnookerArgs, Tiles, Words};
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::routine::Routine;
use crate::rules::snooker::setup::{RuleSet, Snooker};
use crate::rules::words::duel::{DuelOptions, Style};
use crate::runtime::launch;
use crate::text::names::{default_name, pair, seat};
use crate::ui::request::{Request, WordGame};

impl From<Invalid> for WrongCall {
    fn from(why: Invalid) -> WrongCall {
        WrongCall::because(why)
    }
}

fn given(players: &Players) -> Result<BySide<Option<Name>>, WrongCall> {
    if players.names.len() > 2 {
        return Err(WrongCall::because("a game has two players; put a name with spaces in quotes"));
    }
    Ok(BySide::from_fn(|side| players.names.get(side as usize).cloned()))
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
    let options =
        DuelOptions { names: pair(given(&args.players)?)?, best_of: args.players.best_of, style };
    Ok(word_game(options, &args.scoring.tiles, &args.words))
}

pub fn rack(args: &RackArgs) -> Result<Request, WrongCall> {
    let (names, computer) = seat(given(&args.players)?, args.computer)?;
    let seed = args.seed.unwrap_or_else(launch::random_seed);
    let style = Style::Rack { seed, clock: args.clock, computer };
    Ok(word_game(
        DuelOptions { names, best_of: args.players.best_of, style },
        &args.tiles,
        &args.words,
    ))
}

pub fn snooker(args: &SnookerArgs) -> Result<Request, WrongCall> {
    let SnookerArgs { players, table, .. } = args;
    if !args.rules.has_options() && (table.reds.is_some() || table.handicap.is_some()) {
        return Err(WrongCall::because("--reds and --handicap are for official rules only"));
    }
    Ok(Request::Snooker(Snooker {
        rules: RuleSet::chosen(args.rules, table.reds, table.handicap),
        names: pair(given(players)?)?,
        best_of: players.best_of,
        breaker: table.breaker.unwrap_or_default(),
    }))
}

pub fn practice(args: &PracticeArgs) -> Result<Request, WrongCall> {
    Ok(Request::Practice(Practice {
        name: args.name.clone().unwrap_or_else(|| default_name(Side::One)),
        routine: Routine::new(args.routine, args.reds, args.shot.clone())?,
    }))
}
