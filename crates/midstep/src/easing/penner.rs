//! The "in" forms of Robert Penner's functions, and the smoothsteps, on 0..=1.

use core::f64::consts::TAU;

use super::number::{Number, Place};

/// Makes a value that rounding leaves beside 1 at the end exactly 1.
#[inline(always)]
fn pinned<N: Number>(at: Place<N>, value: N) -> N {
    N::pick(at.t.below(value.of(1.0)), value, value.of(1.0))
}

#[inline(always)]
pub(super) fn smoothstep<N: Number>(Place { t, .. }: Place<N>) -> N {
    t * t * (t.of(3.0) - (t + t))
}

/// Evaluated from the nearer end, where rounding cannot carry it past 1.
#[inline(always)]
pub(super) fn smootherstep<N: Number>(at: Place<N>) -> N {
    let t = at.t.or_less(at.rest);
    let near = t * t * t * (t.of(10.0) + t * (t.of(6.0) * t - t.of(15.0)));
    N::pick(at.t.up_to(at.rest), near, t.of(1.0) - near)
}

#[inline(always)]
pub(super) fn sine<N: Number>(at: Place<N>) -> N {
    pinned(at, at.t.versine())
}

#[inline(always)]
pub(super) fn power<N: Number, const POWER: u32>(Place { t, .. }: Place<N>) -> N {
    let square = t * t;
    match POWER {
        1 => t,
        2 => square,
        3 => square * t,
        4 => square * square,
        _ => square * square * t,
    }
}

/// `2^(10t)`, moved and scaled to run from 0 to `top`.
#[inline(always)]
fn growth<N: Number>(t: N, top: f64) -> N {
    ((t * t.of(10.0)).two_to_the() - t.of(1.0)) * t.of(top * (1.0 / 1023.0))
}

#[inline(always)]
pub(super) fn expo<N: Number>(at: Place<N>) -> N {
    growth(at.t, 1.0)
}

/// GSAP's way to start from 0: `2^(10(t - 1))`, faded in over `t⁶`.
#[inline(always)]
pub(super) fn gsap_expo<N: Number>(Place { t, rest }: Place<N>) -> N {
    let cube = t * t * t;
    (rest * t.of(-10.0)).two_to_the() * t + cube * cube * rest
}

#[inline(always)]
pub(super) fn circ<N: Number>(Place { t, rest }: Place<N>) -> N {
    t.of(1.0) - (rest * (t.of(1.0) + t)).root()
}

/// `(s + 1) t³ - s t²`, arranged to be exact at both ends.
#[inline(always)]
pub(super) fn back<N: Number>(Place { t, rest }: Place<N>, overshoot: f64) -> N {
    t * t * t - t * t * t.of(overshoot) * rest
}

/// Four parabolas, each of which is above zero only on its own stretch.
#[inline(always)]
pub(super) fn bounce<N: Number>(Place { rest, .. }: Place<N>) -> N {
    #[inline(always)]
    fn hop<N: Number>(x: N, centre: f64, height: f64) -> N {
        x.of(height) - (x - x.of(centre)) * (x - x.of(centre))
    }
    let x = rest * rest.of(2.75);
    let large = hop(x, 0.0, 1.0).or_more(hop(x, 1.5, 0.25));
    large.or_more(hop(x, 2.25, 0.0625).or_more(hop(x, 2.625, 0.015625)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Elastic {
    pub(super) amplitude: f64,
    pub(super) period: f64,
    frequency: f64,
    /// The angle, in turns, at which the swing passes through 1.
    phase: f64,
}

impl Elastic {
    pub(super) const fn unit(period: f64) -> Self {
        Self { amplitude: 1.0, period, frequency: 1.0 / period, phase: 0.25 }
    }

    pub(super) fn new(amplitude: f64, period: f64) -> Self {
        Self { amplitude, phase: libm::asin(1.0 / amplitude) / TAU, ..Self::unit(period) }
    }

    #[inline(always)]
    pub(super) fn at<N: Number>(&self, at: Place<N>) -> N {
        // Adding zero turns the -0 at the start into 0.
        pinned(at, growth(at.t, self.amplitude) * self.swing(at) + at.t.of(0.0))
    }

    /// Penner's own form, which GSAP keeps: the swing starts at 1/1024 of its full size.
    #[inline(always)]
    pub(super) fn gsap_at<N: Number>(&self, at: Place<N>) -> N {
        let (t, zero) = (at.t, at.t.of(0.0));
        let size = (at.rest * t.of(-10.0)).two_to_the() * t.of(self.amplitude);
        pinned(at, N::pick(zero.below(t), size * self.swing(at), zero))
    }

    #[inline(always)]
    fn swing<N: Number>(&self, Place { t, rest }: Place<N>) -> N {
        (t.of(self.phase) - rest * t.of(self.frequency)).sin_turns()
    }
}
