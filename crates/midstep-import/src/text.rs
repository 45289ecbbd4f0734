//! Bytes to text, for every reader.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{Error, ErrorKind};

/// How much of the start of a file is held to find out what it is.
pub(crate) const HEAD_BYTES: u64 = 256 << 10;

/// A stream of text with no byte order mark, whose start can be looked at.
///
/// UTF-16 is turned into UTF-8. Other bytes pass unchanged: numbers and column names are ASCII in
/// every code page, and [`decode`] settles the rest.
pub(crate) struct Text<'a> {
    head: Cursor<Vec<u8>>,
    rest: Box<dyn Read + 'a>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(mut input: impl Read + 'a) -> Result<Self, Error> {
        let start = read_up_to(&mut input, 4)?;
        // UTF-16 with no byte order mark.
        let encoding = match start[..] {
            [1..=0x7f, 0, 1..=0x7f, 0] => Some(UTF_16LE),
            [0, 1..=0x7f, 0, 1..=0x7f] => Some(UTF_16BE),
            _ => None,
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(encoding)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(input));
        let mut rest = Box::new(decoded);
        let head = read_up_to(&mut rest, HEAD_BYTES)?;
        if head.trim_ascii().is_empty() {
            return Err(Error::new(ErrorKind::UnknownFormat, "the file is empty"));
        }
        Ok(Self { head: Cursor::new(head), rest })
    }

    /// The start of the text.
    #[cfg(any(feature = "capture", feature = "files", feature = "gltf", feature = "svg"))]
    pub(crate) fn head(&self) -> &[u8] {
        self.head.get_ref()
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.head.by_ref().chain(&mut self.rest).read(buffer)
    }
}

/// Reads until the end or until `limit` bytes have come. The buffer grows with what arrives, and
/// never past the limit.
pub(crate) fn read_up_to(mut input: impl Read, limit: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    loop {
        let held = bytes.len() as u64;
        let step = (held / 4).max(8 << 10).min(limit - held);
        let count = (bytes.try_reserve_exact(step as usize).map_err(io::Error::from))
            .and_then(|()| input.by_ref().take(step).read_to_end(&mut bytes))
            .map_err(|error| Error::from_io(&error))?;
        if count == 0 || (count as u64) < step {
            return Ok(bytes);
        }
    }
}

/// Reads everything, and refuses more than `megabytes`.
#[cfg(any(feature = "files", feature = "gltf", feature = "svg"))]
pub(crate) fn read_all(input: impl Read, megabytes: u64) -> Result<Vec<u8>, Error> {
    let bytes = read_up_to(input, (megabytes << 20) + 1)?;
    if bytes.len() as u64 > megabytes << 20 { Err(too_many_bytes(megabytes)) } else { Ok(bytes) }
}

#[cfg(any(feature = "capture", feature = "files", feature = "gltf", feature = "svg"))]
pub(crate) fn too_many_bytes(megabytes: u64) -> Error {
    Error::too_many("the file", megabytes as usize, "MB")
}

/// UTF-8 if the bytes are that, and otherwise Windows-1252, which is what Excel saves.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}
