//! The frames of one run of one game, as plain data.

use std::fmt;

use crate::{Error, Stats};

/// A day.
const MAX_FRAME_MS: f64 = 86_400_000.0;
/// Room for ms since any calendar's epoch.
const MAX_MOMENT_MS: f64 = 1e15;

/// One presented frame. Its moments are in ms from any origin that the whole capture shares.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CapturedFrame {
    /// The frame time as the file reports it: from 0 to a day.
    pub frame_time_ms: f64,
    /// When the CPU began the frame, if that is known.
    pub cpu_start_ms: Option<f64>,
    /// When the frame reached the screen; `None` if it never did.
    pub displayed_ms: Option<f64>,
    /// The refreshes a frame that the game asked for, if that is known: 0 is vsync off.
    pub sync_interval: Option<u32>,
}

/// Where a capture's display moments come from. It prints as `measured` or `estimated`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DisplayTimes {
    /// The capture tool recorded them.
    Measured,
    /// There were none, so each frame is taken to appear when the next one starts.
    Estimated,
}

impl fmt::Display for DisplayTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Measured => "measured",
            Self::Estimated => "estimated",
        })
    }
}

/// The frames of one swap chain, in the order in which they were presented.
///
/// ```
/// use midstep_judder::{Capture, DisplayTimes};
///
/// let capture = Capture::from_frame_times([16.0, 17.0, 21.0])?;
/// assert_eq!(capture.stats().mean_ms, 18.0);
/// assert_eq!(capture.display_times(), DisplayTimes::Estimated);
/// assert_eq!(capture.frames()[1].displayed_ms, Some(33.0));
/// # Ok::<(), midstep_judder::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Capture {
    frames: Vec<CapturedFrame>,
    display_times: DisplayTimes,
    /// Whether it is known that the game made every frame.
    pub(crate) is_all_the_games: bool,
}

impl Capture {
    /// Checks the frames and fills in what none of them has.
    ///
    /// If no frame has a CPU start, the first starts at 0 and each lasts its frame time. If no
    /// frame has a display moment, they are [estimated](DisplayTimes::Estimated).
    ///
    /// # Errors
    /// If there are fewer than two frames, a frame time is negative, over a day or NaN, or a moment
    /// is beyond 10^15 ms or NaN.
    pub fn new(mut frames: Vec<CapturedFrame>) -> Result<Self, Error> {
        for (index, frame) in frames.iter().enumerate() {
            frame.check().map_err(|error| error.at(index))?;
        }
        if frames.len() < 2 {
            let count = frames.len();
            return Err(Error::new(format!("too few frames: found {count}, but 2 are needed")));
        }
        if frames.iter().all(|frame| frame.cpu_start_ms.is_none()) {
            let mut now = 0.0;
            for frame in &mut frames {
                frame.cpu_start_ms = Some(now);
                now += frame.frame_time_ms;
            }
        }
        if frames.iter().any(|frame| frame.displayed_ms.is_some()) {
            return Ok(Self {
                frames,
                display_times: DisplayTimes::Measured,
                is_all_the_games: false,
            });
        }
        let mut next_start = None;
        for frame in frames.iter_mut().rev() {
            let end = frame.cpu_start_ms.map(|start| start + frame.frame_time_ms);
            frame.displayed_ms = next_start.or(end);
            next_start = frame.cpu_start_ms;
        }
        Ok(Self { frames, display_times: DisplayTimes::Estimated, is_all_the_games: false })
    }

    /// A capture of which only the frame times are known, in ms.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn from_frame_times(times_ms: impl IntoIterator<Item = f64>) -> Result<Self, Error> {
        let frame = |frame_time_ms| CapturedFrame::new(frame_time_ms, None, None);
        Self::new(times_ms.into_iter().map(frame).collect())
    }

    /// Frames of the given times, in ms, on an ideal display that shows each as it starts.
    ///
    /// Raw frame times are then exactly right however uneven they are, so a correct game scores 0
    /// and any judder is its own.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn ideal(times_ms: impl IntoIterator<Item = f64>) -> Result<Self, Error> {
        let mut frames = Self::from_frame_times(times_ms)?.frames;
        for frame in &mut frames {
            frame.displayed_ms = frame.cpu_start_ms;
        }
        Ok(Self { frames, display_times: DisplayTimes::Measured, is_all_the_games: false })
    }

    /// Every frame, displayed or not: at least two.
    pub fn frames(&self) -> &[CapturedFrame] {
        &self.frames
    }

    /// Whether the display moments were measured.
    pub fn display_times(&self) -> DisplayTimes {
        self.display_times
    }

    /// Figures of the frame times of all frames, displayed or not. It takes O(n) time.
    pub fn stats(&self) -> Stats {
        Stats::of(self.frames.iter().map(|frame| frame.frame_time_ms).collect())
    }
}

impl CapturedFrame {
    /// A frame of which nothing else is known. Set further fields afterwards.
    pub const fn new(
        frame_time_ms: f64,
        cpu_start_ms: Option<f64>,
        displayed_ms: Option<f64>,
    ) -> Self {
        Self { frame_time_ms, cpu_start_ms, displayed_ms, sync_interval: None }
    }

    fn check(&self) -> Result<(), Error> {
        let time = self.frame_time_ms;
        if !(0.0..=MAX_FRAME_MS).contains(&time) {
            let reason = format!("the frame time must be from 0 ms to a day, but is {time:?} ms");
            return Err(Error::new(reason));
        }
        for (name, moment) in [("CPU start", self.cpu_start_ms), ("display", self.displayed_ms)] {
            if let Some(ms) = moment.filter(|ms| !(..=MAX_MOMENT_MS).contains(&ms.abs())) {
                let reason = format!("the {name} time must be within 1e15 ms, but is {ms:?} ms");
                return Err(Error::new(reason));
            }
        }
        Ok(())
    }
}
