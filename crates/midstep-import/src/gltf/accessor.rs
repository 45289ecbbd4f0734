//! An accessor's numbers: strided, normalised and sparse.

use serde::Deserialize;

use super::buffer::Buffers;
use super::document::Document;
use crate::Error;

/// The types of element, with the number of components in each.
const TYPES: [(&str, usize); 5] =
    [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];

/// An accessor whose type is known to be the one expected.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Accessor {
    #[serde(skip)]
    pub(super) index: usize,
    pub(super) count: u64,
    /// The number of components in an element.
    #[serde(skip)]
    pub(super) width: usize,
    component_type: Component,
    #[serde(default)]
    normalized: bool,
    buffer_view: Option<usize>,
    byte_offset: Option<u64>,
    sparse: Option<Sparse>,
}

#[derive(Deserialize)]
struct Sparse {
    count: u64,
    indices: SparsePart,
    values: SparsePart,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SparsePart {
    buffer_view: usize,
    #[serde(default)]
    byte_offset: u64,
    component_type: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u32")]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl TryFrom<u32> for Component {
    type Error = &'static str;

    fn try_from(code: u32) -> Result<Self, Self::Error> {
        match code {
            5120 => Ok(Self::I8),
            5121 => Ok(Self::U8),
            5122 => Ok(Self::I16),
            5123 => Ok(Self::U16),
            5125 => Ok(Self::U32),
            5126 => Ok(Self::F32),
            _ => Err("the componentType is not known"),
        }
    }
}

impl Component {
    fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }
}

impl Accessor {
    /// `widths` are the numbers of components that an element may have.
    pub(super) fn new(document: &Document, index: usize, widths: &[usize]) -> Result<Self, Error> {
        let accessor = Self { index, ..document.get("accessors", index)? };
        let found = &document.entry("accessors", index)?["type"];
        let allowed = TYPES.into_iter().filter(|(_, width)| widths.contains(width));
        let Some((_, width)) = allowed.clone().find(|(name, _)| found == name) else {
            let names: Vec<_> = allowed.map(|(name, _)| name).collect();
            return Err(accessor.refuse(format_args!("the type must be {}", names.join(" or "))));
        };
        if accessor.count == 0 {
            return Err(accessor.refuse("the count must be at least 1"));
        }
        Ok(Self { width, ..accessor })
    }

    /// The buffer views that it reads.
    pub(super) fn views(&self) -> impl Iterator<Item = usize> {
        let sparse = self.sparse.iter().flat_map(|s| [s.indices.buffer_view, s.values.buffer_view]);
        sparse.chain(self.buffer_view)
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
            let components = element.chunks_exact(self.component_type.size());
            for (number, bytes) in numbers[index * self.width..].iter_mut().zip(components) {
                *number = decode(bytes, self.component_type, self.normalized);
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
        let size = self.width * self.component_type.size();
        let offset = self.byte_offset.unwrap_or(0);
        let dense = self.buffer_view.map(|view| run(view, offset, self.count, size)).transpose()?;
        let Some(Sparse { count, indices, values }) = &self.sparse else {
            return Ok((dense, None));
        };
        let Some(Ok(index_type @ (Component::U8 | Component::U16 | Component::U32))) =
            indices.component_type.map(Component::try_from)
        else {
            return Err(self.refuse("the componentType of the sparse indices is not known"));
        };
        if *count > self.count {
            return Err(self.refuse("the sparse count is greater than the count"));
        }
        let indices = run(indices.buffer_view, indices.byte_offset, *count, index_type.size())?;
        let values = run(values.buffer_view, values.byte_offset, *count, size)?;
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

fn decode(bytes: &[u8], component: Component, normalized: bool) -> f32 {
    let bits = unsigned(bytes);
    let (value, largest) = match component {
        Component::F32 => return f32::from_bits(bits),
        Component::I8 => (f32::from(bits as i8), 127.0),
        Component::U8 => (bits as f32, 255.0),
        Component::I16 => (f32::from(bits as i16), 32_767.0),
        Component::U16 => (bits as f32, 65_535.0),
        Component::U32 => (bits as f32, u32::MAX as f32),
    };
    if normalized { (value / largest).max(-1.0) } else { value }
}
