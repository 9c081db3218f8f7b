//! `report`: a saved game's summary.

use std::io::Write;

use super::args::ReportArgs;
use super::destination;
use super::saved::chosen_game;
use crate::files::{json, report};
use crate::rules::any_game::AnyGame;
use crate::rules::chars::clean;
use crate::rules::summary::{Kind, Summed};
use crate::store::{Store, local_day};
use crate::text::report::{match_report, practice_report};
use crate::text::word_report;

pub fn report(args: &ReportArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let (id, game) = chosen_game(args.id, store, "to report on")?;
    if args.format.json {
        return Ok(json::write_line(&report::object(id, game.as_ref()), out)?);
    }
    if args.format.csv {
        return Ok(report::write_csv(game.as_ref(), destination(), out)?);
    }
    let text = match &game {
        AnyGame::Snooker(game) => match_report(game.timeline()),
        AnyGame::Duel(game) => {
            let others = store.records_beside(game.setup().brief(game.state()).kind, Some(id))?;
            word_report::report(game.timeline(), &others)
        }
        AnyGame::Practice(game) => {
            let others =
                store.records_beside(Kind::Practice, Some(id))?.0.remove(&game.setup().name.key());
            let day = game.steps().first().map(|step| local_day(step.timed.at).to_string());
            practice_report(game.timeline(), &others.unwrap_or_default(), &day.unwrap_or_default())
        }
    };
    Ok(text.lines().try_for_each(|line| writeln!(out, "{}", clean(line)))?)
}
