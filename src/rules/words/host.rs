//! Runs a live duel. Only this asks the word list, and what it learns goes into the moves.

use std::sync::Arc;

use super::computer::Level;
use super::deal::{deal, luck};
use super::duel::{Duel, DuelMove, Refusal, Stage, Style};
use super::lexicon::Lexicon;
use crate::rules::Invalid;
use crate::rules::game::{EditError, Game, Millis, Rules};
use crate::rules::name::Name;
use crate::rules::side::BySide;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum HostError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Edit(#[from] EditError<Refusal>),
    #[error(transparent)]
    NoDeal(#[from] Invalid),
}

/// The names at a rack duel, and the computer's level if it plays: one name alone meets `medium`.
pub fn seat(
    given: BySide<Option<Name>>,
    computer: Option<Level>,
) -> Result<(BySide<Name>, Option<Level>), Invalid> {
    let BySide([one, two]) = given;
    if two.is_some() && computer.is_some() {
        return Err(Invalid::new("the computer takes the second seat, so give one name"));
    }
    let computer = computer.or((one.is_some() && two.is_none()).then_some(Level::Medium));
    Ok((Name::pair(BySide([one, computer.map(Name::of_computer).or(two)]))?, computer))
}

impl Duel {
    fn words(&self) -> Result<&Lexicon, Invalid> {
        self.lexicon.as_deref().ok_or_else(|| no_word_list(self.tiles.name()))
    }

    pub fn takes_only_listed_words(&self) -> bool {
        !matches!(self.options.style, Style::Plain { real_words: false, .. })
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

pub fn no_word_list(set: &Name) -> Invalid {
    Invalid(format!("the {set} set has no word list of its own, so --words FILE is needed"))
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

    pub fn play_word(&mut self, text: &str, now: Millis) -> Result<(), HostError> {
        let duel = self.setup();

        let rank = duel.lexicon.as_ref().and_then(|lexicon| lexicon.look_up(&duel.tiles, text));
        let mv = DuelMove::Word {
            text: text.to_owned(),
            listed: rank.is_some_and(|rank| rank.is_offerable()),
        };
        // The rules have the more exact reason, so they speak first.
        duel.play(self.state(), &mv)?;
        if rank.is_none() && !text.is_empty() && duel.takes_only_listed_words() {
            return Err(Refusal::NotListed(duel.capitals(text)).into());
        }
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
