//! One keyframe: a time, a value, and how the track leaves it.

use alloc::boxed::Box;
use alloc::format;
use core::fmt::Display;

use crate::{Displace, Easing, Error, Float, Interpolate, Vector};

/// The index of the incoming one of a pair of tangents, weights or slopes.
pub(super) const IN: usize = 0;
/// The index of the outgoing one.
pub(super) const OUT: usize = 1;

/// The weight at which time runs evenly along a cubic span.
pub(super) const UNWEIGHTED: f64 = 1.0 / 3.0;

/// The largest size of a key's time. Within it, the time between any two keys is finite.
const MAX_TIME: f64 = 1e300;

/// How a [`Track`](crate::Track) gets from one key to the next. It is stored on the earlier key.
///
/// # The exact curve of a cubic span
///
/// A cubic span is a Bezier curve in time and value. For a span of `h` seconds from `(t0, v0)` to
/// `(t1, v1)`, its four points are these. With weights of 1/3 it is the usual Hermite curve.
///
/// ```text
/// (t0, v0)
/// (t0 + out_weight * h, v0 + out_weight * h * out_slope)
/// (t1 - in_weight * h,  v1 - in_weight * h * in_slope)
/// (t1, v1)
/// ```
///
/// All the components of a vector share a key's weights. If they need different weights, give each
/// its own track.
///
/// A cubic span of rotations leaves and arrives with exactly the angular velocities of its
/// tangents. It is the slerp between the two keys, plus a correction that is zero at both. If all
/// the turning is about one axis, it is the same as a cubic span of the angle.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Span {
    /// Holds the key's value until the time of the next key.
    Step,
    /// Blends at constant speed, as [`lerp`](crate::lerp) does. Rotations slerp.
    Linear,
    /// Takes the same route as `Linear`, at a speed that the easing sets. The easing may overshoot.
    Eased(Easing),
    /// Follows a cubic that leaves along this key's outgoing [`Tangent`] and arrives along the next
    /// key's incoming one.
    Cubic,
}

/// The slope of a [`Span::Cubic`] on one side of a key. `D` is the value's
/// [`Delta`](Displace::Delta).
///
/// [`Track::slopes`](crate::Track::slopes) gives the slope that each kind comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Tangent<D> {
    /// The slope of the line from the previous key to the next. It is smooth and may overshoot. If
    /// one side of the key has a jump, a step or no more keys, the line joins the key to its
    /// neighbour on the other side.
    #[default]
    Auto,
    /// [`Auto`](Self::Auto), but flat at a peak, a trough or a plateau, and never so steep that a
    /// span leaves the range of its two keys, whatever the weights. Each component is limited on
    /// its own.
    ///
    /// Between two such tangents, floats and vectors stay exactly within the range of the two keys.
    /// Angles and poses can stray by a rounding error.
    Monotone,
    /// Zero: the value comes to rest.
    Flat,
    /// This change a second, whatever the length of the span. For a rotation, it is the angular
    /// velocity in world coordinates, in radians a second.
    Given(D),
}

impl<D> Tangent<D> {
    /// The same kind of tangent, with a given slope converted.
    pub(super) fn map<E>(&self, convert: impl FnOnce(&D) -> E) -> Tangent<E> {
        match self {
            Self::Auto => Tangent::Auto,
            Self::Monotone => Tangent::Monotone,
            Self::Flat => Tangent::Flat,
            Self::Given(slope) => Tangent::Given(convert(slope)),
        }
    }
}

/// A key's tangents and weights, incoming first. A slope is kept as its components, so that a key
/// can hold a type that has no `Delta`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Handles {
    pub(super) tangents: [Tangent<Box<[f64]>>; 2],
    pub(super) weights: [f64; 2],
}

static AUTOMATIC: Handles =
    Handles { tangents: [Tangent::Auto, Tangent::Auto], weights: [UNWEIGHTED; 2] };

/// A value at a time, and the [`Span`] that leads from it to the next key.
///
/// A key is plain data. It is checked when a [`Track`](crate::Track) takes it.
///
/// ```
/// use midstep::{Key, Span, Tangent};
///
/// let bounce = Key::new(0.5, 0.0, Span::Cubic)
///     .with_tangents(Tangent::Given(-4.0), Tangent::Given(3.0))
///     .with_weights(0.1, 0.5);
/// assert_eq!(bounce.tangents()[1], Tangent::Given(3.0));
/// assert_eq!(bounce.weights(), [0.1, 0.5]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Key<T> {
    pub(super) time: f64,
    pub(super) value: T,
    pub(super) span: Span,
    /// `None` for [`AUTOMATIC`], which keeps the commonest keys small.
    handles: Option<Box<Handles>>,
}

