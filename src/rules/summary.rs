//! Games in brief: what the history and the all-time figures read instead of moves.

use super::choice::named_choices;
use super::day::Day;
use super::game::{Millis, Rules, Timeline};
use super::name::Name;
use super::series::Length;
use super::side::{BySide, Side};
use super::snooker::attempts::{Attempt, Attempts, PracticeEvent, SetResult};
use super::snooker::log::{FrameLog, FrameResult};
use super::snooker::match_play::Match;
use super::snooker::practice::{Practice, Progress};
use super::snooker::review::{Happening, happenings};
use super::snooker::routine::RoutineId;
use super::snooker::setup::{RulesName, Snooker};
use super::snooker::stats::Stats;
use super::words::duel::Duel;
use super::words::review::rounds;
use super::words::round::{Round, RoundResult};
use super::words::score::ScoredWord;
use super::words::style::{Daily, Mode};

/// Every time zone's midnight falls on one of these, so attempts within one share a day.
const QUARTER_HOUR: Millis = 15 * 60 * 1000;

named_choices! {
    /// The kinds of game, by the commands that start them.
    Kind { Challenge = "challenge", Duel = "duel", Rack = "rack", Daily = "daily", Snooker = "snooker", Practice = "practice" }
}

pub type GameId = i64;

/// How a game stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub kind: Kind,
    /// Each side's first player, then any partners.
    pub players: Vec<Name>,
    pub standing: Standing,
    pub finished: bool,
    pub winner: Option<Side>,
    /// It ran its full length, and ended level.
    pub drawn: bool,
}

