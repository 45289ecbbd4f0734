//! An orientation along a path that does not twist: the rotation-minimising frame.
//!
//! A frame is carried from one tangent to the next by the shortest turn. That misses a twist equal
//! to the area, on the unit sphere, between the tangent's true track and the great circle. Over a
//! short stretch the area is 4/3 of the triangle through the midpoint, as for a parabola, and it
//! grows with the cube of the parameter; so it is measured once and added back.

use alloc::vec::Vec;
use core::fmt;

use super::Path;
use super::segment::{Point, Segment};
use crate::value::quaternion::{self, Quaternion};
use crate::value::vector::{convert, cross, dot, length, scaled};
use crate::{Error, Float, Rotation, Vector, math};

/// The cosine of the most that the tangent may turn in half a stretch: 0.1 rad.
const GENTLE: f64 = 0.995;

/// The cosine of a turn that counts as going back the same way: within 0.01 rad of half a turn.
const REVERSAL: f64 = -0.99995;

/// The narrowest stretch. A hairpin that is tighter is a corner.
const NARROWEST: f32 = 1.0 / 4096.0;

/// A 3D [`Path`] with an orientation at every distance, for a camera, a vehicle or a swept mesh.
///
/// The orientation faces along the path and never rolls about it, so it does not flip at an
/// inflection, on a straight or going vertical. Round a [loop](Path::is_closed), the roll needed
/// to meet the start again (half a turn at most) is spread evenly over the length. At a corner it
/// makes the shortest turn, and where the path goes straight back it turns about its own up axis.
///
/// Not rolling is not the same as staying level: on a climbing spiral it leans more and more.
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
    axes: Axes,
    stretches: Vec<Stretch>,
    /// Radians of roll for a unit of distance, to close a loop.
    roll_rate: f64,
}

#[derive(Clone, Copy)]
struct Stretch {
    first: u32,
    from: f32,
    width: f32,
    /// The frame at `from`.
    frame: [f32; 4],
    /// The roll, in radians, that the shortest turn over the whole stretch misses.
    twist: f32,
}

/// The model's own axes: unit vectors at right angles.
#[derive(Clone, Copy, Debug)]
struct Axes {
    forward: Point,
    up: Point,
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
        if V::LEN != 3 {
            let reason = format_args!("an orientation needs 3 dimensions, but it has {}", V::LEN);
            return Err(Error::invalid("path", reason));
        }
        let axes = Axes::new(convert(forward), convert(up))?;
        let start = axes.upright(path.segment(path.locate(0.0).1).direction(0.0));
        let (mut stretches, mut frame) = (Vec::new(), start);
        for piece in &path.pieces {
            let segment = piece.segment(&path.points);
            if !segment.is_point() {
                let whole = Stretch {
                    first: piece.first,
                    from: 0.0,
                    width: 1.0,
                    frame: [0.0; 4],
                    twist: 0.0,
                };
                frame = axes.sweep(frame, &segment, whole, &mut stretches);
            }
        }
        stretches.shrink_to_fit();
        let mut roll_rate = 0.0;
        if path.closed && path.table.length > 0.0 {
            let home = axes.facing(frame, quaternion::rotate(start, axes.forward));
            roll_rate = axes.roll_between(home, start) / path.table.length;
        }
        Ok(Self { path, axes, stretches, roll_rate })
    }

    /// The path, for its points and length.
    pub fn path(&self) -> &Path<V> {
        &self.path
    }

    /// The rotation that takes the model's forward axis to [`Path::direction_at`], which also says
    /// what a distance off the ends means. It takes O(log n) and does not allocate.
    pub fn rotation_at(&self, distance: impl Float) -> Rotation {
        let (distance, place) = self.path.locate(distance.to_f64());
        let direction = self.path.segment(place).direction(place.t);
        let begun = |s: &Stretch| (s.first, f64::from(s.from)) <= (place.first, place.t);
        let Some(stretch) = self.stretches[..self.stretches.partition_point(begun)].last() else {
            return Rotation::rounded(self.axes.upright(direction));
        };
        let part = (place.t - f64::from(stretch.from)) / f64::from(stretch.width);
        let roll = f64::from(stretch.twist) * part * part * part + self.roll_rate * distance;
        Rotation::rounded(
            self.axes.rolled(self.axes.facing(convert(stretch.frame), direction), roll),
        )
    }
}

