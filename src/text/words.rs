//! The word games in words.

use super::meanings::meaning;
use super::moves::{Described, MoveRow};
use super::names::{lead_line, match_verdict};
use super::{challenge, counted, joined, percent, sentences};
use crate::rules::game::Turn;
use crate::rules::name::Name;
use crate::rules::side::{BySide, Side};
use crate::rules::words::deal::{Deal, Task};
use crate::rules::words::deal_rack::{LONGEST_TO_SPELL, too_long_to_deal};
use crate::rules::words::duel::Duel;
use crate::rules::words::premium::Premium;
use crate::rules::words::rack::{BONUS, FULL_RACK};
use crate::rules::words::round::{DuelMove, Hint, Played, Round, Stage, WordEvent};
use crate::rules::words::style::Mode;
use crate::rules::words::tile_set::TileSet;

const SQUARES: &str = "DL, TL: letter x2, x3. DW, TW: word x2, x3.";

impl Described for Duel {
    fn describe(&self, turn: Turn<Self>, latest: &Round) -> MoveRow {
        let round = turn.after;
        let hidden = round.number == latest.number && self.hides_words(latest);
        let entry = match turn.mv {
            DuelMove::Lay(premiums) => premiums.to_string(),
            DuelMove::Deal(deal) if !hidden => task(deal, &self.tiles),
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
        WordEvent::Dealt { number, deal } if deal.premiums.is_empty() => {
            format!("Round {number} is dealt: {}", task(deal, &duel.tiles))
        }
        WordEvent::Dealt { number, deal } => format!(
            "Round {number} is dealt: {}, with squares {}",
            task(deal, &duel.tiles),
            deal.premiums
        ),
        WordEvent::Hinted(_) => format!("{} takes a hint", names[Side::One]),
        WordEvent::RoundBegan { number } => format!("Round {number} begins"),
        WordEvent::TurnBegan { by } => format!("{} starts a turn", names[*by]),
        WordEvent::Played { by, .. } | WordEvent::Passed { by } if hidden => {
            format!("{} has played face down", names[*by])
        }
        WordEvent::Played { by, word } => {
            format!("{} plays {} for {}", names[*by], word.word, word.score)
        }
        WordEvent::Passed { by } => format!("{} passes", names[*by]),
        WordEvent::RoundEnded(round) => round_verdict(names, round.winner),
        WordEvent::Stopped => "The players finish".into(),
        WordEvent::MatchEnded(_) => return None,
    })
}

fn round_verdict(names: &BySide<Name>, winner: Option<Side>) -> String {
    winner.map_or("Tie".into(), |side| format!("{} wins", names[side]))
}

/// The rack's letters, or the challenge's rule.
pub fn task(deal: &Deal, set: &TileSet) -> String {
    match &deal.task {
        Task::Rack { rack, .. } => rack.write(set),
        Task::Challenge(challenge) => challenge::rule(challenge, set),
    }
}

/// The meanings are English ones.
pub fn meaning_in(duel: &Duel, word: &str) -> Option<String> {
    duel.tiles.may_be_english().then(|| meaning(word))?
}

/// "beats par by 3!", "makes par", "71% of par".
pub fn against_par(points: u64, deal: &Deal) -> String {
    let par = deal.par().score;
    match points.cmp(&par) {
        std::cmp::Ordering::Greater => format!("beats par by {}!", points - par),
        std::cmp::Ordering::Equal => "makes par".into(),
        std::cmp::Ordering::Less => format!("{} of par", percent(points, par)),
    }
}

/// The hints taken so far or, on the first rack, how it is scored.
pub fn help_line(duel: &Duel, round: &Round) -> Option<String> {
    let deal = round.deal.as_ref()?;
    let par = deal.par();
    let tiles = duel.tiles.spell(&par.word).unwrap_or_default();
    let hint = |hint: &Hint| match hint {
        Hint::Score => format!("Par is {}", par.score),
        Hint::Length => counted(tiles.len(), "letter"),
        Hint::FirstLetter => {
            format!("starts with {}", duel.tiles.write(&tiles[..tiles.len().min(1)]))
        }
        Hint::Meaning => meaning_in(duel, &par.word)
            .and_then(|meaning| masked(&meaning, &par.word))
            .unwrap_or_else(|| {
                format!("ends with {}", duel.tiles.write(&tiles[tiles.len().saturating_sub(1)..]))
            }),
    };
    let bonus = match duel.mode()? {
        _ if round.hints > 0 => {
            return Some(joined(Hint::STEPS.iter().take(round.hints).map(hint), " · "));
        }
        Mode::Challenge => return None,
        Mode::Spelling => "The list's word".into(),
        Mode::Rack | Mode::Daily(_) => format!("All {FULL_RACK} tiles"),
    };
    (round.number == 1).then(|| format!("{SQUARES} {bonus}: +{BONUS}."))
}

