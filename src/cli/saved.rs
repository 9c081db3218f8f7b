//! `history`, `stats`, `export` and `delete`.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, ensure};

use super::args::{DeleteArgs, ExportArgs, HistoryArgs, StatsArgs};
use super::{destination, note, say, table};
use crate::files::{export, learner_sheet, official_sheet};
use crate::rules::any_game::{AnyGame, with_game};
use crate::rules::game::Rules;
use crate::rules::records::PlayerRecord;
use crate::rules::summary::Listing;
use crate::store::{Cause, Readable, Store, StoreError};

/// The days of a routine that the plain text lists. JSON has them all.
const DAYS_SHOWN: usize = 14;

fn noted<T>(answer: Readable<T>) -> T {
    answer.damaged.iter().for_each(note);
    answer.value
}

pub fn history(args: &HistoryArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let mut games = noted(store.history()?);
    if let Some(key) = args.player.as_ref().map(|player| player.key()) {
        games.retain(|game| game.headline.players.iter().any(|name| name.key() == key));
    }
    if args.format.json {
        return Ok(export::write_history_json(&games, out)?);
    }
    if args.format.csv {
        return Ok(export::write_history_csv(&games, destination(), out)?);
    }
    if games.is_empty() {
        say("No saved games.", "\n");
        return Ok(());
    }
    let row = |Listing { id, played, headline }| {
        [
            id.to_string(),
            played,
            headline.title,
            headline.score,
            if headline.finished { "finished" } else { "open" }.into(),
        ]
    };
    let heading = ["ID", "Played", "Game", "Score", "State"].map(String::from);
    let rows: Vec<_> = [heading].into_iter().chain(games.into_iter().map(row)).collect();
    Ok(table::write(out, "", &rows, &[0])?)
}

pub fn stats(args: &StatsArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let records = noted(store.records()?).0;
    if let Some(name) = &args.name {
        let player = records
            .get(&name.key())
            .with_context(|| format!("no saved game has a player called {name}"))?;
        return Ok(if args.json {
            export::write_json_line(player, out)
        } else {
            write_record(player, out)
        }?);
    }
    if args.json {
        return Ok(export::write_json_line(&records.values().collect::<Vec<_>>(), out)?);
    }
    if records.is_empty() {
        say("No saved games.", "\n");
    }
    for (index, player) in records.values().enumerate() {
        out.write_all(if index > 0 { b"\n" } else { b"" })?;
        write_record(player, out)?;
    }
    Ok(())
}

fn write_record(player: &PlayerRecord, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", player.name)?;
    let sections = player.sections();
    if sections.is_empty() {
        writeln!(out, "  Nothing has been completed yet.")?;
    }
    for section in sections {
        table::write(out, "  ", [[section.title]], &[])?;
        let mut rows: Vec<_> = section.rows.into_iter().map(<[String; 2]>::from).collect();
        let days = section
            .days
            .into_iter()
            .flat_map(|days| days.iter().skip(days.len().saturating_sub(DAYS_SHOWN)));
        rows.extend(days.map(|(day, all)| {
            [day.clone(), format!("best {}, average {} of {}", all.best, all.average(), all.count)]
        }));
        table::write(out, "    ", &rows, &[])?;
    }
    Ok(())
}

pub fn export(args: &ExportArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let id = match args.id {
        Some(id) => id,
        None => store.latest()?.context("there is no saved game to export")?,
    };
    let game = store.load(id)?;
    let frames = with_game!(game.as_ref(), game => game.setup().part(game.state()));
    let no_such_frame = || format!("game {id} has no such frame; its last is {frames}");
    ensure!(args.frame.is_none_or(|frame| (1..=frames).contains(&frame)), no_such_frame());
    let sheet = match &game {
        _ if args.format.json => {
            return Ok(export::write_json(id, game.as_ref(), args.frame, out)?);
        }
        AnyGame::Snooker(game) if !args.format.csv && game.setup().rules.is_official() => {
            match args.frame {
                Some(frame) => official_sheet::write_frame(game, frame),
                None => Some(official_sheet::write(game)),
            }
        }
        AnyGame::Snooker(game) if !args.format.csv => {
            let mut sheets = learner_sheet::write_each(game);
            sheets.retain(|(number, _)| args.frame.is_none_or(|frame| frame == *number));
            if let [_, .., (last, _)] = sheets[..] {
                note(format_args!(
                    "a learner sheet holds one frame, and this is frame {last} of {}; --frame N gives another",
                    sheets.len()
                ));
            }
            sheets.pop().map(|(_, sheet)| sheet)
        }
        _ => return Ok(export::write_csv(game.as_ref(), args.frame, destination(), out)?),
    };
    Ok(out.write_all(sheet.context("that frame has no shots")?.as_bytes())?)
}

pub fn delete(args: &DeleteArgs, store: &mut Store) -> anyhow::Result<()> {
    let id = args.id;
    let what = match store.listing(id) {
        Ok(Listing { played, headline, .. }) => {
            format!("{}, {}, {played}", headline.title, headline.score)
        }
        Err(StoreError { cause: Cause::DamagedGame(..), .. }) => "damaged".into(),
        Err(other) => return Err(other.into()),
    };
    if !args.yes {
        say(format_args!("Delete game {id} ({what})? [y/N] "), "");
        let mut answer = String::new();
        io::stdin().lock().take(80).read_line(&mut answer)?;
        ensure!(
            !answer.is_empty(),
            "no answer came, so nothing is deleted; --yes deletes without asking"
        );
        if !["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
            say("Nothing is deleted.", "\n");
            return Ok(());
        }
    }
    store.delete(id)?;
    say(format_args!("Game {id} is deleted."), "\n");
    Ok(())
}
