//! One value moving between two ends.

use core::time::Duration;

use super::course::Course;
use super::playhead::{Playhead, Spot};
use super::{Played, Turn};
use crate::easing::slope;
use crate::value::vector;
use crate::{Angle, Displace, Ease, Easing, Error, Float, Interpolate, Pose2};

/// A value that moves from one end to another in a given time.
///
/// It is a plain value: keep it where you like, [`advance`](Self::advance) it once a frame and read
/// its [`value`](Self::value). Neither allocates. The value depends only on the total time, however
/// that is cut into frames. To pause it, do not advance it.
///
/// # Example: slide a panel in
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
///
/// # Example: pulse a light for ever
///
/// ```
/// use midstep::Tween;
/// use std::time::Duration;
///
/// let mut glow = Tween::new(0.0, 1.0, Duration::from_secs(1))?.with_ping_pong().looping();
/// glow.advance(Duration::from_millis(3250));
/// assert_eq!(glow.value(), 0.75); // On its second way back.
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: change the target in flight
///
/// Neither the value nor its speed jumps.
///
/// ```
/// use midstep::Tween;
/// use std::time::Duration;
///
/// let mut x = Tween::new(0.0_f32, 100.0, Duration::from_secs(1))?;
/// x.advance(Duration::from_millis(500));
/// x.retarget(20.0, Duration::from_millis(300))?;
/// assert_eq!(x.value(), 50.0);
/// x.advance(Duration::from_millis(300));
/// assert_eq!(x.value(), 20.0);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: hand over to a spring
///
/// A spring that starts with the tween's value and velocity takes over with no jolt.
///
/// ```
/// use midstep::{HalfLife, Spring, Tween};
/// use std::time::Duration;
///
/// let mut x = Tween::from_seconds(0.0_f32, 10.0, 1.0)?;
/// x.advance(Duration::from_millis(500));
///
/// let mut spring = Spring::new(x.value(), HalfLife::new(0.1)?);
/// spring.set_velocity(x.velocity())?;
/// assert_eq!(spring.value(), 5.0);
/// assert!((spring.velocity() - 10.0).abs() < 1e-4);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Edge cases
///
/// - In reverse, a tween goes back through all that it has played, including its repeats and its
///   delay. A pass counts as completed when it gets back to its start.
/// - A tween whose duration is zero waits for its delay, if it has one, and then jumps to its end.
///   [`advance`](Self::advance) reports the completion.
/// - Loading a saved tween runs the same checks as creating one.
#[derive(Clone, Debug, PartialEq)]
pub struct Tween<T, E = Easing> {
    pub(super) from: T,
    pub(super) to: T,
    pub(super) easing: E,
    pub(super) course: Course<T>,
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
        let playhead = Playhead::new(duration);
        Ok(Self { from, to, easing: Easing::LINEAR, course: Course::Direct, playhead })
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
        let course = if self.course.is_eased() { self.course } else { Course::Direct };
        Tween { from: self.from, to: self.to, easing, course, playhead: self.playhead }
    }

    /// Waits at the start for this long before the first pass. It is not repeated.
    #[must_use]
    pub fn with_delay(mut self, delay: Duration) -> Self {
        self.playhead.reshape(|line| line.delay = delay);
        self
    }

    /// Plays this many more passes after the first.
    #[must_use]
    pub fn with_repeats(mut self, repeats: u32) -> Self {
        self.playhead.reshape(|line| line.repeats = Some(repeats));
        self
    }

    /// Repeats for ever. If a pass and its pause take no time there is nothing to repeat, and it
    /// plays once.
    #[must_use]
    pub fn looping(mut self) -> Self {
        self.playhead.repeats = None;
        self
    }

    /// Pauses for this long between passes, holding the value on which the last one ended.
    #[must_use]
    pub fn with_repeat_delay(mut self, pause: Duration) -> Self {
        self.playhead.reshape(|line| line.repeat_delay = pause);
        self
    }

    /// Makes every second pass retrace the one before. It adds no passes: there and back once is
    /// `with_repeats(1).with_ping_pong()`.
    #[must_use]
    pub fn with_ping_pong(mut self) -> Self {
        self.playhead.ping_pong = true;
        self
    }

    /// Sets the direction, which turns playback round where it is. In reverse it retraces all that
    /// it has played, repeats and delay included, and finishes at time zero. To play from the end,
    /// [`seek`](Self::seek) there first. It may be set on every frame.
    pub fn set_reversed(&mut self, reversed: bool) {
        self.playhead.reversed = reversed;
    }

    /// Whether playback is running towards time zero.
    pub fn is_reversed(&self) -> bool {
        self.playhead.reversed
    }

    /// Jumps to a time, counted from the start of the delay; a time past the end is the end.
    /// Completions that are jumped over are not reported, and those that lie ahead afterwards will
    /// be. The direction is kept.
    pub fn seek(&mut self, time: Duration) {
        self.playhead.seek(time);
    }

    /// The current time, counted from the start of the delay.
    pub fn time(&self) -> Duration {
        self.playhead.time
    }

    /// The delay, the passes and their pauses together; `None` if it loops or would overflow.
    pub fn total_duration(&self) -> Option<Duration> {
        self.playhead.total()
    }

    /// The place in the current pass before easing: 0 at its start and 1 at its end. It falls on
    /// the return leg of a ping-pong and in reverse.
    pub fn phase(&self) -> f32 {
        self.playhead.phase(self.playhead.spot()) as f32
    }

    /// Whether playback has reached the end that it is running towards. With no duration, that is
    /// after the first call to `advance`, which reports the completion.
    pub fn is_finished(&self) -> bool {
        self.playhead.is_finished()
    }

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

    /// The end that a pass runs to: `to`, or what it was last retargeted to.
    pub fn target(&self) -> T {
        self.to.clone()
    }

    #[inline]
    pub(super) fn value_at(&self, spot: Spot) -> T {
        let phase = self.playhead.phase(spot);
        let progress = match phase {
            _ if !self.course.is_eased() => phase,
            0.0 if !spot.forwards => self.easing.before_start(),
            _ => self.easing.ease(phase),
        };
        match progress {
            0.0 => self.from.clone(),
            1.0 => self.to.clone(),
            t => self.course.value(&self.from, &self.to, if t.is_finite() { t } else { phase }),
        }
    }
}

