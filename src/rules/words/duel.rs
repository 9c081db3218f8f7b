//! The word duel and the rack duel: two words a round, and the higher score takes it.

use std::str::FromStr;
use std::sync::Arc;

use super::computer::Level;
use super::index::LONGEST_WORD;
use super::lexicon::{LONGEST_TEXT, Lexicon};
use super::premium::Premiums;
use super::rack::{Board, SHORTEST_WORD};
use super::round::{DuelMove, Played, Refusal, Round, Stage, WordEvent};
use super::score::{Score, ScoredWord};
use super::tile_set::TileSet;
use crate::rules::chars::is_space;
use crate::rules::game::{Millis, Outcome, Rules};
use crate::rules::invalid::{Invalid, Quantity, number_in};
use crate::rules::name::Name;
use crate::rules::series::{BestOf, Series};
use crate::rules::side::{BySide, Side};

/// The seconds allowed for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(u16);

impl Clock {
    pub fn seconds(self) -> u16 {
        self.0
    }
}

impl FromStr for Clock {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Clock, Invalid> {
        number_in(text, 1..=3600, Quantity::Clock).map(Clock)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Style {
    Plain { premiums: Premiums, real_words: bool, face_down: bool },
    Rack { seed: u64, clock: Option<Clock>, computer: Option<Level> },
}

#[derive(Clone, Debug, PartialEq)]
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

impl Duel {
    pub fn deals_racks(&self) -> bool {
        matches!(self.options.style, Style::Rack { .. })
    }

    pub fn takes_only_listed_words(&self) -> bool {
        !matches!(self.options.style, Style::Plain { real_words: false, .. })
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
        round.number = number;
        round.words = BySide::default();
        round.stage = self.turn_of(round.opener());
    }

    fn take_word(
        &self,
        next: &mut Outcome<Self>,
        by: Side,
        text: &str,
        listed: bool,
    ) -> Result<(), Refusal> {
        let Outcome { state: round, events } = next;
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
        let written = |word: &ScoredWord| ScoredWord { word: self.capitals(&word.word), ..*word };
        events.push(match text {
            "" => WordEvent::Passed { by },
            _ => WordEvent::Played { by, word: written(&word) },
        });
        round.words[by] = Some(Played { word, listed });
        round.deadline = None;
        let BySide([Some(one), Some(two)]) = &round.words else {
            round.stage = self.turn_of(by.other());
            return Ok(());
        };
        let words =
            BySide([one, two]).map(|played| Played { word: written(&played.word), ..**played });
        let winner = round.scores().leader();
        round.stage = Stage::Result;
        round.series.record(winner);
        events.push(WordEvent::RoundEnded { number: round.number, words, winner });
        Ok(())
    }
}

impl Rules for Duel {
    type State = Round;
    type Move = DuelMove;
    type Event = WordEvent;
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

    fn play(&self, before: &Round, mv: &DuelMove) -> Result<Outcome<Self>, Refusal> {
        if before.series.is_over() {
            return Err(Refusal::MatchOver);
        }
        let mut next: Outcome<Self> = Outcome { state: before.clone(), events: vec![] };
        let Outcome { state: round, events } = &mut next;
        let number = before.next_number();
        match (mv, before.stage) {
            (DuelMove::Finish, _) => {
                round.series.stopped = true;
                round.deadline = None;
                events.push(WordEvent::Stopped);
            }
            (DuelMove::Lay(_), _) if self.deals_racks() => return Err(Refusal::SquaresAreDealt),
            (DuelMove::Lay(_), _) if before.has_a_word() => return Err(Refusal::TooLateToLay),
            (DuelMove::Lay(premiums), _) => {
                round.premiums = premiums.clone();
                events.push(WordEvent::SquaresLaid(premiums.clone()));
            }
            (DuelMove::Deal(deal), Stage::Undealt | Stage::Result) if self.deals_racks() => {
                if !deal.rack.is_from(&self.tiles) {
                    return Err(Refusal::ForeignTile);
                }
                round.premiums = deal.premiums.clone();
                round.deal = Some(deal.clone());
                self.open(round, number);
                events.push(WordEvent::Dealt { number, deal: deal.clone() });
            }
            (DuelMove::NextRound, Stage::Result) if !self.deals_racks() => {
                self.open(round, number);
                events.push(WordEvent::RoundBegan { number });
            }
            (DuelMove::Ready(at), Stage::HandOver(by)) => {
                round.stage = Stage::Typing(by);
                round.deadline = self.turn_millis().map(|turn| at.saturating_add(turn));
                events.push(WordEvent::TurnBegan { by });
            }
            (DuelMove::Word { text, listed }, Stage::Typing(by)) => {
                self.take_word(&mut next, by, text, *listed)?
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        let series = next.state.series;
        next.events.extend(series.is_over().then_some(WordEvent::MatchEnded(series)));
        Ok(next)
    }

    fn is_final(&self, mv: &DuelMove) -> bool {
        self.is_face_down()
            && !matches!(mv, DuelMove::Lay(_) | DuelMove::NextRound | DuelMove::Finish)
    }

    fn opening_moves(&self) -> usize {
        usize::from(self.deals_racks())
    }

    fn part(&self, round: &Round) -> u32 {
        round.number
    }
}
