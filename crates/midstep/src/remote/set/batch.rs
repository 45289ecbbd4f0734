//! The values of a set at each packet, side by side, so that SIMD can blend them.
//!
//! The rows are the truth, and these columns only a copy. The usual record is copied as it is filed,
//! while its row is in the cache. Other rows are worked out when the picture passes a packet.

use alloc::vec::Vec;
use core::mem;

use crate::{Arrival, Interpolate, Remote};

/// The most packets ahead of the picture that get a column.
const MOST_WAITING: usize = 8;

/// A value for each row at one packet's tick.
#[derive(Clone, Debug)]
pub(super) struct Column<T> {
    tick: f64,
    pub(super) values: Vec<T>,
    /// The rows whose record [went on](Remote::goes_on), and that have had no other kind since.
    pub(super) plain: Vec<bool>,
}

impl<T> Column<T> {
    const fn new() -> Self {
        Self { tick: f64::NAN, values: Vec::new(), plain: Vec::new() }
    }

    fn reuse(&mut self, tick: f64) {
        self.tick = tick;
        self.plain.fill(false);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Batch<T> {
    /// The times at which `ends` are drawn, for as long as they are good.
    pub(super) span: Option<[f64; 2]>,
    pub(super) ends: [Column<T>; 2],
    pub(super) links: Vec<f32>,
    /// The rows that no single blend draws.
    pub(super) others: Vec<usize>,
    /// The columns of later packets, and spare ones. The last one written is first.
    waiting: Vec<Column<T>>,
}

impl<T: Interpolate> Batch<T> {
    pub(super) fn new() -> Self {
        let ends = [Column::new(), Column::new()];
        Self { span: None, ends, links: Vec::new(), others: Vec::new(), waiting: Vec::new() }
    }

    /// Notes that a row is about to get a record of any but the usual kind.
    pub(super) fn note(&mut self, index: usize, remote: &Remote<T>, arrival: &Arrival) {
        self.span.take_if(|[_, end]| !remote.is_settled(arrival, *end));
        for column in self.ends.iter_mut().chain(&mut self.waiting) {
            column.plain.get_mut(index).map(mem::take);
        }
    }

    /// Copies a record that [goes on](Remote::goes_on). A set that is never drawn as a batch has no
    /// columns.
    #[inline(always)]
    pub(super) fn append(&mut self, index: usize, arrival: &Arrival, value: &T) {
        self.span.take_if(|[_, end]| arrival.previous < *end);
        let is_open = self.waiting.first().is_some_and(|column| column.tick == arrival.tick);
        if (is_open || !self.links.is_empty() && self.open(arrival.tick, arrival.picture.time))
            && let Column { values, plain, .. } = &mut self.waiting[0]
            && let (Some(copy), Some(plain)) = (values.get_mut(index), plain.get_mut(index))
        {
            (*copy, *plain) = (value.clone(), true);
        }
    }

    /// Puts a column for `tick` first, if there is room for one.
    #[inline(never)]
    fn open(&mut self, tick: f64, drawn: f64) -> bool {
        let is_spare = |column: &Column<T>| column.tick.is_nan() || column.tick < drawn;
        let found = self.place_of(tick).or_else(|| self.waiting.iter().position(is_spare));
        let place = found.unwrap_or(self.waiting.len());
        if place == MOST_WAITING {
            return false;
        } else if found.is_none() {
            self.waiting.push(self.ends[0].clone());
        }
        self.waiting.swap(0, place);
        if found.is_none() || self.waiting[0].tick != tick {
            self.waiting[0].reuse(tick);
        }
        true
    }

    fn place_of(&self, tick: f64) -> Option<usize> {
        self.waiting.iter().position(|column| column.tick == tick)
    }

    /// Makes `ends` the columns of two packets, with `rows` rows. A picture that is not between two
    /// gets columns of no packet.
    pub(super) fn turn_to(&mut self, span: [f64; 2], rows: usize, filler: &T) {
        let ticks = if span[0] < span[1] { span } else { [f64::NAN; 2] };
        if self.ends[1].tick == ticks[0] {
            self.ends.swap(0, 1);
        }
        for (end, tick) in ticks.into_iter().enumerate() {
            match self.place_of(tick) {
                _ if self.ends[end].tick == tick => {}
                Some(place) => mem::swap(&mut self.ends[end], &mut self.waiting[place]),
                None => self.ends[end].reuse(tick),
            }
            self.ends[end].values.resize(rows, filler.clone());
            self.ends[end].plain.resize(rows, false);
        }
        self.links.resize(rows, 0.0);
        self.others.clear();
        self.others.reserve(rows);
        self.span = Some(span);
    }
}
