//! Work on each component of a vector, written out so that every index is a constant.
//!
//! Which part of a pose an index falls in, and whether that part turns, is then settled at compile
//! time. The compiler does not unroll loops of this size by itself.

use crate::Vector;

/// Enough for a pose in space. Longer vectors take a loop.
const UNROLLED: usize = 9;

/// Calls `visit` for each index of a `D`, in order.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn each_index<D: Vector>(mut visit: impl FnMut(usize)) {
    macro_rules! visit {
        ($($index:literal)*) => { $(if $index < D::LEN { visit($index) })* };
    }
    visit!(0 1 2 3 4 5 6 7 8);
    (UNROLLED..D::LEN).for_each(visit);
}

/// [`Vector::from_components`], unrolled.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn build<D: Vector>(component: impl Fn(usize) -> f64) -> D {
    if D::LEN > UNROLLED {
        return D::from_components(component);
    }
    let mut components = [0.0; UNROLLED];
    each_index::<D>(
        #[inline(always)]
        |index| components[index] = component(index),
    );
    D::from_components(|index| components[index])
}

/// A closure over an index that is copied into each use.
macro_rules! by_index {
    (|$index:ident| $value:expr) => {
        core::convert::identity(
            #[cfg_attr(not(debug_assertions), inline(always))]
            |$index: usize| $value,
        )
    };
}
pub(super) use by_index;
