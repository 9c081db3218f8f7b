//! `define`.

use std::io::Write;

use anyhow::Context;

use crate::text::meanings::meaning;

pub fn define(word: &str, out: &mut impl Write) -> anyhow::Result<()> {
    let meaning = meaning(word).with_context(|| format!("no definition of '{word}'"))?;
    writeln!(out, "{}: {meaning}", word.to_ascii_lowercase())?;
    Ok(())
}
