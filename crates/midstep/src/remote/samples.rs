//! What has been received of one value, and the way through it.

use alloc::collections::VecDeque;

use super::Arrival;
use super::stamps::MAX_PACKETS;
use crate::render::arc::Arc;
use crate::{Displace, Interpolate, Vector};

#[derive(Clone, Debug)]
pub(super) struct Sample<T> {
    pub(super) tick: f64,
    /// Until this time the value before it still held.
    pub(super) since: f64,
    /// The restarts and teleports so far. Nothing is drawn between two lives.
    pub(super) life: [u32; 2],
    /// `None` for a despawn.
    pub(super) value: Option<T>,
}

/// A fraction `t` of the way from the sample at `index` to the next. At 0 there need be no next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    pub(super) index: usize,
    pub(super) t: f64,
}

/// Follows the arc from one sample to the next. Only a value that has a velocity can supply this.
type Follow<T> = fn(&Samples<T>, [&T; 2], Place) -> Option<T>;

/// What the usual record needs to know of the samples, whose own memory is seldom in the cache.
#[derive(Clone, Copy, Debug)]
struct Newest {
    /// NaN unless the newest sample is a value, and none has had a velocity.
    tick: f64,
    life: [u32; 2],
    /// How many of the last samples were appended, each from the packet after the one before.
    run: usize,
}

impl Newest {
    const NONE: Self = Self { tick: f64::NAN, life: [0; 2], run: 0 };
}

#[derive(Clone, Debug)]
#[repr(C)] // For the same reason as `Remote`.
pub(super) struct Samples<T> {
    newest: Newest,
    /// In order of tick.
    pub(super) all: VecDeque<Sample<T>>,
    /// `width` numbers for each sample: its change a tick, or NaN. Empty until one is given.
    velocities: VecDeque<f64>,
    width: usize,
    follow: Option<Follow<T>>,
}

impl<T: Interpolate> Samples<T> {
    pub(super) const fn new() -> Self {
        Self {
            all: VecDeque::new(),
            velocities: VecDeque::new(),
            width: 0,
            follow: None,
            newest: Newest::NONE,
        }
    }

