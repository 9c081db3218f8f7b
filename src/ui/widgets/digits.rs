//! Numbers in strokes that scale to any height.

use ratatui::prelude::*;

use super::pixels::Pixels;
use super::{Caption, middle};

/// A figure's measures in pixels, two to a row.
#[derive(Clone, Copy)]
struct Figure {
    height: u16,
    width: u16,
    stroke: u16,
}

impl Figure {
    const SHORTEST: u16 = 5;
    const TALLEST: u16 = 400;

    fn of_height(height: u16) -> Figure {
        let stroke = ((height + 3) / 6).max(1);
        Figure { height, width: (height * 5 / 8).max(3 * stroke), stroke }
    }

    fn gap(self) -> u16 {
        self.stroke - self.stroke / 4
    }

    fn advance(self, c: u8) -> u16 {
        self.gap() + if c == b'.' { self.stroke } else { self.width }
    }

    fn span(self, text: &str) -> u32 {
        text.bytes()
            .map(|c| u32::from(self.advance(c)))
            .sum::<u32>()
            .saturating_sub(self.gap().into())
    }

    /// Seven segments, with the outer corners of the round figures cut.
    fn is_lit(self, c: u8, x: u16, y: u16) -> bool {
        let Figure { height, width, stroke } = self;
        if x >= width || y >= height {
            return false;
        }
        let (from_right, from_bottom, waist) =
            (width - 1 - x, height - 1 - y, (height - stroke) / 2);
        let (top, bottom, left, right) =
            (y < stroke, from_bottom < stroke, x < stroke, from_right < stroke);
        let (upper, lower) = (y < waist + stroke, y >= waist);
        let bar = upper && lower;
        let cut = if width < 4 { 0 } else { (stroke * 2 / 3).max(1) };
        let corner = |across: u16, down: u16| across + down < cut;
        let (top_left, top_right) = (corner(x, y), corner(from_right, y));
        let (bottom_left, bottom_right) = (corner(x, from_bottom), corner(from_right, from_bottom));
        let any_corner = top_left || top_right || bottom_left || bottom_right;
        let bars = top || bar || bottom;
        let stem = (width - stroke).div_ceil(2);
        match c {
            b'0' => (top || bottom || left || right) && !any_corner,
            b'1' => {
                let (flag, foot) = (stem - stroke..stem, stem - stroke..stem + 2 * stroke);
                (stem..stem + stroke).contains(&x)
                    || (top && flag.contains(&x))
                    || (bottom && foot.contains(&x))
            }
            b'2' => (bars || (right && upper) || (left && lower)) && !top_right,
            b'3' => {
                (top || bottom || right || (bar && x >= width / 4)) && !top_right && !bottom_right
            }
            b'4' => right || bar || (left && upper),
            b'5' => (bars || (left && upper) || (right && lower)) && !bottom_right,
            b'6' => {
                (bars || left || (right && lower)) && !(top_left || bottom_left || bottom_right)
            }
            b'7' => {
                // A slanting leg, since an upright one reads as a 1.
                let lean = (width - stroke) * 2 / 3;
                let left = width
                    - stroke
                    - (u32::from(y.saturating_sub(stroke) * 2 + 1) * u32::from(lean + 1)
                        / u32::from(2 * (height - stroke))) as u16;
                top || (left..left + stroke).contains(&x)
            }
            b'8' => (bars || left || right) && !any_corner,
            b'9' => (bars || right || (left && upper)) && !(top_left || top_right || bottom_right),
            b'.' => bottom && left,
            b'/' => (x..x + stroke).contains(
                &((u32::from(from_bottom) * u32::from(width - stroke + 1) / u32::from(height))
                    as u16
                    + stroke
                    - 1),
            ),
            _ => bar,
        }
    }
}

/// A number as large as fits, in the middle of the area.
pub struct Digits<'a> {
    text: String,
    widest: &'a str,
    ink: Style,
}

impl<'a> Digits<'a> {
    pub fn new(number: impl ToString, ink: Style) -> Digits<'a> {
        Digits { text: number.to_string(), widest: "", ink }
    }

    /// Leaves room for this too, so that neighbours match and a score does not jump as it passes 9.
    pub fn sized_for(self, widest: &'a str) -> Digits<'a> {
        Digits { widest, ..self }
    }
}

impl Widget for Digits<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Digits { text, widest, ink } = self;
        let heights = Figure::SHORTEST..=area.height.saturating_mul(2).min(Figure::TALLEST);
        let fits =
            |figure: &Figure| figure.span(&text).max(figure.span(widest)) <= area.width.into();
        let Some(figure) = heights.rev().map(Figure::of_height).find(fits) else {
            return Caption(Span::styled(text, Style { bg: None, ..ink }.bold()).into())
                .render(area, buf);
        };
        let mut place = middle(area, figure.span(&text) as u16, figure.height.div_ceil(2));
        for c in text.bytes() {
            let is_lit = |x, y| figure.is_lit(c, x, y);
            Pixels { ink, is_lit }
                .render(Rect { width: figure.width, ..place }.intersection(area), buf);
            place.x = place.x.saturating_add(figure.advance(c));
        }
    }
}
