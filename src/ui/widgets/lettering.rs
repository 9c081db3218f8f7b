//! Text in a pixel font, for tiles and for the back of a classroom.

use ratatui::prelude::*;

use super::glyphs::glyph;
use super::pixels::Pixels;
use super::{Caption, middle};

/// A capital is this many dots wide and high.
pub const GLYPH: u16 = 7;
const SPACE: usize = 3;

/// Each column of dots as a byte, or `None` if the font lacks a letter.
fn columns(text: &str) -> Option<Vec<u8>> {
    let mut columns = vec![];
    for c in text.chars() {
        let rows = glyph(c)?;
        let dots: [u8; 8] = std::array::from_fn(|x| {
            (0..).zip(rows).fold(0, |bits, (y, row)| bits | (row >> x & 1) << y)
        });
        match dots.iter().position(|&bits| bits != 0).zip(dots.iter().rposition(|&bits| bits != 0))
        {
            Some((first, last)) => columns.extend(&dots[first..=last]),
            None => columns.extend([0; SPACE]),
        }
        columns.push(0);
    }
    columns.pop();
    Some(columns)
}

/// Text in the middle of the area with up to `scale` pixels to a dot, or plain if the font lacks a
/// letter or there is no room.
pub struct Lettering<'a> {
    pub text: &'a str,
    pub scale: u16,
    pub ink: Style,
}

impl Widget for Lettering<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Lettering { text, scale, ink } = self;
        let columns = (scale > 0).then(|| columns(text)).flatten().unwrap_or_default();
        let dots = u16::try_from(columns.len()).unwrap_or(u16::MAX);
        let scale = scale.min(area.width.checked_div(dots).unwrap_or(0));
        if scale == 0 {
            return Caption(Span::styled(text, Style { bg: None, ..ink }.bold()).into())
                .render(area, buf);
        }
        let top = (area.height * 2).saturating_sub(GLYPH * scale) / 2;
        let is_lit = |x: u16, y: u16| {
            let row = y.checked_sub(top).map(|y| u32::from(y / scale));
            row.and_then(|row| columns[usize::from(x / scale)].checked_shr(row))
                .is_some_and(|bits| bits & 1 == 1)
        };
        Pixels { ink, is_lit }.render(middle(area, dots * scale, area.height), buf);
    }
}
