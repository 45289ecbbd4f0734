//! Ticks a second, as an exact ratio.

use core::fmt;
use core::str::FromStr;
use core::time::Duration;

use super::{NANOS_PER_SECOND, from_nanos};
use crate::{Error, ErrorKind};

const MAX_HZ: u128 = 1_000_000;

/// How often the simulation ticks, held as a ratio so that 60 Hz is exactly 60 ticks a second.
///
/// It is above 0 and at most 1 MHz. It parses from `"50"`, `"59.94"` or `"60000/1001"`.
///
/// ```
/// use midstep::Rate;
///
/// assert_eq!(Rate::hz(50)?.step().as_millis(), 20);
/// assert_eq!("60000/1001".parse::<Rate>()?, Rate::ratio(60_000, 1001)?);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "[u32; 2]", into = "[u32; 2]"))]
pub struct Rate {
    pub(crate) ticks: u32,
    pub(crate) seconds: u32,
}

impl Rate {
    /// A whole number of ticks a second.
    ///
    /// # Errors
    /// If it is 0 or above 1,000,000.
    pub fn hz(ticks: u32) -> Result<Self, Error> {
        Self::ratio(ticks, 1)
    }

    /// So many ticks in so many seconds: NTSC's 59.94 Hz is 60,000 in 1001.
    ///
    /// # Errors
    /// If either is 0, or the rate is above 1 MHz.
    pub fn ratio(ticks: u32, seconds: u32) -> Result<Self, Error> {
        Self::reduced(ticks.into(), seconds.into())
    }

    /// The rate of a host that holds its step as a duration.
    ///
    /// # Errors
    /// If the step is under a microsecond, or too long to be a ratio of 32-bit numbers (every step
    /// up to 4 s is one).
    pub fn from_step(step: Duration) -> Result<Self, Error> {
        if step.is_zero() {
            return Err(Error::invalid("step", "it must be longer than zero"));
        }
        Self::reduced(NANOS_PER_SECOND.into(), step.as_nanos())
    }

    /// Ticks a second.
    pub fn as_hz(self) -> f64 {
        f64::from(self.ticks) / f64::from(self.seconds)
    }

    /// The length of a tick, to the nearest nanosecond. The clock itself never rounds it.
    pub fn step(self) -> Duration {
        self.time_of(1)
    }

    /// The length of `count` ticks, to the nearest nanosecond.
    pub(crate) fn time_of(self, count: u64) -> Duration {
        let (ticks, seconds) = (u128::from(self.ticks), u128::from(self.seconds));
        from_nanos((u128::from(count) * seconds * u128::from(NANOS_PER_SECOND) + ticks / 2) / ticks)
    }

    fn reduced(ticks: u128, seconds: u128) -> Result<Self, Error> {
        let refuse =
            |reason| Error::invalid("rate", format_args!("{reason}, but is {ticks}/{seconds} Hz"));
        if ticks == 0 || seconds == 0 || ticks > seconds.saturating_mul(MAX_HZ) {
            return Err(refuse("it must be above 0 Hz and at most 1 MHz"));
        }
        let (mut divisor, mut rest) = (ticks, seconds);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        match (u32::try_from(ticks / divisor), u32::try_from(seconds / divisor)) {
            (Ok(ticks), Ok(seconds)) => Ok(Self { ticks, seconds }),
            _ => Err(refuse("it must be a ratio of two 32-bit numbers")),
        }
    }
}

impl TryFrom<[u32; 2]> for Rate {
    type Error = Error;

    /// From ticks and seconds, as [`Rate::ratio`].
    fn try_from([ticks, seconds]: [u32; 2]) -> Result<Self, Error> {
        Self::ratio(ticks, seconds)
    }
}

impl From<Rate> for [u32; 2] {
    /// Ticks and seconds, in lowest terms.
    fn from(rate: Rate) -> Self {
        [rate.ticks, rate.seconds]
    }
}

impl FromStr for Rate {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (ticks, seconds) = parse_ratio(text.trim()).ok_or_else(|| {
            let reason =
                format_args!("expected a number such as 50, 59.94 or 60000/1001, found {text:?}");
            Error::new(ErrorKind::Syntax, "rate", reason)
        })?;
        Self::reduced(ticks, seconds)
    }
}

fn parse_ratio(text: &str) -> Option<(u128, u128)> {
    if let Some((ticks, seconds)) = text.split_once('/') {
        return Some((ticks.trim().parse().ok()?, seconds.trim().parse().ok()?));
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let ticks = [whole, fraction].concat().parse().ok()?;
    let digits = fraction.bytes().all(|byte| byte.is_ascii_digit());
    digits.then_some((ticks, 10_u128.checked_pow(fraction.len().try_into().ok()?)?))
}

impl fmt::Display for Rate {
    /// `50` or `60000/1001`: text that parses back to the same rate.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seconds {
            1 => write!(f, "{}", self.ticks),
            seconds => write!(f, "{}/{seconds}", self.ticks),
        }
    }
}
