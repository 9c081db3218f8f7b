//! A row of tiles, as large as the area allows.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType};

use super::digits::Digits;
use super::lettering::{GLYPH, Lettering};
use super::scroll::around;
use super::{Caption, middle};
use crate::rules::words::premium::{Premium, Premiums};
use crate::rules::words::score::Score;
use crate::text::columns::width_of;
use crate::ui::theme::Theme;
use crate::ui::view::{Click, View};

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
pub struct TileSize {
    pub width: u16,
    pub height: u16,
    /// Pixels to a dot of the font, or 0 for the terminal's own letters.
    scale: u16,
    /// Rows beneath each tile, for its points in large figures.
    points_rows: u16,
}

impl TileSize {
    /// The largest size at which `count` tiles fit, or else the smallest.
    pub fn fitting(area: Rect, count: usize) -> TileSize {
        let drawn = |scale: u16| TileSize {
            width: GLYPH * scale + 2 + scale,
            height: (GLYPH * scale).div_ceil(2) + 2,
            scale,
            points_rows: 0,
        };
        let typed = [(7, 3), (5, 3), (3, 3), (3, 2), (4, 1), (3, 1)]
            .map(|(width, height)| TileSize { width, height, scale: 0, points_rows: 0 });
        let mut sizes =
            (1..=12).rev().map(drawn).chain(typed).filter(|size| size.height <= area.height.max(1));
        let fits = |size: &TileSize| size.span(count) <= area.width.into();
        sizes.clone().find(fits).or(sizes.find(|size| size.width == 3)).unwrap_or(typed[5])
    }

    /// Adds large points beneath large tiles, if the area has the rows to spare.
    pub fn with_large_points(self, area: Rect) -> TileSize {
        let spare = area.height.saturating_sub(self.height).min(self.height / 2 + 1);
        TileSize { points_rows: if self.scale > 0 && spare >= 4 { spare } else { 0 }, ..self }
    }

    pub fn rows(self) -> u16 {
        self.height + self.points_rows
    }

    /// The columns that `count` tiles take, with the gap before each.
    pub fn span(self, count: usize) -> usize {
        count * usize::from(self.width + 1)
    }
}

/// Tiles from the left of the area.
pub struct TileRow<'a> {
    tiles: &'a [Tile<'a>],
    /// With none, they are centred and as large as fits.
    size: Option<TileSize>,
    caret: Option<usize>,
    click: Option<&'a dyn Fn(usize) -> Option<Click>>,
    view: &'a View,
}

impl<'a> TileRow<'a> {
    pub fn centred(tiles: &'a [Tile<'a>], view: &'a View) -> TileRow<'a> {
        TileRow { tiles, size: None, caret: None, click: None, view }
    }

    pub fn new(tiles: &'a [Tile<'a>], size: TileSize, view: &'a View) -> TileRow<'a> {
        TileRow { size: Some(size), ..TileRow::centred(tiles, view) }
    }

    /// Marks the gap before that tile, and keeps it in view.
    pub fn caret(self, caret: Option<usize>) -> TileRow<'a> {
        TileRow { caret, ..self }
    }

    /// What a click on the tile at each index stands for.
    pub fn on_click(self, click: &'a dyn Fn(usize) -> Option<Click>) -> TileRow<'a> {
        TileRow { click: Some(click), ..self }
    }
}

impl Widget for TileRow<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let TileRow { tiles, caret, view, .. } = self;
        let size = self.size.unwrap_or_else(|| TileSize::fitting(area, tiles.len()));
        if self.size.is_none() {
            area = middle(
                area,
                u16::try_from(size.span(tiles.len()) + 1).unwrap_or(u16::MAX),
                area.height,
            );
        }
        let area = middle(area, area.width, size.rows());
        let all_fit = size.span(tiles.len()) <= area.width.into();
        let room = if all_fit {
            tiles.len()
        } else {
            usize::from(area.width.saturating_sub(1) / (size.width + 1))
        };
        let shown = around(caret.unwrap_or(0), tiles.len(), room);
        let mut x = area.x;
        for index in shown.start..=shown.end {
            let gap = Rect::new(x, area.y, 1, size.height).intersection(area);
            let is_cut =
                (index == shown.start && index > 0) || (index == shown.end && index < tiles.len());
            if caret == Some(index) {
                gap.rows().for_each(|row| Span::styled("┃", view.theme.accent).render(row, buf));
            } else if is_cut {
                Caption("…".into()).render(gap, buf);
            }
            let Some(tile) = tiles.get(index).filter(|_| index < shown.end) else { break };
            let place = Rect::new(x + 1, area.y, size.width, size.height).intersection(area);
            tile.render(place, buf, size, view.theme);
            self.click
                .and_then(|click| click(index))
                .into_iter()
                .for_each(|click| view.on_click(place, click));
            if let Some(points) = tile.points.filter(|_| size.points_rows > 0) {
                let under = Rect { y: place.bottom() + 1, height: size.points_rows - 1, ..place };
                Digits::new(points, view.theme.strong).sized_for("00").render(under, buf);
            }
            x += size.width + 1;
        }
    }
}

impl Tile<'_> {
    fn render(&self, area: Rect, buf: &mut Buffer, size: TileSize, theme: &Theme) {
        let outline = |ink| Block::bordered().border_type(BorderType::Rounded).border_style(ink);
        let surface = match (self.look, self.premium) {
            (Look::Square, None) if size.height == 1 => {
                return Caption("·".into()).render(area, buf);
            }
            (Look::Square, None) => return outline(theme.muted).render(area, buf),
            (Look::Marked, _) => theme.selected,
            (_, Some(premium)) => theme.premium(premium),
            (Look::Tile, None) => theme.tile,
            (Look::Pale, None) => theme.pale_tile,
        };
        buf.set_style(area, surface);
        let premium = self.premium.map_or("", Premium::name);
        if self.look == Look::Square {
            if size.height >= 3 && size.width > 3 {
                outline(surface).render(area, buf);
            }
            let inside = area.inner(Margin::new(u16::from(size.width > 3), 0));
            return Lettering::new(premium, surface)
                .at_most(size.scale * GLYPH / 2)
                .render(inside, buf);
        }
        let points = self.points.map(|points| points.to_string()).unwrap_or_default();
        if size.height == 1 {
            // A digit worth 0 must not read as "30".
            let colon = if self.face.ends_with(char::is_numeric) { ":" } else { "" };
            return Caption(self.face.bold() + Span::raw(colon) + Span::raw(points))
                .render(area, buf);
        }
        let edges = area.inner(Margin::new(u16::from(size.width > 5), 0));
        if size.height > 2 {
            Line::from(premium).render(edges, buf);
        }
        Lettering::new(self.face, surface).at_most(size.scale * GLYPH).render(area, buf);
        Line::from(points)
            .right_aligned()
            .render(edges.rows().next_back().unwrap_or_default(), buf);
    }
}
