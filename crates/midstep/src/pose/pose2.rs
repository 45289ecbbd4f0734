//! Poses in the plane.

use core::f32::consts::TAU;

use super::Velocity2;
use super::parts::{blend_by_parts, drawn_scale, is_between, plain_lerp, plain_scale, unscaled};
use crate::simd::Lanes;
use crate::value::vector;
use crate::{Angle, Displace, Float, Interpolate, math};

/// Where a 2D body is: scaled, then turned, then moved. `F` is the precision of the position.
///
/// ```
/// use midstep::{Pose2, lerp};
///
/// let half_way = lerp(Pose2::new([0.0, 0.0], 0.0), Pose2::new([10.0, 4.0], 1.0), 0.5);
/// assert_eq!(half_way, Pose2::new([5.0, 2.0], 0.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Pose2<F = f32> {
    /// The position of the body's origin.
    pub position: [F; 2],
    /// Radians from the x axis towards the y axis. It blends as an [`Angle`].
    pub angle: f32,
    /// The scale along each of the body's own axes. A negative one mirrors it.
    pub scale: [f32; 2],
}

blend_by_parts!(Pose2, Velocity2, angle: Angle, Angle, |angle: Angle| angle.0);

impl<F: Float> Pose2<F> {
    /// A pose at scale 1.
    #[inline]
    pub const fn new(position: [F; 2], angle: f32) -> Self {
        Self { position, angle, scale: [1.0; 2] }
    }

    /// The world pose of `child`, which is given in this pose's frame.
    ///
    /// It equals the product of the two matrices when this pose's scale has the same size on both
    /// axes, mirrored or not. Otherwise the product has shear, which a pose cannot hold: the
    /// position is still exact, and the scales multiply axis by axis.
    ///
    /// ```
    /// use midstep::Pose2;
    ///
    /// let (ship, turret) = (Pose2::new([100.0, 0.0], 0.0), Pose2::new([1.0, 0.0], 0.5));
    /// assert_eq!(ship.compose(turret), Pose2::new([101.0, 0.0], 0.5));
    /// assert_eq!(ship.compose(turret).relative_to(ship), turret);
    /// ```
    pub fn compose(self, child: Self) -> Self {
        let scaled = [0, 1].map(|i| child.position[i].to_f64() * f64::from(self.scale[i]));
        let offset = turned(scaled, self.angle);
        Self {
            position: [0, 1].map(|i| F::from_f64(self.position[i].to_f64() + offset[i])),
            angle: self.angle + self.mirrored(child.angle),
            scale: [0, 1].map(|i| self.scale[i] * child.scale[i]),
        }
    }

    /// This pose in the frame of `parent`: the inverse of [`compose`](Self::compose). Along an
    /// axis on which the parent's scale is zero, the position and scale are 0.
    pub fn relative_to(self, parent: Self) -> Self {
        let offset = [0, 1].map(|i| self.position[i].to_f64() - parent.position[i].to_f64());
        let local = turned(offset, -parent.angle);
        Self {
            position: [0, 1].map(|i| F::from_f64(unscaled(local[i], parent.scale[i]))),
            angle: parent.mirrored(self.angle - parent.angle),
            scale: [0, 1].map(|i| unscaled(self.scale[i].into(), parent.scale[i]) as f32),
        }
    }

    /// The 2x3 matrix as its three columns: the x axis, the y axis and the position. It is the
    /// layout of WGSL's `mat3x2<f32>`.
    #[inline]
    pub fn to_matrix(self) -> [[f32; 2]; 3] {
        let [x_axis, y_axis] = axes(self.angle, self.scale);
        [x_axis, y_axis, vector::convert(self.position)]
    }

    /// A child's angle as it appears through this pose's mirror, if it has one.
    fn mirrored(self, angle: f32) -> f32 {
        if (self.scale[0] < 0.0) == (self.scale[1] < 0.0) { angle } else { -angle }
    }

    #[inline(always)]
    fn plainly_drawn(&self, to: &Self, t: f64) -> Option<Self> {
        if !is_between(t) {
            return None;
        }
        let position = plain_lerp(self.position, &to.position, t)?;
        let scale = plain_scale(self.scale, &to.scale, t)?;
        Some(Self { position, angle: Angle(self.angle).interpolate(&Angle(to.angle), t).0, scale })
    }
}

fn turned([x, y]: [f64; 2], angle: f32) -> [f64; 2] {
    let (sin, cos) = libm::sincos(angle.into());
    [cos * x - sin * y, sin * x + cos * y]
}

/// The scaled x and y axes of a body.
#[inline(always)]
pub(crate) fn axes<L: Lanes>(angle: L, scale: [L; 2]) -> [[L; 2]; 2] {
    // At 2^22 turns an f32 has no fraction of a turn left, and the sine's rounding stops working.
    let limit = angle.splat((1 << 21) as f32);
    let turns = (angle * (1.0 / TAU)).at_least(-limit).at_most(limit);
    let turns = turns + angle * 0.0; // The limits must not hide an angle that is not finite.
    let (sin, cos) = (math::sin_turns(turns), math::cos_turns(turns));
    [[cos * scale[0], sin * scale[0]], [-sin * scale[1], cos * scale[1]]]
}
