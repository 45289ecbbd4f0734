//! Exponential decay.

/// What `exp(-x)` does over one step, free of cancellation for small `x`.
#[derive(Clone, Copy)]
pub(crate) struct Decay {
    /// `1 - exp(-x)`: the share of a gap that closes.
    pub(crate) closed: f64,
    /// `closed / x`: the share that is left of a gap that opened evenly during the step.
    pub(crate) lagging: f64,
}

/// The coefficients of the Taylor series of [`Decay::lagging`]: `(-1)^n / (n + 1)!`.
const LAGGING: [f64; 12] = {
    let (mut terms, mut n) = ([1.0; 12], 1);
    while n < terms.len() {
        terms[n] = -terms[n - 1] / (n + 1) as f64;
        n += 1;
    }
    terms
};

impl Decay {
    #[inline]
    pub(crate) fn new(x: f64) -> Self {
        if x >= 0.25 {
            let closed = -libm::expm1(-x);
            return Self { closed, lagging: closed / x };
        }
        // Twelve terms leave 1e-17. Summing them as a tree shortens the chain of operations.
        let (square, pair) = (x * x, |n: usize| LAGGING[n] + LAGGING[n + 1] * x);
        let (fourth, four) = (square * square, |n| pair(n) + pair(n + 2) * square);
        let lagging = four(0) + (four(4) + four(8) * fourth) * fourth;
        Self { closed: lagging * x, lagging }
    }
}
