//! What a track does before its first key and after its last.

use super::index::ROUNDER;
use super::key::{IN, OUT};
use super::slope::{Change, Slopes, bounded, moved};
use super::{Span, Track, TrackCursor};
use crate::{Displace, Interpolate};

/// What a [`Track`] does before its first key or after its last. From the first key's time to the
/// last's, both included, the keys alone decide.
///
/// A track whose keys are all at one time always clamps, and so does an infinite time.
///
/// ```
/// use midstep::{Key, Outside, Span, Track};
///
/// let mut track = Track::new([(9.0, 10.0), (10.0, 14.0)].map(|(t, v)| Key::new(t, v, Span::Linear)))?;
/// track.set_outside(Outside::PingPong, Outside::Linear)?;
/// assert_eq!([track.sample(8.75), track.sample(11.0)], [11.0, 18.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outside {
    /// Holds the value of the end key.
    #[default]
    Clamp,
    /// Repeats the keys. If the first and last values are equal, automatic and monotone tangents
    /// at those keys look across the seam, so that it has no corner.
    Loop,
    /// Repeats the keys, backwards and forwards in turn.
    PingPong,
    /// Repeats the keys, each cycle starting where the last one ended: a walk that gets somewhere.
    /// Automatic and monotone tangents look across the seam.
    LoopWithOffset,
    /// Carries on in a straight line, whose slope depends on the span at that end of the track.
    ///
    /// - If the span is cubic, the slope is the end key's outer tangent. That is the first key's
    ///   incoming tangent, or the last key's outgoing one.
    /// - If the span is linear or eased, the slope is that of the line through its two keys.
    /// - If the span is a step or a jump, the value stays level.
    Linear,
}

impl<T: Interpolate> Track<T> {
    /// The value at a time that is before the first key, after the last, or NaN.
    #[inline]
    pub(super) fn sample_outside(&self, time: f64, cursor: &mut TrackCursor) -> T {
        let (first, last) = (self.first(), self.last());
        let (side, end) = if time > last.time { (OUT, last) } else { (IN, first) };
        let length = last.time - first.time;
        let elapsed = time - first.time;
        if length == 0.0 || !elapsed.is_finite() {
            return end.value.clone();
        }
        let rule = self.outside[side];
        match rule {
            Outside::Clamp => return end.value.clone(),
            Outside::Linear => return self.extended(side, time - end.time),
            Outside::Loop | Outside::PingPong | Outside::LoopWithOffset => {}
        }

        let cycles = floor(elapsed / length);
        let phase = elapsed - cycles * length;
        let backwards = rule == Outside::PingPong && cycles as i64 & 1 == 1;
        let local = if backwards { last.time - phase } else { first.time + phase };
        let local = if local > first.time { local } else { first.time };
        let value = self.sample_inside(if local < last.time { local } else { last.time }, cursor);
        match &self.tangents {
            Some(tangents) if rule == Outside::LoopWithOffset => {
                (tangents.offset)(self, &value, cycles)
            }
            _ => value,
        }
    }

    /// The value `seconds` from the end key on one side, for [`Outside::Linear`].
    #[inline(never)]
    fn extended(&self, side: usize, seconds: f64) -> T {
        let first = if side == IN { 0 } else { self.keys.len() - 2 };
        let (from, to) = (&self.keys[first], &self.keys[first + 1]);
        let (end, inner) = if side == IN { (from, to) } else { (to, from) };
        match (&from.span, &self.tangents) {
            _ if from.time == to.time => end.value.clone(),
            (Span::Step, _) => end.value.clone(),
            (Span::Cubic, Some(tangents)) => (tangents.extend)(self, first + side, side, seconds),
            _ => {
                let fraction = bounded(seconds / (inner.time - end.time));
                match side {
                    IN => from.value.interpolate(&to.value, fraction),
                    _ => from.value.interpolate(&to.value, 1.0 - fraction),
                }
            }
        }
    }
}

/// The whole number at or below `x`. It is finite even if `x` is not.
#[inline]
fn floor(x: f64) -> f64 {
    if x.abs() < 1e15 {
        // The sum has no room for a fraction, so this rounds to the nearest whole number.
        let nearest = (x + 1.5 * ROUNDER) - 1.5 * ROUNDER;
        if nearest > x { nearest - 1.0 } else { nearest }
    } else {
        libm::floor(bounded(x))
    }
}

/// `value` moved by the change from the first key to the last, `cycles` times.
pub(super) fn offset<T: Displace>(track: &Track<T>, value: &T, cycles: f64) -> T {
    let change = Change::between(&track.first().value, &track.last().value);
    moved(value, |i| bounded(change.component(i) * cycles))
}

/// The value `seconds` from key `index` along its tangent on one side.
pub(super) fn extend<T: Displace>(track: &Track<T>, index: usize, side: usize, seconds: f64) -> T {
    let slopes = Slopes::new(&track.keys, track.outside, index);
    moved(&track.keys[index].value, |i| bounded(slopes.component(side, i) * seconds))
}
