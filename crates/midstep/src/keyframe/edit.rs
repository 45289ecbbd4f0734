//! Changing a track. Each edit takes O(n), and one that is refused changes nothing.

use super::track::check_count;
use super::{Key, Outside, Track};
use crate::{Error, Float, Interpolate};

impl<T: Interpolate> Track<T> {
    /// Sets what the track does before its first key and after its last.
    ///
    /// It takes O(n).
    ///
    /// # Errors
    ///
    /// [`Outside::LoopWithOffset`] on a track made by [`without_tangents`](Self::without_tangents).
    pub fn set_outside(&mut self, before: Outside, after: Outside) -> Result<(), Error> {
        for (argument, rule) in [("before", before), ("after", after)] {
            if rule == Outside::LoopWithOffset && self.tangents.is_none() {
                let reason =
                    "looping with an offset needs a track with tangents, made by Track::new";
                return Err(Error::invalid(argument, reason));
            }
        }
        self.outside = [before, after];
        self.refresh();
        Ok(())
    }

    /// Adds a key, after any others at its time, and returns its index. Like every edit it takes
    /// O(n), so give many keys to [`new`](Self::new) at once.
    ///
    /// # Errors
    ///
    /// The key is one that `new` would refuse, or the track is full.
    ///
    /// ```
    /// use midstep::{Key, Span, Track};
    ///
    /// let mut track = Track::new([Key::new(0.0, 0.0, Span::Linear)])?;
    /// let index = track.insert(Key::new(2.0, 10.0, Span::Linear))?;
    /// assert_eq!(track.sample(1.0), 5.0);
    /// let index = track.move_key(index, -2.0)?;
    /// assert_eq!((index, track.sample(-0.5)), (0, 2.5));
    /// assert_eq!(track.remove(index)?.time(), -2.0);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn insert(&mut self, key: Key<T>) -> Result<usize, Error> {
        key.check("key", self.slope_len())?;
        check_count("key", self.keys.len() + 1)?;
        Ok(self.place(key, self.keys.len()))
    }

    /// Puts `key` in the place of key `index`, and returns the index that its time gives it. Among
    /// keys at that time it stays as near to `index` as it can, so a jump keeps its order.
    ///
    /// # Errors
    ///
    /// There is no such key, or the new one is one that [`new`](Self::new) would refuse.
    pub fn replace(&mut self, index: usize, key: Key<T>) -> Result<usize, Error> {
        self.key(index)?;
        key.check(format_args!("keys[{index}]"), self.slope_len())?;
        self.keys.remove(index);
        Ok(self.place(key, index))
    }

    /// Moves key `index` to `time` seconds with its value, span, tangents and weights, and returns
    /// its new index, as [`replace`](Self::replace) does.
    ///
    /// # Errors
    ///
    /// There is no such key, or the time is not finite.
    pub fn move_key(&mut self, index: usize, time: impl Float) -> Result<usize, Error> {
        let mut key = self.key(index)?.clone();
        key.time = time.to_f64();
        self.replace(index, key)
    }

    /// Takes out key `index`.
    ///
    /// # Errors
    ///
    /// There is no such key, or it is the only one.
    pub fn remove(&mut self, index: usize) -> Result<Key<T>, Error> {
        self.key(index)?;
        check_count("index", self.keys.len() - 1)?;
        let key = self.keys.remove(index);
        self.refresh();
        Ok(key)
    }

    fn key(&self, index: usize) -> Result<&Key<T>, Error> {
        let last = self.keys.len() - 1;
        self.keys.get(index).ok_or_else(|| {
            Error::invalid("index", format_args!("there is no key {index}; the last is key {last}"))
        })
    }

    /// Adds a checked key in order of time, as near to index `wanted` as that allows.
    fn place(&mut self, key: Key<T>, wanted: usize) -> usize {
        let earliest = self.keys.partition_point(|other| other.time < key.time);
        let latest = self.keys.partition_point(|other| other.time <= key.time);
        let index = wanted.clamp(earliest, latest);
        self.keys.insert(index, key);
        self.refresh();
        index
    }
}
