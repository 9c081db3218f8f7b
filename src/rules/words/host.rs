//! Runs a live duel. Only this asks the word list, and what it learns goes into the moves.

use std::sync::Arc;

use super::computer::Level;
use super::deal::{Deal, luck};
use super::deal_challenge::deal_challenge;
use super::deal_rack::{deal, deal_spelling};
use super::duel::{Duel, Style};
use super::index::Rank;
use super::lexicon::Lexicon;
use super::review::rounds;
use super::round::{DuelMove, Refusal, Stage};
use super::solver::all_words;
use super::style::{Dealing, Mode, Opponent};
use super::tile_spec::TileId;
use crate::rules::game::{EditError, Game, Millis, Rules};
use crate::rules::invalid::Invalid;
use crate::rules::name::Name;
use crate::rules::side::BySide;

/// A daily is dealt as rounds that no match reaches, so that no seed shows its racks.
const DAILY_ROUNDS: u32 = 1 << 31;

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

/// What has the second seat, if no person does: one name alone meets `medium`.
pub fn opponent(
    given: &BySide<Option<Name>>,
    chosen: Option<Opponent>,
) -> Result<Option<Opponent>, Invalid> {
    match (given, chosen) {
        (BySide([_, Some(_)]), Some(_)) => Err(Invalid::ComputerHasSecondSeat),
        (BySide([Some(_), None]), None) => Ok(Some(Opponent::Computer(Level::Medium))),
        _ => Ok(chosen),
    }
}

impl Duel {
    pub fn words(&self) -> Result<&Lexicon, Invalid> {
        self.lexicon
            .as_deref()
            .ok_or_else(|| Invalid::NoWordList { set: self.tiles.name().to_string() })
    }

    /// The words that a spelling game takes besides those of its list.
    fn other_words(&self) -> Option<Lexicon> {
        Lexicon::built_in_for(&self.tiles).filter(|_| self.mode() == Some(Mode::Spelling))
    }

    fn look_up(&self, text: &str) -> Option<Rank> {
        let own = self.lexicon.as_ref()?.look_up(&self.tiles, text);
        own.or_else(|| self.other_words()?.look_up(&self.tiles, text))
    }

    /// The same game again, dealt from a seed that follows from the last. A day has only one daily.
    pub fn rematch(&self) -> Duel {
        let mut duel = self.clone();
        if let Style::Dealt(Dealing { seed, mode, .. }) = &mut duel.options.style {
            if let Mode::Daily(_) = mode {
                *mode = Mode::Rack;
            }
            *seed = seed.wrapping_add(1);
        }
        duel
    }
}

impl Game<Duel> {
    /// A new duel, with its first round dealt.
    pub fn host(duel: Duel, now: Millis) -> Result<Game<Duel>, HostError> {
        let mut game = Game::new(duel);
        if game.state().stage == Stage::Undealt {
            game.next_round(now)?;
        }
        Ok(game)
    }

    pub fn next_round(&mut self, now: Millis) -> Result<(), HostError> {
        let deal = self.setup().dealing().map(|dealing| self.next_deal(dealing)).transpose()?;
        let mv = deal.map_or(DuelMove::NextRound, |deal| DuelMove::Deal(Arc::new(deal)));
        self.play(mv, now)?;
        self.play_for_computer(now)
    }

    fn next_deal(&self, Dealing { mode, seed, .. }: Dealing) -> Result<Deal, Invalid> {
        let (duel, number) = (self.setup(), self.state().next_number());
        let (set, words) = (&duel.tiles, duel.words()?);
        match mode {
            Mode::Rack => deal(set, words, seed, number),
            Mode::Daily(_) => deal(set, words, seed, DAILY_ROUNDS + number),
            Mode::Spelling => deal_spelling(set, words, duel.other_words().as_ref(), seed, number),
            // Everyone alone on a seed must get the same rules and par, whatever they have played.
            Mode::Challenge if duel.is_solo() => {
                let answers = rounds(self.timeline())
                    .filter_map(|round| round.deal.as_deref())
                    .flat_map(|deal| [deal.par(), &deal.best]);
                let shown: Vec<_> = answers.filter_map(|answer| set.spell(&answer.word)).collect();
                deal_challenge(set, words, seed, number, &shown, None)
            }
            Mode::Challenge => deal_challenge(
                set,
                words,
                seed,
                number,
                &self.state().used,
                self.last_winning_tile(),
            ),
        }
    }

    fn last_winning_tile(&self) -> Option<TileId> {
        let won =
            rounds(self.timeline()).rev().find_map(|round| Some(&round.words[round.winner?]))?;
        self.setup().tiles.spell(&won.word.word)?.pop()
    }

    /// The move that plays a word, with the list's verdict on it, if the round takes it.
    pub fn word_move(&self, text: &str) -> Result<DuelMove, Refusal> {
        let duel = self.setup();
        let rank = duel.look_up(text);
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
        let opponent = round.mover().and_then(|side| duel.opponent_at(side));
        let (Some(opponent), Some(deal), Some(dealing)) = (opponent, &round.deal, duel.dealing())
        else {
            return Ok(());
        };
        let text = match opponent {
            Opponent::Computer(level) => {
                self.computers_word(level, deal, luck(dealing.seed, round.number))?
            }
            Opponent::Par => Some(deal.par().word.clone()),
        };
        Ok(self
            .play(DuelMove::Word { listed: text.is_some(), text: text.unwrap_or_default() }, now)?)
    }

    fn computers_word(
        &self,
        level: Level,
        deal: &Deal,
        luck: u64,
    ) -> Result<Option<String>, Invalid> {
        let (duel, others) = (self.setup(), self.setup().other_words());
        let (set, words) = (&duel.tiles, duel.words()?);
        let found = match (deal.challenge(), deal.board(set)) {
            (Some(challenge), _) => {
                let answers = challenge.answers(set, &deal.premiums, words, &self.state().used);
                level.answer(&answers, deal.par().score, words, luck)
            }
            // It knows the list's word as often as its level's share, and otherwise finds another.
            (None, Some(board)) if let Some(others) = &others => {
                let spelled = level.choose(&board, words, luck);
                let plain = all_words(&board, others, Rank::is_offerable);
                let plain: Vec<_> = plain
                    .into_iter()
                    .filter(|found| words.index().find(found.word).is_none())
                    .collect();
                let most = plain.first().map_or(0, |found| found.score);
                spelled.into_iter().chain(level.answer(&plain, most, others, luck)).min()
            }
            (None, board) => board.and_then(|board| level.choose(&board, words, luck)),
        };
        Ok(found.map(|found| set.write(found.word)))
    }
}
