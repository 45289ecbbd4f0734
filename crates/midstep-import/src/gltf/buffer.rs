//! Where a buffer's bytes come from, and the rule that none comes from outside the file's folder.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::fs::File;
use std::path::{Path, PathBuf};

use data_url::DataUrl;
use gltf_json::buffer::View;
use percent_encoding::percent_decode_str;

use super::MAX_MEGABYTES;
use super::document::{Document, MESHOPT, part};
use crate::error::quoted;
use crate::text::read_up_to;
use crate::{Error, ErrorKind};

const OUTSIDE: &str = "lies outside the file's folder; move it in, or embed it";

/// Every buffer's address is checked at once. Its bytes are fetched when first needed, so a mesh's
/// own buffer may be missing.
pub(super) struct Buffers<'a> {
    document: &'a Document,
    buffers: Vec<Buffer<'a>>,
    /// How much more may be read from files.
    allowance: Cell<u64>,
}

struct Buffer<'a> {
    source: Source<'a>,
    uri: &'a str,
    length: u64,
    bytes: OnceCell<Cow<'a, [u8]>>,
}

enum Source<'a> {
    Chunk(&'a [u8]),
    Embedded,
    File(PathBuf),
    /// The error to give if the bytes turn out to be needed.
    Unavailable(Error),
}

impl<'a> Buffers<'a> {
    pub(super) fn new(
        document: &'a Document,
        binary: Option<&'a [u8]>,
        folder: Option<&Path>,
    ) -> Result<Self, Error> {
        let buffers = document.list("buffers").iter().enumerate().map(|(index, entry)| {
            let place = format!("buffers[{index}]");
            let uri = entry["uri"].as_str();
            let source = match (uri, binary) {
                (Some(uri), _) => locate(uri, folder).map_err(|error| error.within(&place))?,
                (None, Some(chunk)) if index == 0 => Source::Chunk(chunk),
                (None, _) => {
                    Source::Unavailable(Error::invalid("there is no uri and no binary chunk"))
                }
            };
            let length = part(&entry["byteLength"], &format!("{place}.byteLength"))?;
            Ok(Buffer { source, uri: uri.unwrap_or(""), length, bytes: OnceCell::new() })
        });
        let buffers = buffers.collect::<Result<_, Error>>()?;
        let allowance = (MAX_MEGABYTES << 20) - binary.map_or(0, |chunk| chunk.len() as u64);
        Ok(Self { document, buffers, allowance: Cell::new(allowance) })
    }

    /// Whether a view's data exists only in meshopt's compressed form.
    pub(super) fn is_compressed(&self, view: usize) -> bool {
        let Ok(view) = self.document.entry("bufferViews", view) else { return false };
        let buffer = view["buffer"].as_u64().and_then(|index| self.buffers.get(index as usize));
        MESHOPT.iter().any(|name| view["extensions"][name].is_object())
            && buffer.is_some_and(|buffer| matches!(buffer.source, Source::Unavailable(_)))
    }

    /// A view's bytes, and its stride if it has one.
    pub(super) fn view(&self, index: usize) -> Result<(&[u8], Option<usize>), Error> {
        let view: View = self.document.get("bufferViews", index)?;
        let (number, start) = (view.buffer.value(), view.byte_offset.map_or(0, |offset| offset.0));
        self.document.entry("buffers", number)?;
        let bytes =
            self.bytes(number).map_err(|error| error.within(&format!("buffers[{number}]")))?;
        let end = start.saturating_add(view.byte_length.0);
        if end > bytes.len() as u64 {
            let length = bytes.len();
            let message = format_args!(
                "bufferViews[{index}] ends at byte {end}, past the {length} of buffers[{number}]"
            );
            return Err(Error::invalid(message));
        }
        Ok((&bytes[start as usize..end as usize], view.byte_stride.map(|stride| stride.0)))
    }

    fn bytes(&self, index: usize) -> Result<&[u8], Error> {
        let buffer = &self.buffers[index];
        let bytes = match buffer.bytes.get() {
            Some(bytes) => bytes,
            None => {
                let fetched = self.fetch(buffer)?;
                buffer.bytes.get_or_init(|| fetched)
            }
        };
        let (found, length) = (bytes.len(), buffer.length);
        let whole = usize::try_from(length).ok().and_then(|length| bytes.get(..length));
        whole.ok_or_else(|| {
            Error::invalid(format_args!(
                "the data is cut short: it has {found} bytes, but byteLength is {length}"
            ))
        })
    }

    fn fetch(&self, buffer: &Buffer<'a>) -> Result<Cow<'a, [u8]>, Error> {
        match &buffer.source {
            Source::Chunk(bytes) => Ok(Cow::Borrowed(bytes)),
            Source::Embedded => {
                let decoded =
                    DataUrl::process(buffer.uri).ok().and_then(|url| url.decode_to_vec().ok());
                decoded
                    .map(|(bytes, _)| bytes.into())
                    .ok_or_else(|| Error::invalid("the data URI is not valid base64"))
            }
            Source::File(path) => {
                let failed = |error| cannot_open(buffer.uri, &error);
                let size = path.metadata().map_err(failed)?.len().min(buffer.length);
                let Some(left) = self.allowance.get().checked_sub(size) else {
                    let limit = MAX_MEGABYTES as usize;
                    return Err(Error::too_many("the file", limit, "MB of buffers"));
                };
                self.allowance.set(left);
                Ok(read_up_to(File::open(path).map_err(failed)?, size)?.into())
            }
            Source::Unavailable(error) => Err(error.clone()),
        }
    }
}

fn cannot_open(uri: &str, reason: &dyn std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format_args!("cannot open {}: {reason}", quoted(uri)))
}

fn locate<'a>(uri: &str, folder: Option<&Path>) -> Result<Source<'a>, Error> {
    let refuse = |reason| Error::invalid(format_args!("the uri {} {reason}", quoted(uri)));
    if uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:")) {
        return Ok(Source::Embedded);
    }
    let relative = relative_path(&percent_decode_str(uri).decode_utf8_lossy()).map_err(refuse)?;
    let Some(folder) = folder else {
        let reason = "the file has no folder to look in; open it by its path, or save it as .glb";
        return Ok(Source::Unavailable(cannot_open(uri, &reason)));
    };
    // Resolving links on both sides shows where the bytes really are.
    let folder = Path::new(".").join(folder).canonicalize();
    match folder.and_then(|folder| Ok((folder.join(relative).canonicalize()?, folder))) {
        Ok((path, folder)) if !path.starts_with(&folder) => Err(refuse(OUTSIDE)),
        // Opening a pipe would wait for ever.
        Ok((path, _)) if !path.is_file() => {
            Ok(Source::Unavailable(cannot_open(uri, &"it is not a file")))
        }
        Ok((path, _)) => Ok(Source::File(path)),
        Err(error) => Ok(Source::Unavailable(cannot_open(uri, &error))),
    }
}

/// A decoded URI as a path that stays in its folder, by the same rules on every system.
fn relative_path(uri: &str) -> Result<PathBuf, &'static str> {
    if uri.contains(':') || uri.starts_with("//") {
        return Err("is a URL or names a drive; only files in the same folder are read");
    }
    if uri.starts_with(['/', '\\']) {
        return Err(OUTSIDE);
    }
    let mut path = PathBuf::new();
    for name in uri.split(['/', '\\']) {
        match name {
            "" | "." => {}
            ".." => path.pop().then_some(()).ok_or(OUTSIDE)?,
            name => path.push(name),
        }
    }
    Ok(path)
}
