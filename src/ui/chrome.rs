//! The top line, the standing warning, the status line and the footer.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, split_bottom, split_left, split_right, split_top};
use super::columns::{shortened, width_of, wrapped};
use super::keymap::Hint;
use super::screen::{Chrome, ScoreLine};
use crate::rules::side::BySide;

const MOST_MESSAGE_ROWS: u16 = 3;

/// What takes the status line's place until the next key.
#[derive(Clone, Debug)]
pub enum Message {
    News(String),
    Refusal(String),
}

/// Returns the area that is left for the screen's body.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    chrome: Chrome,
    help_key: Option<Hint>,
    message: Option<&Message>,
    warning: Option<&str>,
) -> Rect {
    let theme = canvas.theme;
    let (top, mut body) = split_top(area, 1);
    draw_top(canvas, top, &chrome);
    let text_width = usize::from(area.width - 2);
    let lines_of = |text: &str, most: u16| {
        let mut lines = wrapped(text, text_width);
        lines.truncate(most.into());
        (lines.len() as u16, lines)
    };

    if let Some(warning) = warning {
        let (rows, lines) = lines_of(warning, if canvas.compact { 1 } else { MOST_MESSAGE_ROWS });
        let banner;
        (banner, body) = split_top(body, rows);
        canvas.fill(banner, theme.warning);
        canvas.lines(banner.inner(Margin::new(1, 0)), lines);
    }

    let two_rows = chrome.many_hints && !canvas.compact && area.width < 120;
    let (body, footer) = split_bottom(body, 1 + u16::from(two_rows));
    draw_footer(canvas, split_left(footer, 1).1, chrome.hints, help_key);

    let (text, ink) = match message {
        Some(Message::Refusal(why)) => (format!("× {why}"), theme.refusal),
        Some(Message::News(news)) => (news.clone(), theme.strong),
        None => (chrome.status, theme.strong),
    };
    let (rows, lines) = lines_of(&text, MOST_MESSAGE_ROWS);
    let (body, status) = split_bottom(body, rows);
    canvas.lines(
        status.inner(Margin::new(1, 0)),
        lines.into_iter().map(|line| Span::styled(line, ink)),
    );
    body
}

fn draw_top(canvas: &mut Canvas, area: Rect, chrome: &Chrome) {
    canvas.fill(area, canvas.theme.bar);
    let area = area.inner(Margin::new(1, 0));
    let room = usize::from(area.width);
    // Names give way, so that the figures are always whole.
    let score = match &chrome.score {
        ScoreLine::None => String::new(),
        ScoreLine::Solo(name, points) => format!("{} {points}", shortened(name.as_str(), room / 2)),
        ScoreLine::Sides(names, points @ BySide([left, right])) => {
            let whole = names.score_line(points);
            let each = room.saturating_sub(format!(" {left} - {right} ").len()) / 2;
            let BySide([one, two]) = names.map(|name| shortened(name.as_str(), each));
            if width_of(&whole) <= area.width {
                whole
            } else {
                format!("{one} {left} - {right} {two}")
            }
        }
    };
    let (left, right) = split_right(area, width_of(&score) + 1);
    canvas.right(right, Span::styled(score, Style::new().bold()));
    let titles = (0..chrome.title.len()).map(|skipped| chrome.title[skipped..].join(" · "));
    let fitting = titles.into_iter().find(|title| width_of(title) <= left.width);
    let first = || shortened(chrome.title.first().map_or("", String::as_str), left.width.into());
    canvas.text(left, fitting.unwrap_or_else(first));
}

fn draw_footer(canvas: &mut Canvas, area: Rect, hints: Vec<Hint>, mut help_key: Option<Hint>) {
    let theme = canvas.theme;
    let span_of = |hint: &Hint| width_of(&hint.key) + 1 + width_of(&hint.label);
    let rows_with = |gap: u16| {
        let widths = hints.iter().chain(&help_key).map(|hint| span_of(hint) + gap);
        widths.sum::<u16>().saturating_sub(gap).div_ceil(area.width)
    };
    let gap = if rows_with(3) <= rows_with(2).min(area.height) { "   " } else { "  " };
    let spans = |hint: Hint| {
        [
            Span::styled(hint.key, theme.accent),
            Span::styled(format!(" {}{gap}", hint.label), theme.muted),
        ]
    };
    let mut hints = hints.into_iter().peekable();
    for row in area.rows() {
        // The last row keeps room for help, whatever else has to go.
        let is_last = row.bottom() == area.bottom();
        let kept =
            help_key.as_ref().filter(|_| is_last).map_or(0, |hint| span_of(hint) + width_of(gap));
        let mut room = row.width;
        let mut line = Line::default();
        while let Some(hint) = hints.next_if(|hint| span_of(hint) + kept <= room) {
            room = room.saturating_sub(span_of(&hint) + width_of(gap));
            line.spans.extend(spans(hint));
        }
        let help_here =
            help_key.take_if(|hint| is_last || (hints.peek().is_none() && span_of(hint) <= room));
        line.spans.extend(help_here.into_iter().flat_map(spans));
        canvas.text(row, line);
    }
}
