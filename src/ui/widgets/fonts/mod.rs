//! Text as dots, in three fonts.

#[path = "../../../../assets/font/alphabets.rs"]
mod alphabets;
mod bold;
mod small;

use std::sync::LazyLock;

use miniz_oxide::inflate::decompress_to_vec;
use unicode_normalization::UnicodeNormalization;

/// Unpacked only when a name needs it.
static UNIFONT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    decompress_to_vec(include_bytes!(concat!(env!("OUT_DIR"), "/unifont.bin"))).unwrap_or_default()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Bold,
    /// For the alphabets that the others lack.
    Unifont,
}

/// A line of text. Each column has its top dot in the lowest bit.
#[derive(Clone, Debug)]
pub struct Dots {
    pub columns: Vec<u16>,
    /// Of a capital. Tails hang below it.
    pub height: u16,
}

impl Font {
    /// `None` if the font lacks a character.
    pub fn set(self, text: &str) -> Option<Dots> {
        let mut columns = vec![];
        for c in text.nfc() {
            let glyph = match self {
                Font::Small => small::columns(c),
                Font::Bold => bold::columns(c),
                Font::Unifont => unifont_columns(c),
            }?;
            let is_inked = |column: &u16| *column != 0;
            match glyph.iter().position(is_inked).zip(glyph.iter().rposition(is_inked)) {
                Some((first, last)) => columns.extend(&glyph[first..=last]),
                None => columns.extend(vec![0; glyph.len().min(3)]),
            }
            columns.push(0);
        }
        columns.pop();
        Some(match self {
            Font::Small => Dots { columns, height: 5 },
            Font::Bold => Dots { columns, height: 7 },
            Font::Unifont => trimmed(columns),
        })
    }
}

fn unifont_columns(c: char) -> Option<Vec<u16>> {
    let mut before = 0;
    let index = alphabets::RANGES.iter().find_map(|range| {
        let first = before;
        before += *range.end() as usize + 1 - *range.start() as usize;
        range.contains(&c).then(|| first + c as usize - *range.start() as usize)
    })?;
    let bytes = UNIFONT.as_chunks::<32>().0.get(index)?;
    let columns: Vec<u16> =
        bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
    // Narrow letters have strokes one dot thick, which are doubled to match the bold font's.
    let is_narrow = columns[8..].iter().all(|&column| column == 0);
    let thickened = |x: usize| columns[x] | if is_narrow && x > 0 { columns[x - 1] } else { 0 };
    Some((0..columns.len()).map(thickened).collect())
}

/// Without the empty rows above and below.
fn trimmed(columns: Vec<u16>) -> Dots {
    let inked = columns.iter().fold(0, |all, column| all | column).max(1);
    let above = inked.trailing_zeros();
    let height = (u16::BITS - inked.leading_zeros() - above) as u16;
    Dots { columns: columns.into_iter().map(|column| column >> above).collect(), height }
}
