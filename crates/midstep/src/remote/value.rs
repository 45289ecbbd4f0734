//! One value that arrives late.

use core::hint::black_box;

use super::arrival::{Arrival, Picture};
use super::playout::FADE;
use super::samples::{Place, Sample, Samples};
use crate::{Displace, Interpolate, Playout, Recorded};

/// When a value's pace changes, it plays faster or slower by this share until it has its new lag.
const SLEW: f64 = 0.25;
/// A value with a pace that missed more turns than this had stopped, and was not being sent.
const LONGEST_GAP: f64 = 4.0;

/// The ticks by which a value is drawn behind the rest, since it is sent less often.
#[derive(Clone, Copy, Debug, Default)]
struct Lag {
    from: f64,
    to: f64,
    since: f64,
}

impl Lag {
    #[inline]
    fn at(self, time: f64) -> f64 {
        if self.from == self.to {
            return self.to;
        }
        let most = SLEW * (time - self.since).max(0.0);
        self.to.min(self.from + most).max(self.from - most)
    }
}

/// A packet changed what was already on screen from `seen` to `known`.
#[derive(Clone, Debug)]
struct Fade<T> {
    began: f64,
    life: [u32; 2],
    seen: T,
    known: T,
}

/// One value that arrives late, drawn at the time of a [`Playout`]. [`Remotes`](crate::Remotes)
/// keeps many of these by id.
///
/// Record it from each packet that carries it, in any order, and sample it in each frame.
///
/// - If a packet is lost, the value is blended between the packets on either side. A value that is
///   not finite is skipped, as if its packet had been lost.
/// - If packets leave the value out, it holds still. When it next changes, the blend takes the time
///   between two packets.
/// - If a late packet changes what is already on screen, the change is faded in over 250 ms.
///
/// It keeps only the samples that can still be drawn, and at most 4096. Once packets are steady, a
/// frame does not allocate.
///
/// ```
/// use midstep::{Playout, Rate, Remote};
/// use std::time::Duration;
///
/// let (mut playout, mut door) = (Playout::new(Rate::hz(20)?), Remote::new());
/// door.record(playout.receive(1), 0.0);
/// assert_eq!(door.sample(&playout), None); // No frame has drawn it yet.
/// playout.advance(Duration::from_millis(16));
/// assert_eq!(door.sample(&playout), Some(0.0));
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)] // What the usual record reads comes first, to share cache lines.
pub struct Remote<T> {
    lag: Lag,
    samples: Samples<T>,
    skipped: u64,
    /// The tick of the last record that was skipped. The value was in that packet all the same.
    skipped_at: f64,
    fade: Option<Fade<T>>,
}

impl<T: Interpolate> Default for Remote<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Interpolate> Remote<T> {
    /// A value that has not arrived yet. It spawns at the tick of its first record.
    pub const fn new() -> Self {
        let lag = Lag { from: 0.0, to: 0.0, since: 0.0 };
        Self { samples: Samples::new(), lag, skipped: 0, skipped_at: f64::NAN, fade: None }
    }

    /// Records the value that a packet carried.
    #[inline]
    pub fn record(&mut self, arrival: Arrival, value: T) -> Recorded {
        if !self.goes_on(&arrival, &value) {
            return self.file(&arrival, Some(value), |_, _| {});
        }
        self.append(&arrival, value)
    }

    /// Ends the value at the packet's tick. A late packet from before then does not bring it back,
    /// but a record from after it does.
    pub fn despawn(&mut self, arrival: Arrival) -> Recorded {
        self.file(&arrival, None, |_, _| {})
    }

    /// The value to draw, or `None` before its spawn and from its despawn on.
    #[inline]
    pub fn sample(&self, playout: &Playout) -> Option<T> {
        self.shown(playout.picture.as_ref()?)
    }

    /// How many records were skipped for not being finite.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    /// Forgets the value, and keeps the room.
    pub(super) fn clear(&mut self) {
        self.samples.clear();
        self.fade = None;
    }

    /// The tick of the newest sample, and whether that is a despawn.
    pub(super) fn last(&self) -> Option<(f64, bool)> {
        self.samples.all.back().map(|last| (last.tick, last.value.is_none()))
    }

    /// The ticks by which it is drawn behind the rest, at the most.
    pub(super) fn lag(&self) -> f64 {
        self.lag.to.max(self.lag.from)
    }

