//! A word game summed up, for its last screen and for `report`.

use super::headline::{Headline, daily_title};
use super::{counted, joined, percent, words};
use crate::rules::game::Timeline;
use crate::rules::records::{Broken, Records};
use crate::rules::side::{BySide, Side};
use crate::rules::summary::{Figures, Summed};
use crate::rules::words::duel::Duel;
use crate::rules::words::review::{best_of_match, rounds};
use crate::rules::words::round::{Played, RoundResult};
use crate::rules::words::score::ScoredWord;

/// The blocks of a daily's bar that stand for par.
const BAR: u64 = 10;

pub fn scored(word: &ScoredWord) -> String {
    if word.word.is_empty() { "passed".into() } else { format!("{} {}", word.word, word.score) }
}

fn hint_mark(played: &Played) -> &'static str {
    if played.hinted { " (hint)" } else { "" }
}

pub fn played(played: &Played) -> String {
    scored(&played.word) + hint_mark(played)
}

pub fn best_word(game: Timeline<Duel>) -> Option<String> {
    let (side, best) = best_of_match(game)?;
    Some(format!("Best word: {}, by {}", played(best), game.setup.options.names[side]))
}

/// The records that this game broke, and a daily's streak. `others` are every other game's.
pub fn achievements(game: Timeline<Duel>, others: &Records) -> Vec<String> {
    let (duel, brief) = (game.setup, game.setup.brief(game.state()));
    let Figures::Words(figures) = Duel::figures(game) else { return vec![] };
    let mut lines = vec![];
    for side in Side::BOTH.into_iter().filter(|&side| duel.opponent_at(side).is_none()) {
        let name = &duel.options.names[side];
        let player = others.0.get(&name.key());
        let records = player
            .iter()
            .flat_map(|player| player.word_games())
            .filter(|&(kind, _)| kind == brief.kind);
        lines.extend(records.flat_map(|(_, record)| record.broken_by(side, &figures)).map(
            |broken| match broken {
                Broken::Word { new, old } => format!(
                    "Record! {name}'s best word yet: {} beats {}",
                    scored(&new),
                    scored(&old)
                ),
                Broken::Total { rounds, new, old } => format!(
                    "Record! {name}'s best total in {}: {new} beats {old}",
                    counted(rounds, "round")
                ),
            },
        ));
    }
    lines.into_iter().chain(streak(game, others)).collect()
}

fn streak(game: Timeline<Duel>, others: &Records) -> Option<String> {
    let brief = game.setup.brief(game.state());
    let (day, player) =
        (brief.counted_day().filter(|_| brief.finished)?, others.0.get(&brief.players[0].key()));
    let before = player.map_or(0, |player| player.dailies.run_to(day.before()));
    Some(format!("Streak: {}", counted(before + 1, "day")))
}

pub fn report(game: Timeline<Duel>, others: &Records) -> String {
    let (duel, round) = (game.setup, game.state());
    let Headline { title, score } = Headline::of(&duel.brief(round));
    let unfinished = match round.series {
        series if !series.is_over() => ", unfinished".into(),
        series if series.length.is_some() && !series.is_complete() => {
            format!(", left after {}", counted(series.played, "round"))
        }
        _ => String::new(),
    };
    let Some(daily) = duel.daily() else {
        let row = |round: &RoundResult| {
            let words = joined(duel.sides().iter().map(|&side| played(&round.words[side])), " - ");
            let par = round.deal.as_ref().map(|deal| format!(" (par {})", scored(deal.par())));
            format!("{}. {words}{}", round.number, par.unwrap_or_default())
        };
        let verdict = words::outcome(duel, round).filter(|_| !duel.is_solo());
        let lines =
            [format!("{title}: {score}{unfinished}")].into_iter().chain(rounds(game).map(row));
        return joined(lines.chain(best_word(game)).chain(verdict), "\n");
    };
    let bar = |round: &RoundResult| {
        let BySide([made, par]) = round.words.map(|played| played.word.score);
        let full = (made * BAR).checked_div(par).unwrap_or(0).min(BAR) as usize;
        let (star, mark) = (if made > par { " ★" } else { "" }, hint_mark(&round.words[Side::One]));
        format!(
            "{}{} {}{star}{mark}",
            "█".repeat(full),
            "░".repeat(BAR as usize - full),
            percent(made, par)
        )
    };
    let heading = format!("wordbreak {}: {score}{unfinished}", daily_title(daily));
    joined([heading].into_iter().chain(rounds(game).map(bar)).chain(streak(game, others)), "\n")
}
