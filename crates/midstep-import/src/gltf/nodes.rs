//! From a document's nodes to a skeleton.

use midstep::{Pose3, Rotation, Skeleton, SkeletonNode};
use serde::Deserialize;
use serde_json::Value;

use super::Clip;
use super::clip::weight_count;
use super::document::{Document, part};
use crate::Error;
use crate::room::afford;

/// The most morph weights in all. Nodes that share a mesh each have their own.
const MAX_WEIGHTS: usize = 10_000_000;

/// About the most memory that a node takes besides its name and weights, in lists that may be half
/// empty.
const NODE_BYTES: usize = 2 * size_of::<SkeletonNode>() + 192;

/// How far a matrix's last row may be from (0, 0, 0, 1). One that was inverted in `f32` is a little.
const AFFINE_WITHIN: f32 = 1e-3;

pub(super) fn read(document: &Document, clips: &[Clip]) -> Result<Skeleton, Error> {
    let entries = document.list("nodes");
    let counts = weight_counts(document, clips)?;
    let names: usize =
        entries.iter().filter_map(|entry| entry["name"].as_str()).map(str::len).sum();
    let weights = size_of::<f32>() * counts.iter().sum::<usize>();
    afford((NODE_BYTES * entries.len() + names + weights) as u64, "the nodes")?;

    let mut nodes = Vec::with_capacity(entries.len());
    for (index, (entry, parent)) in entries.iter().zip(parents(entries)?).enumerate() {
        let within = |error: Error| error.within(&format!("nodes[{index}]"));
        let node = placed(entry, parent).map_err(within)?;
        let node = node.with_weights(rest_weights(document, entry, counts[index]).map_err(within)?);
        nodes.push(match entry["name"].as_str() {
            None | Some("") => node,
            Some(name) => node.with_name(name),
        });
    }
    Skeleton::new(nodes).map_err(Error::invalid)
}

fn parents(entries: &[Value]) -> Result<Vec<Option<usize>>, Error> {
    let mut parents = vec![None; entries.len()];
    for (index, entry) in entries.iter().enumerate() {
        let place = format!("nodes[{index}].children");
        for child in part::<Option<Vec<usize>>>(&entry["children"], &place)?.into_iter().flatten() {
            let missing = || Error::invalid(format_args!("{place}: nodes[{child}] does not exist"));
            let earlier = parents.get_mut(child).ok_or_else(missing)?.replace(index);
            if let Some(earlier) = earlier.filter(|&earlier| earlier != index) {
                return Err(Error::invalid(format_args!(
                    "nodes[{child}] has two parents, nodes[{earlier}] and nodes[{index}]"
                )));
            }
        }
    }
    Ok(parents)
}

fn placed(entry: &Value, parent: Option<usize>) -> Result<SkeletonNode, Error> {
    fn field<'a, T: Deserialize<'a>>(entry: &'a Value, name: &str) -> Result<Option<T>, Error> {
        part(&entry[name], name)
    }
    if !entry.is_object() {
        return Err(Error::invalid("expected an object"));
    }
    let matrix = field(entry, "matrix")?.map(|columns| affine(&columns)).transpose()?;
    // An identity says nothing, so it gives way to the parts if a file has both.
    if let Some(rows) = matrix.filter(|&rows| rows != Pose3::<f32>::default().to_matrix()) {
        return Ok(SkeletonNode::from_matrix(parent, rows));
    }
    let rest = Pose3 {
        position: field(entry, "translation")?.unwrap_or_default(),
        rotation: field(entry, "rotation")?.map_or(Rotation::IDENTITY, Rotation::from_xyzw),
        scale: field(entry, "scale")?.unwrap_or([1.0; 3]),
    };
    Ok(SkeletonNode::new(parent, rest))
}

/// The top three rows of a matrix that is stored column by column.
pub(super) fn affine(columns: &[f32; 16]) -> Result<[[f32; 4]; 3], Error> {
    let [rows @ .., last] = [0, 1, 2, 3].map(|row| [0, 4, 8, 12].map(|start| columns[start + row]));
    if last.iter().zip([0.0, 0.0, 0.0, 1.0]).all(|(x, right)| (x - right).abs() <= AFFINE_WITHIN) {
        return Ok(rows);
    }
    Err(Error::invalid(format_args!(
        "the matrix's last row is {last:?}, not [0, 0, 0, 1]; glTF stores a matrix column by column"
    )))
}

/// A node's own weights, or else its mesh's.
fn given_weights<'a>(document: &'a Document, entry: &'a Value) -> &'a [Value] {
    let of_mesh = || document.mesh(entry)?["weights"].as_array();
    entry["weights"].as_array().or_else(of_mesh).map_or(&[], Vec::as_slice)
}

/// How many morph weights each node has. A file of animations alone says so only in its channels.
fn weight_counts(document: &Document, clips: &[Clip]) -> Result<Vec<usize>, Error> {
    let count =
        |entry| document.morph_targets(entry).unwrap_or(given_weights(document, entry).len());
    let mut counts: Vec<_> = document.list("nodes").iter().map(count).collect();
    for channel in clips.iter().flat_map(Clip::channels) {
        counts[channel.node] = counts[channel.node].max(weight_count(channel));
    }
    if counts.iter().map(|&count| count as u64).sum::<u64>() > MAX_WEIGHTS as u64 {
        return Err(Error::too_many("the skeleton", MAX_WEIGHTS, "morph weights"));
    }
    Ok(counts)
}

fn rest_weights(document: &Document, entry: &Value, count: usize) -> Result<Vec<f32>, Error> {
    let mut weights = vec![0.0; count];
    for (weight, given) in weights.iter_mut().zip(given_weights(document, entry)) {
        *weight = part(given, "weights")?;
    }
    Ok(weights)
}
