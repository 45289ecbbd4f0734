//! Seeded models of a game and its display.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use crate::{Capture, CapturedFrame, Error};

const MAX_FRAMES: usize = 10_000_000;

/// A kind of game and display, from which seeded captures are made.
///
/// It prints as, and parses from, the name that each variant gives.
///
/// ```
/// use midstep_judder::DisplayKind;
///
/// let kind: DisplayKind = "vsync-60".parse()?;
/// let capture = kind.capture(3600, 7)?;
/// assert_eq!(capture, kind.capture(3600, 7)?);
/// assert_eq!(capture.hints().vsync, Some(true));
/// # Ok::<(), midstep_judder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DisplayKind {
    /// `steady-60`: a perfect 60 Hz, on which all judder is the game's own.
    Steady60,
    /// `steady-144`: a perfect 144 Hz.
    Steady144,
    /// `vsync-60`: 60 Hz vsync with 1 ms of timer noise, 2% missed refreshes and 130 ms hitches.
    Vsync60,
    /// `vsync-59.94`: 59.94 Hz vsync with 1 ms of timer noise and no missed refreshes.
    Vsync5994,
    /// `vsync-240`: 43 fps under vsync on a 240 Hz display.
    Vsync240,
    /// `limiter`: a tight 120 fps limiter on a variable-refresh display.
    Limiter,
    /// `uncapped`: about 90 fps through a 60 Hz compositor, which never shows a third of the frames.
    Uncapped,
    /// `stutter`: about 70 fps on a variable-refresh display, with one frame in twelve far longer.
    Stutter,
    /// `stall`: about 100 fps on a variable-refresh display, with a 2 s stall half way.
    Stall,
    /// `frame-generation`: short and long frames in turn, shown evenly at about 120 fps.
    FrameGeneration,
}

impl DisplayKind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Steady60,
        Self::Steady144,
        Self::Vsync60,
        Self::Vsync5994,
        Self::Vsync240,
        Self::Limiter,
        Self::Uncapped,
        Self::Stutter,
        Self::Stall,
        Self::FrameGeneration,
    ];

    /// The name that it prints as and parses from.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// A few words for a menu or a help text.
    pub fn description(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Steady60 => ("steady-60", "a perfect 60 Hz"),
            Self::Steady144 => ("steady-144", "a perfect 144 Hz"),
            Self::Vsync60 => ("vsync-60", "60 Hz vsync with timer noise, misses and hitches"),
            Self::Vsync5994 => ("vsync-59.94", "59.94 Hz vsync with timer noise"),
            Self::Vsync240 => ("vsync-240", "43 fps under vsync on a 240 Hz display"),
            Self::Limiter => ("limiter", "a tight 120 fps limiter"),
            Self::Uncapped => ("uncapped", "90 fps through a 60 Hz compositor"),
            Self::Stutter => ("stutter", "70 fps with heavy stutter"),
            Self::Stall => ("stall", "100 fps with a 2 s stall"),
            Self::FrameGeneration => ("frame-generation", "short and long frames in turn"),
        }
    }

    /// A run of so many frames, with measured display times. The same seed gives the same frames on
    /// every platform.
    ///
    /// # Errors
    /// If `frames` is under 2 or over ten million.
    pub fn capture(self, frames: usize, seed: u64) -> Result<Capture, Error> {
        if frames > MAX_FRAMES {
            return Err(Error::new(format!("too many frames: {frames} is over {MAX_FRAMES}")));
        }
        let (screen, timer_noise_ms) = self.platform();
        let mut game = Game { rng: Rng::with_seed(seed), load: 0.0 };
        let mut captured: Vec<CapturedFrame> = Vec::with_capacity(frames);
        let (mut start, mut measured_start, mut last_shown) = (0.0, 0.0, 0.0);
        for index in 0..frames {
            let ready = start + game.work_ms(self, index, frames);
            let (shown, next_start) = screen.present(ready, last_shown);
            // Of two frames that are ready for one refresh, only the later is seen.
            if let Some(previous) = captured.last_mut().filter(|_| shown == last_shown) {
                previous.displayed_ms = None;
            }
            // Each reading errs by itself, so a frame time has the errors of two.
            let mut measured_next = next_start + timer_noise_ms * game.bell() / 2.0_f64.sqrt();
            if self == Self::FrameGeneration && index % 2 == 0 {
                // The two frames of a pair are presented close together, and spaced out afterwards.
                measured_next -= 0.75 * (next_start - start);
            }
            measured_next = measured_next.max(measured_start);
            captured.push(CapturedFrame {
                frame_time_ms: measured_next - measured_start,
                cpu_start_ms: Some(measured_start),
                displayed_ms: Some(shown),
                sync_interval: Some(matches!(screen, Screen::Vsync(_) | Screen::Queued(_)).into()),
            });
            (start, measured_start, last_shown) = (next_start, measured_next, shown);
        }
        Capture::new(captured)
    }

    /// The screen, and the standard deviation in ms that the timer adds to a frame time.
    fn platform(self) -> (Screen, f64) {
        match self {
            Self::Steady60 => (Screen::Vsync(60.0), 0.0),
            Self::Steady144 => (Screen::Vsync(144.0), 0.0),
            Self::Vsync60 => (Screen::Vsync(60.0), 1.0),
            Self::Vsync5994 => (Screen::Vsync(60.0 / 1.001), 1.0),
            Self::Vsync240 => (Screen::Queued(240.0), 0.5),
            Self::Limiter => (Screen::Variable, 0.05),
            Self::Uncapped => (Screen::Composited(60.0), 0.5),
            Self::Stutter | Self::Stall => (Screen::Variable, 0.5),
            Self::FrameGeneration => (Screen::Variable, 0.2),
        }
    }
}

