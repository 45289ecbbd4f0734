//! Checking what comes in from C, and reporting what went wrong.

mod argument;
mod status;
mod strided;

pub(crate) use argument::{choose, create, given, pointer, read_options, read_text, write};
pub(crate) use status::{Outcome, Report, guard, midstep_status, skipped_if};
pub(crate) use strided::{CHUNK, Strided};
