//! A saved game's summary, short enough to paste into a message.

use super::{counted, duration, joined, practice};
use crate::rules::game::{Millis, Timeline};
use crate::rules::records::PlayerRecord;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::log::{FrameLog, FrameResult};
use crate::rules::snooker::practice::Practice;
use crate::rules::snooker::review::{Review, RoutineReview};
use crate::rules::snooker::setup::Snooker;

/// A result lists the breaks of this many or more.
const BREAK_WORTH_LISTING: u32 = 20;

/// One routine of a practice, beside the practices before it.
pub struct RoutineLine {
    pub routine: String,
    /// "14 of 20, 12 of 20".
    pub sets: String,
    pub best: u32,
    pub average: String,
    /// How many earlier practices there are to compare with, and their best and average.
    pub earlier: Option<(usize, u32, String)>,
}

pub fn routine_lines(
    game: Timeline<Practice>,
    review: &Review,
    others: &PlayerRecord,
) -> Vec<RoutineLine> {
    let began = game.steps.first().map_or(Millis::MAX, |step| step.timed.at);
    let line = |part: &RoutineReview| {
        let id = part.routine.id();
        let done = part.sets.iter().map(|set| format!("{} of {}", set.made, set.kind.of));
        let open = part.open_set.map(|set| format!("{} of {} so far", set.made, set.tries));
        let unset = match part.routine.drill() {
            Some(_) => format!("{} of {}", part.figures.drill_pots, part.figures.drill_tries()),
            None => counted(part.figures.count, "attempt"),
        };
        let recent = others
            .practice
            .get(&id)
            .map(|record| record.recent(began))
            .filter(|(_, all)| all.count > 0);
        RoutineLine {
            routine: id.to_string(),
            sets: Some(joined(done.chain(open), ", "))
                .filter(|sets| !sets.is_empty())
                .unwrap_or(unset),
            best: part.figures.best,
            average: practice::average(&part.figures),
            earlier: recent.map(|(count, all)| (count, all.best, practice::average(&all))),
        }
    };
    review.routines.iter().map(line).collect()
}

/// The lines on a practice as a whole, each with its label.
pub fn practice_totals(review: &Review) -> Vec<(&'static str, String)> {
    let lines = [
        ("Potted in breaks", practice::potting_line(&review.breaks)),
        ("Breaks ended", practice::endings_line(&review.breaks)),
    ];
    lines.into_iter().filter_map(|(label, line)| Some((label, line?))).collect()
}

pub fn practice_report(game: Timeline<Practice>, others: &PlayerRecord, day: &str) -> String {
    let (setup, review) = (game.setup, Review::of(game));
    let plan = setup.plan().map(|plan| format!(" ({})", plan.name)).unwrap_or_default();
    let mut lines =
        vec![format!("{}'s practice{plan}, {day}, {}", setup.name, duration(review.millis))];
    for RoutineLine { routine, sets, best, average, earlier } in
        routine_lines(game, &review, others)
    {
        let earlier = earlier.map(|(count, best, average)| {
            format!(" (last {count}: best {best}, average {average})")
        });
        lines.push(format!(
            "{routine}: {sets}; best {best}, average {average}{}",
            earlier.unwrap_or_default()
        ));
    }
    lines.extend(
        practice_totals(&review).into_iter().map(|(label, line)| format!("{label}: {line}")),
    );
    lines.extend(review.weakness().as_ref().map(practice::advice));
    lines.join("\n")
}

/// "72-14 (54)". A break is the frame's leader's unless it has the other name: "40-66 (25, Ann 31)".
pub fn frame_score(setup: &Snooker, frame: &FrameResult) -> String {
    let BySide([one, two]) = frame.points;
    let leader = frame.points.leader().unwrap_or(Side::One);
    let listed = |side: Side| {
        let worth_listing = frame.breaks[side]
            .iter()
            .filter(|made| made.points >= BREAK_WORTH_LISTING && frame.longest_run.is_none());
        worth_listing.map(move |made| match side == leader && setup.partners.is_none() {
            true => made.points.to_string(),
            false => format!("{} {}", setup.name_at(made.by), made.points),
        })
    };
    let breaks = joined(listed(leader).chain(listed(leader.other())), ", ");
    let breaks = if breaks.is_empty() { breaks } else { format!(" ({breaks})") };
    let note = match frame.winner {
        _ if !frame.over => " unfinished".into(),
        Some(side) if frame.winner != frame.points.leader() => {
            format!(" conceded to {}", setup.teams()[side])
        }
        Some(_) | None => String::new(),
    };
    let dash = if one.min(two) < 0 { " - " } else { "-" };
    format!("{one}{dash}{two}{breaks}{note}")
}

/// "Ann 3-1 Bo: 72-14 (54), 20-63, ...".
pub fn match_report(game: Timeline<Snooker>) -> String {
    let (BySide([left, right]), BySide([one, two])) = (game.setup.teams(), game.state().series.won);
    let frames = FrameLog::of(game);
    let frames = joined(
        frames.iter().filter(|frame| frame.begun).map(|frame| frame_score(game.setup, frame)),
        ", ",
    );
    let series = game.state().series;
    let forfeit = series
        .forfeited_by
        .map(|side| format!(", forfeited by {}", game.setup.teams()[side]))
        .unwrap_or_default();
    format!(
        "{left} {one}-{two} {right}{forfeit}{}{frames}",
        if frames.is_empty() { "" } else { ": " }
    )
}
