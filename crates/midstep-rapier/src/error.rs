//! The crate's one error type.

use std::fmt;

use midstep::ErrorKind;

/// Why a call was refused. A refused call changes nothing.
///
/// The message names the argument and the reason. Its wording may improve between versions; match
/// on [`kind`](Self::kind).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Cause);

/// A handle is held as its index and generation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NotInWorld((u32, u32)),
    NotRecorded((u32, u32)),
    NotFinite(&'static str),
    Store(midstep::Error),
}

impl Error {
    /// The broad cause: [`StaleId`](ErrorKind::StaleId) for a body that has been removed or not
    /// yet recorded, and [`InvalidArgument`](ErrorKind::InvalidArgument) for what is not finite.
    pub fn kind(&self) -> ErrorKind {
        match &self.0 {
            Cause::NotInWorld(_) | Cause::NotRecorded(_) => ErrorKind::StaleId,
            Cause::NotFinite(_) => ErrorKind::InvalidArgument,
            Cause::Store(error) => error.kind(),
        }
    }
}

impl From<midstep::Error> for Error {
    fn from(error: midstep::Error) -> Self {
        Self(Cause::Store(error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::NotInWorld(body) => write!(f, "handle: body {body:?} is not in rapier's set"),
            Cause::NotRecorded(body) => write!(
                f,
                "handle: body {body:?} has been removed, or is new: `teleport` shows a new body \
                 before the next `record` does"
            ),
            Cause::NotFinite(argument) => write!(f, "{argument}: it holds a NaN or an infinity"),
            Cause::Store(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
