//! How a spring moves: its frequency and damping, and the other ways to state them.

use core::f64::consts::TAU;

use super::HalfLife;
use crate::math::{self, Digits, Response};
use crate::{Error, Float};

/// The root of `(1 + x) exp(-x) = 1/2`: angular frequency times half-life for a critical spring.
pub(super) const CRITICAL_HALVING: f64 = 1.678_346_990_016_660_6;

/// The highest frequency in Hz, which stands for a zero half-life. It is finite so that it can be
/// saved as JSON, and low enough that its angular frequency is finite too.
const HIGHEST: f64 = 1e300;

/// The range of a duration, a mass and a stiffness.
const SMALLEST: f64 = 1e-12;
const LARGEST: f64 = 1e12;

/// A spring's frequency and damping ratio.
///
/// A [`HalfLife`] converts to the critically damped spring that, released from rest, halves its gap
/// in that time. Each constructor has a `const_` form, for a constant.
///
/// ```
/// use midstep::{HalfLife, SpringTuning};
///
/// let bouncy = SpringTuning::new(2.0, 0.3)?;
/// let firm = SpringTuning::from(HalfLife::new(0.1)?);
/// assert_eq!((bouncy.damping_ratio(), firm.damping_ratio()), (0.3, 1.0));
/// assert!((firm.frequency() - 2.671172).abs() < 1e-6);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Saved"))]
pub struct SpringTuning {
    frequency: f64,
    damping_ratio: f64,
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "SpringTuning")]
struct Saved {
    frequency: f64,
    damping_ratio: f64,
}

#[cfg(feature = "serde")]
impl TryFrom<Saved> for SpringTuning {
    type Error = Error;

    fn try_from(saved: Saved) -> Result<Self, Error> {
        Self::new(saved.frequency, saved.damping_ratio)
    }
}

impl SpringTuning {
    /// A spring that would swing `frequency` times a second if it were not damped; at 0 it pulls on
    /// nothing. A `damping_ratio` of 0 swings for ever, under 1 overshoots, 1 (critical) is the
    /// fastest that does not, and over 1 creeps.
    ///
    /// # Errors
    /// If either is negative, NaN or over 1e300.
    pub fn new(frequency: impl Float, damping_ratio: impl Float) -> Result<Self, Error> {
        Ok(Self {
            frequency: checked("frequency", frequency, 0.0, HIGHEST)?.abs(),
            damping_ratio: checked("damping ratio", damping_ratio, 0.0, HIGHEST)?.abs(),
        })
    }

    /// A spring as SwiftUI and Flutter describe one. `seconds` is the time that the motion seems to
    /// take, which is that of one undamped swing. A `bounce` of 0 is critically damped, towards 1
    /// it swings for longer, and towards -1 it creeps.
    ///
    /// ```
    /// use midstep::SpringTuning;
    ///
    /// assert_eq!(SpringTuning::from_bounce(0.5, 0.25)?, SpringTuning::new(2.0, 0.75)?);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `seconds` is not from 1e-12 to 1e12, or `bounce` is not above -1 and at most 1.
    pub fn from_bounce(seconds: impl Float, bounce: impl Float) -> Result<Self, Error> {
        let seconds = checked("duration", seconds, SMALLEST, LARGEST)?;
        Self::const_from_bounce(seconds, bounce.to_f64()).ok_or_else(|| {
            let reason = format_args!("it must be above -1 and at most 1, but is {bounce:?}");
            Error::invalid("bounce", reason)
        })
    }

    /// A mass on a spring, as Motion, react-spring and Core Animation describe one: the force is
    /// `stiffness` times the gap, less `damping` times the velocity.
    ///
    /// ```
    /// let tuning = midstep::SpringTuning::from_physics(1.0, 100.0, 10.0)?;
    /// assert_eq!(tuning.damping_ratio(), 0.5);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `mass` or `stiffness` is not from 1e-12 to 1e12, or `damping` is not from 0 to 1e12.
    pub fn from_physics<F: Float>(mass: F, stiffness: F, damping: F) -> Result<Self, Error> {
        let [omega, zeta] = math::omega_and_zeta(
            checked("mass", mass, SMALLEST, LARGEST)?,
            checked("stiffness", stiffness, SMALLEST, LARGEST)?,
            checked("damping", damping, 0.0, LARGEST)?,
        );
        Self::new(omega / TAU, zeta)
    }

