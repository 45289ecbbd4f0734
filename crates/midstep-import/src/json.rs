//! The limits on a JSON file, which are checked as it is read.

use std::io::{self, Read};

use crate::Error;
use crate::text::{Text, too_many_bytes};

const MAX_MEGABYTES: u64 = 512;

/// JSON text that fails past a size or a number of values.
///
/// Parsed, a value takes many times its two bytes of text, so the size alone does not bound memory.
pub(crate) struct Json<'a> {
    text: Text<'a>,
    bytes: u64,
    values: usize,
    max_values: usize,
}

impl<'a> Json<'a> {
    pub(crate) fn new(text: Text<'a>, max_values: usize) -> Self {
        Self { text, bytes: 0, values: 0, max_values }
    }
}

impl Read for Json<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        self.bytes += count as u64;
        // One of these comes before each value. The few in strings do no harm.
        self.values += buffer[..count].iter().filter(|b| matches!(b, b',' | b'[' | b'{')).count();
        if self.bytes > MAX_MEGABYTES << 20 {
            Err(io::Error::other(too_many_bytes(MAX_MEGABYTES)))
        } else if self.values > self.max_values {
            Err(io::Error::other(Error::too_many("the JSON", self.max_values, "values")))
        } else {
            Ok(count)
        }
    }
}
