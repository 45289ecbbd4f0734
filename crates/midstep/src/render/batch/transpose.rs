//! Moves numbers between an array of structs and one register a number.
//!
//! Safe code cannot view a struct as an array of floats, so registers are built from single numbers
//! at constant places. The compiler merges neighbours into whole loads and stores, as
//! long as there is no loop for it to vectorise in its own way first: hence [`unrolled!`].

use core::borrow::Borrow;

use fearless_simd::prelude::*;

use crate::simd::{Eight, Four};

/// `unrolled!(i in [0, 1] => i * 2)` is `[0 * 2, 1 * 2]`. With no list, `i` counts the lanes of a
/// `Wide`, and `in 8` those of an `Eight`.
macro_rules! unrolled {
    ($i:ident => $item:expr) => {
        unrolled!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => $item)
    };
    ($i:ident in 8 => $item:expr) => {
        unrolled!($i in [0, 1, 2, 3, 4, 5, 6, 7] => $item)
    };
    ($i:ident in [$($value:literal),*] => $item:expr) => {
        [$({
            let $i: usize = $value;
            $item
        }),*]
    };
}
pub(super) use unrolled;

/// Four numbers from each item. Register `i` holds those of items `i` and `i + 4`. `read` gives a
/// reference where it can.
#[inline(always)]
pub(super) fn pairs<'a, S: Simd, T, R: Borrow<[f32; 4]>>(
    simd: S,
    items: &'a [T; 8],
    read: impl Fn(&'a T) -> R,
) -> [Eight<S>; 4] {
    unrolled!(i in [0, 1, 2, 3] => {
        let [low, high] = unrolled!(half in [0, 4] => Four::load(simd, read(&items[half + i]).borrow()));
        Eight(low.0.combine(high.0))
    })
}

/// The reverse of [`pairs`]: each item's four numbers.
#[inline(always)]
pub(super) fn singles<S: Simd>(pairs: [Eight<S>; 4]) -> [Four<S>; 8] {
    unrolled!(item in 8 => {
        let (low, high) = pairs[item % 4].0.split();
        Four(if item < 4 { low } else { high })
    })
}

/// One number an item, repeated four times, in the order of [`pairs`].
#[inline(always)]
pub(super) fn spread<S: Simd>(numbers: Eight<S>) -> [Eight<S>; 4] {
    transposed([numbers; 4])
}

/// Four numbers from each item, as one register a number.
#[inline(always)]
pub(super) fn gather<'a, S: Simd, T, R: Borrow<[f32; 4]>>(
    simd: S,
    items: &'a [T; 8],
    read: impl Fn(&'a T) -> R,
) -> [Eight<S>; 4] {
    transposed(pairs(simd, items, read))
}

/// The reverse of [`gather`].
#[inline(always)]
pub(super) fn scatter<S: Simd>(numbers: [Eight<S>; 4]) -> [Four<S>; 8] {
    singles(transposed(numbers))
}

/// Transposes the lower halves of four registers, and their upper halves. No number crosses from
/// one half to the other, which is the slow kind of shuffle.
#[inline(always)]
pub(super) fn transposed<S: Simd>([a, b, c, d]: [Eight<S>; 4]) -> [Eight<S>; 4] {
    let ([ac0, ac1], [bd0, bd1]) = (zipped(a, c), zipped(b, d));
    let ([x, y], [z, w]) = (zipped(ac0, bd0), zipped(ac1, bd1));
    [x, y, z, w]
}

/// In each half, `[a0, b0, a1, b1]` and `[a2, b2, a3, b3]`.
#[inline(always)]
fn zipped<S: Simd>(a: Eight<S>, b: Eight<S>) -> [Eight<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.0.simd.level().as_avx2() {
        use core::arch::x86_64::{_mm256_unpackhi_ps, _mm256_unpacklo_ps};

        use fearless_simd::f32x8;

        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: [f32; 8], b: [f32; 8]) -> [[f32; 8]; 2] {
                let (a, b) = (f32x8::load_array(avx2, a).into(), f32x8::load_array(avx2, b).into());
                let low = f32x8::simd_from(avx2, _mm256_unpacklo_ps(a, b));
                [low.to_array(), f32x8::simd_from(avx2, _mm256_unpackhi_ps(a, b)).to_array()]
            }
        );
        let [low, high] = unpack(avx2, a.to_array(), b.to_array());
        return [Eight::load(a.0.simd, &low), Eight::load(a.0.simd, &high)];
    }
    let ((a0, a1), (b0, b1)) = (a.0.split(), b.0.split());
    let ((low0, high0), (low1, high1)) = (a0.interleave(b0), a1.interleave(b1));
    [Eight(low0.combine(low1)), Eight(high0.combine(high1))]
}
