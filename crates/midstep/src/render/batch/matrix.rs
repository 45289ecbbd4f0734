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
    Parts::new(simd, poses, origin).rows(out);
}

#[inline(always)]
pub(super) fn columns<S: Simd, F: Float>(
    simd: S,
    poses: &[Pose3<F>; 8],
    origin: [F; 3],
    out: &mut [[[f32; 4]; 4]; 8],
) {
    Parts::new(simd, poses, origin).columns(out);
}

/// Eight 3D poses, one register a number.
pub(super) struct Parts<S: Simd> {
    pub(super) position: [Eight<S>; 3],
    pub(super) rotation: [Eight<S>; 4],
    pub(super) scale: [Eight<S>; 3],
}

impl<S: Simd> Parts<S> {
    #[inline(always)]
    fn new<F: Float>(simd: S, poses: &[Pose3<F>; 8], origin: [F; 3]) -> Self {
        // An f32 origin gives the same bits when it is subtracted from whole registers afterwards.
        let far = size_of::<F>() > size_of::<f32>();
        let [x, y, z, _] = gather(simd, poses, |pose @ Pose3 { position, .. }| {
            head(
                pose,
                unrolled!(i in [0, 1, 2] => narrow(if far { position[i] - origin[i] } else { position[i] })),
            )
        });
        let [_, scale @ ..] = gather(simd, poses, tail);
        let rotation = gather(simd, poses, |pose| &pose.rotation.0);
        let parts = Self { position: [x, y, z], rotation, scale };
        if far { parts } else { parts.relative_to(origin.map(narrow)) }
    }

    #[inline(always)]
    pub(super) fn relative_to(self, origin: [f32; 3]) -> Self {
        Self { position: unrolled!(i in [0, 1, 2] => self.position[i] - origin[i]), ..self }
    }

    #[inline(always)]
    pub(super) fn rows(self, out: &mut [[[f32; 4]; 3]; 8]) {
        let rows = pose3::rows(self.position, self.rotation, self.scale);
        unrolled!(row in [0, 1, 2] => {
            let rows = scatter(rows[row]);
            unrolled!(i in 8 => rows[i].0.store_array(&mut out[i][row]))
        });
    }

    #[inline(always)]
    pub(super) fn columns(self, out: &mut [[[f32; 4]; 4]; 8]) {
        let [x, y, z] = pose3::rows(self.position, self.rotation, self.scale);
        unrolled!(column in [0, 1, 2, 3] => {
            let last = x[0].splat([0.0, 0.0, 0.0, 1.0][column]);
            let columns = scatter([x[column], y[column], z[column], last]);
            unrolled!(i in 8 => columns[i].0.store_array(&mut out[i][column]))
        });
    }
}

/// A position, and the number after it in memory: four neighbours are one load.
#[inline(always)]
pub(super) fn head<F>(pose: &Pose3<F>, [x, y, z]: [f32; 3]) -> [f32; 4] {
    [x, y, z, pose.rotation.0[0]]
}

/// The scale, and the number before it in memory.
#[inline(always)]
pub(super) fn tail<F>(Pose3 { rotation, scale: [x, y, z], .. }: &Pose3<F>) -> [f32; 4] {
    [rotation.0[3], *x, *y, *z]
}

#[inline(always)]
fn narrow(number: impl Float) -> f32 {
    number.to_f64() as f32
}