impl<T: Displace, E: Ease> Tween<T, E> {
    /// The velocity with which the value is about to move, in units a second. It is zero while the
    /// tween waits and once it has finished, and a jump in the easing does not count as speed.
    ///
    /// ```
    /// use core::time::Duration;
    /// use midstep::{HalfLife, Spring, Tween};
    ///
    /// let mut slide = Tween::new(0.0, 300.0, Duration::from_secs(2))?;
    /// slide.advance(Duration::from_secs(1));
    ///
    /// // A spring takes over with no jolt.
    /// let mut spring = Spring::new(slide.value(), HalfLife::new(0.1)?);
    /// spring.set_velocity(slide.velocity())?;
    /// assert_eq!(spring.velocity(), 150.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn velocity(&self) -> T::Delta {
        let Some(spot) = self.playhead.moving_spot() else { return vector::zero() };
        let phase = self.playhead.phase(spot);
        let steepness =
            if self.course.is_eased() { slope(&self.easing, phase, spot.forwards) } else { 1.0 };
        let direction = if spot.forwards { 1.0 } else { -1.0 };
        let rate = direction * steepness / self.playhead.duration.as_secs_f64();
        self.course.velocity(&self.from, &self.to, phase, rate)
    }

    /// Heads for a new end from where the value is, at the velocity that it has, and comes to rest
    /// there exactly `duration` from now.
    ///
    /// The tween becomes one forward pass from time zero, with no delay or repeats. It follows the
    /// cubic that fits both ends, in place of its easing; from rest, that is a smoothstep. Each call
    /// starts the duration again, so call it when the [`target`](Self::target) changes.
    ///
    /// ```
    /// use core::time::Duration;
    ///
    /// let mut x = midstep::Tween::new(0.0, 400.0, Duration::from_secs(1))?;
    /// x.advance(Duration::from_millis(500));
    /// x.retarget(0.0, Duration::from_millis(750))?;
    /// assert_eq!((x.value(), x.velocity()), (200.0, 400.0));
    /// x.advance(Duration::from_millis(750));
    /// assert_eq!((x.value(), x.velocity()), (0.0, 0.0));
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `to` is not finite, or the motion would overflow.
    pub fn retarget(&mut self, to: T, duration: Duration) -> Result<(), Error> {
        let Tween { from, to, playhead, .. } = Tween::new(self.value(), to, duration)?;
        self.course = Course::launched(&from, &to, self.velocity(), duration)?;
        (self.from, self.to, self.playhead) = (from, to, playhead);
        Ok(())
    }
}

impl<F: Float, E> Tween<Angle<F>, E> {
    /// Chooses which way round the angle turns, and how many times.
    #[must_use]
    pub fn with_turn(self, turn: Turn) -> Self {
        Self { course: Course::Turning(turn.extra_turns(self.from.0, self.to.0)), ..self }
    }
}

impl<F: Float, E> Tween<Pose2<F>, E> {
    /// Chooses which way round the pose turns, and how many times.
    #[must_use]
    pub fn with_turn(self, turn: Turn) -> Self {
        Self { course: Course::Turning(turn.extra_turns(self.from.angle, self.to.angle)), ..self }
    }
}
