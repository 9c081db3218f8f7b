//! The lesson behind F2: the working of a score, then why the letters are worth what they are.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart};

use super::view::Panels;
use super::working::Working;
use crate::rules::words::duel::Duel;
use crate::rules::words::tile_spec::TileKind;
use crate::text::columns::width_of;
use crate::ui::view::View;
use crate::ui::widgets::{Caption, middle};

#[derive(Debug)]
pub enum Lesson {
    Working(Working),
    /// Each tile with its percentage, commonest first, and what it is a percentage of.
    Letters(Vec<(TileKind, f64)>, &'static str),
}

impl Lesson {
    pub fn first() -> Lesson {
        Lesson::Working(Working::default())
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

    pub fn render(&self, panels: &Panels, area: Rect, buf: &mut Buffer) {
        match self {
            Lesson::Working(working) => working.render(panels, area, buf),
            Lesson::Letters(shares, source) => {
                render_letters(shares, source, area, buf, panels.view)
            }
        }
    }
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
