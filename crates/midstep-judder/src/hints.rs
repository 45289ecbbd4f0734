//! What the captured game could have known about its display.

use midstep::{Pacer, Rate};

use crate::{Capture, DisplayTimes};

/// The share of display intervals that must be whole refreshes.
const NEARLY_ALL: f64 = 0.95;
/// How far from a whole multiple an interval may be, as a share of the period and at most in ms.
const TOLERANCE: f64 = 0.08;
const MAX_TOLERANCE_MS: f64 = 0.6;
/// The periods looked for: about 20 Hz to 550 Hz.
const PERIODS_MS: std::ops::RangeInclusive<f64> = 1.8..=51.0;
/// Longer intervals are stalls. A small error in the period adds up over so many refreshes.
const MAX_INTERVAL_MS: f64 = 250.0;

/// What a game tells its [`Pacer`]. The default is no hints; set the fields that you know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// The display's refresh rate.
    pub refresh_rate: Option<Rate>,
    /// Whether vsync is on.
    pub vsync: Option<bool>,
}

impl Hints {
    /// A new pacer that has been given these hints.
    pub fn pacer(self) -> Pacer {
        let mut pacer = Pacer::new();
        pacer.set_refresh_rate(self.refresh_rate);
        pacer.set_vsync(self.vsync);
        pacer
    }
}

impl Capture {
    /// The hints that the game had. It takes O(n) time.
    ///
    /// Vsync is on if most frames with a sync interval have one of 1 or more. The refresh period is
    /// the longest, from 20 to 550 Hz, of which 95% of the display intervals are whole multiples;
    /// the rate is rounded to 0.001 Hz. There is none if no period fits, as on a variable-refresh
    /// display, or if the display times are estimated.
    ///
    /// ```
    /// use midstep::Rate;
    /// use midstep_judder::DisplayKind;
    ///
    /// // Frames stay for five or six refreshes.
    /// let hints = DisplayKind::Vsync240.capture(1000, 1)?.hints();
    /// assert_eq!((hints.refresh_rate, hints.vsync), (Rate::hz(240).ok(), Some(true)));
    /// # Ok::<(), midstep_judder::Error>(())
    /// ```
    pub fn hints(&self) -> Hints {
        let intervals = || self.frames().iter().filter_map(|frame| frame.sync_interval);
        let (known, on) = (intervals().count(), intervals().filter(|&sync| sync >= 1).count());
        let measured = self.display_times() == DisplayTimes::Measured;
        let period = measured.then(|| refresh_period_ms(self)).flatten();
        Hints {
            refresh_rate: period.and_then(|ms| Rate::ratio((1e6 / ms).round() as u32, 1000).ok()),
            vsync: (known > 0).then_some(2 * on > known),
        }
    }
}

fn refresh_period_ms(capture: &Capture) -> Option<f64> {
    let moments = || capture.frames().iter().filter_map(|frame| frame.displayed_ms);
    let mut intervals: Vec<f64> = moments().zip(moments().skip(1)).map(|(a, b)| b - a).collect();
    intervals.retain(|&ms| ms > 0.0 && ms <= MAX_INTERVAL_MS);
    if intervals.is_empty() {
        return None;
    }
    // A single rank could fall on a stray between two multiples; two so far apart cannot both.
    let candidates = [0.3, 0.7].map(|rank| {
        let index = (rank * intervals.len() as f64) as usize;
        let sample = *intervals.select_nth_unstable_by(index, f64::total_cmp).1;
        longest_divisor(&intervals, sample)
    });
    candidates.into_iter().flatten().reduce(f64::max)
}

/// The longest period that fits the intervals, and of which `sample` is a multiple.
fn longest_divisor(intervals: &[f64], sample: f64) -> Option<f64> {
    // The mean of the intervals near it is free of the noise of a single one.
    let near = || intervals.iter().filter(|&ms| (ms - sample).abs() <= tolerance_ms(sample));
    let multiple = near().sum::<f64>() / near().count() as f64;
    (1..)
        .map(|refreshes| multiple / f64::from(refreshes))
        .take_while(|period| period >= PERIODS_MS.start())
        .filter(|period| PERIODS_MS.contains(period))
        .find_map(|period| fit(intervals, period))
}

fn tolerance_ms(period: f64) -> f64 {
    (TOLERANCE * period).min(MAX_TOLERANCE_MS)
}

/// The period refined over the intervals that are multiples of it, if nearly all are.
fn fit(intervals: &[f64], period: f64) -> Option<f64> {
    let mut spare = ((1.0 - NEARLY_ALL) * intervals.len() as f64) as usize;
    let (mut time, mut refreshes) = (0.0, 0.0);
    for &interval in intervals {
        let whole = (interval / period).round().max(1.0);
        if (interval - whole * period).abs() <= tolerance_ms(period) {
            time += interval;
            refreshes += whole;
        } else {
            spare = spare.checked_sub(1)?;
        }
    }
    Some(time / refreshes)
}
