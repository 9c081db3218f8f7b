//! How a score comes about, as a first program would work it out.

use super::{excerpt, joined};
use crate::rules::words::premium::Premium;
use crate::rules::words::score::{Score, ScoredTile};
use crate::rules::words::tile_set::TileSet;

pub const HEADINGS: [&str; 6] = ["Char", "Code", "Index", "Look-up", "Premium", "Total"];

/// One step of the working, under [`HEADINGS`].
pub type Row = [String; 6];

/// A row for each tile, then one for the word premiums and one for the bonus, if they apply.
pub fn explain<'a>(
    score: &'a Score<'a>,
    set: &TileSet,
) -> impl Iterator<Item = Row> + Clone + use<'a> {
    let english = set.is_english();
    let factor = |tile: &ScoredTile| tile.premium.map_or(1, Premium::letter_factor);
    let tiles = score.tiles.iter().scan(0, move |running, tile| {
        *running += u64::from(tile.points) * factor(tile);
        let premium = match tile.premium {
            Some(premium) if factor(tile) > 1 => {
                format!("{premium}: {} × {}", tile.points, factor(tile))
            }
            Some(premium) => format!("{premium}: see below"),
            None => String::new(),
        };
        let (index, look_up) = working(tile, english);
        Some([
            format!("'{}'", excerpt(tile.text)),
            codes(tile.text),
            index,
            look_up,
            premium,
            running.to_string(),
        ])
    });
    let last_row = |what: &str, how: String, total: u64| -> Row {
        [String::new(), String::new(), String::new(), what.into(), how, total.to_string()]
    };
    let (times, multiplied) = (score.word_factor(), score.total - score.bonus);
    let premium = (times > 1)
        .then(|| last_row("word premium", format!("{} × {times}", multiplied / times), multiplied));
    let bonus = (score.bonus > 0)
        .then(|| last_row("seven tiles", format!("+ {}", score.bonus), score.total));
    tiles.chain(premium).chain(bonus)
}

fn codes(text: &str) -> String {
    const SHOWN: usize = 3;
    let codes = joined(text.chars().take(SHOWN).map(u32::from), " ");
    if text.chars().nth(SHOWN).is_some() { codes + " …" } else { codes }
}

fn working(tile: &ScoredTile, english: bool) -> (String, String) {
    let Some(id) = tile.id else {
        return (why_nothing(tile.text, english).into(), "scores 0".into());
    };
    let (index, key) = match *tile.text.as_bytes() {
        [letter] if english && letter.is_ascii_alphabetic() => {
            let base = if letter.is_ascii_lowercase() { b'a' } else { b'A' };
            (format!("'{}' - {base} = {id}", tile.text), id.to_string())
        }
        _ => (format!("read as {}", tile.face), tile.face.to_owned()),
    };
    let look_up = if tile.blank {
        "a blank scores 0".into()
    } else {
        format!("POINTS[{key}] = {}", tile.points)
    };
    (index, look_up)
}

fn why_nothing(text: &str, english: bool) -> &'static str {
    match text.chars().next() {
        Some(c) if c.is_alphabetic() && english => "not in A to Z",
        Some(c) if c.is_alphabetic() => "not in this set",
        Some(c) if c.is_numeric() => "a digit, no tile",
        Some(c) if c.is_whitespace() => "a space, no tile",
        Some(_) | None => "a symbol, no tile",
    }
}

impl Score<'_> {
    /// The working: `(8×2 + 1 + 1) × 2 = 36`.
    pub fn sum(&self) -> String {
        let term = |tile: &ScoredTile| match tile.premium.map(Premium::letter_factor) {
            Some(factor @ 2..) => format!("{}×{factor}", tile.points),
            _ => tile.points.to_string(),
        };
        let mut sum = if self.tiles.is_empty() {
            "0".into()
        } else {
            joined(self.tiles.iter().map(term), " + ")
        };
        if self.word_factor() > 1 {
            sum = format!("({sum}) × {}", self.word_factor());
        }
        if self.bonus > 0 {
            sum = format!("{sum} + {}", self.bonus);
        }
        format!("{sum} = {}", self.total)
    }
}

/// One tile followed from its character to the running total.
pub struct Trace {
    /// Under the labels of [`Trace::STAGES`].
    pub values: [String; 5],
    /// How the index comes about, or why there is none.
    pub reason: String,
}

impl Trace {
    pub const STAGES: [&str; 5] = ["Char", "Code", "Index", "Points", "Total"];

    pub fn of(score: &Score, at: usize, set: &TileSet) -> Option<Trace> {
        let (tile, [_, code, how, look_up, premium, total]) =
            (score.tiles.get(at)?, explain(score, set).nth(at)?);
        let outside = tile.text.chars().next().filter(|_| tile.id.is_none() && set.is_english());
        let (index, reason) = match outside.map(|c| i64::from(u32::from(c))) {
            Some(code) => {
                let base = if code < i64::from(b'a') { b'A' } else { b'a' };
                let index = code - i64::from(base);
                // An accent after a letter is part of the same character.
                let why = if (0..26).contains(&index) {
                    how
                } else {
                    format!("{code} - {base} = {index}, outside 0 to 25")
                };
                (index.to_string(), format!("{why}: {look_up}"))
            }
            None => {
                let premium =
                    if premium.contains('×') { format!(", {premium}") } else { String::new() };
                // Large letters may be capitals only, so the character gives way to its code.
                let how = how.replacen(&format!("'{}'", tile.text), &code, 1);
                (
                    tile.id.map_or("-".into(), |id| id.to_string()),
                    format!("{how}, {look_up}{premium}"),
                )
            }
        };
        let character = if tile.text == " " { "' '".into() } else { excerpt(tile.text) };
        Some(Trace { values: [character, code, index, tile.points.to_string(), total], reason })
    }
}
