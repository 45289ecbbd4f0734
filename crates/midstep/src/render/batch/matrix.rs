//! The matrices of a register of poses, relative to an origin.

use fearless_simd::prelude::*;

use super::transpose::{gather, scatter, unrolled};
use crate::pose::{pose2, pose3};
use crate::simd::{Eight, Lanes};
use crate::{Float, Pose2, Pose3};

#[inline(always)]
pub(super) fn plane<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose2<F>; 8],
    origin: [F; 2],
    out: &mut [[[f32; 2]; 3]; 8],
) {
    let [angle, x, y, _] =
        gather(simd, poses, |pose| [pose.angle, pose.scale[0], pose.scale[1], 0.0]);
    let [[a, b], [c, d]] = pose2::axes(angle, [x, y]);
    let axes = scatter([a, b, c, d]);
    unrolled!(i in 8 => axes[i].0.store_slice(out[i][..2].as_flattened_mut()));
    unrolled!(i in 8 => out[i][2] = unrolled!(axis in [0, 1] => narrow(poses[i].position[axis] - origin[axis])));
}

#[inline(always)]
pub(super) fn rows<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose3<F>; 8],
    origin: [F; 3],
    out: &mut [[[f32; 4]; 3]; 8],
) {
    let rows = space(simd, poses, origin);
    unrolled!(row in [0, 1, 2] => {
        let rows = scatter(rows[row]);
        unrolled!(i in 8 => rows[i].0.store_array(&mut out[i][row]))
    });
}

#[inline(always)]
pub(super) fn columns<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose3<F>; 8],
    origin: [F; 3],
    out: &mut [[[f32; 4]; 4]; 8],
) {
    let [x, y, z] = space(simd, poses, origin);
    unrolled!(column in [0, 1, 2, 3] => {
        let last = x[0].splat([0.0, 0.0, 0.0, 1.0][column]);
        let columns = scatter([x[column], y[column], z[column], last]);
        unrolled!(i in 8 => columns[i].0.store_array(&mut out[i][column]))
    });
}

/// Each read takes four numbers that are neighbours in memory, even where three are needed.
#[inline(always)]
fn space<S: Simd, F: Float>(simd: S, poses: &[Pose3<F>; 8], origin: [F; 3]) -> [[Eight<S>; 4]; 3] {
    // An f32 origin gives the same bits when it is subtracted from whole registers afterwards.
    let far = size_of::<F>() > size_of::<f32>();
    let position = gather(simd, poses, |Pose3 { position, rotation, .. }| {
        let [x, y, z] = unrolled!(i in [0, 1, 2] => narrow(if far { position[i] - origin[i] } else { position[i] }));
        [x, y, z, rotation.0[0]]
    });
    let [x, y, z] = unrolled!(i in [0, 1, 2] => if far { position[i] } else { position[i] - narrow(origin[i]) });
    let [_, sx, sy, sz] =
        gather(simd, poses, |Pose3 { rotation, scale: [x, y, z], .. }| [rotation.0[3], *x, *y, *z]);
    pose3::rows([x, y, z], gather(simd, poses, |pose| &pose.rotation.0), [sx, sy, sz])
}

#[inline(always)]
fn narrow(number: impl Float) -> f32 {
    number.to_f64() as f32
}
