//! Keyframe tracks.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use midstep::{Displace, Key, Outside, Span, Tangent, Track};
use midstep_outside::*;
use midstep_slope::*;
use midstep_span::*;

use crate::boundary::{
    Options, Outcome, Report, Strided, choose, create, given, guard, midstep_status, read_options,
    read_text,
};
use crate::easing::midstep_easing;
use crate::kind::{by_kind, each_kind, get, midstep_kind, of_kind};
use crate::value::{Value, read};

/// A value that changes over time, given by keys: an animation curve.
pub struct midstep_track(pub(crate) by_kind!(Track));

/// How a track gets from one key to the next.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_span {
    /// At constant speed.
    MIDSTEP_SPAN_LINEAR = 0,
    /// It holds the key's value.
    MIDSTEP_SPAN_STEP = 1,
    /// By the key's easing.
    MIDSTEP_SPAN_EASED = 2,
    /// Along a cubic, from this key's outgoing tangent to the next key's incoming one.
    MIDSTEP_SPAN_CUBIC = 3,
}

/// Where a tangent's slope comes from.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_slope {
    /// The line from the previous key to the next. It may overshoot.
    MIDSTEP_SLOPE_AUTO = 0,
    /// The same, but limited so that it never overshoots.
    MIDSTEP_SLOPE_MONOTONE = 1,
    /// Zero: the value comes to rest.
    MIDSTEP_SLOPE_FLAT = 2,
    /// The tangent's `velocity`.
    MIDSTEP_SLOPE_GIVEN = 3,
}

/// What a track does before its first key or after its last.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_outside {
    /// Holds the end key's value.
    MIDSTEP_OUTSIDE_CLAMP = 0,
    /// Repeats the keys.
    MIDSTEP_OUTSIDE_LOOP = 1,
    /// Repeats them backwards and forwards in turn.
    MIDSTEP_OUTSIDE_PING_PONG = 2,
    /// Repeats them, each cycle starting where the last one ended.
    MIDSTEP_OUTSIDE_LOOP_WITH_OFFSET = 3,
    /// Carries on at a constant rate.
    MIDSTEP_OUTSIDE_LINEAR = 4,
}

/// The shape of a cubic span on one side of a key. All zero is automatic and unweighted.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_tangent {
    pub slope: MaybeUninit<midstep_slope>,
    /// The change a second, for `MIDSTEP_SLOPE_GIVEN`.
    pub velocity: [f32; 4],
    /// Whether to use `weight` in place of 1/3.
    pub weighted: bool,
    /// How far the handle reaches, as a fraction from 0 to 1 of the span's time.
    pub weight: f32,
}

/// A value at a time, and the span from it to the next key. Zero the fields that you do not set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_key {
    /// In seconds.
    pub time: f64,
    /// Floats past those of the track's kind are ignored.
    pub value: [f32; 4],
    pub span: MaybeUninit<midstep_span>,
    /// For `MIDSTEP_SPAN_EASED`, and otherwise ignored. The track takes a copy.
    pub easing: *const midstep_easing,
    pub incoming: midstep_tangent,
    pub outgoing: midstep_tangent,
}

/// Options for `midstep_track_create`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_track_options {
    /// The sizeof this struct.
    pub size: u32,
    /// What the keys hold.
    pub kind: MaybeUninit<midstep_kind>,
    /// What happens before the first key.
    pub before: MaybeUninit<midstep_outside>,
    /// What happens after the last key.
    pub after: MaybeUninit<midstep_outside>,
}

impl Options for midstep_track_options {}

const OUTSIDES: [(midstep_outside, Outside); 5] = [
    (MIDSTEP_OUTSIDE_CLAMP, Outside::Clamp),
    (MIDSTEP_OUTSIDE_LOOP, Outside::Loop),
    (MIDSTEP_OUTSIDE_PING_PONG, Outside::PingPong),
    (MIDSTEP_OUTSIDE_LOOP_WITH_OFFSET, Outside::LoopWithOffset),
    (MIDSTEP_OUTSIDE_LINEAR, Outside::Linear),
];

/// A key's value, and its incoming and outgoing velocities if it has any.
type Numbers<T> = (T, Option<[<T as Displace>::Delta; 2]>);

fn read_tangent<D>(
    argument: &str,
    tangent: midstep_tangent,
    velocity: Option<D>,
) -> Outcome<(Tangent<D>, f32)> {
    let slopes = [
        (MIDSTEP_SLOPE_AUTO, Some(Tangent::Auto)),
        (MIDSTEP_SLOPE_MONOTONE, Some(Tangent::Monotone)),
        (MIDSTEP_SLOPE_FLAT, Some(Tangent::Flat)),
        (MIDSTEP_SLOPE_GIVEN, velocity.map(Tangent::Given)),
    ];
    let slope = choose(argument, tangent.slope, slopes)?;
    let slope = slope.ok_or_else(|| Report::invalid(argument, "it needs `velocities`"))?;
    Ok((slope, if tangent.weighted { tangent.weight } else { 1.0 / 3.0 }))
}

