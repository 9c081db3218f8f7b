//! The JSON of words, games and records. Scripts depend on these names, so they are spelled out here.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::rules::chars::clean;
use crate::rules::day::Day;
use crate::rules::name::Name;
use crate::rules::records::{DuelRecord, PlayerRecord, Results, SnookerRecord};
use crate::rules::side::Side;
use crate::rules::snooker::attempts::{Attempts, Ending};
use crate::rules::summary::Brief;
use crate::rules::words::premium::Premium;
use crate::rules::words::score::{ScoredTile, ScoredWord};
use crate::rules::words::tile_set::TileSet;
use crate::rules::words::tile_spec::TileId;
use crate::text::headline::Headline;

/// JSON escapes only some of what a terminal would obey, so the whole line is cleaned.
pub fn write_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", clean(&serde_json::to_string(value)?))
}

#[derive(Serialize)]
struct TileJson<'a> {
    letter: Cow<'a, str>,
    points: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    premium: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    blank: bool,
}

/// Writes scored words, a line each.
#[derive(Debug)]
pub struct WordWriter {
    /// Each tile's JSON on a plain square. Making it afresh would be most of a long file's work.
    plain_tiles: Vec<Vec<u8>>,
}

impl WordWriter {
    pub fn new(set: &TileSet) -> io::Result<WordWriter> {
        let plain_tiles = set.kinds().iter().map(|kind| {
            let letter = clean(&kind.letter);
            serde_json::to_vec(&TileJson {
                letter,
                points: kind.points,
                premium: None,
                blank: false,
            })
        });
        Ok(WordWriter { plain_tiles: plain_tiles.collect::<Result<_, _>>()? })
    }

    pub fn write<'a>(
        &self,
        word: &str,
        score: u64,
        tiles: impl IntoIterator<Item = ScoredTile<'a>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        write_word(word, score, tiles, out, |tile, out| {
            let ScoredTile { face, id, points, premium, blank, .. } = tile;
            if let (Some(id), None, false) = (id, premium, blank) {
                return out.write_all(&self.plain_tiles[usize::from(id)]);
            }
            let premium = premium.map(Premium::name);
            Ok(serde_json::to_writer(
                out,
                &TileJson { letter: clean(face), points, premium, blank },
            )?)
        })
    }

    /// For a word of real tiles on plain squares.
    pub fn write_plain(
        &self,
        word: &str,
        score: u64,
        tiles: &[TileId],
        out: &mut impl Write,
    ) -> io::Result<()> {
        write_word(word, score, tiles, out, |&id, out| {
            out.write_all(&self.plain_tiles[usize::from(id)])
        })
    }
}

fn write_word<Tile, W: Write>(
    word: &str,
    score: u64,
    tiles: impl IntoIterator<Item = Tile>,
    out: &mut W,
    write_tile: impl Fn(Tile, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(br#"{"word":"#)?;
    serde_json::to_writer(&mut *out, &clean(word))?;
    out.write_all(br#","score":"#)?;
    serde_json::to_writer(&mut *out, &score)?;
    out.write_all(br#","tiles":["#)?;
    for (index, tile) in tiles.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write_tile(tile, out)?;
    }
    out.write_all(b"]}\n")
}

#[derive(Serialize)]
pub struct GameJson<'a> {
    kind: &'static str,
    title: String,
    players: Vec<&'a str>,
    score: String,
    finished: bool,
    winner: Option<u8>,
}

pub fn game(brief: &Brief) -> GameJson<'_> {
    let Headline { title, score } = Headline::of(brief);
    GameJson {
        kind: brief.kind.name(),
        title,
        players: brief.players.iter().map(Name::as_str).collect(),
        score,
        finished: brief.finished,
        winner: brief.winner.map(Side::number),
    }
}

pub fn word(word: &ScoredWord) -> Value {
    json!({"word": word.word, "score": word.score})
}

pub fn player(player: &PlayerRecord, today: Day) -> Value {
    let practice = player.practice.iter().map(|(routine, record)| {
        let days = record.days.iter().map(|(day, all)| (day.to_string(), attempts(all)));
        let mut object = attempts(&record.all);
        object["millis"] = record.millis.into();
        object["best_sets"] = record
            .best_sets
            .iter()
            .map(|(kind, made)| json!({"made": made, "of": kind.of, "points": kind.points}))
            .collect();
        object["days"] = days.collect();
        (routine.to_string(), object)
    });
    let rivals = player.head_to_head.iter().map(|(key, rivalry)| {
        let (frames, rounds) = (results(rivalry.frames), results(rivalry.rounds));
        (key, json!({"opponent": rivalry.opponent, "frames": frames, "rounds": rounds}))
    });
    let mut daily = duels(&player.daily);
    daily["streak"] = player.dailies.streak(today).into();
    daily["longest_streak"] = player.dailies.longest_streak().into();
    daily["days"] = player
        .dailies
        .0
        .iter()
        .map(|(day, points)| (day.to_string(), json!({"points": points.0[0], "par": points.0[1]})))
        .collect();
    json!({
        "name": player.name,
        "snooker": snooker(&player.snooker),
        "learner": {
            "matches": results(player.learner.matches),
            "frames": results(player.learner.frames),
            "longest_run": player.learner.stats.longest_run,
        },
        "duel": duels(&player.duel),
        "rack": duels(&player.rack),
    "challenge": duels(&player.challenge),
    "daily": daily,
        "practice": practice.collect::<Value>(),
        "head_to_head": rivals.collect::<Value>(),
    })
}

fn results(Results { played, won, lost }: Results) -> Value {
    json!({"played": played, "won": won, "lost": lost})
}

fn snooker(SnookerRecord { matches, frames, stats }: &SnookerRecord) -> Value {
    json!({
        "matches": results(*matches),
        "frames": results(*frames),
        "points": stats.points,
        "break_points": stats.break_points,
        "high_break": stats.high_break,
        "breaks": stats.breaks,
        "visits": stats.visits,
        "pots": stats.pots,
        "misses": stats.misses,
        "safeties": stats.safeties,
        "safeties_held": stats.safeties_held,
        "fouls": stats.fouls,
        "foul_points": stats.foul_points,
        "timed_shots": stats.timed_shots,
        "shot_millis": stats.shot_millis,
    })
}

fn duels(record: &DuelRecord) -> Value {
    json!({
        "matches": results(record.matches),
        "rounds": results(record.rounds),
        "words": record.words,
    "points": record.points,
    "best_totals": record.best_totals,
        "best_word": record.best_word.as_ref().map(word),
    })
}

fn attempts(all: &Attempts) -> Value {
    let breakdowns: BTreeMap<_, _> =
        all.breakdowns.iter().map(|(on, count)| (on.name(), count)).collect();
    json!({
        "attempts": all.count,
        "best": all.best,
        "total": all.total,
        "clearances": all.ended(Ending::Cleared),
        "drill_misses": all.drill_misses + all.drill_fouls,
        "breakdowns": breakdowns,
        "pots": all.all_pots(),
        "shots": all.shots(),
    })
}
