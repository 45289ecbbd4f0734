//! Smooth motion at any frame rate.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod clock;
mod curve;
mod easing;
mod error;
mod interop;
mod keyframe;
mod math;
mod pacer;
mod pose;
mod render;
mod simd;
mod smooth;
mod time;
mod tween;
mod value;

pub use clock::*;
pub use curve::*;
pub use easing::*;
pub use error::{Error, ErrorKind};
pub use keyframe::*;
#[cfg(feature = "derive")]
pub use midstep_derive::{Displace, Interpolate};
pub use pacer::*;
pub use pose::*;
pub use render::*;
pub use simd::simd_level;
pub use smooth::*;
pub use time::*;
pub use tween::*;
pub use value::*;
