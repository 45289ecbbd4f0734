//! Arrays whose items lie a stride apart.

use std::slice;

use super::{Outcome, Report, pointer};

/// The items copied at a time: a multiple of the library's blocks that stays in the nearest cache.
pub(crate) const CHUNK: usize = 256;

/// An array in the caller's memory. Its items need not be aligned.
#[derive(Clone, Copy)]
pub(crate) struct Strided<T> {
    first: *mut T,
    count: usize,
    stride: usize,
}

impl<T: Copy> Strided<T> {
    /// # Safety
    /// While the result lives, `first` is null or points to `count` items, `stride` bytes apart,
    /// which are initialised if they are read and writable if they are written.
    pub(crate) unsafe fn new(
        argument: &str,
        first: *const T,
        count: usize,
        stride: usize,
    ) -> Outcome<Self> {
        if count > 0 {
            pointer(argument, first)?;
        }
        let size = size_of::<T>();
        let stride = if stride == 0 { size } else { stride };
        if stride < size {
            let reason = format_args!("a stride of {stride} bytes is less than an item's {size}");
            return Err(Report::invalid(argument, reason));
        }
        if count.saturating_mul(stride) > isize::MAX as usize {
            let reason = format_args!("{count} items {stride} bytes apart cannot fit in memory");
            return Err(Report::invalid(argument, reason));
        }
        Ok(Self { first: first.cast_mut(), count, stride })
    }

    /// [`new`](Self::new) for an array that may be null.
    ///
    /// # Safety
    /// As `new`.
    pub(crate) unsafe fn optional(
        argument: &str,
        first: *const T,
        count: usize,
        stride: usize,
    ) -> Outcome<Option<Self>> {
        // SAFETY: passed on from the caller.
        (!first.is_null()).then(|| unsafe { Self::new(argument, first, count, stride) }).transpose()
    }

    pub(crate) fn len(&self) -> usize {
        self.count
    }

    /// At most `count` items, from `start` on.
    #[inline]
    pub(crate) fn part(&self, start: usize, count: usize) -> Self {
        let count = count.min(self.count.saturating_sub(start));
        Self { first: self.first.wrapping_byte_add(start * self.stride), count, ..*self }
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = T> + use<T> {
        let Self { first, count, stride } = *self;
        // SAFETY: each index is below the count.
        (0..count).map(move |at| unsafe { first.byte_add(at * stride).read_unaligned() })
    }

    #[inline]
    pub(crate) fn set(&self, index: usize, item: T) {
        assert!(index < self.count);
        // SAFETY: the index is below the count.
        unsafe { self.first.byte_add(index * self.stride).write_unaligned(item) }
    }

    /// The items in place, if they lie as a slice's do.
    #[inline]
    pub(crate) fn packed(&self) -> Option<&[T]> {
        // SAFETY: there are `count` items with no gaps, at an address that is aligned and not null.
        self.is_packed().then(|| unsafe { slice::from_raw_parts(self.first, self.count) })
    }

    /// Writes every item. `make` gives them from an index on: in place if it can, and otherwise a
    /// chunk at a time. It must not read this array.
    pub(crate) fn fill(self, mut make: impl FnMut(usize, &mut [T]) -> Outcome) -> Outcome
    where
        T: Default,
    {
        if self.is_packed() {
            // SAFETY: as in `packed`, and nothing else reads the items meanwhile.
            return make(0, unsafe { slice::from_raw_parts_mut(self.first, self.count) });
        }
        let mut chunk = [T::default(); CHUNK];
        for start in (0..self.count).step_by(CHUNK) {
            let part = self.part(start, CHUNK);
            let items = &mut chunk[..part.count];
            make(start, items)?;
            items.iter().enumerate().for_each(|(at, item)| part.set(at, *item));
        }
        Ok(())
    }

    #[inline]
    fn is_packed(&self) -> bool {
        self.count > 0 && self.stride == size_of::<T>() && self.first.is_aligned()
    }
}
