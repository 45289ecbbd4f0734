//! The fixed-timestep clock.

use std::mem::MaybeUninit;

use midstep::Clock;

use crate::boundary::{Options, create, given, guard, midstep_status, next, read_options, write};
use crate::time::{
    duration, midstep_frame, midstep_nanos, midstep_rate, midstep_tick, nanos, read_rate,
};

/// Turns the time that frames take into fixed ticks, in exact integer arithmetic. It never reads
/// the system's time.
pub struct midstep_clock(Clock);

/// Options for `midstep_clock_create`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_clock_options {
    /// The sizeof this struct.
    pub size: u32,
    /// How often to tick. It has no default.
    pub rate: midstep_rate,
    /// The most real time that one frame can simulate; the rest is dropped. 0 means 250 ms.
    pub max_frame: midstep_nanos,
}

impl Options for midstep_clock_options {}

/// Makes a running clock at tick 0, with a time scale of 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_clock_create(
    options: *const midstep_clock_options,
    out: Option<&mut MaybeUninit<Option<Box<midstep_clock>>>>,
) -> midstep_status {
    create(out, || {
        // SAFETY: the header's rules for pointers.
        let options = unsafe { read_options(options) }?;
        let mut clock = Clock::new(read_rate(options.rate)?);
        if options.max_frame != 0 {
            clock.set_max_frame(duration("options.max_frame", options.max_frame)?)?;
        }
        Ok(midstep_clock(clock))
    })
}

/// Frees a clock. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_destroy(clock: Option<Box<midstep_clock>>) {
    drop(clock);
}

/// Starts a frame by letting `elapsed` of real time pass.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_begin_frame(
    clock: Option<&mut midstep_clock>,
    elapsed: midstep_nanos,
) -> midstep_status {
    guard(|| {
        given("clock", clock)?.0.begin_frame(duration("elapsed", elapsed)?);
        Ok(())
    })
}

/// Writes the next tick that is due and returns `MIDSTEP_OK`, or returns `MIDSTEP_DONE`. Step the
/// simulation and record it before asking again.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_next_tick(
    clock: Option<&mut midstep_clock>,
    out: Option<&mut MaybeUninit<midstep_tick>>,
) -> midstep_status {
    next(out, || Ok(given("clock", clock)?.0.next_tick().map(Into::into)))
}

/// Ends the frame and writes the moment to draw. Ticks that were not taken stay due.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_end_frame(
    clock: Option<&mut midstep_clock>,
    out: Option<&mut MaybeUninit<midstep_frame>>,
) -> midstep_status {
    write(out, || Ok(given("clock", clock)?.0.end_frame().into()))
}

/// Writes the last tick that ran: number 0 before the first.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_last_tick(
    clock: Option<&midstep_clock>,
    out: Option<&mut MaybeUninit<midstep_tick>>,
) -> midstep_status {
    write(out, || Ok(given("clock", clock)?.0.last_tick().into()))
}

/// Renumbers the last tick, for a rollback or a saved game. The next is `number` + 1.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_set_tick(
    clock: Option<&mut midstep_clock>,
    number: u64,
) -> midstep_status {
    guard(|| {
        given("clock", clock)?.0.set_tick(number);
        Ok(())
    })
}

/// Changes the rate from the next tick on, with no jump in what is drawn.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_set_rate(
    clock: Option<&mut midstep_clock>,
    rate: midstep_rate,
) -> midstep_status {
    guard(|| {
        given("clock", clock)?.0.set_rate(read_rate(rate)?);
        Ok(())
    })
}

/// Writes the rate of the next tick, in lowest terms.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_rate(
    clock: Option<&midstep_clock>,
    out: Option<&mut MaybeUninit<midstep_rate>>,
) -> midstep_status {
    write(out, || Ok(given("clock", clock)?.0.rate().into()))
}

/// Sets the game's speed, from 0 to 1000. Slow motion runs fewer ticks a second, of the same step.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_set_time_scale(
    clock: Option<&mut midstep_clock>,
    scale: f64,
) -> midstep_status {
    guard(|| Ok(given("clock", clock)?.0.set_time_scale(scale)?))
}

/// Writes the game's speed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_time_scale(
    clock: Option<&midstep_clock>,
    out: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    write(out, || Ok(given("clock", clock)?.0.time_scale()))
}

/// Stops or resumes game time. The picture stays where it is.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_set_paused(
    clock: Option<&mut midstep_clock>,
    paused: bool,
) -> midstep_status {
    guard(|| {
        given("clock", clock)?.0.set_paused(paused);
        Ok(())
    })
}

/// Writes whether game time is stopped.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_is_paused(
    clock: Option<&midstep_clock>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    write(out, || Ok(given("clock", clock)?.0.is_paused()))
}

/// Sets the most real time that one frame can simulate. It must be above 0.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_set_max_frame(
    clock: Option<&mut midstep_clock>,
    max_frame: midstep_nanos,
) -> midstep_status {
    guard(|| Ok(given("clock", clock)?.0.set_max_frame(duration("max_frame", max_frame)?)?))
}

/// Writes the most real time that one frame can simulate.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_max_frame(
    clock: Option<&midstep_clock>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(nanos(given("clock", clock)?.0.max_frame())))
}

/// Makes one more tick due, paused or not.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_clock_single_step(clock: Option<&mut midstep_clock>) -> midstep_status {
    guard(|| {
        given("clock", clock)?.0.single_step();
        Ok(())
    })
}
