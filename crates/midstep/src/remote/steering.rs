//! How fast the picture moves along the sender's time.
//!
//! The lag grows past one interval only when the picture runs dry, so a link pays for no more delay
//! than it has shown that it needs. What a stall added beyond that is repaid quickly, and the rest
//! too slowly to see.
//!
//! Times are in seconds, and a lag is the receiver's time less the picture's, as an age is.

use super::link::Link;

/// Kept in hand beyond what the link needs, so that a drifting clock is met by braking.
const MARGIN: f64 = 0.002;
/// The picture brakes to no less than this speed before it stops.
const SLOWEST: f64 = 0.55;
/// Its speed while it is a guess, and the lag is to grow.
const GUESSING: f64 = 0.9;
/// Spare lag is given up at this share of the time that passes, easing off within `EASE` of the end.
const GENTLY: f64 = 0.02;
const EASE: f64 = 0.1;
/// A great deal of spare lag also falls by the factor e in this time.
const PATIENCE: f64 = 20.0;
/// A stall's debt, less `SLACK`, is repaid at an even speed in this time.
const REPAYMENT: f64 = 0.9;
const SLACK: f64 = 0.003;
/// A larger debt is skipped.
pub(super) const LARGEST_DEBT: f64 = 1.0;
/// For this long after the start, the link is so little known that a spare interval is skipped too.
const SETTLING: f64 = 2.0;
/// A longer frame is a stall of the receiver, and a longer move of the picture is a jump.
pub(super) const LONGEST_FRAME: f64 = 0.25;

/// What the user has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Wishes {
    pub(super) least: f64,
    pub(super) most: f64,
    pub(super) price: f64,
    pub(super) reach: f64,
}

/// What has come, as a frame finds it.
#[derive(Clone, Copy)]
pub(super) struct Supply {
    pub(super) now: f64,
    pub(super) newest: f64,
    pub(super) interval: f64,
    /// Whether `newest` came since the last frame.
    pub(super) fresh: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Steering {
    pub(super) link: Link,
    /// The sender's time that is drawn.
    pub(super) time: f64,
    /// The lag that is no debt.
    kept: f64,
    /// The extra speed at which a debt is being repaid.
    hurry: f64,
    began: f64,
    /// Whether the picture has left the first packet.
    pub(super) rolling: bool,
}

impl Steering {
    pub(super) fn new(Supply { now, newest, .. }: Supply) -> Self {
        let age = now - newest;
        let link = Link::new(age);
        Self { link, time: newest, kept: age, hurry: 0.0, began: now, rolling: false }
    }

    /// Moves the picture on by a frame, and says whether it skipped.
    pub(super) fn advance(&mut self, elapsed: f64, supply: Supply, wishes: Wishes) -> bool {
        self.learn(elapsed, supply, wishes);
        let (Supply { now, newest, interval, .. }, link) = (supply, &self.link);
        let (least, most) = (link.floor + wishes.least, link.floor + wishes.most);
        let needed = (link.floor + interval + link.cover + MARGIN).min(most).max(least);
        // To hurry closer than the last packet allows would only be to starve before the next.
        let safe = link.last + interval + MARGIN - wishes.reach;
        let (lag, end) = (now - elapsed - self.time, newest + wishes.reach);

        let largest = if now - self.began < SETTLING { interval } else { LARGEST_DEBT };
        let (aim, before) = (needed.max(safe), self.time);
        if !self.rolling || lag - aim > largest {
            (self.time, self.kept) = ((now - aim).min(end).max(before), needed);
            self.rolling |= self.time > before;
            return self.time - before > elapsed + interval;
        }

        let kept = self.kept.min(lag).min(most);
        self.kept = needed.max(kept - elapsed * (GENTLY + (kept - needed) / PATIENCE));
        let debt = (lag - self.kept.max(safe) - SLACK).max(0.0);
        self.hurry = if debt > 0.0 { self.hurry.max(debt / REPAYMENT) } else { 0.0 };
        let owed = (least - lag - SLACK).max(0.0);
        let dawdle = (owed / LONGEST_FRAME.max(elapsed)).min(1.0 - SLOWEST);
        let mut step = elapsed + debt.min(self.hurry * elapsed) - dawdle * elapsed;
        let ease = |spare: f64| (spare / EASE.max(elapsed)).clamp(0.0, GENTLY);
        let bare = (link.floor + interval + MARGIN).min(most).max(least);
        step += elapsed * (ease(lag - aim) - ease(bare - lag));
        if self.time + step > newest && wishes.reach > 0.0 && lag < needed {
            step = step.min(GUESSING * elapsed);
        }
        let room = (end - self.time) / (elapsed + MARGIN);
        self.time = (self.time + step.min(room.max(SLOWEST) * elapsed)).min(end).max(before);
        false
    }

    fn learn(&mut self, elapsed: f64, supply: Supply, wishes: Wishes) {
        let age = supply.now - supply.newest;
        if elapsed > LONGEST_FRAME {
            return self.link.stall(age);
        }
        if supply.fresh {
            self.link.arrive(age, wishes.most - supply.interval, wishes.price);
        }
        // Until the second packet, nothing says how long a wait is usual.
        if self.rolling || supply.fresh {
            self.link.wait(elapsed, age, supply.interval);
        }
    }
}
