//! Moves numbers between an array of structs and one register a number.
//!
//! Safe code cannot view a struct as an array of floats, so registers are built from single numbers
//! at constant places. The compiler merges neighbours into whole loads and stores, as
//! long as there is no loop for it to vectorise in its own way first: hence [`unrolled!`].

use core::borrow::Borrow;

use fearless_simd::f32x4;
use fearless_simd::prelude::*;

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

/// The reverse of [`gather`]: each item's four numbers, four items to a register.
#[inline(always)]
pub(super) fn interleaved<S: Simd>([x, y, z, w]: [Wide<S>; 4]) -> [Wide<S>; 4] {
    let ((xz0, xz1), (yw0, yw1)) = (x.0.interleave(z.0), y.0.interleave(w.0));
    let ((a, b), (c, d)) = (xz0.interleave(yw0), xz1.interleave(yw1));
    [Wide(a), Wide(b), Wide(c), Wide(d)]
}

/// [`interleaved`], with each item in a register of its own.
#[inline(always)]
pub(super) fn scatter<S: Simd>(numbers: [Wide<S>; 4]) -> [f32x4<S>; WIDTH] {
    let registers = interleaved(numbers);
    let quarters = unrolled!(register in [0, 1, 2, 3] => {
        let (low, high) = registers[register].0.split();
        let ((a, b), (c, d)) = (low.split(), high.split());
        [a, b, c, d]
    });
    unrolled!(item => quarters[item / 4][item % 4])
}
