//! `score` and `compare`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::bail;
use serde::Serialize;

use super::args::{CompareArgs, ScoreArgs};
use super::{WrongCall, say, table};

use crate::files::lines::Lines;
use crate::files::text::lines_of;
use crate::rules::chars::{clean, trim};
use crate::rules::side::{BySide, Side};
use crate::rules::words::premium::Premium;
use crate::rules::words::score::{Score, Scorer};
use crate::rules::words::tile_set::TileSet;
use crate::text::working::{HEADINGS, explain};

pub fn score(args: &ScoreArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let set = args.scoring.tiles.source.load()?;
    let mut scorer = Scorer::new(&set, &args.scoring.premiums);
    if !args.words.is_empty() {
        return Ok(args.words.iter().try_for_each(|word| write_word(word, args, &set, out))?);
    }
    let mut lines = Lines::open(args.file.as_deref().unwrap_or(Path::new("-")))?;
    while let Some(block) = lines.next_block()? {
        if args.json || args.explain {
            words_of(block).try_for_each(|word| write_word(word, args, &set, out))?;
        } else {
            score_block(block, &mut scorer, out)?;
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

fn score_block(block: &str, scorer: &mut Scorer, out: &mut impl Write) -> io::Result<()> {
    // Cleaning the block's words one by one would take as long as scoring them.
    let is_clean =
        block.bytes().fold(true, |clean, byte| clean & matches!(byte, b' '..=b'~' | b'\n' | b'\r'));
    words_of(block).try_for_each(|word| {
        let shown = if is_clean { word.into() } else { clean(word) };
        write_line(scorer.total(word), &shown, out)
    })
}

fn words_of(block: &str) -> impl Iterator<Item = &str> {
    lines_of(block).map(|(_, line)| trim(line)).filter(|word| !word.is_empty())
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
        premium: Option<&'static str>,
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
        premium: tile.premium.map(Premium::name),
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
        while typed.is_empty()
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
