//! Exponential decay.

use super::{economised, polynomial, taylor};

/// What `exp(-x)` does over one step, free of cancellation for small `x`.
#[derive(Clone, Copy)]
pub(crate) struct Decay {
    /// `1 - exp(-x)`: the share of a gap that closes.
    pub(crate) closed: f64,
    /// `closed / x`: the share that is left of a gap that opened evenly during the step.
    pub(crate) lagging: f64,
}

/// The float in which a result will be kept, which says how many terms it needs.
#[derive(Clone, Copy)]
pub(crate) enum Digits {
    Single,
    Double,
}

/// The Taylor series of [`Decay::lagging`]: `(-1)^n / (n + 1)!`.
const LAGGING: [f64; 18] = taylor(1.0, 1, 1, -1.0);

/// The greatest `x` of a short step, in which 39% of a gap closes.
const SHORT: f64 = 0.5;

impl Decay {
    #[inline]
    pub(crate) fn new(x: f64) -> Self {
        Self::short(x, Digits::Double).unwrap_or_else(|| {
            let closed = -libm::expm1(-x);
            Self { closed, lagging: closed / x }
        })
    }

    /// The decay, if the step is short. Six terms leave 2e-9 of it, and twelve leave 1e-20.
    #[inline(always)]
    pub(crate) fn short(x: f64, digits: Digits) -> Option<Self> {
        let lagging = match digits {
            Digits::Single => polynomial::<6>(x, &const { economised(LAGGING, SHORT) }),
            Digits::Double => polynomial::<12>(x, &const { economised(LAGGING, SHORT) }),
        };
        (x < SHORT).then_some(Self { closed: lagging * x, lagging })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_step_has_the_digits_that_it_was_asked_for() {
        for step in 1..5000 {
            let x = SHORT * f64::from(step) / 5000.0;
            let error = |digits| Decay::short(x, digits).unwrap().closed / libm::expm1(-x) + 1.0;
            assert!(error(Digits::Single).abs() < 2e-9, "{x}");
            assert!(error(Digits::Double).abs() < 5e-16, "{x}");
        }
    }
}
