//! Finding the span that holds a time, in constant time unless keys are bunched.

use alloc::vec::Vec;

use super::Key;

/// With this many buckets a key, few hold two keys even when the spacing is random.
const BUCKETS_PER_KEY: usize = 4;

/// The track's time cut into equal buckets.
///
/// Keys and queries go through the same non-decreasing function, so rounding cannot put a key in
/// an earlier bucket than a time before it.
#[derive(Clone, Default)]
pub(super) struct Index {
    start: f64,
    buckets_per_second: f64,
    last_bucket: f64,
    /// For each bucket and one more, the last key of any earlier bucket, or else the first key.
    floors: Vec<u32>,
}

impl Index {
    pub(super) fn new<T>(keys: &[Key<T>]) -> Self {
        let (start, end) = (keys[0].time, keys[keys.len() - 1].time);
        let buckets = keys.len() * BUCKETS_PER_KEY;
        let mut index = Self {
            start,
            buckets_per_second: (buckets as f64 / (end - start)).min(f64::MAX),
            last_bucket: (buckets - 1) as f64,
            floors: Vec::with_capacity(buckets + 1),
        };
        for (number, key) in keys.iter().enumerate() {
            let bucket = index.bucket(key.time);
            index.floors.resize(bucket + 1, number.saturating_sub(1) as u32);
        }
        index.floors.resize(buckets + 1, keys.len() as u32 - 1);
        index
    }

    #[inline]
    fn bucket(&self, time: f64) -> usize {
        let place = (time - self.start) * self.buckets_per_second;
        // Written so that NaN takes the last bucket, in one instruction.
        (if place < self.last_bucket { place } else { self.last_bucket }) as u32 as usize
    }

    /// The last key at or before `time`, unless two keys share its bucket. It does not branch on
    /// the time, which random access would mispredict.
    #[inline]
    pub(super) fn guess<T>(&self, keys: &[Key<T>], time: f64) -> usize {
        let floor = self.floors[self.bucket(time)] as usize;
        floor + usize::from(keys.get(floor + 1).is_some_and(|next| next.time <= time))
    }

    /// The last key at or before `time`, or else the first key.
    pub(super) fn find<T>(&self, keys: &[Key<T>], time: f64) -> usize {
        let bucket = self.bucket(time);
        let (low, high) = (self.floors[bucket] as usize, self.floors[bucket + 1] as usize);
        low + keys[low + 1..=high].partition_point(|key| key.time <= time)
    }
}
