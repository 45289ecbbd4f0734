//! A playing speed that changes smoothly, integrated in closed form so that frames do not matter.

use core::time::Duration;

use crate::{lerp, smoothstep};

/// A speed, in a clip's seconds a second, that goes from one value to another by a smoothstep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    speeds: [f64; 2],
    ramp: Duration,
    age: Duration,
    /// How much of the clip has been played.
    played: Duration,
}

impl Pace {
    pub(super) const NORMAL: Self = Self::new([1.0; 2], Duration::ZERO);

    pub(super) const fn new(speeds: [f64; 2], ramp: Duration) -> Self {
        Self { speeds, ramp, age: Duration::ZERO, played: Duration::ZERO }
    }

    pub(super) fn speed(&self) -> f64 {
        lerp(self.speeds[0], self.speeds[1], smoothstep(fraction(self.age, self.ramp)))
    }

    /// How much of the clip is played in the next `elapsed`.
    pub(super) fn advance(&mut self, elapsed: Duration) -> Duration {
        self.age = self.age.saturating_add(elapsed);
        let ([from, to], u) = (self.speeds, fraction(self.age, self.ramp));
        let during = scaled(self.ramp, from * u + (to - from) * u * u * u * (1.0 - 0.5 * u));
        let after = scaled(self.age.saturating_sub(self.ramp), to);
        let step = during.saturating_add(after).saturating_sub(self.played);
        self.played += step;
        step
    }
}

/// How much of `whole` has passed, from 0 to 1.
pub(super) fn fraction(passed: Duration, whole: Duration) -> f64 {
    if passed < whole { passed.div_duration_f64(whole) } else { 1.0 }
}

/// `time` times a factor that is not negative. It is exact for 1.
pub(super) fn scaled(time: Duration, factor: f64) -> Duration {
    if factor == 1.0 {
        return time;
    }
    Duration::try_from_secs_f64(time.as_secs_f64() * factor).unwrap_or(Duration::MAX)
}
