//! `score` and `compare`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::bail;

use super::args::{CompareArgs, ScoreArgs};
use super::{WrongCall, say, table};

use crate::files::json::WordWriter;
use crate::files::lines::Lines;
use crate::files::text::lines_of;
use crate::rules::chars::{clean, trim};
use crate::rules::side::{BySide, Side};
use crate::rules::words::score::{Score, Scorer};
use crate::text::working::{HEADINGS, explain};

/// Half of what a pipe holds, so that its reader works on one batch while we make the next.
const BATCH: usize = 32 * 1024;

pub fn score<W: Write>(args: &ScoreArgs, out: &mut W) -> anyhow::Result<()> {
    let set = args.scoring.tiles.source.load()?;
    let mut scorer = Scorer::new(&set, &args.scoring.premiums);
    let json = WordWriter::new(&set)?;
    let (mut scratch, mut spelled) = (vec![], vec![]);
    let mut write_word = |word: &str, scorer: &mut Scorer, out: &mut W| {
        if args.json {
            let total = scorer.total(word);
            if args.scoring.premiums.is_empty() && set.spell_into(word, &mut scratch, &mut spelled)
            {
                return json.write_plain(word, total, &spelled, out);
            }
            return json.write(word, total, scorer.tiles(word), out);
        }
        write_line(scorer.total(word), &clean(word), out)?;
        if args.explain {
            let score = Score::of(word, &set, &args.scoring.premiums);
            let rows = [HEADINGS.map(String::from)].into_iter().chain(explain(&score, &set));
            table::write(out, "  ", rows, &[5])?;
        }
        Ok(())
    };
    if !args.words.is_empty() {
        return Ok(args.words.iter().try_for_each(|word| write_word(word, &mut scorer, out))?);
    }
    let mut lines = Lines::open(args.file.as_deref().unwrap_or(Path::new("-")))?;
    let mut printed = vec![];
    while let Some(block) = lines.next_block()? {
        if args.json || args.explain {
            let mut words = lines_of(block).filter_map(|(_, line)| word_on(line));
            words.try_for_each(|word| write_word(word, &mut scorer, out))?;
        } else {
            let mut rest = block;
            while !rest.is_empty() {
                printed.clear();
                rest = score_batch(rest, &mut scorer, &mut printed)?;
                out.write_all(&printed)?;
                out.flush()?;
            }
        }
        // Block by block, so that a word typed at a terminal is answered at once.
        out.flush()?;
    }
    Ok(())
}

/// Scores lines until it has a batch of output, and returns the rest.
#[inline(never)] // So that its loop has the registers to itself.
fn score_batch<'a>(
    mut rest: &'a str,
    scorer: &mut Scorer,
    out: &mut Vec<u8>,
) -> io::Result<&'a str> {
    while !rest.is_empty() && out.len() < BATCH {
        if let Some((score, word, after)) = scorer.plain_line(rest) {
            match score {
                _ if word.is_empty() => {}
                ..100 => push_short_line(score as u8, word, out),
                _ => write_line(score, word, out)?,
            }
            rest = after;
        } else {
            let (line, after) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
            if let Some(word) = word_on(line) {
                write_line(scorer.total(word), &clean(word), out)?;
            }
            rest = after;
        }
    }
    Ok(rest)
}

/// [`write_line`] for a score under 100. A leading zero is written and taken back, since a branch
/// between one digit and two is guessed wrong often enough to slow a long file by a tenth.
#[inline(always)]
fn push_short_line(score: u8, word: &str, out: &mut Vec<u8>) {
    out.push(b'0' + score / 10);
    out.truncate(out.len() - usize::from(score < 10));
    out.extend([b'0' + score % 10, b'\t']);
    out.extend_from_slice(word.as_bytes());
    out.push(b'\n');
}

fn word_on(line: &str) -> Option<&str> {
    Some(trim(line)).filter(|word| !word.is_empty())
}

/// `word` must be clean already.
pub fn write_line(score: u64, word: &str, out: &mut impl Write) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(score).as_bytes())?;
    out.write_all(b"\t")?;
    out.write_all(word.as_bytes())?;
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
