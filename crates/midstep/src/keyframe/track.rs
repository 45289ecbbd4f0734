//! The track: keys in order of time, checked once so that sampling cannot fail.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use super::index::Index;
use super::key::{IN, OUT};
use super::slope::Slopes;
use super::{Key, Outside, cubic, outside};
use crate::{Displace, Error, Interpolate, Vector};

/// The most keys in a track: 46 hours of them at 60 a second.
pub(super) const MAX_KEYS: usize = 10_000_000;

/// A value that changes over time, given by [`Key`]s: an animation curve.
///
/// It always has at least one key. Sampling does not change it, so many players can share one,
/// each with its own [`TrackCursor`](crate::TrackCursor).
///
/// # Example: a jump that eases up and falls straight
///
/// ```
/// use midstep::{Key, Span, Tangent, Track};
///
/// let jump = Track::new([
///     Key::new(0.0, 0.0, Span::Cubic).with_tangents(Tangent::Flat, Tangent::Given(8.0)),
///     Key::new(0.5, 2.0, Span::Linear).with_tangents(Tangent::Flat, Tangent::Flat),
///     Key::new(1.0, 0.0, Span::Step),
/// ])?;
/// assert_eq!([0.25, 0.75, 9.0].map(|time| jump.sample(time)), [1.5, 1.0, 0.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Example: play it frame by frame
///
/// A cursor remembers the last key, which saves the search for it.
///
/// ```
/// use midstep::{Key, Span, Track, TrackCursor};
///
/// let lift = Track::new([Key::new(0.0, 0.0, Span::Linear), Key::new(2.0, 8.0, Span::Linear)])?;
/// let mut cursor = TrackCursor::default();
/// assert_eq!([0.5, 1.0, 1.5].map(|time| lift.play(time, &mut cursor)), [2.0, 4.0, 6.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone)]
pub struct Track<T> {
    pub(super) keys: Vec<Key<T>>,
    pub(super) outside: [Outside; 2],
    pub(super) tangents: Option<TangentMaths<T>>,
    pub(super) index: Index,
    pub(super) controls: Vec<f64>,
}

/// The work that needs [`Displace`], taken as functions where that bound is known, so that one
/// type of track serves values with and without it.
#[derive(Clone)]
pub(super) struct TangentMaths<T> {
    pub(super) slope_len: usize,
    pub(super) controls: fn(&[Key<T>], [Outside; 2]) -> Vec<f64>,
    pub(super) cubic: fn(&[f64], usize, &T, &T, f64) -> T,
    pub(super) offset: fn(&Track<T>, &T, f64) -> T,
    pub(super) extend: fn(&Track<T>, usize, usize, f64) -> T,
}

impl<T: Displace> Track<T> {
    /// A track that clamps before and after `keys`, which are in order of time. Two keys at one
    /// time make a jump. For a type that is only [`Interpolate`], see
    /// [`without_tangents`](Self::without_tangents).
    ///
    /// # Errors
    ///
    /// There are no keys or more than 10,000,000; or a key, which the error names, is out of order,
    /// holds NaN or an infinity, has a time beyond ±1e300, or has a weight outside 0..=1.
    pub fn new(keys: impl IntoIterator<Item = Key<T>>) -> Result<Self, Error> {
        let maths = TangentMaths {
            slope_len: T::Delta::LEN,
            controls: cubic::controls,
            cubic: cubic::value,
            offset: outside::offset,
            extend: outside::extend,
        };
        Self::build(keys, Some(maths))
    }