    /// Whether it is alive, and should have been in a packet that lists everything.
    #[inline]
    pub(super) fn is_missing_from(&self, arrival: &Arrival) -> bool {
        let is_missing = |last: &Sample<T>| {
            let is_due = self.lag.to == 0.0 || last.life[0] != arrival.restarts;
            last.value.is_some() && last.tick < arrival.tick && is_due
        };
        self.samples.all.back().is_some_and(is_missing) && self.skipped_at != arrival.tick
    }

    /// Whether a record from `arrival` would leave all that is drawn before `time` as it is.
    #[inline]
    pub(super) fn is_settled(&self, arrival: &Arrival, time: f64) -> bool {
        let is_past =
            |last: &Sample<T>| arrival.tick > last.tick && last.tick >= time - self.lag.to;
        self.samples.all.back().is_some_and(is_past)
            && self.lag.from == lag_of(arrival)
            && self.lag.from == self.lag.to
    }

    /// Whether a record is the usual one: from the packet after the newest sample's, in good time,
    /// and drawn by nothing but one blend from that sample.
    #[inline(always)]
    pub(super) fn goes_on(&self, arrival: &Arrival, value: &T) -> bool {
        (!arrival.wild && arrival.every == 0 && arrival.previous >= arrival.picture.time)
            && (self.lag.from == 0.0 && self.lag.to == 0.0 && self.samples.lead_to(arrival))
            && (self.fade_left(&arrival.picture).is_none() && value.all_finite())
    }

    /// Reads the oldest sample, whose place the next record takes. In a loop of these the cache
    /// misses overlap, which those of writes do not.
    #[inline]
    pub(super) fn prefetch(&self) {
        black_box(self.samples.all.front().map(|oldest| oldest.value.is_some()));
    }

    /// Files a record that [goes on](Self::goes_on).
    #[inline(always)]
    pub(super) fn append(&mut self, arrival: &Arrival, value: T) -> Recorded {
        self.samples.append(arrival, value);
        Recorded::Kept
    }

    /// The values at the two ends of a span of the picture's time, if one blend of them draws all
    /// of it from `picture` on. They are `None` if nothing is to be seen.
    #[inline]
    pub(super) fn straight(&self, picture: &Picture, span: [f64; 2]) -> Option<Option<[T; 2]>> {
        if self.lag.at(span[0]) != self.lag.to || self.fade_left(picture).is_some() {
            return None;
        }
        let [start, end] = span.map(|time| time - self.lag.to);
        let (samples, before) = (&self.samples, self.samples.before(start));
        let next = samples.all.get(before.map_or(0, |index| index + 1));
        if next.map_or(picture.guess[1] > picture.guess[0], |next| next.tick < end) {
            return None;
        }
        let Some(index) = before else { return Some(None) };
        let moves = samples.span(index).map(|[begins, _]| begins).filter(|&begins| begins < end);
        if moves.is_some_and(|begins| begins > start || samples.has_velocity(index + 1)) {
            return None;
        }
        let [from, to] = [start, end].map(|time| samples.value(samples.place(index, time)));
        Some(from.zip(to).map(Into::into))
    }

    #[inline]
    pub(super) fn shown(&self, picture: &Picture) -> Option<T> {
        let place = self.place(picture)?;
        let value = self.samples.value(place)?;
        let life = self.samples.all[place.index].life;
        let Some((fade, left)) = self.fade_left(picture).filter(|(fade, _)| fade.life == life)
        else {
            return Some(value);
        };
        // `value + seen - known`, from nothing but blends: `known` reflected in the middle of the others.
        let moved = fade.known.interpolate(&value.interpolate(&fade.seen, 0.5), 2.0);
        let faded = value.interpolate(&moved, left * left);
        Some(if faded.all_finite() { faded } else { value })
    }

    #[inline]
    fn fade_left(&self, picture: &Picture) -> Option<(&Fade<T>, f64)> {
        let fade = self.fade.as_ref()?;
        let left = 1.0 - (picture.now - fade.began) / FADE;
        (left > 0.0).then_some((fade, left.min(1.0)))
    }

