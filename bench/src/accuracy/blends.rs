//! Linear and spherical blends.

use anyhow::Result;
use fastrand::Rng;
use glam::{DQuat, FloatExt, Quat, Vec3};
use midstep::{Pose3, Rotation, blend_poses, lerp};

use super::{SAMPLES, row, worst};
use crate::crowd::rotation;
use crate::peers::pose::wide_slerp;

pub fn print() -> Result<()> {
    linear("lerp of -1000..1000", |a, b, t| (a, b, t));
    linear("lerp at t = 1", |a, b, _| (a, b, 1.0));
    linear("lerp between equal values", |a, _, t| (a, a, t));
    spherical("slerp up to 3.1 rad, rad", 3.1)?;
    spherical("slerp up to 0.01 rad, rad", 0.01)
}

fn linear(case: &str, shape: fn(f32, f32, f32) -> (f32, f32, f32)) {
    let error = |blend: fn(f32, f32, f32) -> f32| {
        let mut rng = Rng::with_seed(1);
        worst((0..SAMPLES).map(|_| {
            let [a, b] = [(); 2].map(|()| (rng.f64() * 2000.0 - 1000.0) as f32);
            let (a, b, t) = shape(a, b, rng.f32());
            let exact = f64::from(a) + f64::from(t) * (f64::from(b) - f64::from(a));
            f64::from(blend(a, b, t)) - exact
        }))
    };
    let vector = error(|a, b, t| Vec3::splat(a).lerp(Vec3::splat(b), t).x);
    row(case, error(lerp), &[("glam f32", error(FloatExt::lerp)), ("glam Vec3", vector)]);
}

/// The angle between two rotations, whatever the lengths of their quaternions.
fn angle(a: DQuat, b: DQuat) -> f64 {
    let step = b * a.conjugate();
    2.0 * step.xyz().length().atan2(step.w.abs())
}

/// A share of the turn from `a` to `b`, about its axis.
fn exact(a: DQuat, b: DQuat, t: f64) -> DQuat {
    let step = b * a.conjugate();
    let axis = step.xyz().normalize_or_zero() * step.w.signum();
    DQuat::from_scaled_axis(axis * angle(a, b) * t) * a
}

fn spherical(case: &str, widest: f32) -> Result<()> {
    let (rng, mut errors) = (&mut Rng::with_seed(2), [0.0; 4]);
    for _ in 0..SAMPLES / 8 {
        let (from, t) = ([(); 8].map(|()| rotation(rng)), rng.f32());
        let to = from.map(|from| {
            let turn = rotation(rng).rotate([widest * rng.f32(), 0.0, 0.0]);
            Rotation::from_scaled_axis(turn).compose(from)
        });
        let poses = [from, to].map(|all| all.map(|rotation| Pose3::new([0.0_f32; 3], rotation)));
        let mut ours = poses[0];
        blend_poses(&poses[0], &poses[1], t, &mut ours)?;
        let (from, to) = (from.map(Quat::from), to.map(Quat::from));
        for (lane, wide) in wide_slerp(from, to, t).into_iter().enumerate() {
            let (a, b) = (from[lane], to[lane]);
            let exact = exact(a.as_dquat(), b.as_dquat(), t.into());
            let results = [ours[lane].rotation.into(), a.slerp(b, t), a.lerp(b, t), wide];
            for (error, result) in errors.iter_mut().zip(results) {
                *error = worst([*error, angle(exact, result.as_dquat())]);
            }
        }
    }
    let [ours, slerp, nlerp, wide] = errors;
    row(case, ours, &[("glam slerp", slerp), ("glam nlerp", nlerp), ("ultraviolet", wide)]);
    Ok(())
}
