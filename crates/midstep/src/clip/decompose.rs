//! A matrix as a pose and a shear, by Gram-Schmidt in `f64`.

use core::array;

use super::matrix::Rows;
use crate::value::quaternion::{self, Quaternion};
use crate::value::vector::{cross, dot, length, scaled};
use crate::{Interpolate, Pose3, Rotation};

/// A lean of one axis towards another that is no more than the rounding of an `f32` matrix, in
/// radians.
const ROUNDING: f64 = 4.0 * f32::EPSILON as f64;

type Axis = [f64; 3];

/// The pose, and the shear if there is any, whose product is the matrix. The pose is not finite if
/// the matrix is not.
pub(super) fn decompose(rows: Rows) -> (Pose3, Option<Rows>) {
    if !rows.all_finite() {
        return (Pose3::new([f32::NAN; 3], Rotation::IDENTITY), None);
    }
    let columns: [Axis; 3] = array::from_fn(|column| rows.map(|row| row[column].into()));
    let axes = square_axes(columns);
    let along = |axis: usize, column: usize| dot(axes[axis], columns[column]);
    let pose = Pose3 {
        position: rows.map(|row| row[3]),
        rotation: Rotation::rounded(rotation_of(axes)),
        scale: array::from_fn(|axis| along(axis, axis) as f32),
    };
    let (mut shear, mut leans) = (Pose3::<f32>::default().to_matrix(), false);
    for (axis, column) in [(0, 1), (0, 2), (1, 2)] {
        if along(axis, column).abs() > ROUNDING * length(columns[column]) {
            shear[axis][column] = (along(axis, column) / along(axis, axis)) as f32;
            leans = true;
        }
    }
    (pose, leans.then_some(shear))
}

/// Right-handed unit axes, each along what its column adds to the earlier ones. Where a column adds
/// nothing, its axis is square to all the columns.
fn square_axes(columns: [Axis; 3]) -> [Axis; 3] {
    let mut found = [None; 3];
    for (index, column) in columns.into_iter().enumerate() {
        found[index] = new_direction(column, &found, ROUNDING);
    }
    let last_missing = found.iter().rposition(Option::is_none);
    for index in 0..3 {
        // At least one of the world's axes is more than half outside any plane.
        let spare = (index..index + 3).map(|one| array::from_fn(|i| f64::from(i == one % 3)));
        found[index] =
            found[index].or_else(|| spare.filter_map(|v| new_direction(v, &found, 0.5)).next());
    }
    let mut axes = found.map(Option::unwrap_or_default);
    if dot(cross(axes[0], axes[1]), axes[2]) < 0.0 {
        let mirrored = last_missing.unwrap_or(0);
        axes[mirrored] = scaled(axes[mirrored], -1.0);
    }
    axes
}

/// The direction of the part of `vector` that is square to `axes`, if that is more than a share
/// `least` of it.
fn new_direction(vector: Axis, axes: &[Option<Axis>; 3], least: f64) -> Option<Axis> {
    let rest = axes.iter().flatten().fold(vector, |rest, &axis| {
        let along = dot(rest, axis);
        array::from_fn(|i| rest[i] - along * axis[i])
    });
    (length(rest) > least * length(vector)).then(|| scaled(rest, 1.0 / length(rest)))
}

/// Each row below is the quaternion times four times one of its own components. The one with the
/// largest component is the most exact (Shepperd's method).
fn rotation_of([x, y, z]: [Axis; 3]) -> Quaternion {
    let multiples = [
        [1.0 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]],
        [x[1] + y[0], 1.0 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
        [z[0] + x[2], y[2] + z[1], 1.0 - x[0] - y[1] + z[2], x[1] - y[0]],
        [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1.0 + x[0] + y[1] + z[2]],
    ];
    let largest = (0..4).max_by(|&a, &b| multiples[a][a].total_cmp(&multiples[b][b]));
    quaternion::normalized(multiples[largest.unwrap_or(3)])
}
