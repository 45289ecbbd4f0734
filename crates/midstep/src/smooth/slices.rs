//! Smoothing and springs over slices of `f32`, by SIMD.

use core::time::Duration;

use super::slice_loops::{smooth, spring};
use super::{HalfLife, SpringTuning};
use crate::Error;

/// How fast the items of a slice move. `T` is a [`HalfLife`] or a [`SpringTuning`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SlicePace<'a, T> {
    /// One setting for every item.
    All(T),
    /// A half-life for each item, from 0 to 1e9 seconds. Springs are critically damped.
    HalfLives(&'a [f32]),
}

/// Smooths each value towards its still target, as [`Smoother::follow`](crate::Smoother::follow)
/// does. Pass vectors as their components, with [`as_flattened_mut`](slice::as_flattened_mut). The
/// items are plain numbers, so they do not wrap round as angles do.
///
/// It works in `f32`, and a smoother works in `f64`, so their last digits can differ. The results
/// are the same on every processor.
///
/// A step can be too small to change an `f32`. Such a step is rounded up to the smallest one that
/// does. So every item reaches its target, but an item that moves in tiny steps may arrive early.
///
/// If an item's target is not finite, the item stays where it is. If the item itself is not finite,
/// or would overflow, it lands on its target.
///
/// ```
/// use midstep::{SlicePace, smooth_slice};
/// use std::time::Duration;
///
/// let mut values = [0.0; 3];
/// let pace = SlicePace::HalfLives(&[1.0, 0.5, 0.0]);
/// smooth_slice(&mut values, &[8.0; 3], pace, Duration::from_secs(1))?;
/// assert_eq!(values, [4.0, 6.0, 8.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Errors
/// If the slices differ in length, or a half-life is out of range. Nothing is changed.
pub fn smooth_slice(
    values: &mut [f32],
    targets: &[f32],
    pace: SlicePace<'_, HalfLife>,
    elapsed: Duration,
) -> Result<(), Error> {
    smooth(values, targets, None, pace, elapsed)
}

/// [`smooth_slice`] for targets that moved at `target_velocities`, in units a second, to end at
/// `targets`. A velocity that is not finite counts as zero.
///
/// # Errors
/// As [`smooth_slice`].
pub fn smooth_slice_moving(
    values: &mut [f32],
    targets: &[f32],
    target_velocities: &[f32],
    pace: SlicePace<'_, HalfLife>,
    elapsed: Duration,
) -> Result<(), Error> {
    smooth(values, targets, Some(target_velocities), pace, elapsed)
}

/// Advances a spring for each value towards its still target, as
/// [`Spring::follow`](crate::Spring::follow) does. These springs have no speed limit, and they may
/// overshoot.
///
/// Small steps and items that are not finite are treated as in [`smooth_slice`], and such an item's
/// velocity becomes zero.
///
/// ```
/// use midstep::{SlicePace, spring_slice};
/// use std::time::Duration;
///
/// let (mut values, mut velocities) = ([0.0; 2], [0.0; 2]);
/// let pace = SlicePace::HalfLives(&[1.0, 0.0]);
/// spring_slice(&mut values, &mut velocities, &[8.0; 2], pace, Duration::from_secs(1))?;
/// assert!((values[0] - 4.0).abs() < 1e-5 && values[1] == 8.0);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Errors
/// As [`smooth_slice`].
pub fn spring_slice(
    values: &mut [f32],
    velocities: &mut [f32],
    targets: &[f32],
    pace: SlicePace<'_, SpringTuning>,
    elapsed: Duration,
) -> Result<(), Error> {
    spring(values, velocities, targets, None, pace, elapsed)
}

/// [`spring_slice`] for targets that moved at `target_velocities`, in units a second, to end at
/// `targets`. A velocity that is not finite counts as zero.
///
/// # Errors
/// As [`smooth_slice`].
pub fn spring_slice_moving(
    values: &mut [f32],
    velocities: &mut [f32],
    targets: &[f32],
    target_velocities: &[f32],
    pace: SlicePace<'_, SpringTuning>,
    elapsed: Duration,
) -> Result<(), Error> {
    spring(values, velocities, targets, Some(target_velocities), pace, elapsed)
}
