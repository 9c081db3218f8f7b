//! A row of tiles, as large as the area allows.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::scroll::around;
use crate::rules::words::premium::{Premium, Premiums};
use crate::rules::words::score::Score;
use crate::ui::canvas::{Canvas, middle, split_bottom, split_left, split_right, width_of};

/// A font8x8 capital is this many pixels wide and high.
const GLYPH: u16 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Tile,
    /// A blank, or something the set has no tile for.
    Pale,
    Marked,
    /// A square with no tile on it.
    Square,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile<'a> {
    pub face: &'a str,
    pub points: Option<u32>,
    pub premium: Option<Premium>,
    pub look: Look,
}

impl<'a> Tile<'a> {
    pub fn plain(face: &'a str, points: Option<u32>) -> Tile<'a> {
        Tile { face, points, premium: None, look: Look::Tile }
    }

    pub fn square(premium: Option<Premium>) -> Tile<'a> {
        Tile { face: "", points: None, premium, look: Look::Square }
    }

    /// A word's tiles, then empty squares up to `squares` in all.
    pub fn row_of(score: &Score<'a>, premiums: &Premiums, squares: usize) -> Vec<Tile<'a>> {
        let tiles = score.tiles.iter().map(|tile| Tile {
            face: match tile.face {
                " " => "␣",
                unseen if width_of(unseen) == 0 => "◌",
                face => face,
            },
            points: Some(tile.points),
            premium: tile.premium,
            look: if tile.blank || tile.id.is_none() { Look::Pale } else { Look::Tile },
        });
        tiles
            .chain((score.tiles.len()..squares).map(|index| Tile::square(premiums.at(index))))
            .collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: u16,
    pub height: u16,
    /// Pixels to a dot of the font, or 0 for the terminal's own letters.
    scale: u16,
}

impl Size {
    /// The largest size at which `count` tiles fit, or else the smallest.
    pub fn fitting(area: Rect, count: usize) -> Size {
        let drawn = |scale: u16| Size {
            width: GLYPH * scale + 2 + scale,
            height: (GLYPH * scale).div_ceil(2) + 2,
            scale,
        };
        let typed = [(7, 3), (5, 3), (3, 3), (3, 2), (4, 1)].map(|(width, height)| Size {
            width,
            height,
            scale: 0,
        });
        let mut sizes =
            (1..=12).rev().map(drawn).chain(typed).filter(|size| size.height <= area.height.max(1));
        let fits = |size: &Size| size.span(count) <= area.width.into();
        sizes.clone().find(fits).or(sizes.find(|size| size.width == 3)).unwrap_or(typed[4])
    }

    /// The columns that `count` tiles take, with the gap before each.
    pub fn span(self, count: usize) -> usize {
        count * usize::from(self.width + 1)
    }
}

/// Draws from the left. `caret` marks the gap before that tile, and is kept in view.
pub fn draw_row(canvas: &mut Canvas, area: Rect, tiles: &[Tile], size: Size, caret: Option<usize>) {
    let area = middle(area, area.width, size.height);
    let room = usize::from(area.width.saturating_sub(1) / (size.width + 1));
    let room = if size.span(tiles.len()) <= area.width.into() { tiles.len() } else { room };
    let shown = around(caret.unwrap_or(0), tiles.len(), room);
    let mut rest = area;
    for index in shown.start..=shown.end {
        let (gap, after) = split_left(rest, 1);
        let cut_here =
            (index == shown.start && index > 0) || (index == shown.end && index < tiles.len());
        if caret == Some(index) {
            canvas.lines(gap, std::iter::repeat(Span::styled("┃", canvas.theme.accent)));
        } else if cut_here {
            canvas.text(middle(gap, 1, 1), "…");
        }
        let place;
        (place, rest) = split_left(after, size.width);
        if index < shown.end {
            draw_tile(canvas, place, &tiles[index], size);
        }
    }
}

pub fn draw_centred(canvas: &mut Canvas, area: Rect, tiles: &[Tile]) {
    let size = Size::fitting(area, tiles.len());
    let width = u16::try_from(size.span(tiles.len()) + 1).unwrap_or(u16::MAX);
    draw_row(canvas, middle(area, width, area.height), tiles, size, None);
}

fn draw_tile(canvas: &mut Canvas, area: Rect, tile: &Tile, size: Size) {
    let theme = canvas.theme;
    let surface = match (tile.look, tile.premium) {
        (Look::Square, None) if size.height == 1 => return canvas.centred(area, "·"),
        (Look::Square, None) => return canvas.outline(area, BorderType::Rounded, theme.muted),
        (Look::Marked, _) => theme.selected,
        (_, Some(premium)) => theme.premium(premium),
        (Look::Tile, None) => theme.tile,
        (Look::Pale, None) => theme.pale_tile,
    };
    canvas.fill(area, surface);
    let premium = tile.premium.map_or("", Premium::name);
    if tile.look == Look::Square {
        canvas.outline(
            if size.height >= 3 && size.width > 3 { area } else { Rect::ZERO },
            BorderType::Rounded,
            surface,
        );
        return draw_face(
            canvas,
            area.inner(Margin::new(u16::from(size.width > 3), 0)),
            premium,
            size.scale / 2,
            surface,
        );
    }
    let points = tile.points.map(|points| points.to_string()).unwrap_or_default();
    if size.height == 1 {
        return canvas.centred(
            area,
            Line::from(vec![Span::styled(tile.face, Style::new().bold()), points.into()]),
        );
    }
    let edges = area.inner(Margin::new(u16::from(size.width > 5), 0));
    let (above, foot) = split_bottom(edges, 1);
    if size.height > 2 {
        canvas.text(above, premium);
    }
    draw_face(canvas, area, tile.face, size.scale, surface);
    canvas.text(split_right(foot, width_of(&points)).1, points);
}

/// In the font at `scale` if it has the letters and they fit, or else as plain text.
fn draw_face(canvas: &mut Canvas, area: Rect, face: &str, scale: u16, surface: Style) {
    let glyph =
        |c| BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).or_else(|| GREEK_FONTS.get(c));
    let glyphs: Vec<[u8; 8]> = face.chars().map(glyph).collect::<Option<_>>().unwrap_or_default();
    // Each column of dots as a byte, without the empty columns around each letter.
    let mut columns: Vec<u8> = vec![];
    for rows in glyphs.iter().filter(|_| scale > 0) {
        let column = |x: u8| (0..).zip(rows).fold(0, |bits, (y, row)| bits | (row >> x & 1) << y);
        columns.extend((0..8).map(column).filter(|&bits: &u8| bits != 0).chain([0]));
    }
    columns.pop();
    let dots = u16::try_from(columns.len()).unwrap_or(u16::MAX);
    let scale = scale.min(area.width.checked_div(dots).unwrap_or(0));
    if scale == 0 {
        return canvas
            .centred(middle(area, area.width, 1), Span::styled(face, Style::new().bold()));
    }
    let left = (area.width - dots * scale) / 2;
    let top = (area.height * 2).saturating_sub(GLYPH * scale) / 2;
    canvas.pixels(area, surface, |x, y| {
        let dot = |at: u16, start: u16| Some(at.checked_sub(start)? / scale);
        let lit = || {
            Some(
                columns.get(usize::from(dot(x, left)?))?.checked_shr(dot(y, top)?.into())? & 1 == 1,
            )
        };
        lit().unwrap_or(false)
    });
}
