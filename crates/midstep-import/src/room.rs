//! Asking for memory ahead of code that would abort without it.

use std::hint::black_box;

use crate::{Error, ErrorKind};

/// Refuses unless `bytes` can be had, and an eighth more for the caller to go on with. Nothing is
/// kept or touched, so it costs no time.
pub(crate) fn afford(bytes: u64, what: &str) -> Result<(), Error> {
    let wanted = usize::try_from(bytes.saturating_add(bytes / 8)).unwrap_or(usize::MAX);
    let mut room = Vec::<u8>::new();
    let granted = room.try_reserve_exact(wanted);
    // An allocation that nothing uses would be optimised away, and always succeed.
    black_box(room);
    granted.map_err(|_| {
        let message = format_args!("there is not enough memory for {what}: {} MB", wanted >> 20);
        Error::new(ErrorKind::TooLarge, message)
    })
}
