//! Hiding a jump in a simulated body.

use core::time::Duration;

use super::HalfLife;
use super::chase::{carried, displaced};
use super::rounding::flushed;
use crate::value::vector;
use crate::{Displace, Interpolate, Recorded};

/// An offset that hides a sudden change to a body, such as a rollback, and fades by half-life.
///
/// It is added to what is drawn, however that is worked out. The simulation never sees it, and a
/// body that has not been corrected is drawn with no lag, bit for bit as it was given.
///
/// ```
/// use midstep::{Correction, HalfLife};
/// use std::time::Duration;
///
/// let mut correction = Correction::new(HalfLife::new(0.1)?);
/// correction.absorb(10.0_f32, 14.0); // The server says that the body is at 14, not 10.
/// assert_eq!(correction.apply(14.0), 10.0);
/// correction.advance(Duration::from_millis(100));
/// assert_eq!(correction.apply(15.0), 13.0);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "T::Delta: serde::Serialize",
        deserialize = "T::Delta: serde::Deserialize<'de>"
    ))
)]
pub struct Correction<T: Displace> {
    offset: T::Delta,
    half_life: HalfLife,
}

impl<T: Displace> Correction<T> {
    /// A correction with nothing to hide yet.
    pub fn new(half_life: HalfLife) -> Self {
        Self { offset: vector::zero(), half_life }
    }

    /// Hides a change from `before` to `after`, on top of any that is still fading. Both are the
    /// body at the same moment, without this correction: sample it, fix it, and sample it again.
    ///
    /// It is skipped, and changes nothing, if either of them or the offset is not finite.
    pub fn absorb(&mut self, before: T, after: T) -> Recorded {
        if !(before.all_finite() && after.all_finite()) {
            return Recorded::NotFinite;
        }
        self.replace(after.delta_to(&self.apply(before)))
    }

    /// Fades the offset. Call it once a frame.
    pub fn advance(&mut self, elapsed: Duration) {
        let left = 1.0 - self.half_life.fraction(elapsed);
        self.offset = vector::map(self.offset, |x| flushed(x * left));
    }

    /// Where to draw a body that is at `value`. The value may come from anywhere, such as
    /// [`Bodies`](crate::Bodies) or an engine. If the result would overflow, it is `value`.
    pub fn apply(&self, value: T) -> T {
        let drawn = displaced(&value, self.offset);
        if drawn.all_finite() { drawn } else { value }
    }

    /// What is left to fade: from where the body is to where it is drawn.
    pub fn offset(&self) -> T::Delta {
        self.offset
    }

    /// Turns the offset with a body at `value` that is being carried through a portal or to another
    /// parent. A wrap or an origin shift leaves the offset as it is, and needs no call.
    ///
    /// It is skipped, and changes nothing, if the offset would not be finite.
    pub fn carry(&mut self, value: T, transform: impl Fn(T) -> T) -> Recorded {
        self.replace(carried(&value, self.offset, transform))
    }

    /// Drops the offset, for a teleport or a change too large to hide.
    pub fn clear(&mut self) {
        self.offset = vector::zero();
    }

    /// The half-life.
    pub fn half_life(&self) -> HalfLife {
        self.half_life
    }

    /// Changes the half-life from now on.
    pub fn set_half_life(&mut self, half_life: HalfLife) {
        self.half_life = half_life;
    }

    fn replace(&mut self, offset: T::Delta) -> Recorded {
        if !offset.all_finite() {
            return Recorded::NotFinite;
        }
        self.offset = offset;
        Recorded::Kept
    }
}
