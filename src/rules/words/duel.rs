//! The word duel and the rack duel: two words a round, and the higher score takes it.

use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::computer::Level;
use super::deal::Deal;
use super::index::LONGEST_WORD;
use super::lexicon::{LONGEST_TEXT, Lexicon};
use super::premium::Premiums;
use super::rack::{Board, SHORTEST_WORD};
use super::score::Score;
use super::tile_set::TileSet;
use crate::rules::game::{Millis, Rules, Turn};
use crate::rules::name::Name;
use crate::rules::series::{BestOf, Series};
use crate::rules::side::{BySide, Side};
use crate::rules::summary::{Headline, Kind, MoveRow, ScoredWord, Summary};
use crate::rules::text::is_space;
use crate::rules::{Invalid, number_in};

/// The seconds allowed for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock(u16);

impl Clock {
    pub fn seconds(self) -> u16 {
        self.0
    }
}

impl FromStr for Clock {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Clock, Invalid> {
        number_in(text, 1..=3600, "a clock, in seconds, is").map(Clock)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Plain { premiums: Premiums, real_words: bool, face_down: bool },
    Rack { seed: u64, clock: Option<Clock>, computer: Option<Level> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelOptions {
    pub names: BySide<Name>,
    pub best_of: Option<BestOf>,
    pub style: Style,
}

#[derive(Clone, Debug)]
pub struct Duel {
    pub options: DuelOptions,
    pub tiles: Arc<TileSet>,
    pub lexicon: Option<Arc<Lexicon>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelMove {
    /// Premium squares for this round of a plain duel, and those after it.
    Lay(Premiums),
    /// Starts a round of the rack duel.
    Deal(Arc<Deal>),
    /// Ends the hand-over, and starts the clock.
    Ready(Millis),
    /// An empty word is a pass. `listed`: the word list has it, and it may be offered.
    Word {
        text: String,
        listed: bool,
    },
    NextRound,
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("that does not come at this point of a round")]
    OutOfTurn,
    #[error("premium squares are laid before the round's first word")]
    TooLateToLay,
    #[error("the rack duel deals its own squares")]
    SquaresAreDealt,
    #[error("a word has at most {LONGEST_WORD} tiles")]
    TooLong,
    #[error("a word has {SHORTEST_WORD} tiles or more")]
    TooShort,
    #[error("a listed word has no spaces")]
    Space,
    #[error("the rack holds a tile that its set lacks")]
    ForeignTile,
    #[error("the rack cannot make {0}")]
    NotOnRack(String),
    #[error("{0} is not in the word list")]
    NotListed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub word: ScoredWord,
    pub listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Undealt,
    HandOver(Side),
    Typing(Side),
    /// Both words are in.
    Result,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub series: Series,
    pub number: u32,
    pub stage: Stage,
    pub premiums: Premiums,
    pub deal: Option<Arc<Deal>>,
    pub words: BySide<Option<Played>>,
    /// When the turn under way runs out.
    pub deadline: Option<Millis>,
}

impl Round {
    pub fn scores(&self) -> BySide<u64> {
        self.words.map(|played| played.as_ref().map_or(0, |played| played.word.score))
    }

    /// Whose word is awaited.
    pub fn mover(&self) -> Option<Side> {
        match self.stage {
            Stage::HandOver(side) | Stage::Typing(side) => {
                Some(side).filter(|_| !self.series.is_over())
            }
            Stage::Undealt | Stage::Result => None,
        }
    }

    /// Who types first alternates.
    pub fn opener(&self) -> Side {
        if self.number % 2 == 1 { Side::One } else { Side::Two }
    }

    /// The number of the round that a deal would start.
    pub fn next_number(&self) -> u32 {
        self.number + u32::from(self.stage == Stage::Result)
    }

    pub fn has_a_word(&self) -> bool {
        self.words.0.iter().any(Option::is_some)
    }

    /// "Bo wins" or "Tie".
    pub fn verdict(&self, names: &BySide<Name>) -> String {
        self.scores().leader().map_or_else(|| "Tie".into(), |side| format!("{} wins", names[side]))
    }
}

impl Duel {
    pub fn kind(&self) -> Kind {
        if matches!(self.options.style, Style::Rack { .. }) { Kind::Rack } else { Kind::Duel }
    }

    pub fn is_face_down(&self) -> bool {
        !matches!(self.options.style, Style::Plain { face_down: false, .. })
    }

    pub fn turn_millis(&self) -> Option<Millis> {
        match self.options.style {
            Style::Rack { clock, .. } => clock.map(|Clock(seconds)| Millis::from(seconds) * 1000),
            Style::Plain { .. } => None,
        }
    }

    pub fn computer_at(&self, side: Side) -> Option<Level> {
        match self.options.style {
            Style::Rack { computer, .. } if side == Side::Two => computer,
            Style::Rack { .. } | Style::Plain { .. } => None,
        }
    }

    /// Whether a word played in this round must still be kept from view.
    pub fn hides_words(&self, round: &Round) -> bool {
        self.is_face_down() && round.stage != Stage::Result
    }

    /// Whether the round holds a word or a rack that a player may not see yet.
    pub fn has_secrets(&self, round: &Round) -> bool {
        self.hides_words(round) && (round.has_a_word() || round.deal.is_some())
    }

    pub fn board<'a>(&'a self, round: &'a Round) -> Option<Board<'a>> {
        round.deal.as_ref().map(|deal| Board::new(&self.tiles, &round.premiums, &deal.rack))
    }

    /// What `text` is worth in this round, while it is typed and once it is played.
    pub fn score<'a>(&'a self, round: &'a Round, text: &'a str) -> Score<'a> {
        match self.board(round) {
            Some(board) => board.score(text),
            None => Score::of(text, &self.tiles, &round.premiums),
        }
    }

