//! Evaluating an easing, for one input or a slice. Both run the same kernels.

use fearless_simd::Simd;

use super::Easing;
use super::argument::LARGEST;
use super::number::{Number, Place};
use super::penner;
use super::shape::Shape;
use crate::simd::{WIDTH, Wide, dispatch};
use crate::{Error, Float};

/// Runs `$work` with `$kernel` bound to the function of a [`Place`] that the shape stands for. Each
/// shape gets its own copy of the work, so a loop in it holds no choice of shape.
macro_rules! with_kernel {
    ($shape:expr, $kernel:ident => $work:expr) => {{
        macro_rules! run {
            ($at:ident => $value:expr) => {
                match inlined(
                    #[inline(always)]
                    |$at| $value,
                ) {
                    $kernel => $work,
                }
            };
        }
        match $shape {
            Shape::Smoothstep => run!(at => penner::smoothstep(at)),
            Shape::Smootherstep => run!(at => penner::smootherstep(at)),
            Shape::Sine => run!(at => penner::sine(at)),
            Shape::Linear => run!(at => penner::power::<_, 1>(at)),
            Shape::Quad => run!(at => penner::power::<_, 2>(at)),
            Shape::Cubic => run!(at => penner::power::<_, 3>(at)),
            Shape::Quart => run!(at => penner::power::<_, 4>(at)),
            Shape::Quint => run!(at => penner::power::<_, 5>(at)),
            Shape::Expo => run!(at => penner::expo(at)),
            Shape::GsapExpo => run!(at => penner::gsap_expo(at)),
            Shape::Circ => run!(at => penner::circ(at)),
            Shape::Bounce => run!(at => penner::bounce(at)),
            &Shape::Back(overshoot) => run!(at => penner::back(at, overshoot)),
            &Shape::Elastic(elastic) => run!(at => elastic.at(at)),
            &Shape::GsapElastic(elastic) => run!(at => elastic.gsap_at(at)),
            Shape::Spring(spring) => run!(at => spring.at(at)),
            &Shape::Steps(steps) => run!(at => steps.at(at)),
            Shape::Points(points) => run!(at => points.at(at)),
            Shape::Bezier(table) => run!(at => table.at(at)),
        }
    }};
}

/// Gives a closure a place where it may carry an attribute.
#[inline(always)]
fn inlined<N, K: Fn(Place<N>) -> N>(kernel: K) -> K {
    kernel
}

