//! A routine's file.

use serde::Deserialize;
use toml::Spanned;

use crate::files::text::Text;
use crate::files::{FileError, toml_file};
use crate::rules::choice::named_choices;
use crate::rules::invalid::Invalid;
use crate::rules::snooker::ball::Ball;
use crate::rules::snooker::diagram::{Diagram, LENGTH, Place, WIDTH};
use crate::rules::snooker::routine::{BreakRules, Drill, Routine, RoutineKind};
use crate::rules::snooker::table::Reds;

const MOST_POINTS_OF_A_PATH: usize = 16;

named_choices! {
    KindName { Break = "break", Drill = "drill" }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoutineFile {
    name: Spanned<String>,
    kind: Spanned<String>,
    #[serde(default)]
    about: String,
    reds: Option<Spanned<i64>>,
    colours: Option<Spanned<Vec<Spanned<String>>>>,
    clear_colours: Option<Spanned<bool>>,
    set: Option<Spanned<i64>>,
    target: Option<Spanned<i64>>,
    ball: Option<Spanned<String>>,
    success: Option<Spanned<String>>,
    failure: Option<Spanned<String>>,
    #[serde(default)]
    balls: Balls,
}

type Given = Spanned<toml::Value>;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Balls {
    cue: Option<Given>,
    reds: Vec<Given>,
    yellow: Option<Given>,
    green: Option<Given>,
    brown: Option<Given>,
    blue: Option<Given>,
    pink: Option<Given>,
    black: Option<Given>,
    path: Vec<Given>,
}

pub fn parse(text: &Text) -> Result<Routine, FileError> {
    let (text, file): (_, RoutineFile) = toml_file::parse(text)?;
    let (name, kind) = (toml_file::value(&text, &file.name)?, toml_file::value(&text, &file.kind)?);
    let reds = match &file.reds {
        Some(reds) if !(0..=i64::from(Reds::FULL.count())).contains(reds.get_ref()) => {
            return Err(text
                .fault_at(reds.span().start, "the number of reds is a whole number from 0 to 15"));
        }
        Some(reds) => reds.get_ref().to_string().parse().ok(),
        None => file.balls.reds.len().to_string().parse().ok().or(Some(Reds::FULL)),
    };
    let kind = match kind {
        KindName::Break => RoutineKind::Break(break_rules(&text, &file, reds)?),
        KindName::Drill => RoutineKind::Drill(drill(&text, &file)?),
    };
    let routine = Routine {
        name,
        about: toml_file::paragraph(&file.about),
        kind,
        set: toml_file::value_if_given(&text, &file.set)?,
        target: toml_file::value_if_given(&text, &file.target)?,
        placed: diagram(&text, &file.balls)?,
    };
    routine.checked().map_err(|why| {
        let culprit = if why == Invalid::NothingToPot { &file.reds } else { &file.target };
        text.fault_at(culprit.as_ref().map_or(0, |given| given.span().start), why)
    })
}

/// A key that would be ignored is refused.
fn refuse_if_given<T>(
    text: &Text,
    given: &Option<Spanned<T>>,
    key: &str,
    kind: KindName,
) -> Result<(), FileError> {
    let fault = |given: &Spanned<T>| {
        text.fault_at(given.span().start, format!("{key} is only for kind = \"{kind}\""))
    };
    given.as_ref().map(fault).map_or(Ok(()), Err)
}

fn break_rules(
    text: &Text,
    file: &RoutineFile,
    reds: Option<Reds>,
) -> Result<BreakRules, FileError> {
    for (given, key) in
        [(&file.ball, "ball"), (&file.success, "success"), (&file.failure, "failure")]
    {
        refuse_if_given(text, given, key, KindName::Drill)?;
    }
    let colour = |given: &Spanned<String>| match given.get_ref().parse() {
        Ok(Ball::Red) | Err(_) => {
            let (found, names) =
                (crate::text::excerpt(given.get_ref()), Ball::NAMES[1..].join(", "));
            Err(text.fault_at(
                given.span().start,
                format!("\"{found}\" is no colour; choose from {names}"),
            ))
        }
        Ok(ball) => Ok(ball),
    };
    let mut colours: Vec<Ball> = match &file.colours {
        Some(given) => given.get_ref().iter().map(colour).collect::<Result<_, _>>()?,
        None => Ball::Yellow.and_above().to_vec(),
    };
    colours.sort();
    colours.dedup();
    Ok(BreakRules {
        reds,
        colours,
        clear_colours: file.clear_colours.as_ref().is_none_or(|given| *given.get_ref()),
    })
}

fn drill(text: &Text, file: &RoutineFile) -> Result<Drill, FileError> {
    refuse_if_given(text, &file.colours, "colours", KindName::Break)?;
    refuse_if_given(text, &file.clear_colours, "clear_colours", KindName::Break)?;
    Ok(Drill {
        shot: None,
        ball: toml_file::value_if_given(text, &file.ball)?,
        success: toml_file::value_if_given(text, &file.success)?,
        failure: toml_file::value_if_given(text, &file.failure)?,
    })
}

fn diagram(text: &Text, given: &Balls) -> Result<Diagram, FileError> {
    let place = |given: &Given, ball: Option<Ball>| {
        let spot =
            ball.and_then(Place::spot_of).filter(|_| given.get_ref().as_str() == Some("spot"));
        spot.or_else(|| Place::new(given.get_ref().clone().try_into().ok()?)).ok_or_else(|| {
            let side = WIDTH / 2.0;
            let why = format!("a place is [0 to {LENGTH} inches from the baulk cushion, -{side} to {side} from the centre line], or \"spot\" for a colour");
            text.fault_at(given.span().start, why)
        })
    };
    for (list, most, what) in [
        (&given.reds, Reds::FULL.count().into(), "reds"),
        (&given.path, MOST_POINTS_OF_A_PATH, "points of a path"),
    ] {
        if let Some(extra) = list.get(most) {
            return Err(
                text.fault_at(extra.span().start, format!("there are at most {most} {what}"))
            );
        }
    }
    let colours =
        [&given.yellow, &given.green, &given.brown, &given.blue, &given.pink, &given.black];
    let colours = Ball::Yellow
        .and_above()
        .iter()
        .zip(colours)
        .filter_map(|(&ball, given)| Some((ball, given.as_ref()?)));
    let balls = given.reds.iter().map(|given| (Ball::Red, given)).chain(colours);
    Ok(Diagram {
        cue: given.cue.as_ref().map(|given| place(given, None)).transpose()?,
        balls: balls
            .map(|(ball, given)| Ok((ball, place(given, Some(ball))?)))
            .collect::<Result<_, _>>()?,
        path: given.path.iter().map(|given| place(given, None)).collect::<Result<_, _>>()?,
    })
}
