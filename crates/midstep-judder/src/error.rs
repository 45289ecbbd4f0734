//! The crate's one error type.

use std::fmt;

/// Why a capture or a replay was refused.
///
/// It prints as the cause, after "frame N: " (counted from 1) if one frame is at fault. A file
/// reader can put its own line number before [`reason`](Self::reason).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    frame: Option<usize>,
    reason: String,
}

impl Error {
    /// The index of the frame at fault, from 0, if there is one.
    pub fn frame(&self) -> Option<usize> {
        self.frame
    }

    /// The cause, without the frame.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self { frame: None, reason: reason.into() }
    }

    pub(crate) fn at(self, frame: usize) -> Self {
        Self { frame: Some(frame), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(frame) = self.frame {
            write!(f, "frame {}: ", frame + 1)?;
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Error {}
