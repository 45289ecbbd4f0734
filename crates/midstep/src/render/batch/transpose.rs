//! Moves numbers between an array of structs and one register a number.
//!
//! Safe code cannot view a struct as an array of floats, so registers are built from single numbers
//! at constant places. The compiler merges neighbours into whole loads and stores, as
//! long as there is no loop for it to vectorise in its own way first: hence [`unrolled!`].

use core::borrow::Borrow;
use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, mask32x16};

use crate::simd::{WIDTH, Wide};

/// `unrolled!(i in [0, 1] => i * 2)` is `[0 * 2, 1 * 2]`. With no list, `i` counts the lanes.
macro_rules! unrolled {
    ($i:ident => $item:expr) => {
        unrolled!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => $item)
    };
    ($i:ident in [$($value:literal),*] => $item:expr) => {
        [$({
            let $i: usize = $value;
            $item
        }),*]
    };
}
pub(super) use unrolled;

/// A struct of `f32` alone, numbered in the order of memory.
pub(super) trait Numbers {
    const COUNT: usize;
    fn number(&self, part: usize) -> f32;
    fn number_mut(&mut self, part: usize) -> &mut f32;
}

/// One register of the stream that the items' numbers make, end to end.
#[inline(always)]
pub(super) fn load_stream<S: Simd, T: Numbers>(
    simd: S,
    items: &[T; WIDTH],
    register: usize,
) -> Wide<S> {
    #[inline]
    fn number<T: Numbers>(items: &[T; WIDTH], register: usize, lane: usize) -> f32 {
        let place = register * WIDTH + lane;
        items[place / T::COUNT].number(place % T::COUNT)
    }
    Wide::load(simd, &unrolled!(lane => number(items, register, lane)))
}

/// The reverse of [`load_stream`].
#[inline(always)]
pub(super) fn store_stream<S: Simd, T: Numbers>(
    numbers: Wide<S>,
    items: &mut [T; WIDTH],
    register: usize,
) {
    #[inline]
    fn set<T: Numbers>(items: &mut [T; WIDTH], register: usize, lane: usize, number: f32) {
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

/// Four numbers from each item, as four registers. `read` gives a reference where it can.
#[inline(always)]
pub(super) fn gather<'a, S: Simd, T, R: Borrow<[f32; 4]>>(
    simd: S,
    items: &'a [T; WIDTH],
    read: impl Fn(&'a T) -> R,
) -> [Wide<S>; 4] {
    let [a, b, c, d] = unrolled!(first in [0, 4, 8, 12] => {
        let [a, b, c, d] = unrolled!(i in [0, 1, 2, 3] => f32x4::load_array_ref(simd, read(&items[first + i]).borrow()));
        a.combine(b).combine(c.combine(d))
    });
    let ((xz0, yw0), (xz1, yw1)) = (a.deinterleave(b), c.deinterleave(d));
    let ((x, z), (y, w)) = (xz0.deinterleave(xz1), yw0.deinterleave(yw1));
    [Wide(x), Wide(y), Wide(z), Wide(w)]
}

/// The reverse of [`gather`].
#[inline(always)]
pub(super) fn scatter<S: Simd, T>(
    [x, y, z, w]: [Wide<S>; 4],
    items: &mut [T; WIDTH],
    write: impl Fn(&mut T, f32x4<S>),
) {
    let ((xz0, xz1), (yw0, yw1)) = (x.0.interleave(z.0), y.0.interleave(w.0));
    let ((a, b), (c, d)) = (xz0.interleave(yw0), xz1.interleave(yw1));
    unrolled!(row in [0, 1, 2, 3] => {
        let (low, high) = [a, b, c, d][row].split();
        let ((a, b), (c, d)) = (low.split(), high.split());
        unrolled!(i in [0, 1, 2, 3] => write(&mut items[4 * row + i], [a, b, c, d][i]))
    });
}
