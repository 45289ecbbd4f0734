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
// Puts a badge on each item that needs a feature.
#![cfg_attr(docsrs, feature(doc_cfg))]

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
#[cfg(feature = "std")]
pub use clock::Stopwatch;
pub use clock::{ButtonLatch, ButtonState, Clock, MotionLatch};
pub use curve::{
    Bezier, CatmullRom, CatmullRomKind, DeCasteljau, NearestPoint, OrientedPath, Path, PathBuilder,
    PathPiece,
};
pub use easing::{Ease, Easing, Mirrored, Reversed, StepPosition, ease_f32};
pub use error::{Error, ErrorKind};
#[cfg(feature = "json")]
pub use keyframe::AnyTrack;
#[cfg(feature = "serde")]
pub use keyframe::TrackValue;
pub use keyframe::{Key, Outside, Span, Tangent, Track, TrackCursor};
#[cfg(feature = "derive")]
pub use midstep_derive::{Displace, Interpolate};
pub use pacer::Pacer;
pub use pose::{Pose2, Pose3, Velocity2, Velocity3};
pub use remote::{Arrival, Playout, PlayoutCounts, Remote, RemoteEvents, Remotes};
pub use render::{Bodies, BodyId, Mode, Pose, PoseOutput, Recorded, Tracked, blend_poses};
pub use simd::simd_level;
pub use smooth::{
    Correction, Fling, HalfLife, SlicePace, Smoother, Spring, SpringTuning, move_towards,
    smooth_slice, smooth_slice_moving, spring_slice, spring_slice_moving,
};
pub use time::{Frame, Rate, Tick};
pub use tween::{Part, Playable, Played, Sequence, Timeline, Turn, Tween};
pub use value::{
    Angle, Displace, Float, Interpolate, Rotation, Vector, checked_inverse_lerp, clamp01,
    inverse_lerp, lerp, lerp_angle, lerp_clamped, remap, remap_clamped, smootherstep, smoothstep,
};
