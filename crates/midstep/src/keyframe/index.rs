//! Finding the span that holds a time, in constant time unless keys are bunched.

use alloc::vec::Vec;

use super::Key;

/// 2^52. Adding it rounds a small positive number to a whole one and leaves that in the low bits.
pub(super) const ROUNDER: f64 = (1_u64 << 52) as f64;

/// The track's time cut into equal buckets.
///
/// Keys and queries go through the same non-decreasing function, so rounding cannot put a key in
/// an earlier bucket than a time before it.
#[derive(Clone, Default)]
pub(super) struct Index {
    start: f64,
    buckets_per_second: f64,
    /// Ends with a spare bucket past that of the last key.
    buckets: Vec<Bucket>,
}

#[derive(Clone, Copy)]
struct Bucket {
    /// The last key of any earlier bucket, or else the first key.
    key: u32,
    /// The time of the key after that one.
    next: f64,
}

impl Index {
    pub(super) fn new<T>(keys: &[Key<T>]) -> Self {
        let (start, end) = (keys[0].time, keys[keys.len() - 1].time);
        // At four buckets a key, few hold two keys even when the spacing is random. A long track
        // gets fewer, to save memory.
        let count = (4 * keys.len()).min(keys.len() + 4096);
        let mut index = Self {
            start,
            buckets_per_second: (count as f64 / (end - start)).min(f64::MAX),
            buckets: Vec::with_capacity(count + 2),
        };
        let after = |key: usize| Bucket {
            key: key as u32,
            next: keys.get(key + 1).map_or(f64::INFINITY, Key::time),
        };
        for (number, key) in keys.iter().enumerate() {
            let bucket = index.bucket(key.time);
            index.buckets.resize(bucket + 1, after(number.saturating_sub(1)));
        }
        index.buckets.push(after(keys.len() - 1));
        index
    }

    /// The bucket of a time from the first key's to the last's. Any other gives any number.
    #[inline(always)]
    fn bucket(&self, time: f64) -> usize {
        ((time - self.start) * self.buckets_per_second + ROUNDER).to_bits() as u32 as usize
    }

    /// The same as [`find`](Self::find) unless two keys share a bucket, and any number for a time
    /// outside the keys. It does not branch on the key's time, which would be mispredicted.
    #[inline(always)]
    pub(super) fn guess(&self, time: f64) -> u32 {
        let bucket = self.buckets.get(self.bucket(time));
        bucket.map_or(0, |bucket| bucket.key + u32::from(bucket.next <= time))
    }

    /// The last key at or before a time that is from the first key's to the last's.
    pub(super) fn find<T>(&self, keys: &[Key<T>], time: f64) -> usize {
        let bucket = self.bucket(time);
        let (low, high) =
            (self.buckets[bucket].key as usize, self.buckets[bucket + 1].key as usize);
        low + keys[low + 1..=high].partition_point(|key| key.time <= time)
    }
}
