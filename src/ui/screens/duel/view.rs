//! How a duel looks: a panel for each word, then the rack, the best word or the alphabet.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::game::Timeline;
use crate::rules::side::{BySide, Side};
use crate::rules::text::percent;
use crate::rules::words::deal::{Deal, too_long_to_deal};
use crate::rules::words::duel::{Duel, Round, Stage, Style};
use crate::rules::words::index::LONGEST_WORD;
use crate::rules::words::rack::{self, FULL_RACK};
use crate::rules::words::score::Score;
use crate::rules::words::tile_set::{TileId, TileSet};
use crate::ui::canvas::{Canvas, middle, split_bottom, split_right, split_top};
use crate::ui::columns::width_of;
use crate::ui::screen::{Chrome, ScoreLine};
use crate::ui::screens::replay::GameView;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::tiles::{self, Look, Size, Tile};
use crate::ui::widgets::{digits, lettering};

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
            duel.kind().title().into(),
            format!("round {}{}", round.number, round.series.length_note()),
        ];
        if let Style::Rack { seed, .. } = duel.options.style {
            title.push(format!("seed {seed}"));
        }
        let score =
            ScoreLine::Sides(duel.options.names.clone(), round.series.won.map(|&won| won.into()));
        Chrome { title, score, status: status(timeline, None), ..Chrome::default() }
    }

    fn draw(canvas: &mut Canvas, area: Rect, timeline: Timeline<Duel>) {
        draw(canvas, area, timeline, &Live::default());
    }

    fn is_stop(round: &Round) -> bool {
        round.stage == Stage::Result && !round.series.is_over()
    }
}

