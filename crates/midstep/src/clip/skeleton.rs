//! A hierarchy of nodes, checked once, and its world matrices.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::matrix::Rows;
use super::{MatrixOutput, SkeletonNode};
use crate::{Error, Interpolate, Pose3};

const MAX_NODES: usize = 10_000_000;

/// Nodes, each posed in its parent's frame: the joints of a character, or the parts of a machine.
///
/// A skeleton never changes, so any number of characters can share one. Each has its own local
/// poses, one for each node, and its own morph weights, which lie node after node in one slice.
///
/// ```
/// use midstep::{Pose3, Rotation, Skeleton, SkeletonNode};
///
/// let along = |x| Pose3::new([x, 0.0, 0.0], Rotation::IDENTITY);
/// let arm = Skeleton::new([
///     SkeletonNode::new(None, along(10.0)).with_name("Shoulder"),
///     SkeletonNode::new(Some(0), along(1.0)).with_name("Elbow"),
/// ])?;
/// let mut poses = arm.rest_poses();
/// poses[0].scale = [2.0; 3];
///
/// let mut world = [[[0.0; 4]; 3]; 2];
/// arm.world_matrices(&poses, &mut world)?;
/// assert_eq!(world[arm.find("Elbow").unwrap()][0], [2.0, 0.0, 0.0, 12.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Skeleton {
    nodes: Vec<SkeletonNode>,
    /// `[child, parent]`, the shallowest first. Neighbours then seldom wait for each other.
    links: Vec<[u32; 2]>,
    /// Each node that has shear, and that shear.
    sheared: Vec<(usize, Rows)>,
    /// Where each node's morph weights start, and then their total.
    weight_starts: Vec<usize>,
}

impl Skeleton {
    /// A skeleton of these nodes, which keep their indices. A parent may come after its child, and
    /// any number of nodes may have no parent.
    ///
    /// # Errors
    /// If there are more than 10,000,000 nodes; or a node, which the error names, is its own
    /// ancestor, has a parent that does not exist, or holds NaN or an infinity.
    pub fn new(nodes: impl IntoIterator<Item = SkeletonNode>) -> Result<Self, Error> {
        let nodes: Vec<_> = nodes.into_iter().take(MAX_NODES + 1).collect();
        if nodes.len() > MAX_NODES {
            return Err(Error::invalid("nodes", format_args!("the limit is {MAX_NODES}")));
        }
        let (mut links, mut sheared, mut weight_starts) = (Vec::new(), Vec::new(), vec![0]);
        for (index, node) in nodes.iter().enumerate() {
            if !(node.rest().all_finite() && node.shear.iter().all(|shear| shear.all_finite())) {
                return Err(refuse(index, "its rest pose is not finite, or its rotation is zero"));
            }
            if !node.weights().iter().all(f32::all_finite) {
                return Err(refuse(index, "a morph weight is not finite"));
            }
            if let Some(parent) = node.parent().filter(|&parent| parent >= nodes.len()) {
                return Err(refuse(index, &format!("its parent, node {parent}, does not exist")));
            }
            links.extend(node.parent().map(|parent| [index as u32, parent as u32]));
            sheared.extend(node.shear.as_deref().map(|shear| (index, *shear)));
            weight_starts.push(weight_starts[index] + node.weights().len());
        }
        let depths = depths(&nodes)?;
        links.sort_unstable_by_key(|&[child, _]| (depths[child as usize], child));
        Ok(Self { nodes, links, sheared, weight_starts })
    }

    /// The nodes, in the order in which they were given.
    pub fn nodes(&self) -> &[SkeletonNode] {
        &self.nodes
    }

    /// The index of the first node with this name. It looks through them all, so keep the result.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.nodes.iter().position(|node| node.name() == Some(name))
    }

    /// A new buffer of local poses, all at rest.
    pub fn rest_poses(&self) -> Vec<Pose3> {
        self.nodes.iter().map(SkeletonNode::rest).collect()
    }

    /// A new buffer of morph weights, all at rest. It is empty if no node has morph targets.
    pub fn rest_weights(&self) -> Vec<f32> {
        let mut weights = Vec::with_capacity(self.weight_starts[self.nodes.len()]);
        self.nodes.iter().for_each(|node| weights.extend(node.weights()));
        weights
    }

    /// Where a node's morph weights lie in such a buffer. It is empty if there is no such node.
    pub fn weight_range(&self, node: usize) -> Range<usize> {
        match self.weight_starts.get(node..) {
            Some(&[start, end, ..]) => start..end,
            _ => 0..0,
        }
    }

    /// Writes each node's world matrix: that of its parent times that of its own local pose.
    ///
    /// The results are matrices because a turned child of an unevenly scaled parent is sheared,
    /// which no pose can describe. It allocates nothing. Items of `out` past the last node are left
    /// as they are, and a product too large for an `f32` is not finite.
    ///
    /// # Errors
    /// If there is not one pose for each node, or `out` is shorter.
    pub fn world_matrices<M: MatrixOutput>(
        &self,
        poses: &[Pose3],
        out: &mut [M],
    ) -> Result<(), Error> {
        Error::check_length("poses", poses.len(), self.nodes.len())?;
        let out = Error::check_room(out, poses.len())?;
        M::write(poses, [0.0; 3], out);
        for &(node, shear) in &self.sheared {
            M::products(&[out[node]], &[0], &[shear], &mut out[node..]);
        }
        M::chain(&self.links, out);
        Ok(())
    }
}

fn refuse(node: usize, reason: &str) -> Error {
    Error::invalid(&format!("nodes[{node}]"), reason)
}

/// Each node's depth, counting a root as 1. A chain of any length takes no stack.
fn depths(nodes: &[SkeletonNode]) -> Result<Vec<u32>, Error> {
    const UNKNOWN: u32 = 0;
    const CLIMBING: u32 = u32::MAX;
    let (mut depths, mut climbed) = (vec![UNKNOWN; nodes.len()], Vec::new());
    for start in 0..nodes.len() {
        let mut above = Some(start);
        while let Some(node) = above.filter(|&node| depths[node] == UNKNOWN) {
            depths[node] = CLIMBING;
            climbed.push(node);
            above = nodes[node].parent();
        }
        if let Some(node) = above.filter(|&node| depths[node] == CLIMBING) {
            return Err(refuse(node, "it is its own ancestor, so the hierarchy has a cycle"));
        }
        let known = above.map_or(0, |node| depths[node]);
        climbed.drain(..).rev().zip(known + 1..).for_each(|(node, depth)| depths[node] = depth);
    }
    Ok(depths)
}
