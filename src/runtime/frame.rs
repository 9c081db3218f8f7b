//! Turning a buffer into the fewest bytes that bring the terminal up to date.
//!
//! ratatui's own diff and backend take longer than drawing the screen does, and send twice as much.

use std::hash::{DefaultHasher, Hash, Hasher};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// What the themes can ask of a cell. `None` is the terminal's own colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Pen {
    ink: Option<u8>,
    paper: Option<u8>,
    bold: bool,
    reversed: bool,
}

/// A cell as the terminal shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shown {
    /// The bytes of a short symbol, or a hash of a long one.
    symbol: u32,
    pen: Pen,
}

impl Shown {
    const SPACE: u32 = b' ' as u32;

    #[inline]
    fn of(cell: &Cell) -> Shown {
        let symbol = match *cell.symbol().as_bytes() {
            [byte] => byte.into(),
            [a, b, c] => u32::from_le_bytes([a, b, c, 0]),
            ref other => {
                let mut hasher = DefaultHasher::new();
                other.hash(&mut hasher);
                hasher.finish() as u32 | 1 << 31
            }
        };
        let index = |colour| if let Color::Indexed(index) = colour { Some(index) } else { None };
        let (bold, reversed) =
            (cell.modifier.contains(Modifier::BOLD), cell.modifier.contains(Modifier::REVERSED));
        Shown { symbol, pen: Pen { ink: index(cell.fg), paper: index(cell.bg), bold, reversed } }
    }
}

/// What is on the terminal. `None` is unknown, or the right half of a wide character.
#[derive(Debug, Default)]
pub struct Frame(Vec<Option<Shown>>);

impl Frame {
    /// Appends to `out` what turns this frame into `buffer`, and leaves the pen reset.
    pub fn update(&mut self, buffer: &Buffer, out: &mut Vec<u8>) {
        self.0.resize(buffer.content.len(), None);
        let width = usize::from(buffer.area.width.max(1));
        let mut pen = Pen::default();
        for (y, (cells, shown)) in
            buffer.content.chunks(width).zip(self.0.chunks_mut(width)).enumerate()
        {
            let (mut cursor, mut x) = (None, 0);
            while let Some(cell) = cells.get(x) {
                let (wanted, symbol) = (Shown::of(cell), cell.symbol());
                let plain = is_plain(symbol);
                let end = if plain { x + 1 } else { (x + symbol.width().max(1)).min(width) };
                if shown[x] != Some(wanted) {
                    shown[x..end].fill(None);
                    shown[x] = Some(wanted);
                    if cursor != Some(x) {
                        sequence(out, [y + 1, x + 1], b'H');
                    }
                    pen.change_to(wanted, out);
                    out.extend_from_slice(symbol.as_bytes());
                    cursor = plain.then_some(end);
                }
                x = end;
            }
        }
        if pen != Pen::default() {
            sequence(out, [0], b'm');
        }
    }
}

/// ASCII, or box and block drawing: one column everywhere. Terminals disagree on the width of much
/// else, so after anything else the cursor is placed afresh.
#[inline]
fn is_plain(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [_] | [0xe2, 0x94..=0x96, _])
}

impl Pen {
    #[inline]
    fn change_to(&mut self, cell: Shown, out: &mut Vec<u8>) {
        // A space shows only its paper.
        let blank = cell.symbol == Shown::SPACE && !cell.pen.reversed;
        let wanted =
            if blank { Pen { ink: self.ink, bold: self.bold, ..cell.pen } } else { cell.pen };
        if wanted == *self {
            return;
        }
        let switch =
            |was: bool, is: bool, on, off| (was != is).then_some(if is { on } else { off });
        let colour = |was: Option<u8>, is: Option<u8>, set: usize| match is {
            _ if was == is => [None; 3],
            Some(index) => [Some(set), Some(5), Some(index.into())],
            None => [Some(set + 1), None, None],
        };
        let switches =
            [switch(self.bold, wanted.bold, 1, 22), switch(self.reversed, wanted.reversed, 7, 27)];
        let colours = [colour(self.ink, wanted.ink, 38), colour(self.paper, wanted.paper, 48)];
        sequence(out, switches.iter().chain(colours.as_flattened()).flatten().copied(), b'm');
        *self = wanted;
    }
}

/// A control sequence with at least one parameter.
fn sequence(out: &mut Vec<u8>, parameters: impl IntoIterator<Item = usize>, command: u8) {
    out.extend_from_slice(b"\x1b[");
    for parameter in parameters {
        out.extend_from_slice(itoa::Buffer::new().format(parameter).as_bytes());
        out.push(b';');
    }
    out.pop();
    out.push(command);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    fn styles() -> impl Strategy<Value = Style> {
        let on = |ink, paper| Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper));
        prop::sample::select(vec![
            Style::new(),
            Style::new().reversed().bold(),
            on(16, 223),
            on(231, 22).bold(),
            on(16, 22),
        ])
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(147), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_terminal_ends_up_showing_each_buffer(frames in prop::collection::vec(prop::collection::vec(("(a| |█|é|e\u{301}|漢|😀){0,3}", styles()), 4), 1..6)) {
            let mut terminal = vt100::Parser::new(2.try_into()?, 12.try_into()?, 0);
            let mut frame = Frame::default();
            for pieces in frames {
                let (mut buffer, mut bytes) = (Buffer::empty(Rect::new(0, 0, 12, 2)), vec![]);
                (0..).zip(pieces).for_each(|(place, (text, style))| buffer.set_string(place % 2 * 6, place / 2, text, style));
                frame.update(&buffer, &mut bytes);
                terminal.process(&bytes);
                for at in buffer.area.positions() {
                    let Some(shown) = terminal.screen().cell(at.y, at.x).filter(|cell| !cell.is_wide_continuation()) else { continue };
                    let (cell, colour) = (&buffer[at], |colour| if let vt100::Color::Idx(index) = colour { Color::Indexed(index) } else { Color::Reset });
                    prop_assert_eq!((shown.contents(), colour(shown.bgcolor())), (cell.symbol(), cell.bg));
                    prop_assert_eq!(shown.inverse(), cell.modifier.contains(Modifier::REVERSED));
                    prop_assert!(cell.symbol() == " " || (colour(shown.fgcolor()), shown.bold()) == (cell.fg, cell.modifier.contains(Modifier::BOLD)));
                }
                bytes.clear();
                frame.update(&buffer, &mut bytes);
                prop_assert!(bytes.is_empty());
            }
        }
    }
}
