//! All-time figures, added up from the summaries of saved games.

use std::collections::{BTreeMap, BTreeSet};

pub use super::day::Day;
use super::game::Millis;
use super::name::Name;
use super::side::{BySide, Side};
use super::snooker::attempts::{Attempts, SetKind};
use super::snooker::order::Seat;
use super::snooker::routine::RoutineId;
use super::snooker::setup::RulesName;
use super::snooker::stats::Stats;
use super::summary::{Brief, Contests, Figures, Kind, Stint, WordFigures};
use super::words::score::ScoredWord;

/// Results against others. Whatever was played and neither won nor lost was a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    pub played: u32,
    pub won: u32,
    pub lost: u32,
}

impl Results {
    fn add(&mut self, side: Side, contests: Contests) {
        self.played += contests.played;
        self.won += contests.won[side];
        self.lost += contests.won[side.other()];
    }

    fn add_match(&mut self, side: Side, game: &Brief) {
        self.played += u32::from(game.winner.is_some() || game.drawn);
        self.won += u32::from(game.winner == Some(side));
        self.lost += u32::from(game.winner == Some(side.other()));
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SnookerRecord {
    pub matches: Results,
    pub frames: Results,
    pub stats: Stats,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DuelRecord {
    pub matches: Results,
    pub rounds: Results,
    /// These count games alone too.
    pub words: u32,
    pub points: u64,
    pub best_word: Option<ScoredWord>,
    /// By the number of rounds.
    pub best_totals: BTreeMap<u32, u64>,
}

/// The dailies that counted and were finished: each day's points, and par's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dailies(pub BTreeMap<Day, BySide<u64>>);

/// A record that a game has beaten, with the old one.
#[derive(Clone, Debug, PartialEq)]
pub enum Broken {
    Word { new: ScoredWord, old: ScoredWord },
    Total { rounds: u32, new: u64, old: u64 },
}

impl DuelRecord {
    fn add(&mut self, side: Side, figures: &WordFigures) {
        self.words += figures.rounds.played;
        self.points = self.points.saturating_add(figures.points[side]);
        if let Some(word) = &figures.best[side] {
            word.keep_if_best(&mut self.best_word);
        }
        if figures.total_counts[side] {
            let best = self.best_totals.entry(figures.rounds.played).or_default();
            *best = figures.points[side].max(*best);
        }
    }

    pub fn broken_by(&self, side: Side, figures: &WordFigures) -> Vec<Broken> {
        let words = figures.best[side].clone().zip(self.best_word.clone());
        let word = words
            .filter(|(new, old)| new.score > old.score)
            .map(|(new, old)| Broken::Word { new, old });
        let (rounds, new) = (figures.rounds.played, figures.points[side]);
        let old =
            self.best_totals.get(&rounds).filter(|&&old| figures.total_counts[side] && new > old);
        word.into_iter().chain(old.map(|&old| Broken::Total { rounds, new, old })).collect()
    }
}

impl Dailies {
    /// The days in a row that end on this one.
    pub fn run_to(&self, day: Day) -> u32 {
        std::iter::successors(Some(day), |day| Some(day.before()))
            .take_while(|day| self.0.contains_key(day))
            .count() as u32
    }

    /// It stands until a whole day has been missed.
    pub fn streak(&self, today: Day) -> u32 {
        self.run_to(today).max(self.run_to(today.before()))
    }

    pub fn longest_streak(&self) -> u32 {
        let ends = self.0.keys().filter(|day| !self.0.contains_key(&Day(day.0.saturating_add(1))));
        ends.map(|&day| self.run_to(day)).max().unwrap_or(0)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoutineRecord {
    pub all: Attempts,
    pub days: BTreeMap<Day, Attempts>,
    pub millis: u64,
    pub best_sets: BTreeMap<SetKind, u32>,
    /// Each saved practice, with the time that it began.
    practices: Vec<(Millis, Attempts)>,
}

impl RoutineRecord {
    /// How many practices a new one is set against.
    pub const RECENT: usize = 5;

    /// The latest practices that began before that time: how many, and their figures.
    pub fn recent(&self, before: Millis) -> (usize, Attempts) {
        let mut earlier: Vec<_> =
            self.practices.iter().filter(|(began, _)| *began < before).collect();
        earlier.sort_by_key(|(began, _)| std::cmp::Reverse(began));
        earlier.truncate(RoutineRecord::RECENT);
        let mut all = Attempts::default();
        earlier.iter().for_each(|(_, attempts)| all.add(attempts));
        (earlier.len(), all)
    }

    /// By each week's Monday.
    pub fn weeks(&self) -> BTreeMap<Day, Attempts> {
        let mut weeks = BTreeMap::<Day, Attempts>::new();
        for (day, attempts) in self.days.iter().filter(|(_, attempts)| attempts.count > 0) {
            weeks.entry(day.monday_of_week()).or_default().add(attempts);
        }
        weeks
    }

    fn add(&mut self, stint: &Stint, began: Millis, day: Day) {
        self.all.add(&stint.attempts);
        self.days.entry(day).or_default().add(&stint.attempts);
        self.millis += stint.millis;
        for set in &stint.sets {
            let best = self.best_sets.entry(set.kind).or_default();
            *best = set.made.max(*best);
        }
        match self.practices.last_mut().filter(|(at, _)| *at == began) {
            Some((_, attempts)) => attempts.add(&stint.attempts),
            None => self.practices.push((began, stint.attempts)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeadToHead {
    pub opponent: String,
    pub frames: Results,
    pub rounds: Results,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerRecord {
    pub name: String,
    pub snooker: SnookerRecord,
    pub learner: SnookerRecord,
    pub duel: DuelRecord,
    pub rack: DuelRecord,
    pub challenge: DuelRecord,
    pub daily: DuelRecord,
    pub dailies: Dailies,
    pub practice: BTreeMap<RoutineId, RoutineRecord>,
    /// By the opponent's [`Name::key`].
    pub head_to_head: BTreeMap<String, HeadToHead>,
}

/// Everyone's figures, by [`Name::key`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(pub BTreeMap<String, PlayerRecord>);

impl Records {
    /// A player keeps the spelling added last.
    pub fn add(&mut self, game: &Brief, figures: &Figures, day_of: &impl Fn(Millis) -> Day) {
        for (seat, name) in Seat::ALL.into_iter().zip(&game.players) {
            let player = self.0.entry(name.key()).or_default();
            name.as_str().clone_into(&mut player.name);
            player.add(seat, game, figures, day_of);
        }
    }
}

impl PlayerRecord {
    fn add(
        &mut self,
        Seat { side, is_partner }: Seat,
        game: &Brief,
        figures: &Figures,
        day_of: &impl Fn(Millis) -> Day,
    ) {
        let rival = game.players.get(side.other() as usize).filter(|_| game.players.len() == 2);
        match figures {
            Figures::Nothing => {}
            Figures::Frames(figures) => {
                let (record, rival) = match figures.rules {
                    RulesName::Official => (&mut self.snooker, rival),
                    RulesName::Learner => (&mut self.learner, None),
                };
                record.matches.add_match(side, game);
                record.frames.add(side, figures.frames);
                let partners = figures.partners.as_deref().filter(|_| is_partner);
                record.stats.add(&partners.unwrap_or(&figures.stats)[side]);
                if let Some(rival) = rival {
                    self.against(rival).frames.add(side, figures.frames);
                }
            }
            Figures::Words(figures) => {
                let record = match game.kind {
                    Kind::Rack => &mut self.rack,
                    Kind::Challenge => &mut self.challenge,
                    Kind::Daily => &mut self.daily,
                    _ => &mut self.duel,
                };
                record.add(side, figures);
                if let Some(rival) = rival {
                    record.matches.add_match(side, game);
                    record.rounds.add(side, figures.rounds);
                    self.against(rival).rounds.add(side, figures.rounds);
                }
                if let Some(day) = game.counted_day().filter(|_| game.finished) {
                    self.dailies.0.entry(day).or_insert(figures.points);
                }
            }
            Figures::Practice(stints) => {
                for stint in stints {
                    let record = self.practice.entry(stint.routine.clone()).or_default();
                    record.add(stint, stints[0].at, day_of(stint.at));
                }
            }
        }
    }

    pub fn word_games(&self) -> [(Kind, &DuelRecord); 4] {
        [
            (Kind::Challenge, &self.challenge),
            (Kind::Duel, &self.duel),
            (Kind::Rack, &self.rack),
            (Kind::Daily, &self.daily),
        ]
    }

    pub fn days_practised(&self) -> usize {
        self.practice.values().flat_map(|record| record.days.keys()).collect::<BTreeSet<_>>().len()
    }

    pub fn practice_millis(&self) -> u64 {
        self.practice.values().map(|record| record.millis).sum()
    }

    fn against(&mut self, rival: &Name) -> &mut HeadToHead {
        let rivalry = self.head_to_head.entry(rival.key()).or_default();
        rival.as_str().clone_into(&mut rivalry.opponent);
        rivalry
    }
}
