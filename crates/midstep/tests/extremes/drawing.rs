use fastrand::Rng;
use midstep::{
    Bodies, BodyId, Frame, Mode, Pose, Pose2, Pose3, PoseOutput, Tick, Tracked, Vector, blend_poses,
};

use crate::{frame, number, tick, vector};

pub fn pose<P: Pose>(rng: &mut Rng) -> P {
    P::default().displaced(&vector(rng))
}

/// Usually the next tick, since only consecutive records are blended.
fn next(rng: &mut Rng, last: Tick) -> Tick {
    let number = last.number().wrapping_add(rng.u64(..2));
    if rng.u8(..8) == 0 { tick(rng) } else { Tick::new(number, last.rate()) }
}

fn mode(rng: &mut Rng) -> Mode {
    *rng.choice(Mode::ALL.iter()).unwrap()
}

/// Half way from a frame to the end of its tick.
fn later(frame: Frame) -> Frame {
    Frame::new(frame.last_tick(), frame.alpha_f64().midpoint(1.0)).unwrap()
}

/// A velocity may overflow, but is never NaN, and is zero only for a body that stays where it is.
fn check_velocity<P: Pose>(velocity: P::Delta, frame: Frame, drawn: P, later: P) {
    let parts = |delta: P::Delta| (0..P::Delta::LEN).map(move |index| delta.component(index));
    assert!(!parts(velocity).any(f64::is_nan), "{drawn:?} at {frame:?}");
    if parts(velocity).all(|part| part == 0.0) {
        // A slower motion than this underflows when a tick lasts for years.
        let stays = |part: f64| part.abs() < 1e-6 * frame.last_tick().dt_f64().max(1.0);
        assert!(parts(drawn.delta_to(&later)).take(2).all(stays), "{drawn:?} to {later:?}");
    }
}

fn track<P: Pose>(rng: &mut Rng) {
    let (mut tracked, mut now) = (Tracked::new(P::default()), tick(rng));
    for _ in 0..5_000 {
        now = next(rng, now);
        let (value, other, velocity): (P, P, _) = (pose(rng), pose(rng), vector(rng));
        match rng.u8(..8) {
            0 | 1 => drop(tracked.record(now, value)),
            2 => drop(tracked.record_moving(now, value, velocity)),
            3 => drop(tracked.record_predicted(now, value, other)),
            4 => drop(tracked.teleport(value)),
            5 => drop(tracked.teleport_moving(now, value, velocity)),
            6 => drop(tracked.carry(|pose| pose.displaced(&velocity))),
            _ => tracked.set_mode(mode(rng)),
        }
        let frame = frame(rng, now);
        assert!(tracked.sample(frame).all_finite(), "{tracked:?} at {frame:?}");
        check_velocity(
            tracked.velocity(frame),
            frame,
            tracked.sample(frame),
            tracked.sample(later(frame)),
        );
    }
}

fn crowd<P: Pose + PoseOutput<P>>(rng: &mut Rng) {
    let (mut bodies, mut now) = (Bodies::<P>::new(), tick(rng));
    let (mut all, mut changed) = ([P::default(); 20], [P::default(); 20]);
    for _ in 0..2_000 {
        now = next(rng, now);
        let slots = bodies.slots();
        let id = bodies.id_at(rng.usize(..20)).unwrap_or(BodyId::from_bits(rng.u64(..)));
        let poses: Vec<P> = (0..21).map(|_| pose(rng)).collect();
        let velocities: Vec<P::Delta> = (0..21).map(|_| vector(rng)).collect();
        let given = |count: usize, is_given: bool| is_given.then(|| &velocities[..count]);
        match rng.u8(..14) {
            0 if slots < 20 => drop(bodies.insert(poses[0], mode(rng))),
            1 if slots < 20 => drop(bodies.insert_moving(now, poses[0], velocities[0], mode(rng))),
            2 => drop(bodies.remove(id)),
            3 => drop(bodies.set_mode(id, mode(rng))),
            4 => drop(bodies.teleport(id, poses[0])),
            5 => drop(bodies.teleport_moving(now, id, poses[0], velocities[0])),
            6 => drop(bodies.carry(id, poses[0])),
            7 => drop(bodies.carry_all(poses[0])),
            8 => drop(bodies.record_predicted(now, id, poses[0], poses[1])),
            9 => drop(bodies.record_many(now, &[id, id], &poses[..2], given(2, rng.bool()))),
            10 => assert!(bodies.reserve(usize::MAX).is_err()),
            _ => drop(bodies.record_all(now, &poses[..slots], given(slots, rng.bool()))),
        }
        let frame = frame(rng, now);
        bodies.sample_all(frame, &mut all).unwrap();
        bodies.sample_changed(frame, &mut changed).unwrap().for_each(drop);
        assert!(all.iter().all(P::all_finite), "{all:?}");
        assert_eq!(all, changed);
        assert!(bodies.sample_chunk(frame, usize::MAX, &mut all).is_err());
        if let Ok(velocity) = bodies.velocity(frame, id) {
            check_velocity(
                velocity,
                frame,
                all[id.index()],
                bodies.sample(later(frame), id).unwrap(),
            );
        }

        let alpha = number(rng, 4);
        let blended = blend_poses(&poses[..20], &poses[1..], alpha, &mut all);
        assert_eq!(blended.is_ok(), alpha.is_finite());
        all = changed;
    }
}

#[test]
fn a_tracked_pose_is_always_drawn_finite() {
    let mut rng = Rng::with_seed(6);
    track::<Pose2<f32>>(&mut rng);
    track::<Pose3<f32>>(&mut rng);
    track::<Pose3<f64>>(&mut rng);
}

#[test]
fn bodies_are_always_drawn_finite() {
    let mut rng = Rng::with_seed(7);
    crowd::<Pose2<f64>>(&mut rng);
    crowd::<Pose3<f32>>(&mut rng);
}
