//! Runs a live duel. Only this asks the word list, and what it learns goes into the moves.

use std::sync::Arc;

use super::computer::Level;
use super::deal::{deal, luck};
use super::duel::{Duel, Style};
use super::lexicon::Lexicon;
use super::round::{DuelMove, Refusal, Stage};
use crate::rules::game::{EditError, Game, Millis, Rules};
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::side::BySide;

#[derive(Debug, PartialEq)]
pub enum HostError {
    Refused(EditError<Refusal>),
    NoDeal(Invalid),
}

impl From<EditError<Refusal>> for HostError {
    fn from(why: EditError<Refusal>) -> HostError {
        HostError::Refused(why)
    }
}

impl From<Invalid> for HostError {
    fn from(why: Invalid) -> HostError {
        HostError::NoDeal(why)
    }
}

/// The computer's level, if it plays: one name alone meets `medium`.
pub fn opponent(
    given: &BySide<Option<Name>>,
    chosen: Option<Level>,
) -> Result<Option<Level>, Invalid> {
    match (given, chosen) {
        (BySide([_, Some(_)]), Some(_)) => Err(Invalid::ComputerHasSecondSeat),
        (BySide([Some(_), None]), None) => Ok(Some(Level::Medium)),
        _ => Ok(chosen),
    }
}

impl Duel {
    pub fn words(&self) -> Result<&Lexicon, Invalid> {
        self.lexicon
            .as_deref()
            .ok_or_else(|| Invalid::NoWordList { set: self.tiles.name().to_string() })
    }

    /// The same duel again. A rack duel gets new racks, from a seed that follows from the last.
    pub fn rematch(&self) -> Duel {
        let mut duel = self.clone();
        if let Style::Rack { seed, .. } = &mut duel.options.style {
            *seed = seed.wrapping_add(1);
        }
        duel
    }
}

impl Game<Duel> {
    /// A new duel, dealt if it has racks.
    pub fn host(duel: Duel, now: Millis) -> Result<Game<Duel>, HostError> {
        let mut game = Game::new(duel);
        if game.state().stage == Stage::Undealt {
            game.next_round(now)?;
        }
        Ok(game)
    }

    pub fn next_round(&mut self, now: Millis) -> Result<(), HostError> {
        let (duel, round) = (self.setup(), self.state());
        let mv = match duel.options.style {
            Style::Plain { .. } => DuelMove::NextRound,
            Style::Rack { seed, .. } => DuelMove::Deal(Arc::new(deal(
                &duel.tiles,
                duel.words()?,
                seed,
                round.next_number(),
            )?)),
        };
        self.play(mv, now)?;
        self.play_for_computer(now)
    }

    /// The move that plays a word, with the list's verdict on it, if the round takes it.
    pub fn word_move(&self, text: &str) -> Result<DuelMove, Refusal> {
        let duel = self.setup();
        let rank = duel.lexicon.as_ref().and_then(|lexicon| lexicon.look_up(&duel.tiles, text));
        let listed = rank.is_some_and(|rank| rank.is_offerable());
        let mv = DuelMove::Word { text: text.to_owned(), listed };
        // The rules have the more exact reason, so they speak first.
        duel.play(self.state(), &mv)?;
        if rank.is_none() && !text.is_empty() && duel.takes_only_listed_words() {
            return Err(Refusal::NotListed(duel.capitals(text)));
        }
        Ok(mv)
    }

    pub fn play_word(&mut self, text: &str, now: Millis) -> Result<(), HostError> {
        let index = self.steps().len();
        let mv = self.word_move(text).map_err(|why| EditError::Refused { index, why })?;
        self.play(mv, now)?;
        self.play_for_computer(now)
    }

    /// Ends a turn whose time is up: a valid word stands, and anything else is a pass.
    pub fn time_up(&mut self, typed: &str, now: Millis) -> Result<(), HostError> {
        self.play_word(typed, now).or_else(|_| self.play_word("", now))
    }

    fn play_for_computer(&mut self, now: Millis) -> Result<(), HostError> {
        let (duel, round) = (self.setup(), self.state());
        let level = round.mover().and_then(|side| duel.computer_at(side));
        let (Some(level), Some(board)) = (level, duel.board(round)) else { return Ok(()) };
        let Style::Rack { seed, .. } = duel.options.style else { return Ok(()) };
        let found = level.choose(&board, duel.words()?, luck(seed, round.number));
        let text = found.map(|found| duel.tiles.write(found.word)).unwrap_or_default();
        Ok(self.play(DuelMove::Word { text, listed: found.is_some() }, now)?)
    }
}