/// How finished frames reach the viewer. Rates are in Hz.
#[derive(Clone, Copy)]
enum Screen {
    /// At the next free refresh, for which the game waits.
    Vsync(f64),
    /// At the next free refresh, while the game works one frame ahead.
    Queued(f64),
    /// At the next refresh, unless a later frame is ready by then.
    Composited(f64),
    /// At once.
    Variable,
}

impl Screen {
    /// When a frame is shown, and when the game starts the next.
    fn present(self, ready: f64, last_shown: f64) -> (f64, f64) {
        let refresh_after = |ms: f64, hz: f64| (ms * hz / 1000.0).ceil() * 1000.0 / hz;
        let free_refresh = |hz: f64| refresh_after(ready.max(last_shown + 500.0 / hz), hz);
        match self {
            Self::Vsync(hz) => (free_refresh(hz), free_refresh(hz)),
            Self::Queued(hz) => (free_refresh(hz), ready.max(last_shown)),
            Self::Composited(hz) => (refresh_after(ready, hz), ready),
            Self::Variable => (ready, ready),
        }
    }
}

struct Game {
    rng: Rng,
    /// How much heavier than usual the scene is, as a fraction. It wanders over a few seconds.
    load: f64,
}

impl Game {
    /// The time from a frame's start until it is ready to show.
    fn work_ms(&mut self, kind: DisplayKind, index: usize, frames: usize) -> f64 {
        self.load = 0.995 * self.load + 0.004 * self.bell();
        let scene = 1.0 + self.load + 0.02 * self.bell();
        let luck = self.rng.f64();
        match kind {
            DisplayKind::Vsync60 if luck < 0.001 => 130.0,
            DisplayKind::Vsync60 if luck < 0.021 => 20.0,
            DisplayKind::Steady60
            | DisplayKind::Steady144
            | DisplayKind::Vsync60
            | DisplayKind::Vsync5994 => 4.0,
            DisplayKind::Vsync240 => scene * 1000.0 / 43.0,
            DisplayKind::Limiter => 1000.0 / 120.0 + 0.01 * self.bell(),
            DisplayKind::Uncapped => scene * 1000.0 / 90.0,
            DisplayKind::Stutter if luck < 1.0 / 12.0 => 20.0 + 50.0 * self.rng.f64(),
            DisplayKind::Stutter => scene * 11.5,
            DisplayKind::Stall if index == frames / 2 => 2000.0,
            DisplayKind::Stall => scene * 10.0,
            DisplayKind::FrameGeneration => scene * 1000.0 / 120.0,
        }
    }

    /// Nearly normal, with mean 0 and deviation 1. A sum needs no logarithm, whose last bit would
    /// differ by platform.
    fn bell(&mut self) -> f64 {
        2.0 * (self.rng.f64() + self.rng.f64() + self.rng.f64()) - 3.0
    }
}

impl fmt::Display for DisplayKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for DisplayKind {
    type Err = Error;

    /// Letter case and surrounding spaces are ignored. The error lists the names.
    fn from_str(text: &str) -> Result<Self, Error> {
        by_name(Self::ALL, Self::name, "display", text)
    }
}

/// The kind of `thing` that `text` names.
pub(crate) fn by_name<K: Copy>(
    kinds: &[K],
    name: fn(K) -> &'static str,
    thing: &str,
    text: &str,
) -> Result<K, Error> {
    let kinds = kinds.iter().copied();
    kinds.clone().find(|&kind| name(kind).eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        let names = kinds.map(name).collect::<Vec<_>>().join(", ");
        Error::new(format!("unknown kind of {thing} {text:?}: expected one of {names}"))
    })
}