/// Who leads as the word is typed, and who has won once both are in.
pub fn status(timeline: Timeline<Duel>, draft: Option<&str>) -> String {
    let (duel, round) = (timeline.setup, timeline.state());
    let names = &duel.options.names;
    let BySide([one, two]) = round.scores();
    let result = (round.stage == Stage::Result)
        .then(|| format!("{}, {} to {}.", round.verdict(names), one.max(two), one.min(two)));
    let verdict = round.series.verdict(names).map(|verdict| format!("{verdict}."));
    let Some(side) = round.mover() else {
        return result.into_iter().chain(verdict).collect::<Vec<_>>().join(" ");
    };
    let mut scores = round.scores().map(|&score| score as i64);
    scores[side] = duel.score(round, draft.unwrap_or("")).total as i64;
    let name = &names[side];
    match round.stage {
        _ if duel.hides_words(round) && round.has_a_word() => {
            format!("{} has played face down. {name} to play.", names[side.other()])
        }
        _ if let (1, Some(_), Some((long, all))) =
            (round.number, &round.deal, duel.lexicon.as_deref().and_then(too_long_to_deal)) =>
        {
            format!("{name} plays first. Too long for a rack: {long} of the list's {all} words.")
        }
        _ if duel.hides_words(round) => format!("{name} plays first."),
        _ if scores == BySide([0, 0]) => format!("{name}, type a word."),
        _ => names.lead_line(scores),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, timeline: Timeline<Duel>, live: &Live) {
    let (duel, round) = (timeline.setup, timeline.state());
    if let (Stage::HandOver(side), Some(_)) = (round.stage, round.mover()) {
        return draw_hand_over(canvas, area, duel, side);
    }
    let panels = Panels { duel, round, live };
    match (duel.board(round), &round.deal) {
        (Some(_), Some(deal)) if round.stage == Stage::Result => {
            let (area, foot) = split_bottom(area, u16::from(!canvas.compact));
            let (words, best) = split_bottom(area, area.height / 3);
            panels.draw_both(canvas, words);
            panels.draw_answers(canvas, best, foot, deal);
        }
        (Some(board), _) if let Some(side) = round.mover() => {
            let (word, rest) = split_top(area, (area.height * 9 / 20).max(3));
            let (rack, alphabet) = split_top(rest, word.height);
            panels.draw_side(canvas, word, side);
            panels.draw_rack(canvas, rack, &board, side);
            draw_alphabet(canvas, alphabet, &duel.tiles, panels.just_typed());
        }
        _ => {
            let (words, alphabet) = split_bottom(area, alphabet_rows(area, &duel.tiles));
            panels.draw_both(canvas, words);
            draw_alphabet(canvas, alphabet, &duel.tiles, panels.just_typed());
        }
    }
}

pub struct Panels<'a> {
    pub duel: &'a Duel,
    pub round: &'a Round,
    pub live: &'a Live<'a>,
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

    fn just_typed(&self) -> Option<TileId> {
        self.duel.tiles.read(self.live.draft?.before_cursor()).last()?.id
    }

    fn draw_both(&self, canvas: &mut Canvas, area: Rect) {
        let (one, rest) = split_top(area, area.height / 2);
        self.draw_side(canvas, one, Side::One);
        self.draw_side(canvas, split_top(rest, one.height).0, Side::Two);
    }

    pub fn draw_side(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let (round, name) = (self.round, &self.duel.options.names[side]);
        let (typing, over) = (round.mover() == Some(side), round.stage == Stage::Result);
        let won = over && round.scores().leader() == Some(side);
        let mut title =
            format!("{}{name}{}", if typing { "▶ " } else { "" }, if won { " wins" } else { "" });
        if let Some(deal) = round.deal.as_ref().filter(|_| over) {
            title += &format!(" · {} of the best", percent(round.scores()[side], deal.best.score));
        }
        if let Some(seconds) = self.live.seconds_left.filter(|_| typing) {
            title += &format!(" · {seconds} s");
        }
        let inside = canvas.card(area, &title, typing || won);
        match self.visible_word(side) {
            None => canvas.centred(middle(inside, inside.width, 1), "Face down"),
            Some("") if round.words[side].is_some() => {
                let (left, total) = split_total(inside);
                lettering::draw(canvas, left, "Passed", left.height / 8, canvas.theme.strong);
                digits::draw(canvas, total, "0", "00", canvas.theme.strong);
            }
            Some(word) => self.draw_word(canvas, inside, word, self.draft_of(side)),
        }
    }

    fn draw_word(&self, canvas: &mut Canvas, area: Rect, word: &str, draft: Option<&Field>) {
        let (duel, round) = (self.duel, self.round);
        let score = duel.score(round, word);
        let squares =
            if round.deal.is_some() { FULL_RACK } else { round.premiums.reach().min(LONGEST_WORD) };
        let squares =
            if word.is_empty() && round.deal.is_none() { squares.max(FULL_RACK) } else { squares };
        let row = Tile::row_of(&score, &round.premiums, squares);
        let caret = draft.map(|draft| duel.tiles.read(draft.before_cursor()).len());

        let (left, total) = split_total(area);
        let (tiles_area, sum) = split_bottom(left, 1);
        let size =
            Size::fitting(tiles_area, row.len().max(FULL_RACK)).with_large_points(tiles_area);
        let (tiles_area, sum) = match tiles_area.height > size.rows() + 1 {
            true => split_bottom(middle(left, left.width, size.rows() + 2), 2),
            false => (tiles_area, sum),
        };
        tiles::draw_row(canvas, tiles_area, &row, size, caret);
        canvas.text(split_bottom(sum, 1).1, sum_line(canvas, &score, sum.width));
        digits::draw(canvas, total, &score.total.to_string(), "00", canvas.theme.strong);
    }

    fn draw_rack(&self, canvas: &mut Canvas, area: Rect, board: &rack::Board, side: Side) {
        let set = board.set;
        let used = board.used(&board.score(self.visible_word(side).unwrap_or("")));
        let mut row: Vec<Tile> = (board.rack.tiles().iter().zip(used))
            .map(|(tile, used)| match tile {
                _ if used => Tile::square(None),
                Some(id) => Tile::plain(set.letter(*id), Some(set.points(*id))),
                None => Tile { look: Look::Pale, ..Tile::plain("?", Some(0)) },
            })
            .collect();
        if self.live.shuffles > 0 {
            row.shuffle(&mut ChaCha8Rng::seed_from_u64(self.live.shuffles));
        }
        let (left, clock) = split_total(canvas.card(area, "Rack", false));
        let size = Size::fitting(split_bottom(left, u16::from(!canvas.compact)).0, row.len());
        tiles::draw_row(canvas, left, &row, size, None);
        if let Some(seconds) = self.live.seconds_left {
            let ink = if seconds <= 5 { canvas.theme.refusal } else { canvas.theme.muted };
            let (figures, caption) = split_bottom(clock, u16::from(clock.height > 3));
            digits::draw(canvas, figures, &seconds.to_string(), "00", ink);
            canvas.centred(caption, Span::styled("seconds", ink));
        }
    }

    fn draw_answers(&self, canvas: &mut Canvas, area: Rect, foot: Rect, deal: &Deal) {
        let everyday =
            deal.everyday.as_ref().map(|found| format!("{} {}", found.word, found.score));
        let title = match &everyday {
            Some(everyday) if foot.is_empty() => format!("Best word · everyday {everyday}"),
            _ => format!("Best word: {}", deal.best.word),
        };
        let inside = canvas.card(area, &title, false);
        self.draw_word(canvas, inside, &deal.best.word, None);
        let (theme, foot) = (canvas.theme, foot.inner(Margin::new(1, 0)));
        canvas.right(
            foot,
            Span::styled(format!("Rack: {}", deal.rack.write(&self.duel.tiles)), theme.muted),
        );
        if let Some(everyday) = everyday {
            canvas.text(
                foot,
                Line::from(vec![
                    "Best everyday word: ".into(),
                    Span::styled(everyday, theme.accent),
                ]),
            );
        }
    }
}

