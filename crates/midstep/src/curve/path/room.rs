//! A path's lists grow fallibly, because a small file can describe a very long path.

use alloc::vec::Vec;

use crate::Error;

/// Makes room for `more` items.
#[inline]
pub(super) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), Error> {
    let refusal = |_| Error::invalid("path", "there is not enough memory for so many pieces");
    list.try_reserve(more).map_err(refusal)
}

/// The items as a list.
#[inline]
pub(super) fn listed<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    reserve(&mut list, items.len())?;
    list.extend(items);
    Ok(list)
}