/// A definition without the word, its base ("plural of cup: ...") or anything that starts as they do.
/// There is none if that leaves too little.
fn masked(meaning: &str, word: &str) -> Option<String> {
    let lead = meaning.split_once(": ").and_then(|(lead, _)| lead.rsplit_once(" of "));
    let stem = |word: &str| word.to_lowercase().chars().take(4).collect::<String>();
    let stems: Vec<_> = [word].into_iter().chain(lead.map(|(_, base)| base)).map(stem).collect();
    let mask = |piece: &str| {
        let letters = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let gives_it_away = stems.iter().any(|stem| letters.to_lowercase().starts_with(stem));
        if gives_it_away { piece.replacen(letters, "___", 1) } else { piece.into() }
    };
    let masked: String = meaning.split_inclusive(|c: char| !c.is_alphabetic()).map(mask).collect();
    (masked.matches("___").count() * 3 <= masked.split(' ').count()).then_some(masked)
}

/// How the match came out, once it is over.
pub fn outcome(duel: &Duel, round: &Round) -> Option<String> {
    let (names, BySide([made, par])) = (&duel.options.names, round.series.points);
    let verdict = match_verdict(names, &round.series)?;
    Some(if duel.is_solo() {
        let early = (!round.series.is_complete())
            .then(|| format!(" in {}", counted(round.series.played, "round")));
        format!(
            "{} makes {} of par{}",
            names[Side::One],
            percent(made, par),
            early.unwrap_or_default()
        )
    } else {
        verdict
    })
}

fn result(duel: &Duel, round: &Round) -> Vec<String> {
    let (names, scores) = (&duel.options.names, round.scores());
    let BySide([one, two]) = scores;
    let verdict =
        format!("{}, {} to {}", round_verdict(names, round.winner()), one.max(two), one.min(two));
    let Some(deal) = &round.deal else { return vec![verdict] };
    let measured = |side: Side| format!("{} {}", names[side], against_par(scores[side], deal));
    if duel.is_solo() {
        return vec![if one < two {
            format!("{one} against a par of {two}")
        } else {
            measured(Side::One)
        }];
    }
    let beaters = Side::BOTH
        .into_iter()
        .filter(|&side| scores[side] > deal.par().score && duel.opponent_at(side).is_none());
    [verdict].into_iter().chain(beaters.map(measured)).collect()
}

fn opening_note(duel: &Duel, round: &Round) -> Option<String> {
    let longest = match duel.mode().filter(|_| round.number == 1)? {
        Mode::Daily(daily) => {
            return (!daily.counts).then(|| "This game does not count for the streak".into());
        }
        Mode::Challenge => return None,
        Mode::Rack => FULL_RACK,
        Mode::Spelling => LONGEST_TO_SPELL,
    };
    let (long, all) = too_long_to_deal(duel.lexicon.as_deref()?, longest)?;
    Some(format!("Too long for a rack: {long} of the list's {all} words"))
}

/// Who leads as the word is typed, and who has won once both are in.
pub fn status(duel: &Duel, round: &Round, draft: &str) -> String {
    let names = &duel.options.names;
    let Some(side) = round.mover() else {
        let result = if round.stage == Stage::Result { result(duel, round) } else { vec![] };
        return sentences(result.into_iter().chain(outcome(duel, round)));
    };
    let name = &names[side];
    if duel.hides_words(round) && round.has_a_word() && !duel.is_solo() {
        return format!("{} has played face down. {name} to play.", names[side.other()]);
    }
    if duel.hides_words(round) {
        let turn = format!("{name} {}", if duel.is_solo() { "to play" } else { "plays first" });
        return sentences([turn].into_iter().chain(opening_note(duel, round)));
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
