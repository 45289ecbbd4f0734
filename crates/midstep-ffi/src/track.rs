//! Keyframe tracks.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use midstep::{Key, Outside, Span, Tangent, Track, Vector};
use midstep_outside::*;
use midstep_slope::*;
use midstep_span::*;

use crate::boundary::{
    Outcome, Strided, choose, create, given, guard, midstep_status, read_options, read_text,
};
use crate::easing::midstep_easing;
use crate::value::{Out, Value, by_kind, each_kind, leading, midstep_kind, of_kind};

/// A value that changes over time, given by keys: an animation curve.
pub struct midstep_track(by_kind!(Track));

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

const OUTSIDES: [(midstep_outside, Outside); 5] = [
    (MIDSTEP_OUTSIDE_CLAMP, Outside::Clamp),
    (MIDSTEP_OUTSIDE_LOOP, Outside::Loop),
    (MIDSTEP_OUTSIDE_PING_PONG, Outside::PingPong),
    (MIDSTEP_OUTSIDE_LOOP_WITH_OFFSET, Outside::LoopWithOffset),
    (MIDSTEP_OUTSIDE_LINEAR, Outside::Linear),
];

fn read_tangent<D: Vector>(argument: &str, tangent: midstep_tangent) -> Outcome<(Tangent<D>, f32)> {
    let slopes = [
        (MIDSTEP_SLOPE_AUTO, Tangent::Auto),
        (MIDSTEP_SLOPE_MONOTONE, Tangent::Monotone),
        (MIDSTEP_SLOPE_FLAT, Tangent::Flat),
        (MIDSTEP_SLOPE_GIVEN, Tangent::Given(leading(&tangent.velocity))),
    ];
    let weight = if tangent.weighted { tangent.weight } else { 1.0 / 3.0 };
    Ok((choose(argument, tangent.slope, slopes)?, weight))
}

/// # Safety
/// If the span is eased, the key's easing is null or a live handle.
unsafe fn read_key<T: Value>(key: midstep_key) -> Outcome<Key<T>> {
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
    let incoming = read_tangent("incoming.slope", key.incoming)?;
    let outgoing = read_tangent("outgoing.slope", key.outgoing)?;
    Ok(Key::new(key.time, T::from_floats(leading(&key.value)), span)
        .with_tangents(incoming.0, outgoing.0)
        .with_weights(incoming.1, outgoing.1))
}

/// # Safety
/// As [`read_key`], for each key.
unsafe fn from_keys<T: Value>(
    keys: &Strided<midstep_key>,
    options: midstep_track_options,
) -> Outcome<Track<T>> {
    let keys = keys.iter().enumerate().map(|(index, key)| {
        // SAFETY: passed on from the caller.
        unsafe { read_key::<T>(key) }.map_err(|report| report.within("keys", index))
    });
    let mut track = Track::new(keys.collect::<Outcome<Vec<_>>>()?)?;
    track.set_outside(
        choose("options.before", options.before, OUTSIDES)?,
        choose("options.after", options.after, OUTSIDES)?,
    )?;
    Ok(track)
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
        Ok(midstep_track(of_kind!(options.kind, from_keys(&keys, options)?)))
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
    guard(|| {
        // SAFETY: the header's rules for pointers.
        let out = unsafe { Out::new(out) }?;
        each_kind!(&given("track", track)?.0, track => out.write(track.sample(time)));
        Ok(())
    })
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
