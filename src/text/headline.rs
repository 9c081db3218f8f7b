//! A game in one line, and each of its frames, rounds or attempts in one more.

use super::names::{score_line, teams};
use super::{counted, percent};
use crate::rules::game::Game;
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::log::FrameResult;
use crate::rules::snooker::setup::RulesName;
use crate::rules::summary::{Brief, FrameStanding, Kind, Part, RoundStanding, Standing, Summed};
use crate::rules::words::style::Daily;

/// A game in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Headline {
    /// "Learner snooker", "Practice: colours".
    pub title: String,
    /// "Ann 2 - 1 Bo".
    pub score: String,
}

impl<R: Summed> Game<R> {
    pub fn headline(&self) -> Headline {
        Headline::of(&self.setup().brief(self.state()))
    }
}

impl Headline {
    pub fn of(brief: &Brief) -> Headline {
        let names = teams(&brief.players);
        let (title, score) = match &brief.standing {
            Standing::Frames(standing) => {
                (snooker_title(standing.rules).into(), frames_score(&names, standing))
            }
            Standing::Rounds(RoundStanding { score, daily }) => {
                let title = daily.map_or(kind_title(brief.kind).into(), daily_title);
                match &brief.players[..] {
                    [name] => (
                        title,
                        format!(
                            "{name} {}, {} of par",
                            score[Side::One],
                            percent(score[Side::One], score[Side::Two])
                        ),
                    ),
                    _ => (title, score_line(&names, score)),
                }
            }
            Standing::Attempts(standing) => {
                let attempts =
                    format!("{}: {}", names[Side::One], counted(standing.count, "attempt"));
                match &standing.plan {
                    Some(plan) => (format!("Practice plan: {plan}"), attempts),
                    None => (
                        format!("Practice: {}", standing.routine),
                        format!("{attempts}, best {}", standing.best),
                    ),
                }
            }
        };
        Headline { title, score }
    }
}

pub const fn kind_title(kind: Kind) -> &'static str {
    match kind {
        Kind::Challenge => "Challenge",
        Kind::Daily => "Daily racks",
        Kind::Duel => "Word duel",
        Kind::Rack => "Rack duel",
        Kind::Snooker => "Snooker",
        Kind::Practice => "Practice",
    }
}

pub fn daily_title(daily: Daily) -> String {
    format!("Daily {}{}", daily.day, if daily.counts { "" } else { " (replay)" })
}

pub fn snooker_title(rules: RulesName) -> &'static str {
    match rules {
        RulesName::Official => "Snooker",
        RulesName::Learner => "Learner snooker",
    }
}

fn frames_score(names: &BySide<String>, standing: &FrameStanding) -> String {
    let points = score_line(names, &standing.points);
    let BySide([one, two]) = standing.frames_won;
    match standing.number {
        1 => points + &upset(names, standing.points, standing.winner),
        _ if standing.in_play => format!("{points}, frames {one}:{two}"),
        _ => format!("{} in frames", score_line(names, &standing.frames_won)),
    }
}

/// Names a frame's winner where the points would mislead.
fn upset(names: &BySide<String>, points: BySide<i64>, winner: Option<Side>) -> String {
    let unlikely = winner.filter(|&side| points.leader() != Some(side));
    unlikely.map(|side| format!(", conceded: {} won", names[side])).unwrap_or_default()
}

pub fn part_line(players: &[Name], part: &Part) -> String {
    match part {
        Part::Frame(number, frame) => {
            format!("Frame {number}: {}", frame_line(&teams(players), frame))
        }
        Part::Round(number, BySide([one, two])) => {
            format!("Round {number}: {} {} - {} {}", one.word, one.score, two.score, two.word)
        }
        Part::Attempt(number, attempt) => format!("Attempt {number}: {attempt}"),
    }
}

fn frame_line(names: &BySide<String>, frame: &FrameResult) -> String {
    let BySide([one, two]) = frame.points;
    let BySide([high1, high2]) = frame.high_breaks();
    let best = match frame.longest_run {
        Some(run) => format!("longest run {run}"),
        None => format!("high breaks {high1} and {high2}"),
    };
    let end =
        if frame.over { upset(names, frame.points, frame.winner) } else { ", unfinished".into() };
    format!("{one} - {two}, {best}{end}")
}

/// "2027-01-02 19:30".
pub fn when(time: jiff::civil::DateTime) -> String {
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}