/// # Safety
/// If the span is eased, the key's easing is null or a live handle.
unsafe fn read_key<T: Value>(key: midstep_key, (value, velocities): Numbers<T>) -> Outcome<Key<T>> {
    let spans = [
        (MIDSTEP_SPAN_LINEAR, Some(Span::Linear)),
        (MIDSTEP_SPAN_STEP, Some(Span::Step)),
        (MIDSTEP_SPAN_EASED, None),
        (MIDSTEP_SPAN_CUBIC, Some(Span::Cubic)),
    ];
    let span = match choose("span", key.span, spans)? {
        Some(span) => span,
        // SAFETY: passed on from the caller.
        None => Span::Eased(given("easing", unsafe { key.easing.as_ref() })?.0.clone()),
    };
    let incoming = read_tangent("incoming.slope", key.incoming, velocities.map(|both| both[0]))?;
    let outgoing = read_tangent("outgoing.slope", key.outgoing, velocities.map(|both| both[1]))?;
    Ok(Key::new(key.time, value, span)
        .with_tangents(incoming.0, outgoing.0)
        .with_weights(incoming.1, outgoing.1))
}

/// # Safety
/// As [`read_key`], for each key.
unsafe fn from_keys<T: Value>(
    keys: &Strided<midstep_key>,
    numbers: impl Iterator<Item = Outcome<Numbers<T>>>,
    options: midstep_track_options,
) -> Outcome<Track<T>> {
    let keys = keys.iter().zip(numbers).enumerate().map(|(index, (key, numbers))| {
        // SAFETY: passed on from the caller.
        unsafe { read_key::<T>(key, numbers?) }.map_err(|report| report.within("keys", index))
    });
    let mut track = Track::new(keys.collect::<Outcome<Vec<_>>>()?)?;
    track.set_outside(
        choose("options.before", options.before, OUTSIDES)?,
        choose("options.after", options.after, OUTSIDES)?,
    )?;
    Ok(track)
}

fn own_numbers<T: Value<Delta: Value>>(key: midstep_key) -> Outcome<Numbers<T>> {
    if size_of::<T::Floats>() > size_of_val(&key.value) {
        let reason = "a pose does not fit in a key: use midstep_track_create_from_values";
        return Err(Report::invalid("options.kind", reason));
    }
    // SAFETY: the value fits in its array, and no velocity is longer than its value.
    unsafe {
        let velocity = |tangent: midstep_tangent| read("velocity", tangent.velocity.as_ptr());
        let velocities = [velocity(key.incoming)?, velocity(key.outgoing)?];
        Ok((read("value", key.value.as_ptr())?, Some(velocities)))
    }
}

/// # Safety
/// The arrays are as `midstep_track_create_from_values` says.
unsafe fn numbers_apart<T: Value>(
    count: usize,
    (values, stride): (*const f32, usize),
    velocities: *const f32,
) -> Outcome<impl Iterator<Item = Outcome<Numbers<T>>>> {
    // SAFETY: passed on from the caller. The velocity of every kind is laid out as its floats.
    let (values, velocities) = unsafe {
        (
            Strided::<T::Floats>::new("values", values.cast(), count, stride)?,
            Strided::<[T::Delta; 2]>::optional("velocities", velocities.cast(), count, 0)?,
        )
    };
    let mut velocities = velocities.into_iter().flat_map(|all| all.iter());
    Ok(values.iter().map(move |value| Ok((T::from_floats(value), velocities.next()))))
}

/// Makes a track of 1 to 10,000,000 packed, finite keys in order of time. Two keys at one time make
/// a jump.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_track_create(
    options: *const midstep_track_options,
    keys: *const midstep_key,
    count: usize,
    out: Option<&mut MaybeUninit<Option<Box<midstep_track>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let (options, keys) = (read_options(options)?, Strided::new("keys", keys, count, 0)?);
        Ok(midstep_track(of_kind!(options.kind, {
            from_keys(&keys, keys.iter().map(own_numbers), options)?
        })))
    })
}

/// As `midstep_track_create`, but the keys' values are in an array of their own, so they can be
/// poses. `velocities` takes the place of those in the tangents: for each key the incoming and then
/// the outgoing one, packed. It may be NULL if no slope is `MIDSTEP_SLOPE_GIVEN`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_track_create_from_values(
    options: *const midstep_track_options,
    keys: *const midstep_key,
    values: *const f32,
    count: usize,
    stride: usize,
    velocities: *const f32,
    out: Option<&mut MaybeUninit<Option<Box<midstep_track>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let (options, keys) = (read_options(options)?, Strided::new("keys", keys, count, 0)?);
        Ok(midstep_track(of_kind!(options.kind, {
            from_keys(&keys, numbers_apart(count, (values, stride), velocities)?, options)?
        })))
    })
}

/// Makes a track from the text of a track file, which must hold values of `kind`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_track_create_from_json(
    kind: MaybeUninit<midstep_kind>,
    text: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<midstep_track>>>>,
) -> midstep_status {
    create(out, || {
        // SAFETY: the header's rules for pointers.
        let text = unsafe { read_text(text) }?;
        Ok(midstep_track(of_kind!(kind, Track::from_json(text)?)))
    })
}

/// Frees a track. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_track_destroy(track: Option<Box<midstep_track>>) {
    drop(track);
}

/// Writes the value at `time` seconds. A NaN time gives the first key's value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_track_sample(
    track: Option<&midstep_track>,
    time: f64,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(track, out, it => it.sample(time)) }
}

/// Writes the times of the first and the last key, in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_track_time_range(
    track: Option<&midstep_track>,
    first: Option<&mut MaybeUninit<f64>>,
    last: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    guard(|| {
        let (first, last) = (given("first", first)?, given("last", last)?);
        let range = each_kind!(&given("track", track)?.0, track => track.time_range());
        first.write(*range.start());
        last.write(*range.end());
        Ok(())
    })
}
