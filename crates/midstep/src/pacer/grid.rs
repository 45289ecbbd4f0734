//! A steady beat in the frame starts.
//!
//! Under vsync frames start near the lines of a grid, one refresh apart. The timer's noise moves
//! each start off its line but does not add up, whereas without vsync the starts wander from any
//! grid. This is a phase-locked loop that follows such a grid and judges whether it is there.

use libm::{ceil, round};

use super::{HITCH_MS, NANOS_PER_MS, blend, limited};

/// The share of a start's distance from its line by which the grid moves.
const PHASE_GAIN: f64 = 0.04;
/// The period is the mean over at most so many refreshes, of which the first guess counts as ten.
const MAX_REFRESHES: f64 = 30_000.0;
const GUESS_REFRESHES: f64 = 10.0;
/// How far a display may be from its hint: three times the gap from 60 to 59.94 Hz.
const HINT_TOLERANCE: f64 = 0.003;
/// The frames of evidence needed for a lock, and the frames after which a grid is given up.
const PROOF_FRAMES: u8 = 32;
const TRIAL_FRAMES: u8 = 64;
/// With more than this share of irregular frames, a mean is nearer the truth than a whole number.
const MAX_IRREGULAR: f64 = 0.14;
/// So many frames at one distance from the grid mean that its phase has moved.
const SHIFT_FRAMES: u8 = 8;
/// So many like frames of an unexpected length, after the first, are a new frame rate.
const NEW_RATE_FRAMES: u8 = 4;

/// Where a grid's first guess of the period came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    Hint,
    #[default]
    Frames,
}

/// How one frame's start fell on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Landing {
    /// The whole refreshes since the previous start.
    pub(super) refreshes: f64,
    /// How long after its line it came.
    pub(super) offset: f64,
    /// Whether noise explains the offset.
    pub(super) on_line: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grid {
    origin: Origin,
    guess: f64,
    proof_frames: u8,
    frames: u8,
    steady: bool,
    /// The measured period, and the refreshes that it is the mean of.
    estimate: f64,
    refreshes: f64,
    /// The last start's offset from the grid as it now lies.
    phase: f64,
    last: Landing,
    last_time: f64,
    /// The mean change of the offset from frame to frame, and the mean size of the offset.
    jitter: f64,
    wander: f64,
    /// The step in which the timer counts, if that is coarse.
    resolution: f64,
    /// The share of frames that changed the number of refreshes or shifted the phase.
    irregular: f64,
    /// Frames spent off the line since the offset last jumped.
    shifted_frames: u8,
    /// The refreshes that a frame usually takes, now and before that last changed.
    cadence: f64,
    former_cadence: f64,
    unexpected_frames: u8,
}

impl Grid {
    /// A grid near the hinted period. A `fresh` hint has not yet been tried and failed.
    pub(super) fn hinted(period: f64, fresh: bool) -> Self {
        let proof_frames = if fresh { 2 } else { PROOF_FRAMES };
        Self { origin: Origin::Hint, proof_frames, ..Self::detected(period) }
    }

    /// A grid near the usual frame time.
    pub(super) fn detected(period: f64) -> Self {
        Self { guess: period, estimate: period, proof_frames: PROOF_FRAMES, ..Self::default() }
    }

    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    /// Whether there is evidence enough to lock to it.
    pub(super) fn is_steady(&self) -> bool {
        self.steady
    }

    pub(super) fn last(&self) -> Landing {
        self.last
    }

    pub(super) fn resolution(&self) -> f64 {
        self.resolution
    }

    /// The refreshes that a frame usually takes.
    pub(super) fn cadence(&self) -> f64 {
        self.cadence
    }

    /// The refreshes by which the last frame was too short for a mere return to the former cadence.
    pub(super) fn caught_up(&self) -> f64 {
        (self.cadence.min(self.former_cadence) - self.last.refreshes).max(0.0)
    }

    /// The period to hand out: a nominal one for as long as the frames allow it.
    ///
    /// A clock at that rate then gains exactly a tick a frame. The period is rounded up to a
    /// nanosecond so that such a clock, if it is on the brink of a tick, leaves it.
    pub(super) fn period(&self) -> f64 {
        let (hz, doubt) = (1e3 / self.estimate, self.doubt());
        let fits = |period: &f64| (period - self.estimate).abs() <= doubt;
        let period = Some(self.guess)
            .filter(|guess| self.origin == Origin::Hint && fits(guess))
            .or_else(|| Some(1e3 / round(hz)).filter(fits))
            .or_else(|| Some(1001.0 / round(1.001 * hz)).filter(fits))
            .unwrap_or(self.estimate);
        ceil(period * NANOS_PER_MS) / NANOS_PER_MS
    }

    /// How wrong the estimate may be. It rests on two noisy moments, so many refreshes apart.
    /// Rounding has no tails, so its part of the jitter counts for less.
    fn doubt(&self) -> f64 {
        (6.0 * self.jitter - 1.5 * self.resolution + 1e-3).max(0.0) / (self.refreshes + 1.0)
    }

