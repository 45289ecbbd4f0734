//! The matrices of a register of poses, relative to an origin.

use fearless_simd::mask32x16;
use fearless_simd::prelude::*;

use super::transpose::{gather, interleaved, scatter, unrolled};
use crate::pose::{pose2, pose3};
use crate::simd::{Lanes, WIDTH, Wide};
use crate::{Float, Pose2, Pose3};

#[inline(always)]
pub(super) fn plane<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose2<F>; WIDTH],
    origin: [F; 2],
    out: &mut [[[f32; 2]; 3]; WIDTH],
) {
    let [angle, x, y, _] =
        gather(simd, poses, |pose| [pose.angle, pose.scale[0], pose.scale[1], 0.0]);
    let [[a, b], [c, d]] = pose2::axes(angle, [x, y]);
    let axes = scatter([a, b, c, d]);
    unrolled!(i => axes[i].store_slice(out[i][..2].as_flattened_mut()));
    unrolled!(i => out[i][2] = unrolled!(axis in [0, 1] => narrow(poses[i].position[axis] - origin[axis])));
}

#[inline(always)]
pub(super) fn rows<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose3<F>; WIDTH],
    origin: [F; 3],
    out: &mut [[[f32; 4]; 3]; WIDTH],
) {
    let rows = space(simd, poses, origin);
    let rows = unrolled!(row in [0, 1, 2] => interleaved(rows[row]));
    // Four matrices fill three registers. The four copies of one row all fall in different quarters
    // of those, so each row is shuffled once and each register is then selected from the three.
    for (group, out) in out.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let placed = unrolled!(row in [0, 1, 2] => {
            let numbers = rows[row][group].to_array();
            Wide::load(simd, &unrolled!(lane => numbers[3 * (lane / 4 + 4 - row) % 4 * 4 + lane % 4]))
        });
        let out = out.as_flattened_mut().as_flattened_mut().as_chunks_mut().0;
        unrolled!(register in [0, 1, 2] => {
            // Its quarters hold the rows `register`, the next, the next, and `register` again.
            let [a, b, c] = unrolled!(i in [0, 1, 2] => placed[(register + i) % 3]);
            let [second, third] = unrolled!(i in [1, 2] => mask32x16::from_bitmask(simd, 0xf << (4 * i)));
            out[register] = Wide::select(second, b, Wide::select(third, c, a)).to_array();
        });
    }
}

#[inline(always)]
pub(super) fn columns<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose3<F>; WIDTH],
    origin: [F; 3],
    out: &mut [[[f32; 4]; 4]; WIDTH],
) {
    let [x, y, z] = space(simd, poses, origin);
    unrolled!(column in [0, 1, 2, 3] => {
        let last = x[0].splat([0.0, 0.0, 0.0, 1.0][column]);
        let columns = scatter([x[column], y[column], z[column], last]);
        unrolled!(i => columns[i].store_array(&mut out[i][column]))
    });
}

/// Each read takes four numbers that are neighbours in memory, even where three are needed.
#[inline(always)]
fn space<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose3<F>; WIDTH],
    origin: [F; 3],
) -> [[Wide<S>; 4]; 3] {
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
