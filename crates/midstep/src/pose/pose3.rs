//! Poses in space.

use core::convert::identity;

use super::Velocity3;
use super::parts::{blend_by_parts, drawn_scale, is_between, plain_lerp, plain_scale, unscaled};
use crate::simd::Lanes;
use crate::{Displace, Float, Interpolate, Rotation};

/// Where a 3D body is: scaled, then rotated, then moved. `F` is the precision of the position.
///
/// ```
/// use midstep::{Pose3, Rotation, lerp};
///
/// let far = Pose3::new([1e9_f64, 0.0, 0.0], Rotation::IDENTITY);
/// let further = Pose3::new([1e9 + 1.0, 0.0, 0.0], Rotation::IDENTITY);
/// assert_eq!(lerp(far, further, 0.25).position[0], 1e9 + 0.25);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Pose3<F = f32> {
    /// The position of the body's origin.
    pub position: [F; 3],
    /// The rotation about that origin.
    pub rotation: Rotation,
    /// The scale along each of the body's own axes. A negative one mirrors it.
    pub scale: [f32; 3],
}

blend_by_parts!(Pose3, Velocity3, rotation: Rotation, identity, identity);

impl<F: Float> Pose3<F> {
    /// A pose at scale 1.
    #[inline]
    pub const fn new(position: [F; 3], rotation: Rotation) -> Self {
        Self { position, rotation, scale: [1.0; 3] }
    }

    /// The world pose of `child`, which is given in this pose's frame.
    ///
    /// It equals the product of the two matrices when this pose's scale has the same size on all
    /// axes, mirrored or not. Otherwise the product has shear, which a pose cannot hold: the
    /// position is still exact, and the scales multiply axis by axis.
    ///
    /// ```
    /// use midstep::{Pose3, Rotation};
    ///
    /// let ship = Pose3::new([100.0, 0.0, 0.0], Rotation::IDENTITY);
    /// let turret = Pose3::new([1.0, 0.0, 0.0], Rotation::IDENTITY);
    /// assert_eq!(ship.compose(turret).position, [101.0, 0.0, 0.0]);
    /// assert_eq!(ship.compose(turret).relative_to(ship), turret);
    /// ```
    pub fn compose(self, child: Self) -> Self {
        let scaled = [0, 1, 2].map(|i| child.position[i].to_f64() * f64::from(self.scale[i]));
        let offset = self.rotation.rotate(scaled);
        Self {
            position: [0, 1, 2].map(|i| F::from_f64(self.position[i].to_f64() + offset[i])),
            rotation: self.rotation.compose(self.mirrored(child.rotation)),
            scale: [0, 1, 2].map(|i| self.scale[i] * child.scale[i]),
        }
    }

    /// This pose in the frame of `parent`: the inverse of [`compose`](Self::compose). Along an
    /// axis on which the parent's scale is zero, the position and scale are 0.
    pub fn relative_to(self, parent: Self) -> Self {
        let back = parent.rotation.inverse();
        let offset = [0, 1, 2].map(|i| self.position[i].to_f64() - parent.position[i].to_f64());
        let local = back.rotate(offset);
        Self {
            position: [0, 1, 2].map(|i| F::from_f64(unscaled(local[i], parent.scale[i]))),
            rotation: parent.mirrored(back.compose(self.rotation)),
            scale: [0, 1, 2].map(|i| unscaled(self.scale[i].into(), parent.scale[i]) as f32),
        }
    }

    /// The 3x4 matrix as its three rows, each ending with a coordinate of the position. It is the
    /// usual layout for GPU instances, and that of Vulkan's `VkTransformMatrixKHR`.
    #[inline]
    pub fn to_matrix(self) -> [[f32; 4]; 3] {
        rows(self.position.map(|x| x.to_f64() as f32), self.rotation.0, self.scale)
    }

    #[inline(always)]
    fn plainly_drawn(&self, to: &Self, t: f64) -> Option<Self> {
        if !is_between(t) {
            return None;
        }
        let position = plain_lerp(self.position, &to.position, t)?;
        if self.shape() == to.shape() {
            // Most bodies only move. Any blend of equal numbers is this sum, which turns -0 into 0.
            let (Rotation([x, y, z, w]), [i, j, k]) = (self.rotation, self.scale);
            let rotation = Rotation([x + 0.0, y + 0.0, z + 0.0, w + 0.0]);
            return Some(Self { position, rotation, scale: [i + 0.0, j + 0.0, k + 0.0] });
        }
        let scale = plain_scale(self.scale, &to.scale, t)?;
        Some(Self { position, rotation: self.rotation.between(to.rotation, t), scale })
    }

    /// The bits of the rotation and the scale, in as few integers as hold them.
    #[inline(always)]
    fn shape(&self) -> (u64, u64, u64, u32) {
        let (Rotation([x, y, z, w]), [i, j, k]) = (self.rotation, self.scale);
        let pair = |low: f32, high: f32| u64::from(low.to_bits()) | u64::from(high.to_bits()) << 32;
        (pair(x, y), pair(z, w), pair(i, j), k.to_bits())
    }

    /// A child's rotation as it appears through this pose's mirrors, if it has any.
    fn mirrored(self, Rotation([x, y, z, w]): Rotation) -> Rotation {
        let [i, j, k] = self.scale.map(|scale| if scale < 0.0 { -1.0 } else { 1.0 });
        Rotation([x * j * k, y * i * k, z * i * j, w])
    }
}

/// The rows of the matrix of a pose.
#[inline(always)]
pub(crate) fn rows<L: Lanes>(position: [L; 3], [x, y, z, w]: [L; 4], s: [L; 3]) -> [[L; 4]; 3] {
    let one = x.splat(1.0);
    let (x2, y2, z2) = (x + x, y + y, z + z);
    let (xx, yy, zz) = (x * x2, y * y2, z * z2);
    let (xy, xz, yz) = (x * y2, x * z2, y * z2);
    let (wx, wy, wz) = (w * x2, w * y2, w * z2);
    [
        [(one - (yy + zz)) * s[0], (xy - wz) * s[1], (xz + wy) * s[2], position[0]],
        [(xy + wz) * s[0], (one - (xx + zz)) * s[1], (yz - wx) * s[2], position[1]],
        [(xz - wy) * s[0], (yz + wx) * s[1], (one - (xx + yy)) * s[2], position[2]],
    ]
}
