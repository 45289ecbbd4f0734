//! `f32` poses as one stream of numbers, end to end.
//!
//! Blending them so needs no transposing, since the lanes that hold a rotation or a scale are known
//! beforehand. As in [`transpose`](super::transpose), registers are built from single numbers.

use core::ops::Range;

use fearless_simd::mask32x16;
use fearless_simd::prelude::*;

use super::transpose::unrolled;
use crate::simd::{WIDTH, Wide};
use crate::{Pose2, Pose3};

/// A pose of `f32` alone, numbered in the order of memory.
pub(super) trait Numbers {
    const COUNT: usize;
    /// The numbers of the rotation. Those of the scale follow it.
    const TURN: Range<usize>;
    fn number(&self, part: usize) -> f32;
    fn number_mut(&mut self, part: usize) -> &mut f32;
}

impl Numbers for Pose2 {
    const COUNT: usize = 5;
    const TURN: Range<usize> = 2..3;

    #[inline]
    fn number(&self, part: usize) -> f32 {
        match part {
            ..2 => self.position[part],
            2 => self.angle,
            _ => self.scale[part - 3],
        }
    }

    #[inline]
    fn number_mut(&mut self, part: usize) -> &mut f32 {
        match part {
            ..2 => &mut self.position[part],
            2 => &mut self.angle,
            _ => &mut self.scale[part - 3],
        }
    }
}

impl Numbers for Pose3 {
    const COUNT: usize = 10;
    const TURN: Range<usize> = 3..7;

    #[inline]
    fn number(&self, part: usize) -> f32 {
        match part {
            ..3 => self.position[part],
            3..7 => self.rotation.0[part - 3],
            _ => self.scale[part - 7],
        }
    }

    #[inline]
    fn number_mut(&mut self, part: usize) -> &mut f32 {
        match part {
            ..3 => &mut self.position[part],
            3..7 => &mut self.rotation.0[part - 3],
            _ => &mut self.scale[part - 7],
        }
    }
}

/// Five and sixteen share no factor, so the angles of a register of 2D poses all fall in different
/// lanes of the stream. These say which.
pub(super) const LANE_OF_POSE: [usize; WIDTH] = unrolled!(pose => (5 * pose + 2) % WIDTH);
pub(super) const POSE_OF_LANE: [usize; WIDTH] = unrolled!(lane => 13 * (lane + WIDTH - 2) % WIDTH);

/// One register of the stream.
#[inline(always)]
pub(super) fn load_stream<S: Simd, T: Numbers, const N: usize>(
    simd: S,
    items: &[T; N],
    register: usize,
) -> Wide<S> {
    #[inline]
    fn number<T: Numbers, const N: usize>(items: &[T; N], register: usize, lane: usize) -> f32 {
        let place = register * WIDTH + lane;
        items[place / T::COUNT].number(place % T::COUNT)
    }
    Wide::load(simd, &unrolled!(lane => number(items, register, lane)))
}

/// The reverse of [`load_stream`].
#[inline(always)]
pub(super) fn store_stream<S: Simd, T: Numbers, const N: usize>(
    numbers: Wide<S>,
    items: &mut [T; N],
    register: usize,
) {
    #[inline]
    fn set<T: Numbers, const N: usize>(
        items: &mut [T; N],
        register: usize,
        lane: usize,
        number: f32,
    ) {
        let place = register * WIDTH + lane;
        *items[place / T::COUNT].number_mut(place % T::COUNT) = number;
    }
    let numbers = numbers.to_array();
    unrolled!(lane => set(items, register, lane, numbers[lane]));
}

/// The lanes of one register of the stream that hold the given parts of an item.
#[inline(always)]
pub(super) fn stream_lanes<S: Simd, T: Numbers>(
    simd: S,
    register: usize,
    parts: Range<usize>,
) -> mask32x16<S> {
    #[inline]
    fn chosen<T: Numbers>(register: usize, lane: usize, parts: &Range<usize>) -> i32 {
        -i32::from(parts.contains(&((register * WIDTH + lane) % T::COUNT)))
    }
    mask32x16::from_slice(simd, &unrolled!(lane => chosen::<T>(register, lane, &parts)))
}
