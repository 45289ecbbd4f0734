//! The values of smoothers, springs and tracks, which C passes as arrays of floats.

use std::mem::MaybeUninit;
use std::ptr::NonNull;

use midstep::{Angle, Displace, Rotation, Vector, lerp};
use midstep_kind::*;

use crate::boundary::{Outcome, choose, guard, midstep_status, pointer};

/// What a value is, and so how many floats a pointer to one must reach. Its velocity or offset has
/// as many, except a rotation's. An output may be the same floats as an input.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum midstep_kind {
    /// 1 float.
    MIDSTEP_KIND_SCALAR = 0,
    /// 2 floats.
    MIDSTEP_KIND_VECTOR2 = 1,
    /// 3 floats.
    MIDSTEP_KIND_VECTOR3 = 2,
    /// 4 floats, such as a colour.
    MIDSTEP_KIND_VECTOR4 = 3,
    /// 1 float of radians, which goes the short way round.
    MIDSTEP_KIND_ANGLE = 4,
    /// A quaternion of 4 floats, which is normalised and goes the short way round. Its velocity or
    /// offset is 3 floats: the axis, in the world's frame, times the radians.
    MIDSTEP_KIND_ROTATION = 5,
}

/// `midstep_lerp` for two quaternions of 4 floats: slerp, the short way round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn midstep_lerp_rotation(
    a: *const f32,
    b: *const f32,
    t: f64,
    out: *mut f32,
) -> midstep_status {
    // SAFETY: the header's rules for pointers.
    guard(|| unsafe {
        Out::new(out)?.write(lerp::<Rotation>(read("a", a)?, read("b", b)?, t));
        Ok(())
    })
}

/// A type that C holds as floats.
pub(crate) trait Value: Displace {
    type Floats: Vector;

    fn from_floats(floats: Self::Floats) -> Self;
    fn floats(self) -> Self::Floats;
}

macro_rules! value {
    ($([$($generics:tt)*] $value:ty, $floats:ty, $from:expr, $to:expr;)*) => {$(
        impl<$($generics)*> Value for $value {
            type Floats = $floats;

            fn from_floats(floats: $floats) -> Self {
                $from(floats)
            }

            fn floats(self) -> $floats {
                $to(self)
            }
        }
    )*};
}

value! {
    [] f32, Self, Self::from, Self::from;
    [const N: usize] [f32; N], Self, Self::from, Self::from;
    [] Angle, f32, Angle, |angle: Angle| angle.0;
    [] Rotation, [f32; 4], Rotation::from_xyzw, Rotation::to_xyzw;
}

/// The vector at the start of an array that is long enough for any.
pub(crate) fn leading<V: Vector>(floats: &[f32]) -> V {
    V::from_components(|index| floats[index].into())
}

/// # Safety
/// `floats` is null or points to the floats of a `T`.
pub(crate) unsafe fn read<T: Value>(argument: &str, floats: *const f32) -> Outcome<T> {
    // SAFETY: passed on from the caller.
    Ok(T::from_floats(unsafe { pointer(argument, floats)?.cast().read_unaligned() }))
}

/// The place for a value, checked before the call changes anything.
pub(crate) struct Out(NonNull<f32>);

impl Out {
    /// # Safety
    /// `out` is null or has room for the floats of the value that will be written.
    pub(crate) unsafe fn new(out: *mut f32) -> Outcome<Self> {
        pointer("out", out).map(Self)
    }

    pub(crate) fn write<T: Value>(self, value: T) {
        // SAFETY: promised to `new`.
        unsafe { self.0.cast().write_unaligned(value.floats()) }
    }
}

/// One of six types, by the kind of value that it holds. Name it with [`by_kind`].
pub(crate) enum ByKind<A, B, C, D, E, F> {
    Scalar(A),
    Vector2(B),
    Vector3(C),
    Vector4(D),
    Angle(E),
    Rotation(F),
}

pub(crate) fn read_kind(
    kind: MaybeUninit<midstep_kind>,
) -> Outcome<ByKind<(), (), (), (), (), ()>> {
    let kinds = [
        (MIDSTEP_KIND_SCALAR, ByKind::Scalar(())),
        (MIDSTEP_KIND_VECTOR2, ByKind::Vector2(())),
        (MIDSTEP_KIND_VECTOR3, ByKind::Vector3(())),
        (MIDSTEP_KIND_VECTOR4, ByKind::Vector4(())),
        (MIDSTEP_KIND_ANGLE, ByKind::Angle(())),
        (MIDSTEP_KIND_ROTATION, ByKind::Rotation(())),
    ];
    choose("kind", kind, kinds)
}

/// The type of a `$holder` of any kind of value.
macro_rules! by_kind {
    ($holder:ident) => {
        crate::value::ByKind<
            $holder<f32>,
            $holder<[f32; 2]>,
            $holder<[f32; 3]>,
            $holder<[f32; 4]>,
            $holder<midstep::Angle>,
            $holder<midstep::Rotation>,
        >
    };
}

/// Makes a [`ByKind`] by `$make`, in which the type of the value is inferred.
macro_rules! of_kind {
    ($kind:expr, $make:expr) => {{
        use crate::value::ByKind;
        match crate::value::read_kind($kind)? {
            ByKind::Scalar(()) => ByKind::Scalar($make),
            ByKind::Vector2(()) => ByKind::Vector2($make),
            ByKind::Vector3(()) => ByKind::Vector3($make),
            ByKind::Vector4(()) => ByKind::Vector4($make),
            ByKind::Angle(()) => ByKind::Angle($make),
            ByKind::Rotation(()) => ByKind::Rotation($make),
        }
    }};
}

/// Does `$work` with whatever a [`ByKind`] holds.
macro_rules! each_kind {
    ($holder:expr, $it:ident => $work:expr) => {{
        use crate::value::ByKind;
        match $holder {
            ByKind::Scalar($it) => $work,
            ByKind::Vector2($it) => $work,
            ByKind::Vector3($it) => $work,
            ByKind::Vector4($it) => $work,
            ByKind::Angle($it) => $work,
            ByKind::Rotation($it) => $work,
        }
    }};
}

pub(crate) use {by_kind, each_kind, of_kind};
