//! `history`, `stats`, `export` and `delete`.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, ensure};
use serde::Serialize;
use serde_json::Value;

use super::args::{DeleteArgs, ExportArgs, HistoryArgs, StatsArgs};
use super::{destination, note, say, table};
use crate::files::csv::{self, text_cell};
use crate::files::{export, json, sheet_form};
use crate::rules::any_game::AnyGame;
use crate::rules::name::Name;
use crate::rules::records::PlayerRecord;
use crate::rules::summary::GameId;
use crate::runtime::daily::today;
use crate::store::{Cause, Listing, Readable, Store, StoreError};
use crate::text::headline::{Headline, when};
use crate::text::{figures, practice};

/// The days of a routine that the plain text lists. JSON has them all.
const DAYS_SHOWN: usize = 14;

pub fn noted<T>(answer: Readable<T>) -> T {
    answer.damaged.iter().for_each(note);
    answer.value
}

pub fn history(args: &HistoryArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let mut games = noted(store.history()?);
    if let Some(key) = args.player.as_ref().map(Name::key) {
        games.retain(|game| game.brief.players.iter().any(|name| name.key() == key));
    }
    if args.format.json {
        return Ok(write_history_json(&games, out)?);
    }
    if args.format.csv {
        return Ok(write_history_csv(&games, out)?);
    }
    if games.is_empty() {
        say("No saved games.", "\n");
        return Ok(());
    }
    let row = |Listing { id, played, brief }| {
        let Headline { title, score } = Headline::of(&brief);
        [
            id.to_string(),
            when(played),
            title,
            score,
            if brief.finished { "finished" } else { "open" }.into(),
        ]
    };
    let heading = ["ID", "Played", "Game", "Score", "State"].map(String::from);
    let rows: Vec<_> = [heading].into_iter().chain(games.into_iter().map(row)).collect();
    Ok(table::write(out, "", &rows, &[0])?)
}

fn write_history_json(games: &[Listing], out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Row<'a> {
        id: GameId,
        played: String,
        #[serde(flatten)]
        game: json::GameJson<'a>,
    }
    let rows = games.iter().map(|game| Row {
        id: game.id,
        played: when(game.played),
        game: json::game(&game.brief),
    });
    json::write_line(&rows.collect::<Vec<_>>(), out)
}

fn write_history_csv(games: &[Listing], out: &mut impl Write) -> io::Result<()> {
    let heading = ["id", "played", "kind", "title", "player1", "player2", "score", "finished"];
    let rows = games.iter().map(|Listing { id, played, brief }| {
        let player = |side: usize| text_cell(&crate::text::names::teams(&brief.players).0[side]);
        let Headline { title, score } = Headline::of(brief);
        [
            id.to_string(),
            when(*played),
            brief.kind.to_string(),
            text_cell(&title),
            player(0),
            player(1),
            text_cell(&score),
            brief.finished.to_string(),
        ]
    });
    csv::write(heading, rows, destination(), out)
}

pub fn stats(args: &StatsArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let records = noted(store.records()?).0;
    let players: Vec<&PlayerRecord> = match &args.name {
        Some(name) => {
            let player = records.get(&name.key());
            vec![player.with_context(|| format!("no saved game has a player called {name}"))?]
        }
        None => records.values().collect(),
    };
    if args.format.csv {
        return Ok(write_stats_csv(&players, out)?);
    }
    if args.format.json {
        let mut objects = players.into_iter().map(|player| json::player(player, today()));
        let whole = if args.name.is_some() {
            objects.next().unwrap_or_default()
        } else {
            objects.collect()
        };
        return Ok(json::write_line(&whole, out)?);
    }
    if players.is_empty() {
        say("No saved games.", "\n");
    }
    for (index, player) in players.into_iter().enumerate() {
        out.write_all(if index > 0 { b"\n" } else { b"" })?;
        write_record(player, out)?;
    }
    Ok(())
}

