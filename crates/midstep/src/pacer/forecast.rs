//! A forecast of the frame time, for frames that keep no beat.
//!
//! A frame's time on screen is not known when it starts, but it is close to the time until the next
//! frame starts. So several running means compete to predict that, and the recent winners are used:
//! a long mean where the noise is in the timer, the last frame where the load itself is changing.

use super::{blend, extend_run, limited};

/// The gains of the running means, quickest first. All but the first average frames in pairs, which
/// cancels the short and long frames of frame generation.
const GAINS: [f64; 5] = [0.6, 0.4, 0.15, 0.06, 0.025];
/// Predictions are judged on about the last 30 frames, and the spread on the last 10.
const LOSS_GAIN: f64 = 0.03;
const SPREAD_GAIN: f64 = 0.1;
/// A frame further than so many spreads from the usual is an outlier, and is clipped to there.
const CLIP_SPREADS: f64 = 3.0;
/// Keeps limits and losses above zero when frames are exactly alike: a microsecond.
const RESOLUTION_MS: f64 = 1e-3;
/// So many outliers in a row on one side are a new frame rate.
const NEW_LEVEL_RUN: i8 = 3;
/// If more than this share of large outliers were followed by another, they are passed on at once.
const LASTING_SHARE: f64 = 0.4;
/// The first frames are taken and passed on as they are, since nothing is usual yet.
const WARM_UP_FRAMES: u8 = 4;
/// From here the usual time is good enough to look for a beat near it.
const SETTLED_FRAMES: u8 = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Forecast {
    frames: u8,
    /// The last frame, then the running means of the clipped frames.
    predictions: [f64; GAINS.len() + 1],
    /// The mean absolute error of each prediction.
    losses: [f64; GAINS.len() + 1],
    /// The blend of the running means.
    usual: f64,
    /// The mean distance of a clipped frame from the usual.
    spread: f64,
    last_clipped: f64,
    /// Outliers in a row: positive if long, negative if short.
    run: i8,
    /// Whether the last frame was a large outlier, and the first of its run.
    leapt: bool,
    /// The share of such leaps after which the next frame stayed.
    lasting: f64,
}

impl Forecast {
    /// The usual frame time, once there is a useful one.
    pub(super) fn settled(&self) -> Option<f64> {
        (self.frames >= SETTLED_FRAMES && self.usual > RESOLUTION_MS).then_some(self.usual)
    }

    /// How far from the usual a frame can be without being an outlier.
    pub(super) fn noise(&self) -> f64 {
        match self.frames {
            ..=WARM_UP_FRAMES => f64::INFINITY,
            _ => CLIP_SPREADS * self.spread + RESOLUTION_MS,
        }
    }

    /// Takes in a frame time from a timer that counts in steps of `resolution`, and returns the
    /// forecast of the next.
    pub(super) fn observe(&mut self, time: f64, resolution: f64) -> f64 {
        if self.frames == 0 || !self.usual.is_finite() {
            *self = Self { frames: 1, usual: time, spread: 0.1 * time, ..Self::default() };
            (self.predictions, self.last_clipped) = ([time; _], time);
            self.lasting = LASTING_SHARE / 2.0;
            return time;
        }
        self.frames = self.frames.saturating_add(1);
        // A frame that is rounded the other way is no outlier: the mean needs all of it.
        self.spread = self.spread.max(resolution / CLIP_SPREADS);
        // Until a running mean has filled, it is the plain mean of all frames.
        let plain = 1.0 / f64::from(self.frames);
        let loss_gain = LOSS_GAIN.max(1.0 / (f64::from(self.frames) + 3.0));
        // All predictions miss a hitch alike, and its full size would drown their differences.
        let worst = 3.0 * self.noise();
        for (loss, prediction) in self.losses.iter_mut().zip(self.predictions) {
            // Within a step of the timer errors count as squares, which favours the mean of the
            // rounded times over the commonest.
            let miss = (time - prediction).abs().min(worst);
            blend(loss, if miss < resolution { miss * miss / resolution } else { miss }, loss_gain);
        }

        let (clipped, large) = self.clip(time, plain);
        let pair = 0.5 * (clipped + self.last_clipped);
        for (index, (mean, gain)) in self.predictions[1..].iter_mut().zip(GAINS).enumerate() {
            blend(mean, if index == 0 { clipped } else { pair }, gain.max(plain));
        }
        (self.predictions[0], self.last_clipped) = (time, clipped);

        self.usual = favour_best(&self.predictions[1..], &self.losses[1..]);
        if self.frames <= WARM_UP_FRAMES || large && self.lasting > LASTING_SHARE {
            time
        } else if large {
            self.usual
        } else {
            favour_best(&self.predictions, &self.losses)
        }
    }

    /// The time as the running means are to see it, and whether it is a large outlier.
    fn clip(&mut self, time: f64, plain: f64) -> (f64, bool) {
        let (surprise, last) = (time - self.usual, self.predictions[0]);
        if self.leapt {
            blend(&mut self.lasting, ((time - last).abs() < surprise.abs()).into(), 0.2);
        }
        let limit = self.noise();
        let side = i8::from(surprise > limit) - i8::from(surprise < -limit);
        let run = extend_run(&mut self.run, side);
        let large = surprise.abs() > 2.0 * limit;
        self.leapt = large && run == 1;

        let kept = limited(surprise, limit);
        blend(&mut self.spread, kept.abs(), SPREAD_GAIN.max(plain));
        if run >= NEW_LEVEL_RUN {
            (self.predictions, self.last_clipped, self.run) = ([0.5 * (time + last); _], time, 0);
            return (time, false);
        }
        (self.usual + kept, large)
    }
}

/// A weighted mean in which a loss 2% above the lowest halves the weight. Unlike taking the
/// best, it does not jump when the lead changes.
fn favour_best(predictions: &[f64], losses: &[f64]) -> f64 {
    let lowest = losses.iter().copied().fold(f64::INFINITY, f64::min);
    let (mut sum, mut total) = (0.0, 0.0);
    for (prediction, loss) in predictions.iter().zip(losses) {
        // The floor keeps the 32nd power clear of subnormal numbers, which are slow.
        let ratio = ((lowest + 1e-6) / (loss + 1e-6)).max(1e-3);
        let weight = (0..5).fold(ratio, |power, _| power * power);
        sum += weight * prediction;
        total += weight;
    }
    sum / total
}
