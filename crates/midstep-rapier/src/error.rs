//! The crate's one error type.

use std::fmt;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The handle's body has been removed, or has not been recorded yet.
    UnknownBody,
    /// A pose or a transform holds a NaN or an infinity.
    NotFinite,
    /// The store of poses refused, as it does an output slice that is too short.
    Store(midstep::Error),
}

impl From<midstep::Error> for Error {
    fn from(error: midstep::Error) -> Self {
        Self::Store(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownBody => {
                f.write_str("handle: its body has been removed, or has not been recorded yet")
            }
            Self::NotFinite => f.write_str("pose: it holds a NaN or an infinity"),
            Self::Store(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
