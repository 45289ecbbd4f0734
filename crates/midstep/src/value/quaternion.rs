//! Quaternion algebra in `f64`, as xyzw arrays. The `f32` rotation rounds these results once.

use super::Float;
use super::vector::{self, cross, dot, length, scaled};

pub(crate) type Quaternion = [f64; 4];

/// How far from 1 a rotation's squared length may be, in rounding steps of its own float.
#[derive(Clone, Copy)]
pub(crate) enum Slack {
    /// One that is handed over must be as exact as normalising would make it.
    Given = 3,
    /// One that was saved may have drifted through many blends, and must load with the same bits.
    /// In `f32` this is 1e-5.
    #[cfg(feature = "serde")]
    Saved = 84,
}

/// Makes any four numbers a rotation: they are kept bit for bit if they are near enough to unit
/// length, and otherwise normalised. Zero and non-finite input give NaN.
#[inline]
pub(crate) fn validated<F: Float>(xyzw: [F; 4], slack: Slack) -> [F; 4] {
    let [x, y, z, w] = xyzw;
    let excess = ((x * x + y * y) + (z * z + w * w)) - F::from_f64(1.0);
    let most = F::from_f64(f64::from(slack as u8) * F::EPSILON);
    if F::from_f64(excess.to_f64().abs()) <= most {
        xyzw
    } else {
        vector::convert(normalized(vector::convert(xyzw)))
    }
}

/// `q` at unit length. Zero and non-finite input give NaN.
pub(crate) fn normalized(q: Quaternion) -> Quaternion {
    // Dividing by the largest component first keeps the squares in range.
    let largest = q.iter().fold(0.0, |largest, x| x.abs().max(largest));
    let q = q.map(|x| x / largest);
    let length = length(q);
    q.map(|x| x / length)
}

#[inline]
pub(crate) fn conjugate([x, y, z, w]: Quaternion) -> Quaternion {
    [-x, -y, -z, w]
}

/// The rotation `b` followed by `a`.
#[inline]
pub(crate) fn product(a: Quaternion, b: Quaternion) -> Quaternion {
    let (u, v) = (vector::convert(a), vector::convert(b));
    let across = cross(u, v);
    let part = |i: usize| a[3] * v[i] + b[3] * u[i] + across[i];
    [part(0), part(1), part(2), a[3] * b[3] - dot(u, v)]
}

/// `v` turned by `q`, whose length is divided out so that long vectors keep theirs.
#[inline]
pub(crate) fn rotate(q: Quaternion, v: [f64; 3]) -> [f64; 3] {
    let axis = vector::convert(q);
    let once = scaled(cross(axis, v), 2.0 / dot(q, q));
    let twice = cross(axis, once);
    [0, 1, 2].map(|i| v[i] + q[3] * once[i] + twice[i])
}

/// The rotation about `turn` by its length.
pub(crate) fn from_turn(turn: [f64; 3]) -> Quaternion {
    // Past 1e150 radians the square would overflow, and no digit of the angle is meaningful.
    let turn = turn.map(|x| x.clamp(-1e150, 1e150));
    let angle = length(turn);
    let (sin, cos) = libm::sincos(0.5 * angle);
    let [x, y, z] = scaled(turn, if angle > 0.0 { sin / angle } else { 0.5 });
    [x, y, z, cos]
}

/// The axis times the angle of the shortest turn from `a` to `b`, in the world's frame.
pub(crate) fn turn_between(a: Quaternion, b: Quaternion) -> [f64; 3] {
    let step = product(b, conjugate(a));
    let axis: [f64; 3] = vector::convert(step);
    let sin = length(axis);
    if sin == 0.0 {
        return [0.0; 3];
    }
    let angle = 2.0 * libm::atan2(sin, step[3].abs());
    scaled(axis, if step[3] < 0.0 { -angle } else { angle } / sin)
}

/// `q` followed by a turn in the world's frame.
pub(crate) fn turned(q: Quaternion, turn: [f64; 3]) -> Quaternion {
    if turn == [0.0; 3] { q } else { normalized(product(from_turn(turn), q)) }
}

/// Slerp between unit quaternions for any `t`, by trigonometry.
pub(crate) fn slerp(a: Quaternion, b: Quaternion, t: f64) -> Quaternion {
    if t == 1.0 { b } else { turned(a, scaled(turn_between(a, b), t)) }
}