/// A row for each number or word in the players' JSON.
fn write_stats_csv(players: &[&PlayerRecord], out: &mut impl Write) -> io::Result<()> {
    fn leaves(value: &Value, path: &[&str], visit: &mut impl FnMut(&[&str], String)) {
        match value {
            Value::Object(fields) => fields
                .iter()
                .for_each(|(key, value)| leaves(value, &[path, &[key]].concat(), visit)),
            Value::Array(items) => (1u32..).zip(items).for_each(|(place, value)| {
                leaves(value, &[path, &[&place.to_string()]].concat(), visit)
            }),
            Value::String(text) => visit(path, text_cell(text)),
            Value::Null => {}
            Value::Number(_) | Value::Bool(_) => visit(path, value.to_string()),
        }
    }
    let mut rows = vec![];
    for player in players {
        leaves(&json::player(player, today()), &[], &mut |path, value| {
            let (game, of, day, figure) = match path {
                [game @ "practice", routine, "days", day, figure @ ..] => {
                    (*game, *routine, *day, figure)
                }
                [game @ ("practice" | "head_to_head"), of, figure @ ..] => (*game, *of, "", figure),
                [_] | [] => return,
                [game, figure @ ..] => (*game, "", "", figure),
            };
            rows.push([
                text_cell(&player.name),
                game.into(),
                text_cell(of),
                day.into(),
                figure.join("."),
                value,
            ]);
        });
    }
    csv::write(["player", "game", "of", "day", "figure", "value"], rows, destination(), out)
}

fn write_record(player: &PlayerRecord, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", player.name)?;
    let sections = figures::sections(player, today());
    if sections.is_empty() {
        writeln!(out, "  Nothing has been completed yet.")?;
    }
    for section in sections {
        table::write(out, "  ", [[section.title]], &[])?;
        let mut rows: Vec<_> = section.rows.into_iter().map(<[String; 2]>::from).collect();
        let days = section.routine.into_iter().flat_map(|record| {
            record.days.iter().skip(record.days.len().saturating_sub(DAYS_SHOWN))
        });
        rows.extend(days.map(|(day, all)| {
            [
                day.to_string(),
                format!("best {}, average {} of {}", all.best, practice::average(all), all.count),
            ]
        }));
        table::write(out, "    ", &rows, &[])?;
    }
    Ok(())
}

/// The game with that id, or else the latest. `purpose` ends the refusal: "to export".
pub fn chosen_game(
    id: Option<GameId>,
    store: &mut Store,
    purpose: &str,
) -> anyhow::Result<(GameId, AnyGame)> {
    let id = match id {
        Some(id) => id,
        None => store.latest()?.with_context(|| format!("there is no saved game {purpose}"))?,
    };
    Ok((id, store.load(id)?))
}

pub fn export(args: &ExportArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let (id, game) = chosen_game(args.id, store, "to export")?;
    let last = game.as_ref().last_part();
    ensure!(
        args.frame.is_none_or(|frame| (1..=last).contains(&frame)),
        "game {id} has no such frame; its last is {last}"
    );
    let mut sheets = match &game {
        _ if args.format.json => {
            return Ok(export::write_json(id, game.as_ref(), args.frame, out)?);
        }
        AnyGame::Snooker(game) if !args.format.csv => sheet_form::write(game, args.frame),
        _ => return Ok(export::write_csv(game.as_ref(), args.frame, destination(), out)?),
    };
    let (number, sheet) = sheets.pop().context("that frame has no shots")?;
    if !sheets.is_empty() {
        note(format_args!(
            "a learner sheet holds one frame, and this is frame {number} of {number}; --frame N gives another"
        ));
    }
    Ok(out.write_all(sheet.as_bytes())?)
}

pub fn delete(args: &DeleteArgs, store: &mut Store) -> anyhow::Result<()> {
    let id = args.id;
    let what = match store.listing(id) {
        Ok(Listing { played, brief, .. }) => {
            let Headline { title, score } = Headline::of(&brief);
            format!("{title}, {score}, {}", when(played))
        }
        Err(StoreError { cause: Cause::DamagedGame(..), .. }) => "damaged".into(),
        Err(other) => return Err(other.into()),
    };
    if args.yes || agrees(&format!("Delete game {id} ({what})?"), "deleted")? {
        store.delete(id)?;
        say(format_args!("Game {id} is deleted."), "\n");
    }
    Ok(())
}

/// Asks on standard error. `done` is what would happen: "deleted".
pub fn agrees(question: &str, done: &str) -> anyhow::Result<bool> {
    say(question, " [y/N] ");
    let mut answer = String::new();
    io::stdin().lock().take(80).read_line(&mut answer)?;
    ensure!(
        !answer.is_empty(),
        "no answer came, so nothing is {done}; --yes goes ahead without asking"
    );
    let agreed = ["y", "yes"].contains(&answer.trim().to_lowercase().as_str());
    if !agreed {
        say(format_args!("Nothing is {done}."), "\n");
    }
    Ok(agreed)
}
