//! Checking what comes in from C, and reporting what went wrong.

mod argument;
mod status;
mod strided;

pub(crate) use argument::{
    Options, choose, clone, create, given, name_of, next, pointer, read_options, read_text, write,
    write_options,
};
pub(crate) use status::{Outcome, Report, guard, kept, midstep_status, skipped_if};
pub(crate) use strided::{CHUNK, Strided};
