//! Text measured in a terminal's columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub fn width_of(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// The text, ending in an ellipsis if it is wider than `width`.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= width
    };
    text.graphemes(true).take_while(fits).chain((width > 0).then_some("…")).collect()
}

/// The text at exactly `width`, shortened or padded.
pub fn padded(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}

/// Breaks text into lines at spaces, and inside a word that is wider than a line.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![];
    let mut line = String::new();
    for word in text.split_inclusive(' ') {
        let pieces = if word.trim_end().width() > width {
            word.graphemes(true).collect()
        } else {
            vec![word]
        };
        for piece in pieces {
            if !line.is_empty() && line.width() + piece.trim_end().width() > width {
                lines.push(std::mem::take(&mut line));
            }
            line += piece;
        }
    }
    lines.push(line);
    lines
}