    /// Refuses text that could never become a word of this round.
    pub fn check_typing(&self, round: &Round, text: &str) -> Result<(), Refusal> {
        if text.len() > LONGEST_TEXT || self.tiles.read(text).len() > LONGEST_WORD {
            return Err(Refusal::TooLong);
        }
        if self.takes_only_listed_words() && text.contains(is_space) {
            return Err(Refusal::Space);
        }
        match self.board(round) {
            Some(board) if !board.can_start(text) => Err(Refusal::NotOnRack(self.capitals(text))),
            Some(_) | None => Ok(()),
        }
    }

    /// The word as its tiles read, or as typed if it has anything that is no tile.
    pub fn capitals(&self, text: &str) -> String {
        self.tiles.spell(text).map_or_else(|| text.to_owned(), |word| self.tiles.write(&word))
    }

    fn turn_of(&self, side: Side) -> Stage {
        let hand_over = self.is_face_down() && self.computer_at(side).is_none();
        if hand_over { Stage::HandOver(side) } else { Stage::Typing(side) }
    }

    fn open(&self, round: &mut Round, number: u32) {
        (round.number, round.words) = (number, BySide::default());
        round.stage = self.turn_of(round.opener());
    }

    fn take_word(
        &self,
        round: &mut Round,
        side: Side,
        text: &str,
        listed: bool,
    ) -> Result<(), Refusal> {
        self.check_typing(round, text)?;
        if let Some(board) = self.board(round) {
            if !board.can_make(text) {
                return Err(Refusal::NotOnRack(self.capitals(text)));
            }
            if (1..SHORTEST_WORD).contains(&self.tiles.read(text).len()) {
                return Err(Refusal::TooShort);
            }
        }
        let word = ScoredWord { word: text.to_owned(), score: self.score(round, text).total };
        (round.words[side], round.deadline) = (Some(Played { word, listed }), None);
        if round.words[side.other()].is_some() {
            round.stage = Stage::Result;
            round.series.record(round.scores().leader());
        } else {
            round.stage = self.turn_of(side.other());
        }
        Ok(())
    }

    fn describe_word(&self, turn: &Turn<Self>, side: Side, hidden: bool) -> String {
        let (names, round) = (&self.options.names, turn.after);
        let says = |side: Side| match &round.words[side] {
            Some(Played { word, .. }) if !word.word.is_empty() => {
                format!("{} plays {} for {}.", names[side], self.capitals(&word.word), word.score)
            }
            Some(_) | None => format!("{} passes.", names[side]),
        };
        match round.stage {
            Stage::Result => format!("{} {}.", says(side), round.verdict(names)),
            _ if hidden => format!("{} has played face down.", names[side]),
            _ => says(side),
        }
    }
}

impl Rules for Duel {
    type State = Round;
    type Move = DuelMove;
    type Refusal = Refusal;

    fn start(&self) -> Round {
        let mut round = Round {
            series: Series::new(self.options.best_of),
            number: 1,
            stage: Stage::Undealt,
            premiums: Premiums::default(),
            deal: None,
            words: BySide::default(),
            deadline: None,
        };
        if let Style::Plain { premiums, .. } = &self.options.style {
            round.premiums = premiums.clone();
            self.open(&mut round, 1);
        }
        round
    }

