//! Tables for a terminal.

use std::io::{self, Write};
use std::iter;

use textwrap::core::display_width;

use super::printable;

/// Writes aligned columns: the first `text_columns` to the left and the rest to the right.
///
/// The rows are made twice, to measure and to write them, so that millions need no memory.
pub fn table(
    out: &mut dyn Write,
    header: &[impl AsRef<str>],
    text_columns: usize,
    rows: impl Iterator<Item = Vec<String>> + Clone,
) -> io::Result<()> {
    let mut widths = vec![0; header.len()];
    let header: Vec<String> = header.iter().map(|name| name.as_ref().to_owned()).collect();
    let lines = iter::once(header).chain(rows);
    for cells in lines.clone() {
        for (width, cell) in widths.iter_mut().zip(&cells) {
            *width = display_width(&printable(cell)).max(*width);
        }
    }
    for cells in lines {
        let mut line = String::new();
        for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            let cell = printable(cell);
            let padding = " ".repeat(width - display_width(&cell));
            let parts = if column < text_columns { [&*cell, &padding] } else { [&padding, &*cell] };
            line.push_str("  ");
            line.extend(parts);
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