/// Room at the right for a large total, where the panel is tall enough for one.
fn split_total(area: Rect) -> (Rect, Rect) {
    let (left, total) = split_right(
        area,
        if area.height < 3 {
            0
        } else {
            (area.width / 4).min(area.width / 5 + 4).min(area.height * 3)
        },
    );
    (left, total.inner(Margin::new(u16::from(total.width > 12), u16::from(total.height > 5))))
}

/// The sum keeps its end, and so its total, when it is too long.
fn sum_line(canvas: &Canvas, score: &Score, width: u16) -> Line<'static> {
    let sum = score.sum();
    let start =
        sum.match_indices(' ').map(|(at, _)| at).find(|&at| width_of(&sum[at..]) + 2 <= width);
    let sum = match start.filter(|_| width_of(&sum) >= width) {
        Some(start) => format!(" …{}", &sum[start..]),
        None => format!(" {sum}"),
    };
    let (working, total) = sum.split_at(sum.rfind('=').unwrap_or(0));
    Line::from(vec![working.to_owned().into(), Span::styled(total.to_owned(), canvas.theme.strong)])
}

fn draw_hand_over(canvas: &mut Canvas, area: Rect, duel: &Duel, side: Side) {
    let name = duel.options.names[side].as_str();
    let inside = canvas.card(area, &format!("▶ {name}"), true);
    let capitals = name.to_uppercase();
    let row: Vec<Tile> = capitals.graphemes(true).map(|face| Tile::plain(face, None)).collect();
    let size = Size::fitting(Rect { height: inside.height * 3 / 5, ..inside }, row.len());
    let (tiles_area, words) = split_top(middle(inside, inside.width, size.height + 3), size.height);
    tiles::draw_centred(canvas, tiles_area, &row);
    let prompt = match duel.options.style {
        Style::Rack { clock: Some(clock), .. } => {
            format!("Enter starts your {} seconds", clock.seconds())
        }
        Style::Rack { .. } | Style::Plain { .. } => "Press Enter when you are ready".into(),
    };
    let alone = duel.computer_at(side.other()).is_some();
    let look_away = if alone {
        String::new()
    } else {
        format!("{}, look away", duel.options.names[side.other()])
    };
    for (row, line) in split_top(words, 1).1.rows().zip([prompt, look_away]) {
        canvas.centred(row, line);
    }
}

/// The rows to keep for the alphabet: tiles in a large window, or else lines of text.
fn alphabet_rows(area: Rect, set: &TileSet) -> u16 {
    let size = Size::fitting(Rect { height: (area.height / 12).min(3), ..area }, set.kinds().len());
    if size.height > 1 && size.span(set.kinds().len()) <= area.width.into() {
        return size.height + 1;
    }
    let entries = set
        .kinds()
        .iter()
        .map(|kind| width_of(&kind.letter) + width_of(&kind.points.to_string()) + 1);
    entries.sum::<u16>().div_ceil(area.width.max(1)).min(area.height / 4)
}

fn draw_alphabet(canvas: &mut Canvas, area: Rect, set: &TileSet, marked: Option<TileId>) {
    let theme = canvas.theme;
    let kinds = || (0..).zip(set.kinds()).map(|(id, kind)| (kind, Some(id) == marked));
    let strip = split_bottom(area, area.height.saturating_sub(1).min(3)).1;
    let size = Size::fitting(strip, set.kinds().len());
    if size.height > 1 && size.span(set.kinds().len()) <= area.width.into() {
        let look = |marked| if marked { Look::Marked } else { Look::Pale };
        let row: Vec<Tile> = kinds()
            .map(|(kind, marked)| Tile {
                look: look(marked),
                ..Tile::plain(&kind.letter, Some(kind.points))
            })
            .collect();
        return tiles::draw_centred(canvas, strip, &row);
    }
    let mut lines = vec![Line::default()];
    for (kind, marked) in kinds() {
        let (letter, points) =
            if marked { (theme.selected, theme.selected) } else { (theme.strong, theme.muted) };
        let spans = [
            Span::styled(kind.letter.as_str(), letter),
            Span::styled(kind.points.to_string(), points),
        ];
        match lines.last_mut().filter(|line| {
            line.width() + 1 + spans[0].width() + spans[1].width() <= area.width.into()
        }) {
            Some(line) if line.spans.is_empty() => line.spans.extend(spans),
            Some(line) => line.spans.extend([Span::raw(" ")].into_iter().chain(spans)),
            None => lines.push(Line::from(spans.to_vec())),
        }
    }
    // Half an alphabet is worse than none.
    lines.truncate(if lines.len() > area.height.into() { 0 } else { lines.len() });
    for (row, line) in middle(area, area.width, lines.len() as u16).rows().zip(lines) {
        canvas.centred(row, line);
    }
}
