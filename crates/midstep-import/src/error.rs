//! The readers' one error type, and how a file's own text is shown in a message.

use std::{fmt, io};

/// Why a file was refused.
///
/// The message names the place (a line, or a part such as `accessors[3]`) and the cause, but not
/// the file, which the caller knows. Control characters from the file are escaped. The wording may
/// improve between versions; match on [`kind`](Self::kind).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    line: Option<u64>,
    message: Box<str>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input, or a file that it names, could not be read.
    Io,
    /// The input is empty, or in no format or version that the reader knows.
    UnknownFormat,
    /// The format is known, but the content is wrong or insufficient.
    Invalid,
    /// The input is past one of the reader's limits.
    TooLarge,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the file at fault, counted from 1, if there is one.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self { kind, line: None, message: printable(&message.to_string()).into() }
    }

    #[cold]
    pub(crate) fn invalid(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    #[cold]
    pub(crate) fn too_many(whole: &str, limit: usize, parts: &str) -> Self {
        let message = format_args!("{whole} has more than the limit of {limit} {parts}");
        Self::new(ErrorKind::TooLarge, message)
    }

    /// Puts the place that holds the fault in front of the message.
    #[cfg(any(feature = "gltf", feature = "svg"))]
    pub(crate) fn within(self, place: &str) -> Self {
        Self { message: format!("{}: {}", printable(place), self.message).into(), ..self }
    }

    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    #[cfg(any(feature = "capture", feature = "gltf"))]
    pub(crate) fn from_json(error: serde_json::Error) -> Self {
        let (line, column) = (error.line(), error.column());
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&text[..], |(cause, _)| cause);
        let error = match error.classify() {
            serde_json::error::Category::Io => return Self::from_io(&error.into()),
            serde_json::error::Category::Eof => Self::invalid("the JSON is cut short"),
            _ => Self::invalid(format_args!("bad JSON at column {column}: {cause:.200}")),
        };
        error.on_line(line as u64)
    }

    /// Unwraps an error that was passed through a reader, or describes the system's.
    pub(crate) fn from_io(error: &io::Error) -> Self {
        match error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            Some(ours) => ours.clone(),
            None => Self::new(ErrorKind::Io, format_args!("cannot read: {error}")),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The text with everything that could steer a terminal escaped.
pub(crate) fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders {
            out.extend(c.escape_default());
        } else {
            out.push(c);
        }
    }
    out
}

/// A file's text as a message shows it: printable, cut short, and in quotes.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}
