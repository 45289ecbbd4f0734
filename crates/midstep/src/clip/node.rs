//! One node of a skeleton, as it is at rest.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::decompose::decompose;
use super::matrix::Rows;
use crate::Pose3;

/// A joint, or anything else that has a place in a [`Skeleton`](crate::Skeleton).
///
/// A node is plain data. It is checked when a skeleton takes it.
///
/// ```
/// use midstep::{Pose3, Rotation, SkeletonNode};
///
/// let head = SkeletonNode::new(Some(0), Pose3::new([0.0, 1.5, 0.0], Rotation::IDENTITY))
///     .with_name("Head")
///     .with_weights([0.0, 1.0]);
/// assert_eq!((head.name(), head.parent()), (Some("Head"), Some(0)));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct SkeletonNode {
    name: Option<String>,
    parent: Option<usize>,
    rest: Pose3,
    weights: Vec<f32>,
    /// What a matrix held that a pose cannot. It is applied before the pose.
    pub(super) shear: Option<Box<Rows>>,
}

impl SkeletonNode {
    /// A node with the index of its parent, if it has one, and its pose in that parent's frame.
    pub fn new(parent: Option<usize>, rest: Pose3) -> Self {
        Self { name: None, parent, rest, weights: Vec::new(), shear: None }
    }

    /// A node whose place in its parent is a matrix, given as three rows as in
    /// [`Pose3::to_matrix`]. A mirror becomes a negative x scale. Shear, which a pose cannot hold,
    /// stays with the node and is still part of its world matrix.
    ///
    /// ```
    /// use midstep::SkeletonNode;
    ///
    /// let rows = [[-2.0, 0.0, 0.0, 7.0], [0.0, 3.0, 0.0, 8.0], [0.0, 0.0, 4.0, 9.0]];
    /// let rest = SkeletonNode::from_matrix(None, rows).rest();
    /// assert_eq!((rest.position, rest.scale), ([7.0, 8.0, 9.0], [-2.0, 3.0, 4.0]));
    /// ```
    pub fn from_matrix(parent: Option<usize>, rows: [[f32; 4]; 3]) -> Self {
        let (rest, shear) = decompose(rows);
        Self { shear: shear.map(Box::new), ..Self::new(parent, rest) }
    }

    /// This node with a name, by which [`Skeleton::find`](crate::Skeleton::find) finds it.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// This node with morph targets, one for each of these weights at rest.
    #[must_use]
    pub fn with_weights(self, weights: impl Into<Vec<f32>>) -> Self {
        Self { weights: weights.into(), ..self }
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The index of its parent, if it has one.
    pub fn parent(&self) -> Option<usize> {
        self.parent
    }

    /// Its pose in its parent's frame when nothing animates it.
    pub fn rest(&self) -> Pose3 {
        self.rest
    }

    /// The weight of each of its morph targets when nothing animates it.
    pub fn weights(&self) -> &[f32] {
        &self.weights
    }
}
