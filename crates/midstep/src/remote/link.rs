//! What is learned of a link: its least delay, and the buffer that is worth keeping above that.
//!
//! All of it comes from one number a frame, the age of the newest packet: the receiver's time less
//! the packet's. The clocks' offset is in every age alike, so it never has to be known. Jitter, loss
//! and reordering all show as a higher age, and a picture that lags by less than the age starves.
//! Times are in seconds.

use crate::math::sqrt;

/// The least age is taken over so many slots of time, of this length.
const SLOTS: usize = 7;
const SLOT: f64 = 0.25;
/// What is learned of the ages fades by the factor e in this time.
const MEMORY: f64 = 16.0;
/// Bin `k` counts a lateness of up to `k * k` times this: fine where links are good, and up to 1 s.
const BIN: f64 = 62.5e-6;
const BINS: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Link {
    /// The least age in each slot, newest first, and the time left in the newest.
    lows: [f64; SLOTS],
    slot_left: f64,
    /// The least age, and the age of the last packet when it was first seen.
    pub(super) floor: f64,
    pub(super) last: f64,
    /// For how long the newest packet has been so late, in the past and in the present wait.
    history: [f32; BINS],
    waiting: [f32; BINS],
    worst: f64,
    /// The lateness that is worth covering.
    pub(super) cover: f64,
}

impl Link {
    pub(super) fn new(age: f64) -> Self {
        let (history, waiting) = ([0.0; BINS], [0.0; BINS]);
        let (lows, slot_left) = ([age; SLOTS], SLOT);
        Self { lows, slot_left, floor: age, last: age, history, waiting, worst: 0.0, cover: 0.0 }
    }

    /// Takes in a frame in which a newer packet came. A wait that was later than `coverable` was an
    /// outage, and no buffer would have hidden it. `price` is the delay that it is worth to avoid
    /// starving all the time.
    pub(super) fn arrive(&mut self, age: f64, coverable: f64, price: f64) {
        self.lows[0] = self.lows[0].min(age);
        (self.floor, self.last) = (self.lows.into_iter().fold(age, f64::min), age);
        let waiting = core::mem::replace(&mut self.waiting, [0.0; BINS]);
        if core::mem::take(&mut self.worst) > coverable {
            return;
        }
        let kept = 1.0 / (1.0 + waiting.iter().sum::<f32>() / MEMORY as f32);
        for (time, new) in self.history.iter_mut().zip(waiting) {
            // Subnormal numbers are slow.
            *time = if *time < 1e-9 { new } else { kept * *time + new };
        }

        // The cover for which the delay and the price of the starved share are least together.
        let total = f64::from(self.history.iter().sum::<f32>());
        let (mut starved, mut least) = (0.0, f64::INFINITY);
        for (bin, time) in self.history.into_iter().enumerate().rev() {
            let cover = (bin * bin) as f64 * BIN;
            if cover * total + price * starved <= least {
                (least, self.cover) = (cover * total + price * starved, cover);
            }
            starved += f64::from(time);
        }
    }

    /// Takes in any frame. Packets are sent `interval` apart, so up to that age none is late.
    pub(super) fn wait(&mut self, elapsed: f64, age: f64, interval: f64) {
        let late = (age - self.floor - interval).max(0.0);
        self.waiting[(libm::ceil(sqrt(late / BIN)) as usize).min(BINS - 1)] += elapsed as f32;
        self.worst = self.worst.max(late);
        self.slot_left -= elapsed;
        if self.slot_left <= 0.0 {
            self.slot_left += SLOT;
            self.lows.rotate_right(1);
            self.lows[0] = f64::INFINITY;
        }
    }

    /// Takes in a frame so long that its age says more of the receiver than of the link.
    pub(super) fn stall(&mut self, age: f64) {
        (self.floor, self.waiting, self.worst) = (self.floor.min(age), [0.0; BINS], 0.0);
    }
}
