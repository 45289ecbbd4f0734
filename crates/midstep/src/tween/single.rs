//! One value moving between two ends.

use core::time::Duration;

use super::Played;
use super::controls::controls;
use super::playhead::{Playhead, Spot};
use crate::{Ease, Easing, Error, Float, Interpolate};

/// A value that moves from one end to another in a given time.
///
/// It is a plain value: keep it where you like, [`advance`](Self::advance) it once a frame and read
/// its [`value`](Self::value). Neither allocates. The value depends only on the total time, however
/// that is cut into frames. To pause it, do not advance it.
///
/// ```
/// use core::time::Duration;
/// use midstep::{Easing, Tween};
///
/// let mut slide = Tween::new([0.0, 0.0], [80.0, 40.0], Duration::from_millis(400))?
///     .with_easing(Easing::QUAD_OUT);
/// slide.advance(Duration::from_millis(200));
/// assert_eq!(slide.value(), [60.0, 30.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "super::saved::SavedTween<T, E>"))]
#[cfg_attr(
    feature = "serde",
    serde(bound(deserialize = "T: Interpolate + serde::Deserialize<'de>, \
                               E: Ease + serde::Deserialize<'de>"))
)]
pub struct Tween<T, E = Easing> {
    from: T,
    to: T,
    easing: E,
    pub(super) playhead: Playhead,
}

impl<T: Interpolate> Tween<T> {
    /// One pass at constant speed. With no duration it is at `to` at once.
    ///
    /// # Errors
    /// If either end holds a NaN or an infinity.
    pub fn new(from: T, to: T, duration: Duration) -> Result<Self, Error> {
        for (name, end) in [("from", &from), ("to", &to)] {
            if !end.all_finite() {
                return Err(Error::invalid(name, "it must be finite"));
            }
        }
        Ok(Self { from, to, easing: Easing::LINEAR, playhead: Playhead::new(duration) })
    }

    /// [`new`](Self::new) for a duration that comes as a float, from a file or a slider. `0.2_f32`
    /// is taken as exactly 200 ms.
    ///
    /// ```
    /// use midstep::Tween;
    ///
    /// assert!(Tween::from_seconds(0.0, 1.0, 0.2_f32).is_ok());
    /// assert!(Tween::from_seconds(0.0, 1.0, -0.2).is_err());
    /// ```
    ///
    /// # Errors
    /// If `seconds` is negative, NaN or too long for a `Duration`, or either end is not finite.
    pub fn from_seconds<F: Float>(from: T, to: T, seconds: F) -> Result<Self, Error> {
        let given = seconds.to_f64();
        let mut round = [1e3, 1e6].into_iter().map(|scale| libm::round(given * scale) / scale);
        let meant = round.find(|&round| F::from_f64(round) == seconds).unwrap_or(given);
        let duration = Duration::try_from_secs_f64(meant).map_err(|_| {
            let reason = format_args!("it must be from 0 to 1.8e19 seconds, but is {seconds:?}");
            Error::invalid("duration", reason)
        })?;
        Self::new(from, to, duration)
    }
}

impl<T: Interpolate, E: Ease> Tween<T, E> {
    /// Shapes each pass by an [`Easing`] or a closure. Where a closure gives NaN or an infinity, the
    /// tween is drawn as if it were linear.
    ///
    /// ```
    /// use core::time::Duration;
    ///
    /// let mut tween = midstep::Tween::new(0.0, 8.0, Duration::from_secs(4))?.with_easing(f64::sqrt);
    /// tween.advance(Duration::from_secs(1));
    /// assert_eq!(tween.value(), 4.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn with_easing<F: Ease>(self, easing: F) -> Tween<T, F> {
        Tween { from: self.from, to: self.to, easing, playhead: self.playhead }
    }

    controls!();

    /// Plays for `elapsed`, and reports the passes completed and any time left over.
    #[inline]
    pub fn advance(&mut self, elapsed: Duration) -> Played {
        self.playhead.advance(elapsed)
    }

    /// The current value. It is exactly `from` where the easing is 0, and `to` where it is 1.
    #[inline]
    pub fn value(&self) -> T {
        self.value_at(self.playhead.spot())
    }

    #[inline]
    pub(super) fn value_at(&self, spot: Spot) -> T {
        let phase = self.playhead.phase(spot);
        let waiting = phase == 0.0 && !spot.forwards;
        match if waiting { self.easing.before_start() } else { self.easing.ease(phase) } {
            0.0 => self.from.clone(),
            1.0 => self.to.clone(),
            eased => self.from.interpolate(&self.to, if eased.is_finite() { eased } else { phase }),
        }
    }
}
