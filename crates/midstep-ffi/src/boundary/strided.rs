//! Arrays whose items lie a stride apart.

use std::ptr;

use super::{Outcome, Report, pointer};

/// The items written at a time: a multiple of the library's blocks that stays in the nearest cache.
pub(crate) const CHUNK: usize = 256;

/// An array in the caller's memory. Items are copied in and out, so they need not be aligned, and
/// an input may be the same array as an output.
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

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = T> {
        // SAFETY: each index is below the count.
        (0..self.count).map(|at| unsafe { self.first.byte_add(at * self.stride).read_unaligned() })
    }

    /// Writes the first `count` items. `make` gives them a chunk at a time, from an index on.
    pub(crate) fn fill(
        &self,
        count: usize,
        mut make: impl FnMut(usize, &mut [T]) -> Outcome,
    ) -> Outcome
    where
        T: Default,
    {
        assert!(count <= self.count);
        let mut chunk = [T::default(); CHUNK];
        for start in (0..count).step_by(CHUNK) {
            let items = &mut chunk[..CHUNK.min(count - start)];
            make(start, items)?;
            // SAFETY: the items end at or before the count, and `chunk` is not the caller's memory.
            unsafe {
                let to = self.first.byte_add(start * self.stride);
                if self.stride == size_of::<T>() {
                    ptr::copy_nonoverlapping::<u8>(
                        items.as_ptr().cast(),
                        to.cast(),
                        size_of_val(items),
                    );
                } else {
                    for (at, item) in items.iter().enumerate() {
                        to.byte_add(at * self.stride).write_unaligned(*item);
                    }
                }
            }
        }
        Ok(())
    }
}
