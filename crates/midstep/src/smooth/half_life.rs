//! How fast a gap closes.

use core::f64::consts::LN_2;
use core::fmt;
use core::time::Duration;

use crate::math::{Decay, Digits};
use crate::{Error, Float};

/// The longest half-life in seconds, about 31 years. The slice forms' `f32` sums need a bound.
pub(super) const LONGEST: f64 = 1e9;

/// The time in which half of a gap closes. Zero closes all of it at once.
///
/// ```
/// use midstep::HalfLife;
///
/// assert_eq!(HalfLife::new(0.25)?.seconds(), 0.25);
/// assert!(HalfLife::new(-0.25).is_err());
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, PartialOrd)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Seconds", into = "Seconds"))]
pub struct HalfLife {
    seconds: f64,
    /// `ln 2 / seconds`, which saves each step a division.
    rate: f64,
}

impl fmt::Debug for HalfLife {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("HalfLife").field(&self.seconds).finish()
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "HalfLife")]
struct Seconds(f64);

#[cfg(feature = "serde")]
impl From<HalfLife> for Seconds {
    fn from(half_life: HalfLife) -> Self {
        Self(half_life.seconds)
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Seconds> for HalfLife {
    type Error = Error;

    fn try_from(Seconds(seconds): Seconds) -> Result<Self, Error> {
        Self::new(seconds)
    }
}

impl HalfLife {
    /// A half-life in seconds.
    ///
    /// # Errors
    /// If `seconds` is negative, NaN or over 1e9.
    #[inline]
    pub fn new(seconds: impl Float) -> Result<Self, Error> {
        Self::const_new(seconds.to_f64()).ok_or_else(|| out_of_range("half-life", seconds))
    }

    /// [`new`](Self::new) for a constant: `None` in place of an error, so that `unwrap` checks the
    /// number when the program is compiled.
    ///
    /// ```
    /// use midstep::HalfLife;
    ///
    /// const CAMERA: HalfLife = HalfLife::const_new(0.15).unwrap();
    /// assert_eq!(CAMERA.seconds(), 0.15);
    /// ```
    #[inline]
    pub const fn const_new(seconds: f64) -> Option<Self> {
        if seconds >= 0.0 && seconds <= LONGEST {
            Some(Self { seconds: seconds.abs(), rate: LN_2 / seconds.abs() })
        } else {
            None
        }
    }

    /// The half-life that matches `x = lerp(x, target, factor)`, run `frames_per_second` times a
    /// second. Give the frame rate at which the factor was tuned.
    ///
    /// ```
    /// let half_life = midstep::HalfLife::from_frame_factor(0.1, 60.0)?;
    /// assert!((half_life.seconds() - 0.1096469).abs() < 1e-7);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `factor` is not above 0 and at most 1, `frames_per_second` is not positive and finite,
    /// or the half-life would be over 1e9 seconds.
    pub fn from_frame_factor(
        factor: impl Float,
        frames_per_second: impl Float,
    ) -> Result<Self, Error> {
        let (part, rate) = (factor.to_f64(), frames_per_second.to_f64());
        if !(part > 0.0 && part <= 1.0) {
            let reason = format_args!("it must be above 0 and at most 1, but is {factor:?}");
            return Err(Error::invalid("factor", reason));
        }
        if !(rate > 0.0 && rate.is_finite()) {
            let reason = format_args!("it must be positive and finite, but is {rate:?}");
            return Err(Error::invalid("frames per second", reason));
        }
        Self::new(-LN_2 / libm::log1p(-part) / rate)
    }

    /// The half-life in seconds.
    #[inline]
    pub const fn seconds(self) -> f64 {
        self.seconds
    }

    /// The fraction of a gap that closes in `elapsed`, from 0 to 1: the right factor for
    /// [`lerp`](crate::lerp) towards a still target. It is 0 when no time has elapsed.
    ///
    /// An `f32` that is smoothed in this way stops short once a step is too small to change it.
    /// A [`Smoother`](crate::Smoother) does not, and can follow a moving target.
    ///
    /// ```
    /// use midstep::{HalfLife, lerp};
    /// use std::time::Duration;
    ///
    /// let fraction = HalfLife::new(0.1)?.fraction(Duration::from_millis(200));
    /// assert_eq!(lerp(0.0_f32, 100.0, fraction), 75.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    #[inline]
    pub fn fraction(self, elapsed: Duration) -> f64 {
        if elapsed.is_zero() { 0.0 } else { self.decay(elapsed.as_secs_f64()).closed }
    }

    /// `seconds` must be above zero.
    #[inline]
    pub(super) fn decay(self, seconds: f64) -> Decay {
        Decay::new(seconds * self.rate)
    }

    /// [`decay`](Self::decay), if the step is short.
    #[inline(always)]
    pub(super) fn short_decay(self, seconds: f64, digits: Digits) -> Option<Decay> {
        Decay::short(seconds * self.rate, digits)
    }
}

#[cold]
pub(super) fn out_of_range(argument: &str, seconds: impl Float) -> Error {
    Error::invalid(argument, format_args!("it must be from 0 to 1e9 seconds, but is {seconds:?}"))
}
