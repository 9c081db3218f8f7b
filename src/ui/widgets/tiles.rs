//! A row of tiles, as large as the area allows.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::digits;
use super::lettering::{self, GLYPH};
use super::scroll::around;
use crate::rules::words::premium::{Premium, Premiums};
use crate::rules::words::score::Score;
use crate::ui::canvas::{Canvas, middle, split_bottom, split_left, split_right, split_top};
use crate::ui::columns::width_of;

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
    /// Rows beneath each tile, for its points in large figures.
    points_rows: u16,
}

impl Size {
    /// The largest size at which `count` tiles fit, or else the smallest.
    pub fn fitting(area: Rect, count: usize) -> Size {
        let drawn = |scale: u16| Size {
            width: GLYPH * scale + 2 + scale,
            height: (GLYPH * scale).div_ceil(2) + 2,
            scale,
            points_rows: 0,
        };
        let typed = [(7, 3), (5, 3), (3, 3), (3, 2), (4, 1), (3, 1)].map(|(width, height)| Size {
            width,
            height,
            scale: 0,
            points_rows: 0,
        });
        let mut sizes =
            (1..=12).rev().map(drawn).chain(typed).filter(|size| size.height <= area.height.max(1));
        let fits = |size: &Size| size.span(count) <= area.width.into();
        sizes.clone().find(fits).or(sizes.find(|size| size.width == 3)).unwrap_or(typed[5])
    }

    /// Adds large points beneath large tiles, if the area has the rows to spare.
    pub fn with_large_points(self, area: Rect) -> Size {
        let spare = area.height.saturating_sub(self.height).min(self.height / 2 + 1);
        Size { points_rows: if self.scale > 0 && spare >= 4 { spare } else { 0 }, ..self }
    }

    pub fn rows(self) -> u16 {
        self.height + self.points_rows
    }

    /// The columns that `count` tiles take, with the gap before each.
    pub fn span(self, count: usize) -> usize {
        count * usize::from(self.width + 1)
    }
}

/// Draws from the left. `caret` marks the gap before that tile, and is kept in view.
pub fn draw_row(canvas: &mut Canvas, area: Rect, tiles: &[Tile], size: Size, caret: Option<usize>) {
    let (area, beneath) =
        split_top(middle(area, area.width, size.height + size.points_rows), size.height);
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
            if let Some(points) = tiles[index].points.filter(|_| !beneath.is_empty()) {
                let under = Rect { y: beneath.y + 1, height: beneath.height - 1, ..place };
                digits::draw(canvas, under, &points.to_string(), "00", canvas.theme.strong);
            }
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
        return lettering::draw(
            canvas,
            area.inner(Margin::new(u16::from(size.width > 3), 0)),
            premium,
            size.scale / 2,
            surface,
        );
    }
    let points = tile.points.map(|points| points.to_string()).unwrap_or_default();
    if size.height == 1 {
        // A digit worth 0 must not read as "30".
        let points =
            if tile.face.ends_with(char::is_numeric) { format!(":{points}") } else { points };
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
    lettering::draw(canvas, area, tile.face, size.scale, surface);
    canvas.text(split_right(foot, width_of(&points)).1, points);
}
