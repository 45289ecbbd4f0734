//! Reading a track's value at a time.

use super::{Key, Span, Track};
use crate::{Easing, Float, Interpolate};

/// Where one player last was in a [`Track`], for [`Track::play`]. Start with `default()`.
///
/// It is only a hint and is checked at each use. It never changes a result, so it may be kept
/// through edits, seeks and reversals, and moved from one track to another.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrackCursor {
    span: usize,
}

impl<T: Interpolate> Track<T> {
    /// The value at `time` seconds. At a key's time it is that key's value exactly (unless a
    /// stepped easing jumps there), and where keys share a time it is the last one's. A NaN time
    /// gives the first key's value.
    ///
    /// It takes constant time when keys are spread about evenly and O(log n) at worst, and never
    /// allocates.
    #[inline]
    pub fn sample(&self, time: impl Float) -> T {
        let time = time.to_f64();
        let span = self.index.guess(&self.keys, time);
        match self.span_holding(span, time) {
            Some(keys) => self.blend(span, keys, time),
            None => self.seek(time, &mut TrackCursor { span }),
        }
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
    #[inline]
    pub fn play(&self, time: impl Float, cursor: &mut TrackCursor) -> T {
        let time = time.to_f64();
        match self.span_holding(cursor.span, time) {
            Some(keys) => self.blend(cursor.span, keys, time),
            None => self.seek(time, cursor),
        }
    }

    /// The value at any time. Kept out of line, so that the common case is small in a caller's loop.
    #[inline(never)]
    fn seek(&self, time: f64, cursor: &mut TrackCursor) -> T {
        if time >= self.first().time && time <= self.last().time {
            self.sample_inside(time, cursor)
        } else {
            self.sample_outside(time, cursor)
        }
    }

    /// The value at a time from the first key's to the last's.
    #[inline]
    pub(super) fn sample_inside(&self, time: f64, cursor: &mut TrackCursor) -> T {
        let nearby = [cursor.span, cursor.span.wrapping_add(1), cursor.span.wrapping_sub(1)];
        let found = nearby.into_iter().find(|&span| self.span_holding(span, time).is_some());
        cursor.span = found.unwrap_or_else(|| self.index.find(&self.keys, time));
        match self.span_holding(cursor.span, time) {
            Some(keys) => self.blend(cursor.span, keys, time),
            None => self.last().value.clone(),
        }
    }

    /// The keys at the ends of a span, if there is such a span and `time` is in it.
    #[inline(always)]
    fn span_holding(&self, span: usize, time: f64) -> Option<&[Key<T>; 2]> {
        let keys: &[Key<T>; 2] = self.keys.get(span..)?.first_chunk()?;
        (keys[0].time <= time && time < keys[1].time).then_some(keys)
    }

    #[inline(always)]
    fn blend(&self, span: usize, [from, to]: &[Key<T>; 2], time: f64) -> T {
        let fraction = (time - from.time) / (to.time - from.time);
        if matches!(from.span, Span::Linear) {
            return from.value.interpolate(&to.value, fraction);
        }
        match (&from.span, &self.tangents) {
            (Span::Cubic, Some(tangents)) => {
                (tangents.cubic)(&self.controls, span, &from.value, &to.value, fraction)
            }
            (Span::Eased(easing), _) => from.value.interpolate(&to.value, eased(easing, fraction)),
            _ => from.value.clone(),
        }
    }
}

/// Kept out of line, so that the code of every easing is not copied into a caller's loop.
#[inline(never)]
fn eased(easing: &Easing, fraction: f64) -> f64 {
    easing.ease(fraction)
}
