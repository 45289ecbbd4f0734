//! An accessor's numbers: strided, normalised and sparse.

use gltf_json::accessor::{ComponentType, sparse::Sparse};
use gltf_json::validation::Checked;

use super::buffer::Buffers;
use super::document::Document;
use crate::Error;

/// An accessor whose type is known to be the one expected.
pub(super) struct Accessor {
    pub(super) index: usize,
    pub(super) count: u64,
    width: usize,
    component: ComponentType,
    normalized: bool,
    view: Option<usize>,
    offset: u64,
    sparse: Option<Sparse>,
}

impl Accessor {
    /// `width` is the number of components that an element must have: 1, 3 or 4.
    pub(super) fn new(document: &Document, index: usize, width: usize) -> Result<Self, Error> {
        let entry: gltf_json::Accessor = document.get("accessors", index)?;
        let refuse =
            |reason: &str| Err(Error::invalid(format_args!("accessors[{index}]: {reason}")));
        let expected = if width == 1 { "SCALAR".to_owned() } else { format!("VEC{width}") };
        if document.entry("accessors", index)?["type"] != expected {
            return refuse(&format!("the type must be {expected}"));
        }
        let Checked::Valid(component) = entry.component_type else {
            return refuse("the componentType is not known");
        };
        if entry.count.0 == 0 {
            return refuse("the count must be at least 1");
        }
        Ok(Self {
            index,
            count: entry.count.0,
            width,
            component: component.0,
            normalized: entry.normalized,
            view: entry.buffer_view.map(|view| view.value()),
            offset: entry.byte_offset.map_or(0, |offset| offset.0),
            sparse: entry.sparse,
        })
    }

    /// The buffer views that it reads.
    pub(super) fn views(&self) -> impl Iterator<Item = usize> {
        let sparse = self.sparse.iter().flat_map(|s| [s.indices.buffer_view, s.values.buffer_view]);
        sparse.map(|view| view.value()).chain(self.view)
    }

    /// Checks that the data is there, and returns for how many elements: the rest are zeros that
    /// take up no room in the file.
    pub(super) fn stored(&self, buffers: &Buffers) -> Result<u64, Error> {
        let (dense, sparse) = self.locate(buffers)?;
        Ok(dense.or(sparse.map(|[indices, _]| indices)).map_or(0, |run| run.count as u64))
    }

    /// All components of all elements. The caller has bounded `count`.
    pub(super) fn read(&self, buffers: &Buffers) -> Result<Vec<f32>, Error> {
        let (dense, sparse) = self.locate(buffers)?;
        let mut numbers = vec![0.0; self.count as usize * self.width];
        let mut store = |index: usize, element: &[u8]| {
            let components = element.chunks_exact(self.component.size());
            for (number, bytes) in numbers[index * self.width..].iter_mut().zip(components) {
                *number = decode(bytes, self.component, self.normalized);
            }
        };
        dense
            .iter()
            .flat_map(Run::elements)
            .enumerate()
            .for_each(|(index, element)| store(index, element));
        if let Some([indices, values]) = sparse {
            for (index, element) in indices.elements().map(unsigned).zip(values.elements()) {
                if u64::from(index) >= self.count {
                    return Err(self.refuse(format_args!(
                        "sparse index {index} is past its {} elements",
                        self.count
                    )));
                }
                store(index as usize, element);
            }
        }
        match numbers.iter().position(|number| !number.is_finite()) {
            Some(at) => {
                Err(self.refuse(format_args!("element {} holds {}", at / self.width, numbers[at])))
            }
            None => Ok(numbers),
        }
    }

    pub(super) fn refuse(&self, reason: impl std::fmt::Display) -> Error {
        Error::invalid(format_args!("accessors[{}]: {reason}", self.index))
    }

    /// The elements in its own view, and its sparse indices and values.
    fn locate<'a>(
        &self,
        buffers: &'a Buffers,
    ) -> Result<(Option<Run<'a>>, Option<[Run<'a>; 2]>), Error> {
        let run = |view: usize, offset: u64, count: u64, size: usize| {
            let (bytes, stride) = buffers
                .view(view)
                .map_err(|error| error.within(&format!("accessors[{}]", self.index)))?;
            let stride = stride.filter(|&stride| stride != 0).unwrap_or(size);
            if stride < size {
                return Err(self.refuse(format_args!(
                    "the byteStride of bufferViews[{view}] is less than an element's {size} bytes"
                )));
            }
            let span = u128::from(count.saturating_sub(1)) * stride as u128 + size as u128;
            let end = span.saturating_add(offset.into());
            if end > bytes.len() as u128 {
                let length = bytes.len();
                return Err(self.refuse(format_args!(
                    "the data ends at byte {end}, past the {length} of bufferViews[{view}]"
                )));
            }
            Ok(Run { bytes: &bytes[offset as usize..], count: count as usize, size, stride })
        };
        let size = self.width * self.component.size();
        let dense = self.view.map(|view| run(view, self.offset, self.count, size)).transpose()?;
        let Some(Sparse { count, indices, values, .. }) = &self.sparse else {
            return Ok((dense, None));
        };
        let Checked::Valid(index_type) = indices.component_type else {
            return Err(self.refuse("the componentType of the sparse indices is not known"));
        };
        if count.0 > self.count {
            return Err(self.refuse("the sparse count is greater than the count"));
        }
        let indices =
            run(indices.buffer_view.value(), indices.byte_offset.0, count.0, index_type.0.size())?;
        let values = run(values.buffer_view.value(), values.byte_offset.0, count.0, size)?;
        Ok((dense, Some([indices, values])))
    }
}

/// Elements that are known to lie within `bytes`.
#[derive(Clone, Copy)]
struct Run<'a> {
    bytes: &'a [u8],
    count: usize,
    size: usize,
    stride: usize,
}

impl<'a> Run<'a> {
    fn elements(&self) -> impl Iterator<Item = &'a [u8]> {
        self.bytes.chunks(self.stride).take(self.count).map(|element| &element[..self.size])
    }
}

/// One, two or four bytes, the lowest first.
fn unsigned(bytes: &[u8]) -> u32 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte))
}

fn decode(bytes: &[u8], component: ComponentType, normalized: bool) -> f32 {
    let bits = unsigned(bytes);
    let (value, largest) = match component {
        ComponentType::F32 => return f32::from_bits(bits),
        ComponentType::I8 => (f32::from(bits as i8), 127.0),
        ComponentType::U8 => (bits as f32, 255.0),
        ComponentType::I16 => (f32::from(bits as i16), 32_767.0),
        ComponentType::U16 => (bits as f32, 65_535.0),
        ComponentType::U32 => (bits as f32, u32::MAX as f32),
    };
    if normalized { (value / largest).max(-1.0) } else { value }
}
