//! Statistics under their labels, as both the screens and the commands show them.

use super::headline::{kind_title, snooker_title};
use super::{counted, duration, joined, mean, percent, practice};
use crate::rules::records::{
    Dailies, Day, DuelRecord, HeadToHead, PlayerRecord, Results, RoutineRecord, SnookerRecord,
};
use crate::rules::side::Side;
use crate::rules::snooker::setup::RulesName;
use crate::rules::snooker::stats::{Figure, NOTABLE_BREAKS, Stats};
use crate::rules::summary::Kind;

pub fn label(figure: Figure) -> String {
    match figure {
        Figure::Points => "Points",
        Figure::HighestBreak => "Highest break",
        Figure::NotableBreaks => return format!("Breaks {}", joined(NOTABLE_BREAKS, "/")),
        Figure::PointsAVisit => "Points a visit",
        Figure::LongestRun => "Longest run",
        Figure::BallsPotted => "Balls potted",
        Figure::PotSuccess => "Pot success",
        Figure::SafetySuccess => "Safety success",
        Figure::Fouls => "Fouls",
        Figure::PointsGivenAway => "Points given away",
        Figure::SecondsAShot => "Seconds a shot",
    }
    .into()
}

pub fn value(figure: Figure, stats: &Stats) -> String {
    match figure {
        Figure::Points => stats.points.to_string(),
        Figure::HighestBreak => stats.high_break.to_string(),
        Figure::NotableBreaks => joined(stats.breaks, "/"),
        Figure::PointsAVisit => mean(stats.break_points as f64, stats.visits),
        Figure::LongestRun => stats.longest_run.to_string(),
        Figure::BallsPotted => stats.pots.to_string(),
        Figure::PotSuccess => {
            percent(stats.pots.into(), u64::from(stats.pots) + u64::from(stats.misses))
        }
        Figure::SafetySuccess => percent(stats.safeties_held.into(), stats.safeties.into()),
        Figure::Fouls => stats.fouls.to_string(),
        Figure::PointsGivenAway => stats.foul_points.to_string(),
        Figure::SecondsAShot => mean(stats.shot_millis as f64 / 1000.0, stats.timed_shots),
    }
}

/// Figures under a heading.
#[derive(Clone, Debug, PartialEq)]
pub struct Section<'a> {
    pub title: String,
    pub rows: Vec<(String, String)>,
    /// For a routine, whose progress is charted.
    pub routine: Option<&'a RoutineRecord>,
}

impl Section<'_> {
    fn new(title: &str, rows: impl IntoIterator<Item = (impl Into<String>, String)>) -> Self {
        let rows = rows.into_iter().map(|(label, value)| (label.into(), value)).collect();
        Section { title: title.into(), rows, routine: None }
    }
}

/// A section for each kind of game that a player has played.
pub fn sections(player: &PlayerRecord, today: Day) -> Vec<Section<'_>> {
    let rivals: Vec<_> = player.head_to_head.values().filter_map(rival_row).collect();
    let games = [
        frames_section(RulesName::Official, &player.snooker, RulesName::Official.figures()),
        frames_section(RulesName::Learner, &player.learner, &[Figure::LongestRun]),
        words_section(Kind::Challenge, &player.challenge),
        words_section(Kind::Duel, &player.duel),
        words_section(Kind::Rack, &player.rack),
        words_section(Kind::Daily, &player.daily).map(|mut section| {
            section.rows.splice(..0, streak_rows(&player.dailies, today));
            section
        }),
        (!rivals.is_empty()).then(|| Section::new("Head to head", rivals)),
        (!player.practice.is_empty()).then(|| {
            Section::new(
                "All practice",
                time_rows(player.days_practised(), player.practice_millis()),
            )
        }),
    ];
    let routines = player.practice.iter().map(|(routine, record)| Section {
        routine: Some(record),
        ..Section::new(&format!("Practice: {routine}"), routine_rows(record))
    });
    games.into_iter().flatten().chain(routines).collect()
}

