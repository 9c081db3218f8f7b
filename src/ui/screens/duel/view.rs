//! How a duel looks: a panel for each word, with the task or the alphabet.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::Alphabet;
use super::reveal::{Reveal, Turning};
use super::task::TaskCard;
use crate::rules::game::Timeline;
use crate::rules::side::Side;
use crate::rules::summary::Summed;
use crate::rules::words::deal::Task;
use crate::rules::words::duel::Duel;
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::rack::FULL_RACK;
use crate::rules::words::round::{Round, Stage};
use crate::rules::words::score::Score;
use crate::text;
use crate::text::columns::{width_of, wrapped};
use crate::text::headline::{daily_title, kind_title};
use crate::text::names::length_note;
use crate::ui::input::Key;
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::view::View;
use crate::ui::widgets::area::{cut_bottom, cut_right, cut_top};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::digits::Digits;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::lettering::{GLYPH, LargeText, Lettering, MEDIUM_ROWS, SMALL_ROWS};
use crate::ui::widgets::middle;
use crate::ui::widgets::tiles::{Tile, TileRow, TileSize};

/// What the screen knows beyond the game. A replay has none of it.
#[derive(Debug, Default)]
pub struct Live<'a> {
    pub draft: Option<&'a Field>,
    pub shuffles: u64,
    pub seconds_left: Option<i64>,
    pub turning: Option<Turning>,
}

impl GameView for Duel {
    fn chrome(timeline: Timeline<Duel>) -> Chrome {
        let (duel, round) = (timeline.setup, timeline.state());
        let mut title = vec![
            kind_title(duel.brief(round).kind).into(),
            format!("round {}{}", round.number, length_note(&round.series)),
        ];
        match (duel.daily(), duel.dealing()) {
            (Some(daily), _) => title[0] = daily_title(daily),
            (None, dealing) => {
                title.extend(dealing.map(|dealing| format!("seed {}", dealing.seed)))
            }
        }
        let score = ScoreLine::Sides(
            duel.options.names.map(ToString::to_string),
            round.series.score().map(|&score| score as i64),
        );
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
        match (round.stage, round.mover(), &round.deal) {
            (Stage::HandOver(_), Some(side), _) => self.render_hand_over(side, area, buf),
            (Stage::Result, _, Some(deal)) => Reveal { panels: self, deal }.render(area, buf),
            (_, Some(side), Some(deal)) => {
                let help = text::words::help_line(duel, round).unwrap_or_default();
                let help_rows = match help.as_str() {
                    "" => 0,
                    _ if view.large && round.hints > 0 => 2 * SMALL_ROWS,
                    help => wrapped(help, area.width.saturating_sub(2).into()).len() as u16,
                };
                let rows =
                    (area.height * 9 / 20).min(area.height.saturating_sub(help_rows) / 2).max(3);
                let [first, second, note, letters] =
                    Layout::vertical([Length(rows), Length(rows), Length(help_rows), Fill(1)])
                        .areas(area);
                let (word, task) =
                    if deal.challenge().is_some() { (second, first) } else { (first, second) };
                self.render_side(side, word, buf);
                TaskCard { panels: self, deal, typed: self.visible_word(side).unwrap_or("") }
                    .render(task, buf);
                LargeText { text: &help, ink: view.theme.accent, is_large: view.large }
                    .render(note.inner(Margin::new(1, 0)), buf);
                alphabet.render(letters, buf);
            }
            _ => {
                let [words, letters] = cut_bottom(area, alphabet.rows(area));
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

    /// The word being typed or, after a round, the one played last.
    pub fn word_in_hand(&self) -> &'a str {
        self.visible_word(self.round.mover().unwrap_or(self.round.opener().other())).unwrap_or("")
    }

    fn draft_of(&self, side: Side) -> Option<&'a Field> {
        self.live.draft.filter(|_| self.round.mover() == Some(side))
    }

    fn render_both(&self, area: Rect, buf: &mut Buffer) {
        let [one, two] = cut_top(Rect { height: area.height / 2 * 2, ..area }, area.height / 2);
        self.render_side(Side::One, one, buf);
        self.render_side(Side::Two, two, buf);
    }

    fn render_side(&self, side: Side, area: Rect, buf: &mut Buffer) {
        let (round, name, ink) =
            (self.round, &self.duel.options.names[side], self.view.theme.strong);
        let (is_typing, won) = (round.mover() == Some(side), round.winner() == Some(side));
        let mut title = format!(
            "{}{name}{}",
            if is_typing { "▶ " } else { "" },
            if won { " wins" } else { "" }
        );
        if let Some(seconds) = self.live.seconds_left.filter(|_| is_typing) {
            title += &format!(" · {seconds} s");
        }
        let draft = self.draft_of(side).map_or("", Field::text);
        if let Some((_, verdict)) = text::challenge::verdict(self.duel, round, draft) {
            title += &format!(" · {verdict}");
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
            _ if round.deal.is_some() => self.squares(),
            reach if word.is_empty() => reach.max(FULL_RACK),
            reach => reach,
        };
        let row = Tile::row_of(&score, &round.premiums, squares);
        let caret = draft.map(|draft| duel.tiles.read(draft.before_cursor()).len());

        let [left, total] = with_total(area);
        let room = Rect { height: left.height.saturating_sub(1), ..left };
        let size = TileSize::fitting(room, row.len().max(FULL_RACK)).with_large_points(room);
        let gap = u16::from(room.height > size.rows() + 1);
        let [tiles, sum] =
            cut_bottom(if gap > 0 { middle(left, left.width, size.rows() + 2) } else { left }, 1);
        let [tiles, _] = cut_bottom(tiles, gap);
        let take_back = |index: usize| (caret == Some(index + 1)).then(|| Key::Backspace.into());
        TileRow::new(&row, size, view).caret(caret).on_click(&take_back).render(tiles, buf);
        sum_line(&score, sum.width, view).render(sum, buf);
        self.render_total(whose, duel.points(round, word), total, buf);
    }

    /// How many tiles a dealt round has room for.
    pub fn squares(&self) -> usize {
        match self.round.deal.as_ref().map(|deal| &deal.task) {
            Some(Task::Rack { rack, .. }) => rack.tiles().len(),
            Some(Task::Challenge(challenge)) => challenge.length.into(),
            None => 0,
        }
    }

    pub fn render_total(&self, label: &str, total: impl ToString, area: Rect, buf: &mut Buffer) {
        let theme = self.view.theme;
        let label_rows = match area.height {
            0..8 => 0,
            8..11 => MEDIUM_ROWS,
            _ => MEDIUM_ROWS + 1,
        };
        let [top, number] = cut_top(area, label_rows);
        Lettering::new(label, theme.accent)
            .at_most(if area.height > 10 { GLYPH } else { 5 })
            .shortened_to_fit()
            .render(top, buf);
        Digits::new(total, theme.strong).sized_for("00").render(number, buf);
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
            .opponent_at(side.other())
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
pub fn with_total(area: Rect) -> [Rect; 2] {
    let width = if area.height < 3 {
        0
    } else {
        (area.width / 4).min(area.width / 5 + 4).min(area.height * 3)
    };
    let [left, total] = cut_right(area, width);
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
