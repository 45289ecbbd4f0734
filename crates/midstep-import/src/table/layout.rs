//! Finds the table in the first lines of a file: its separator, its header and its first row.

use super::number::value_of;
use crate::text::decode;

/// In order of preference: a comma comes after the marks that leave it free to be a decimal one.
const SEPARATORS: [u8; 5] = *b"\t;|, ";

/// The table must start within this many lines that are not blank.
const LINES_SEARCHED: usize = 1000;

/// One of a file's first lines, split at one of the separators.
#[derive(Debug)]
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: u64,
    pub(crate) separator: u8,
    pub(crate) cells: Vec<String>,
    /// The bytes that it covers, line end included.
    pub(super) span: std::ops::Range<usize>,
}

impl Line {
    /// The cells that are not empty.
    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The columns that hold numbers.
    pub(crate) fn numeric(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| value_of(&self.cells[at]).is_some()).collect()
    }

    /// The cells as a message lists them.
    pub(crate) fn shown(&self) -> String {
        crate::error::quoted(&self.filled().collect::<Vec<_>>().join(", "))
    }

    /// The byte of the text at which it starts.
    #[cfg(feature = "capture")]
    pub(crate) fn offset(&self) -> usize {
        self.span.start
    }

    fn is_comment(&self) -> bool {
        is_comment(self.cells[0].as_bytes())
    }
}

/// The lines at the start of a file that are not blank.
pub(crate) struct Preamble<'a> {
    lines: Vec<(u64, usize, &'a [u8])>,
}

impl<'a> Preamble<'a> {
    pub(crate) fn new(head: &'a [u8]) -> Self {
        let mut offset = 0;
        let lines =
            (1..).zip(head.split_inclusive(|&byte| byte == b'\n')).map(|(number, bytes)| {
                offset += bytes.len();
                (number, offset - bytes.len(), bytes)
            });
        let has_content = |bytes: &[u8]| bytes.iter().any(|byte| !b"\t;|, \"\n".contains(byte));
        Self { lines: lines.filter(|line| has_content(line.2)).take(LINES_SEARCHED).collect() }
    }

    fn split(&self, index: usize, separator: u8) -> Line {
        let (number, start, bytes) = self.lines[index];
        let mut record = csv::ByteRecord::new();
        if bytes.contains(&b'"') {
            let mut reader = super::csv_builder(separator).buffer_capacity(256).from_reader(bytes);
            // Reading from memory with no fixed width cannot fail.
            let _ = reader.read_byte_record(&mut record);
        } else {
            // Setting up a reader costs far more than this, and every line is split five ways.
            record.extend(
                bytes.strip_suffix(b"\n").unwrap_or(bytes).split(|&byte| byte == separator),
            );
        }
        super::drop_padding(&mut record, separator);
        let mut cells: Vec<_> = record.iter().map(|cell| decode(trim(cell)).into_owned()).collect();
        cells.resize(cells.len().max(1), String::new());
        Line { number, separator, cells, span: start..start + bytes.len() }
    }

    /// The lines that are not comments, split at `separator`.
    pub(crate) fn lines(&self, separator: u8) -> impl Iterator<Item = Line> {
        self.lines_from(0, separator)
    }

    fn lines_from(&self, first: usize, separator: u8) -> impl Iterator<Item = Line> {
        let lines = (first..self.lines.len()).map(move |index| self.split(index, separator));
        lines.filter(|line| !line.is_comment())
    }

    /// The header: of the lines that `recognise` accepts, the last before the numbers begin, since
    /// a title may use the same words. It may be written as a comment.
    pub(crate) fn header<T>(&self, recognise: impl Fn(&Line) -> Option<T>) -> Option<(Line, T)> {
        let mut found: Option<(Line, T)> = None;
        for index in 0..self.lines.len() {
            let accept = |separator| {
                let mut line = self.split(index, separator);
                if separator != b' ' {
                    return recognise(&line).map(|meaning| (line, meaning));
                }
                line.cells.retain(|cell| !name_key(cell).is_empty());
                let meaning = recognise(&line)?;
                // Any sentence splits at spaces, so the row below must bear the reading out.
                let below = self.lines_from(index + 1, b' ').next()?;
                (below.numeric().len() == line.cells.len()).then_some((line, meaning))
            };
            let marks = SEPARATORS[..4].iter().rev().filter_map(|&separator| accept(separator));
            if let Some(header) =
                marks.max_by_key(|(line, _)| line.cells.len()).or_else(|| accept(b' '))
            {
                let cells = header.0.cells.iter().map(String::as_bytes);
                if found.is_none() || !is_units(cells) {
                    found = Some(header);
                }
            } else if let Some((header, _)) = &found {
                let line = self.split(index, header.separator);
                if !line.is_comment() && !line.numeric().is_empty() {
                    break;
                }
            }
        }
        found
    }

    /// The first row of a table with no known header: the first line with at least `numbers`
    /// numbers in it, split so that the fewest cells are anything else.
    pub(crate) fn first_row(&self, numbers: usize) -> Option<Line> {
        (0..self.lines.len()).find_map(|index| {
            let splits = SEPARATORS.iter().map(|&separator| self.split(index, separator));
            let words = |line: &Line| line.filled().count() - line.numeric().len();
            splits
                .filter(|line| !line.is_comment() && line.numeric().len() >= numbers)
                .filter(|line| words(line) == 0 || (line.separator != b' ' && numbers > 1))
                .min_by_key(words)
        })
    }

    /// The line above a row, comments aside.
    pub(crate) fn above(&self, row: &Line) -> Option<Line> {
        self.lines(row.separator).take_while(|line| line.number < row.number).last()
    }
}

/// A column's name with case, spaces and punctuation taken out: `Time (ms)` is `timems`.
pub(crate) fn name_key(name: &str) -> String {
    let kept = name.chars().map(|c| if matches!(c, 'µ' | 'μ') { 'u' } else { c });
    kept.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A cell without spaces, or the quotes that a space after the separator leaves in it.
pub(super) fn trim(cell: &[u8]) -> &[u8] {
    match cell.trim_ascii() {
        [b'"', inner @ .., b'"'] => inner.trim_ascii(),
        cell => cell,
    }
}

/// Whether a row under the header gives the columns' units.
pub(super) fn is_units<'a>(cells: impl Iterator<Item = &'a [u8]>) -> bool {
    const UNITS: [&str; 14] =
        ["", "ms", "us", "ns", "s", "sec", "hz", "m", "mm", "cm", "km", "ft", "px", "rad"];
    let keys: Vec<_> =
        cells.filter(|cell| !cell.is_empty()).map(|c| name_key(&decode(c))).collect();
    keys.len() > 1 && keys.iter().all(|key| UNITS.contains(&&key[..]))
}

/// Whether a last row is a spreadsheet's summary of the rows above it.
pub(super) fn is_summary(first_cell: &[u8]) -> bool {
    ["total", "totals", "sum", "average", "mean"].contains(&&name_key(&decode(first_cell))[..])
}

pub(super) fn is_comment(first_cell: &[u8]) -> bool {
    match first_cell {
        // A spreadsheet's failed formula, such as #DIV/0!, is a bad value and must be reported.
        b"#N/A" => false,
        [b'#', name @ .., b'!' | b'?'] => !name.iter().all(|b| matches!(b, b'/'..=b'Z')),
        [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        _ => false,
    }
}
