use fastrand::Rng;
use midstep::{Playout, Pose, Pose2, Pose3, PoseOutput, RemoteEvents, Remotes};

use crate::drawing::pose;
use crate::{duration, number, rate, vector};

fn receive<P: Pose + PoseOutput<P>>(rng: &mut Rng) {
    let (mut playout, mut poses) = (Playout::new(rate(rng)), Remotes::<u8, P>::new());
    let (mut events, mut tick, mut all) = (RemoteEvents::new(), 0_u64, [P::default(); 4]);
    for _ in 0..300 {
        let leap = rng.choice([0, 1, 1, 1, 1, 3, u64::MAX, 1 << 31, 1 << 63, 70_000]).unwrap();
        tick = tick.wrapping_add(leap);
        let arrival = playout.receive(tick).with_teleports(rng.u32(..20) / 19);
        let arrival = arrival.sent_every(rng.choice([0, 0, 0, 4, u32::MAX]).unwrap());
        match rng.u8(..16) {
            0 => drop(playout.set_delay_bounds(duration(rng)..=duration(rng))),
            1 => drop(playout.set_caution(number(rng, 4))),
            2 => drop(playout.set_extrapolation(duration(rng))),
            3 => drop(playout.set_tick_bits(rng.u32(..70))),
            4 => drop(poses.despawn(arrival, rng.u8(..4))),
            5 => poses.despawn_absent(arrival),
            6 => drop(events.record(arrival, duration(rng), rng.u8(..))),
            7..11 => drop(poses.record_moving(arrival, rng.u8(..4), pose(rng), vector(rng))),
            _ => drop(poses.record(arrival, rng.u8(..4), pose(rng))),
        }
        if rng.bool() {
            playout.advance(duration(rng));
            let (_, fraction) = playout.drawn().unwrap();
            assert!((0.0..1.0).contains(&fraction), "{playout:?}");
            poses.sample_all(&playout, &mut all).unwrap();
            assert!(all.iter().all(P::all_finite), "{all:?}");
            assert!(poses.iter(&playout).all(|(_, pose)| pose.all_finite()));
            events.due(&playout).for_each(drop);
            let _ = (playout.counts(), playout.delay());
        }
    }
}

#[test]
fn remote_poses_are_always_drawn_finite() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..60 {
        receive::<Pose2<f32>>(&mut rng);
        receive::<Pose3<f64>>(&mut rng);
    }
}
