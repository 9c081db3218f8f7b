//! Saved games as sheets, CSV and JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::csv::{self, Destination, text_cell};
use super::{learner_sheet, official_sheet};
use crate::rules::any_game::{GameRef, with_game};
use crate::rules::game::{Game, Rules};
use crate::rules::summary::{GameId, Headline, Listing, MoveRow};
use crate::rules::text::clean;

#[derive(Serialize)]
struct ExportedMove {
    number: usize,
    time: String,
    part: u32,
    #[serde(flatten)]
    row: MoveRow,
}

fn moves<R: Rules>(game: &Game<R>, part: Option<u32>) -> Vec<ExportedMove> {
    let exported = (1..).zip(game.timeline().turns()).map(|(number, turn)| ExportedMove {
        number,
        time: jiff::Timestamp::from_millisecond(turn.at)
            .map(|time| format!("{time:.3}"))
            .unwrap_or_default(),
        part: game.setup().part(turn.after),
        row: game.setup().describe(turn, game.state()),
    });
    exported.filter(|mv| part.is_none_or(|part| mv.part == part)).collect()
}

/// Every move, as sheets for snooker and as CSV for the other kinds.
pub fn write_every_move(game: GameRef, out: &mut impl Write) -> io::Result<()> {
    match game {
        GameRef::Snooker(game) if game.setup().rules.is_official() => {
            out.write_all(official_sheet::write(game).as_bytes())
        }
        GameRef::Snooker(game) => {
            let sheets = learner_sheet::write_each(game).into_iter().map(|(_, sheet)| sheet);
            out.write_all(sheets.collect::<Vec<_>>().join("\n").as_bytes())
        }
        GameRef::Duel(_) | GameRef::Practice(_) => write_csv(game, None, Destination::Stream, out),
    }
}

/// `part` picks one frame, round or attempt.
pub fn write_csv(
    game: GameRef,
    part: Option<u32>,
    to: Destination,
    out: &mut impl Write,
) -> io::Result<()> {
    let heading = ["move", "time", "part", "player", "entry", "points1", "points2", "description"];
    let rows = with_game!(game, game => moves(game, part)).into_iter().map(
        |ExportedMove { number, time, part, row }| {
            let points = |side: usize| {
                row.points
                    .get(side)
                    .copied()
                    .flatten()
                    .map(|points| points.to_string())
                    .unwrap_or_default()
            };
            // At the table "-4" is a number; in a duel it would be a player's text.
            let is_number = !matches!(game, GameRef::Duel(_)) && row.entry.parse::<i8>().is_ok();
            let entry = if is_number { row.entry.clone() } else { text_cell(&row.entry) };
            let player = text_cell(row.player.as_ref().map_or("", |name| name.as_str()));
            [
                number.to_string(),
                time,
                part.to_string(),
                player,
                entry,
                points(0),
                points(1),
                text_cell(&row.sentence),
            ]
        },
    );
    csv::write(heading, rows, to, out)
}

pub fn write_json(
    id: GameId,
    game: GameRef,
    part: Option<u32>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut object = headline_json(id, &game.headline());
    object["moves"] = json!(with_game!(game, game => moves(game, part)));
    write_json_line(&object, out)
}

pub fn write_history_csv(
    games: &[Listing],
    to: Destination,
    out: &mut impl Write,
) -> io::Result<()> {
    let heading = ["id", "played", "kind", "title", "player1", "player2", "score", "finished"];
    let rows = games.iter().map(|Listing { id, played, headline }| {
        let player =
            |side: usize| text_cell(headline.players.get(side).map_or("", |name| name.as_str()));
        let (kind, title, score) =
            (headline.kind.to_string(), text_cell(&headline.title), text_cell(&headline.score));
        [
            id.to_string(),
            played.clone(),
            kind,
            title,
            player(0),
            player(1),
            score,
            headline.finished.to_string(),
        ]
    });
    csv::write(heading, rows, to, out)
}

pub fn write_history_json(games: &[Listing], out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Row<'a> {
        id: GameId,
        played: &'a str,
        #[serde(flatten)]
        headline: &'a Headline,
    }
    let rows = games.iter().map(|game| Row {
        id: game.id,
        played: &game.played,
        headline: &game.headline,
    });
    write_json_line(&rows.collect::<Vec<_>>(), out)
}

fn headline_json(id: GameId, headline: &Headline) -> serde_json::Value {
    let mut object = json!(headline);
    object["id"] = id.into();
    object
}

/// JSON escapes only some of what a terminal would obey, so the whole line is cleaned.
pub fn write_json_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", clean(&serde_json::to_string(value)?))
}
