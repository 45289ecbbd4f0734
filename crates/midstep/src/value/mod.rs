//! Values that can be blended: the traits, `lerp` and its family, angles and rotations.

pub(crate) mod angle;
mod compound;
pub(crate) mod float;
mod lerp;
pub(crate) mod quaternion;
mod rotation;
pub(crate) mod slerp;
mod traits;
mod turn;
pub(crate) mod turning;
pub(crate) mod vector;

pub use angle::{Angle, lerp_angle};
pub use float::Float;
pub use lerp::{
    checked_inverse_lerp, clamp01, inverse_lerp, lerp, lerp_clamped, remap, remap_clamped,
    smootherstep, smoothstep,
};
pub use rotation::Rotation;
pub use traits::{Displace, Interpolate, Vector};
