//! Text in aligned columns.

use std::borrow::Borrow;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::rules::chars::clean;

/// Columns whose index is in `numeric` are aligned to the right.
/// The rows are gone through twice, so that they need never all be held.
pub fn write<const N: usize>(
    out: &mut impl Write,
    indent: &str,
    rows: impl IntoIterator<Item: Borrow<[String; N]>, IntoIter: Clone>,
    numeric: &[usize],
) -> io::Result<()> {
    let rows = rows.into_iter();
    let widths = rows.clone().fold([0; N], |widths, row| {
        std::array::from_fn(|column| clean(&row.borrow()[column]).width().max(widths[column]))
    });
    let mut line = String::new();
    for row in rows {
        indent.clone_into(&mut line);
        for (column, (cell, width)) in
            row.borrow().iter().zip(widths).enumerate().filter(|(_, (_, width))| *width > 0)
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
