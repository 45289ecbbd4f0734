//! Status codes, their message, and the guard that keeps panics on this side.

use std::cell::Cell;
use std::ffi::c_char;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use midstep::{ErrorKind, Recorded};
use midstep_status::*;

/// How a call went. Errors are negative, and later versions may add more.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum midstep_status {
    /// It worked.
    MIDSTEP_OK = 0,
    /// No more ticks or events are due in this frame.
    MIDSTEP_DONE = 1,
    /// A pose or a value held a NaN, an infinity or a zero quaternion, and the last good one stays
    /// in its place. The rest of the call was carried out and its results were written.
    MIDSTEP_SKIPPED = 2,
    /// A pointer is NULL.
    MIDSTEP_ERROR_NULL = -1,
    /// A number, an enum value, a stride or the size of some options is out of range.
    MIDSTEP_ERROR_ARGUMENT = -2,
    /// The id names no body in this set.
    MIDSTEP_ERROR_STALE_ID = -3,
    /// An array does not have the count that the call needs.
    MIDSTEP_ERROR_COUNT = -4,
    /// Text could not be read.
    MIDSTEP_ERROR_SYNTAX = -5,
    /// A bug in midstep. The handle may be part way through a change: destroy it.
    MIDSTEP_ERROR_INTERNAL = -6,
}

const MESSAGE_BYTES: usize = 1024;

thread_local! {
    // A plain array has no destructor, so the library can be unloaded while threads live on.
    static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// The argument and the reason behind this thread's last error or `MIDSTEP_SKIPPED`, or "" if there
/// has been none. The next one overwrites it. Do not free it, and do not rely on its wording.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_error_message() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast_const().cast())
}

pub(crate) type Outcome<T = ()> = Result<T, Report>;

/// A status that comes with a message.
#[derive(Debug)]
pub(crate) struct Report(midstep_status, String);

impl Report {
    #[cold]
    pub(crate) fn new(status: midstep_status, argument: &str, reason: impl Display) -> Self {
        Self(status, format!("{argument}: {reason}"))
    }

    pub(crate) fn invalid(argument: &str, reason: impl Display) -> Self {
        Self::new(MIDSTEP_ERROR_ARGUMENT, argument, reason)
    }

    /// Says which item of an array the report is about.
    pub(crate) fn within(self, array: &str, index: usize) -> Self {
        Self(self.0, format!("{array}[{index}].{}", self.1))
    }

    #[cold]
    fn publish(self) -> midstep_status {
        let text = self.1.replace('\0', "\\0");
        let length = text.floor_char_boundary(MESSAGE_BYTES - 1);
        let mut bytes = [0; MESSAGE_BYTES];
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        MESSAGE.set(bytes);
        self.0
    }
}

impl From<midstep::Error> for Report {
    #[cold]
    fn from(error: midstep::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::StaleId => MIDSTEP_ERROR_STALE_ID,
            ErrorKind::SliceLength => MIDSTEP_ERROR_COUNT,
            ErrorKind::Syntax => MIDSTEP_ERROR_SYNTAX,
            _ => MIDSTEP_ERROR_ARGUMENT,
        };
        Self(status, error.to_string())
    }
}

pub(crate) fn skipped_if(skipped: bool, argument: &str) -> Outcome {
    kept(argument, if skipped { Recorded::NotFinite } else { Recorded::Kept })
}

#[inline]
pub(crate) fn kept(argument: &str, recorded: Recorded) -> Outcome {
    let reason = match recorded {
        Recorded::Kept => return Ok(()),
        Recorded::Wild => "its packet's tick number cannot be right",
        Recorded::NoRoom => "there is no room for it",
        _ => "it is not finite",
    };
    Err(Report::new(MIDSTEP_SKIPPED, argument, format_args!("{reason}, so it was skipped")))
}

/// Runs the body of an exported function.
#[inline]
pub(crate) fn guard(call: impl FnOnce() -> Outcome) -> midstep_status {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => MIDSTEP_OK,
        Ok(Err(report)) => report.publish(),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let reason = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            Report::new(MIDSTEP_ERROR_INTERNAL, "a bug in midstep", reason).publish()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    fn message() -> String {
        // SAFETY: the message is this thread's, and ends with a zero byte.
        unsafe { CStr::from_ptr(midstep_error_message()) }.to_str().unwrap().to_owned()
    }

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guard(|| panic!("plain")), MIDSTEP_ERROR_INTERNAL);
        assert_eq!(message(), "a bug in midstep: plain");
        assert_eq!(guard(|| panic!("row {}", message().len())), MIDSTEP_ERROR_INTERNAL);
        assert_eq!(message(), "a bug in midstep: row 23");
    }

    #[test]
    fn a_long_message_is_cut_between_characters() {
        guard(|| Err(Report::invalid("text", "é".repeat(MESSAGE_BYTES))));
        assert_eq!(message(), format!("text: {}", "é".repeat(508)));
    }

    #[test]
    fn each_thread_has_its_own_message() {
        guard(|| Err(Report::invalid("here", "a\0b")));
        assert_eq!(std::thread::spawn(message).join().unwrap(), "");
        assert_eq!(message(), "here: a\\0b");
    }
}
