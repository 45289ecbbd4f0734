//! Tweens.

use std::mem::MaybeUninit;

use midstep::{Turn, Tween};
use midstep_turn::*;

use crate::boundary::{Report, choose, clone, create, given, guard, midstep_status};
use crate::easing::midstep_easing;
use crate::kind::{ByKind, ask, by_kind, edit, get, midstep_kind, of_kind};
use crate::playhead::{midstep_played, repeated, report};
use crate::time::{self, midstep_nanos, nanos};
use crate::value::read;

/// A value of any kind that moves from one end to another in a given time. It depends only on the
/// total time, however that is cut into frames. To pause it, do not advance it.
#[derive(Clone)]
pub struct midstep_tween(pub(crate) by_kind!(Tween));

/// How a tween gets from one angle to the other.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_turn {
    /// The short way round: half a turn at most.
    MIDSTEP_TURN_SHORTEST = 0,
    /// Through the whole difference between the two numbers, so 0 to 4 pi is two turns.
    MIDSTEP_TURN_AS_WRITTEN = 1,
    /// From the x axis towards the y axis.
    MIDSTEP_TURN_INCREASING = 2,
    /// From the y axis towards the x axis.
    MIDSTEP_TURN_DECREASING = 3,
}

/// The body of a function that replaces a tween by what `$make` makes of it.
macro_rules! reshape {
    ($tween:ident, $it:ident => $make:expr) => {
        edit!($tween, old => {
            let $it = old.clone();
            *old = $make;
            Ok(())
        })
    };
}

/// Makes a tween of one pass at constant speed. An end that is not finite is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tween_create(
    kind: MaybeUninit<midstep_kind>,
    from: *const f32,
    to: *const f32,
    duration: midstep_nanos,
    out: Option<&mut MaybeUninit<Option<Box<midstep_tween>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let duration = time::duration("duration", duration)?;
        Ok(midstep_tween(of_kind!(
            kind,
            Tween::new(read("from", from)?, read("to", to)?, duration)?
        )))
    })
}

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_clone(
    tween: Option<&midstep_tween>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_tween>>>>,
) -> midstep_status {
    clone("tween", tween, out)
}

/// Frees a tween. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_destroy(tween: Option<Box<midstep_tween>>) {
    drop(tween);
}

/// Shapes each pass by an easing, of which the tween takes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_set_easing(
    tween: Option<&mut midstep_tween>,
    easing: Option<&midstep_easing>,
) -> midstep_status {
    reshape!(tween, it => it.with_easing(given("easing", easing)?.0.clone()))
}

/// Makes it wait at the start before the first pass.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_set_delay(
    tween: Option<&mut midstep_tween>,
    delay: midstep_nanos,
) -> midstep_status {
    reshape!(tween, it => it.with_delay(time::duration("delay", delay)?))
}

/// Makes it play this many more passes after the first, or `MIDSTEP_FOREVER`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_set_repeats(
    tween: Option<&mut midstep_tween>,
    repeats: u32,
) -> midstep_status {
    reshape!(tween, it => repeated!(it, repeats))
}

/// Makes it pause between passes.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_set_repeat_delay(
    tween: Option<&mut midstep_tween>,
    pause: midstep_nanos,
) -> midstep_status {
    reshape!(tween, it => it.with_repeat_delay(time::duration("pause", pause)?))
}

/// Makes every second pass retrace the one before. It adds no passes.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_enable_ping_pong(
    tween: Option<&mut midstep_tween>,
) -> midstep_status {
    reshape!(tween, it => it.with_ping_pong())
}

/// Chooses which way round an angle or a 2D pose goes. An increasing or a decreasing one first
/// makes `whole_turns`, which the others ignore.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_set_turn(
    tween: Option<&mut midstep_tween>,
    turn: MaybeUninit<midstep_turn>,
    whole_turns: u32,
) -> midstep_status {
    let turns = [
        (MIDSTEP_TURN_SHORTEST, Turn::Shortest),
        (MIDSTEP_TURN_AS_WRITTEN, Turn::AsWritten),
        (MIDSTEP_TURN_INCREASING, Turn::Increasing(whole_turns)),
        (MIDSTEP_TURN_DECREASING, Turn::Decreasing(whole_turns)),
    ];
    guard(|| {
        let turn = choose("turn", turn, turns)?;
        match &mut given("tween", tween)?.0 {
            ByKind::Angle(it) => *it = it.clone().with_turn(turn),
            ByKind::Pose2(it) => *it = it.clone().with_turn(turn),
            _ => return Err(Report::invalid("tween", "only an angle or a 2D pose can turn")),
        }
        Ok(())
    })
}

/// Sets the direction. In reverse it retraces all that it has played, and finishes at time zero.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_set_reversed(
    tween: Option<&mut midstep_tween>,
    reversed: bool,
) -> midstep_status {
    edit!(tween, it => {
        it.set_reversed(reversed);
        Ok(())
    })
}

/// Jumps to a time, counted from the start of the delay. A time past the end is the end.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_seek(
    tween: Option<&mut midstep_tween>,
    time: midstep_nanos,
) -> midstep_status {
    edit!(tween, it => time::duration("time", time).map(|time| it.seek(time)))
}

/// Plays for `elapsed`. `played` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_advance(
    tween: Option<&mut midstep_tween>,
    elapsed: midstep_nanos,
    played: Option<&mut MaybeUninit<midstep_played>>,
) -> midstep_status {
    edit!(tween, it => {
        report(&it.advance(time::duration("elapsed", elapsed)?), played);
        Ok(())
    })
}

/// Heads for a new end from where the value is, at the velocity that it has, and comes to rest there
/// in `duration`. It becomes one pass on a cubic, with no easing, delay or repeats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tween_retarget(
    tween: Option<&mut midstep_tween>,
    to: *const f32,
    duration: midstep_nanos,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(tween, it => Ok(it.retarget(read("to", to)?, time::duration("duration", duration)?)?))
    }
}

/// Writes whether it is running towards time zero.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_is_reversed(
    tween: Option<&midstep_tween>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    ask!(tween, out, it => it.is_reversed())
}

/// Writes the time that it has reached, counted from the start of the delay.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_time(
    tween: Option<&midstep_tween>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    ask!(tween, out, it => nanos(it.time()))
}

/// Writes the length of the delay, the passes and their pauses together, or -1 if it never ends.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_total_duration(
    tween: Option<&midstep_tween>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    ask!(tween, out, it => it.total_duration().map_or(-1, nanos))
}

/// Writes the place in the current pass before easing, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_phase(
    tween: Option<&midstep_tween>,
    out: Option<&mut MaybeUninit<f32>>,
) -> midstep_status {
    ask!(tween, out, it => it.phase())
}

/// Writes whether it has reached the end that it is running towards.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_tween_is_finished(
    tween: Option<&midstep_tween>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    ask!(tween, out, it => it.is_finished())
}

/// Writes the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tween_value(
    tween: Option<&midstep_tween>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(tween, out, it => it.value()) }
}

/// Writes the velocity in units a second, with which a spring can take over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tween_velocity(
    tween: Option<&midstep_tween>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(tween, out, it => it.velocity()) }
}

/// Writes the end that a pass runs to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_tween_target(
    tween: Option<&midstep_tween>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(tween, out, it => it.target()) }
}