    #[inline]
    fn place(&self, picture: &Picture) -> Option<Place> {
        let (samples, lag) = (&self.samples, self.lag.at(picture.time));
        let index = samples.before(picture.time - lag)?;
        if index + 1 < samples.all.len() {
            return Some(samples.place(index, picture.time - lag));
        }
        let (tick, [from, to]) = (samples.all[index].tick, picture.guess);
        let ahead = (to - lag - tick).min(picture.reach);
        let guessed =
            ahead > 0.0 && tick + lag >= from && index > 0 && samples.span(index - 1).is_some();
        Some(if guessed { samples.place(index - 1, tick + ahead) } else { Place { index, t: 0.0 } })
    }

    /// Files a sample, whose index `finish` is then given.
    #[inline(never)]
    fn file(
        &mut self,
        arrival: &Arrival,
        value: Option<T>,
        finish: impl FnOnce(&mut Samples<T>, usize),
    ) -> Recorded {
        if arrival.wild {
            return Recorded::Wild;
        }
        if !value.as_ref().is_none_or(T::all_finite) {
            return self.skip(arrival.tick);
        }
        let (Arrival { tick, picture, .. }, every) = (arrival, f64::from(arrival.every));
        let since = match self.last() {
            _ if self.skipped_at == arrival.previous => f64::NEG_INFINITY,
            _ if arrival.every == 0 => arrival.previous,
            Some((last, _)) if tick - last > LONGEST_GAP * every => tick - every,
            _ => f64::NEG_INFINITY,
        };
        let seen = if self.is_settled(arrival, picture.time) { None } else { self.seen(picture) };
        if value.is_some() {
            self.take_pace(arrival);
        }
        let life = arrival.life();
        let index = self.samples.insert(Sample { tick: *tick, since, life, value });
        finish(&mut self.samples, index);
        if let Some(seen) = seen {
            self.begin_fade(arrival, seen);
        }
        self.samples.drop_before(arrival.needed - self.lag());
        Recorded::Kept
    }

    fn skip(&mut self, tick: f64) -> Recorded {
        (self.skipped, self.skipped_at) = (self.skipped + 1, tick);
        Recorded::NotFinite
    }

    #[inline]
    fn take_pace(&mut self, arrival: &Arrival) {
        let (to, time) = (lag_of(arrival), arrival.picture.time);
        match self.last() {
            None => self.lag = Lag { from: to, to, since: time },
            Some((last, _))
                if last <= arrival.tick && (to != self.lag.to || to != self.lag.from) =>
            {
                self.lag = Lag { from: self.lag.at(time), to, since: time };
            }
            Some(_) => {}
        }
    }

    fn seen(&self, picture: &Picture) -> Option<Seen<T>> {
        let place = self.place(picture)?;
        let (basis, life) = (self.basis(place), self.samples.all[place.index].life);
        Some(Seen { basis, life, value: self.shown(picture)? })
    }

    /// The ticks of the samples that a place is worked out from.
    fn basis(&self, Place { index, t }: Place) -> [f64; 2] {
        [index, index + usize::from(t > 0.0)].map(|index| self.samples.all[index].tick)
    }

    fn begin_fade(&mut self, arrival: &Arrival, seen: Seen<T>) {
        let Some(place) = self.place(&arrival.picture) else { return };
        let (basis, life) = (self.basis(place), self.samples.all[place.index].life);
        if basis == seen.basis && !basis.contains(&arrival.tick) {
            return;
        }
        let known = self.samples.value(place).filter(|_| life == seen.life);
        self.fade = known.map(|known| {
            // The blend at 0 is `seen` after any flip, which is not to be faded.
            let seen = seen.value.interpolate_drawn(&known, 0.0);
            Fade { began: arrival.picture.now, life, seen, known }
        });
    }
}

impl<T: Displace> Remote<T> {
    /// [`record`](Self::record), with the velocity as a change a second. The value is then drawn on
    /// a curve, as in [`Mode::Hermite`](crate::Mode::Hermite), and a guess follows the velocity.
    pub fn record_moving(&mut self, arrival: Arrival, value: T, velocity: T::Delta) -> Recorded {
        if !arrival.wild && !velocity.all_finite() {
            return self.skip(arrival.tick);
        }
        self.file(&arrival, Some(value), |samples, index| {
            samples.set_velocity(index, velocity, arrival.picture.hz);
        })
    }
}

/// What was on screen when a packet came.
struct Seen<T> {
    basis: [f64; 2],
    life: [u32; 2],
    value: T,
}

#[inline]
fn lag_of(arrival: &Arrival) -> f64 {
    (f64::from(arrival.every) - arrival.stride).max(0.0)
}
