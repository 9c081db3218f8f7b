//! `import`: a sheet, or another file of saved games, added to this one.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::Args;

use super::report_titles;
use crate::files::sheet::Sheet;
use crate::files::sheet_form::{self, likely_rules};
use crate::rules::game::{Game, Millis};
use crate::rules::snooker::match_play::Shot;
use crate::rules::snooker::setup::{RuleSet, RulesName, Snooker};
use crate::runtime::now;
use crate::store::{Arrival, Fate, Store, is_database};
use crate::text::counted;
use crate::text::headline::Headline;

#[derive(Debug, Args)]
pub struct ImportArgs {
    /// A shot sheet, or another wordbreak.db; - reads a sheet from standard input
    pub file: PathBuf,
    /// A sheet's rules [default: its header, or else what its shots read as]
    #[arg(long, value_parser = super::args::one_of::<RulesName>(RulesName::NAMES))]
    pub rules: Option<RulesName>,
}

pub fn import(args: &ImportArgs, store: &mut Store, out: &mut impl Write) -> anyhow::Result<()> {
    let arrivals = if is_database(&args.file) {
        store.import_file(&args.file)?
    } else {
        let now = now().wall;
        vec![store.import_sheet(&read_sheet(&args.file, args.rules, now)?, now)?]
    };
    Ok(write_report(&arrivals, out)?)
}

fn read_sheet(path: &Path, rules: Option<RulesName>, now: Millis) -> anyhow::Result<Game<Snooker>> {
    let sheet = Sheet::read(path)?;
    let rules = rules.or_else(|| likely_rules(&sheet)).unwrap_or(RulesName::Official);
    report_titles(&sheet, rules);
    let (setup, shots) = sheet_form::read(&sheet, rules)?;
    ensure!(!shots.is_empty(), sheet.text.fault("there are no shots to import"));
    setup.clone().checked().map_err(|why| sheet.text.fault(why))?;
    // A learner sheet with its balls in order is a frame, which can be won and played on.
    let as_frame = (rules == RulesName::Learner)
        .then(|| played(Snooker { rules: RuleSet::Learner, ..setup.clone() }, &shots, now).ok());
    as_frame.flatten().map_or_else(|| played(setup, &shots, now), Ok)
}

fn played(setup: Snooker, shots: &[Shot], now: Millis) -> anyhow::Result<Game<Snooker>> {
    let mut game = Game::new(setup);
    shots.iter().try_for_each(|&shot| game.play(shot, now)).map_err(|why| anyhow!(why))?;
    Ok(game)
}

fn write_report(arrivals: &[Arrival], out: &mut impl Write) -> io::Result<()> {
    let (mut added, mut updated, mut left, mut known) = (0usize, 0, 0, 0);
    for Arrival { id, fate } in arrivals {
        match fate {
            Fate::Added(brief) => {
                added += 1;
                let Headline { title, score } = Headline::of(brief);
                writeln!(out, "Added game {id}: {title}, {score}")?;
            }
            Fate::Updated(brief) => {
                updated += 1;
                let Headline { title, score } = Headline::of(brief);
                writeln!(out, "Updated game {id}: {title}, {score}")?;
            }
            Fate::Diverged { theirs } => {
                left += 1;
                let there =
                    theirs.map_or("on the sheet".into(), |id| format!("as game {id} there"));
                writeln!(
                    out,
                    "Left game {id} as it is: it has gone one way here, and another {there}"
                )?;
            }
            Fate::Known => known += 1,
        }
    }
    let left = if left > 0 { format!(", {left} left") } else { String::new() };
    writeln!(
        out,
        "{} added, {updated} updated, {known} already here{left}.",
        counted(added, "game")
    )
}
