//! A challenge in words.

use super::joined;
use crate::rules::words::challenge::{
    Challenge, EXACT_FROM, EXACT_GAIN, EXACT_LOSS, LOWEST_FROM, Rule,
};
use crate::rules::words::duel::Duel;
use crate::rules::words::round::{Refusal, Round};
use crate::rules::words::tile_set::TileSet;

/// Short enough for large letters: "Starts with B".
pub fn demand(challenge: &Challenge, set: &TileSet) -> String {
    match &challenge.rule {
        Rule::Length => format!("Exactly {} letters", challenge.length),
        Rule::Starts(tile) | Rule::Chain(tile) | Rule::Squares(tile) => {
            format!("Starts with {}", set.letter(*tile))
        }
        Rule::Ends(tiles) => format!("Ends in {}", set.write(tiles)),
        Rule::Contains(tiles) => format!("Contains {}", set.write(tiles)),
        Rule::Without(tiles) => {
            format!("Without {}", joined(tiles.iter().map(|&tile| set.letter(tile)), " or "))
        }
        Rule::Second(tile) => format!("Second letter {}", set.letter(*tile)),
        Rule::Lowest { first, without } => {
            format!("Lowest score: starts {}, no {}", set.letter(*first), set.letter(*without))
        }
        Rule::Exactly(target) => format!("Exactly {target} points"),
    }
}

fn length(challenge: &Challenge) -> Option<String> {
    match challenge.rule {
        Rule::Length => None,
        Rule::Lowest { .. } => Some(format!("exactly {} letters", challenge.length)),
        _ => Some(format!("up to {} letters", challenge.length)),
    }
}

/// "Starts with B, up to 6 letters".
pub fn rule(challenge: &Challenge, set: &TileSet) -> String {
    joined([demand(challenge, set)].into_iter().chain(length(challenge)), ", ")
}

/// How points are earned.
pub fn terms(challenge: &Challenge) -> String {
    match challenge.rule {
        Rule::Lowest { .. } => {
            format!("The lowest score wins: you get {LOWEST_FROM}, less twice the score.")
        }
        Rule::Exactly(_) => format!(
            "Dead on gets {EXACT_FROM}, and {EXACT_GAIN} a letter. Near gets {EXACT_FROM}, less {EXACT_LOSS} for each point off."
        ),
        Rule::Chain(_) => "That letter ended the last winning word. The highest score wins.".into(),
        Rule::Squares(_) => {
            "DL doubles a letter, and TL triples it. The highest score wins.".into()
        }
        _ => "The highest score wins.".into(),
    }
}

/// Whether what has been typed meets the rule, and a line that says so. The word list is not asked.
pub fn verdict(duel: &Duel, round: &Round, draft: &str) -> Option<(bool, String)> {
    let challenge = round.challenge().filter(|_| !draft.is_empty())?;
    Some(match (duel.check_word(round, draft), &challenge.rule) {
        (Err(why @ Refusal::PlayedBefore(_)), _) => (false, format!("× {why}")),
        (Err(_), _)
            if duel.tiles.spell(draft).is_none_or(|start| !challenge.allows_start(&start)) =>
        {
            (false, "× breaks the rule".into())
        }
        (Err(_), _) => (false, "× does not meet the rule yet".into()),
        (Ok(()), Rule::Exactly(target)) if !challenge.is_met_by(duel.points(round, draft)) => {
            let score = duel.score(round, draft).total;
            let way = if score < u64::from(*target) { "short" } else { "over" };
            (false, format!("× {} {way}", score.abs_diff((*target).into())))
        }
        (Ok(()), _) => (true, "✓ meets the rule".into()),
    })
}