    /// Takes in a frame time, and returns whether the grid is still worth following.
    pub(super) fn observe(&mut self, time: f64, resolution: f64) -> bool {
        (self.frames, self.resolution) = (self.frames.saturating_add(1), resolution);
        let mut before = self.last;
        let refreshes = round((self.phase + time) / self.estimate).max(0.0);
        if self.frames == 1 {
            (self.cadence, self.former_cadence) = (refreshes, refreshes);
            before.refreshes = refreshes;
        }
        self.follow(time, refreshes, before);
        self.keeps_cadence(time, before) && self.judge()
    }

    /// Moves the grid towards a start, and notes how well they agreed.
    fn follow(&mut self, time: f64, refreshes: f64, before: Landing) {
        let frames = f64::from(self.frames);
        let gain = 1.0 / frames.min(32.0);
        let mut offset = self.phase + time - refreshes * self.estimate;
        let noise = match self.frames {
            ..=4 => self.estimate,
            _ => 3.0 * self.jitter + 0.02 * self.estimate,
        };
        let (change, on_line) = ((offset - before.offset).abs(), offset.abs() <= noise);
        blend(&mut self.jitter, change.min(noise), gain);
        // A rounding error creeps for many frames and then jumps back, where the period is nearly a
        // whole number of the timer's steps. It is as large as if it changed at random.
        self.jitter = self.jitter.max(self.resolution / 3.0);

        // A start that jumps off its line says nothing of the period. Either the next ones come
        // back, as the display's queue refills, or they stay and the grid moves to them.
        self.shifted_frames = match self.shifted_frames {
            _ if on_line => 0,
            _ if change > noise => 1,
            0 => 0,
            count => count.saturating_add(1),
        };
        let moved = self.shifted_frames >= if time > HITCH_MS { 1 } else { SHIFT_FRAMES };
        if moved {
            (offset, self.shifted_frames) = (0.0, 0);
        }
        let (pull, distance) = match self.shifted_frames {
            0 => (limited(offset, noise), offset.abs()),
            _ => (0.0, noise),
        };
        blend(&mut self.wander, distance, gain);
        let irregular = if moved { 4.0 } else { (on_line && refreshes != before.refreshes).into() };
        blend(&mut self.irregular, irregular, 1.0 / (frames + 4.0).min(96.0));

        let pull = pull * PHASE_GAIN.max(1.0 / (frames + 1.0));
        self.phase = offset - pull;
        self.refreshes = (self.refreshes + refreshes).min(MAX_REFRESHES);
        self.estimate += pull / (self.refreshes + GUESS_REFRESHES);
        self.last = Landing { refreshes, offset, on_line };
    }

    /// Follows a change to another whole number of refreshes; false on a change to any other rate.
    fn keeps_cadence(&mut self, time: f64, before: Landing) -> bool {
        let surprise = (time - self.cadence * self.estimate).abs();
        let unexpected = surprise > 0.1 * self.estimate + 2.0 * self.jitter
            && (time - self.last_time).abs() < 0.5 * surprise;
        self.last_time = time;
        self.unexpected_frames =
            if unexpected { self.unexpected_frames.saturating_add(1) } else { 0 };

        let whole = self.last.on_line && before.on_line && self.last.refreshes == before.refreshes;
        if self.unexpected_frames >= 2 && whole && self.last.refreshes >= 1.0 {
            (self.former_cadence, self.cadence) = (self.cadence, self.last.refreshes);
            self.unexpected_frames = 0;
        }
        self.cadence >= 1.0 && self.unexpected_frames < NEW_RATE_FRAMES
    }

    /// Decides whether the grid is steady; false if it has failed.
    fn judge(&mut self) -> bool {
        // Starts that ignore the grid wander by a quarter of a period. A steady grid is kept through
        // more than a new one may show, so that the pacer does not flit between its two ways.
        let slack = if self.steady { 1.45 } else { 1.0 };
        let wander = self.wander / self.estimate;
        let fits = match self.origin {
            Origin::Hint => {
                let allowed = HINT_TOLERANCE * self.guess + 0.25 * self.doubt();
                wander < 0.14 * slack && (self.estimate - self.guess).abs() < allowed
            }
            // Offsets that are pure noise are 0.7 of their own changes; a drift makes them larger.
            Origin::Frames => {
                wander < 0.1 * slack && self.wander <= slack * slack * self.jitter + 1e-4
            }
        };
        let holds = fits && self.irregular < MAX_IRREGULAR * slack;
        if self.steady {
            return holds;
        }
        self.steady = holds && self.frames >= self.proof_frames;
        let hopeless = self.frames < 8 && wander > 0.14;
        self.steady || !hopeless && self.frames < TRIAL_FRAMES
    }
}
