//! Flings.

use std::mem::MaybeUninit;

use midstep::{Displace, Fling, HalfLife};

use crate::boundary::{Report, clone, create, midstep_status, read_options};
use crate::kind::{ByKind, ask, by_kind, edit, get, map_kind, midstep_kind, read_kind};
use crate::spring::midstep_spring_options;
use crate::time::{duration, midstep_nanos};
use crate::value::{Out, read};

type Coasting<T> = Fling<<T as Displace>::Delta>;

/// A value that has been let go while moving, and loses half of its speed in each half-life: a
/// scrolled list, a thrown sheet, a spun wheel.
#[derive(Clone)]
pub struct midstep_fling(by_kind!(Coasting));

/// Lets go of a scalar, a vector or an angle that has a velocity. Both must be finite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_fling_create(
    kind: MaybeUninit<midstep_kind>,
    value: *const f32,
    velocity: *const f32,
    half_life: f64,
    out: Option<&mut MaybeUninit<Option<Box<midstep_fling>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let (kind, half_life) = (read_kind(kind)?, HalfLife::new(half_life)?);
        if matches!(kind, ByKind::Rotation(_) | ByKind::Pose2(_) | ByKind::Pose3(_)) {
            return Err(Report::invalid("kind", "a rotation or a pose cannot be flung"));
        }
        Ok(midstep_fling(map_kind!(kind, _ => {
            Fling::new(read("value", value)?, read("velocity", velocity)?, half_life)?
        })))
    })
}

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_fling_clone(
    fling: Option<&midstep_fling>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_fling>>>>,
) -> midstep_status {
    clone("fling", fling, out)
}

/// Frees a fling. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_fling_destroy(fling: Option<Box<midstep_fling>>) {
    drop(fling);
}

/// Keeps the resting place from `min` to `max`; use an infinity for an open side. At a bound it is
/// caught by a spring, which must have some damping and no speed limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_fling_set_bounds(
    fling: Option<&mut midstep_fling>,
    min: *const f32,
    max: *const f32,
    options: *const midstep_spring_options,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(fling, it => {
            let tuning = read_options(options)?.unlimited_tuning()?;
            *it = it.with_bounds(read("min", min)?, read("max", max)?, tuning)?;
            Ok(())
        })
    }
}

/// Changes the velocity so that it comes to rest exactly on `target`, such as a snap point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_fling_aim(
    fling: Option<&mut midstep_fling>,
    target: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { edit!(fling, it => Ok(it.aim(read("target", target)?)?)) }
}

/// Lets `elapsed` pass, and writes the new value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_fling_advance(
    fling: Option<&mut midstep_fling>,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        edit!(fling, it => {
            Out::new(out)?.write(it.advance(duration("elapsed", elapsed)?));
            Ok(())
        })
    }
}

/// Writes the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_fling_value(
    fling: Option<&midstep_fling>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(fling, out, it => it.value()) }
}

/// Writes the velocity in units a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_fling_velocity(
    fling: Option<&midstep_fling>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(fling, out, it => it.velocity()) }
}

/// Writes where it will come to rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_fling_resting_place(
    fling: Option<&midstep_fling>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(fling, out, it => it.resting_place()) }
}

/// Writes whether it will never again be further than `tolerance` from its resting place.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_fling_is_settled(
    fling: Option<&midstep_fling>,
    tolerance: f64,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    ask!(fling, out, it => it.is_settled(tolerance))
}
