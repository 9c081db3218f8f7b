//! The rules of every word game: two words a round, and the one with more points takes it.

use std::sync::Arc;

use super::challenge::Challenge;
use super::index::LONGEST_WORD;
use super::lexicon::{LONGEST_TEXT, Lexicon};
use super::premium::Premiums;
use super::rack::{Board, SHORTEST_WORD};
use super::round::{DuelMove, Hint, Played, Refusal, Round, RoundResult, Stage, WordEvent};
use super::score::{Score, ScoredWord};
pub use super::style::Style;
use super::style::{Daily, Dealing, Mode, Opponent};
use super::tile_set::TileSet;
use crate::rules::chars::is_space;
use crate::rules::clock::Clock;
use crate::rules::game::{Millis, Outcome, Rules};
use crate::rules::name::Name;
use crate::rules::series::{Length, Series};
use crate::rules::side::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct DuelOptions {
    pub names: BySide<Name>,
    pub length: Option<Length>,
    pub style: Style,
}

#[derive(Clone, Debug)]
pub struct Duel {
    pub options: DuelOptions,
    pub tiles: Arc<TileSet>,
    pub lexicon: Option<Arc<Lexicon>>,
}

impl Duel {
    pub fn dealing(&self) -> Option<Dealing> {
        if let Style::Dealt(dealing) = self.options.style { Some(dealing) } else { None }
    }

    pub fn is_dealt(&self) -> bool {
        self.dealing().is_some()
    }

    pub fn mode(&self) -> Option<Mode> {
        self.dealing().map(|dealing| dealing.mode)
    }

    pub fn daily(&self) -> Option<Daily> {
        if let Mode::Daily(daily) = self.mode()? { Some(daily) } else { None }
    }

    pub fn is_solo(&self) -> bool {
        self.opponent_at(Side::Two) == Some(Opponent::Par)
    }

