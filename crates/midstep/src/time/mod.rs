//! The units of simulated time: a rate, one tick of it, and a frame drawn between two ticks.

mod frame;
mod rate;
mod tick;

use core::time::Duration;

pub use frame::Frame;
pub use rate::Rate;
pub use tick::Tick;

pub(crate) const NANOS_PER_SECOND: u64 = 1_000_000_000;

/// A count of nanoseconds as a duration, which saturates.
pub(crate) fn from_nanos(nanos: u128) -> Duration {
    let second = u128::from(NANOS_PER_SECOND);
    u64::try_from(nanos / second)
        .map_or(Duration::MAX, |seconds| Duration::new(seconds, (nanos % second) as u32))
}
