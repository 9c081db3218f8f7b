//! What a round has been dealt: the rack or the challenge's rule, beside the clock.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::alphabet::typing;
use super::view::{Panels, with_total};
use crate::rules::words::challenge::Challenge;
use crate::rules::words::deal::Deal;
use crate::rules::words::rack::Board;
use crate::text::challenge;
use crate::text::columns::wrapped;
use crate::ui::widgets::area::cut_bottom;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::digits::Digits;
use crate::ui::widgets::lettering::{Lettering, MEDIUM_ROWS};
use crate::ui::widgets::tiles::{Look, Tile, TileRow, TileSize};

pub struct TaskCard<'a> {
    pub panels: &'a Panels<'a>,
    pub deal: &'a Deal,
    pub typed: &'a str,
}

impl Widget for TaskCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Panels { duel, live, view, .. } = *self.panels;
        let title =
            self.deal.challenge().map_or("Rack".into(), |rule| challenge::rule(rule, &duel.tiles));
        let inside = Card::new(&title, view).render_round(area, buf);
        let [left, clock] = with_total(inside);
        if let Some(board) = self.deal.board(&duel.tiles) {
            let is_long = board.rack.tiles().len() > 7 && live.seconds_left.is_none();
            self.render_rack(&board, if is_long { inside } else { left }, buf);
        }
        if let Some(challenge) = self.deal.challenge() {
            self.render_rule(
                challenge,
                if live.seconds_left.is_some() { left } else { inside },
                buf,
            );
        }
        let Some(seconds) = live.seconds_left else { return };
        let ink = if seconds <= 5 { view.theme.refusal } else { view.theme.muted };
        let caption_rows =
            if clock.height > 10 { MEDIUM_ROWS } else { u16::from(clock.height > 3) };
        let [figures, caption] = cut_bottom(clock, caption_rows);
        Digits::new(seconds, ink).sized_for("00").render(figures, buf);
        Lettering::new("seconds", ink).at_most(5).render(caption, buf);
    }
}

impl TaskCard<'_> {
    fn render_rack(&self, board: &Board, area: Rect, buf: &mut Buffer) {
        let (set, &Panels { live, view, .. }) = (board.set, self.panels);
        let tile = |(tile, used): (&Option<_>, bool)| match tile {
            _ if used => Tile::square(None),
            Some(id) => Tile::plain(set.letter(*id), Some(set.points(*id))),
            None => Tile { look: Look::Pale, ..Tile::plain("?", Some(0)) },
        };
        let used = board.used(&board.score(self.typed));
        let mut row: Vec<Tile> = board.rack.tiles().iter().zip(used).map(tile).collect();
        if live.shuffles > 0 {
            row.shuffle(&mut ChaCha8Rng::seed_from_u64(live.shuffles));
        }
        let room = Rect { height: area.height.saturating_sub(u16::from(!view.compact)), ..area };
        let fits = TileSize::fitting(room, row.len()).span(row.len()) <= area.width.into();
        let lines = row.chunks(if fits { row.len() } else { row.len().div_ceil(2) });
        let places = Layout::vertical(lines.clone().map(|_| Fill(1))).split(area);
        for (line, &place) in lines.zip(places.iter()) {
            let type_it =
                |index: usize| (line[index].look == Look::Tile).then(|| typing(line[index].face));
            let size = TileSize::fitting(
                Rect { height: room.height.min(place.height), ..place },
                line.len(),
            );
            TileRow::new(line, size, view).on_click(&type_it).render(place, buf);
        }
    }

    fn render_rule(&self, rule: &Challenge, area: Rect, buf: &mut Buffer) {
        let Panels { duel, round, view, .. } = *self.panels;
        let terms = challenge::terms(rule);
        let terms_rows = wrapped(&terms, area.width.into()).len() as u16;
        let [top, foot] = cut_bottom(area, terms_rows);
        let is_met = challenge::verdict(duel, round, self.typed).is_some_and(|(is_met, _)| is_met);
        let ink = if is_met { view.theme.accent } else { view.theme.strong };
        let demand = challenge::demand(rule, &duel.tiles);
        let places = Layout::vertical(demand.split(": ").map(|_| Fill(1))).split(top);
        for (line, &place) in demand.split(": ").zip(places.iter()) {
            Lettering::new(line, ink).at_most(21).render(place, buf);
        }
        Paragraph::new(terms).centered().wrap(Wrap { trim: true }).render(foot, buf);
    }
}
