//! The last screen of a match: the totals, every round, the best word and the records broken.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::rules::game::Timeline;
use crate::rules::records::Records;
use crate::rules::series::Length as MatchLength;
use crate::rules::side::{BySide, Side};
use crate::rules::words::duel::Duel;
use crate::rules::words::review::rounds;
use crate::rules::words::round::RoundResult;
use crate::text::columns::{shortened, wrapped};
use crate::text::word_report::{achievements, best_word, played, scored};
use crate::text::{counted, percent};
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::figure::{FigureCard, FigureRow};
use crate::ui::widgets::lettering::{Lettering, SMALL_ROWS};
use crate::ui::widgets::scroll::Scroll;

pub struct Ending<'a> {
    pub game: Timeline<'a, Duel>,
    pub records: Option<&'a Records>,
    pub scroll: &'a Scroll,
    pub view: &'a View,
}

impl Widget for Ending<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Ending { game, view, .. } = self;
        let broken = self.records.map(|records| achievements(game, records)).unwrap_or_default();
        let notes = best_word(game).map(|line| (line, view.theme.strong)).into_iter();
        let notes = notes.chain(broken.into_iter().map(|line| (line, view.theme.accent)));
        let notes: Text = notes
            .flat_map(|(line, ink)| {
                wrapped(&line, area.width.saturating_sub(2).into())
                    .into_iter()
                    .map(move |line| Line::styled(line, ink))
            })
            .collect();
        let notes_rows = (notes.height() as u16).min(area.height / 3);
        let totals_rows = if view.compact { 0 } else { (area.height / 3).max(7) };
        let table_rows = ((game.state().series.played.min(999) as u16 + 1) * self.pitch() + 2)
            .min(area.height.saturating_sub(totals_rows + notes_rows));
        let [totals, table, foot] =
            Layout::vertical([Fill(1), Length(table_rows), Length(notes_rows)]).areas(area);
        if !view.compact {
            self.render_totals(totals, buf);
        }
        self.render_rounds(table, buf);
        notes.render(foot.inner(Margin::new(1, 0)), buf);
    }
}

impl Ending<'_> {
    /// The rows that each round takes.
    fn pitch(&self) -> u16 {
        if self.view.large { SMALL_ROWS } else { 1 }
    }

    fn render_totals(&self, area: Rect, buf: &mut Buffer) {
        let (duel, series) = (self.game.setup, self.game.state().series);
        let BySide([made, par]) = series.points;
        let labels = duel
            .options
            .names
            .map(|name| [name.as_str(), name.as_str().split(' ').next().unwrap_or("")]);
        let card = |side: Side| {
            let (name, points) = (&duel.options.names[side], counted(series.points[side], "point"));
            let title = match series.length {
                Some(MatchLength::Rounds(_)) => {
                    format!("{name} · {}", counted(series.won[side], "round"))
                }
                _ => format!("{name} · {points}"),
            };
            FigureCard::new(title, &labels[side], series.score()[side])
                .urgent(series.winner() == Some(side))
        };
        let cards = match duel.is_solo() {
            true => vec![
                FigureCard::new(
                    format!("{made} points, against a par of {par}"),
                    &["Share of par", "Of par"],
                    percent(made, par),
                )
                .urgent(true),
            ],
            false => Side::BOTH.map(card).into(),
        };
        let places = Layout::horizontal(cards.iter().map(|_| Fill(1))).split(area);
        for (cards, &place) in cards.chunks(1).zip(places.iter()) {
            FigureRow { cards, view: self.view }.render(place, buf);
        }
    }

    fn render_rounds(&self, area: Rect, buf: &mut Buffer) {
        let (duel, theme) = (self.game.setup, self.view.theme);
        let inside = if self.view.compact {
            area
        } else {
            Card::new("Rounds", self.view).render_round(area, buf)
        };
        let has_par = duel.is_dealt() && (duel.is_solo() || !self.view.compact);
        let row = |round: &RoundResult| {
            let word = |&side: &Side| {
                (
                    played(&round.words[side]),
                    if round.winner == Some(side) { theme.accent } else { theme.strong },
                )
            };
            let par = round
                .deal
                .as_ref()
                .filter(|_| has_par)
                .map(|deal| (scored(deal.par()), theme.muted));
            [(round.number.to_string(), theme.muted)]
                .into_iter()
                .chain(duel.sides().iter().map(word))
                .chain(par)
                .collect::<Vec<_>>()
        };
        let names = duel.sides().iter().map(|&side| duel.options.names[side].as_str());
        let headings = [""].into_iter().chain(names).chain(has_par.then_some("Par"));
        let headings: Vec<_> = headings
            .map(|heading| {
                (if self.view.large { shortened(heading, 12) } else { heading.into() }, theme.muted)
            })
            .collect();
        let widths =
            [Length(3 * self.pitch())].into_iter().chain(headings[1..].iter().map(|_| Fill(1)));
        let columns = Layout::horizontal(widths).spacing(1).split(inside);
        let shown = self.scroll.window(
            self.game.state().series.played as usize,
            (inside.height / self.pitch()).saturating_sub(1),
        );
        let rows = [headings]
            .into_iter()
            .chain(rounds(self.game).skip(shown.start).take(shown.len()).map(row));
        for (line, cells) in inside.rows().step_by(self.pitch().into()).zip(rows) {
            for (&column, (text, ink)) in columns.iter().zip(cells) {
                let place = Rect { y: line.y, height: self.pitch(), ..column }.intersection(inside);
                Lettering::new(&text, ink).at_most(5).left_aligned().render(place, buf);
            }
        }
    }
}
