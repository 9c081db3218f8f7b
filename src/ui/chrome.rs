//! The top line, the standing warning, the status line and the footer.

use ratatui::prelude::*;
use ratatui::widgets::{Block, Padding, Paragraph};

use super::keymap::Hint;
use super::screen::{Chrome, ScoreLine};
use super::view::View;
use super::widgets::lettering::{GLYPH, Lettering, MEDIUM_ROWS};
use crate::rules::side::BySide;
use crate::text::columns::{shortened, width_of, wrapped};
use crate::text::names::score_line;
use crate::ui::widgets::area::{cut_bottom, cut_top};

const MOST_MESSAGE_ROWS: usize = 3;

/// What takes the status line's place until the next key.
#[derive(Clone, Debug)]
pub enum Message {
    News(String),
    Refusal(String),
}

pub struct Surround<'a> {
    pub chrome: Chrome,
    pub help_key: Option<Hint>,
    pub message: Option<&'a Message>,
    pub warning: Option<&'a str>,
    pub view: &'a View,
}

impl Surround<'_> {
    /// Returns the area that is left for the screen's body.
    pub fn render_round(self, area: Rect, buf: &mut Buffer) -> Rect {
        let Surround { chrome, help_key, message, warning, view } = self;
        let theme = view.theme;
        let lines_of = |text: &str, most| -> Text {
            wrapped(text, usize::from(area.width - 2)).into_iter().take(most).collect()
        };
        let warning_rows = if view.compact { 1 } else { MOST_MESSAGE_ROWS };
        let warning = warning.map(|warning| lines_of(warning, warning_rows)).unwrap_or_default();
        let (status, ink) = match message {
            Some(Message::Refusal(why)) => (&format!("× {why}"), theme.refusal),
            Some(Message::News(news)) => (news, theme.strong),
            None => (&chrome.status, theme.strong),
        };
        let status = lines_of(status, MOST_MESSAGE_ROWS);
        let has_footer = !chrome.hints.is_empty() || help_key.is_some();
        let has_two_rows = chrome.many_hints && !view.compact && area.width < 120;
        let headline_rows =
            if view.large && chrome.headline.is_some() { MEDIUM_ROWS + 1 } else { 0 };
        let [top, rest] = cut_top(area, 1);
        let [banner, rest] = cut_top(rest, warning.height() as u16);
        let [rest, footer] = cut_bottom(rest, u16::from(has_footer) + u16::from(has_two_rows));
        let [rest, status_area] = cut_bottom(rest, status.height() as u16);
        let [headline, body] = cut_top(rest, headline_rows);

        let margins = || Block::new().padding(Padding::horizontal(1));
        buf.set_style(top, theme.bar);
        TopLine(&chrome).render(margins().inner(top), buf);
        Paragraph::new(warning).block(margins().style(theme.warning)).render(banner, buf);
        if let Some(text) = chrome.headline.as_ref().filter(|_| view.large) {
            Lettering::new(text, theme.accent)
                .at_most(GLYPH)
                .shortened_to_fit()
                .render(margins().inner(headline), buf);
        }
        status.style(ink).render(margins().inner(status_area), buf);
        let footer = Block::new().padding(Padding::left(1)).inner(footer);
        Footer { hints: chrome.hints, help_key, view }.render(footer, buf);
        body
    }
}

struct TopLine<'a>(&'a Chrome);

impl Widget for TopLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Chrome { title, score, .. } = self.0;
        let room = usize::from(area.width);
        // Names give way, so that the figures are always whole.
        let score = match score {
            ScoreLine::None => String::new(),
            ScoreLine::Solo(name, points) => {
                format!("{} {points}", shortened(name.as_str(), room / 2))
            }
            ScoreLine::Sides(names, points) => {
                let each = room.saturating_sub(score_line(&BySide([""; 2]), points).len()) / 2;
                let whole =
                    Some(score_line(names, points)).filter(|whole| width_of(whole) <= area.width);
                whole.unwrap_or_else(|| {
                    score_line(&names.map(|name| shortened(name.as_str(), each)), points)
                })
            }
        };
        let left = area.width.saturating_sub(width_of(&score) + 1);
        let mut titles = (0..title.len()).map(|skipped| title[skipped..].join(" · "));
        let first = || shortened(title.first().map_or("", String::as_str), left.into());
        titles.find(|title| width_of(title) <= left).unwrap_or_else(first).render(area, buf);
        Line::from(score.bold()).right_aligned().render(area, buf);
    }
}

struct Footer<'a> {
    hints: Vec<Hint>,
    help_key: Option<Hint>,
    view: &'a View,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Footer { hints, mut help_key, view } = self;
        let span = |hint: &Hint| width_of(&hint.shown) + 1 + width_of(&hint.label);
        let rows_with = |gap: u16| {
            let widths = hints.iter().chain(&help_key).map(|hint| span(hint) + gap);
            widths.sum::<u16>().saturating_sub(gap).div_ceil(area.width)
        };
        let gap = if rows_with(3) <= rows_with(2).min(area.height) { 3 } else { 2 };
        let mut hints = hints.into_iter().peekable();
        for row in area.rows() {
            // The last row keeps room for help, whatever else has to go.
            let is_last = row.bottom() == area.bottom();
            let kept = help_key.as_ref().filter(|_| is_last).map_or(0, |hint| span(hint) + gap);
            let mut x = row.x;
            loop {
                let fits = |hint: &Hint, kept| x + span(hint) + kept <= row.right();
                let next = hints.next_if(|hint| fits(hint, kept));
                let is_helps_turn = is_last || hints.peek().is_none();
                let Some(hint) =
                    next.or_else(|| help_key.take_if(|hint| is_helps_turn && fits(hint, 0)))
                else {
                    break;
                };
                let place = Rect { x, width: span(&hint), ..row };
                let label = Span::styled(format!(" {}", hint.label), view.theme.muted);
                (Span::styled(hint.shown, view.theme.accent) + label).render(place, buf);
                hint.key.inspect(|&key| view.on_click(place, key));
                x = place.right() + gap;
                if help_key.is_none() && is_last && kept > 0 {
                    break;
                }
            }
        }
    }
}
