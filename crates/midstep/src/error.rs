//! The library's one error type.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt;

/// Why a call was refused. A refused call changes nothing.
///
/// The message names the argument and the reason. Its wording may improve between versions; match
/// on [`kind`](Self::kind).
///
/// ```
/// let error = midstep::Rate::hz(0).unwrap_err();
/// assert_eq!(error.kind(), midstep::ErrorKind::InvalidArgument);
/// assert!(error.to_string().starts_with("rate: "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    position: Option<usize>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is out of range, or is not finite.
    InvalidArgument,
    /// An id or a handle names a body that has been removed, or was never there.
    StaleId,
    /// A slice is not of the length that the call needs.
    SliceLength,
    /// Text could not be read.
    Syntax,
}

impl Error {
    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// For an error in text, the byte offset at which it was found.
    pub fn position(&self) -> Option<usize> {
        self.0.position
    }

    /// An error that reads "`argument`: `reason`".
    #[cold]
    pub(crate) fn new(kind: ErrorKind, argument: &str, reason: impl fmt::Display) -> Self {
        let message = format_args!("{argument}: {reason}").to_string();
        Self(Box::new(Details { kind, message, position: None }))
    }

    #[cold]
    pub(crate) fn invalid(argument: &str, reason: impl fmt::Display) -> Self {
        Self::new(ErrorKind::InvalidArgument, argument, reason)
    }

    /// Points the error at a byte of the text that was being read.
    pub(crate) fn at(mut self, position: usize) -> Self {
        self.0.position = Some(position);
        self
    }

    /// Refuses a slice whose length is not `needed`.
    pub(crate) fn check_length(argument: &str, length: usize, needed: usize) -> Result<(), Self> {
        if length == needed {
            return Ok(());
        }
        let reason = format_args!("the slice holds {length} items, but {needed} are needed");
        Err(Self::new(ErrorKind::SliceLength, argument, reason))
    }

    /// The first `needed` items of an output slice, or an error if it is shorter.
    pub(crate) fn check_room<T>(out: &mut [T], needed: usize) -> Result<&mut [T], Self> {
        Self::check_length("out", out.len().min(needed), needed)?;
        Ok(&mut out[..needed])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        match self.0.position {
            Some(position) => write!(f, " (at byte {position})"),
            None => Ok(()),
        }
    }
}

impl core::error::Error for Error {}
