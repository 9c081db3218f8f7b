//! `watch`: a saved game as it is played, on a board or as lines of JSON.

use std::io::Write;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use anyhow::{bail, ensure};
use clap::Args;

use super::args::{ScreenFlags, THEMES};
use super::note;
use super::screens::theme_choice;
use crate::files::{json, tally};
use crate::rules::any_game::AnyGame;
use crate::rules::snooker::log::FrameLog;
use crate::rules::summary::{GameId, Kind};
use crate::runtime::follower::{Follower, LOOK_EVERY, Sighting, Target};
use crate::runtime::launch::WrongCall;
use crate::runtime::require_terminal;
use crate::runtime::watch::Watch;
use crate::store::Store;

#[derive(Debug, Args)]
pub struct WatchArgs {
    /// A game's number, from `history` [default: whichever snooker game or practice was played last]
    pub id: Option<GameId>,
    /// Print tally's object on a line at each change of a snooker game
    #[arg(long)]
    pub json: bool,
    /// Colours; auto keeps the theme chosen last
    #[arg(long, value_parser = THEMES, conflicts_with = "json")]
    pub theme: Option<String>,
}

pub fn watch(
    args: &WatchArgs,
    flags: &ScreenFlags,
    out: &mut impl Write,
) -> anyhow::Result<ExitCode> {
    ensure!(
        flags.speak.is_none(),
        WrongCall::because("watch has no voice; give --speak to the copy that keeps the score")
    );
    let (kinds, follows): (&[Kind], _) = match args.json {
        true => (&[Kind::Snooker], "watch --json follows snooker"),
        false => (&[Kind::Snooker, Kind::Practice], "watch follows snooker and practice"),
    };
    let target = args.id.map_or(Target::Latest(kinds), Target::Game);
    let mut follower = Follower::new(Store::for_user(), target);
    let first = follower.news().unwrap_or(Ok(None))?;
    if let Some((id, game)) = args.id.zip(first.as_ref())
        && let kind = game.as_ref().brief().kind
        && !kinds.contains(&kind)
    {
        bail!("game {id} is a {kind} game, and {follows}");
    }
    if args.json {
        return stream(follower, Ok(first), out);
    }
    require_terminal("watch --json")?;
    let theme = theme_choice(args.theme.as_deref().or(flags.theme.as_deref()));
    Ok(Watch::new(follower, Ok(first), theme, &Store::for_user()).run()?)
}

/// Goes on until nobody is reading.
fn stream(
    mut follower: Follower,
    first: Sighting,
    out: &mut impl Write,
) -> anyhow::Result<ExitCode> {
    let (mut news, mut printed) = (Some(first), vec![]);
    loop {
        match news {
            Some(Ok(Some(AnyGame::Snooker(game)))) => {
                let (frames, mut line) = (FrameLog::of(game.timeline()), vec![]);
                json::write_line(&tally::object(game.setup(), &frames, game.state()), &mut line)?;
                if line != printed {
                    out.write_all(&line)?;
                    out.flush()?;
                    printed = line;
                }
            }
            Some(Err(error)) => note(error),
            Some(Ok(_)) | None => {}
        }
        if is_output_closed() {
            return Ok(ExitCode::SUCCESS);
        }
        thread::sleep(Duration::from_millis(LOOK_EVERY.unsigned_abs()));
        news = follower.news();
    }
}

/// Lets `watch --json | head -1` end without waiting for another shot.
#[cfg(unix)]
fn is_output_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let stdout = std::io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::HUP)];
    poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

/// Here only a write finds that out.
#[cfg(not(unix))]
fn is_output_closed() -> bool {
    false
}
