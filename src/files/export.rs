//! A saved game's moves, as sheets, CSV and JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::csv::{self, Destination, text_cell};
use super::{json, sheet_form};
use crate::rules::any_game::{GameRef, with_game};
use crate::rules::game::Game;
use crate::rules::name::Name;
use crate::rules::summary::GameId;
use crate::text::joined;
use crate::text::moves::{Described, MoveRow};

struct ExportedMove {
    number: usize,
    time: String,
    part: u32,
    row: MoveRow,
}

fn moves<R: Described>(game: &Game<R>, part: Option<u32>) -> Vec<ExportedMove> {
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
        GameRef::Snooker(game) => {
            let sheets = sheet_form::write(game, None).into_iter().map(|(_, sheet)| sheet);
            out.write_all(joined(sheets, "\n").as_bytes())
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
    let cells = |ExportedMove { number, time, part, row }| {
        let points = |side: usize| joined(row.points.get(side).copied().flatten(), "");
        // At the table "-4" is a number; in a duel it would be a player's text.
        let is_number = !matches!(game, GameRef::Duel(_)) && row.entry.parse::<i8>().is_ok();
        [
            number.to_string(),
            time,
            part.to_string(),
            text_cell(row.player.as_ref().map_or("", Name::as_str)),
            if is_number { row.entry.clone() } else { text_cell(&row.entry) },
            points(0),
            points(1),
            text_cell(&row.sentence),
        ]
    };
    csv::write(heading, with_game!(game, game => moves(game, part)).into_iter().map(cells), to, out)
}

pub fn write_json(
    id: GameId,
    game: GameRef,
    part: Option<u32>,
    out: &mut impl Write,
) -> io::Result<()> {
    let object = |ExportedMove { number, time, part, row }| {
        json!({
            "number": number,
            "time": time,
            "part": part,
            "player": row.player.as_ref().map(Name::as_str),
            "entry": row.entry,
            "points": row.points,
            "sentence": row.sentence,
        })
    };
    let mut whole = json!(json::game(&game.brief()));
    whole["id"] = id.into();
    whole["moves"] =
        with_game!(game, game => moves(game, part)).into_iter().map(object).collect::<Value>();
    json::write_line(&whole, out)
}
