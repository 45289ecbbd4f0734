//! Smoothing and springs over slices, with a half-life each.

use std::f32::consts::LN_2;
use std::hint::black_box;
use std::time::Duration;

use bevy_math::StableInterpolate;
use midstep::{SlicePace, smooth_slice, spring_slice};

use super::{ITEMS, Outcome, agree, fractions};
use crate::peers::spring::Step;
use crate::timing::race;

pub const ELAPSED: Duration = Duration::from_nanos(1_000_000_000 / 144);

/// From 0.05 to 1 second.
pub fn half_lives() -> Vec<f32> {
    fractions(7).iter().map(|fraction| 0.05 + 0.95 * fraction).collect()
}

/// Values and velocities.
type State = [Vec<f32>; 2];

/// The targets change places each frame. Values that arrived would leave the peer working in
/// denormal numbers, which are slow.
fn against(ours: impl Fn(&mut State, &[f32]), peer: impl Fn(&mut State, &[f32])) -> Outcome {
    let targets = [8, 9].map(fractions);
    let two_frames = |step: &dyn Fn(&mut State, &[f32]), state: &mut State| {
        targets.iter().for_each(|targets| step(black_box(state), targets));
    };
    let [mut moved, mut expected] = [(); 2].map(|()| [fractions(10), vec![0.0; ITEMS]]);
    for _ in 0..10 {
        two_frames(&ours, &mut moved);
        two_frames(&peer, &mut expected);
    }
    let error = agree(moved.concat(), expected.concat(), 1e-5)?;
    let times =
        race(2 * ITEMS, || two_frames(&ours, &mut moved), || two_frames(&peer, &mut expected));
    Ok((times, error))
}

pub fn smooth() -> Outcome {
    let half_lives = half_lives();
    let rates = Vec::from_iter(half_lives.iter().map(|half_life| LN_2 / half_life));
    against(
        |[values, _], targets| {
            smooth_slice(values, targets, SlicePace::HalfLives(&half_lives), black_box(ELAPSED))
                .expect("equal lengths");
        },
        |[values, _], targets| {
            let dt = black_box(ELAPSED).as_secs_f32();
            for ((value, target), rate) in values.iter_mut().zip(targets).zip(&rates) {
                value.smooth_nudge(target, *rate, dt);
            }
        },
    )
}

pub fn spring() -> Outcome {
    let half_lives = half_lives();
    against(
        |[values, velocities], targets| {
            let pace = SlicePace::HalfLives(&half_lives);
            spring_slice(values, velocities, targets, pace, black_box(ELAPSED))
                .expect("equal lengths");
        },
        |[values, velocities], targets| {
            let (dt, states) =
                (black_box(ELAPSED).as_secs_f32(), values.iter_mut().zip(velocities));
            for ((value, velocity), (target, half_life)) in
                states.zip(targets.iter().zip(&half_lives))
            {
                Step::new(*half_life, dt).follow(value, velocity, *target);
            }
        },
    )
}