impl Axes {
    fn new(forward: Point, up: Point) -> Result<Self, Error> {
        let unit = |name, [x, y, z]: Point| {
            let unit: Point = convert(quaternion::normalized([x, y, z, 0.0]));
            let usable = unit.iter().all(|x| x.is_finite());
            usable.then_some(unit).ok_or_else(|| Error::invalid(name, "it is zero or not finite"))
        };
        let forward = unit("forward", forward)?;
        let side = cross(forward, unit("up", up)?);
        if length(side) < 1e-6 {
            return Err(Error::invalid("up", "it must not be parallel to forward"));
        }
        Ok(Self { forward, up: unit("up", cross(side, forward))? })
    }

    /// The frame that faces along `direction` with no roll: a turn about up, then a pitch.
    fn upright(&self, direction: Point) -> Quaternion {
        let side = cross(self.up, self.forward);
        let [ahead, aside, above] = [self.forward, side, self.up].map(|axis| dot(axis, direction));
        let level = math::sqrt(ahead * ahead + aside * aside);
        let yaw = if level > 1e-9 { libm::atan2(aside, ahead) } else { 0.0 };
        let pitch = quaternion::from_turn(scaled(side, -libm::atan2(above, level)));
        quaternion::turned(pitch, scaled(self.up, yaw))
    }

    /// `frame` after the shortest turn that faces it along `direction`.
    fn facing(&self, mut frame: Quaternion, direction: Point) -> Quaternion {
        let mut forward = quaternion::rotate(frame, self.forward);
        if dot(forward, direction) < REVERSAL {
            frame = quaternion::product(frame, convert(self.up));
            forward = scaled(forward, -1.0);
        }
        let [x, y, z] = cross(forward, direction);
        let turned = quaternion::product([x, y, z, 1.0 + dot(forward, direction)], frame);
        scaled(turned, 1.0 / length(turned))
    }

    fn rolled(&self, frame: Quaternion, roll: f64) -> Quaternion {
        quaternion::product(frame, quaternion::from_turn(scaled(self.forward, roll)))
    }

    /// The roll from one frame to another that faces the same way.
    fn roll_between(&self, from: Quaternion, to: Quaternion) -> f64 {
        dot(quaternion::turn_between(from, to), quaternion::rotate(from, self.forward))
    }

    /// Carries a frame over a stretch, halving that until it is gentle, and returns it at the end.
    fn sweep(
        &self,
        frame: Quaternion,
        segment: &Segment,
        stretch: Stretch,
        out: &mut Vec<Stretch>,
    ) -> Quaternion {
        let Stretch { from, width, .. } = stretch;
        // The quarters are looked at too, since an S can face one way at its ends and middle.
        let [start, early, middle, late, end] = [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|part| segment.direction(f64::from(from) + part * f64::from(width)));
        let gentle = [start, early, late, end].iter().all(|&other| dot(middle, other) > GENTLE);
        if !gentle && width > NARROWEST {
            let width = 0.5 * width;
            let frame = self.sweep(frame, segment, Stretch { width, ..stretch }, out);
            return self.sweep(
                frame,
                segment,
                Stretch { from: from + width, width, ..stretch },
                out,
            );
        }
        let frame = self.facing(frame, start);
        let triangle = dot(start, cross(middle, end))
            / (1.0 + dot(start, middle) + dot(middle, end) + dot(end, start));
        // `triangle` is the tangent of half the area (Van Oosterom and Strackee), which is small.
        let twist = if gentle { 4.0 / 3.0 * 2.0 * triangle } else { 0.0 };
        out.push(Stretch { frame: convert(frame), twist: twist as f32, ..stretch });
        self.rolled(self.facing(frame, end), twist)
    }
}

impl<V> fmt::Debug for OrientedPath<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OrientedPath")
            .field("path", &self.path)
            .field("forward", &self.axes.forward)
            .field("up", &self.axes.up)
            .finish_non_exhaustive()
    }
}
