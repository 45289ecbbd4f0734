//! The damped oscillator, solved in closed form.

use core::ops::{Mul, Sub};

use super::{Decay, Digits, const_sqrt, sqrt};

/// One step of a spring. With `gap` from the value to the target, and `velocity` relative to the
/// target's, the value gains `pull gap + coast velocity` and the velocity becomes
/// `push gap + keep velocity`.
#[derive(Clone, Copy)]
pub(crate) struct Response<N> {
    pub(crate) pull: N,
    pub(crate) coast: N,
    pub(crate) push: N,
    pub(crate) keep: N,
}

impl<N: Copy + Sub<Output = N> + Mul<Output = N>> Response<N> {
    /// A critically damped spring, for one `f64` or a register of `f32`. `phase` is `omega` times
    /// `seconds`, `fade` is `exp(-phase)`, and `closed` is `1 - fade` with all of its digits.
    #[inline(always)]
    pub(crate) fn critical([omega, seconds, phase]: [N; 3], closed: N, fade: N) -> Self {
        let swing = fade * phase;
        let (coast, push) = (fade * seconds, swing * omega);
        Self { pull: closed - swing, coast, push, keep: fade - swing }
    }
}

impl Response<f64> {
    /// Solves `x'' = -omega² x - 2 zeta omega x'` over `seconds`.
    #[inline(always)]
    pub(crate) fn new(omega: f64, zeta: f64, seconds: f64) -> Self {
        let phase = omega * seconds;
        if zeta != 1.0 || !(f64::MIN_POSITIVE..f64::INFINITY).contains(&phase) {
            return Self::general(omega, zeta, seconds);
        }
        let closed = Decay::new(phase).closed;
        Self::critical([omega, seconds, phase], closed, 1.0 - closed)
    }

    /// [`new`](Self::new), if the step is short beside the time of a swing.
    #[inline(always)]
    pub(crate) fn short(omega: f64, zeta: f64, seconds: f64, digits: Digits) -> Option<Self> {
        let phase = omega * seconds;
        let closed = Decay::short(phase, digits)?.closed;
        if zeta != 1.0 {
            return Some(Self::general(omega, zeta, seconds));
        }
        Some(Self::critical([omega, seconds, phase], closed, 1.0 - closed))
    }

    /// All but an ordinary step of a critical spring, which is short enough to be inlined.
    #[cold]
    fn general(omega: f64, zeta: f64, seconds: f64) -> Self {
        let phase = omega * seconds;
        if phase < f64::MIN_POSITIVE {
            return Self { pull: 0.0, coast: seconds, push: 0.0, keep: 1.0 };
        } else if phase.is_infinite() {
            return Self { pull: 1.0, coast: 0.0, push: 0.0, keep: 0.0 };
        }

        // `swing` is where a unit velocity has carried the spring, times omega. On both sides it
        // tends to the critical value as beta tends to 0, with no difference of near equals.
        let beta = sqrt((1.0 - zeta).abs()) * sqrt(1.0 + zeta);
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
        Self { pull: 1.0 - left, coast: swing / omega, push: swing * omega, keep }
    }
}

/// The undamped frequency in radians a second, and the damping ratio, of a mass on a spring.
pub(crate) const fn omega_and_zeta(mass: f64, stiffness: f64, damping: f64) -> [f64; 2] {
    [const_sqrt(stiffness / mass), damping / (2.0 * const_sqrt(stiffness * mass))]
}
