//! A path with an orientation at every distance.

mod axes;
mod level;
#[cfg(feature = "serde")]
mod saved;
mod twist_free;

use core::fmt;

use axes::Axes;
use level::Level;
use twist_free::TwistFree;

use super::Path;
use crate::value::vector::convert;
use crate::{Error, Float, Rotation, Vector};

/// A 3D [`Path`] with an orientation at every distance, for a camera, a vehicle or a swept mesh.
///
/// From [`new`](Self::new) it faces along the path and never rolls about it, so it does not flip
/// at an inflection, on a straight or going vertical. Round a [loop](Path::is_closed), the roll
/// needed to meet the start again (half a turn at most) is spread evenly over the length. At a corner
/// it makes the shortest turn, and where the path goes straight back it turns about its own up axis.
///
/// Not rolling is not the same as staying level: on a climbing spiral it leans more and more. For
/// a level horizon, use [`level`](Self::level).
///
/// ```
/// use midstep::{OrientedPath, Path};
///
/// // Along x, then straight up, for a model that faces -z with y up.
/// let path = Path::builder([0.0_f32; 3]).quadratic_to([9.0, 0.0, 0.0], [9.0, 9.0, 0.0]).build()?;
/// let dolly = OrientedPath::new(path, [0.0, 0.0, -1.0], [0.0, 1.0, 0.0])?;
/// let up = dolly.rotation_at(dolly.path().length()).rotate([0.0_f32, 1.0, 0.0]);
/// assert!((up[0] + 1.0).abs() < 1e-6);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone)]
pub struct OrientedPath<V> {
    path: Path<V>,
    /// Forward and up as they were given, which is how they are saved.
    given: [[f64; 3]; 2],
    axes: Axes,
    roll: Roll,
}

#[derive(Clone)]
enum Roll {
    TwistFree(TwistFree),
    Level(Level),
}

impl<V: Vector> OrientedPath<V> {
    /// Orients a path for a model with the given `forward` and `up` axes: -z and y in glTF's
    /// cameras, Bevy and Godot; z and y in Unity; x and z in Unreal. They need not be of
    /// unit length.
    ///
    /// At the start the model is as upright as it can be, taking `up` as the world's up too. It
    /// takes time and memory proportional to the number of pieces.
    ///
    /// # Errors
    /// If the path is not in three dimensions, or the axes are zero, parallel or not finite.
    pub fn new(path: Path<V>, forward: V, up: V) -> Result<Self, Error> {
        Self::with_roll(path, [forward, up].map(convert), false)
    }

    /// Orients a path for a rider that stays level: it turns about `up` and pitches with the slope,
    /// but never leans to a side. The axes are those of [`new`](Self::new).
    ///
    /// On a vertical stretch it keeps the heading with which it arrived. It is never upside down, so
    /// where the path passes through the vertical, as in a loop-the-loop, it spins round at once.
    /// Use `new` for such a path.
    ///
    /// ```
    /// use midstep::{OrientedPath, Path};
    ///
    /// let mut ramp = Path::builder([0.0_f32; 3]);
    /// let ramp = ramp.quadratic_to([9.0, 3.0, 0.0], [9.0, 6.0, 9.0]).build()?;
    /// let cart = OrientedPath::level(ramp, [0.0, 0.0, -1.0], [0.0, 1.0, 0.0])?;
    /// let right = cart.rotation_at(12.0).rotate([1.0_f32, 0.0, 0.0]);
    /// assert!(right[1].abs() < 1e-6);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn level(path: Path<V>, forward: V, up: V) -> Result<Self, Error> {
        Self::with_roll(path, [forward, up].map(convert), true)
    }

    fn with_roll(path: Path<V>, given: [[f64; 3]; 2], is_level: bool) -> Result<Self, Error> {
        if V::LEN != 3 {
            let reason = format_args!("an orientation needs 3 dimensions, but it has {}", V::LEN);
            return Err(Error::invalid("path", reason));
        }
        let axes = Axes::new(given[0], given[1])?;
        let roll = match is_level {
            true => Roll::Level(Level::new(&path, &axes)),
            false => Roll::TwistFree(TwistFree::new(&path, &axes)),
        };
        Ok(Self { path, given, axes, roll })
    }

    /// The path, for its points and length.
    pub fn path(&self) -> &Path<V> {
        &self.path
    }

    /// The rotation that takes the model's forward axis to [`Path::direction_at`], which also says
    /// what a distance off the ends means. It takes O(log n) and does not allocate.
    pub fn rotation_at(&self, distance: impl Float) -> Rotation {
        let (distance, place) = self.path.locate(distance.to_f64());
        let segment = self.path.segment(place);
        Rotation::rounded(match &self.roll {
            Roll::Level(level) => level.frame(&self.axes, place, &segment),
            Roll::TwistFree(frames) => {
                frames.frame(&self.axes, place, distance, segment.direction(place.t))
            }
        })
    }
}

impl<V> fmt::Debug for OrientedPath<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OrientedPath")
            .field("path", &self.path)
            .field("forward", &self.given[0])
            .field("up", &self.given[1])
            .field("level", &matches!(self.roll, Roll::Level(_)))
            .finish_non_exhaustive()
    }
}
