//! How a duel looks: a panel for each word, then the rack, the best word or the alphabet.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::{Alphabet, typing};
use crate::rules::game::Timeline;
use crate::rules::side::Side;
use crate::rules::summary::Summed;
use crate::rules::words::deal::Deal;
use crate::rules::words::duel::{self, Duel};
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::rack::{Board, FULL_RACK};
use crate::rules::words::round::{Round, Stage};
use crate::rules::words::score::Score;
use crate::text::columns::width_of;
use crate::text::headline::kind_title;
use crate::text::names::length_note;
use crate::text::{self, percent};
use crate::ui::input::Key;
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::digits::Digits;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::lettering::{GLYPH, Lettering, MEDIUM_ROWS};
use crate::ui::widgets::middle;
use crate::ui::widgets::tiles::{Look, Tile, TileRow, TileSize};

/// What the screen knows beyond the game. A replay has none of it.
#[derive(Debug, Default)]
pub struct Live<'a> {
    pub draft: Option<&'a Field>,
    pub shuffles: u64,
    pub seconds_left: Option<i64>,
}

impl GameView for Duel {
    fn chrome(timeline: Timeline<Duel>) -> Chrome {
        let (duel, round) = (timeline.setup, timeline.state());
        let mut title = vec![
            kind_title(duel.brief(round).kind).into(),
            format!("round {}{}", round.number, length_note(&round.series)),
        ];
        if let duel::Style::Rack { seed, .. } = duel.options.style {
            title.push(format!("seed {seed}"));
        }
        let score =
            ScoreLine::Sides(duel.options.names.clone(), round.series.won.map(|&won| won.into()));
        let status = text::words::status(duel, round, "");
        Chrome { title, score, headline: Some(status.clone()), status, ..Chrome::default() }
    }

    fn render(timeline: Timeline<Duel>, area: Rect, buf: &mut Buffer, view: &View) {
        Panels { duel: timeline.setup, round: timeline.state(), live: &Live::default(), view }
            .render(area, buf);
    }

    fn is_stop(round: &Round) -> bool {
        round.stage == Stage::Result && !round.series.is_over()
    }
}

pub struct Panels<'a> {
    pub duel: &'a Duel,
    pub round: &'a Round,
    pub live: &'a Live<'a>,
    pub view: &'a View,
}

impl Widget for &Panels<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Panels { duel, round, live, view } = *self;
        let marked = live.draft.and_then(|draft| duel.tiles.read(draft.before_cursor()).last()?.id);
        let alphabet = Alphabet { set: &duel.tiles, marked, view };
        match (round.stage, round.mover(), duel.board(round).zip(round.deal.as_ref())) {
            (Stage::HandOver(_), Some(side), _) => self.render_hand_over(side, area, buf),
            (Stage::Result, _, Some((_, deal))) => {
                let foot_rows = u16::from(!view.compact);
                let best_rows = (area.height - foot_rows) / 3;
                let [words, best, foot] =
                    Layout::vertical([Fill(1), Length(best_rows), Length(foot_rows)]).areas(area);
                self.render_both(words, buf);
                self.render_answers(deal, best, foot, buf);
            }
            (_, Some(side), Some((board, _))) => {
                let rows = (area.height * 9 / 20).max(3);
                let [word, rack, letters] =
                    Layout::vertical([Length(rows), Length(rows), Fill(1)]).areas(area);
                self.render_side(side, word, buf);
                self.render_rack(&board, side, rack, buf);
                alphabet.render(letters, buf);
            }
            _ => {
                let [words, letters] =
                    Layout::vertical([Fill(1), Length(alphabet.rows(area))]).areas(area);
                self.render_both(words, buf);
                alphabet.render(letters, buf);
            }
        }
    }
}

