//! The bytes of buffers and of their views, fetched or unpacked when first needed.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::fs::File;
use std::path::Path;

use data_url::DataUrl;
use meshoptimizer_rs::Workspace;
use meshoptimizer_rs::codec::{BufferView, Filter, Mode};
use serde::Deserialize;
use serde_json::Value;

use super::MAX_MEGABYTES;
use super::address::{cannot_open, is_embedded, locate};
use super::document::{Document, part};
use crate::Error;
use crate::room::afford;
use crate::text::read_up_to;

/// Bytes that are got once. A failure is kept too, so that many channels cannot repeat the work.
type Fetched<T> = OnceCell<Result<T, Error>>;

/// Nothing about a buffer is looked at until a view needs it, so a mesh's own may be anywhere.
pub(super) struct Buffers<'a> {
    document: &'a Document,
    folder: Option<&'a Path>,
    buffers: Vec<Fetched<Cow<'a, [u8]>>>,
    unpacked_views: Vec<Fetched<Vec<u8>>>,
    /// How much more may be read from files, or unpacked.
    allowance: Cell<u64>,
}

/// A stretch of a buffer: a view, or the compressed form of one.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stretch {
    buffer: usize,
    byte_offset: Option<u64>,
    byte_length: u64,
    byte_stride: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Packing<'a> {
    byte_stride: usize,
    count: usize,
    mode: &'a str,
    filter: Option<&'a str>,
}

impl<'a> Buffers<'a> {
    pub(super) fn new(document: &'a Document, folder: Option<&'a Path>) -> Result<Self, Error> {
        let [buffers, views] = ["buffers", "bufferViews"].map(|name| document.list(name).len());
        afford(((buffers + views) * size_of::<Fetched<Vec<u8>>>()) as u64, "the buffer views")?;
        let held = document.binary().map_or(0, |chunk| chunk.len() as u64);
        Ok(Self {
            document,
            folder,
            buffers: vec![OnceCell::new(); buffers],
            unpacked_views: vec![OnceCell::new(); views],
            allowance: Cell::new((MAX_MEGABYTES << 20) - held),
        })
    }

    /// A view's bytes, and its stride if it has one. A compressed view is unpacked unless the file
    /// also has its plain data.
    pub(super) fn view(&self, index: usize) -> Result<(&[u8], Option<usize>), Error> {
        let place = format!("bufferViews[{index}]");
        let view: Stretch = self.document.get("bufferViews", index)?;
        let bytes = match (self.stretch(&view, &place), self.document.compression(index)) {
            (Err(_), Some(packed)) => {
                let unpack = || self.unpack(packed, &format!("the meshopt data of {place}"));
                self.unpacked_views[index].get_or_init(unpack).as_ref().map_err(Error::clone)?
            }
            (plain, _) => plain?,
        };
        Ok((bytes, view.byte_stride))
    }

    fn stretch(&self, stretch: &Stretch, place: &str) -> Result<&[u8], Error> {
        let (number, start) = (stretch.buffer, stretch.byte_offset.unwrap_or(0));
        let entry = self.document.entry("buffers", number)?;
        let bytes = self.buffers[number].get_or_init(|| self.fetch(number, entry)).as_ref();
        let bytes = bytes.map_err(|error| error.clone().within(&format!("buffers[{number}]")))?;
        let (end, length) = (start.saturating_add(stretch.byte_length), bytes.len());
        if end > length as u64 {
            return Err(Error::invalid(format_args!(
                "{place} ends at byte {end}, past the {length} of buffers[{number}]"
            )));
        }
        Ok(&bytes[start as usize..end as usize])
    }

    fn unpack(&self, entry: &Value, place: &str) -> Result<Vec<u8>, Error> {
        let packed = self.stretch(&part(entry, place)?, place)?;
        let Packing { byte_stride, count, mode, filter } = part(entry, place)?;
        let size = (count as u64).saturating_mul(byte_stride as u64);
        self.spend(size)?;
        afford(size, place)?;
        let unpack = || {
            let (mode, filter) = (Mode::parse(mode)?, Filter::parse(filter.unwrap_or("NONE"))?);
            BufferView::new(mode, filter, count, byte_stride)?
                .decode(packed, &mut Workspace::default())
        };
        unpack()
            .map_err(|error| Error::invalid(format_args!("{place} cannot be unpacked: {error}")))
    }

    /// Exactly a buffer's `byteLength` of bytes.
    fn fetch(&self, index: usize, entry: &Value) -> Result<Cow<'a, [u8]>, Error> {
        let length: u64 = part(&entry["byteLength"], "byteLength")?;
        let mut bytes = match (entry["uri"].as_str(), self.document.binary()) {
            (Some(uri), _) if is_embedded(uri) => {
                // The decoder's `Vec` doubles as it grows.
                afford((uri.len() as u64 * 3 / 4).next_power_of_two(), "the embedded data")?;
                let decoded = DataUrl::process(uri).ok().and_then(|url| url.decode_to_vec().ok());
                decoded.ok_or_else(|| Error::invalid("the data URI is not valid base64"))?.0.into()
            }
            (Some(uri), _) => {
                let (path, failed) = (locate(uri, self.folder)?, |error| cannot_open(uri, &error));
                let size = path.metadata().map_err(failed)?.len().min(length);
                self.spend(size)?;
                read_up_to(File::open(path).map_err(failed)?, size)?.into()
            }
            (None, Some(chunk)) if index == 0 => Cow::Borrowed(chunk),
            (None, _) => return Err(Error::invalid("there is no uri and no binary chunk")),
        };
        let found = bytes.len();
        match &mut bytes {
            _ if length > found as u64 => {
                return Err(Error::invalid(format_args!(
                    "the data is cut short: it has {found} bytes, but byteLength is {length}"
                )));
            }
            Cow::Borrowed(bytes) => *bytes = &bytes[..length as usize],
            Cow::Owned(bytes) => bytes.truncate(length as usize),
        }
        Ok(bytes)
    }

    fn spend(&self, bytes: u64) -> Result<(), Error> {
        let too_many = || Error::too_many("the file", MAX_MEGABYTES as usize, "MB of buffers");
        self.allowance.set(self.allowance.get().checked_sub(bytes).ok_or_else(too_many)?);
        Ok(())
    }
}
