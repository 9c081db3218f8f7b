//! `rename`: mending a player's name, or merging two players.

use std::io::Write;

use anyhow::{bail, ensure};
use clap::Args;

use super::saved::{agrees, noted};
use crate::rules::name::Name;
use crate::rules::summary::GameId;
use crate::rules::words::computer::Level;
use crate::runtime::choices;
use crate::store::{Cause, Listing, Store};
use crate::text::counted;
use crate::text::names::computer_name;

#[derive(Debug, Args)]
pub struct RenameArgs {
    /// The name as it is saved, in any case
    pub old: Name,
    /// The name to give; if it is another player's, the two are merged
    pub new: Name,
    /// Merge without asking
    #[arg(long, short)]
    pub yes: bool,
}

pub fn rename(args: &RenameArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let RenameArgs { old, new, yes } = args;
    let is_computer =
        |name: &Name| Level::ALL.iter().any(|&level| computer_name(level).key() == name.key());
    ensure!(!is_computer(new), "{new} is the computer's name");
    let games = noted(store.history()?);
    let ids = games_of(old, &games);
    ensure!(!ids.is_empty(), "no saved game has a player called {old}");

    let theirs = if old.key() == new.key() { vec![] } else { games_of(new, &games) };
    if let Some(&id) = ids.iter().find(|id| theirs.binary_search(id).is_ok()) {
        bail!(Cause::PlayedTogether(id));
    }
    if !theirs.is_empty() && !yes {
        let question = format!(
            "{new} has {} already. Merge {} of {old} with them, for good?",
            counted(theirs.len(), "game"),
            counted(ids.len(), "game")
        );
        if !agrees(&question, "merged")? {
            return Ok(());
        }
    }

    let changed = noted(store.rename(&ids, old, new)?);
    ensure!(changed > 0 || !is_computer(old), "{old} is the computer, which keeps its name");
    choices::rename(store, old, new)?;
    match changed {
        0 => writeln!(out, "No game needed changing.")?,
        _ => writeln!(out, "{old} is now {new} in {}.", counted(changed, "game"))?,
    }
    Ok(())
}

/// In order.
fn games_of(player: &Name, games: &[Listing]) -> Vec<GameId> {
    let key = player.key();
    let played = |game: &&Listing| game.brief.players.iter().any(|name| name.key() == key);
    let mut ids: Vec<_> = games.iter().filter(played).map(|game| game.id).collect();
    ids.sort_unstable();
    ids
}
