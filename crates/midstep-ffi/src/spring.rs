//! Springs.

use std::mem::MaybeUninit;

use midstep::{HalfLife, Spring, SpringTuning};

use crate::boundary::{
    Options, Outcome, Report, clone, create, given, guard, midstep_status, read_options,
    write_options,
};
use crate::follower::{carry, change, follow};
use crate::kind::{ask, by_kind, each_kind, edit, get, midstep_kind, of_kind};
use crate::time::midstep_nanos;
use crate::value::read;

/// A value with a velocity that is pulled towards its target, the same way at any frame rate.
#[derive(Clone)]
pub struct midstep_spring(by_kind!(Spring));

/// How a spring moves. Set either `half_life`, or `frequency` and `damping_ratio`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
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

impl Options for midstep_spring_options {}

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

    /// The tuning, for a spring that cannot have a speed limit.
    pub(crate) fn unlimited_tuning(&self) -> Outcome<SpringTuning> {
        if self.speed_limit != 0.0 {
            return Err(Report::invalid("options.speed_limit", "this spring cannot have one"));
        }
        self.tuning()
    }
}

impl From<SpringTuning> for midstep_spring_options {
    fn from(tuning: SpringTuning) -> Self {
        let (frequency, damping_ratio) = (tuning.frequency(), tuning.damping_ratio());
        Self { frequency, damping_ratio, ..Self::default() }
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

/// Fills in `options`, whose `size` must be set, for a motion that seems to take `seconds`. A `bounce`
/// of 0 is critically damped, towards 1 it swings for longer, and towards -1 it creeps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_options_from_bounce(
    seconds: f64,
    bounce: f64,
    options: *mut midstep_spring_options,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe { write_options(options, SpringTuning::from_bounce(seconds, bounce)?.into()) })
}

/// The same for a mass whose force is `stiffness` times the gap, less `damping` times the velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_options_from_physics(
    mass: f64,
    stiffness: f64,
    damping: f64,
    options: *mut midstep_spring_options,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        write_options(options, SpringTuning::from_physics(mass, stiffness, damping)?.into())
    })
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

/// Makes a copy.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_spring_clone(
    spring: Option<&midstep_spring>,
    out: Option<&mut MaybeUninit<Option<Box<midstep_spring>>>>,
) -> midstep_status {
    clone("spring", spring, out)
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

/// Fills in `options`, whose `size` must be set. However the spring was tuned, they are given as a
/// frequency and a damping ratio.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_get_options(
    spring: Option<&midstep_spring>,
    options: *mut midstep_spring_options,
) -> midstep_status {
    guard(|| {
        let spring = given("spring", spring)?;
        let (tuning, limit) = each_kind!(&spring.0, it => (it.tuning(), it.speed_limit()));
        let speed_limit = if limit.is_finite() { limit } else { 0.0 };
        let found = midstep_spring_options { speed_limit, ..tuning.into() };
        // SAFETY: the header's rules for pointers.
        unsafe { write_options(options, found) }
    })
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
    unsafe { get!(spring, out, it => it.value()) }
}

/// Writes the last finite target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_target(
    spring: Option<&midstep_spring>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(spring, out, it => it.target()) }
}

/// Writes whether the value is within `tolerance` of the target and too slow to leave it again.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_spring_is_settled(
    spring: Option<&midstep_spring>,
    tolerance: f64,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    ask!(spring, out, it => it.is_settled(tolerance))
}

/// Writes the velocity in units a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_velocity(
    spring: Option<&midstep_spring>,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { get!(spring, out, it => it.velocity()) }
}

/// Sets the velocity, for a recoil or the release of a drag. One that is not finite is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_spring_set_velocity(
    spring: Option<&mut midstep_spring>,
    velocity: *const f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    unsafe { edit!(spring, it => Ok(it.set_velocity(read("velocity", velocity)?)?)) }
}

/// With false, each component stops dead when it reaches the target. It starts as true.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_spring_set_overshoot(
    spring: Option<&mut midstep_spring>,
    allowed: bool,
) -> midstep_status {
    edit!(spring, it => {
        it.set_overshoot(allowed);
        Ok(())
    })
}

/// Writes whether the value may pass its target.
#[unsafe(no_mangle)]
pub extern "C" fn midstep_spring_can_overshoot(
    spring: Option<&midstep_spring>,
    out: Option<&mut MaybeUninit<bool>>,
) -> midstep_status {
    ask!(spring, out, it => it.can_overshoot())
}
