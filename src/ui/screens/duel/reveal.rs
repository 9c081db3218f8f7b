//! The end of a dealt round: each word turned over beside par and the very best, with its meaning.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::view::{Panels, with_total};
use crate::rules::game::Millis;
use crate::rules::side::Side;
use crate::rules::words::deal::Deal;
use crate::rules::words::score::ScoredWord;
use crate::text::columns::{shortened, wrapped};
use crate::text::word_report::scored;
use crate::text::words::{against_par, meaning_in, task};
use crate::ui::input::Now;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::lettering::Lettering;
use crate::ui::widgets::tiles::{Tile, TileRow, TileSize};

/// The tiles of a round are being turned face up, since this time.
#[derive(Clone, Copy, Debug)]
pub struct Turning(Millis);

impl Turning {
    pub const STEP: Millis = 50;
    const WHOLE: Millis = 650;

    pub fn is_done(self, now: Now) -> bool {
        now.steady - self.0 >= Turning::WHOLE
    }

    /// How many of so many tiles are face up.
    fn turned(self, count: usize, now: Now) -> usize {
        (now.steady - self.0).max(0) as usize * (count + 1) / Turning::WHOLE as usize
    }
}

impl From<Now> for Turning {
    fn from(now: Now) -> Turning {
        Turning(now.steady)
    }
}

struct Shown {
    label: String,
    /// What the title says after the label and the word.
    note: String,
    word: ScoredWord,
    is_winner: bool,
}

pub struct Reveal<'a> {
    pub panels: &'a Panels<'a>,
    pub deal: &'a Deal,
}

impl Widget for Reveal<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Panels { duel, live, view, .. } = *self.panels;
        let played: Vec<_> = duel.sides().iter().filter_map(|&side| self.played(side)).collect();
        let answers = self.answers();
        if view.compact {
            return self.render_as_lines(&played, &answers, area, buf);
        }
        let [words, below, foot] =
            Layout::vertical([Fill(played.len() as u16 * 7), Fill(8), Length(1)]).areas(area);
        let places = Layout::vertical(played.iter().map(|_| Fill(1))).split(words);
        played
            .iter()
            .zip(places.iter())
            .for_each(|(shown, &place)| self.render_card(shown, true, place, buf));
        if live.turning.is_none() {
            let places = Layout::horizontal(answers.iter().map(|_| Fill(1))).split(below);
            answers.iter().zip(places.iter()).for_each(|(shown, &place)| {
                self.render_card(shown, answers.len() == 1, place, buf)
            });
        }
        let heading = if self.deal.challenge().is_some() { "Rule" } else { "Rack" };
        Span::styled(format!(" {heading}: {}", task(self.deal, &duel.tiles)), view.theme.muted)
            .render(foot, buf);
    }
}

impl Reveal<'_> {
    fn played(&self, side: Side) -> Option<Shown> {
        let Panels { duel, round, .. } = *self.panels;
        let played = round.words[side].as_ref()?;
        let (score, hinted) = (played.word.score, if played.hinted { " · hinted" } else { "" });
        Some(Shown {
            label: duel.options.names[side].to_string(),
            note: format!(" · {}{hinted}", against_par(score, self.deal)),
            word: ScoredWord { word: duel.capitals(&played.word.word), score },
            is_winner: round.winner() == Some(side),
        })
    }

    /// The list's word, par and the very best. A word that is more than one of them stands once.
    fn answers(&self) -> Vec<Shown> {
        let listed = self.deal.to_spell(&self.panels.duel.tiles).map(|word| ("List", word));
        let mut answers: Vec<Shown> = vec![];
        for (label, word) in listed
            .into_iter()
            .chain([("Par", self.deal.par().clone()), ("Best", self.deal.best.clone())])
        {
            match answers.iter_mut().find(|shown| shown.word == word) {
                Some(shown) => shown.note += &format!(" · {}", label.to_lowercase()),
                None => answers.push(Shown {
                    label: label.into(),
                    note: String::new(),
                    word,
                    is_winner: false,
                }),
            }
        }
        answers
    }

    fn render_card(&self, shown: &Shown, has_total: bool, area: Rect, buf: &mut Buffer) {
        let Panels { duel, round, live, view } = *self.panels;
        let Shown { label, note, word, is_winner } = shown;
        let is_up = live.turning.is_none();
        let wins = if *is_winner && !duel.is_solo() { " wins" } else { "" };
        let title =
            if is_up { format!("{label}{wins}: {}{note}", scored(word)) } else { label.clone() };
        let inside = Card::new(&title, view).active(is_up && *is_winner).render_round(area, buf);
        let [left, total] = if has_total { with_total(inside) } else { [inside, Rect::ZERO] };
        if is_up {
            self.panels.render_total(label, word.score, total, buf);
        }
        if word.word.is_empty() {
            return Lettering::new("Passed", view.theme.strong)
                .at_most(left.height * 7 / 8)
                .render(left, buf);
        }
        let meaning = meaning_in(duel, &word.word).unwrap_or_else(|| {
            if duel.tiles.may_be_english() { "(no definition here)".into() } else { String::new() }
        });
        let meaning_rows = wrapped(&meaning, left.width.saturating_sub(1).into()).len() as u16;
        let [tiles, foot] = Layout::vertical([
            Fill(1),
            Length(meaning_rows.max(1).min(left.height.saturating_sub(2))),
        ])
        .areas(left);
        let score = duel.score(round, &word.word);
        let mut row = Tile::row_of(&score, &round.premiums, 0);
        let turned = live
            .turning
            .map_or(row.len(), |turning| turning.turned(self.panels.squares(), view.now));
        row.iter_mut().skip(turned).for_each(|tile| *tile = Tile::plain("", None));
        TileRow::new(&row, TileSize::fitting(tiles, self.panels.squares()), view)
            .render(tiles, buf);
        if is_up {
            Paragraph::new(meaning)
                .wrap(Wrap { trim: true })
                .render(Rect { x: foot.x + 1, width: foot.width.saturating_sub(1), ..foot }, buf);
        }
    }

    fn render_as_lines(&self, played: &[Shown], answers: &[Shown], area: Rect, buf: &mut Buffer) {
        let Panels { duel, live, view, .. } = *self.panels;
        let lines =
            played.iter().chain(answers).filter(|_| live.turning.is_none()).flat_map(|shown| {
                let ink = if shown.is_winner { view.theme.accent } else { view.theme.strong };
                let heading = format!(
                    "{}: {}{}",
                    shortened(&shown.label, 8),
                    scored(&shown.word),
                    shown.note
                );
                let meaning = meaning_in(duel, &shown.word.word)
                    .map(|meaning| Line::from(shortened(&meaning, area.width.into()).to_string()));
                [Line::styled(heading, ink)].into_iter().chain(meaning)
            });
        lines.collect::<Text>().render(area, buf);
    }
}
