//! Inertia: a value that has been let go, and coasts to rest.

use core::f64::consts::LN_2;
use core::time::Duration;

use super::rounding::flushed;
use super::speed::magnitude;
use super::{HalfLife, SpringTuning};
use crate::value::vector;
use crate::{Error, Float, Vector, lerp};

/// A value that has been let go while moving, and loses half of its speed in each half-life: a
/// scrolled list, a thrown sheet, a spun wheel. It may be a float or a vector.
///
/// Where it will stop is known from the start, so it can be [aimed](Self::aim) at a snap point, and
/// at a [bound](Self::with_bounds) a spring catches it. It gives exactly the same result however
/// time is cut into frames.
///
/// When the finger comes down again, start the drag from the fling's [`value`](Self::value). Make a
/// new fling when the finger next lifts.
///
/// Some scroll views are tuned by the share of their speed that they keep in each millisecond, such
/// as 0.998. To match one, use `HalfLife::from_frame_factor(1.0 - 0.998, 1000.0)`.
///
/// # Example: stop a flung list on a whole row
///
/// ```
/// use midstep::{Fling, HalfLife};
/// use std::time::Duration;
///
/// let mut scroll = Fling::new(0.0_f32, 2000.0, HalfLife::new(0.25)?)?;
/// assert_eq!(scroll.resting_place().round(), 721.0);
///
/// // Stop on the nearest row of 100.
/// scroll.aim((scroll.resting_place() / 100.0).round() * 100.0)?;
/// assert_eq!(scroll.advance(Duration::from_millis(250)), 350.0);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: snap to rows, and bounce at the ends
///
/// If a fling is going to hit a bound, its resting place is that bound. Aiming it there would slow
/// it down and remove the bounce, so this sample aims only when the resting place has to change.
///
/// ```
/// use midstep::{Fling, HalfLife};
/// use std::time::Duration;
///
/// let (friction, edge) = (HalfLife::new(0.12)?, HalfLife::new(0.05)?);
/// let mut list = Fling::new(560.0_f32, 900.0, friction)?.with_bounds(0.0, 600.0, edge)?;
/// let row = (list.resting_place() / 100.0).round() * 100.0;
/// if row != list.resting_place() {
///     list.aim(row)?;
/// }
/// assert!(list.advance(Duration::from_millis(80)) > 600.0);
/// assert!((list.advance(Duration::from_secs(1)) - 600.0).abs() < 0.01);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Fling<V> {
    from: V,
    /// The velocity at `from`.
    launch: V,
    /// Where it would stop with no bounds.
    to: V,
    half_life: HalfLife,
    bounds: Option<Bounds<V>>,
    time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Bounds<V> {
    min: V,
    max: V,
    tuning: SpringTuning,
}

impl<V: Vector> Fling<V> {
    /// A value let go with a velocity, in units a second. It travels as far as that velocity would
    /// take it in 1.44 half-lives.
    ///
    /// # Errors
    /// If `value` or `velocity` is not finite, or the resting place would not be.
    pub fn new(value: V, velocity: V, half_life: HalfLife) -> Result<Self, Error> {
        let coasting = half_life.seconds() / LN_2;
        let to = V::from_components(|i| value.component(i) + velocity.component(i) * coasting);
        let (from, launch) = (value, velocity);
        Self { from, launch, to, half_life, bounds: None, time: Duration::ZERO }.checked()
    }

    /// Keeps each component's resting place from `min` to `max`; use an infinity for an open side.
    /// One that would come to rest beyond a bound is caught by a spring at the moment at which it
    /// gets there, with the velocity that it has, and is pulled back to the bound. If it was let go
    /// beyond the bound, that is at once.
    ///
    /// ```
    /// use midstep::{Fling, HalfLife};
    /// use std::time::Duration;
    ///
    /// let (friction, edge) = (HalfLife::new(0.25)?, HalfLife::new(0.1)?);
    /// let mut scroll = Fling::new(0.0, 2000.0, friction)?.with_bounds(0.0, 500.0, edge)?;
    /// assert_eq!(scroll.resting_place(), 500.0);
    /// assert!(scroll.advance(Duration::from_millis(500)) > 510.0);
    /// assert_eq!(scroll.advance(Duration::from_secs(5)), 500.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a bound is NaN or `min` is above `max`, or the spring has no frequency or no damping.
    pub fn with_bounds(
        self,
        min: V,
        max: V,
        tuning: impl Into<SpringTuning>,
    ) -> Result<Self, Error> {
        // JSON has no infinity.
        let [min, max] = [min, max].map(|bound| vector::map(bound, vector::finite_in_f32));
        let from_here = match self.time {
            Duration::ZERO => self,
            _ => Self::new(self.value(), self.velocity(), self.half_life)?,
        };
        Self { bounds: Some(Bounds { min, max, tuning: tuning.into() }), ..from_here }.checked()
    }

