//! Products of affine matrices, in the two layouts that renderers take.

use fearless_simd::Simd;

use crate::simd::{Four, Lanes, dispatch};
use crate::{Pose3, PoseOutput};

pub(super) type Rows = [[f32; 4]; 3];
type Columns = [[f32; 4]; 4];

/// A form in which world and skinning matrices can be written. It cannot be implemented elsewhere.
///
/// | Type | Layout |
/// |---|---|
/// | `[[f32; 4]; 3]` | three rows, as [`Pose3::to_matrix`] |
/// | `[[f32; 4]; 4]` | four columns, as `mat4` in GLSL, WGSL and glam |
pub trait MatrixOutput: Sealed {}

impl MatrixOutput for Rows {}
impl MatrixOutput for Columns {}

pub trait Sealed: PoseOutput<Pose3> + Copy {
    /// For each `[child, parent]` in turn, puts the child's matrix into its parent's frame.
    fn chain(links: &[[u32; 2]], matrices: &mut [Self]);

    /// Each of `out` is the matrix at one of `indices` times one of `inner`.
    fn products(matrices: &[Self], indices: &[usize], inner: &[Rows], out: &mut [Self]);
}

impl Sealed for Rows {
    fn chain(links: &[[u32; 2]], matrices: &mut [Self]) {
        dispatch!(simd => chain(simd, links, matrices));
    }

    fn products(matrices: &[Self], indices: &[usize], inner: &[Rows], out: &mut [Self]) {
        dispatch!(simd => products(simd, matrices, indices, inner, out));
    }
}

impl Sealed for Columns {
    fn chain(links: &[[u32; 2]], matrices: &mut [Self]) {
        dispatch!(simd => chain(simd, links, matrices));
    }

    fn products(matrices: &[Self], indices: &[usize], inner: &[Rows], out: &mut [Self]) {
        dispatch!(simd => products(simd, matrices, indices, inner, out));
    }
}

#[inline(always)]
fn chain<S: Simd, M: Layout>(simd: S, links: &[[u32; 2]], matrices: &mut [M]) {
    for &[child, parent] in links {
        let (child, parent) = (child as usize, parent as usize);
        matrices[child] = matrices[parent].times(simd, &matrices[child]);
    }
}

#[inline(always)]
fn products<S: Simd, M: Layout>(
    simd: S,
    matrices: &[M],
    indices: &[usize],
    inner: &[Rows],
    out: &mut [M],
) {
    let (inner, out) = (&inner[..indices.len()], &mut out[..indices.len()]);
    for joint in 0..indices.len() {
        out[joint] = matrices[indices[joint]].times(simd, &M::from_rows(&inner[joint]));
    }
}

/// Both layouts add the same terms in the same order, so they give the same numbers.
trait Layout {
    fn from_rows(rows: &Rows) -> Self;
    fn times<S: Simd>(&self, simd: S, inner: &Self) -> Self;
}

impl Layout for Rows {
    #[inline(always)]
    fn from_rows(rows: &Rows) -> Self {
        *rows
    }

    #[inline(always)]
    fn times<S: Simd>(&self, simd: S, inner: &Self) -> Self {
        let [x, y, z] = self;
        [row_times(simd, x, inner), row_times(simd, y, inner), row_times(simd, z, inner)]
    }
}

#[inline(always)]
fn row_times<S: Simd>(simd: S, row: &[f32; 4], inner: &Rows) -> [f32; 4] {
    let zero = Four::load(simd, &[0.0; 4]);
    let last = zero.less(Four::load(simd, &[0.0, 0.0, 0.0, 1.0]));
    (weighted(simd, inner, row) + Four::select(last, Four::load(simd, row), zero)).to_array()
}

impl Layout for Columns {
    #[inline(always)]
    fn from_rows([x, y, z]: &Rows) -> Self {
        [
            [x[0], y[0], z[0], 0.0],
            [x[1], y[1], z[1], 0.0],
            [x[2], y[2], z[2], 0.0],
            [x[3], y[3], z[3], 1.0],
        ]
    }

    #[inline(always)]
    fn times<S: Simd>(&self, simd: S, inner: &Self) -> Self {
        let [axes @ .., position] = self;
        [
            weighted(simd, axes, &inner[0]).to_array(),
            weighted(simd, axes, &inner[1]).to_array(),
            weighted(simd, axes, &inner[2]).to_array(),
            (weighted(simd, axes, &inner[3]) + Four::load(simd, position)).to_array(),
        ]
    }
}

/// The sum of three vectors, each times one of the first three of `by`.
#[inline(always)]
fn weighted<S: Simd>(simd: S, [a, b, c]: &[[f32; 4]; 3], by: &[f32; 4]) -> Four<S> {
    (Four::load(simd, a) * by[0] + Four::load(simd, b) * by[1]) + Four::load(simd, c) * by[2]
}
