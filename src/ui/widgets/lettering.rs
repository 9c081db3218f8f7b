//! Text in large letters, for tiles and for the back of a room.

use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Dots, Font};
use super::pixels::Pixels;
use crate::text::columns::shortened;

/// A capital of the bold font is this many dots wide and high.
pub const GLYPH: u16 = 7;
/// The rows that the smallest large letters take, and those that the next size takes.
pub const SMALL_ROWS: u16 = 3;
pub const MEDIUM_ROWS: u16 = 4;

/// Text as large as its area allows, or plain where there is no room for that.
pub struct Lettering<'a> {
    text: &'a str,
    ink: Style,
    /// The tallest that a capital may be, in pixels.
    tallest: u16,
    alignment: Alignment,
    may_shorten: bool,
}

/// Dots, each drawn `pixels / dots.height` times as large.
struct Scaled {
    dots: Dots,
    pixels: u16,
}

impl Scaled {
    fn width(&self) -> usize {
        (self.dots.columns.len() * usize::from(self.pixels)).div_ceil(self.dots.height.into())
    }
}

/// The columns that text takes in the smallest large letters.
pub fn small_width(text: &str) -> u16 {
    let dots = Font::Small.set(text).or_else(|| Font::Bold.set(text));
    dots.map_or(u16::MAX, |dots| dots.columns.len().try_into().unwrap_or(u16::MAX))
}

impl<'a> Lettering<'a> {
    pub fn new(text: &'a str, ink: Style) -> Lettering<'a> {
        Lettering { text, ink, tallest: u16::MAX, alignment: Alignment::Center, may_shorten: false }
    }

    /// With a capital no taller than this many pixels, which are two to a row.
    pub fn at_most(self, tallest: u16) -> Lettering<'a> {
        Lettering { tallest, ..self }
    }

    pub fn left_aligned(self) -> Lettering<'a> {
        Lettering { alignment: Alignment::Left, ..self }
    }

    /// For a name, which is better cut short than made small.
    pub fn shortened_to_fit(self) -> Lettering<'a> {
        Lettering { may_shorten: true, ..self }
    }

    fn largest(&self, text: &str, area: Rect) -> Option<Scaled> {
        let room = area.height.saturating_mul(2);
        let tallest = self.tallest.min(room);
        let at_best = |dots: Dots| {
            let by_width = usize::from(area.width).checked_div(dots.columns.len())?;
            let scale = usize::from(tallest / dots.height).min(by_width) as u16;
            (scale > 0).then_some(Scaled { pixels: scale * dots.height, dots })
        };
        let stretched = |dots: Dots| {
            let pixels = (dots.height..=tallest.max(dots.height).min(room)).rev();
            let mut sizes = pixels.map(|pixels| Scaled { dots: dots.clone(), pixels });
            sizes.find(|scaled| tallest >= GLYPH && scaled.width() <= area.width.into())
        };
        if tallest < 5 {
            return None;
        }
        match Font::Bold.set(text).or_else(|| Font::Bold.set(&text.replace('…', ".."))) {
            Some(bold) => at_best(bold).or_else(|| Font::Small.set(text).and_then(at_best)),
            None => Font::Unifont.set(text).and_then(stretched),
        }
    }

    fn chosen(&self, area: Rect) -> Option<Scaled> {
        let ends = self
            .text
            .grapheme_indices(true)
            .rev()
            .map(|(at, _)| at)
            .filter(|&at| self.may_shorten && at > 0);
        let mut texts = [self.text.to_owned()]
            .into_iter()
            .chain(ends.map(|end| format!("{}…", self.text[..end].trim_end())));
        texts.find_map(|text| self.largest(&text, area))
    }
}

impl Widget for Lettering<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(scaled) = self.chosen(area) else {
            let text = if self.may_shorten {
                shortened(self.text, area.width.into())
            } else {
                self.text.into()
            };
            let line = Line::from(Span::styled(text, Style { bg: None, ..self.ink }.bold()));
            let alignment =
                if line.width() > area.width.into() { Alignment::Left } else { self.alignment };
            return line.alignment(alignment).render(super::middle(area, area.width, 1), buf);
        };
        let Scaled { dots, pixels } = &scaled;
        let width = scaled.width() as u16;
        let left = if self.alignment == Alignment::Left { 0 } else { (area.width - width) / 2 };
        let top = (area.height * 2 - pixels) / 2;
        let dot = |pixel: u16| usize::from(pixel) * usize::from(dots.height) / usize::from(*pixels);
        let is_lit = |x: u16, y: u16| {
            let row = y.checked_sub(top).map(|y| dot(y) as u32);
            row.and_then(|row| dots.columns[dot(x)].checked_shr(row))
                .is_some_and(|bits| bits & 1 == 1)
        };
        Pixels { ink: self.ink, is_lit }.render(Rect { x: area.x + left, width, ..area }, buf);
    }
}

/// A sentence wrapped over the area: in the smallest large letters if it is to be large and they fit.
pub struct LargeText<'a> {
    pub text: &'a str,
    pub ink: Style,
    pub is_large: bool,
}

impl Widget for LargeText<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut lines: Vec<String> = vec![];
        for word in self.text.split(' ').filter(|_| self.is_large) {
            match lines
                .last_mut()
                .filter(|line| small_width(&format!("{line} {word}")) <= area.width)
            {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.into()),
            }
        }
        if !self.is_large || lines.len() > usize::from(area.height / SMALL_ROWS) {
            return Paragraph::new(self.text)
                .style(self.ink)
                .wrap(Wrap { trim: true })
                .render(area, buf);
        }
        let pitch = (area.height / lines.len() as u16).min(MEDIUM_ROWS);
        for (row, line) in area.rows().step_by(pitch.into()).zip(&lines) {
            let tallest = if Font::Small.set(line).is_some() { 5 } else { GLYPH };
            Lettering::new(line, self.ink)
                .at_most(tallest)
                .left_aligned()
                .render(Rect { height: pitch, ..row }, buf);
        }
    }
}
