//! `routines`: the list of them, or one with its diagram.

use std::io::{self, Write};

use ratatui::prelude::{Buffer, Rect, Widget};
use serde_json::{Value, json};

use super::args::RoutinesArgs;
use super::requests::{found, library};
use super::{note, table};
use crate::files::json;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::routine::{Count, Routine};
use crate::text::columns::{shortened, wrapped};
use crate::text::practice::aim;
use crate::ui::theme::ThemeName;
use crate::ui::widgets::diagram::TableDiagram;

const PAGE: Rect = Rect::new(0, 0, 79, 21);

pub fn routines(args: &RoutinesArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let library = library();
    if let Some(wanted) = &args.routine {
        let routine = found(library.routine(wanted))?;
        return Ok(if args.json {
            json::write_line(&object(&routine), out)
        } else {
            write_one(&routine, out)
        }?);
    }
    let (routines, plans) = (library.routines(), library.plans());
    routines.faults.iter().chain(&plans.faults).for_each(note);
    if args.json {
        return Ok(json::write_line(&routines.items.iter().map(object).collect::<Value>(), out)?);
    }
    let row = |routine: &Routine| {
        [routine.name.to_string(), kind(routine).into(), shortened(&routine.about, 58)]
    };
    let heading = ["Routine", "Kind", "About"].map(String::from);
    table::write(out, "", [heading].into_iter().chain(routines.items.iter().map(row)), &[])?;
    writeln!(out)?;
    let plans = plans.items.iter().map(|plan| [plan.name.to_string(), plan.about.clone()]);
    Ok(table::write(out, "", [["Plan", "About"].map(String::from)].into_iter().chain(plans), &[])?)
}

fn kind(routine: &Routine) -> &'static str {
    if routine.drill().is_some() { "drill" } else { "break" }
}

fn object(routine: &Routine) -> Value {
    let rules = routine.break_rules();
    json!({
        "name": routine.name.as_str(),
        "kind": kind(routine),
        "about": routine.about,
        "reds": rules.map(|_| routine.id().reds.unwrap_or(0)),
        "colours": rules.map(|rules| rules.colours.iter().map(|&ball| Ball::name(ball)).collect::<Value>()),
        "clear_colours": rules.map(|rules| rules.clear_colours),
        "maximum": rules.map(|rules| rules.maximum()),
        "set": routine.set.map(Count::get),
        "target": routine.target.map(Count::get),
    })
}

fn write_one(routine: &Routine, out: &mut impl Write) -> io::Result<()> {
    let most = routine.break_rules().map(|rules| format!(", up to {}", rules.maximum()));
    writeln!(out, "{}: a {}{}", routine.id(), kind(routine), most.unwrap_or_default())?;
    let mut page = Buffer::empty(PAGE);
    TableDiagram { routine, theme: ThemeName::Mono.theme() }.render(PAGE, &mut page);
    for row in page.content.chunks(PAGE.width.into()) {
        writeln!(out, "{}", row.iter().map(|cell| cell.symbol()).collect::<String>())?;
    }
    writeln!(out, "Each ball is shown by its value, and o is the cue ball.")?;
    let lines = wrapped(&routine.about, PAGE.width.into())
        .into_iter()
        .chain(aim(routine).map(|aim| aim + "."));
    lines.filter(|line| !line.is_empty()).try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}
