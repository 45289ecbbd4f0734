//! Values that arrive late.

use std::mem::MaybeUninit;

use midstep::Remotes;

use super::playout::{midstep_playout, packet};
use crate::boundary::{
    Options, Outcome, Report, Strided, create, given, guard, kept, midstep_status, read_options,
    write,
};
use crate::kind::{ask, by_kind, each_kind, edit, midstep_kind, of_kind};
use crate::value::{Out, Value, read};

type ById<T> = Remotes<u64, T>;

/// Values of one kind that arrive late, each under the id that the sender gives it.
pub struct midstep_remotes(by_kind!(ById));

/// What else a packet says of a value. Most values need none of it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct midstep_arrival_options {
    /// The sizeof this struct.
    pub size: u32,
    /// How many times it has teleported. Nothing is drawn between two values whose counts differ.
    pub teleports: u32,
    /// The ticks between the packets that carry it. With 0, it is taken not to have changed in
    /// those that leave it out.
    pub sent_every: u32,
}

impl Options for midstep_arrival_options {}

/// Makes an empty set.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remotes_create(
    kind: MaybeUninit<midstep_kind>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_remotes>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_remotes(of_kind!(kind, Remotes::new()))))
}

/// Frees a set. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remotes_destroy(remotes: Option<Box<midstep_remotes>>) {
    drop(remotes);
}

/// Records a value from the packet that `playout` has just received. A new id spawns at its tick.
/// `velocity` may be NULL; with it the value is drawn on a curve. `options` may be NULL. It returns
/// `MIDSTEP_SKIPPED` for a value that is not finite, a wild packet, or a new id in a full set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_remotes_record(
    remotes: Option<&mut midstep_remotes>,
    playout: Option<&midstep_playout>,
    id: u64,
    value: *const f32,
    velocity: *const f32,
    options: *const midstep_arrival_options,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(remotes, it => {
            let midstep_arrival_options { teleports, sent_every, .. } =
                if options.is_null() { Default::default() } else { read_options(options)? };
            let arrival = packet(playout)?.with_teleports(teleports).sent_every(sent_every);
            let value = read("value", value)?;
            if velocity.is_null() {
                return kept("value", it.record(arrival, id, value));
            }
            let velocity = read("velocity", velocity)?;
            kept("value or velocity", it.record_moving(arrival, id, value, velocity))
        })
    }
}

/// Ends an id at the tick of the packet just received. It can return `MIDSTEP_SKIPPED`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remotes_despawn(
    remotes: Option<&mut midstep_remotes>,
    playout: Option<&midstep_playout>,
    id: u64,
) -> midstep_status {
    edit!(remotes, it => kept("id", it.despawn(packet(playout)?, id)))
}

/// Ends every id that the packet just received left out. Call it after recording a packet that lists
/// all that exists, so that no despawn can be lost.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remotes_despawn_absent(
    remotes: Option<&mut midstep_remotes>,
    playout: Option<&midstep_playout>,
) -> midstep_status {
    edit!(remotes, it => packet(playout).map(|arrival| it.despawn_absent(arrival)))
}

/// Writes whether an id is to be seen and, if it is, the value to draw.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_remotes_sample(
    remotes: Option<&midstep_remotes>,
    playout: Option<&midstep_playout>,
    id: u64,
    out: *mut f32,
    seen: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        let (playout, out, seen) =
            (&given("playout", playout)?.playout, Out::new(out)?, given("seen", seen)?);
        let written = each_kind!(&given("remotes", remotes)?.0, it => {
            it.sample(playout, &id).map(|value| out.write(value))
        });
        seen.write(written.is_some());
        Ok(())
    })
}

/// Writes the most ids that can be seen now, which is the room that `midstep_remotes_sample_all` needs.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remotes_slots(
    remotes: Option<&midstep_remotes>,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    ask!(remotes, out, it => it.slots())
}

/// Writes every id that is to be seen, their values in the same order, and how many those are. Both
/// arrays are packed, and have `room` for at least the slots.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_remotes_sample_all(
    remotes: Option<&midstep_remotes>,
    playout: Option<&midstep_playout>,
    ids: *mut u64,
    values: *mut f32,
    room: usize,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    write(out, || unsafe {
        let (playout, ids) = (given("playout", playout)?, Strided::new("ids", ids, room, 0)?);
        each_kind!(&given("remotes", remotes)?.0, it => list(it, playout, ids, values))
    })
}

/// Sets the most ids that it holds, counting those that despawned in the last 5 s, so that no sender
/// can use up the memory. It starts as 65,536.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remotes_set_limit(
    remotes: Option<&mut midstep_remotes>,
    ids: usize,
) -> midstep_status {
    edit!(remotes, it => {
        it.set_limit(ids);
        Ok(())
    })
}

/// Writes the most ids that it holds.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_remotes_limit(
    remotes: Option<&midstep_remotes>,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    ask!(remotes, out, it => it.limit())
}

/// # Safety
/// `values` is null or has room for as many of `T` as `ids` has.
unsafe fn list<T: Value>(
    remotes: &ById<T>,
    playout: &midstep_playout,
    ids: Strided<u64>,
    values: *mut f32,
) -> Outcome<usize> {
    let (room, slots) = (ids.len(), remotes.slots());
    if room < slots {
        let reason = format_args!("it is {room}, but the remotes have {slots} slots");
        return Err(Report::new(midstep_status::MIDSTEP_ERROR_COUNT, "room", reason));
    }
    // SAFETY: passed on from the caller.
    let values = unsafe { Strided::<T::Floats>::new("values", values.cast(), room, 0) }?;
    let mut count = 0;
    for (id, value) in remotes.iter(&playout.playout) {
        ids.set(count, *id);
        values.set(count, value.floats());
        count += 1;
    }
    Ok(count)
}
