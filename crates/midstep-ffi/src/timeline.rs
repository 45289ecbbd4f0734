//! Timelines and their parts.

use std::ffi::c_char;
use std::mem::{self, MaybeUninit};

use midstep::{Part, Played, Timeline, Track, Tween};

use crate::boundary::{
    Outcome, Report, Strided, clone, create, given, guard, midstep_status, read_text, write,
};
use crate::kind::{by_kind, each_kind, map_kind};
use crate::playhead::{midstep_played, repeated, report};
use crate::time::{self, midstep_nanos, nanos};
use crate::track::midstep_track;
use crate::tween::midstep_tween;
use crate::value::Out;

/// The library's limit, less the zero byte that is kept with each name for C to read.
const LONGEST_NAME: usize = 255;

/// One playhead for tweens, tracks and other timelines, with named markers. It grows to hold them.
#[derive(Clone, Default)]
pub struct midstep_timeline {
    timeline: Timeline,
    /// The last advance, for as long as the markers are those that it crossed.
    played: Option<Played>,
}

/// A tween, a track or a timeline, and its place in a timeline. Keep it beside that timeline, which
/// holds only the playhead and the markers.
pub struct midstep_part(Placed);

type TweenPart<T> = Part<Tween<T>>;
type TrackPart<T> = Part<Track<T>>;

enum Placed {
    Tween(by_kind!(TweenPart)),
    Track(by_kind!(TrackPart)),
    Timeline(Part<Timeline>),
}

fn reshape(
    timeline: Option<&mut midstep_timeline>,
    make: impl FnOnce(Timeline) -> Timeline,
) -> Outcome {
    let timeline = &mut given("timeline", timeline)?.timeline;
    *timeline = make(mem::take(timeline));
    Ok(())
}

/// Makes an empty timeline.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_create(
    out: Option<&mut MaybeUninit<Option<Box<midstep_timeline>>>>,
) -> midstep_status {
    create(out, || Ok(midstep_timeline::default()))
}

/// Makes a copy, which reads the original's parts.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_clone(
    timeline: Option<&midstep_timeline>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_timeline>>>>,
) -> midstep_status {
    clone("timeline", timeline, out)
}

/// Frees a timeline. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_destroy(timeline: Option<Box<midstep_timeline>>) {
    drop(timeline);
}

/// Places a copy of a tween so that it starts at a time in the pass. It is played whole, with its own
/// delay and repeats. One that repeats for ever is an error.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_add_tween(
    timeline: Option<&mut midstep_timeline>,
    start: midstep_nanos,
    tween: Option<&midstep_tween>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_part>>>>,
) -> midstep_status {
    create(out, || {
        let (timeline, start) =
            (&mut given("timeline", timeline)?.timeline, time::duration("start", start)?);
        let part = map_kind!(&given("tween", tween)?.0, it => timeline.add(start, it.clone())?);
        Ok(midstep_part(Placed::Tween(part)))
    })
}

/// Places a copy of a track, which plays from its time 0 to its last key.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_add_track(
    timeline: Option<&mut midstep_timeline>,
    start: midstep_nanos,
    track: Option<&midstep_track>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_part>>>>,
) -> midstep_status {
    create(out, || {
        let (timeline, start) =
            (&mut given("timeline", timeline)?.timeline, time::duration("start", start)?);
        let part = map_kind!(&given("track", track)?.0, it => timeline.add(start, it.clone())?);
        Ok(midstep_part(Placed::Track(part)))
    })
}

