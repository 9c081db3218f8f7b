//! The lesson behind F2: the working of a score, then why the letters are worth what they are.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Row, Table};

use super::view::Panels;
use crate::rules::words::duel::Duel;
use crate::rules::words::round::Stage;
use crate::rules::words::tile_spec::TileKind;
use crate::text::columns::width_of;
use crate::text::working::{self, HEADINGS, explain};
use crate::ui::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::lettering::Lettering;
use crate::ui::widgets::scroll::Scroll;
use crate::ui::widgets::{Caption, middle};

#[derive(Debug)]
pub enum Lesson {
    /// Scrolled from the bottom, so that the letter just typed is in view.
    Working(Scroll),
    /// Each tile with its percentage, commonest first, and what it is a percentage of.
    Letters(Vec<(TileKind, f64)>, &'static str),
}

impl Lesson {
    pub fn first() -> Lesson {
        Lesson::Working(Scroll::default())
    }

    pub fn next_name(&self) -> &'static str {
        if matches!(self, Lesson::Working(_)) { "chart" } else { "close" }
    }

    pub fn next(&self, duel: &Duel) -> Option<Lesson> {
        let Lesson::Working(_) = self else { return None };
        let kinds = duel.tiles.kinds();
        let (counts, source) = match &duel.lexicon {
            Some(lexicon) => (lexicon.tile_counts(&duel.tiles), "the word list"),
            None => (kinds.iter().map(|kind| kind.count.unwrap_or(0).into()).collect(), "the bag"),
        };
        let total = counts.iter().sum::<u64>().max(1) as f64;
        let mut shares: Vec<_> = kinds
            .iter()
            .cloned()
            .zip(counts.iter().map(|&count| count as f64 * 100.0 / total))
            .collect();
        shares.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        Some(Lesson::Letters(shares, source))
    }

    pub fn scroll(&mut self, rows: isize) {
        if let Lesson::Working(scroll) = self {
            scroll.by(-rows);
        }
    }

    pub fn render(&self, panels: &Panels, area: Rect, buf: &mut Buffer) {
        match self {
            Lesson::Working(scroll) => render_working(panels, scroll, area, buf),
            Lesson::Letters(shares, source) => {
                render_letters(shares, source, area, buf, panels.view)
            }
        }
    }
}

fn render_working(panels: &Panels, scroll: &Scroll, area: Rect, buf: &mut Buffer) {
    let Panels { duel, round, view, .. } = *panels;
    // After a round, the word played last.
    let side = round.mover().unwrap_or(round.opener().other());
    if matches!(round.stage, Stage::HandOver(_)) {
        return Caption("Press Enter, then type a word.".into()).render(area, buf);
    }
    let panel_rows = if view.compact { 3 } else { (area.height * 2 / 5).clamp(6, 18) };
    let [panel, rest] = Layout::vertical([Length(panel_rows), Fill(1)]).areas(area);
    panels.render_side(side, panel, buf);
    let score = duel.score(round, panels.visible_word(side).unwrap_or(""));
    let rows: Vec<working::Row> = explain(&score, &duel.tiles).collect();

    let inside = if view.compact {
        rest
    } else {
        Card::new("How the score comes about", view).render_round(rest, buf)
    };
    let large_rows = if inside.width >= 100 && inside.height >= 18 { 5 } else { 0 };
    let [table, first, second] =
        Layout::vertical([Fill(1), Length(large_rows), Length(large_rows)]).areas(inside);
    let from_end = scroll.window(rows.len(), table.height.saturating_sub(1));
    let shown = &rows[rows.len() - from_end.end..rows.len() - from_end.start];
    let (columns, gap) = columns(&rows, table.width);
    let row =
        |cells: [&str; 6]| Row::new(columns.iter().map(|&(index, _)| cells[index].to_owned()));
    let body = shown.iter().map(|cells| row(cells.each_ref().map(String::as_str)));
    let widths = columns.iter().map(|&(_, width)| width);
    Widget::render(
        Table::new(body, widths).header(row(HEADINGS).style(view.theme.accent)).column_spacing(gap),
        table,
        buf,
    );
    if rows.is_empty() {
        Span::styled("Type a word to see each step.", view.theme.muted)
            .render(table.rows().nth(1).unwrap_or_default(), buf);
    }
    // The latest letter's working again, for the back row.
    if let Some([_, _, index, look_up, ..]) = shown.iter().rfind(|row| !row[0].is_empty()) {
        Lettering::new(index, view.theme.accent).render(first, buf);
        Lettering::new(look_up, view.theme.strong).render(second, buf);
    }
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

fn render_letters(
    shares: &[(TileKind, f64)],
    source: &str,
    area: Rect,
    buf: &mut Buffer,
    view: &View,
) {
    let theme = view.theme;
    let (Some((commonest, most)), Some((rarest, least))) = (shares.first(), shares.last()) else {
        return;
    };
    if *most == 0.0 {
        return Caption("This chart needs --words FILE.".into()).render(area, buf);
    }
    let [title, plot, caption] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    Caption(Span::styled(format!("Share of {source}, and points"), theme.strong).into())
        .render(title, buf);
    let (common, rare) = (&commonest.letter, &rarest.letter);
    let contrast = format!(
        "{common}: {most:.1}%, worth {}. {rare}: {least:.1}%, worth {}.",
        commonest.points, rarest.points
    );
    Caption(contrast.into()).render(caption, buf);

    let pitch = (area.width / shares.len() as u16).max(1);
    let gap = u16::from(pitch > 1);
    let plot = middle(plot, pitch * shares.len() as u16, plot.height);
    let [above, below] = Layout::vertical([Fill(3), Fill(2)]).areas(plot);
    let chart = |bars: Vec<Bar<'static>>, ink| {
        BarChart::new(bars).bar_width(pitch - gap).bar_gap(gap).bar_style(ink)
    };
    let share = |(kind, share): &(TileKind, f64)| {
        Bar::with_label(kind.letter.clone(), (share * 100.0) as u64).text_value("")
    };
    chart(shares.iter().map(share).collect(), theme.sides[0])
        .label_style(theme.strong)
        .render(above, buf);
    let points = |(kind, _): &(TileKind, f64)| {
        let label = Some(kind.points.to_string()).filter(|label| width_of(label) <= pitch - gap);
        Bar::with_label(label.unwrap_or("+".into()), kind.points.into()).text_value("")
    };
    chart(shares.iter().map(points).collect(), theme.sides[1])
        .label_style(theme.sides[1])
        .render(below, buf);
}
