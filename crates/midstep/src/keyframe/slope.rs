//! The slope that each kind of tangent comes to.

use super::key::{IN, OUT};
use super::{Key, Outside, Span, Tangent};
use crate::value::vector;
use crate::{Displace, Interpolate, Vector};

/// `x` held to a size at which a few can be added without overflow, with 0 for NaN.
#[inline]
pub(super) fn bounded(x: f64) -> f64 {
    const LIMIT: f64 = f64::MAX / 8.0;
    if x.is_nan() { 0.0 } else { x.clamp(-LIMIT, LIMIT) }
}

/// `value` after a [`bounded`] change that may be more than its own type can hold.
#[inline(always)]
pub(super) fn moved<T: Displace>(value: &T, change: impl Fn(usize) -> f64) -> T {
    /// A change that ends in range fits when halved. One that does not is still kept finite, since
    /// an infinite change to a value that has overflowed the other way would give NaN.
    #[cold]
    fn in_halves<T: Displace>(value: &T, change: impl Fn(usize) -> f64) -> T {
        let half = T::Delta::from_components(|i| 0.5 * change(i));
        let half = vector::map(half, vector::finite_in_f32);
        value.displaced(&half).displaced(&half)
    }

    let whole = T::Delta::from_components(&change);
    if whole.all_finite() { value.displaced(&whole) } else { in_halves(value, change) }
}

/// The change from one value to another, which may be more than their own type can hold.
pub(super) struct Change<D> {
    part: D,
    parts: f64,
}

impl<D: Vector> Change<D> {
    pub(super) fn between<T: Displace<Delta = D>>(from: &T, to: &T) -> Self {
        let whole = from.delta_to(to);
        if whole.all_finite() {
            Self { part: whole, parts: 1.0 }
        } else {
            Self { part: from.delta_to(&from.interpolate(to, 0.25)), parts: 4.0 }
        }
    }

    pub(super) fn component(&self, index: usize) -> f64 {
        bounded(self.part.component(index) * self.parts)
    }
}

/// The straight line across a span beside a key.
struct Chord<D> {
    change: Change<D>,
    seconds: f64,
    /// The weight of the key's handle in this span.
    weight: f64,
}

impl<D: Vector> Chord<D> {
    /// The chord of the span that starts at key `first`, seen from a key's `side`. A step or a
    /// jump has none: what lies across it says nothing about the slope here.
    fn new<T: Displace<Delta = D>>(keys: &[Key<T>], first: usize, side: usize) -> Option<Self> {
        let [from, to] = keys.get(first..)?.first_chunk()?;
        (to.time > from.time && !matches!(from.span, Span::Step)).then(|| Self {
            change: Change::between(&from.value, &to.value),
            seconds: to.time - from.time,
            weight: if side == IN { to } else { from }.weights()[side],
        })
    }
}

/// A key and the spans on each side of it.
pub(super) struct Slopes<'a, T: Displace> {
    key: &'a Key<T>,
    chords: [Option<Chord<T::Delta>>; 2],
}

impl<'a, T: Displace> Slopes<'a, T> {
    pub(super) fn new(keys: &'a [Key<T>], outside: [Outside; 2], index: usize) -> Self {
        let last = keys.len() - 1;
        let wraps = || is_seamless(keys, outside);
        let before = if index == 0 && wraps() { last } else { index }.wrapping_sub(1);
        let after = if index == last && wraps() { 0 } else { index };
        Self {
            key: &keys[index],
            chords: [Chord::new(keys, before, IN), Chord::new(keys, after, OUT)],
        }
    }

    /// One component of the slope on one side, a second.
    pub(super) fn component(&self, side: usize, index: usize) -> f64 {
        match &self.key.handles().tangents[side] {
            Tangent::Auto => self.automatic(index),
            Tangent::Monotone => self.monotone(index),
            Tangent::Flat => 0.0,
            Tangent::Given(slope) => slope[index],
        }
    }

    fn automatic(&self, index: usize) -> f64 {
        let (change, seconds) = self.chords.iter().flatten().fold((0.0, 0.0), |sum, chord| {
            (sum.0 + chord.change.component(index), sum.1 + chord.seconds)
        });
        bounded(change / seconds)
    }

    /// A Bezier stays within the range of its control points, so it is enough that neither handle
    /// passes the value of the neighbouring key. At a weight of 1/3 this is Fritsch and Carlson's
    /// limit of three times the chord's slope.
    fn monotone(&self, index: usize) -> f64 {
        let slope = self.automatic(index);
        self.chords.iter().flatten().fold(slope, |slope, chord| {
            let change = chord.change.component(index);
            let steepest = bounded(change / (chord.seconds * chord.weight));
            slope.clamp(steepest.min(0.0), steepest.max(0.0))
        })
    }
}

/// Whether the track repeats with no jump, so that its first and last keys are one.
fn is_seamless<T: Displace>(keys: &[Key<T>], outside: [Outside; 2]) -> bool {
    let closes = || {
        let gap = keys[0].value.delta_to(&keys[keys.len() - 1].value);
        // A whole turn, written in `f32`, comes back to within rounding and no nearer.
        let slack = T::turn_angle(&gap).min(1e-6);
        (0..T::Delta::LEN).all(|i| gap.component(i).abs() <= slack)
    };
    outside.contains(&Outside::LoopWithOffset) || (outside.contains(&Outside::Loop) && closes())
}
