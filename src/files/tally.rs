//! How a match stands, as the JSON that `tally` prints.

use serde::Serialize;

use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::frame::Outlook;
use crate::rules::snooker::log::FrameResult;
use crate::rules::snooker::match_play::Match;
use crate::rules::snooker::official::Needs;
use crate::rules::snooker::setup::Snooker;

#[derive(Serialize)]
pub struct TallyJson<'a> {
    players: [&'a str; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    partners: Option<[&'a str; 2]>,
    frames: Vec<FrameJson>,
    frames_won: [u32; 2],
    finished: bool,
    winner: Option<u8>,
    high_break: [u32; 2],
    table: Option<TableJson<'a>>,
}

#[derive(Serialize)]
struct FrameJson {
    points: [i64; 2],
    winner: Option<u8>,
}

#[derive(Serialize)]
struct TableJson<'a> {
    striker: Option<u8>,
    player: Option<&'a str>,
    on: &'static str,
    free_ball: bool,
    reds: u8,
    r#break: u32,
    remaining: [Option<u32>; 2],
    snookers: [Option<u32>; 2],
}

pub fn object<'a>(setup: &'a Snooker, frames: &[FrameResult], state: &Match) -> TallyJson<'a> {
    let frame = |frame: &FrameResult| FrameJson {
        points: frame.points.0,
        winner: frame.winner.map(Side::number),
    };
    TallyJson {
        players: setup.names.map(Name::as_str).0,
        partners: setup.partners.as_ref().map(|partners| partners.map(Name::as_str).0),
        finished: state.series.is_over(),
        frames: frames.iter().map(frame).collect(),
        frames_won: state.series.won.0,
        winner: state.series.winner().map(Side::number),
        high_break: state.match_stats().map(|stats| stats.high_break).0,
        table: table(setup, state).filter(|_| state.is_in_play()),
    }
}

fn table<'a>(setup: &'a Snooker, state: &Match) -> Option<TableJson<'a>> {
    let frame = &state.frame;
    let table = frame.table()?;
    let outlooks = BySide::from_fn(|side| frame.outlook(side));
    let snookers = |outlook: Outlook| match outlook.needs {
        Needs::Nothing => Some(0),
        Needs::Snookers { count, .. } => Some(count),
        Needs::Impossible => None,
    };
    Some(TableJson {
        striker: frame.striker().map(Side::number),
        player: state.player().map(|seat| setup.name_at(seat).as_str()),
        on: table.on().name(),
        free_ball: frame.has_free_ball(),
        reds: table.reds(),
        r#break: frame.open_break().points,
        remaining: outlooks.map(|outlook| outlook.map(|outlook| outlook.remaining)).0,
        snookers: outlooks.map(|outlook| outlook.and_then(snookers)).0,
    })
}
