//! Many values by id.

use std::time::Duration;

use fastrand::Rng;
use midstep::{Arrival, Displace, Playout, Pose3, Recorded, Remotes, Rotation, Velocity3};

use crate::client::{Client, Frames, sent, steady};

fn pose(id: u32, tick: u64) -> Pose3 {
    let t = tick as f32 / 20.0;
    let turn = Rotation::from_scaled_axis([0.0, (id % 5) as f32 * t.sin(), 0.0]);
    Pose3::new([id as f32, t, t.cos()], turn)
}

/// Records one of every sort of body: plain, curved, slow, seldom changed, teleporting and short-lived.
fn record(poses: &mut Remotes<u32, Pose3>, arrival: Arrival, tick: u64) {
    for id in 0..70 {
        let (pose, phase) = (pose(id, tick), (tick + u64::from(id)) as u32);
        match id % 7 {
            0 => poses.record_moving(arrival, id, pose, Velocity3::new([0.0, 1.0, 0.1], [0.0; 3])),
            1 if phase % 4 == 0 => poses.record(arrival.sent_every(4), id, pose),
            2 if phase % 30 == 0 => poses.record(arrival, id, pose),
            3 => poses.record(arrival.with_teleports(phase / 25), id, pose),
            4 if phase % 20 == 0 => poses.despawn(arrival, id),
            4 if phase % 20 > 8 => poses.record(arrival, id, pose),
            5 => poses.record(
                arrival,
                id,
                Pose3 { scale: [1.0, 1.0 - (phase & 8) as f32, 1.0], ..pose },
            ),
            6 => poses.record(arrival, id, pose),
            _ => continue,
        };
    }
}

#[test]
fn the_batch_draws_what_single_samples_do() {
    for (seed, frames) in (0..).zip(Frames::synthetic()) {
        let mut rng = Rng::with_seed(seed);
        let packets = sent(8, |_| (rng.f64() > 0.15).then(|| 250.0 * rng.f64().powi(6)));
        let mut client = Client::new(&frames, packets);
        client.playout.set_extrapolation(Duration::from_millis(60 * (seed % 2))).unwrap();
        client.playout.set_caution(0.1).unwrap();
        // From just in time to more packets ahead of the picture than are gathered early.
        let least = Duration::from_millis([0, 150, 600][seed as usize % 3]);
        client.playout.set_delay_bounds(least..=Duration::from_secs(1)).unwrap();
        let compare = |poses: &mut Remotes<u32, Pose3>, playout: &Playout| {
            let (mut all, mut matrices) = ([Pose3::default(); 70], [[[0.0_f32; 4]; 3]; 70]);
            poses.sample_all(playout, &mut all).unwrap();
            poses.sample_all(playout, &mut matrices).unwrap();
            for index in 0..poses.slots() {
                let (id, batch) = (poses.id_at(index).unwrap(), all[index]);
                assert_eq!(matrices[index].map(|row| row[3]), batch.position);
                let Some(single) = poses.sample(playout, id) else {
                    assert_eq!(batch.scale, [0.0; 3], "body {id}");
                    continue;
                };
                let error = single.delta_to(&batch);
                let parts = [error.linear, error.angular, error.scale];
                // A few roundings of an `f32` up to 70.
                assert!(
                    parts.as_flattened().iter().all(|part| part.abs() < 2e-5),
                    "{id}: {error:?}"
                );
            }
        };
        client.watch(8500.0, &mut Remotes::new(), record, compare);
    }
}

#[test]
fn an_id_that_a_full_packet_leaves_out_despawns_at_that_tick() {
    let frames = Frames::steady(144.0);
    let packets = sent(4, |time| Some(if time == 1900.0 { 600.0 } else { 30.0 }));
    let seen = Client::new(&frames, packets).watch(
        3500.0,
        &mut Remotes::new(),
        |players, arrival, tick| {
            players.record(arrival, "ada", 1.0);
            if (20..40).contains(&tick) {
                players.record(arrival, "bo", 2.0);
            }
            players.despawn_absent(arrival);
        },
        |players, playout| players.iter(playout).map(|(id, _)| *id).collect::<Vec<_>>(),
    );
    for (shot, ids) in seen {
        assert_eq!(ids, ["ada", "bo"][..1 + usize::from((20.0..40.0).contains(&shot.drawn))]);
    }
}

#[test]
fn the_places_of_despawned_ids_are_used_again() {
    let (frames, mut bullets) = (Frames::steady(60.0), Remotes::new());
    let record = |bullets: &mut Remotes<u64, f64>, arrival, tick: u64| {
        for id in tick..tick + 10 {
            assert_eq!(bullets.record(arrival, id, id as f64), Recorded::Kept);
        }
        bullets.despawn_absent(arrival);
    };
    Client::new(&frames, steady(61)).watch(60_000.0, &mut bullets, record, |bullets, playout| {
        let (tick, _) = playout.drawn().unwrap();
        let mut ids: Vec<u64> = bullets.iter(playout).map(|(&id, x)| id.max(x as u64)).collect();
        ids.sort_unstable();
        assert!(ids.into_iter().eq(tick..tick + 10));
    });
    // Ten alive, and those of the last 5 s and the delay.
    assert!(bullets.slots() <= 115, "{}", bullets.slots());
}
