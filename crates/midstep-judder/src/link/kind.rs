//! Seeded models of a link.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use super::Trace;
use crate::Error;

const DURATION_MS: f64 = 120_000.0;

/// A kind of link, from which seeded traces are made. They are models, and not measurements.
///
/// It prints as, and parses from, the name that each variant gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LinkKind {
    /// `wired`: 20 Hz, with 2 ms of jitter.
    Wired,
    /// `wifi`: 20 Hz, with 15 ms of jitter, 1% lost, and stalls of up to 150 ms every 5 s or so.
    Wifi,
    /// `mobile`: 20 Hz, with 30 ms of jitter, and stalls of up to 600 ms every 20 s or so.
    Mobile,
    /// `lossy`: 20 Hz, with 60 ms of jitter and 5% lost.
    Lossy,
    /// `thread`: 50 Hz from another thread, each tick 2 to 8 ms late.
    Thread,
}

/// Times are in ms.
struct Model {
    name: &'static str,
    description: &'static str,
    interval: f64,
    delay: f64,
    jitter: f64,
    loss: f64,
    /// The mean time from one stall to the next, and the longest. A stall holds packets back.
    stalls: [f64; 2],
}

impl LinkKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Wired, Self::Wifi, Self::Mobile, Self::Lossy, Self::Thread];

    /// The name that it prints as and parses from.
    pub fn name(self) -> &'static str {
        self.model().name
    }

    /// A few words for a menu or a help text.
    pub fn description(self) -> &'static str {
        self.model().description
    }

    /// Two minutes of packets. The same seed gives the same trace on every platform.
    pub fn trace(self, seed: u64) -> Trace {
        let Model { interval, delay, jitter, loss, stalls: [apart, longest], .. } = self.model();
        let (mut rng, mut held_until) = (Rng::with_seed(seed), 0.0);
        let packets = (0..(DURATION_MS / interval) as u32).map(|index| {
            let sent_ms = f64::from(index) * interval;
            if rng.f64() < interval / apart {
                held_until = sent_ms + longest * rng.f64();
            }
            let arrived_ms = sent_ms.max(held_until) + delay + jitter * rng.f64();
            (sent_ms, (rng.f64() >= loss).then_some(arrived_ms))
        });
        Trace::new(packets).expect("a model's times are finite and short")
    }

    fn model(self) -> Model {
        let wired = Model {
            name: "wired",
            description: "20 Hz with 2 ms of jitter",
            interval: 50.0,
            delay: 30.0,
            jitter: 2.0,
            loss: 0.0,
            stalls: [f64::INFINITY, 0.0],
        };
        match self {
            Self::Wired => wired,
            Self::Wifi => Model {
                name: "wifi",
                description: "20 Hz with 1% lost and frequent short stalls",
                jitter: 15.0,
                loss: 0.01,
                stalls: [5000.0, 150.0],
                ..wired
            },
            Self::Mobile => Model {
                name: "mobile",
                description: "20 Hz with 30 ms of jitter and rare long stalls",
                jitter: 30.0,
                stalls: [20_000.0, 600.0],
                ..wired
            },
            Self::Lossy => Model {
                name: "lossy",
                description: "20 Hz with 60 ms of jitter and 5% lost",
                jitter: 60.0,
                loss: 0.05,
                ..wired
            },
            Self::Thread => Model {
                name: "thread",
                description: "50 Hz from another thread, 2 to 8 ms late",
                interval: 20.0,
                delay: 2.0,
                jitter: 6.0,
                ..wired
            },
        }
    }
}

impl fmt::Display for LinkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for LinkKind {
    type Err = Error;

    /// Letter case and surrounding spaces are ignored. The error lists the names.
    fn from_str(text: &str) -> Result<Self, Error> {
        crate::synthetic::by_name(Self::ALL, Self::name, "link", text)
    }
}
