//! Running the real playout on a trace, and scoring what it drew.

use std::time::Duration;

use midstep::{Playout, Rate};

use super::Trace;
use crate::Error;

const MAX_FRAMES: f64 = 10_000_000.0;
/// The seconds at the start that are not scored, and the seconds after starving that are not calm.
const SETTLING_SECONDS: f64 = 2.0;
const RECOVERY_SECONDS: f64 = 1.0;
/// A picture that moves at less than this speed is waiting, whether or not it has quite run dry.
const CRAWL: f64 = 0.5;

/// One frame of a [`Playback`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayedFrame {
    /// The receiver's time, in ms.
    pub client_ms: f64,
    /// The sender's time that was drawn, in ms.
    pub drawn_ms: f64,
    /// When the newest packet that had come was sent, in ms.
    pub newest_ms: f64,
}

/// How late and how uneven a picture was, leaving out the first 2 s. Lower is better in each.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lag {
    /// The mean time by which it was behind the sender, above the link's least delay, in ms.
    pub delay_ms: f64,
    /// The percentage of frames that had nothing newer to move towards, or moved at under half speed.
    pub starved_percent: f64,
    /// The root mean square of the error in its speed, in percent.
    pub warp_percent: f64,
    /// The same in the frames that are over a second after any that starved.
    pub sway_percent: f64,
    /// The delay, the warp, and 20 for each percent starved, which is the price that WebRTC's audio
    /// buffer puts on a percent of loss.
    pub cost: f64,
}

/// What a [`Playout`] drew from a [`Trace`].
///
/// ```
/// use midstep::Rate;
/// use midstep_judder::{LinkKind, Playback};
/// use std::time::Duration;
///
/// let (trace, fps) = (LinkKind::Wired.trace(1), Rate::hz(144)?);
/// let adaptive = Playback::new(&trace, fps, None)?;
/// let fixed = Playback::new(&trace, fps, Some(Duration::from_millis(100)))?;
/// assert!(adaptive.lag.cost < fixed.lag.cost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Playback {
    /// Evenly spaced, from the first arrival to the last.
    pub frames: Vec<PlayedFrame>,
    /// Their score.
    pub lag: Lag,
}

impl Playback {
    /// Draws frames at the rate `fps`. The playout learns of each packet at the first frame at or
    /// after its arrival. It keeps a fixed `delay`, or with `None` chooses its own.
    ///
    /// # Errors
    /// If the trace ends within its first 2 s or needs over ten million frames, or the delay is
    /// over 60 s.
    pub fn new(trace: &Trace, fps: Rate, delay: Option<Duration>) -> Result<Self, Error> {
        let count = trace.duration_ms() * fps.as_hz() / 1e3;
        if count > MAX_FRAMES {
            return Err(Error::new(format!("too many frames: {count:.0} is over {MAX_FRAMES}")));
        }
        let frames = play(trace, fps, delay, count as usize + 2)?;
        let lag = score(&frames, fps, trace.least_delay_ms()).ok_or_else(|| {
            Error::new(format!(
                "no frame to score: the packets arrive within {:.3} s, and the first \
                 {SETTLING_SECONDS} s are left out. Are the times in ms?",
                trace.duration_ms() / 1e3
            ))
        })?;
        Ok(Self { frames, lag })
    }
}

fn play(
    trace: &Trace,
    fps: Rate,
    delay: Option<Duration>,
    room: usize,
) -> Result<Vec<PlayedFrame>, Error> {
    let refused = |error: midstep::Error| Error::new(error.to_string());
    // A trace has times and no tick numbers, so its packets are stamped in microseconds.
    let mut playout = Playout::new(Rate::hz(1_000_000).map_err(refused)?);
    if let Some(delay) = delay {
        playout.set_delay_bounds(delay..=delay).map_err(refused)?;
    }
    let mut frames = Vec::new();
    frames.try_reserve_exact(room).map_err(|_| Error::new("no memory for so many frames"))?;
    let ([start, end], [origin, _]) = (trace.range(0), trace.range(1));
    let (mut arrivals, mut newest_ms) = (trace.arrivals.iter().peekable(), origin);
    let times = (0..room).map(|index| start + index as f64 * (1e3 / fps.as_hz()));
    for client_ms in times.take_while(|&time| time <= end) {
        while let Some([_, sent]) = arrivals.next_if(|[arrived, _]| *arrived <= client_ms) {
            playout.receive(((sent - origin) * 1e3).round() as u64);
            newest_ms = newest_ms.max(*sent);
        }
        playout.advance(fps.step());
        let (micros, fraction) = playout.drawn().unwrap_or_default();
        let drawn_ms = origin + (micros as f64 + fraction) / 1e3;
        // A stamp is rounded, and a picture that waits at it is not to seem short of its packet.
        let drawn_ms = if newest_ms - drawn_ms < 1e-3 { newest_ms } else { drawn_ms };
        frames.push(PlayedFrame { client_ms, drawn_ms, newest_ms });
    }
    Ok(frames)
}

fn score(frames: &[PlayedFrame], fps: Rate, least_delay_ms: f64) -> Option<Lag> {
    let count = |seconds: f64| ((seconds * fps.as_hz()).round() as usize).max(1);
    let scored = frames.get(count(SETTLING_SECONDS) - 1..).filter(|scored| scored.len() > 1)?;
    let (mut delay, mut starved, mut squares) = (0.0, 0.0, 0.0);
    let (mut calm, mut calm_squares, mut recovering) = (0.0, 0.0, 0);
    for (last, frame) in scored.iter().zip(&scored[1..]) {
        let speed = (frame.drawn_ms - last.drawn_ms) * fps.as_hz() / 1e3;
        let square = (speed - 1.0) * (speed - 1.0);
        delay += frame.client_ms - frame.drawn_ms - least_delay_ms;
        squares += square;
        if frame.drawn_ms >= frame.newest_ms || speed < CRAWL {
            (starved, recovering) = (starved + 1.0, count(RECOVERY_SECONDS));
        } else if recovering > 0 {
            recovering -= 1;
        } else {
            (calm, calm_squares) = (calm + 1.0, calm_squares + square);
        }
    }
    let total = (scored.len() - 1) as f64;
    let (delay_ms, starved_percent) = (delay / total, 100.0 * starved / total);
    let warp_percent = 100.0 * (squares / total).sqrt();
    let sway_percent = 100.0 * (calm_squares / f64::max(calm, 1.0)).sqrt();
    let cost = delay_ms + 20.0 * starved_percent + warp_percent;
    Some(Lag { delay_ms, starved_percent, warp_percent, sway_percent, cost })
}
