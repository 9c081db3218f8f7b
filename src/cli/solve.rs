//! `solve`.

use std::io::Write;

use super::WrongCall;
use super::args::SolveArgs;
use super::score::write_line;
use crate::files::json::WordWriter;
use crate::files::word_list;
use crate::rules::invalid::Invalid;
use crate::rules::words::index::Rank;
use crate::rules::words::lexicon::Lexicon;
use crate::rules::words::rack::{Board, Rack};
use crate::rules::words::solver::{all_words, best_word};

pub fn solve(args: &SolveArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let set = args.scoring.tiles.source.load()?;
    let rack = Rack::parse(&args.rack.join(" "), &set)?;
    let board = Board::new(&set, &args.scoring.premiums, &rack);
    let lexicon = match &args.words.list {
        Some(path) => {
            let list =
                word_list::read(path, args.words.column, &set, |word| board.value(word).is_some())?;
            list.note.iter().for_each(super::note);
            list.lexicon
        }
        None => Lexicon::built_in_for(&set).ok_or_else(|| {
            WrongCall::because(Invalid::NoWordList { set: set.name().to_string() })
        })?,
    };
    let wanted = |rank: Rank| args.unfiltered || rank.is_offerable();
    let words = if args.all {
        all_words(&board, &lexicon, wanted)
    } else {
        Vec::from_iter(best_word(&board, &lexicon, wanted))
    };
    let json = WordWriter::new(&set)?;
    for found in words {
        let word = set.write(found.word);
        if args.json {
            json.write(&word, found.score, board.score(&word).tiles, out)
        } else {
            write_line(found.score, &word, out)
        }?;
    }
    Ok(())
}
