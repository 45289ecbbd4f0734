//! The one mechanism by which a handle holds any kind of value.

use std::marker::PhantomData;
use std::mem::MaybeUninit;

use midstep_kind::*;

use crate::boundary::{Outcome, choose};

/// What a value is, and so how many floats a pointer to one must reach. Its velocity or offset has
/// as many, unless it says otherwise here. An output may be the same floats as an input.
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
    /// The 5 floats of a `midstep_pose2`. Its velocity or offset is a `midstep_velocity2`.
    MIDSTEP_KIND_POSE2 = 6,
    /// The 10 floats of a `midstep_pose3`. Its velocity or offset is a `midstep_velocity3`.
    MIDSTEP_KIND_POSE3 = 7,
}

/// One of eight types, by the kind of value that it holds. Name it with [`by_kind`].
#[derive(Clone)]
pub(crate) enum ByKind<A, B, C, D, E, F, G, H> {
    Scalar(A),
    Vector2(B),
    Vector3(C),
    Vector4(D),
    Angle(E),
    Rotation(F),
    Pose2(G),
    Pose3(H),
}

/// The type of a `$holder` of any kind of value.
macro_rules! by_kind {
    ($holder:ident) => {
        crate::kind::ByKind<
            $holder<f32>,
            $holder<[f32; 2]>,
            $holder<[f32; 3]>,
            $holder<[f32; 4]>,
            $holder<midstep::Angle>,
            $holder<midstep::Rotation>,
            $holder<midstep::Pose2>,
            $holder<midstep::Pose3>,
        >
    };
}

/// A kind, with no value.
pub(crate) type Kind = by_kind!(PhantomData);

pub(crate) fn read_kind(kind: MaybeUninit<midstep_kind>) -> Outcome<Kind> {
    let kinds = [
        (MIDSTEP_KIND_SCALAR, ByKind::Scalar(PhantomData)),
        (MIDSTEP_KIND_VECTOR2, ByKind::Vector2(PhantomData)),
        (MIDSTEP_KIND_VECTOR3, ByKind::Vector3(PhantomData)),
        (MIDSTEP_KIND_VECTOR4, ByKind::Vector4(PhantomData)),
        (MIDSTEP_KIND_ANGLE, ByKind::Angle(PhantomData)),
        (MIDSTEP_KIND_ROTATION, ByKind::Rotation(PhantomData)),
        (MIDSTEP_KIND_POSE2, ByKind::Pose2(PhantomData)),
        (MIDSTEP_KIND_POSE3, ByKind::Pose3(PhantomData)),
    ];
    choose("kind", kind, kinds)
}

/// Makes a [`ByKind`] of the same kind as `$holder` by `$make`, whose type of value is inferred.
macro_rules! map_kind {
    ($holder:expr, $it:pat => $make:expr) => {{
        use crate::kind::ByKind;
        match $holder {
            ByKind::Scalar($it) => ByKind::Scalar($make),
            ByKind::Vector2($it) => ByKind::Vector2($make),
            ByKind::Vector3($it) => ByKind::Vector3($make),
            ByKind::Vector4($it) => ByKind::Vector4($make),
            ByKind::Angle($it) => ByKind::Angle($make),
            ByKind::Rotation($it) => ByKind::Rotation($make),
            ByKind::Pose2($it) => ByKind::Pose2($make),
            ByKind::Pose3($it) => ByKind::Pose3($make),
        }
    }};
}

/// Makes a [`ByKind`] of the kind that C named.
macro_rules! of_kind {
    ($kind:expr, $make:expr) => {
        crate::kind::map_kind!(crate::kind::read_kind($kind)?, _ => $make)
    };
}

/// Does `$work` with whatever a [`ByKind`] holds.
macro_rules! each_kind {
    ($holder:expr, $it:ident => $work:expr) => {{
        use crate::kind::ByKind;
        match $holder {
            ByKind::Scalar($it) => $work,
            ByKind::Vector2($it) => $work,
            ByKind::Vector3($it) => $work,
            ByKind::Vector4($it) => $work,
            ByKind::Angle($it) => $work,
            ByKind::Rotation($it) => $work,
            ByKind::Pose2($it) => $work,
            ByKind::Pose3($it) => $work,
        }
    }};
}

/// The body of a function that does `$work`, which gives an `Outcome`, to what a handle holds.
macro_rules! edit {
    ($handle:ident, $it:ident => $work:expr) => {
        crate::boundary::guard(|| {
            let handle = crate::boundary::given(stringify!($handle), $handle)?;
            crate::kind::each_kind!(&mut handle.0, $it => $work)
        })
    };
}

/// The body of a function whose result is a value of the handle's kind. It needs an unsafe block.
macro_rules! get {
    ($handle:ident, $out:ident, $it:ident => $value:expr) => {
        crate::boundary::guard(|| {
            let handle = crate::boundary::given(stringify!($handle), $handle)?;
            let out = crate::value::Out::new($out)?;
            crate::kind::each_kind!(&handle.0, $it => out.write($value));
            Ok(())
        })
    };
}

/// The body of a function whose result has one type for every kind.
macro_rules! ask {
    ($handle:ident, $out:ident, $it:ident => $result:expr) => {
        crate::boundary::write($out, || {
            let handle = crate::boundary::given(stringify!($handle), $handle)?;
            Ok(crate::kind::each_kind!(&handle.0, $it => $result))
        })
    };
}

pub(crate) use {ask, by_kind, each_kind, edit, get, map_kind, of_kind};
