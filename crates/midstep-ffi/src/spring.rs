//! Springs.

use std::mem::MaybeUninit;

use midstep::{HalfLife, Spring, SpringTuning};

use crate::boundary::{Outcome, Report, create, given, guard, midstep_status, read_options, write};
use crate::follower::{carry, change, follow, get};
use crate::time::midstep_nanos;
use crate::value::{by_kind, each_kind, midstep_kind, of_kind, read};

/// A value with a velocity that is pulled towards its target, the same way at any frame rate.
pub struct midstep_spring(by_kind!(Spring));

/// How a spring moves. Set either `half_life`, or `frequency` and `damping_ratio`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct midstep_spring_options {
    /// The sizeof this struct.
    pub size: u32,
    /// The seconds in which a critically damped spring, released from rest, halves its gap.
    pub half_life: f64,
    /// The swings a second if there were no damping.
    pub frequency: f64,
    /// 0 swings for ever, under 1 overshoots, 1 is the fastest that does not, and over 1 creeps.
    pub damping_ratio: f64,
    /// The greatest speed in units a second. 0 means no limit.
    pub speed_limit: f64,
}

impl midstep_spring_options {
    fn tuning(&self) -> Outcome<SpringTuning> {
        if self.frequency == 0.0 && self.damping_ratio == 0.0 {
            Ok(HalfLife::new(self.half_life)?.into())
        } else if self.half_life == 0.0 {
            Ok(SpringTuning::new(self.frequency, self.damping_ratio)?)
        } else {
            Err(Report::invalid(
                "options",
                "set half_life, or frequency and damping_ratio, not both",
            ))
        }
    }
}

impl midstep_spring {
    fn set_options(&mut self, options: &midstep_spring_options) -> Outcome {
        let tuning = options.tuning()?;
        let limit = if options.speed_limit == 0.0 { f64::INFINITY } else { options.speed_limit };
        each_kind!(&mut self.0, it => it.set_speed_limit(limit).map(|()| it.set_tuning(tuning)))?;
        Ok(())
    }
}

/// Makes a spring at rest with its value and target at `value`. If that is not finite, the first
/// step lands on its target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_create(
    kind: MaybeUninit<midstep_kind>,
    value: *const f32,
    options: *const midstep_spring_options,
    out: Option<&mut MaybeUninit<Option<Box<midstep_spring>>>>,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    create(out, || unsafe {
        let options = read_options(options)?;
        let tuning = options.tuning()?;
        let mut spring = midstep_spring(of_kind!(kind, Spring::new(read("value", value)?, tuning)));
        spring.set_options(&options)?;
        Ok(spring)
    })
}

/// Frees a spring. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_spring_destroy(spring: Option<Box<midstep_spring>>) {
    drop(spring);
}

/// Replaces all the options from now on. The value and the velocity are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_set_options(
    spring: Option<&mut midstep_spring>,
    options: *const midstep_spring_options,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| given("spring", spring)?.set_options(&unsafe { read_options(options) }?))
}

/// As `midstep_smoother_follow`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_follow(
    spring: Option<&mut midstep_spring>,
    target: *const f32,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { follow!(spring.follow(target), "target", elapsed, out) }
}

/// As `midstep_smoother_follow_moving`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_follow_moving(
    spring: Option<&mut midstep_spring>,
    target: *const f32,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { follow!(spring.follow_moving(target), "target", elapsed, out) }
}

/// As `midstep_smoother_follow_with_velocity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_follow_with_velocity(
    spring: Option<&mut midstep_spring>,
    target: *const f32,
    velocity: *const f32,
    elapsed: midstep_nanos,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe {
        follow!(spring.follow_with_velocity(target, velocity), "target or velocity", elapsed, out)
    }
}

/// As `midstep_smoother_snap`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_snap(
    spring: Option<&mut midstep_spring>,
    value: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { change!(spring, "value", it => it.snap(read("value", value)?)) }
}

/// As `midstep_smoother_carry`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_carry(
    spring: Option<&mut midstep_spring>,
    offset: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { carry!(spring, offset) }
}

/// As `midstep_smoother_value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_value(
    spring: Option<&midstep_spring>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(spring.value(), out) }
}

/// Writes whether the value is within `tolerance` of the target and too slow to leave it again.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_spring_is_settled(
    spring: Option<&midstep_spring>,
    tolerance: f64,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    write(out, || Ok(each_kind!(&given("spring", spring)?.0, it => it.is_settled(tolerance))))
}

/// Writes the velocity in units a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_velocity(
    spring: Option<&midstep_spring>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(spring.velocity(), out) }
}

/// Sets the velocity, for a recoil or the release of a drag. One that is not finite is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_set_velocity(
    spring: Option<&mut midstep_spring>,
    velocity: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        let spring = given("spring", spring)?;
        Ok(each_kind!(&mut spring.0, it => it.set_velocity(read("velocity", velocity)?))?)
    })
}
