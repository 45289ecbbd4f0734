//! What is allocated, in steady frames and under floods.

use std::time::Duration;

use allocation_counter::measure;
use fastrand::Rng;
use midstep::{Playout, Pose2, Rate, Recorded, Remote, RemoteEvents, Remotes, Velocity2};

use crate::client::{Client, Frames, steady};

#[test]
fn a_steady_frame_allocates_nothing() {
    let frames = Frames::steady(144.0);
    let mut client = Client::new(&frames, steady(60));
    let (mut poses, mut events, mut out) =
        (Remotes::new(), RemoteEvents::new(), [Pose2::default(); 50]);
    let mut play = |count: u32| {
        for _ in 0..count {
            client.draw(7.0, |arrival, tick| {
                let pose = Pose2::new([tick as f32, 0.0], 0.1 * tick as f32);
                poses.record_moving(arrival, 0, pose, Velocity2::new([20.0, 0.0], 2.0));
                (1..50).for_each(|id| _ = poses.record(arrival, id, pose));
                poses.despawn_absent(arrival);
                events.record(arrival, Duration::ZERO, tick);
            });
            poses.sample_all(&client.playout, &mut out).unwrap();
            assert!(events.due(&client.playout).count() <= 1);
        }
    };
    play(1500);
    assert_eq!(measure(|| play(5000)).count_total, 0);
}

#[test]
fn memory_is_bounded_whatever_arrives() {
    // In order, backwards, the same tick and at random, all while no time passes.
    let floods: [fn(u64, &mut Rng) -> u64; 4] =
        [|n, _| n, |n, _| 1_000_000 - n, |_, _| 7, |_, rng| rng.u64(..5000)];
    for (flood, hz) in floods.into_iter().flat_map(|flood| [(flood, 20), (flood, 1_000_000)]) {
        let used = measure(|| {
            let (mut playout, mut rng) = (Playout::new(Rate::hz(hz).unwrap()), Rng::with_seed(1));
            let (mut x, mut many, mut events) =
                (Remote::new(), Remotes::new(), RemoteEvents::new());
            many.set_limit(100);
            for count in 0..60_000 {
                let arrival = playout.receive(flood(count, &mut rng));
                x.record_moving(arrival, 1.0, 1.0);
                let recorded = many.record(arrival, count, 1.0);
                assert!(many.slots() <= 100 && recorded != Recorded::NotFinite);
                events.record(arrival, Duration::from_millis(count % 4000), count);
                if count % 20_000 == 19_999 {
                    playout.advance(Duration::ZERO);
                }
            }
        });
        assert!(used.bytes_max < 1_500_000, "{} bytes at {hz} Hz", used.bytes_max);
    }
}
