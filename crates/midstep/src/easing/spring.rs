//! A spring's motion as an easing.

use core::time::Duration;

use super::number::{Number, Place};
use crate::Error;
use crate::math::{self, Response};

/// The share of the distance within which a spring has settled.
const SETTLED: f64 = 1e-3;

const LEAST_DAMPING_RATIO: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SpringCurve {
    /// The mass, stiffness, damping and starting velocity.
    pub(super) arguments: [f64; 4],
    pub(super) duration: Duration,
    omega: f64,
    zeta: f64,
    /// How far short of 1 the real spring is at the end.
    shortfall: f64,
}

impl SpringCurve {
    pub(super) fn new(arguments: [f64; 4]) -> Result<Self, Error> {
        let [mass, stiffness, damping, _] = arguments;
        let [omega, zeta] = math::omega_and_zeta(mass, stiffness, damping);
        if zeta < LEAST_DAMPING_RATIO {
            let least = damping * LEAST_DAMPING_RATIO / zeta;
            let reason = format_args!("this spring needs about {least:.2e} or more to settle");
            return Err(Error::invalid("damping", reason));
        }
        let mut curve = Self { arguments, duration: Duration::ZERO, omega, zeta, shortfall: 0.0 };

        // The energy never rises, so once it is too low to carry the mass away it stays so.
        let is_settled = |millis: u64| {
            let [value, velocity] = curve.state(millis as f64 / 1e3);
            libm::hypot(1.0 - value, velocity / omega) <= SETTLED
        };
        let (mut early, mut late) = (0, u64::MAX);
        while late - early > 1 {
            let middle = early.midpoint(late);
            if is_settled(middle) { late = middle } else { early = middle }
        }
        curve.duration = Duration::from_millis(late);
        curve.shortfall = 1.0 - curve.state(curve.duration.as_secs_f64())[0];
        Ok(curve)
    }

    /// The real spring's value and velocity.
    fn state(&self, seconds: f64) -> [f64; 2] {
        let Response { pull, coast, push, keep } = Response::new(self.omega, self.zeta, seconds);
        let velocity = self.arguments[3];
        [pull + coast * velocity, push + keep * velocity]
    }

    #[inline(always)]
    pub(super) fn at<N: Number>(&self, at: Place<N>) -> N {
        at.t.of(f64::NAN).or_each(at, |at| self.value(at.t))
    }

    /// The shortfall is made up late, by `t⁸`, which leaves the start and the first swings as they are.
    #[inline(never)]
    fn value(&self, t: f64) -> f64 {
        if t >= 1.0 {
            return 1.0;
        }
        let fourth = (t * t) * (t * t);
        self.state(t * self.duration.as_secs_f64())[0] + self.shortfall * fourth * fourth
    }
}