    /// [`new`](Self::new) for a constant: `None` in place of an error, so that `unwrap` checks the
    /// numbers when the program is compiled.
    ///
    /// ```
    /// use midstep::SpringTuning;
    ///
    /// const WOBBLE: SpringTuning = SpringTuning::const_new(2.0, 0.3).unwrap();
    /// assert_eq!(WOBBLE.frequency(), 2.0);
    /// ```
    pub const fn const_new(frequency: f64, damping_ratio: f64) -> Option<Self> {
        if !(within(frequency, 0.0, HIGHEST) && within(damping_ratio, 0.0, HIGHEST)) {
            return None;
        }
        Some(Self { frequency: frequency.abs(), damping_ratio: damping_ratio.abs() })
    }

    /// [`from_bounce`](Self::from_bounce) for a constant, as [`const_new`](Self::const_new) is.
    pub const fn const_from_bounce(seconds: f64, bounce: f64) -> Option<Self> {
        if !within(seconds, SMALLEST, LARGEST) {
            return None;
        }
        Self::const_new(
            1.0 / seconds,
            if bounce < 0.0 { 1.0 / (1.0 + bounce.max(-1.0)) } else { 1.0 - bounce },
        )
    }

    /// [`from_physics`](Self::from_physics) for a constant, as [`const_new`](Self::const_new) is.
    pub const fn const_from_physics(mass: f64, stiffness: f64, damping: f64) -> Option<Self> {
        let is_spring = within(mass, SMALLEST, LARGEST) && within(stiffness, SMALLEST, LARGEST);
        if !(is_spring && within(damping, 0.0, LARGEST)) {
            return None;
        }
        let [omega, zeta] = math::omega_and_zeta(mass, stiffness, damping);
        Self::const_new(omega / TAU, zeta)
    }

    /// The undamped frequency in Hz.
    pub const fn frequency(self) -> f64 {
        self.frequency
    }

    /// The damping as a multiple of critical damping.
    pub const fn damping_ratio(self) -> f64 {
        self.damping_ratio
    }

    /// The undamped frequency in radians a second.
    #[inline]
    pub(super) fn omega(self) -> f64 {
        self.frequency * TAU
    }

    /// What the spring does in `seconds`.
    #[inline(always)]
    pub(super) fn response(self, seconds: f64) -> Response<f64> {
        Response::new(self.omega(), self.damping_ratio, seconds)
    }

    /// [`response`](Self::response), if the step is short.
    #[inline(always)]
    pub(super) fn short_response(self, seconds: f64, digits: Digits) -> Option<Response<f64>> {
        Response::short(self.omega(), self.damping_ratio, seconds, digits)
    }

    /// Whether, in `seconds`, the spring makes half a swing or more, and so must pass its target.
    pub(super) fn swings_through(self, seconds: f64) -> bool {
        let zeta = self.damping_ratio;
        zeta < 1.0 && self.frequency * math::sqrt((1.0 - zeta) * (1.0 + zeta)) * seconds >= 0.5
    }
}

impl From<HalfLife> for SpringTuning {
    fn from(half_life: HalfLife) -> Self {
        let frequency = (CRITICAL_HALVING / TAU / half_life.seconds()).min(HIGHEST);
        Self { frequency, damping_ratio: 1.0 }
    }
}

const fn within(value: f64, least: f64, most: f64) -> bool {
    least <= value && value <= most
}

fn checked(argument: &str, value: impl Float, least: f64, most: f64) -> Result<f64, Error> {
    if within(value.to_f64(), least, most) {
        return Ok(value.to_f64());
    }
    let reason = format_args!("it must be from {least:?} to {most:?}, but is {value:?}");
    Err(Error::invalid(argument, reason))
}