impl Brief {
    /// The day whose daily this is, if it is the one that counts.
    pub fn counted_day(&self) -> Option<Day> {
        let Standing::Rounds(standing) = &self.standing else { return None };
        standing.daily.filter(|daily| daily.counts).map(|daily| daily.day)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Frames(FrameStanding),
    Rounds(RoundStanding),
    Attempts(AttemptStanding),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FrameStanding {
    pub rules: RulesName,
    pub frames_won: BySide<u32>,
    /// These are the latest frame's.
    pub number: u32,
    pub points: BySide<i64>,
    pub winner: Option<Side>,
    pub in_play: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundStanding {
    /// Rounds won, or points where they decide. For a player alone, their points and par's.
    pub score: BySide<u64>,
    pub daily: Option<Daily>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AttemptStanding {
    /// The routine in hand.
    pub routine: RoutineId,
    pub plan: Option<Name>,
    /// At every routine.
    pub count: u32,
    /// At the one in hand.
    pub best: u32,
}

/// What a game adds to the all-time figures.
#[derive(Clone, Debug, PartialEq)]
pub enum Figures {
    /// Nothing has been played that counts.
    Nothing,
    Frames(FrameFigures),
    Words(WordFigures),
    Practice(Vec<Stint>),
}

/// Frames or rounds that have ended. Those that nobody won were ties.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contests {
    pub played: u32,
    pub won: BySide<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FrameFigures {
    pub rules: RulesName,
    pub frames: Contests,
    pub stats: BySide<Stats>,
    pub partners: Option<Box<BySide<Stats>>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordFigures {
    pub rounds: Contests,
    pub points: BySide<u64>,
    /// The best of the words that may stand as records.
    pub best: BySide<Option<ScoredWord>>,
    /// Whether the points may stand as one: all the rounds were played, on real words and without hints.
    pub total_counts: BySide<bool>,
}

/// Attempts at one routine that were made close together.
#[derive(Clone, Debug, PartialEq)]
pub struct Stint {
    pub routine: RoutineId,
    pub at: Millis,
    pub millis: u64,
    pub attempts: Attempts,
    pub sets: Vec<SetResult>,
}

/// One frame, round or attempt, with its number.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Frame(u32, FrameResult),
    Round(u32, BySide<ScoredWord>),
    Attempt(u32, Attempt),
}

pub trait Summed: Rules {
    fn brief(&self, state: &Self::State) -> Brief;

    fn figures(game: Timeline<Self>) -> Figures;

    fn parts(game: Timeline<Self>) -> Vec<Part>;
}

impl Summed for Snooker {
    fn brief(&self, state: &Match) -> Brief {
        let standing = Standing::Frames(FrameStanding {
            rules: self.rules.name(),
            frames_won: state.series.won,
            number: state.frame_number,
            points: state.frame.points(),
            winner: state.frame.winner(),
            in_play: state.is_in_play(),
        });
        let (finished, winner) = (state.series.is_over(), state.series.winner());
        Brief {
            kind: Kind::Snooker,
            players: self.people(),
            standing,
            finished,
            winner,
            drawn: state.series.is_drawn(),
        }
    }

    fn figures(game: Timeline<Self>) -> Figures {
        let state = game.state();
        if state.frame_number == 1 && !state.begun && state.series.forfeited_by.is_none() {
            return Figures::Nothing;
        }
        let [one, two, partners @ ..] = state.people_stats().0;
        Figures::Frames(FrameFigures {
            rules: game.setup.rules.name(),
            frames: Contests { played: state.series.played, won: state.series.won },
            stats: BySide([one, two]),
            partners: game.setup.partners.as_ref().map(|_| Box::new(BySide(partners))),
        })
    }

    fn parts(game: Timeline<Self>) -> Vec<Part> {
        let begun = (1..).zip(FrameLog::of(game)).filter(|(_, frame)| frame.begun);
        begun.map(|(number, frame)| Part::Frame(number, frame)).collect()
    }
}

impl Summed for Duel {
    fn brief(&self, Round { series, .. }: &Round) -> Brief {
        let score = if self.is_solo() { series.points } else { series.score() };
        Brief {
            kind: match self.mode() {
                None => Kind::Duel,
                Some(Mode::Rack | Mode::Spelling) => Kind::Rack,
                Some(Mode::Challenge) => Kind::Challenge,
                Some(Mode::Daily(_)) => Kind::Daily,
            },
            players: self.sides().iter().map(|&side| self.options.names[side].clone()).collect(),
            standing: Standing::Rounds(RoundStanding { score, daily: self.daily() }),
            finished: series.is_over(),
            winner: series.winner().filter(|_| !self.is_solo()),
            drawn: series.is_drawn() && !self.is_solo(),
        }
    }

    fn figures(game: Timeline<Self>) -> Figures {
        let (duel, series) = (game.setup, game.state().series);
        if series.played == 0 || duel.daily().is_some_and(|daily| !daily.counts) {
            return Figures::Nothing;
        }
        // A spelling list's racks have up to twelve tiles.
        let is_open = duel.mode() != Some(Mode::Spelling);
        let is_whole = series.is_complete() && series.length.and_then(Length::fixed).is_some();
        let mut figures = WordFigures {
            rounds: Contests { played: series.played, won: series.won },
            points: series.points,
            best: BySide::default(),
            total_counts: BySide([is_open && is_whole; 2]),
        };
        for (round, side) in rounds(game).flat_map(|round| Side::BOTH.map(|side| (round, side))) {
            let played = &round.words[side];
            if is_open && played.may_set_a_record() {
                played.word.keep_if_best(&mut figures.best[side]);
            }
            figures.total_counts[side] &=
                !played.hinted && (played.listed || played.word.word.is_empty());
        }
        Figures::Words(figures)
    }

    fn parts(game: Timeline<Self>) -> Vec<Part> {
        let part = |round: &RoundResult| {
            Part::Round(round.number, round.words.map(|played| played.word.clone()))
        };
        rounds(game).map(part).collect()
    }
}

impl Summed for Practice {
    fn brief(&self, state: &Progress) -> Brief {
        let standing = Standing::Attempts(AttemptStanding {
            routine: state.routine.id(),
            plan: self.plan().map(|plan| plan.name.clone()),
            count: state.attempts_ended + u32::from(state.made > 0),
            best: state.attempts.best.max(state.made),
        });
        Brief {
            kind: Kind::Practice,
            players: vec![self.name.clone()],
            standing,
            finished: state.finished,
            winner: None,
            drawn: false,
        }
    }

    fn figures(game: Timeline<Self>) -> Figures {
        let mut stints: Vec<Stint> = vec![];
        let mut last = None;
        for Happening { routine, event, at, millis } in happenings(game) {
            let this = Some((std::sync::Arc::as_ptr(routine), at / QUARTER_HOUR));
            if std::mem::replace(&mut last, this) != this {
                stints.push(Stint {
                    routine: routine.id(),
                    at,
                    millis: 0,
                    attempts: Attempts::default(),
                    sets: vec![],
                });
            }
            let Some(stint) = stints.last_mut() else { continue };
            stint.millis += millis;
            stint.attempts.record(&event);
            if let PracticeEvent::SetEnded(set) = event {
                stint.sets.push(set);
            }
        }
        stints.retain(|stint| stint.attempts != Attempts::default());
        Figures::Practice(stints)
    }

    fn parts(game: Timeline<Self>) -> Vec<Part> {
        let attempt = |happening: Happening| match happening.event {
            PracticeEvent::AttemptEnded { number, attempt } => Some(Part::Attempt(number, attempt)),
            _ => None,
        };
        happenings(game).filter_map(attempt).collect()
    }
}