impl<T> Key<T> {
    /// A key at `time` seconds, which may be negative, with automatic, unweighted tangents.
    pub fn new(time: impl Float, value: T, span: Span) -> Self {
        Self { time: time.to_f64(), value, span, handles: None }
    }

    /// The time in seconds.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The value.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// How the track gets from this key to the next.
    pub fn span(&self) -> &Span {
        &self.span
    }

    /// The incoming and the outgoing weight: 1/3 unless they were set.
    pub fn weights(&self) -> [f64; 2] {
        self.handles().weights
    }

    /// This key with another value.
    #[must_use]
    pub fn with_value(self, value: T) -> Self {
        Self { value, ..self }
    }

    /// This key with another span. It keeps its tangents and weights.
    #[must_use]
    pub fn with_span(self, span: Span) -> Self {
        Self { span, ..self }
    }

    /// This key with weighted tangents. A weight is how far in time the tangent's handle reaches,
    /// as a fraction from 0 to 1 of the span on that side. 1/3, in either precision, is unweighted.
    #[must_use]
    pub fn with_weights(self, incoming: impl Float, outgoing: impl Float) -> Self {
        let weights = [incoming.to_f64(), outgoing.to_f64()]
            .map(|weight| if weight as f32 == UNWEIGHTED as f32 { UNWEIGHTED } else { weight });
        let tangents = self.handles().tangents.clone();
        self.with_handles(Handles { tangents, weights })
    }

    pub(super) fn handles(&self) -> &Handles {
        self.handles.as_deref().unwrap_or(&AUTOMATIC)
    }

    pub(super) fn with_handles(self, handles: Handles) -> Self {
        Self { handles: (handles != AUTOMATIC).then(|| Box::new(handles)), ..self }
    }
}

impl<T: Displace> Key<T> {
    /// The incoming and the outgoing tangent, as they were set.
    pub fn tangents(&self) -> [Tangent<T::Delta>; 2] {
        let tangents = self.handles().tangents.each_ref();
        tangents.map(|tangent| tangent.map(|slope| Vector::from_components(|i| slope[i])))
    }

    /// This key with other tangents. The incoming one shapes the span before the key and the
    /// outgoing one the span after it, where those are [`Span::Cubic`].
    #[must_use]
    pub fn with_tangents(self, incoming: Tangent<T::Delta>, outgoing: Tangent<T::Delta>) -> Self {
        let components =
            |slope: &T::Delta| (0..T::Delta::LEN).map(|i| slope.component(i)).collect();
        let tangents = [incoming.map(components), outgoing.map(components)];
        let weights = self.weights();
        self.with_handles(Handles { tangents, weights })
    }
}

impl<T: Interpolate> Key<T> {
    /// Refuses a key that cannot be sampled. `slope_len` is the number of components in a slope,
    /// or `None` in a track without tangents.
    pub(super) fn check(&self, name: impl Display, slope_len: Option<usize>) -> Result<(), Error> {
        let refuse = |reason: &dyn Display| Err(Error::invalid(&format!("{name}"), reason));
        if !(-MAX_TIME..=MAX_TIME).contains(&self.time) {
            let time = self.time;
            return refuse(&format_args!(
                "the time is {time:?}, but must be finite and within {MAX_TIME:e} of 0"
            ));
        }
        if !self.value.all_finite() {
            return refuse(&"the value is not finite");
        }
        if slope_len.is_none() && matches!(self.span, Span::Cubic) {
            return refuse(&"a cubic span needs a track with tangents, made by Track::new");
        }
        let Handles { tangents, weights } = self.handles();
        for (side, word) in [(IN, "incoming"), (OUT, "outgoing")] {
            let weight = weights[side];
            if !(0.0..=1.0).contains(&weight) {
                return refuse(&format_args!(
                    "the {word} weight is {weight:?}, but must be from 0 to 1"
                ));
            }
            let Tangent::Given(slope) = &tangents[side] else { continue };
            let Some(needed) = slope_len else {
                return refuse(&"a given slope needs a track with tangents, made by Track::new");
            };
            if slope.len() != needed {
                let found = slope.len();
                return refuse(&format_args!(
                    "the {word} slope has {found} numbers, but needs {needed}"
                ));
            }
            if !slope.iter().all(|x| x.is_finite()) {
                return refuse(&format_args!(
                    "the {word} slope is not finite; for a step, use a step span"
                ));
            }
        }
        Ok(())
    }
}
