//! The working of a score: one letter followed from character to code, index, cell and total.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::view::Panels;
use crate::rules::words::round::Stage;
use crate::rules::words::score::Score;
use crate::text::columns::width_of;
use crate::text::working::{self, HEADINGS, Trace, explain};
use crate::ui::widgets::Caption;
use crate::ui::widgets::area::cut_top;
use crate::ui::widgets::array::ArrayRow;
use crate::ui::widgets::figure::{FigureCard, FigureRow};
use crate::ui::widgets::lettering::{Lettering, MEDIUM_ROWS};
use crate::ui::widgets::tiles::{Look, Tile, TileRow};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    #[default]
    Off,
    /// The working of the next letter typed will be hidden.
    Waiting,
    On,
}

#[derive(Debug, Default)]
pub struct Working {
    /// How far the letter in view is from the end of a word that has been played, and so has no cursor.
    pub from_end: usize,
    pub cover: Cover,
}

impl Working {
    /// The letter in view: the one before the cursor. There is none at the very start.
    fn place(&self, panels: &Panels, tiles: usize) -> Option<usize> {
        let caret =
            panels.live.draft.map(|draft| panels.duel.tiles.read(draft.before_cursor()).len());
        caret.unwrap_or(tiles.saturating_sub(self.from_end)).checked_sub(1)
    }

    pub fn render(&self, panels: &Panels, area: Rect, buf: &mut Buffer) {
        let Panels { duel, round, view, .. } = *panels;
        if matches!(round.stage, Stage::HandOver(_)) {
            return Caption("Press Enter, then type a word.".into()).render(area, buf);
        }
        let score = duel.score(round, panels.word_in_hand());
        let at = self.place(panels, score.tiles.len());
        let known = at.map_or(0, |at| at + usize::from(self.cover != Cover::On));
        let is_large = ArrayRow::is_large_in(area);
        let array_lines =
            (duel.tiles.kinds().len() as u16).div_ceil(if is_large { 13 } else { area.width / 3 });
        let rows = match (view.compact, is_large) {
            (true, _) => [Length(1), Length(0), Length(1), Length(0), Fill(1)],
            (false, true) => [
                Fill(3),
                Fill(5),
                Length(MEDIUM_ROWS),
                Length(
                    array_lines * ((area.height / 6).min(area.height / 3 / array_lines + 1) + 1),
                ),
                Length(0),
            ],
            (false, false) => [
                Length(3),
                Length((area.height / 3).min(9)),
                Length(1),
                Length(array_lines * 3 + 1),
                Fill(1),
            ],
        };
        let [word, stages, reason, array, table] = Layout::vertical(rows).areas(area);
        self.render_word(panels, &score, at, word, buf);
        let trace = at.and_then(|at| Trace::of(&score, at, &duel.tiles));
        self.render_stages(panels, trace.as_ref(), stages, buf);
        let line = match (&trace, self.cover) {
            (Some(_), Cover::On) => "What will it score?",
            (Some(trace), _) => &trace.reason,
            (None, _) if score.tiles.is_empty() => "Type a word to see each step.",
            (None, _) => "Right takes the first letter.",
        };
        Lettering::new(line, view.theme.accent).render(reason, buf);
        let cell = at.filter(|_| self.cover != Cover::On).and_then(|at| score.tiles.get(at)?.id);
        render_array(panels, cell.map(usize::from), array_lines, array, buf);
        render_table(panels, &score, known, table, buf);
    }

    /// Only the letters that have been worked out show their points.
    fn render_word(
        &self,
        panels: &Panels,
        score: &Score,
        at: Option<usize>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let mut row = Tile::row_of(score, &panels.round.premiums, 0);
        for (index, tile) in row.iter_mut().enumerate() {
            let is_known = Some(index) < at || (Some(index) == at && self.cover != Cover::On);
            tile.points = tile.points.filter(|_| is_known);
            tile.look = if Some(index) == at { Look::Marked } else { tile.look };
        }
        TileRow::centred(&row, panels.view)
            .caret(Some(at.map_or(0, |at| at + 1)))
            .render(area, buf);
    }

