//! Easings.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use midstep::Easing;

use crate::boundary::{CHUNK, Strided, create, given, guard, midstep_status, read_text, write};

/// A curve from progress in time to progress in value.
pub struct midstep_easing(pub(crate) Easing);

/// Makes an easing from a name in any usual spelling, such as "easeOutBack", or from CSS, such as
/// "cubic-bezier(0.2, 0, 0, 1)", "steps(4)" or "linear(0, 0.8, 1)".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_easing_create(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<midstep_easing>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || Ok(midstep_easing(unsafe { read_text(text) }?.parse()?)))
}

/// Frees an easing. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_easing_destroy(easing: Option<Box<midstep_easing>>) {
    drop(easing);
}

/// Writes the eased value at `t`. Outside 0 to 1 a named easing clamps, and a CSS function does as
/// CSS specifies.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_easing_ease(
    easing: Option<&midstep_easing>,
    t: f64,
    out: Option<&mut MaybeUninit<f64>>,
) -> midstep_status {
    write(out, || Ok(given("easing", easing)?.0.ease(t)))
}

/// Eases `count` packed floats with SIMD. `out` may be `t` itself, but must not otherwise overlap
/// it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_easing_ease_all(
    easing: Option<&midstep_easing>,
    t: *const f32,
    out: *mut f32,
    count: usize,
) -> midstep_status {
    guard(|| {
        let easing = &given("easing", easing)?.0;
        // SAFETY: the header's rules for pointers.
        let (t, out) =
            unsafe { (Strided::new("t", t, count, 0)?, Strided::new("out", out, count, 0)?) };
        let mut chunk = [0.0; CHUNK];
        for start in (0..count).step_by(CHUNK) {
            let t = t.part(start, CHUNK);
            let chunk = &mut chunk[..t.len()];
            chunk.iter_mut().zip(t.iter()).for_each(|(place, t)| *place = t);
            out.part(start, CHUNK).fill(|_, out| Ok(easing.ease_slice(chunk, out)?))?;
        }
        Ok(())
    })
}