    /// The change a second that the incoming and the outgoing tangent of key `index` come to, or
    /// `None` if there is no such key. Only cubic spans follow them.
    ///
    /// An editor draws the outgoing handle `weight * span` seconds after the key, moved by that
    /// time times the slope, and the incoming one likewise before it.
    ///
    /// ```
    /// use midstep::{Key, Span, Track};
    ///
    /// let keys = [(0.0, 0.0), (1.0, 5.0), (4.0, 8.0)].map(|(t, v)| Key::new(t, v, Span::Cubic));
    /// assert_eq!(Track::new(keys)?.slopes(1), Some([2.0, 2.0]));
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn slopes(&self, index: usize) -> Option<[T::Delta; 2]> {
        (index < self.keys.len()).then(|| {
            let slopes = Slopes::new(&self.keys, self.outside, index);
            [IN, OUT].map(|side| Vector::from_components(|i| slopes.component(side, i)))
        })
    }
}

impl<T: Interpolate> Track<T> {
    /// A track of any blendable type, even one with no velocity. It can do all that
    /// [`new`](Self::new)'s can, but for cubic spans and [`Outside::LoopWithOffset`].
    ///
    /// # Errors
    ///
    /// As for `new`, and a key with a cubic span or a given slope.
    pub fn without_tangents(keys: impl IntoIterator<Item = Key<T>>) -> Result<Self, Error> {
        Self::build(keys, None)
    }

    fn build(
        keys: impl IntoIterator<Item = Key<T>>,
        tangents: Option<TangentMaths<T>>,
    ) -> Result<Self, Error> {
        let mut track = Self {
            keys: keys.into_iter().take(MAX_KEYS + 1).collect(),
            outside: [Outside::Clamp; 2],
            tangents,
            index: Index::default(),
            controls: Vec::new(),
        };
        check_count("keys", track.keys.len())?;
        let mut previous = f64::NEG_INFINITY;
        for (index, key) in track.keys.iter().enumerate() {
            key.check(format_args!("keys[{index}]"), track.slope_len())?;
            if key.time < previous {
                let reason = format_args!(
                    "the time is {:?}, which is before the previous key's {previous:?}",
                    key.time
                );
                return Err(Error::invalid(&format!("keys[{index}]"), reason));
            }
            previous = key.time;
        }
        track.refresh();
        Ok(track)
    }
}

impl<T> Track<T> {
    /// The keys, in order of time. There is at least one.
    pub fn keys(&self) -> &[Key<T>] {
        &self.keys
    }

    /// From the time of the first key to that of the last, in seconds.
    ///
    /// ```
    /// use midstep::{Key, Span, Track};
    ///
    /// let track = Track::new([-1.0, 0.5, 2.0].map(|time| Key::new(time, 0.0, Span::Step)))?;
    /// assert_eq!(track.time_range(), -1.0..=2.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn time_range(&self) -> RangeInclusive<f64> {
        self.first().time..=self.last().time
    }

    /// What the track does before its first key, and after its last.
    pub fn outside(&self) -> [Outside; 2] {
        self.outside
    }

    pub(super) fn first(&self) -> &Key<T> {
        &self.keys[0]
    }

    pub(super) fn last(&self) -> &Key<T> {
        &self.keys[self.keys.len() - 1]
    }

    pub(super) fn slope_len(&self) -> Option<usize> {
        self.tangents.as_ref().map(|tangents| tangents.slope_len)
    }

    /// Works out again all that follows from the keys.
    pub(super) fn refresh(&mut self) {
        self.index = Index::new(&self.keys);
        if let Some(tangents) = &self.tangents {
            self.controls = (tangents.controls)(&self.keys, self.outside);
        }
    }
}

/// Refuses a number of keys that a track cannot have.
pub(super) fn check_count(argument: &str, count: usize) -> Result<(), Error> {
    match count {
        0 => Err(Error::invalid(argument, "a track needs at least one key")),
        1..=MAX_KEYS => Ok(()),
        _ => Err(Error::invalid(argument, format_args!("a track holds at most {MAX_KEYS} keys"))),
    }
}

impl<T: PartialEq> PartialEq for Track<T> {
    fn eq(&self, other: &Self) -> bool {
        self.keys == other.keys && self.outside == other.outside
    }
}

impl<T: fmt::Debug> fmt::Debug for Track<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Track").field("keys", &self.keys).field("outside", &self.outside).finish()
    }
}