    fn render_stages(&self, panels: &Panels, trace: Option<&Trace>, area: Rect, buf: &mut Buffer) {
        let labels = Trace::STAGES.map(|label| [label]);
        let card = |(stage, label): (usize, &[&str; 1])| {
            let value = match trace {
                Some(_) if stage > 0 && self.cover == Cover::On => "?",
                Some(trace) => &trace.values[stage],
                None => "",
            };
            let title = format!("{}{}", if stage > 0 { "→ " } else { "" }, label[0]);
            FigureCard::new(title, if panels.view.large { &labels[stage] } else { &[] }, value)
                .urgent(stage == 0)
        };
        let cards: Vec<_> = labels.iter().enumerate().map(card).collect();
        FigureRow { cards: &cards, view: panels.view }.render(area, buf);
    }
}

fn render_array(panels: &Panels, marked: Option<usize>, lines: u16, area: Rect, buf: &mut Buffer) {
    let (kinds, theme) = (panels.duel.tiles.kinds(), panels.view.theme);
    let [title, cells] = cut_top(area, 1);
    Span::styled(format!(" POINTS[{}]", kinds.len()), theme.strong).render(title, buf);
    let per_line = kinds.len().div_ceil(lines.into());
    let pitch = area.width / per_line as u16;
    let cells = cells.inner(Margin::new((area.width + 1 - pitch * per_line as u16) / 2, 0));
    let cell = |index: usize| (kinds[index].points.to_string(), kinds[index].letter.as_str());
    let places =
        Layout::vertical((0..lines).map(|_| Fill(1))).spacing(u16::from(pitch >= 9)).split(cells);
    for (first, &place) in (0..).step_by(per_line).zip(places.iter()) {
        ArrayRow {
            indexes: first..kinds.len().min(first + per_line),
            pitch,
            cell: &cell,
            marked,
            theme,
        }
        .render(place, buf);
    }
}

/// The latest rows of the working so far. The word's premium and bonus follow its last letter.
fn render_table(panels: &Panels, score: &Score, known: usize, area: Rect, buf: &mut Buffer) {
    let area = area.inner(Margin::new(u16::from(!panels.view.compact), 0));
    let count = if known == score.tiles.len() { usize::MAX } else { known };
    let rows: Vec<working::Row> = explain(score, &panels.duel.tiles).take(count).collect();
    let shown = &rows[rows.len().saturating_sub(area.height.saturating_sub(1).into())..];
    let (columns, gap) = columns(&rows, area.width);
    let row =
        |cells: [&str; 6]| Row::new(columns.iter().map(|&(index, _)| cells[index].to_owned()));
    let body = shown.iter().map(|cells| row(cells.each_ref().map(String::as_str)));
    let table = Table::new(body, columns.iter().map(|&(_, width)| width));
    Widget::render(
        table.header(row(HEADINGS).style(panels.view.theme.accent)).column_spacing(gap),
        area,
        buf,
    );
}

/// The columns that fit with their widths, and the gap between them. A narrow window loses the
/// premium, then the code.
fn columns(rows: &[working::Row], room: u16) -> (Vec<(usize, u16)>, u16) {
    let widest = |index: usize| {
        rows.iter().map(|row| width_of(&row[index])).fold(width_of(HEADINGS[index]), u16::max)
    };
    let mut columns: Vec<(usize, u16)> =
        (0..HEADINGS.len()).map(|index| (index, widest(index))).collect();
    let needed = |columns: &[(usize, u16)]| columns.iter().map(|(_, width)| width + 1).sum::<u16>();
    for spare in [4, 1, 0] {
        let is_unused = !rows.is_empty() && rows.iter().all(|row| row[spare].is_empty());
        if is_unused || needed(&columns) > room + 1 {
            columns.retain(|&(index, _)| index != spare);
        }
    }
    let gap = 1 + (room.saturating_sub(needed(&columns)) / columns.len() as u16).min(4);
    (columns, gap)
}
