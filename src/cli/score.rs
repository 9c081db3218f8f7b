//! `score` and `compare`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::bail;
use serde::Serialize;

use super::args::{CompareArgs, ScoreArgs};
use super::{WrongCall, say, table};

use crate::files::lines::Lines;
use crate::rules::side::{BySide, Side};
use crate::rules::text::{clean, trim};
use crate::rules::words::explain::{HEADINGS, explain};
use crate::rules::words::premium::Premium;
use crate::rules::words::score::{Score, Scorer};
use crate::rules::words::tile_set::TileSet;

pub fn score(args: &ScoreArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let set = args.scoring.tiles.source.load()?;
    let mut scorer = Scorer::new(&set, &args.scoring.premiums);
    if !args.words.is_empty() {
        return Ok(args.words.iter().try_for_each(|word| write_word(word, args, &set, out))?);
    }
    let mut lines = Lines::open(args.file.as_deref().unwrap_or(Path::new("-")))?;
    let mut printed = vec![];
    while let Some(block) = lines.next_block()? {
        if args.json || args.explain {
            let mut words = block.split(['\n', '\r']).map(trim).filter(|word| !word.is_empty());
            words.try_for_each(|word| write_word(word, args, &set, out))?;
        } else {
            printed.clear();
            score_block(block, &mut scorer, &mut printed)?;
            out.write_all(&printed)?;
        }
        // Block by block, so that a word typed at a terminal is answered at once.
        out.flush()?;
    }
    Ok(())
}

fn write_word(word: &str, args: &ScoreArgs, set: &TileSet, out: &mut impl Write) -> io::Result<()> {
    let score = Score::of(word, set, &args.scoring.premiums);
    if args.json {
        return write_json(word, &score, out);
    }
    write_line(score.total, &clean(word), out)?;
    if args.explain {
        table::write(
            out,
            "  ",
            [HEADINGS.map(String::from)].into_iter().chain(explain(&score, set)),
            &[5],
        )?;
    }
    Ok(())
}

fn score_block(block: &str, scorer: &mut Scorer, printed: &mut Vec<u8>) -> io::Result<()> {
    let mut at = 0;
    while at < block.len() {
        if let Some(taken) = score_short_word(&block.as_bytes()[at..], scorer, printed) {
            at += taken;
            continue;
        }
        let end = memchr::memchr2(b'\n', b'\r', &block.as_bytes()[at..])
            .map_or(block.len(), |end| at + end);
        let word = trim(&block[at..end]);
        if !word.is_empty() {
            write_line(scorer.total(word), &clean(word), printed)?;
        }
        at = end + 1;
    }
    Ok(())
}

/// Prints the usual line, up to 15 bytes of printable ASCII that score under 100, with no branch on
/// its length. Returns the bytes taken, or `None` for any other line.
#[inline]
fn score_short_word(text: &[u8], scorer: &Scorer, printed: &mut Vec<u8>) -> Option<usize> {
    const EACH: u128 = u128::MAX / 0xff;
    let window = *text.first_chunk::<16>()?;
    let bytes = u128::from_le_bytes(window);
    // The top bit is set in the first byte that is below `!` or above `~`.
    let unprintable =
        (bytes.wrapping_sub(EACH * 0x21) | bytes.wrapping_add(EACH) | bytes) & (EACH * 0x80);
    let length = unprintable.trailing_zeros() as usize / 8;
    let taken = match window.get(length..)? {
        [b'\n', ..] if length > 0 => length + 1,
        [b'\r', b'\n', ..] if length > 0 => length + 2,
        _ => return None,
    };
    let word = bytes & ((1 << (8 * length)) - 1);
    let score = scorer.total_of_padded(word.to_le_bytes()).filter(|&score| score < 100)?;
    let no_tens = usize::from(score < 10);
    let figures =
        u32::from_le_bytes([b'0' + (score / 10) as u8, b'0' + (score % 10) as u8, b'\t', 0]);
    // Each part is written whole, and then cut to its length.
    let start = printed.len() + 3 - no_tens;
    printed.extend_from_slice(&(figures >> (8 * no_tens)).to_le_bytes());
    printed.truncate(start);
    printed.extend_from_slice(&(word | u128::from(b'\n') << (8 * length)).to_le_bytes());
    printed.truncate(start + length + 1);
    Some(taken)
}

/// `word` must be clean already.
#[inline]
pub fn write_line(score: u64, word: &str, out: &mut impl Write) -> io::Result<()> {
    [itoa::Buffer::new().format(score), "\t", word, "\n"]
        .iter()
        .try_for_each(|part| out.write_all(part.as_bytes()))
}

pub fn write_json(word: &str, score: &Score, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Tile<'a> {
        letter: std::borrow::Cow<'a, str>,
        points: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        premium: Option<Premium>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        blank: bool,
    }
    #[derive(Serialize)]
    struct Word<'a> {
        word: &'a str,
        score: u64,
        tiles: Vec<Tile<'a>>,
    }
    let tiles = score.tiles.iter().map(|tile| Tile {
        letter: clean(tile.face),
        points: tile.points,
        premium: tile.premium,
        blank: tile.blank,
    });
    serde_json::to_writer(
        &mut *out,
        &Word { word: &clean(word), score: score.total, tiles: tiles.collect() },
    )?;
    out.write_all(b"\n")
}

pub fn compare(args: &CompareArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let set = args.scoring.tiles.source.load()?;
    let words = match &args.words[..] {
        [] => ask_for_words()?,
        [one, two] => BySide([one.clone(), two.clone()]),
        _ => bail!(WrongCall::because("compare takes two words, or none to be asked for them")),
    };
    let mut scorer = Scorer::new(&set, &args.scoring.premiums);
    let scores = words.map(|word| scorer.total(word));
    for side in Side::BOTH {
        write_line(scores[side], &clean(&words[side]), out)?;
    }
    Ok(match scores.leader() {
        Some(side) => writeln!(out, "Player {} wins!", side.number()),
        None => writeln!(out, "Tie!"),
    }?)
}

fn ask_for_words() -> anyhow::Result<BySide<String>> {
    let mut lines = Lines::open(Path::new("-"))?;
    let mut typed = std::collections::VecDeque::new();
    let mut ask = |side: Side| {
        say(format_args!("Player {}: ", side.number()), "");
        if typed.is_empty()
            && let Some(block) = lines.next_block()?
        {
            let block = block.replace("\r\n", "\n");
            typed.extend(
                block.split_terminator(['\n', '\r']).take(2).map(|word| trim(word).to_owned()),
            );
        }
        typed.pop_front().ok_or_else(|| {
            anyhow::anyhow!("the input ended before player {}'s word", side.number())
        })
    };
    Ok(BySide([ask(Side::One)?, ask(Side::Two)?]))
}
