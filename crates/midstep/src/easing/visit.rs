//! The work that has to be done one lane at a time.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::number::Place;
use crate::simd::{Lanes, WIDTH, Wide};

pub(super) trait Visit: Lanes {
    /// A row for each lane, turned into columns.
    fn columns(self, row: impl Fn(f32) -> [f32; 4]) -> [Self; 4];

    /// Puts `value` of its place in each lane that is NaN.
    fn fill_nan(self, at: Place<Self>, value: impl Fn(Place<f32>) -> f32) -> Self;
}

impl Visit for f32 {
    #[inline(always)]
    fn columns(self, row: impl Fn(f32) -> [f32; 4]) -> [Self; 4] {
        row(self)
    }

    #[inline(always)]
    fn fill_nan(self, at: Place<Self>, value: impl Fn(Place<f32>) -> f32) -> Self {
        if self.is_nan() { value(at) } else { self }
    }
}

impl<S: Simd> Visit for Wide<S> {
    #[inline(always)]
    fn columns(self, row: impl Fn(f32) -> [f32; 4]) -> [Self; 4] {
        let mut rows = [[0.0; 4]; WIDTH];
        for (slot, lane) in rows.iter_mut().zip(self.to_array()) {
            *slot = row(lane);
        }
        let (simd, blocks) = (self.0.simd, rows.as_flattened().as_chunks().0);
        let early = f32x16::load_array_ref(simd, &blocks[0]);
        let late = f32x16::load_array_ref(simd, &blocks[2]);
        let early = early.deinterleave(f32x16::load_array_ref(simd, &blocks[1]));
        let late = late.deinterleave(f32x16::load_array_ref(simd, &blocks[3]));
        let ((a, c), (b, d)) = (early.0.deinterleave(late.0), early.1.deinterleave(late.1));
        [Self(a), Self(b), Self(c), Self(d)]
    }

    #[inline(always)]
    fn fill_nan(self, at: Place<Self>, value: impl Fn(Place<f32>) -> f32) -> Self {
        let (mut lanes, t, rest) = (self.to_array(), at.t.to_array(), at.rest.to_array());
        for (index, lane) in lanes.iter_mut().enumerate() {
            *lane = lane.fill_nan(Place { t: t[index], rest: rest[index] }, &value);
        }
        Self::load(self.0.simd, &lanes)
    }
}