/// The figures that a player is proudest of: their labels for large letters, a title and the value.
pub fn highlights(player: &PlayerRecord) -> Vec<(&'static [&'static str], String, String)> {
    let SnookerRecord { frames, stats, .. } = &player.snooker;
    let best_word = player
        .word_games()
        .into_iter()
        .filter_map(|(_, record)| record.best_word.as_ref())
        .max_by_key(|best| best.score);
    let most_practised = player
        .practice
        .iter()
        .max_by_key(|(_, record)| (record.all.drill_tries() == 0, record.all.count));
    let highlights: [Option<(&[&str], _, _)>; 4] = [
        (stats.high_break > 0).then(|| {
            (&["High break", "Break"][..], "Highest break".into(), stats.high_break.to_string())
        }),
        (frames.played > 0).then(|| {
            (&["Frames won", "Frames"][..], format!("Won {}", won(*frames)), frames.won.to_string())
        }),
        best_word
            .map(|best| (&["Best word", "Word"][..], best.word.clone(), best.score.to_string())),
        most_practised.map(|(routine, record)| {
            (&["Practice best", "Best"][..], routine.to_string(), record.all.best.to_string())
        }),
    ];
    highlights.into_iter().flatten().collect()
}

fn time_rows(days: usize, millis: u64) -> [(&'static str, String); 2] {
    [("Days practised", days.to_string()), ("Time at the table", duration(millis))]
}

fn routine_rows(record: &RoutineRecord) -> Vec<(&'static str, String)> {
    let sets =
        joined(record.best_sets.iter().map(|(kind, made)| format!("{made} of {}", kind.of)), ", ");
    let mut rows = practice::rows(&record.all);
    rows.extend((!sets.is_empty()).then_some(("Best set", sets)));
    rows.extend(time_rows(record.days.len(), record.millis));
    rows
}

fn won(results: Results) -> String {
    format!("{} of {}", results.won, results.played)
}

fn frames_section<'a>(
    rules: RulesName,
    record: &SnookerRecord,
    figures: &[Figure],
) -> Option<Section<'a>> {
    let results =
        [("Matches won".into(), won(record.matches)), ("Frames won".into(), won(record.frames))];
    let figures = figures.iter().map(|&figure| (label(figure), value(figure, &record.stats)));
    (*record != SnookerRecord::default())
        .then(|| Section::new(snooker_title(rules), results.into_iter().chain(figures)))
}

fn words_section<'a>(kind: Kind, record: &DuelRecord) -> Option<Section<'a>> {
    let best = record.best_word.as_ref().map(|best| format!("{} {}", best.word, best.score));
    let results = [("Matches won", record.matches), ("Rounds won", record.rounds)];
    let results = results
        .into_iter()
        .filter(|_| record.rounds.played > 0)
        .map(|(label, results)| (label.into(), won(results)));
    let rows = [
        ("Points a word".into(), mean(record.points as f64, record.words)),
        ("Best word".into(), best.unwrap_or_else(|| "-".into())),
    ];
    let totals = record.best_totals.iter().map(|(&rounds, total)| {
        (format!("Best in {}", counted(rounds, "round")), total.to_string())
    });
    (record.words > 0).then(|| Section::new(kind_title(kind), results.chain(rows).chain(totals)))
}

fn streak_rows(dailies: &Dailies, today: Day) -> [(String, String); 4] {
    let [made, par] = Side::BOTH.map(|side| dailies.0.values().map(|points| points[side]).sum());
    let rows = [
        ("Streak", counted(dailies.streak(today), "day")),
        ("Longest streak", counted(dailies.longest_streak(), "day")),
        ("Days played", dailies.0.len().to_string()),
        ("Share of par", percent(made, par)),
    ];
    rows.map(|(label, value)| (label.into(), value))
}

fn rival_row(rivalry: &HeadToHead) -> Option<(&str, String)> {
    let scores: Vec<String> = [("frames", rivalry.frames), ("rounds", rivalry.rounds)]
        .into_iter()
        .filter(|(_, results)| results.played > 0)
        .map(|(what, results)| format!("{what} {}-{}", results.won, results.lost))
        .collect();
    (!scores.is_empty()).then(|| (rivalry.opponent.as_str(), scores.join(", ")))
}
