//! Calls for one value.

use std::f64::consts::LN_2;
use std::hint::black_box;

use bevy_curve::{
    CubicInOutCurve, Curve, EaseFunction, ElasticOutCurve, ExponentialOutCurve, SineInOutCurve,
};
use bevy_math::StableInterpolate;
use glam::{Quat, Vec3};
use midstep::{Displace, Easing, HalfLife, Pose3, Smoother, Spring, lerp};

use super::easings::segment;
use super::followers::{ELAPSED, half_lives};
use super::{ITEMS, Job, Outcome, agree, fractions, job, lookups};
use crate::crowd::{numbers, ticks};
use crate::peers::pose::GlamPose;
use crate::peers::spring::Step;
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
    job("short_path", "kurbo inv_arclen", || lookups::path(8)),
    job("fraction", "std exp_m1", fraction),
    job("smoother_f32", "bevy_math smooth_nudge", smoother),
    job("spring_f32", "the closed form with exp", spring),
    job("spring_pose", "the closed form with glam", spring_pose),
];

/// The barrier keeps the compiler from turning the calls into one batch.
#[inline(always)]
pub fn each<I, O>(inputs: &[I], out: &mut [O], mut call: impl FnMut(&I) -> O) {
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

/// Each run is a frame for many followers, whose targets change places so that they never arrive.
fn frames<S, T, A>(
    mut states: Vec<S>,
    mut targets: [Vec<T>; 2],
    follow: impl Fn(&mut S, &T) -> A,
) -> impl FnMut(&mut [A]) {
    move |out| {
        targets.swap(0, 1);
        for ((state, target), out) in states.iter_mut().zip(&targets[0]).zip(black_box(out)) {
            *out = follow(state, target);
            black_box(());
        }
    }
}

fn smoother() -> Outcome {
    let (halves, elapsed) = (checked_half_lives()?, black_box(ELAPSED));
    let ours = halves.iter().map(|half| Smoother::new(0.0, *half)).collect();
    let peer = halves.iter().map(|half| (0.0_f32, (LN_2 / half.seconds()) as f32)).collect();
    runs(
        frames(ours, [8, 9].map(fractions), |smoother, target| smoother.follow(*target, elapsed)),
        frames(peer, [8, 9].map(fractions), |(value, rate), target| {
            value.smooth_nudge(target, *rate, elapsed.as_secs_f32());
            *value
        }),
        1e-6,
    )
}

fn springs<T: Displace + Answer, P: Answer, V: Default>(
    targets: ([Vec<T>; 2], [Vec<P>; 2]),
    follow: impl Fn(Step, &mut P, &mut V, &P),
) -> Outcome {
    let elapsed = black_box(ELAPSED);
    let ours =
        targets.0[0].iter().zip(checked_half_lives()?).map(|(at, half)| Spring::new(*at, half));
    let peer = targets.1[0].iter().zip(half_lives()).map(|(at, half)| (*at, V::default(), half));
    let (ours, peer) = (ours.collect(), peer.collect());
    runs(
        frames(ours, targets.0, |spring, target| spring.follow(*target, elapsed)),
        frames(peer, targets.1, |(value, velocity, half_life), target| {
            follow(Step::new(*half_life, elapsed.as_secs_f32()), value, velocity, target);
            *value
        }),
        1e-5,
    )
}

fn spring() -> Outcome {
    let targets = [8, 9].map(fractions);
    springs((targets.clone(), targets), |step, x: &mut f32, v, target| step.follow(x, v, *target))
}

fn spring_pose() -> Outcome {
    let targets = ticks(ITEMS);
    let peer = targets.each_ref().map(|poses| GlamPose::all(poses));
    springs((targets, peer), Step::follow_pose)
}
