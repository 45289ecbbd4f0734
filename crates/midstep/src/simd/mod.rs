//! The lane types that kernels are written over, and the choice of instruction set.
//!
//! A kernel is an `#[inline(always)]` function generic over [`Lanes`]. With `f32` it is the scalar
//! call; with [`Wide`], under [`dispatch!`], it is the batch. Only correctly rounded operations
//! are offered (no fused multiply-add, no estimates), so both give the same bits on every machine.

mod lanes;
mod registers;

use fearless_simd::Level;
pub(crate) use lanes::{Lanes, ROUNDER};
pub(crate) use registers::{Eight, Four, WIDTH, Wide};

/// Runs an expression compiled for the best instruction set: `dispatch!(simd => kernel(simd))`.
///
/// All that it calls must be `#[inline(always)]`, closures too. Use it in functions that are not
/// generic, so that kernels are compiled once, here, and not in each user's crate.
macro_rules! dispatch {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $work)
    };
}
pub(crate) use dispatch;

#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = testing::FORCED.get() {
        return level;
    }
    Level::try_detect().unwrap_or(Level::baseline())
}

/// The instruction set that batch calls use on this machine: `"avx512"`, `"avx2"`, `"sse4.2"`,
/// `"sse2"`, `"neon"`, `"simd128"` or `"scalar"`. Results are the same on all of them.
///
/// On x86 it is found at run time, which needs the `std` feature; otherwise it is what the build
/// targets.
pub fn simd_level() -> &'static str {
    match level() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "avx512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "sse2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "simd128",
        _ => "scalar",
    }
}

#[cfg(test)]
pub(crate) mod testing {
    use core::cell::Cell;

    use fearless_simd::Level;

    std::thread_local!(pub(super) static FORCED: Cell<Option<Level>> = const { Cell::new(None) });

    /// Runs `test` once for each instruction set that this machine has.
    pub(crate) fn for_each_level(mut test: impl FnMut()) {
        let best = Level::try_detect().unwrap_or(Level::baseline());
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        for level in levels.into_iter().flatten() {
            FORCED.set(Some(level));
            test();
        }
        FORCED.set(None);
    }
}
