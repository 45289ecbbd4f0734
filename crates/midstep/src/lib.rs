//! Smooth motion at any frame rate, for any engine.
//!
//! ```
//! use midstep::{Clock, Rate, Tracked};
//! use std::time::Duration;
//!
//! let mut clock = Clock::new(Rate::hz(50)?);
//! let mut x = 0.0;
//! let mut ball = Tracked::new(x);
//!
//! // Once a frame, with the time since the last:
//! let frame = clock.advance(Duration::from_millis(30), |tick| {
//!     x += 100.0 * tick.dt();
//!     ball.record(tick, x);
//! });
//! assert_eq!(ball.sample(frame), 1.0);
//! # Ok::<(), midstep::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | run a simulation in fixed ticks | [`Clock`], [`Pacer`], [`ButtonLatch`], [`MotionLatch`] |
//! | draw between ticks | [`Tracked`], [`Bodies`], [`blend_poses`] |
//! | draw state that arrives late | [`Playout`], [`Remotes`], [`Remote`], [`RemoteEvents`] |
//! | blend values | [`lerp`], [`remap`], [`Angle`], [`Rotation`], [`Pose2`], [`Pose3`] |
//! | follow a target | [`Smoother`], [`Spring`], [`Fling`], [`Correction`] |
//! | animate | [`Easing`], [`Tween`], [`Sequence`], [`Timeline`], [`Track`] |
//! | play a skeleton's clips | [`Skeleton`], [`SkeletonClip`], [`Mixer`], [`Skin`] |
//! | move along a curve | [`Bezier`], [`CatmullRom`], [`Path`], [`OrientedPath`] |
//!
//! Angles are in radians and quaternions in xyzw order. The crate is `no_std` with `alloc`, and has
//! no unsafe code.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | `Stopwatch`, and the choice of SIMD level at run time on x86 |
//! | `derive` | `#[derive(Interpolate)]` and `#[derive(Displace)]` |
//! | `serde` | saving and restoring in mid-motion |
//! | `json` | track and path files |
//! | `rayon` | `Bodies::par_sample_all` |
//! | `glam-032`, `glam-033`, `glam-034`, `nalgebra-035`, `mint-05`, `color-03` | those crates' types |
//! | `bevy-020`, `bevy-color-020` | Bevy's transforms, rotations, directions and colours |

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate self as midstep;
#[cfg(any(feature = "std", test))]
extern crate std;

mod clip;
mod clock;
mod curve;
mod easing;
mod error;
mod interop;
mod keyframe;
mod math;
mod pacer;
mod pose;
mod remote;
mod render;
#[cfg(test)]
mod same_bits;
mod simd;
mod smooth;
mod time;
mod tween;
mod value;

pub use clip::{MatrixOutput, Mixer, NodeTrack, Skeleton, SkeletonClip, SkeletonNode, Skin};
pub use clock::*;
pub use curve::*;
pub use easing::*;
pub use error::{Error, ErrorKind};
pub use keyframe::*;
#[cfg(feature = "derive")]
pub use midstep_derive::{Displace, Interpolate};
pub use pacer::*;
pub use pose::*;
pub use remote::{Arrival, Playout, PlayoutCounts, Remote, RemoteEvents, Remotes};
pub use render::{Bodies, BodyId, Mode, Pose, PoseOutput, Recorded, Tracked, blend_poses};
pub use simd::simd_level;
pub use smooth::*;
pub use time::*;
pub use tween::*;
pub use value::*;