    fn play(&self, before: &Round, mv: &DuelMove) -> Result<Round, Refusal> {
        if before.series.is_over() {
            return Err(Refusal::MatchOver);
        }
        let mut round = before.clone();
        match (mv, before.stage, &self.options.style) {
            (DuelMove::Finish, ..) => (round.series.stopped, round.deadline) = (true, None),
            (DuelMove::Lay(_), _, Style::Rack { .. }) => return Err(Refusal::SquaresAreDealt),
            (DuelMove::Lay(_), ..) if before.has_a_word() => return Err(Refusal::TooLateToLay),
            (DuelMove::Lay(premiums), ..) => round.premiums = premiums.clone(),
            (DuelMove::Deal(deal), ..) if !deal.rack.is_from(&self.tiles) => {
                return Err(Refusal::ForeignTile);
            }
            (DuelMove::Deal(deal), Stage::Undealt | Stage::Result, Style::Rack { .. }) => {
                (round.premiums, round.deal) = (deal.premiums.clone(), Some(deal.clone()));
                self.open(&mut round, before.next_number());
            }
            (DuelMove::NextRound, Stage::Result, Style::Plain { .. }) => {
                self.open(&mut round, before.next_number())
            }
            (DuelMove::Ready(at), Stage::HandOver(side), _) => {
                round.stage = Stage::Typing(side);
                round.deadline = self.turn_millis().map(|turn| at.saturating_add(turn));
            }
            (DuelMove::Word { text, listed }, Stage::Typing(side), _) => {
                self.take_word(&mut round, side, text, *listed)?;
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(round)
    }

    fn is_final(&self, mv: &DuelMove) -> bool {
        self.is_face_down()
            && !matches!(mv, DuelMove::Lay(_) | DuelMove::NextRound | DuelMove::Finish)
    }

    fn opening_moves(&self) -> usize {
        usize::from(self.kind() == Kind::Rack)
    }

    fn part(&self, round: &Round) -> u32 {
        round.number
    }

    fn summary(&self, round: &Round) -> Option<Summary> {
        let BySide([Some(one), Some(two)]) = &round.words else { return None };
        let written =
            |played: &Played| ScoredWord { word: self.capitals(&played.word.word), ..played.word };
        Some(Summary::Round {
            words: BySide([written(one), written(two)]),
            listed: BySide([one.listed, two.listed]),
        })
    }

    fn headline(&self, round: &Round) -> Headline {
        Headline {
            kind: self.kind(),
            title: self.kind().title().into(),
            players: self.options.names.0.to_vec(),
            score: self.options.names.score_line(&round.series.won),
            finished: round.series.is_over(),
            winner: round.series.winner(),
        }
    }

    fn describe(&self, turn: Turn<Self>, latest: &Round) -> MoveRow {
        let (names, round) = (&self.options.names, turn.after);
        let hidden = round.number == latest.number && self.hides_words(latest);
        let mover = turn.before.mover();
        let (side, entry, sentence) = match (turn.mv, mover) {
            (DuelMove::Lay(premiums), _) if premiums.is_empty() => {
                (None, String::new(), "The premium squares are taken away.".into())
            }
            (DuelMove::Lay(premiums), _) => {
                (None, premiums.to_string(), format!("The squares are {premiums}."))
            }
            // A rack is a secret too, until the first player's clock has started.
            (DuelMove::Deal(_), _) if hidden => {
                (None, String::new(), format!("Round {} is dealt.", round.number))
            }
            (DuelMove::Deal(deal), _) => {
                let rack = deal.rack.write(&self.tiles);
                let sentence = format!(
                    "Round {} is dealt: {rack}, with squares {}.",
                    round.number, deal.premiums
                );
                (None, rack, sentence)
            }
            (DuelMove::Ready(_), Some(side)) => {
                (mover, String::new(), format!("{} starts a turn.", names[side]))
            }
            (DuelMove::Word { text, .. }, Some(side)) => {
                let entry = if hidden { String::new() } else { text.clone() };
                (mover, entry, self.describe_word(&turn, side, hidden))
            }
            (DuelMove::Finish, _) => (None, String::new(), "The players finish.".into()),
            _ => (None, String::new(), format!("Round {} begins.", round.number)),
        };
        let shown =
            |played: &Option<Played>| Some(played.as_ref().filter(|_| !hidden)?.word.score as i64);
        let player = side.map(|side| names[side].clone());
        MoveRow { player, entry, points: round.words.map(shown).0.to_vec(), sentence }
    }
}