    /// The seats that have a player. Par is none.
    pub fn sides(&self) -> &'static [Side] {
        if self.is_solo() { &[Side::One] } else { &Side::BOTH }
    }

    pub fn takes_only_listed_words(&self) -> bool {
        !matches!(self.options.style, Style::Plain { real_words: false, .. })
    }

    pub fn is_face_down(&self) -> bool {
        !matches!(self.options.style, Style::Plain { face_down: false, .. })
    }

    pub fn turn_millis(&self) -> Option<Millis> {
        self.dealing()?.clock.map(Clock::millis)
    }

    /// Whatever plays from that seat, unless it is a person.
    pub fn opponent_at(&self, side: Side) -> Option<Opponent> {
        self.dealing()?.opponent.filter(|_| side == Side::Two)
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
        round.deal.as_ref()?.board(&self.tiles)
    }

    /// What `text` is worth in this round, while it is typed and once it is played.
    pub fn score<'a>(&'a self, round: &'a Round, text: &'a str) -> Score<'a> {
        match self.board(round) {
            Some(board) => board.score(text),
            None => Score::of(text, &self.tiles, &round.premiums),
        }
    }

    /// What `text` earns: its score or, in a challenge, the points for how well it meets the rule.
    pub fn points(&self, round: &Round, text: &str) -> u64 {
        let Score { tiles, total, .. } = self.score(round, text);
        match round.challenge() {
            Some(challenge) if self.meets(challenge, text) => challenge.points(tiles.len(), total),
            Some(_) => 0,
            None => total,
        }
    }

    fn meets(&self, challenge: &Challenge, text: &str) -> bool {
        self.tiles.spell(text).is_some_and(|word| challenge.allows(&word))
    }

    /// Refuses a whole word that this round does not take, whatever the word list says.
    pub fn check_word(&self, round: &Round, text: &str) -> Result<(), Refusal> {
        self.check_typing(round, text)?;
        if text.is_empty() || !self.is_dealt() {
            return Ok(());
        }
        if self.board(round).is_some_and(|board| !board.can_make(text)) {
            return Err(Refusal::NotOnRack(self.capitals(text)));
        }
        if self.tiles.read(text).len() < SHORTEST_WORD {
            return Err(Refusal::TooShort);
        }
        if round.challenge().is_some_and(|challenge| !self.meets(challenge, text)) {
            return Err(Refusal::AgainstTheRule(self.capitals(text)));
        }
        if self.tiles.spell(text).is_some_and(|word| round.used.contains(&word)) {
            return Err(Refusal::PlayedBefore(self.capitals(text)));
        }
        Ok(())
    }

    /// Refuses text that could never become a word of this round.
    pub fn check_typing(&self, round: &Round, text: &str) -> Result<(), Refusal> {
        if text.len() > LONGEST_TEXT || self.tiles.read(text).len() > LONGEST_WORD {
            return Err(Refusal::TooLong);
        }
        if self.takes_only_listed_words() && text.contains(is_space) {
            return Err(Refusal::Space);
        }
        if let Some(Challenge { length, .. }) = round.challenge()
            && self.tiles.read(text).len() > usize::from(*length)
        {
            return Err(Refusal::PastTheCap(*length));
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
        let hand_over = self.is_face_down() && self.opponent_at(side).is_none();
        if hand_over { Stage::HandOver(side) } else { Stage::Typing(side) }
    }

    fn open(&self, round: &mut Round, number: u32) {
        round.number = number;
        round.words = BySide::default();
        round.hints = 0;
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
        // Par is the same for everyone, even for a player who has used that word before.
        if self.opponent_at(by) != Some(Opponent::Par) {
            self.check_word(round, text)?;
        }
        let word = ScoredWord { word: text.to_owned(), score: self.points(round, text) };
        let written = |word: &ScoredWord| ScoredWord { word: self.capitals(&word.word), ..*word };
        events.push(match text {
            "" => WordEvent::Passed { by },
            _ => WordEvent::Played { by, word: written(&word) },
        });
        round.words[by] = Some(Played { word, listed, hinted: by == Side::One && round.hints > 0 });
        round.deadline = None;
        let BySide([Some(one), Some(two)]) = &round.words else {
            round.stage = self.turn_of(by.other());
            return Ok(());
        };
        let words =
            BySide([one, two]).map(|played| Played { word: written(&played.word), ..**played });
        // Only now, or a refusal would uncover the word that is face down.
        if let Some(deal) = round.deal.as_ref().filter(|deal| deal.challenge().is_some()) {
            let shown = words.0.iter().map(|played| &played.word).chain([deal.par(), &deal.best]);
            Arc::make_mut(&mut round.used)
                .extend(shown.filter_map(|shown| self.tiles.spell(&shown.word)));
        }
        let scores = round.scores();
        round.stage = Stage::Result;
        round.series.record_points(scores);
        events.push(WordEvent::RoundEnded(RoundResult {
            number: round.number,
            words,
            winner: round.winner(),
            deal: round.deal.clone(),
        }));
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
            series: Series::new(self.options.length),
            number: 1,
            stage: Stage::Undealt,
            premiums: Premiums::default(),
            deal: None,
            words: BySide::default(),
            deadline: None,
            hints: 0,
            used: Arc::default(),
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
            (DuelMove::Finish, _) if self.daily().is_some_and(|daily| daily.counts) => {
                return Err(Refusal::DailyIsPlayedOut);
            }
            (DuelMove::Finish, _) => {
                round.series.stopped = true;
                round.deadline = None;
                events.push(WordEvent::Stopped);
            }
            (DuelMove::Lay(_), _) if self.is_dealt() => return Err(Refusal::SquaresAreDealt),
            (DuelMove::Lay(_), _) if before.has_a_word() => return Err(Refusal::TooLateToLay),
            (DuelMove::Lay(premiums), _) => {
                round.premiums = premiums.clone();
                events.push(WordEvent::SquaresLaid(premiums.clone()));
            }
            (DuelMove::Deal(deal), Stage::Undealt | Stage::Result) if self.is_dealt() => {
                if !deal.is_from(&self.tiles) {
                    return Err(Refusal::ForeignTile);
                }
                round.premiums = deal.premiums.clone();
                round.deal = Some(deal.clone());
                self.open(round, number);
                events.push(WordEvent::Dealt { number, deal: deal.clone() });
            }
            (DuelMove::NextRound, Stage::Result) if !self.is_dealt() => {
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
            (DuelMove::Hint, _) if self.opponent_at(Side::Two).is_none() => {
                return Err(Refusal::NoHintsForTwo);
            }
            (DuelMove::Hint, Stage::Typing(Side::One)) => {
                let hint = *Hint::STEPS.get(before.hints).ok_or(Refusal::NoMoreHints)?;
                round.hints += 1;
                events.push(WordEvent::Hinted(hint));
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
        usize::from(self.is_dealt())
    }

    fn part(&self, round: &Round) -> u32 {
        round.number
    }
}
