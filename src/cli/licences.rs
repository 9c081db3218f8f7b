//! `licences`.

use std::io::Write;

/// A heading, and the notice of that file in `assets`.
macro_rules! notice {
    ($heading:literal, $file:literal) => {
        ($heading, include_str!(concat!("../../assets/", $file)))
    };
}

const NOTICES: [(&str, &str); 9] = [
    notice!("wordbreak", "../LICENSE"),
    notice!("Words: the Wordnik word list", "words/WORDNIK-LICENSE"),
    notice!("Words: SCOWL", "words/SCOWL-COPYRIGHT"),
    notice!("Words never offered: cuss", "words/CUSS-LICENSE"),
    notice!("Words never offered: rustrict", "words/RUSTRICT-LICENSE"),
    notice!("Definitions: WordNet 3.0", "words/WORDNET-LICENSE"),
    notice!("Font: GNU Unifont", "font/UNIFONT-LICENSE"),
    notice!("SQLite, font8x8 and Rust's standard library", "licences/others.txt"),
    notice!("Rust crates", "licences/crates.txt"),
];

pub fn licences(out: &mut impl Write) -> anyhow::Result<()> {
    let rule = "=".repeat(80);
    for (heading, notice) in NOTICES {
        writeln!(out, "{rule}\n{heading}\n{rule}\n\n{}\n", notice.trim_end())?;
    }
    Ok(())
}
