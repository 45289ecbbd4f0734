//! How a spring moves: its frequency and damping, and the solution of its equation.

use core::f64::consts::TAU;

use super::HalfLife;
use super::half_life::Decay;
use crate::{Error, Float, math};

/// The root of `(1 + x) exp(-x) = 1/2`: angular frequency times half-life for a critical spring.
pub(super) const CRITICAL_HALVING: f64 = 1.678_346_990_016_660_6;

/// The highest frequency in Hz, which stands for a zero half-life. It is finite so that it can be
/// saved as JSON, and low enough that its angular frequency is finite too.
const HIGHEST: f64 = 1e300;

/// A spring's frequency and damping ratio.
///
/// A [`HalfLife`] converts to the critically damped spring that, released from rest, halves its gap
/// in that time.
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
        let checked = |argument, value: f64| {
            if (0.0..=HIGHEST).contains(&value) {
                return Ok(value.abs());
            }
            let reason = format_args!("it must be from 0 to 1e300, but is {value:?}");
            Err(Error::invalid(argument, reason))
        };
        Ok(Self {
            frequency: checked("frequency", frequency.to_f64())?,
            damping_ratio: checked("damping ratio", damping_ratio.to_f64())?,
        })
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

    /// Solves `x'' = -omega² x - 2 zeta omega x'` over `seconds`.
    #[inline(always)]
    pub(super) fn response(self, seconds: f64) -> Response<f64> {
        let omega = self.omega();
        let phase = omega * seconds;
        if self.damping_ratio != 1.0 || !(f64::MIN_POSITIVE..f64::INFINITY).contains(&phase) {
            return self.other_response(seconds);
        }
        let closed = Decay::new(phase).closed;
        let fade = 1.0 - closed;
        let swing = fade * phase;
        let (coast, push) = (fade * seconds, swing * omega);
        Response { pull: closed - swing, coast, push, keep: fade - swing }
    }

    /// All but an ordinary step of a critical spring, which is short enough to be inlined.
    fn other_response(self, seconds: f64) -> Response<f64> {
        let (omega, zeta) = (self.omega(), self.damping_ratio);
        let phase = omega * seconds;
        if phase < f64::MIN_POSITIVE {
            return Response { pull: 0.0, coast: seconds, push: 0.0, keep: 1.0 };
        } else if phase.is_infinite() {
            return Response { pull: 1.0, coast: 0.0, push: 0.0, keep: 0.0 };
        }

        // `swing` is where a unit velocity has carried the spring, times omega. On both sides it
        // tends to the critical value as beta tends to 0, with no difference of near equals.
        let beta = math::sqrt((1.0 - zeta).abs()) * math::sqrt(1.0 + zeta);
        let (swing, left, keep);
        if zeta < 1.0 {
            let fade = libm::exp(-zeta * phase);
            let (sin, cos) = libm::sincos(beta * phase);
            swing = fade * sin / beta;
            (left, keep) = (fade * cos + zeta * swing, fade * cos - zeta * swing);
        } else {
            // Two decays, with the slow one factored out: cosh and sinh would overflow.
            let slow = 1.0 / (zeta + beta);
            let (fade, fast) = (libm::exp(-slow * phase), Decay::new(2.0 * beta * phase).closed);
            swing = fade * fast / (2.0 * beta);
            (left, keep) = (fade + slow * swing, fade * (1.0 - fast) - slow * swing);
        }
        Response { pull: 1.0 - left, coast: swing / omega, push: swing * omega, keep }
    }
}

impl From<HalfLife> for SpringTuning {
    fn from(half_life: HalfLife) -> Self {
        let frequency = (CRITICAL_HALVING / TAU / half_life.seconds()).min(HIGHEST);
        Self { frequency, damping_ratio: 1.0 }
    }
}

/// One step of a spring. With `gap` from the value to the target, and `velocity` relative to the
/// target's, the value gains `pull gap + coast velocity` and the velocity becomes
/// `push gap + keep velocity`.
#[derive(Clone, Copy)]
pub(super) struct Response<N> {
    pub(super) pull: N,
    pub(super) coast: N,
    pub(super) push: N,
    pub(super) keep: N,
}