    /// Forgets everything, and keeps the room.
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.velocities.clear();
        self.newest = Newest::NONE;
    }

    /// Files a sample, in place of any of the same tick, and returns its index.
    #[inline]
    pub(super) fn insert(&mut self, sample: Sample<T>) -> usize {
        let index = match self.all.back() {
            Some(last) if last.tick >= sample.tick => {
                self.all.partition_point(|old| old.tick < sample.tick)
            }
            _ => self.all.len(),
        };
        self.newest.run = 0;
        if self.all.back().is_none_or(|last| last.tick <= sample.tick) {
            let plain = sample.value.is_some() && self.width == 0;
            self.newest.tick = if plain { sample.tick } else { f64::NAN };
            self.newest.life = sample.life;
        }
        let numbers = index * self.width..(index + 1) * self.width;
        match self.all.get_mut(index) {
            Some(old) if old.tick == sample.tick => {
                *old = sample;
                numbers.for_each(|number| self.velocities[number] = f64::NAN);
                return index;
            }
            Some(_) => self.all.insert(index, sample),
            None => self.push(sample),
        }
        numbers.for_each(|number| self.velocities.insert(number, f64::NAN));
        index
    }

    /// Whether the newest sample is from the packet before `arrival`, and one blend would join them.
    #[inline]
    pub(super) fn lead_to(&self, arrival: &Arrival) -> bool {
        self.newest.tick == arrival.previous && self.newest.life == arrival.life()
    }

    /// Files a value that the samples [lead to](Self::lead_to), and drops those that are past.
    #[inline(always)]
    pub(super) fn append(&mut self, arrival: &Arrival, value: T) {
        let (tick, since, life) = (arrival.tick, arrival.previous, arrival.life());
        (self.newest.tick, self.newest.run) = (tick, self.newest.run.saturating_add(1));
        // With a sample from each of the last packets, counting those says which are past.
        let kept = arrival.ahead + 2;
        let is_counted = self.newest.run >= kept && kept < MAX_PACKETS;
        while is_counted && self.all.len() >= kept {
            self.all.pop_front();
        }
        self.push(Sample { tick, since, life, value: Some(value) });
        if !is_counted {
            self.drop_before(arrival.needed);
        }
    }

    /// Grows by a quarter and not by doubling, so that a steady ring is full, and each new sample
    /// takes the place of the oldest.
    #[inline(always)]
    fn push(&mut self, sample: Sample<T>) {
        if self.all.len() == self.all.capacity() {
            self.all.reserve_exact(self.all.len() / 4 + 1);
        }
        self.all.push_back(sample);
    }

    /// Drops all but two of the samples up to `time`: those two give the motion to guess from.
    #[inline]
    pub(super) fn drop_before(&mut self, time: f64) {
        while self.all.len() >= MAX_PACKETS
            || self.all.get(2).is_some_and(|third| third.tick <= time)
        {
            self.all.pop_front();
            (0..self.width).for_each(|_| _ = self.velocities.pop_front());
        }
    }

    /// The index of the last sample at or before `time`.
    #[inline]
    pub(super) fn before(&self, time: f64) -> Option<usize> {
        // It is nearly always one of the first three, since older ones are dropped.
        match self.all.iter().take(4).position(|sample| sample.tick > time) {
            Some(after) => after.checked_sub(1),
            None => self.all.partition_point(|sample| sample.tick <= time).checked_sub(1),
        }
    }

    /// The times between which the value moves from the sample at `index` to the next, if it does.
    #[inline]
    pub(super) fn span(&self, index: usize) -> Option<[f64; 2]> {
        let (from, to) = (self.all.get(index)?, self.all.get(index + 1)?);
        let joined = from.life == to.life && from.value.is_some() && to.value.is_some();
        joined.then_some([from.tick.max(to.since), to.tick])
    }

    /// Where `time` falls on the way from the sample at `index`. It may be past the next.
    #[inline]
    pub(super) fn place(&self, index: usize, time: f64) -> Place {
        let t = self.span(index).map_or(0.0, |[start, end]| (time - start) / (end - start));
        Place { index, t: t.max(0.0) }
    }

    #[inline]
    pub(super) fn value(&self, place: Place) -> Option<T> {
        let from = self.all[place.index].value.as_ref()?;
        if place.t == 0.0 {
            return Some(from.clone());
        }
        let to = self.all[place.index + 1].value.as_ref()?;
        if place.t == 1.0 {
            return Some(to.clone());
        }
        let curved = self.follow.and_then(|follow| follow(self, [from, to], place));
        let value = curved.unwrap_or_else(|| from.interpolate_drawn(to, place.t));
        Some(if value.all_finite() { value } else { to.clone() })
    }

    /// Whether the way to the sample at `index` is a curve.
    #[inline]
    pub(super) fn has_velocity(&self, index: usize) -> bool {
        self.velocities.get(index * self.width).is_some_and(|first| !first.is_nan())
    }
}

impl<T: Displace> Samples<T> {
    /// Gives the sample at `index` a velocity, as a change a second at `hz` ticks a second.
    pub(super) fn set_velocity(&mut self, index: usize, velocity: T::Delta, hz: f64) {
        self.width = T::Delta::LEN;
        self.follow = Some(Self::follow_arc);
        self.newest = Newest::NONE;
        self.velocities.resize(self.all.len() * self.width, f64::NAN);
        for part in 0..self.width {
            self.velocities[index * self.width + part] = velocity.component(part) / hz;
        }
    }

    fn follow_arc(&self, ends: [&T; 2], Place { index, t }: Place) -> Option<T> {
        let [start, end] = self.span(index)?;
        let step = |index: usize| {
            let part = |part: usize| self.velocities[index * self.width + part] * (end - start);
            self.has_velocity(index).then(|| T::Delta::from_components(part))
        };
        // A value that has been waiting did not leave at the velocity that it came with.
        let leaving = step(index).filter(|_| start == self.all[index].tick);
        Some(Arc::new(ends, leaving, step(index + 1)?).at(t))
    }
}
