//! The word games in words.

use super::moves::{Described, MoveRow};
use super::names::{lead_line, match_verdict};
use super::sentences;
use crate::rules::game::Turn;
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::words::deal::too_long_to_deal;
use crate::rules::words::duel::Duel;
use crate::rules::words::premium::Premium;
use crate::rules::words::round::{DuelMove, Played, Round, Stage, WordEvent};

impl Described for Duel {
    fn describe(&self, turn: Turn<Self>, latest: &Round) -> MoveRow {
        let round = turn.after;
        let hidden = round.number == latest.number && self.hides_words(latest);
        let entry = match turn.mv {
            DuelMove::Lay(premiums) => premiums.to_string(),
            DuelMove::Deal(deal) if !hidden => deal.rack.write(&self.tiles),
            DuelMove::Word { text, .. } if !hidden => text.clone(),
            _ => String::new(),
        };
        let shown =
            |played: &Option<Played>| Some(played.as_ref().filter(|_| !hidden)?.word.score as i64);
        MoveRow {
            player: turn
                .events
                .first()
                .and_then(WordEvent::actor)
                .map(|side| self.options.names[side].clone()),
            entry,
            points: round.words.map(shown).0.to_vec(),
            sentence: sentences(
                turn.events.iter().filter_map(|event| sentence(self, event, hidden)),
            ),
        }
    }
}

fn sentence(duel: &Duel, event: &WordEvent, hidden: bool) -> Option<String> {
    let names = &duel.options.names;
    Some(match event {
        WordEvent::SquaresLaid(premiums) if premiums.is_empty() => {
            "The premium squares are taken away".into()
        }
        WordEvent::SquaresLaid(premiums) => format!("The squares are {premiums}"),
        // A rack is a secret too, until the first player's clock has started.
        WordEvent::Dealt { number, .. } if hidden => format!("Round {number} is dealt"),
        WordEvent::Dealt { number, deal } => {
            format!(
                "Round {number} is dealt: {}, with squares {}",
                deal.rack.write(&duel.tiles),
                deal.premiums
            )
        }
        WordEvent::RoundBegan { number } => format!("Round {number} begins"),
        WordEvent::TurnBegan { by } => format!("{} starts a turn", names[*by]),
        WordEvent::Played { by, .. } | WordEvent::Passed { by } if hidden => {
            format!("{} has played face down", names[*by])
        }
        WordEvent::Played { by, word } => {
            format!("{} plays {} for {}", names[*by], word.word, word.score)
        }
        WordEvent::Passed { by } => format!("{} passes", names[*by]),
        WordEvent::RoundEnded { winner, .. } => round_verdict(names, *winner),
        WordEvent::Stopped => "The players finish".into(),
        WordEvent::MatchEnded(_) => return None,
    })
}

fn round_verdict(names: &BySide<Name>, winner: Option<Side>) -> String {
    winner.map_or("Tie".into(), |side| format!("{} wins", names[side]))
}

/// Who leads as the word is typed, and who has won once both are in.
pub fn status(duel: &Duel, round: &Round, draft: &str) -> String {
    let names = &duel.options.names;
    let Some(side) = round.mover() else {
        let BySide([one, two]) = round.scores();
        let verdict = round_verdict(names, round.scores().leader());
        let result = (round.stage == Stage::Result)
            .then(|| format!("{verdict}, {} to {}", one.max(two), one.min(two)));
        return sentences(result.into_iter().chain(match_verdict(names, &round.series)));
    };
    let name = &names[side];
    if duel.hides_words(round) && round.has_a_word() {
        return format!("{} has played face down. {name} to play.", names[side.other()]);
    }
    if duel.hides_words(round) {
        let list = duel.lexicon.as_deref().filter(|_| round.number == 1 && duel.deals_racks());
        return match list.and_then(too_long_to_deal) {
            Some((long, all)) => format!(
                "{name} plays first. Too long for a rack: {long} of the list's {all} words."
            ),
            None => format!("{name} plays first."),
        };
    }
    let mut scores = round.scores().map(|&score| score as i64);
    scores[side] = duel.score(round, draft).total as i64;
    if scores == BySide([0, 0]) {
        format!("{name}, type a word.")
    } else {
        lead_line(names, scores)
    }
}

pub fn square(premium: Option<Premium>) -> &'static str {
    match premium {
        None => "plain",
        Some(Premium::DoubleLetter) => "double letter",
        Some(Premium::TripleLetter) => "triple letter",
        Some(Premium::DoubleWord) => "double word",
        Some(Premium::TripleWord) => "triple word",
    }
}
