//! The matrices that bend a mesh.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::MatrixOutput;
use super::matrix::Rows;
use crate::{Error, Interpolate};

/// The nodes of a [`Skeleton`](crate::Skeleton) that move a mesh, which are its joints.
///
/// Each joint has an inverse bind matrix, which takes the mesh as it was modelled into that joint's
/// frame. The joint's world matrix times that is its skinning matrix, which a vertex shader takes.
///
/// ```
/// use midstep::{Pose3, Rotation, Skin};
///
/// let along = |x| Pose3::new([x, 0.0_f32, 0.0], Rotation::IDENTITY).to_matrix();
/// // Node 1 was at x = 3 when the mesh was bound to it, and is now at 5.
/// let skin = Skin::new([(1, along(-3.0))])?;
/// let mut joints = [[[0.0; 4]; 3]];
/// skin.matrices(&[along(0.0), along(5.0)], &mut joints)?;
/// assert_eq!(joints, [along(2.0)]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Skin {
    name: Option<String>,
    joints: Vec<usize>,
    inverse_binds: Vec<Rows>,
    /// How many world matrices it takes to reach every joint.
    reach: usize,
}

impl Skin {
    /// A skin from each joint's node and inverse bind matrix, in the order in which the mesh numbers
    /// them. A matrix is three rows, as in [`Pose3::to_matrix`](crate::Pose3::to_matrix).
    ///
    /// # Errors
    /// If a matrix holds NaN or an infinity.
    pub fn new(joints: impl IntoIterator<Item = (usize, [[f32; 4]; 3])>) -> Result<Self, Error> {
        let (joints, inverse_binds): (Vec<_>, Vec<_>) = joints.into_iter().unzip();
        if let Some(joint) = inverse_binds.iter().position(|matrix| !matrix.all_finite()) {
            let reason = "its inverse bind matrix is not finite";
            return Err(Error::invalid(&format!("joints[{joint}]"), reason));
        }
        let reach = joints.iter().max().map_or(0, |last| last.saturating_add(1));
        Ok(Self { name: None, joints, inverse_binds, reach })
    }

    /// This skin with a name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The index of each joint's node.
    pub fn joints(&self) -> &[usize] {
        &self.joints
    }

    /// Each joint's inverse bind matrix, as three rows.
    pub fn inverse_binds(&self) -> &[[[f32; 4]; 3]] {
        &self.inverse_binds
    }

    /// Writes each joint's skinning matrix, given the skeleton's
    /// [`world_matrices`](crate::Skeleton::world_matrices). It allocates nothing, and items of `out`
    /// past the last joint are left as they are.
    ///
    /// # Errors
    /// If `world` is too short to hold every joint's node, or `out` to hold every joint.
    pub fn matrices<M: MatrixOutput>(&self, world: &[M], out: &mut [M]) -> Result<(), Error> {
        Error::check_length("world", world.len().min(self.reach), self.reach)?;
        let out = Error::check_room(out, self.joints.len())?;
        M::products(world, &self.joints, &self.inverse_binds, out);
        Ok(())
    }
}
