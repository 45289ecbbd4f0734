//! Measures judder: how far the motion seen departs from the time that passed on screen.
//!
//! A [`Capture`] holds the frames of a real run, or of a seeded [`DisplayKind`]. A [`Replay`] runs
//! them through midstep's clock and scores each way of drawing, or
//! [scores your own game](Replay::score) so that a test can assert that it is smooth. A [`Playback`]
//! does the same for state that arrives late, on the [`Trace`] of a real link or a [`LinkKind`].
//!
//! ```
//! use midstep::{Mode, Rate};
//! use midstep_judder::{DisplayKind, Pacing, Replay};
//!
//! let capture = DisplayKind::Steady144.capture(1000, 0)?;
//! let replay = Replay::new(&capture, Rate::hz(50)?)?;
//! assert!(replay.run(Mode::None, Pacing::Raw).score.judder_ms > 9.0);
//! assert!(replay.run(Mode::Interpolate, Pacing::Raw).score.judder_ms < 0.001);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod capture;
mod error;
mod generation;
mod hints;
mod link;
mod outcome;
mod replay;
mod report;
mod score;
mod stats;
mod synthetic;

pub use capture::{Capture, CapturedFrame, DisplayTimes};
pub use error::Error;
pub use hints::Hints;
pub use link::{Lag, LinkKind, Playback, PlayedFrame, Trace};
pub use outcome::{Outcome, Pacing, ReplayedFrame};
pub use replay::Replay;
pub use report::Report;
pub use score::Score;
pub use stats::Stats;
pub use synthetic::DisplayKind;
