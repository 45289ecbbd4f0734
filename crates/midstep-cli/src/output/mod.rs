//! Results to standard output or a file, and messages to standard error.

mod file;
mod table;

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Context, Result};
pub use file::write_file;
use midstep_import::Reading;
use serde::{Serialize, Serializer};
pub use table::table;

/// Writes results. If the reader closes the pipe, the rest is dropped and that is not an error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(Stdout { lock: io::stdout().lock(), closed: false });
    let result = write(&mut out).and_then(|()| Ok(out.flush()?));
    if out.get_ref().closed { Ok(()) } else { result.context("cannot write the results") }
}

/// Notes a closed pipe, which the JSON and CSV writers each wrap in an error of their own.
struct Stdout {
    lock: StdoutLock<'static>,
    closed: bool,
}

impl Stdout {
    fn note<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.inspect_err(|error| self.closed |= error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.lock.write(bytes);
        self.note(result)
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.lock.flush();
        self.note(result)
    }
}

/// Prints a struct's fields after `"schema": 1`, on one line.
pub fn json(body: impl Serialize) -> Result<()> {
    #[derive(Serialize)]
    struct Document<T> {
        schema: u32,
        #[serde(flatten)]
        body: T,
    }
    print(|out| {
        serde_json::to_writer(&mut *out, &Document { schema: 1, body })?;
        Ok(writeln!(out)?)
    })
}

/// A JSON list whose items are made as they are written.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// What was read of a file, as JSON gives it.
pub struct Read(pub Reading);

impl Serialize for Read {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(reading) = self;
        let unit = reading.unit().map(|unit| unit.to_string());
        let lines = reading.lines().map(|lines| [*lines.start(), *lines.end()]);
        serde_json::json!({"columns": reading.columns(), "unit": unit, "lines": lines})
            .serialize(serializer)
    }
}

/// Prints a table as CSV. Pass text from a file through [`csv_text`].
pub fn csv(header: &[impl AsRef<[u8]>], rows: impl Iterator<Item = Vec<String>>) -> Result<()> {
    print(|out| {
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(header)?;
        for row in rows {
            writer.write_record(row)?;
        }
        Ok(writer.flush()?)
    })
}

/// A file's text as a cell that a spreadsheet will not run as a formula.
pub fn csv_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{}", printable(text))
}

/// Writes sentences, broken to fit a narrow terminal.
pub fn paragraph(out: &mut dyn Write, text: &str) -> io::Result<()> {
    let options = textwrap::Options::new(80).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    writeln!(out, "{}", textwrap::fill(&printable(text), options))
}

/// Writes one line to standard error. With that closed there is nowhere left to complain.
pub fn message(label: &str, text: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {}", printable(&text.to_string()));
}

/// The text with an escape for each character that steers a terminal or that XML forbids.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unfit = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(unfit) {
        return text.into();
    }
    text.chars().map(|c| if unfit(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

/// A name from a file, cut to a length that leaves room for the rest of a row or a title.
pub fn abridged(name: &str) -> String {
    match name.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &name[..end]),
        None => name.to_owned(),
    }
}
