//! Reading a track's value at a time.

use super::{Key, Span, Track};
use crate::{Easing, Float, Interpolate};

/// Where one player last was in a [`Track`], for [`Track::play`]. Start with `default()`.
///
/// It is only a hint and is checked at each use. It never changes a result, so it may be kept
/// through edits, seeks and reversals, and moved from one track to another.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrackCursor {
    /// Narrow, so that the compiler sees that one bounds check covers both of its keys.
    span: u32,
}

impl<T: Interpolate> Track<T> {
    /// The value at `time` seconds. At a key's time it is that key's value exactly (unless a
    /// stepped easing jumps there), and where keys share a time it is the last one's. A NaN time
    /// gives the first key's value.
    ///
    /// It takes constant time when keys are spread about evenly and O(log n) at worst, and never
    /// allocates.
    ///
    /// It never panics or gives NaN, though a huge slope over a long span can overflow to infinity.
    /// An infinite time gives the value of the key at that end.
    #[inline(always)]
    pub fn sample(&self, time: impl Float) -> T {
        let time = time.to_f64();
        self.play(time, &mut TrackCursor { span: self.index.guess(time) })
    }

    /// The same value as [`sample`](Self::sample), in constant time however the keys are spaced
    /// while `time` moves by no more than a key a call, in either direction.
    ///
    /// ```
    /// use midstep::{Key, Span, Track, TrackCursor};
    ///
    /// let track = Track::new([(0.0, 0.0), (1.0, 8.0)].map(|(t, v)| Key::new(t, v, Span::Linear)))?;
    /// let mut cursor = TrackCursor::default();
    /// assert_eq!([0.25, 0.5, 0.125].map(|t| track.play(t, &mut cursor)), [2.0, 4.0, 1.0]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    #[inline(always)]
    pub fn play(&self, time: impl Float, cursor: &mut TrackCursor) -> T {
        let time = time.to_f64();
        match self.span_holding(cursor.span, time) {
            Some(keys) => self.blend(cursor.span, keys, time),
            None => {
                // Passed by value, the cursor can stay in a register in the common case.
                let (value, moved) = self.seek(time, *cursor);
                *cursor = moved;
                value
            }
        }
    }

    /// The value at any time. Kept out of line, so that the common case is small in a caller's loop.
    #[inline(never)]
    fn seek(&self, time: f64, mut cursor: TrackCursor) -> (T, TrackCursor) {
        let value = if time >= self.first().time && time <= self.last().time {
            self.sample_elsewhere(time, &mut cursor)
        } else {
            self.sample_outside(time, &mut cursor)
        };
        (value, cursor)
    }

    /// The value at a time from the first key's to the last's.
    #[inline(always)]
    pub(super) fn sample_inside(&self, time: f64, cursor: &mut TrackCursor) -> T {
        match self.span_holding(cursor.span, time) {
            Some(keys) => self.blend(cursor.span, keys, time),
            None => self.sample_elsewhere(time, cursor),
        }
    }

    /// [`sample_inside`](Self::sample_inside) when the time is not in the cursor's span.
    #[inline(never)]
    fn sample_elsewhere(&self, time: f64, cursor: &mut TrackCursor) -> T {
        let beside = [cursor.span.wrapping_add(1), cursor.span.wrapping_sub(1)];
        let found = beside.into_iter().find(|&span| self.span_holding(span, time).is_some());
        cursor.span = found.unwrap_or_else(|| self.index.find(&self.keys, time) as u32);
        match self.span_holding(cursor.span, time) {
            Some(keys) => self.blend(cursor.span, keys, time),
            None => self.last().value.clone(),
        }
    }

    /// The keys at the ends of a span, if there is such a span and `time` is in it.
    #[inline(always)]
    fn span_holding(&self, span: u32, time: f64) -> Option<[&Key<T>; 2]> {
        let span = span as usize;
        let (to, from) = (self.keys.get(span.wrapping_add(1))?, self.keys.get(span)?);
        (from.time <= time && time < to.time).then_some([from, to])
    }

    #[inline(always)]
    fn blend(&self, span: u32, [from, to]: [&Key<T>; 2], time: f64) -> T {
        let fraction = (time - from.time) / (to.time - from.time);
        match from.span {
            Span::Linear => from.value.interpolate(&to.value, fraction),
            _ => self.blend_unevenly(span, from, to, fraction),
        }
    }

    /// A span that is not linear.
    #[inline(never)]
    fn blend_unevenly(&self, span: u32, from: &Key<T>, to: &Key<T>, fraction: f64) -> T {
        match (&from.span, &self.tangents) {
            (Span::Cubic, Some(tangents)) => {
                (tangents.cubic)(&self.controls, span as usize, &from.value, &to.value, fraction)
            }
            (Span::Eased(easing), _) => from.value.interpolate(&to.value, eased(easing, fraction)),
            _ => from.value.clone(),
        }
    }
}

/// Not generic, so that the easings are compiled once for all types of value.
#[inline(never)]
fn eased(easing: &Easing, fraction: f64) -> f64 {
    easing.ease(fraction)
}
