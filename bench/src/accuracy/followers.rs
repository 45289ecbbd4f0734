//! Smoothers and springs in `f32`, against the closed forms of their motion.

use std::f64::consts::LN_2;
use std::time::Duration;

use anyhow::Result;
use bevy_math::StableInterpolate;
use midstep::{HalfLife, SlicePace, Smoother, Spring, smooth_slice, spring_slice};

use super::{row, worst};
use crate::peers::spring::{HALVING, Step};

const HALF_LIFE: f32 = 0.5;
const RATE: f64 = LN_2 / HALF_LIFE as f64;
const OMEGA: f64 = HALVING / HALF_LIFE as f64;
const PEER: [&str; 2] = ["bevy_math", "closed form with exp"];

/// Something that takes a target and the time since the last, and gives its value.
type Follower = Box<dyn FnMut(f32, Duration) -> f32>;

pub fn print() -> Result<()> {
    let half_life = HalfLife::new(HALF_LIFE)?;
    let still = |_| 1000.0;
    let smoothed = |time: f64| 1000.0 * -(-RATE * time).exp_m1();
    let sprung = |time: f64| 1000.0 * (1.0 - (1.0 + OMEGA * time) * (-OMEGA * time).exp());
    let smoother = |follow: fn(&mut Smoother<f32>, f32, Duration) -> f32| {
        move || -> Follower {
            let mut smoother = Smoother::new(0.0, half_life);
            Box::new(move |target, elapsed| follow(&mut smoother, target, elapsed))
        }
    };
    let spring = |follow: fn(&mut Spring<f32>, f32, Duration) -> f32| {
        move || -> Follower {
            let mut spring = Spring::new(0.0, half_life);
            Box::new(move |target, elapsed| follow(&mut spring, target, elapsed))
        }
    };

    let peers = [(PEER[0], error(nudged, still, smoothed))];
    row("Smoother, 0 to 1000", error(smoother(Smoother::follow), still, smoothed), &peers);
    row("smooth_slice, 0 to 1000", error(slice_smoothed, still, smoothed), &peers);
    let peers = [(PEER[1], error(stepped, still, sprung))];
    row("Spring, 0 to 1000", error(spring(Spring::follow), still, sprung), &peers);
    row("spring_slice, 0 to 1000", error(slice_sprung, still, sprung), &peers);

    let moving = |time: f64| 10.0 * time;
    let trailing = |time: f64| 10.0 * (time + (-RATE * time).exp_m1() / RATE);
    let ours = error(smoother(Smoother::follow_moving), moving, trailing);
    row("Smoother, target at 10 a second", ours, &[(PEER[0], error(nudged, moving, trailing))]);
    Ok(())
}

/// The worst over 20 seconds from rest at 0, at each of four frame rates.
fn error(new: impl Fn() -> Follower, target: fn(f64) -> f64, exact: fn(f64) -> f64) -> f64 {
    worst([30, 60, 144, 1000].into_iter().flat_map(|fps| {
        let (mut follow, elapsed) = (new(), Duration::from_secs(1) / fps);
        let times = (1..=20 * fps).map(move |frame| (elapsed * frame).as_secs_f64());
        times.map(move |time| f64::from(follow(target(time) as f32, elapsed)) - exact(time))
    }))
}

fn nudged() -> Follower {
    let mut value = 0.0_f32;
    Box::new(move |target, elapsed| {
        value.smooth_nudge(&target, RATE as f32, elapsed.as_secs_f32());
        value
    })
}

fn stepped() -> Follower {
    let (mut value, mut velocity) = (0.0, 0.0);
    Box::new(move |target, elapsed| {
        Step::new(HALF_LIFE, elapsed.as_secs_f32()).follow(&mut value, &mut velocity, target);
        value
    })
}

fn slice_smoothed() -> Follower {
    let (mut value, pace) = ([0.0], SlicePace::HalfLives(&[HALF_LIFE]));
    Box::new(move |target, elapsed| {
        smooth_slice(&mut value, &[target], pace, elapsed).expect("equal lengths");
        value[0]
    })
}

fn slice_sprung() -> Follower {
    let (mut value, mut velocity, pace) = ([0.0], [0.0], SlicePace::HalfLives(&[HALF_LIFE]));
    Box::new(move |target, elapsed| {
        spring_slice(&mut value, &mut velocity, &[target], pace, elapsed).expect("equal lengths");
        value[0]
    })
}
