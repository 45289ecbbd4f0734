//! Where a follower's digits end: how many it has, and what is too small to keep.

use super::unroll::{by_index, each_index};
use crate::Vector;
use crate::math::Digits;

/// A gap or velocity below this is taken as zero. A decay would otherwise never end, and would
/// spend the rest of the game in denormal numbers, which are slow.
pub(super) const NEGLIGIBLE: f64 = 1e-30;

#[inline]
pub(super) fn flushed(x: f64) -> f64 {
    if x.abs() < NEGLIGIBLE { 0.0 } else { x }
}

/// A short step from a gap, a travel and a velocity below this cannot overflow an `f32`: even in
/// the longest `Duration`, it moves a value by less than the largest one's rounding.
const HUGE: f64 = (1_u64 << 36) as f64;

/// Whether no component is huge or NaN, and none of the gap's is about to be [`flushed`].
///
/// It looks at what a step starts from, so the processor need not wait for the step to answer.
#[inline(always)]
pub(super) fn is_ordinary<D: Vector>(gap: D, others: [Option<D>; 2]) -> bool {
    let (mut none_huge, mut none_tiny) = (true, true);
    each_index::<D>(by_index!(|i| {
        let fits = |delta: D| delta.component(i).abs() < HUGE;
        none_huge &= fits(gap) & others[0].is_none_or(fits) & others[1].is_none_or(fits);
        none_tiny &= gap.component(i).abs() >= NEGLIGIBLE;
    }));
    let is_negligible = by_index!(|i| flushed(gap.component(i)) != gap.component(i));
    none_huge && (none_tiny || !any::<D>(is_negligible))
}

#[inline(always)]
pub(super) fn is_zero<D: Vector>(delta: D) -> bool {
    !any::<D>(by_index!(|i| delta.component(i) != 0.0))
}

/// The finest float among a vector's components. It folds to a constant.
#[inline(always)]
pub(super) fn digits<D: Vector>() -> Digits {
    let tenths = D::from_components(|_| 0.1);
    if any::<D>(by_index!(|i| tenths.component(i) == 0.1)) {
        Digits::Double
    } else {
        Digits::Single
    }
}

#[inline(always)]
fn any<D: Vector>(holds: impl Fn(usize) -> bool) -> bool {
    let mut any = false;
    each_index::<D>(by_index!(|i| any = any || holds(i)));
    any
}
