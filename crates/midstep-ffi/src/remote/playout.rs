//! The playout clock.

use std::mem::MaybeUninit;

use midstep::{Arrival, Playout};

use crate::boundary::{
    Options, Outcome, Report, create, given, guard, midstep_status, write, write_options,
};
use crate::time::{duration, midstep_nanos, midstep_rate, nanos, read_rate};

/// The clock for state that arrives late from one sender, such as a server. From each packet's tick
/// number it keeps the picture as far behind as the link has shown to be necessary.
pub struct midstep_playout {
    pub(super) playout: Playout,
    /// The packet that was last received, until the frame's advance.
    packet: Option<Arrival>,
}

/// What has happened to one sender's packets.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_playout_counts {
    /// The sizeof this struct.
    pub size: u32,
    /// All that were given to `midstep_playout_receive`.
    pub received: u64,
    /// Those that came after the picture had passed them, or while it was waiting for them.
    pub late: u64,
    /// Those that are missing between others.
    pub lost: u64,
    /// Those whose tick had come before.
    pub duplicate: u64,
    /// Those whose tick number cannot be right. Nothing is recorded from them.
    pub wild: u64,
    /// The frames in which the picture jumped.
    pub jumps: u64,
    /// The times that the sender began to count from somewhere else.
    pub restarts: u64,
}

impl Options for midstep_playout_counts {
    const ARGUMENT: &str = "counts";
}

/// The packet whose contents are being recorded.
pub(super) fn packet(playout: Option<&midstep_playout>) -> Outcome<Arrival> {
    given("playout", playout)?.packet.ok_or_else(|| {
        Report::invalid("playout", "it has received no packet since it last advanced")
    })
}

/// Makes a playout for a sender whose tick numbers count at `rate`. It need not send every tick.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_create(
    rate: midstep_rate,
    out: Option<&mut MaybeUninit<Option<Box<midstep_playout>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_playout { playout: Playout::new(read_rate(rate)?), packet: None }))
}

/// Frees a playout. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_destroy(playout: Option<Box<midstep_playout>>) {
    drop(playout);
}

/// Takes in the sender's tick number from a packet. What is recorded next, until the next call to
/// receive or advance, is that packet's contents.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_receive(
    playout: Option<&mut midstep_playout>,
    tick: u64,
) -> midstep_status {
    guard(|| given("playout", playout).map(|it| it.packet = Some(it.playout.receive(tick))))
}

/// Lets a frame's whole real time pass, paused or not, after its packets have been received. It
/// writes how far the picture moved in the sender's time, for the animations of remote bodies.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_advance(
    playout: Option<&mut midstep_playout>,
    elapsed: midstep_nanos,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || {
        let (handle, elapsed) = (given("playout", playout)?, duration("elapsed", elapsed)?);
        handle.packet = None;
        Ok(nanos(handle.playout.advance(elapsed)))
    })
}

/// Writes the moment on screen, as one of the sender's ticks and the fraction of the way to the next.
/// A server that is sent this can rewind to what the player saw. Until the first packet is drawn,
/// `started` is false and the other two are 0.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_drawn(
    playout: Option<&midstep_playout>,
    tick: Option<&mut MaybeUninit<u64>>,
    fraction: Option<&mut MaybeUninit<f64>>,
    started: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    guard(|| {
        let (tick, fraction) = (given("tick", tick)?, given("fraction", fraction)?);
        let (started, drawn) =
            (given("started", started)?, given("playout", playout)?.playout.drawn());
        let moment = drawn.unwrap_or_default();
        tick.write(moment.0);
        fraction.write(moment.1);
        started.write(drawn.is_some());
        Ok(())
    })
}

/// Writes how far the picture is behind what the link's quickest packets could show.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_delay(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(nanos(given("playout", playout)?.playout.delay())))
}

/// Writes whether the picture has nothing newer to move towards, so that it holds or is a guess.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_is_starving(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    write(out, || Ok(given("playout", playout)?.playout.is_starving()))
}

/// Writes whether the picture moved too far to follow in the last frame. If it did, cut the camera
/// and clear trails.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_jumped(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    write(out, || Ok(given("playout", playout)?.playout.jumped()))
}

/// Fills in `counts`, whose `size` must be set, with what has happened to the packets so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_playout_get_counts(
    playout: Option<&midstep_playout>,
    counts: *mut midstep_playout_counts,
) -> midstep_status {
    guard(|| {
        let midstep::PlayoutCounts {
            received, late, lost, duplicate, wild, jumps, restarts, ..
        } = given("playout", playout)?.playout.counts();
        let found = midstep_playout_counts {
            size: 0,
            received,
            late,
            lost,
            duplicate,
            wild,
            jumps,
            restarts,
        };
        // SAFETY: the header's rules for pointers.
        unsafe { write_options(counts, found) }
    })
}

/// Writes the rate at which the sender's tick numbers count.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_rate(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<midstep_rate>>,
) -> midstep_status {
    write(out, || Ok(given("playout", playout)?.playout.rate().into()))
}

/// Bounds the delay, or with equal ends fixes it, at 60 s or less. It starts as 0 to 500 ms, or to
/// two ticks if that is longer.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_set_delay_bounds(
    playout: Option<&mut midstep_playout>,
    least: midstep_nanos,
    most: midstep_nanos,
) -> midstep_status {
    guard(|| {
        let bounds = duration("least", least)?..=duration("most", most)?;
        Ok(given("playout", playout)?.playout.set_delay_bounds(bounds)?)
    })
}

/// Writes the bounds of the delay.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_delay_bounds(
    playout: Option<&midstep_playout>,
    least: Option<&mut MaybeUninit<midstep_nanos>>,
    most: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    guard(|| {
        let (least, most) = (given("least", least)?, given("most", most)?);
        let bounds = given("playout", playout)?.playout.delay_bounds();
        least.write(nanos(*bounds.start()));
        most.write(nanos(*bounds.end()));
        Ok(())
    })
}

/// Leans towards less lag, below 1, or towards fewer stalls, from 1 up to 1000. It starts as 1.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_set_caution(
    playout: Option<&mut midstep_playout>,
    caution: f64,
) -> midstep_status {
    guard(|| Ok(given("playout", playout)?.playout.set_caution(caution)?))
}

/// Writes the caution.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_caution(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    write(out, || Ok(given("playout", playout)?.playout.caution()))
}

/// Lets a starving picture run up to `cap` past the newest packet, at most 1 s. It starts as 0.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_set_extrapolation(
    playout: Option<&mut midstep_playout>,
    cap: midstep_nanos,
) -> midstep_status {
    guard(|| Ok(given("playout", playout)?.playout.set_extrapolation(duration("cap", cap)?)?))
}

/// Writes how far past the newest packet a starving picture may run.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_extrapolation(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(nanos(given("playout", playout)?.playout.extrapolation())))
}

/// Says after how many bits, from 8 to 64, the sender's tick numbers wrap: 16 for a `uint16_t`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_set_tick_bits(
    playout: Option<&mut midstep_playout>,
    bits: u32,
) -> midstep_status {
    guard(|| Ok(given("playout", playout)?.playout.set_tick_bits(bits)?))
}

/// Writes the bits in the sender's tick numbers.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_tick_bits(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<u32>>,
) -> midstep_status {
    write(out, || Ok(given("playout", playout)?.playout.tick_bits()))
}