    /// Changes the velocity so that it coasts from where it is to rest exactly on `target`, or is
    /// caught at a bound if that is beyond one. Aim it as it is let go, when the change is not seen.
    ///
    /// If the velocity must not change, do not aim the fling. Hand its value and its velocity to a
    /// [`Spring`](crate::Spring) whose target is the snap point.
    ///
    /// # Errors
    /// If `target` is not finite, or the velocity would not be.
    pub fn aim(&mut self, target: V) -> Result<(), Error> {
        if !target.all_finite() {
            return Err(Error::invalid("target", "it must be finite"));
        }
        let from = self.value();
        let launch =
            V::from_components(|i| (target.component(i) - from.component(i)) * self.rate());
        *self = Self { from, launch, to: target, time: Duration::ZERO, ..*self }.checked()?;
        Ok(())
    }

    /// Lets `elapsed` pass, and returns the new value.
    pub fn advance(&mut self, elapsed: Duration) -> V {
        self.time = self.time.saturating_add(elapsed);
        self.value()
    }

    /// The current value.
    pub fn value(&self) -> V {
        let value = V::from_components(|i| self.state(i)[0]);
        if value.all_finite() { value } else { self.resting_place() }
    }

    /// The current velocity, in units a second.
    pub fn velocity(&self) -> V {
        let velocity = V::from_components(|i| self.state(i)[1]);
        if velocity.all_finite() { velocity } else { vector::zero() }
    }

    /// Where it will come to rest.
    pub fn resting_place(&self) -> V {
        V::from_components(|i| self.catch(i).map_or(self.to.component(i), |(bound, _)| bound))
    }

    /// Whether it will never again be further than `tolerance` from its resting place.
    pub fn is_settled(&self, tolerance: impl Float) -> bool {
        let reach = V::from_components(|i| {
            let [value, velocity] = self.state(i);
            match self.catch(i) {
                Some((bound, tuning)) => libm::hypot(value - bound, velocity / tuning.omega()),
                None => value - self.to.component(i),
            }
        });
        magnitude(reach) <= tolerance.to_f64()
    }

    /// The time in which it loses half of its speed.
    pub fn half_life(&self) -> HalfLife {
        self.half_life
    }

    fn checked(self) -> Result<Self, Error> {
        let vectors = [("value", self.from), ("velocity", self.launch), ("resting place", self.to)];
        if let Some((name, _)) = vectors.iter().find(|(_, vector)| !vector.all_finite()) {
            return Err(Error::invalid(name, "it must be finite"));
        }
        let Some(Bounds { min, max, tuning }) = self.bounds else { return Ok(self) };
        if !(0..V::LEN).all(|i| min.component(i) <= max.component(i)) {
            Err(Error::invalid("bounds", "min must not be above max, and neither may be NaN"))
        } else if tuning.frequency() == 0.0 || tuning.damping_ratio() == 0.0 {
            Err(Error::invalid("tuning", "a spring with no frequency or no damping never settles"))
        } else {
            Ok(self)
        }
    }

    /// The velocity for each unit of distance that is left. With no half-life nothing coasts.
    fn rate(&self) -> f64 {
        Some(LN_2 / self.half_life.seconds()).filter(|rate| rate.is_finite()).unwrap_or(0.0)
    }

    /// The bound at which a component is caught, if it is, and the spring there.
    fn catch(&self, i: usize) -> Option<(f64, SpringTuning)> {
        let Bounds { min, max, tuning } = self.bounds.as_ref()?;
        let bound = self.to.component(i).clamp(min.component(i), max.component(i));
        (bound != self.to.component(i)).then_some((bound, *tuning))
    }

    /// One component's value and velocity.
    fn state(&self, i: usize) -> [f64; 2] {
        let [from, launch, to] = [self.from, self.launch, self.to].map(|v| v.component(i));
        let seconds = self.time.as_secs_f64();
        if seconds == 0.0 {
            return [from, launch];
        } else if let Some((bound, tuning)) = self.catch(i) {
            let (caught, gap, velocity) = if (from < bound) == (bound < to) {
                let halvings = libm::log2((to - from) / (to - bound));
                (halvings * self.half_life.seconds(), 0.0, (to - bound) * self.rate())
            } else {
                (0.0, from - bound, launch)
            };
            if seconds >= caught {
                let response = tuning.response(seconds - caught);
                let left = (1.0 - response.pull) * gap + response.coast * velocity;
                return [
                    bound + flushed(left),
                    flushed(response.keep * velocity - response.push * gap),
                ];
            }
        }
        let covered = self.half_life.fraction(self.time);
        [lerp(from, to, covered), launch * (1.0 - covered)]
    }
}

/// A saved fling is checked as a new one is.
#[cfg(feature = "serde")]
impl<'de, V: Vector + serde::Deserialize<'de>> serde::Deserialize<'de> for Fling<V> {
    fn deserialize<D: serde::Deserializer<'de>>(saved: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Fling")]
        struct Saved<V> {
            from: V,
            launch: V,
            to: V,
            half_life: HalfLife,
            bounds: Option<Bounds<V>>,
            time: Duration,
        }

        let Saved { from, launch, to, half_life, bounds, time } = Saved::deserialize(saved)?;
        Self { from, launch, to, half_life, bounds, time }
            .checked()
            .map_err(serde::de::Error::custom)
    }
}
