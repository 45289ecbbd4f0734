//! Which components of a change are turns. It depends only on the type, so it folds to constants.

use super::{Displace, Vector};

#[inline(always)]
pub(crate) fn can_turn<T: Displace>() -> bool {
    T::turn_angle(&Vector::from_components(|_| 1.0)) > 0.0
}

#[inline(always)]
pub(crate) fn is_turn<T: Displace>(index: usize) -> bool {
    can_turn::<T>() && T::turn_angle(&Vector::from_components(|i| f64::from(i == index))) > 0.0
}
