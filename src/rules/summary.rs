//! Games in brief: what the history, the exports and the all-time figures read instead of moves.

use serde::{Deserialize, Serialize};

use super::game::Millis;
use super::name::Name;
use super::named_choices;
use super::side::{BySide, Side};
use super::snooker::practice::Attempt;
use super::snooker::stats::Stats;

named_choices! {
    /// The kinds of game, by the commands that start them.
    Kind { Duel = "duel", Rack = "rack", Snooker = "snooker", Practice = "practice" }
}

impl Kind {
    pub const fn title(self) -> &'static str {
        match self {
            Kind::Duel => "Word duel",
            Kind::Rack => "Rack duel",
            Kind::Snooker => "Snooker",
            Kind::Practice => "Practice",
        }
    }
}

/// A whole game in one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    pub kind: Kind,
    /// "Learner snooker", "Practice: colours".
    pub title: String,
    pub players: Vec<Name>,
    /// "Ann 2 - 1 Bo".
    pub score: String,
    pub finished: bool,
    pub winner: Option<Side>,
}

impl Headline {
    /// Whether some player's name contains `key`, which comes from [`Name::key_of`].
    pub fn mentions(&self, key: &str) -> bool {
        self.players.iter().any(|name| name.key().contains(key))
    }
}

pub type GameId = i64;

/// A saved game as the history lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: GameId,
    /// Local date and time of the latest move: "2027-01-02 19:30".
    pub played: String,
    pub headline: Headline,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub number: u32,
    pub at: Millis,
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredWord {
    pub word: String,
    pub score: u64,
}

/// One frame, round or attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Summary {
    Frame {
        points: BySide<i64>,
        winner: Option<Side>,
        stats: BySide<Stats>,
    },
    LearnerFrame {
        points: BySide<i64>,
        over: bool,
        longest_run: BySide<u32>,
    },
    /// `listed` says which words may stand as records.
    Round {
        words: BySide<ScoredWord>,
        listed: BySide<bool>,
    },
    Attempt {
        routine: String,
        attempt: Attempt,
    },
}

impl Part {
    /// The part as a line of a game's summary.
    pub fn line(&self, players: &[Name]) -> String {
        let number = self.number;
        let open = |over: bool| if over { "" } else { ", unfinished" };
        match &self.summary {
            Summary::Frame { points: BySide([one, two]), winner, stats } => {
                let BySide([high1, high2]) = stats.map(|stats| stats.high_break);
                let leader = BySide([one, two]).leader();
                let open = match winner.filter(|&side| Some(side) != leader) {
                    Some(side) => format!(", conceded: {} won", players[side as usize]),
                    None => open(winner.is_some()).into(),
                };
                format!("Frame {number}: {one} - {two}, high breaks {high1} and {high2}{open}")
            }
            Summary::LearnerFrame { points: BySide([one, two]), over, longest_run } => {
                let longest = longest_run[Side::One].max(longest_run[Side::Two]);
                format!("Frame {number}: {one} - {two}, longest run {longest}{}", open(*over))
            }
            Summary::Round { words: BySide([one, two]), .. } => {
                format!("Round {number}: {} {} - {} {}", one.word, one.score, two.score, two.word)
            }
            Summary::Attempt { attempt, .. } => format!("Attempt {number}: {attempt}"),
        }
    }
}

/// One move, for the status line, a replay and the exports.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoveRow {
    pub player: Option<Name>,
    /// A sheet entry or a word.
    pub entry: String,
    /// Each player's points in this frame, round or attempt, after the move. Secrets are `None`.
    pub points: Vec<Option<i64>>,
    pub sentence: String,
}