impl<'a> Panels<'a> {
    /// The word that this side may be shown to have: the one being typed, or one played face up.
    pub fn visible_word(&self, side: Side) -> Option<&'a str> {
        match &self.round.words[side] {
            Some(played) => {
                (!self.duel.hides_words(self.round)).then_some(played.word.word.as_str())
            }
            None => Some(self.draft_of(side).map_or("", Field::text)),
        }
    }

    fn draft_of(&self, side: Side) -> Option<&'a Field> {
        self.live.draft.filter(|_| self.round.mover() == Some(side))
    }

    fn render_both(&self, area: Rect, buf: &mut Buffer) {
        let [one, two] = Layout::vertical([area.height / 2; 2]).areas(area);
        self.render_side(Side::One, one, buf);
        self.render_side(Side::Two, two, buf);
    }

    pub fn render_side(&self, side: Side, area: Rect, buf: &mut Buffer) {
        let (round, name, ink) =
            (self.round, &self.duel.options.names[side], self.view.theme.strong);
        let (is_typing, is_over) = (round.mover() == Some(side), round.stage == Stage::Result);
        let won = is_over && round.scores().leader() == Some(side);
        let mut title = format!(
            "{}{name}{}",
            if is_typing { "▶ " } else { "" },
            if won { " wins" } else { "" }
        );
        if let Some(deal) = round.deal.as_ref().filter(|_| is_over) {
            title += &format!(" · {} of the best", percent(round.scores()[side], deal.best.score));
        }
        if let Some(seconds) = self.live.seconds_left.filter(|_| is_typing) {
            title += &format!(" · {seconds} s");
        }
        let inside = Card::new(&title, self.view).active(is_typing || won).render_round(area, buf);
        match self.visible_word(side) {
            None => Lettering::new("Face down", ink).at_most(inside.height).render(inside, buf),
            Some("") if round.words[side].is_some() => {
                let [left, total] = with_total(inside);
                Lettering::new("Passed", ink).at_most(left.height * 7 / 8).render(left, buf);
                self.render_total(name.as_str(), 0, total, buf);
            }
            Some(word) => self.render_word(name.as_str(), word, self.draft_of(side), inside, buf),
        }
    }

    fn render_word(
        &self,
        whose: &str,
        word: &str,
        draft: Option<&Field>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let Panels { duel, round, view, .. } = *self;
        let score = duel.score(round, word);
        let squares = match round.premiums.reach().min(LONGEST_WORD) {
            _ if round.deal.is_some() => FULL_RACK,
            reach if word.is_empty() => reach.max(FULL_RACK),
            reach => reach,
        };
        let row = Tile::row_of(&score, &round.premiums, squares);
        let caret = draft.map(|draft| duel.tiles.read(draft.before_cursor()).len());

        let [left, total] = with_total(area);
        let room = Rect { height: left.height.saturating_sub(1), ..left };
        let size = TileSize::fitting(room, row.len().max(FULL_RACK)).with_large_points(room);
        let [tiles, sum] = match room.height > size.rows() + 1 {
            true => Layout::vertical([size.rows(), 1]).spacing(1).areas(middle(
                left,
                left.width,
                size.rows() + 2,
            )),
            false => Layout::vertical([Fill(1), Length(1)]).areas(left),
        };
        let take_back = |index: usize| (caret == Some(index + 1)).then(|| Key::Backspace.into());
        TileRow::new(&row, size, view).caret(caret).on_click(&take_back).render(tiles, buf);
        sum_line(&score, sum.width, view).render(sum, buf);
        self.render_total(whose, score.total, total, buf);
    }

    fn render_total(&self, label: &str, total: impl ToString, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let label_rows = match area.height {
            0..8 => 0,
            8..11 => MEDIUM_ROWS,
            _ => MEDIUM_ROWS + 1,
        };
        let [top, number] = Layout::vertical([Length(label_rows), Fill(1)]).areas(area);
        Lettering::new(label, theme.accent)
            .at_most(if area.height > 10 { GLYPH } else { 5 })
            .shortened_to_fit()
            .render(top, buf);
        Digits::new(total, theme.strong).sized_for("00").render(number, buf);
    }

    fn render_rack(&self, board: &Board, side: Side, area: Rect, buf: &mut Buffer) {
        let (set, view) = (board.set, self.view);
        let used = board.used(&board.score(self.visible_word(side).unwrap_or("")));
        let tile = |(tile, used): (&Option<_>, bool)| match tile {
            _ if used => Tile::square(None),
            Some(id) => Tile::plain(set.letter(*id), Some(set.points(*id))),
            None => Tile { look: Look::Pale, ..Tile::plain("?", Some(0)) },
        };
        let mut row: Vec<Tile> = board.rack.tiles().iter().zip(used).map(tile).collect();
        if self.live.shuffles > 0 {
            row.shuffle(&mut ChaCha8Rng::seed_from_u64(self.live.shuffles));
        }
        let [left, clock] = with_total(Card::new("Rack", view).render_round(area, buf));
        let size = TileSize::fitting(
            Rect { height: left.height.saturating_sub(u16::from(!view.compact)), ..left },
            row.len(),
        );
        let type_it =
            |index: usize| (row[index].look == Look::Tile).then(|| typing(row[index].face));
        TileRow::new(&row, size, view).on_click(&type_it).render(left, buf);
        if let Some(seconds) = self.live.seconds_left {
            let ink = if seconds <= 5 { view.theme.refusal } else { view.theme.muted };
            let [figures, caption] = Layout::vertical([
                Fill(1),
                Length(if clock.height > 10 { MEDIUM_ROWS } else { u16::from(clock.height > 3) }),
            ])
            .areas(clock);
            Digits::new(seconds, ink).sized_for("00").render(figures, buf);
            Lettering::new("seconds", ink).at_most(5).render(caption, buf);
        }
    }

    fn render_answers(&self, deal: &Deal, area: Rect, foot: Rect, buf: &mut Buffer) {
        let everyday =
            deal.everyday.as_ref().map(|found| format!("{} {}", found.word, found.score));
        let title = match &everyday {
            Some(everyday) if foot.is_empty() => format!("Best word · everyday {everyday}"),
            _ => format!("Best word: {}", deal.best.word),
        };
        let inside = Card::new(&title, self.view).render_round(area, buf);
        self.render_word("Best", &deal.best.word, None, inside, buf);
        let (theme, foot) = (self.view.theme, foot.inner(Margin::new(1, 0)));
        let rack =
            Span::styled(format!("Rack: {}", deal.rack.write(&self.duel.tiles)), theme.muted);
        Line::from(rack).right_aligned().render(foot, buf);
        if let Some(everyday) = everyday {
            (Span::raw("Best everyday word: ") + Span::styled(everyday, theme.accent))
                .render(foot, buf);
        }
    }

    fn render_hand_over(&self, side: Side, area: Rect, buf: &mut Buffer) {
        let (duel, names) = (self.duel, &self.duel.options.names);
        let inside = Card::new(&format!("▶ {}", names[side]), self.view)
            .active(true)
            .render_round(area, buf);
        let capitals = names[side].as_str().to_uppercase();
        let row: Vec<Tile> = capitals.graphemes(true).map(|face| Tile::plain(face, None)).collect();
        let size = TileSize::fitting(Rect { height: inside.height * 3 / 5, ..inside }, row.len());
        let line_rows = if self.view.large { MEDIUM_ROWS } else { 1 };
        let [tiles, words] = Layout::vertical([size.height, 2 * line_rows])
            .spacing(1)
            .flex(Flex::Center)
            .areas(inside);
        TileRow::centred(&row, self.view).render(tiles, buf);
        let prompt = match duel.turn_millis() {
            Some(millis) => format!("Enter starts your {} seconds", millis / 1000),
            None => "Press Enter when you are ready".into(),
        };
        let look_away = duel
            .computer_at(side.other())
            .is_none()
            .then(|| format!("{}, look away", names[side.other()]));
        let lines: [Rect; 2] = Layout::vertical([line_rows; 2]).areas(words);
        for (row, line) in lines.into_iter().zip([prompt].into_iter().chain(look_away)) {
            Lettering::new(&line, self.view.theme.strong).at_most(5).render(row, buf);
        }
        self.view.on_click(area, Key::Enter);
    }
}

/// Leaves room at the right for a large total, where the panel is tall enough for one.
fn with_total(area: Rect) -> [Rect; 2] {
    let width = if area.height < 3 {
        0
    } else {
        (area.width / 4).min(area.width / 5 + 4).min(area.height * 3)
    };
    let [left, total] = Layout::horizontal([Fill(1), Length(width)]).areas(area);
    [
        left,
        total.inner(Margin::new(
            u16::from(total.width > 12),
            u16::from(matches!(total.height, 6 | 7 | 13..)),
        )),
    ]
}

/// The sum keeps its end, and so its total, when it is too long.
fn sum_line(score: &Score, width: u16, view: &View) -> Line<'static> {
    let sum = score.sum();
    let start =
        sum.match_indices(' ').map(|(at, _)| at).find(|&at| width_of(&sum[at..]) + 2 <= width);
    let sum = match start.filter(|_| width_of(&sum) >= width) {
        Some(start) => format!(" …{}", &sum[start..]),
        None => format!(" {sum}"),
    };
    let (working, total) = sum.split_at(sum.rfind('=').unwrap_or(0));
    Span::raw(working.to_owned()) + Span::styled(total.to_owned(), view.theme.strong)
}
