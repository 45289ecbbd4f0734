//! The numbers that easings take, and their ranges: one rule for constructors and for text.

use alloc::format;

use crate::{Error, Float};

/// The largest magnitude of a number in an easing. Products of two stay finite as `f32`.
pub(super) const LARGEST: f64 = 1e15;

/// Keeps a value that has followed a steep line a long way finite as an `f32`.
#[inline]
pub(super) const fn saturated(value: f64) -> f64 {
    value.clamp(-LARGEST * LARGEST, LARGEST * LARGEST)
}

#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub(super) name: &'static str,
    least: f64,
    most: f64,
}

pub(super) const X1: Argument = Argument { name: "x1", least: 0.0, most: 1.0 };
pub(super) const X2: Argument = Argument { name: "x2", ..X1 };
pub(super) const Y1: Argument = Argument { name: "y1", least: -LARGEST, most: LARGEST };
pub(super) const Y2: Argument = Argument { name: "y2", ..Y1 };
pub(super) const OUTPUT: Argument = Argument { name: "output", ..Y1 };
pub(super) const PERCENTAGE: Argument = Argument { name: "input percentage", ..Y1 };
pub(super) const OVERSHOOT: Argument = Argument { name: "overshoot", least: 0.0, most: 1e3 };
pub(super) const AMPLITUDE: Argument = Argument { name: "amplitude", least: 1.0, most: 1e3 };
pub(super) const PERIOD: Argument = Argument { name: "period", least: 1e-3, most: 1e3 };
/// GSAP takes an amplitude under 1 as a longer period.
pub(super) const GSAP_AMPLITUDE: Argument = Argument { least: 1e-3, ..AMPLITUDE };
pub(super) const MASS: Argument = Argument { name: "mass", least: 1e-6, most: 1e6 };
pub(super) const STIFFNESS: Argument = Argument { name: "stiffness", ..MASS };
pub(super) const DAMPING: Argument = Argument { name: "damping", ..MASS };
pub(super) const VELOCITY: Argument = Argument { name: "velocity", least: -1e6, most: 1e6 };

impl Argument {
    /// The value, if it is in range. An `f32` is taken as the decimal that it prints as, so that
    /// `0.1_f32` does not come back as 0.10000000149011612.
    pub(super) fn check<F: Float>(self, value: F) -> Result<f64, Error> {
        let Self { name, least, most } = self;
        let value = if F::EPSILON == f64::EPSILON { value.to_f64() } else { shifted(value, 0) };
        if (least..=most).contains(&value) {
            // Adding zero turns -0 into 0.
            return Ok(value + 0.0);
        }
        let [least, most, value] = [least, most, value].map(super::text::Decimal);
        Err(Error::invalid(name, format_args!("it must be from {least} to {most}, but is {value}")))
    }
}

/// The value with its decimal point moved right by `places`: 0.07 becomes exactly 7.
pub(super) fn shifted(value: impl Float, places: i32) -> f64 {
    format!("{value}e{places}").parse().unwrap_or(value.to_f64())
}