/// Places a copy of another timeline, and takes in its markers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_timeline_add_timeline(
    timeline: *mut midstep_timeline,
    start: midstep_nanos,
    inner: *const midstep_timeline,
    out: Option<&mut MaybeUninit<Option<Box<midstep_part>>>>,
) -> midstep_status {
    // The copy is taken first, since C may give one timeline as both arguments.
    create(out, || {
        // SAFETY: the header's rules for pointers.
        let inner = given("inner", unsafe { inner.as_ref() })?.timeline.clone();
        // SAFETY: the same, and nothing is borrowed from `inner` any more.
        let outer = given("timeline", unsafe { timeline.as_mut() })?;
        let part = outer.timeline.add(time::duration("start", start)?, inner)?;
        outer.played = None;
        Ok(midstep_part(Placed::Timeline(part)))
    })
}

/// Frees a part. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_part_destroy(part: Option<Box<midstep_part>>) {
    drop(part);
}

/// Writes the times in its timeline's pass at which a part starts and ends.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_part_time_range(
    part: Option<&midstep_part>,
    start: Option<&mut MaybeUninit<midstep_nanos>>,
    end: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    guard(|| {
        let (start, end) = (given("start", start)?, given("end", end)?);
        let times = match &given("part", part)?.0 {
            Placed::Tween(part) => each_kind!(part, it => (it.start(), it.end())),
            Placed::Track(part) => each_kind!(part, it => (it.start(), it.end())),
            Placed::Timeline(it) => (it.start(), it.end()),
        };
        start.write(nanos(times.0));
        end.write(nanos(times.1));
        Ok(())
    })
}

/// Puts a marker at a time in the pass. The limits are 100,000 markers and 255 bytes a name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_timeline_mark(
    timeline: Option<&mut midstep_timeline>,
    time: midstep_nanos,
    text: *const c_char,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        let (handle, name) = (given("timeline", timeline)?, read_text(text)?);
        if name.len() > LONGEST_NAME {
            return Err(Report::invalid("text", format_args!("the limit is {LONGEST_NAME} bytes")));
        }
        handle.timeline.mark(time::duration("time", time)?, format!("{name}\0"))?;
        handle.played = None;
        Ok(())
    })
}

/// Makes a pass at least this long. It never shortens one.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_extend_to(
    timeline: Option<&mut midstep_timeline>,
    duration: midstep_nanos,
) -> midstep_status {
    guard(|| {
        let duration = time::duration("duration", duration)?;
        reshape(timeline, |it| it.with_duration(duration))
    })
}

/// As `midstep_tween_set_delay`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_set_delay(
    timeline: Option<&mut midstep_timeline>,
    delay: midstep_nanos,
) -> midstep_status {
    guard(|| {
        let delay = time::duration("delay", delay)?;
        reshape(timeline, |it| it.with_delay(delay))
    })
}

/// As `midstep_tween_set_repeats`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_set_repeats(
    timeline: Option<&mut midstep_timeline>,
    repeats: u32,
) -> midstep_status {
    guard(|| reshape(timeline, |it| repeated!(it, repeats)))
}

/// As `midstep_tween_set_repeat_delay`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_set_repeat_delay(
    timeline: Option<&mut midstep_timeline>,
    pause: midstep_nanos,
) -> midstep_status {
    guard(|| {
        let pause = time::duration("pause", pause)?;
        reshape(timeline, |it| it.with_repeat_delay(pause))
    })
}

/// As `midstep_tween_enable_ping_pong`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_enable_ping_pong(
    timeline: Option<&mut midstep_timeline>,
) -> midstep_status {
    guard(|| reshape(timeline, Timeline::with_ping_pong))
}

/// As `midstep_tween_set_reversed`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_set_reversed(
    timeline: Option<&mut midstep_timeline>,
    reversed: bool,
) -> midstep_status {
    guard(|| given("timeline", timeline).map(|it| it.timeline.set_reversed(reversed)))
}

/// As `midstep_tween_seek`. Markers that are jumped over are not crossed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_seek(
    timeline: Option<&mut midstep_timeline>,
    time: midstep_nanos,
) -> midstep_status {
    guard(|| {
        given("timeline", timeline)?.timeline.seek(time::duration("time", time)?);
        Ok(())
    })
}

