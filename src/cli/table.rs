//! Text in aligned columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::rules::text::clean;

/// Columns whose index is in `numeric` are aligned to the right.
pub fn write<const N: usize>(
    out: &mut impl Write,
    indent: &str,
    rows: &[[String; N]],
    numeric: &[usize],
) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| clean(&row[column]).width()).max().unwrap_or(0)
    });
    let mut line = String::new();
    for row in rows {
        indent.clone_into(&mut line);
        for (column, (cell, width)) in
            row.iter().zip(widths).enumerate().filter(|(_, (_, width))| *width > 0)
        {
            let cell = clean(cell);
            let padding = " ".repeat(width - cell.width());
            line.extend(if numeric.contains(&column) {
                [&padding, &*cell, "  "]
            } else {
                [&*cell, &padding, "  "]
            });
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
