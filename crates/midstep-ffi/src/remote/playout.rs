//! The playout clock.

use std::mem::MaybeUninit;

use midstep::{Arrival, Playout};

use crate::boundary::{Outcome, Report, create, given, guard, midstep_status, write};
use crate::time::{duration, midstep_nanos, midstep_rate, nanos, read_rate};

/// The clock for state that arrives late from one sender, such as a server. From each packet's tick
/// number it keeps the picture as far behind as the link has shown to be necessary.
pub struct midstep_playout {
    pub(super) playout: Playout,
    /// The packet that was last received, until the frame's advance.
    packet: Option<Arrival>,
}

/// The moment on screen.
#[repr(C)]
pub struct midstep_picture {
    /// One of the sender's ticks. A server that is sent this can rewind to what the player saw.
    pub tick: u64,
    /// The fraction of the way to the next tick.
    pub fraction: f64,
    /// How far it is behind what the link's quickest packets could show.
    pub delay: midstep_nanos,
    /// False before the first packet is drawn, when `tick` and `fraction` are 0.
    pub has_started: bool,
    /// Whether it has nothing newer to move towards, so that it holds or is a guess.
    pub is_starving: bool,
    /// Whether it moved too far to follow in the last frame. Cut the camera, and clear trails.
    pub jumped: bool,
}

/// What has happened to one sender's packets.
#[repr(C)]
pub struct midstep_playout_counts {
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

/// Writes the moment on screen.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_picture(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<midstep_picture>>,
) -> midstep_status {
    write(out, || {
        let it = &given("playout", playout)?.playout;
        let (tick, fraction) = it.drawn().unwrap_or_default();
        Ok(midstep_picture {
            tick,
            fraction,
            delay: nanos(it.delay()),
            has_started: it.drawn().is_some(),
            is_starving: it.is_starving(),
            jumped: it.jumped(),
        })
    })
}

/// Writes what has happened to the packets so far.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_playout_get_counts(
    playout: Option<&midstep_playout>,
    out: Option<&mut MaybeUninit<midstep_playout_counts>>,
) -> midstep_status {
    write(out, || {
        let midstep::PlayoutCounts {
            received, late, lost, duplicate, wild, jumps, restarts, ..
        } = given("playout", playout)?.playout.counts();
        Ok(midstep_playout_counts { received, late, lost, duplicate, wild, jumps, restarts })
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