/// As `midstep_tween_advance`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_advance(
    timeline: Option<&mut midstep_timeline>,
    elapsed: midstep_nanos,
    played: Option<&mut MaybeUninit<midstep_played>>,
) -> midstep_status {
    guard(|| {
        let handle = given("timeline", timeline)?;
        let happened = handle.timeline.advance(time::duration("elapsed", elapsed)?);
        report(handle.played.insert(happened), played);
        Ok(())
    })
}

/// Writes how many markers the last advance crossed, and the names of the first `room` of them in the
/// order in which it did. Each is crossed once in every pass, however long the frame. The names last
/// until the timeline is destroyed, and adding a marker empties the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_timeline_crossed(
    timeline: Option<&midstep_timeline>,
    names: *mut *const c_char,
    room: usize,
    out: Option<&mut MaybeUninit<usize>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    write(out, || unsafe {
        let (handle, names) =
            (given("timeline", timeline)?, Strided::new("names", names, room, 0)?);
        let Some(played) = &handle.played else { return Ok(0) };
        let crossed = handle.timeline.crossed(played);
        let count = crossed.size_hint().0;
        crossed.take(room).enumerate().for_each(|(at, name)| names.set(at, name.as_ptr().cast()));
        Ok(count)
    })
}

/// As `midstep_tween_is_reversed`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_is_reversed(
    timeline: Option<&midstep_timeline>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    write(out, || Ok(given("timeline", timeline)?.timeline.is_reversed()))
}

/// As `midstep_tween_time`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_time(
    timeline: Option<&midstep_timeline>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(nanos(given("timeline", timeline)?.timeline.time())))
}

/// As `midstep_tween_total_duration`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_total_duration(
    timeline: Option<&midstep_timeline>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(given("timeline", timeline)?.timeline.total_duration().map_or(-1, nanos)))
}

/// As `midstep_tween_phase`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_phase(
    timeline: Option<&midstep_timeline>,
    out: Option<&mut MaybeUninit<f32>>,
) -> midstep_status {
    write(out, || Ok(given("timeline", timeline)?.timeline.phase()))
}

/// As `midstep_tween_is_finished`.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_is_finished(
    timeline: Option<&midstep_timeline>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    write(out, || Ok(given("timeline", timeline)?.timeline.is_finished()))
}

/// Writes the length of one pass, which is where to add a part that follows all the others.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_duration(
    timeline: Option<&midstep_timeline>,
    out: Option<&mut MaybeUninit<midstep_nanos>>,
) -> midstep_status {
    write(out, || Ok(nanos(given("timeline", timeline)?.timeline.duration())))
}

/// Writes the value of a tween or a track that was added. Before it starts that is its first value,
/// and afterwards its last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_timeline_value(
    timeline: Option<&midstep_timeline>,
    part: Option<&midstep_part>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        let (timeline, out) = (&given("timeline", timeline)?.timeline, Out::new(out)?);
        match &given("part", part)?.0 {
            Placed::Tween(part) => each_kind!(part, it => out.write(timeline.value(it))),
            Placed::Track(part) => each_kind!(part, it => out.write(timeline.value(it))),
            Placed::Timeline(_) => {
                return Err(Report::invalid(
                    "part",
                    "it is a timeline: use midstep_timeline_nested",
                ));
            }
        }
        Ok(())
    })
}

/// Makes a timeline that was added, as it stands now, from which to read its own parts.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_timeline_nested(
    timeline: Option<&midstep_timeline>,
    part: Option<&midstep_part>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_timeline>>>>,
) -> midstep_status {
    create(out, || {
        let Placed::Timeline(part) = &given("part", part)?.0 else {
            return Err(Report::invalid(
                "part",
                "it is not a timeline: use midstep_timeline_value",
            ));
        };
        Ok(midstep_timeline {
            timeline: given("timeline", timeline)?.timeline.value(part),
            played: None,
        })
    })
}
