//! Calls for one value.

use std::f64::consts::LN_2;
use std::hint::black_box;

use bevy_curve::{
    CubicInOutCurve, Curve, EaseFunction, ElasticOutCurve, ExponentialOutCurve, SineInOutCurve,
};
use glam::{Quat, Vec3};
use midstep::{Easing, HalfLife, Pose3, lerp};

use super::easings::segment;
use super::followers::{ELAPSED, half_lives};
use super::{ITEMS, Job, Outcome, agree, fractions, job};
use crate::crowd::{numbers, ticks};
use crate::peers::pose::GlamPose;
use crate::timing::race;

macro_rules! ease {
    ($id:literal, $easing:ident, $curve:ident, $allowed:literal) => {
        job($id, "bevy_curve's unit struct", || {
            let peer = |t: &f32| $curve.sample_clamped(*t);
            one_by_one(&fractions(4), |t| Easing::$easing.ease(*t), peer, $allowed)
        })
    };
}

pub const CALLS: &[Job] = &[
    job("lerp_vec3", "glam", vector),
    job("slerp", "glam", rotation),
    ease!("sine_in_out", SINE_IN_OUT, SineInOutCurve, 1e-6),
    ease!("cubic_in_out", CUBIC_IN_OUT, CubicInOutCurve, 1e-6),
    ease!("expo_out", EXPO_OUT, ExponentialOutCurve, 1e-6),
    ease!("elastic_out", ELASTIC_OUT, ElasticOutCurve, 1e-3),
    job("chosen_easing", "bevy_curve's enum", chosen_easing),
    job("css_f32", "bevy_curve", css_f32),
    job("css_f64", "kurbo solve_cubic", css_f64),
    job("fraction", "std exp_m1", fraction),
];

/// The barrier keeps the compiler from turning the calls into one batch.
#[inline(always)]
fn each<I, O>(inputs: &[I], out: &mut [O], mut call: impl FnMut(&I) -> O) {
    for (input, out) in black_box(inputs).iter().zip(black_box(out)) {
        *out = call(input);
        black_box(());
    }
}

/// A result whose numbers can be compared.
pub trait Answer: Copy + Default {
    fn numbers(self) -> impl Iterator<Item = f32>;
}

macro_rules! answers {
    ($($type:ty: $value:ident => $numbers:expr;)*) => {$(
        impl Answer for $type {
            fn numbers(self) -> impl Iterator<Item = f32> {
                let $value = self;
                $numbers.into_iter()
            }
        }
    )*};
}
answers! {
    f32: x => [x];
    f64: x => [x as f32];
    [f64; 2]: point => point.map(|x| x as f32);
    Vec3: vector => vector.to_array();
    Quat: rotation => numbers(Pose3::new([0.0; 3], rotation.into()));
    Pose3: pose => numbers(pose);
    GlamPose: pose => numbers(pose.into());
}

/// Compares and times two runs of calls, each of which fills its slice.
fn runs<A: Answer, B: Answer>(
    mut ours: impl FnMut(&mut [A]),
    mut peer: impl FnMut(&mut [B]),
    allowed: f64,
) -> Outcome {
    let (mut got, mut expected) = (vec![A::default(); ITEMS], vec![B::default(); ITEMS]);
    ours(&mut got);
    peer(&mut expected);
    let (a, b) = (got.iter().flat_map(|a| a.numbers()), expected.iter().flat_map(|b| b.numbers()));
    let error = agree(a, b, allowed)?;
    Ok((race(ITEMS, || ours(&mut got), || peer(&mut expected)), error))
}

/// One call for each of [`ITEMS`] inputs.
pub fn one_by_one<I, A: Answer>(
    inputs: &[I],
    mut ours: impl FnMut(&I) -> A,
    mut peer: impl FnMut(&I) -> A,
    allowed: f64,
) -> Outcome {
    runs(|out| each(inputs, out, &mut ours), |out| each(inputs, out, &mut peer), allowed)
}

/// Pairs of one part of a pose, each with its own fraction.
fn blends<T>(part: impl Fn(GlamPose) -> T) -> Vec<(T, T, f32)> {
    let [from, to] = ticks(ITEMS);
    let pairs = from.into_iter().zip(to).zip(fractions(4));
    pairs.map(|((from, to), t)| (part(from.into()), part(to.into()), t)).collect()
}

fn vector() -> Outcome {
    let inputs = blends(|pose| pose.position);
    one_by_one(&inputs, |&(a, b, t)| lerp(a, b, t), |&(a, b, t)| a.lerp(b, t), 1e-6)
}

fn rotation() -> Outcome {
    let inputs = blends(|pose| pose.rotation);
    one_by_one(&inputs, |&(a, b, t)| lerp(a, b, t), |&(a, b, t)| a.slerp(b, t), 1e-5)
}

/// An easing that is not known until run time.
fn chosen_easing() -> Outcome {
    let (ours, peer) = black_box((Easing::SINE_IN_OUT, EaseFunction::SineInOut));
    one_by_one(&fractions(4), |t| ours.ease(*t), |t| peer.sample_clamped(*t), 1e-6)
}

fn css_f32() -> Outcome {
    let (ours, peer) = black_box((Easing::EASE, segment(&Easing::EASE)));
    one_by_one(&fractions(4), |t| ours.ease(*t), |t| peer.ease(*t), 3e-5)
}

fn css_f64() -> Outcome {
    let ours = black_box(Easing::EASE);
    let [x1, y1, x2, y2] = ours.handles().expect("a Bezier easing");
    let powers = |a: f64, b: f64| [3.0 * a, 3.0 * b - 6.0 * a, 1.0 + 3.0 * (a - b)];
    let (x, y) = (powers(x1, x2), powers(y1, y2));
    let peer = |t: &f32| {
        let roots = kurbo::common::solve_cubic(-f64::from(*t), x[0], x[1], x[2]);
        let s = roots.into_iter().find(|s| (0.0..=1.0).contains(s)).unwrap_or(f64::NAN);
        s * (y[0] + s * (y[1] + s * y[2]))
    };
    one_by_one(&fractions(4), |t| ours.ease(f64::from(*t)), peer, 1e-7)
}

fn checked_half_lives() -> Result<Vec<HalfLife>, midstep::Error> {
    half_lives().into_iter().map(HalfLife::new).collect()
}

fn fraction() -> Outcome {
    let elapsed = black_box(ELAPSED);
    let peer = |half: &HalfLife| -(-LN_2 * elapsed.as_secs_f64() / half.seconds()).exp_m1();
    one_by_one(&checked_half_lives()?, |half| half.fraction(elapsed), peer, 1e-7)
}
