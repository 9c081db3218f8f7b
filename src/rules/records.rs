//! All-time figures, added up from the summaries of saved games.

use std::collections::BTreeMap;

use serde::Serialize;

use super::name::Name;
use super::side::{BySide, Side};
use super::snooker::practice::Attempts;
use super::snooker::stats::Stats;
use super::summary::{Headline, Kind, ScoredWord, Summary};
use super::text::mean;

/// Results against others. Whatever was played and neither won nor lost was a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Results {
    pub played: u32,
    pub won: u32,
    pub lost: u32,
}

impl Results {
    fn add(&mut self, side: Side, winner: Option<Side>) {
        self.played += 1;
        self.won += u32::from(winner == Some(side));
        self.lost += u32::from(winner == Some(side.other()));
    }

    fn line(self) -> String {
        format!("{} of {}", self.won, self.played)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SnookerRecord {
    pub matches: Results,
    pub frames: Results,
    #[serde(flatten)]
    pub stats: Stats,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LearnerRecord {
    pub matches: Results,
    pub frames: Results,
    pub longest_run: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct DuelRecord {
    pub matches: Results,
    pub rounds: Results,
    pub points: u64,
    pub best_word: Option<ScoredWord>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RoutineRecord {
    #[serde(flatten)]
    pub all: Attempts,
    pub days: BTreeMap<String, Attempts>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct HeadToHead {
    pub opponent: String,
    pub frames: Results,
    pub rounds: Results,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct PlayerRecord {
    pub name: String,
    pub snooker: SnookerRecord,
    pub learner: LearnerRecord,
    pub duel: DuelRecord,
    pub rack: DuelRecord,
    pub practice: BTreeMap<String, RoutineRecord>,
    /// By the opponent's [`Name::key`].
    pub head_to_head: BTreeMap<String, HeadToHead>,
}

/// Figures under a heading, as both the screen and the command show them.
#[derive(Clone, Debug, PartialEq)]
pub struct Section<'a> {
    pub title: String,
    pub rows: Vec<(String, String)>,
    /// A practice routine's attempts by day.
    pub days: Option<&'a BTreeMap<String, Attempts>>,
}

/// Everyone's figures, by [`Name::key`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(pub BTreeMap<String, PlayerRecord>);

impl Records {
    /// Adds a game, with the local day of each part. A player keeps the spelling added last.
    pub fn add(&mut self, game: &Headline, parts: &[(String, Summary)]) {
        for (side, name) in Side::BOTH.into_iter().zip(&game.players) {
            let player = self.0.entry(name.key()).or_default();
            name.as_str().clone_into(&mut player.name);
            let opponent = game.players.get(side.other() as usize);
            player.add(game, side, opponent, parts);
        }
    }
}

impl PlayerRecord {
    fn add(
        &mut self,
        game: &Headline,
        side: Side,
        rival: Option<&Name>,
        parts: &[(String, Summary)],
    ) {
        let mut alone = HeadToHead::default();
        let official_or_words = |(_, part): &(String, Summary)| {
            matches!(part, Summary::Frame { .. } | Summary::Round { .. })
        };
        let contested = parts.iter().any(official_or_words);
        let rivalry = match rival.filter(|_| contested) {
            Some(name) => {
                let rivalry = self.head_to_head.entry(name.key()).or_default();
                name.as_str().clone_into(&mut rivalry.opponent);
                rivalry
            }
            None => &mut alone,
        };
        let duel = if game.kind == Kind::Rack { &mut self.rack } else { &mut self.duel };
        for (day, part) in parts {
            match part {
                Summary::Frame { winner, stats, .. } => {
                    self.snooker.stats.add(&stats[side]);
                    if winner.is_some() {
                        self.snooker.frames.add(side, *winner);
                        rivalry.frames.add(side, *winner);
                    }
                }
                Summary::LearnerFrame { points, over, longest_run } => {
                    self.learner.longest_run = self.learner.longest_run.max(longest_run[side]);
                    if *over {
                        self.learner.frames.add(side, points.leader());
                    }
                }
                Summary::Round { words, listed } => {
                    duel.add_round(side, words, listed[side]);
                    rivalry.rounds.add(side, words.map(|word| word.score).leader());
                }
                Summary::Attempt { routine, attempt } => {
                    let record = self.practice.entry(routine.clone()).or_default();
                    record.all.add(attempt);
                    record.days.entry(day.clone()).or_default().add(attempt);
                }
            }
        }
        let matches = match parts.first() {
            Some((_, Summary::Frame { .. })) => &mut self.snooker.matches,
            Some((_, Summary::LearnerFrame { .. })) => &mut self.learner.matches,
            Some((_, Summary::Round { .. })) => &mut duel.matches,
            Some((_, Summary::Attempt { .. })) | None => return,
        };
        if game.winner.is_some() {
            matches.add(side, game.winner);
        }
    }

    /// A section for each kind of game that this player has played.
    pub fn sections(&self) -> Vec<Section<'_>> {
        let mut sections = vec![];
        let mut add = |title: &str, rows: Vec<(&str, String)>, days| {
            let rows = rows.into_iter().map(|(label, value)| (label.to_owned(), value)).collect();
            sections.push(Section { title: title.to_owned(), rows, days });
        };
        if self.snooker != SnookerRecord::default() {
            let SnookerRecord { matches, frames, stats } = &self.snooker;
            let results = [("Matches won", matches.line()), ("Frames won", frames.line())];
            add("Snooker", results.into_iter().chain(stats.rows()).collect(), None);
        }
        if self.learner != LearnerRecord::default() {
            let LearnerRecord { matches, frames, longest_run } = self.learner;
            let rows = vec![
                ("Matches won", matches.line()),
                ("Frames won", frames.line()),
                ("Longest run", longest_run.to_string()),
            ];
            add("Learner snooker", rows, None);
        }
        for (title, record) in [(Kind::Duel.title(), &self.duel), (Kind::Rack.title(), &self.rack)]
        {
            if record.rounds.played > 0 {
                add(title, record.rows(), None);
            }
        }
        let rivals = self.head_to_head.values().filter_map(HeadToHead::row).collect::<Vec<_>>();
        if !rivals.is_empty() {
            add("Head to head", rivals, None);
        }
        for (routine, record) in &self.practice {
            add(&format!("Practice: {routine}"), record.all.rows(), Some(&record.days));
        }
        sections
    }
}

impl DuelRecord {
    fn add_round(&mut self, side: Side, words: &BySide<ScoredWord>, listed: bool) {
        let word = &words[side];
        self.rounds.add(side, words.map(|word| word.score).leader());
        self.points = self.points.saturating_add(word.score);
        if listed && self.best_word.as_ref().is_none_or(|best| word.score > best.score) {
            self.best_word = Some(word.clone());
        }
    }

    fn rows(&self) -> Vec<(&'static str, String)> {
        let best = self.best_word.as_ref().map(|best| format!("{} {}", best.word, best.score));
        vec![
            ("Matches won", self.matches.line()),
            ("Rounds won", self.rounds.line()),
            ("Points a word", mean(self.points as f64, self.rounds.played)),
            ("Best word", best.unwrap_or_else(|| "-".into())),
        ]
    }
}

impl HeadToHead {
    fn row(&self) -> Option<(&str, String)> {
        let scores: Vec<String> = [("frames", self.frames), ("rounds", self.rounds)]
            .into_iter()
            .filter(|(_, results)| results.played > 0)
            .map(|(what, results)| format!("{what} {}-{}", results.won, results.lost))
            .collect();
        (!scores.is_empty()).then(|| (self.opponent.as_str(), scores.join(", ")))
    }
}
