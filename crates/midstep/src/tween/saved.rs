//! Saved tweens and sequences, which are checked as new ones are.

use alloc::vec::Vec;

use serde::Deserialize;

use super::playhead::Playhead;
use super::{Sequence, Tween};
use crate::{Ease, Error, Interpolate};

#[derive(Deserialize)]
#[serde(rename = "Tween")]
pub(super) struct SavedTween<T, E> {
    from: T,
    to: T,
    easing: E,
    playhead: Playhead,
}

#[derive(Deserialize)]
#[serde(rename = "Sequence", bound = "Tween<T, E>: Deserialize<'de>")]
pub(super) struct SavedSequence<T, E> {
    tweens: Vec<Tween<T, E>>,
    playhead: Playhead,
}

/// Puts a saved playhead in the place of a new one.
fn restore(new: &mut Playhead, saved: Playhead) -> Result<(), Error> {
    if saved.duration != new.duration {
        return Err(Error::invalid("duration", "it must be the sum of the tweens' durations"));
    } else if saved.time > saved.end() {
        return Err(Error::invalid("time", "it is past the end"));
    }
    *new = saved;
    Ok(())
}

impl<T: Interpolate, E: Ease> TryFrom<SavedTween<T, E>> for Tween<T, E> {
    type Error = Error;

    fn try_from(saved: SavedTween<T, E>) -> Result<Self, Error> {
        let mut tween = Tween::new(saved.from, saved.to, saved.playhead.duration)?;
        restore(&mut tween.playhead, saved.playhead)?;
        Ok(tween.with_easing(saved.easing))
    }
}

impl<T: Interpolate, E: Ease> TryFrom<SavedSequence<T, E>> for Sequence<T, E> {
    type Error = Error;

    fn try_from(saved: SavedSequence<T, E>) -> Result<Self, Error> {
        let mut sequence = Self::new(saved.tweens)?;
        restore(&mut sequence.playhead, saved.playhead)?;
        Ok(sequence)
    }
}
