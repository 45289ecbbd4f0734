//! From a document's skins to joints and their inverse bind matrices.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use midstep::{Pose3, Skin};
use serde::Deserialize;
use serde_json::Value;

use super::accessor::Accessor;
use super::buffer::Buffers;
use super::document::{Document, part};
use super::nodes::affine;
use crate::Error;
use crate::error::quoted;
use crate::room::afford;

/// The most inverse bind matrices in all the accessors that are read.
const MAX_MATRICES: usize = 1_000_000;

/// About the most memory that a skin or a joint takes, in lists that may be half empty.
const ENTRY_BYTES: usize = 2 * size_of::<Skin>();

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SkinEntry {
    joints: Vec<usize>,
    inverse_bind_matrices: Option<usize>,
}

struct Reader<'a> {
    document: &'a Document,
    buffers: &'a Buffers<'a>,
    /// The numbers of each accessor that has been read, since skins may share one.
    numbers: HashMap<usize, Vec<f32>>,
    matrices: u64,
}

pub(super) fn read<'a>(
    document: &'a Document,
    buffers: &'a Buffers<'a>,
) -> Result<Vec<Skin>, Error> {
    let entries = document.list("skins");
    let parts = |entry: &Value| 1 + entry["joints"].as_array().map_or(0, Vec::len);
    afford((ENTRY_BYTES * entries.iter().map(parts).sum::<usize>()) as u64, "the skins")?;
    let mut reader = Reader { document, buffers, numbers: HashMap::new(), matrices: 0 };
    let skin = |(index, entry): (usize, &Value)| {
        let place = format!("skins[{index}]");
        let skin = reader.skin(part(entry, &place)?).map_err(|error| error.within(&place))?;
        Ok(entry["name"].as_str().into_iter().fold(skin, Skin::with_name))
    };
    entries.iter().enumerate().map(skin).collect()
}

impl Reader<'_> {
    fn skin(
        &mut self,
        SkinEntry { joints, inverse_bind_matrices }: SkinEntry,
    ) -> Result<Skin, Error> {
        joints.iter().try_for_each(|&joint| self.document.entry("nodes", joint).map(drop))?;
        let matrices = match inverse_bind_matrices {
            Some(accessor) => self.inverse_binds(accessor, joints.len())?,
            None => vec![Pose3::<f32>::default().to_matrix(); joints.len()],
        };
        Skin::new(joints.into_iter().zip(matrices)).map_err(Error::invalid)
    }

    fn inverse_binds(&mut self, index: usize, joints: usize) -> Result<Vec<[[f32; 4]; 3]>, Error> {
        let accessor = Accessor::new(self.document, index, &[16])?;
        if let Some(name) = self.document.unknown_extension(&Value::Null, [index; 2]) {
            return Err(accessor.refuse(format_args!("it needs the extension {}", quoted(name))));
        }
        if accessor.count < joints as u64 {
            let count = accessor.count;
            return Err(
                accessor.refuse(format_args!("it has {count} matrices for {joints} joints"))
            );
        }
        let numbers = match self.numbers.entry(index) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                self.matrices = self.matrices.saturating_add(accessor.count);
                if self.matrices > MAX_MATRICES as u64 {
                    return Err(Error::too_many("the file", MAX_MATRICES, "inverse bind matrices"));
                }
                accessor.stored(self.buffers)?;
                afford(accessor.count * size_of::<[f32; 16]>() as u64, "the skins")?;
                new.insert(accessor.read(self.buffers)?)
            }
        };
        let rows = |(joint, columns)| {
            affine(columns)
                .map_err(|error| accessor.refuse(format_args!("element {joint}: {error}")))
        };
        numbers.as_chunks().0.iter().take(joints).enumerate().map(rows).collect()
    }
}
