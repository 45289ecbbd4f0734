//! Motion at a limited speed.

use core::time::Duration;

use crate::value::vector;
use crate::{Displace, Error, Float, Vector};

/// `value` after moving straight towards `target` for `elapsed`, at `speed` units a second
/// (radians for angles and rotations, the short way round). It stops exactly on the target.
///
/// Distance is the length of the whole [`Delta`](Displace::Delta), so all the parts of a pose
/// arrive together. A step too small to change the value is rounded up to one that does.
///
/// ```
/// use std::time::Duration;
///
/// let step = |seconds| midstep::move_towards([0.0, 0.0], [6.0, 8.0], 5.0, seconds);
/// assert_eq!(step(Duration::from_secs(1))?, [3.0, 4.0]);
/// assert_eq!(step(Duration::from_secs(3))?, [6.0, 8.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Errors
/// If `speed` is negative or NaN, or `value` or `target` is not finite.
pub fn move_towards<T: Displace>(
    value: T,
    target: T,
    speed: impl Float,
    elapsed: Duration,
) -> Result<T, Error> {
    let speed = checked_speed("speed", speed)?;
    for (argument, end) in [("value", &value), ("target", &target)] {
        if !end.all_finite() {
            return Err(Error::invalid(argument, "it must be finite"));
        }
    }
    if elapsed.is_zero() || speed == 0.0 {
        return Ok(value);
    }
    let reach = speed * elapsed.as_secs_f64();
    let distance_to = |to: &T| magnitude(value.delta_to(to));
    let mut fraction = match distance_to(&target) {
        distance if distance.is_finite() => reach / distance,
        _ => reach / distance_to(&value.interpolate(&target, FAR_SHARE)) * FAR_SHARE,
    };
    // Doubling from the least positive f64 ends within 1,075 rounds; the first is nearly always it.
    while fraction < 1.0 {
        let moved = value.interpolate(&target, fraction);
        if distance_to(&moved) > 0.0 {
            return Ok(moved);
        }
        fraction = (2.0 * fraction).max(f64::MIN_POSITIVE);
    }
    Ok(target)
}

/// A distance that overflows is measured over this share of the way.
const FAR_SHARE: f64 = 1.0 / 1024.0;

/// A speed from zero to infinity.
pub(super) fn checked_speed(argument: &str, speed: impl Float) -> Result<f64, Error> {
    if speed.to_f64() >= 0.0 {
        return Ok(speed.to_f64().abs());
    }
    Err(Error::invalid(argument, format_args!("it must be 0 or more, but is {speed:?}")))
}

/// The length of a vector, even one whose square is out of range.
#[inline]
pub(super) fn magnitude<V: Vector>(v: V) -> f64 {
    match vector::length(v) {
        length if (1e-150..1e150).contains(&length) => length,
        _ => (0..V::LEN).fold(0.0, |length, index| libm::hypot(length, v.component(index))),
    }
}