impl Easing {
    /// The eased value for a progress `t`, where 0 is the start and 1 the end. An `f64` is worked
    /// in double precision throughout.
    ///
    /// Outside 0..=1 the smoothsteps, springs and Penner's functions hold their end values, and
    /// those of CSS, `linear` among them, carry on as CSS defines, as far as ±1e15.
    /// NaN counts as 0, and the result is always finite.
    ///
    /// ```
    /// use midstep::Easing;
    ///
    /// assert_eq!(Easing::QUAD_OUT.ease(0.5_f32), 0.75);
    /// assert_eq!(Easing::QUAD_OUT.ease(1.5), 1.0);
    /// ```
    // Inlined so that a constant easing leaves only its own arithmetic.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn ease<F: Float>(&self, t: F) -> F {
        let t = t.to_f64();
        F::from_f64(if F::EPSILON == f64::EPSILON {
            self.one(t)
        } else {
            self.one(t as f32).into()
        })
    }

    /// [`ease`](Self::ease) for each of `t`, written to the start of `out`, with SIMD. The results
    /// have the same bits as single `f32` calls, on every machine.
    ///
    /// Some easings are no faster in a slice, because they are still worked out one value at a
    /// time. They are `linear()`, springs, anything mirrored more than once, and a `cubic-bezier()`
    /// where its curve is nearly vertical.
    ///
    /// ```
    /// let mut out = [0.0; 3];
    /// midstep::Easing::QUAD_IN.ease_slice(&[0.0, 0.5, 1.0], &mut out)?;
    /// assert_eq!(out, [0.0, 0.25, 1.0]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `out` is shorter than `t`.
    pub fn ease_slice(&self, t: &[f32], out: &mut [f32]) -> Result<(), Error> {
        let out = Error::check_room(out, t.len())?;
        let done = if self.mirrors > 1 { 0 } else { t.len() - t.len() % WIDTH };
        let (blocks, out_blocks) = (t[..done].as_chunks().0, out[..done].as_chunks_mut().0);
        dispatch!(simd => self.blocks(simd, blocks, out_blocks));
        for (out, &t) in out[done..].iter_mut().zip(&t[done..]) {
            *out = self.one(t);
        }
        Ok(())
    }

    #[inline(always)]
    fn blocks<S: Simd>(&self, simd: S, t: &[[f32; WIDTH]], out: &mut [[f32; WIDTH]]) {
        let (css, mirrored, reversed) = (self.shape.is_css(), self.mirrors > 0, self.reversed);
        with_kernel!(&self.shape, kernel => {
            for (t, out) in t.iter().zip(out) {
                let t = admit(Wide::load(simd, t), css);
                *out = arranged(t, mirrored, reversed, &kernel).to_array();
            }
        });
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn one<N: Number>(&self, t: N) -> N {
        let t = admit(t, self.shape.is_css());
        if self.mirrors > 1 { self.nested(t, self.mirrors) } else { self.flat(t) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn flat<N: Number>(&self, t: N) -> N {
        let shape = inlined(
            #[inline(always)]
            |at| with_kernel!(&self.shape, kernel => kernel(at)),
        );
        arranged(t, self.mirrors > 0, self.reversed, &shape)
    }

    /// An easing that is mirrored more than once.
    #[cold]
    #[inline(never)]
    fn nested<N: Number>(&self, t: N, mirrors: u8) -> N {
        match mirrors {
            ..=1 => self.flat(t),
            _ => arranged(t, true, false, &|at: Place<N>| self.nested(at.t, mirrors - 1)),
        }
    }
}

/// Holds an input to the range on which its easing is defined.
#[inline(always)]
fn admit<N: Number>(t: N, css: bool) -> N {
    if css {
        N::pick(t.up_to(t), t, t.of(0.0)).or_more(t.of(-LARGEST)).or_less(t.of(LARGEST))
    } else {
        t.or_more(t.of(0.0)).or_less(t.of(1.0))
    }
}

/// A kernel, reversed and then mirrored as asked.
#[inline(always)]
pub(super) fn arranged<N: Number>(
    input: N,
    mirrored: bool,
    reversed: bool,
    kernel: &impl Fn(Place<N>) -> N,
) -> N {
    let (half, one) = (input.of(0.5), input.of(1.0));
    let mut t = input;
    if mirrored {
        t = t.or_less(one - t);
        t = t + t;
    }
    let rest = one - t;
    let mut value = kernel(if reversed { Place { t: rest, rest: t } } else { Place { t, rest } });
    if reversed {
        value = one - value;
    }
    if mirrored {
        value = value * half;
        value = N::pick(input.below(half), value, one - value);
    }
    value
}

#[cfg(test)]
mod tests {
    use alloc::vec;
    use alloc::vec::Vec;

    use crate::Easing;
    use crate::simd::testing::for_each_level;

    #[test]
    fn slices_have_the_bits_of_single_calls_on_every_level() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut t = vec![0.0, -0.0, 0.5, 1.0, 0.7, 1e-42, 1e-9, -3.0, 7.0, 1e30, f32::MAX];
        t.extend([
            f32::NAN,
            f32::INFINITY,
            f32::NEG_INFINITY,
            0.5_f32.next_up(),
            1.0_f32.next_down(),
        ]);
        t.extend((0..203).map(|index| random.f32() * if index < 40 { 3.0 } else { 1.0 }));
        let written = [
            "cubic-bezier(1, 0, 0, 1)",
            "cubic-bezier(0, 9, 0, -9)",
            "cubic-bezier(0.34, 1.56, 0.64, 1)",
            "steps(10, jump-both)",
            "steps(4000000000, jump-none)",
            "linear(0, 0.2 70%, 0.9 70%, 1)",
            "back-in(4)",
            "elastic-in(2, 0.1)",
            "elastic.in(2, 0.1)",
            "expo.in",
            "spring(1 100 10 0)",
        ];
        let plain = Easing::NAMED.iter().cloned().chain(written.map(|text| text.parse().unwrap()));
        for easing in plain.flat_map(|e| [e.clone().reversed(), e.clone().mirrored(), e]) {
            let single: Vec<u32> = t.iter().map(|&t| easing.ease(t).to_bits()).collect();
            for_each_level(|| {
                let mut out = vec![0.0; t.len()];
                easing.ease_slice(&t, &mut out).unwrap();
                for (index, value) in out.iter().enumerate() {
                    assert_eq!(value.to_bits(), single[index], "{easing} at {}", t[index]);
                }
            });
        }
    }
}
