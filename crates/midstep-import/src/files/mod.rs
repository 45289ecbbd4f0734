//! What the command and the lab need, besides the readers, to open and save their user's files.

mod kind;
mod write;

use std::io::Read;

pub use kind::FileKind;
pub use write::write_file;

use crate::Error;
use crate::text::{Text, decode, read_all};

const MAX_MEGABYTES: u64 = 512;

/// Reads a whole file as text, in the encodings that every reader takes. Track files, path files
/// and SVG path data are parsed from this.
///
/// ```
/// assert_eq!(midstep_import::read_text(&b"\xff\xfeM\x000\0"[..])?, "M0");
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// If the file cannot be read, is empty, is over 512 MB, or does not fit in memory.
pub fn read_text(input: impl Read) -> Result<String, Error> {
    let mut bytes = read_all(Text::new(input)?, MAX_MEGABYTES)?;
    bytes.shrink_to_fit();
    Ok(String::from_utf8(bytes).unwrap_or_else(|other| decode(other.as_bytes()).into_owned()))
}
