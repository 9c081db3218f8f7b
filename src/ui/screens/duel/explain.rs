//! The lesson behind F2: the working of a score, then why the letters are worth what they are.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::view::{Live, Panels};
use crate::rules::game::Timeline;

use crate::rules::words::duel::{Duel, Stage};
use crate::rules::words::explain::{HEADINGS, Row, explain};
use crate::rules::words::tile_set::TileKind;
use crate::ui::canvas::{Canvas, middle, split_bottom, split_top};
use crate::ui::columns::{padded, width_of};
use crate::ui::widgets::scroll::Scroll;
use crate::ui::widgets::{chart, lettering};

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

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, timeline: Timeline<Duel>, live: &Live) {
        match self {
            Lesson::Working(scroll) => draw_working(
                canvas,
                area,
                &Panels { duel: timeline.setup, round: timeline.state(), live },
                scroll,
            ),
            Lesson::Letters(shares, source) => draw_letters(canvas, area, shares, source),
        }
    }
}

fn draw_working(canvas: &mut Canvas, area: Rect, panels: &Panels, scroll: &Scroll) {
    let Panels { duel, round, .. } = *panels;
    // After a round, the word played last.
    let side = round.mover().unwrap_or(round.opener().other());
    if matches!(round.stage, Stage::HandOver(_)) {
        return canvas.centred(middle(area, area.width, 1), "Press Enter, then type a word.");
    }
    let (panel, rest) =
        split_top(area, if canvas.compact { 3 } else { (area.height * 2 / 5).clamp(6, 18) });
    panels.draw_side(canvas, panel, side);
    let score = duel.score(round, panels.visible_word(side).unwrap_or(""));
    let rows: Vec<Row> = explain(&score, &duel.tiles).collect();

    let inside =
        if canvas.compact { rest } else { canvas.card(rest, "How the score comes about", false) };
    let (inside, large) =
        split_bottom(inside, if inside.width >= 100 && inside.height >= 18 { 10 } else { 0 });
    let (heading, body) = split_top(inside, 1);
    let columns = columns(&rows, inside.width);
    let line = |cells: [&str; 6]| {
        columns.iter().map(|&(index, width)| padded(cells[index], width)).collect::<String>()
    };
    canvas.text(heading, Span::styled(line(HEADINGS), canvas.theme.accent));
    if rows.is_empty() {
        return canvas
            .text(body, Span::styled("Type a word to see each step.", canvas.theme.muted));
    }
    let from_end = scroll.window(rows.len(), body.height);
    let shown = &rows[rows.len() - from_end.end..rows.len() - from_end.start];
    canvas.lines(body, shown.iter().map(|row| line(row.each_ref().map(String::as_str))));
    // The latest letter's working again, for the back row.
    if let Some([_, _, index, look_up, ..]) =
        shown.iter().rfind(|row| !row[0].is_empty() && !large.is_empty())
    {
        let (first, second) = split_top(large, large.height / 2);
        lettering::draw(canvas, first, index, 1, canvas.theme.accent);
        lettering::draw(canvas, second, look_up, 1, canvas.theme.strong);
    }
}

/// The columns that fit, with their widths. A narrow window loses the code, then the premium.
fn columns(rows: &[Row], room: u16) -> Vec<(usize, usize)> {
    let widest = |index: usize| {
        rows.iter().map(|row| width_of(&row[index])).fold(width_of(HEADINGS[index]), u16::max)
    };
    let mut columns: Vec<(usize, usize)> =
        (0..HEADINGS.len()).map(|index| (index, widest(index).into())).collect();
    let needed =
        |columns: &[(usize, usize)]| columns.iter().map(|(_, width)| width + 1).sum::<usize>();
    for spare in [4, 1, 0].map(|index| (index, rows.iter().all(|row| row[index].is_empty()))) {
        let (index, empty) = spare;
        if (empty && !rows.is_empty()) || needed(&columns) > usize::from(room) + 1 {
            columns.retain(|&(kept, _)| kept != index);
        }
    }
    let gap = 1 + (usize::from(room).saturating_sub(needed(&columns)) / columns.len()).min(4);
    columns.into_iter().map(|(index, width)| (index, width + gap)).collect()
}

fn draw_letters(canvas: &mut Canvas, area: Rect, shares: &[(TileKind, f64)], source: &str) {
    let theme = canvas.theme;
    let (title, area) = split_top(area, 1);
    let (Some((commonest, most)), Some((rarest, least))) = (shares.first(), shares.last()) else {
        return;
    };
    if *most == 0.0 {
        return canvas.centred(middle(area, area.width, 1), "This chart needs --words FILE.");
    }
    canvas.centred(title, Span::styled(format!("Share of {source}, and points"), theme.strong));
    let pitch = (usize::from(area.width) / shares.len()).max(1);
    let (plot, caption) = split_bottom(area, 1);
    let plot = middle(plot, u16::try_from(pitch * shares.len()).unwrap_or(u16::MAX), plot.height);
    let (common, rare) = (&commonest.letter, &rarest.letter);
    let contrast = format!(
        "{common}: {most:.1}%, worth {}. {rare}: {least:.1}%, worth {}.",
        commonest.points, rarest.points
    );
    canvas.centred(caption, contrast);

    // Bars of points hang beneath the letters, so that the two shapes mirror each other.
    let points: Vec<String> = shares.iter().map(|(kind, _)| kind.points.to_string()).collect();
    let letters = shares.iter().map(|(kind, _)| kind.letter.as_str());
    let mut labels = vec![];
    if pitch >= 3 {
        labels.push(Line::styled(chart::labels(letters, pitch), theme.strong));
        labels.push(Line::styled(chart::labels(&points, pitch), theme.sides[1]));
    } else {
        let down = |texts: Vec<&str>, row: usize| {
            texts
                .iter()
                .map(|text| format!("{:>pitch$}", text.chars().nth(row).unwrap_or(' ')))
                .collect::<String>()
        };
        labels.push(Line::styled(down(letters.collect(), 0), theme.strong));
        labels.extend([0, 1].map(|row| {
            Line::styled(down(points.iter().map(String::as_str).collect(), row), theme.sides[1])
        }));
    }
    let bar_rows = plot.height.saturating_sub(labels.len() as u16);
    let (above, rest) = split_top(plot, if canvas.compact { bar_rows } else { bar_rows * 3 / 5 });
    let (label_area, below) = split_top(rest, labels.len() as u16);
    let heights: Vec<f64> = shares.iter().map(|(_, share)| *share).collect();
    canvas.lines(
        above,
        chart::bars(&heights, pitch, above.height)
            .into_iter()
            .map(|row| Line::styled(row, theme.sides[0])),
    );
    canvas.lines(label_area, labels);
    let dearest = shares.iter().map(|(kind, _)| kind.points).max().unwrap_or(0);
    canvas.pixels(below, theme.sides[1], |x, y| {
        let (bar, column) = (usize::from(x) / pitch, usize::from(x) % pitch);
        let reaches = |(kind, _): &(TileKind, f64)| {
            u32::from(y) * dearest < kind.points * u32::from(below.height) * 2
        };
        (column > 0 || pitch == 1) && shares.get(bar).is_some_and(reaches)
    });
}
