//! CSV that a spreadsheet opens as it was written.

use std::io::{self, Write};

use crate::rules::chars::clean;

/// Where CSV is going. Excel needs a byte-order mark to read UTF-8, and a script is upset by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    File,
    Stream,
}

pub fn write<const N: usize>(
    heading: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
    to: Destination,
    out: &mut impl Write,
) -> io::Result<()> {
    let mark = if to == Destination::File { "\u{feff}" } else { "" };
    // Gathered first, so that a closed pipe reaches the caller as itself and not as a CSV error.
    let mut table = csv::Writer::from_writer(Vec::from(mark));
    table.write_record(heading)?;
    for row in rows {
        table.write_record(row)?;
    }
    out.write_all(&table.into_inner().map_err(|error| error.into_error())?)
}

/// Text that a spreadsheet will not run as a formula, even one that parts cells at semicolons.
pub fn text_cell(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let quote = if start.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        format!("{quote}{part}")
    };
    clean(text).split_inclusive(';').map(guarded).collect()
}
