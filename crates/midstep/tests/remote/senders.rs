//! Senders that pause, restart, change their pace, or use more than one packet or channel.

use std::time::Duration;

use midstep::{Remote, Remotes};

use crate::client::{Client, Frames, sent, starved, steady};

crate::on_any_frames![
    a_paused_sender_is_followed_again,
    old_packets_in_a_pause_are_no_restart,
    a_change_of_send_rate_loses_no_packets,
    a_restart_ends_the_far_bodies_too,
    a_body_moves_evenly_when_its_part_of_a_tick_is_lost,
];

fn a_paused_sender_is_followed_again(frames: &Frames) {
    for (pause, guess) in [(100.0, 0), (3000.0, 0), (100.0, 200), (3000.0, 200)] {
        let packets = sent(20, |time| Some(if time < 5000.0 { 30.0 } else { 30.0 + pause }));
        let mut client = Client::new(frames, packets);
        client.playout.set_extrapolation(Duration::from_millis(guess)).unwrap();
        client.run(10_000.0 + pause);
        let shots = client.run(19_000.0 + pause);
        // A frame may be longer than any that the playout has learned from.
        assert!(starved(&shots) <= frames.longest(), "{pause} ms, guessing {guess}");
        assert!(shots.iter().all(|shot| shot.behind() < pause + 150.0), "{pause} ms");
        assert_eq!(client.playout.counts().restarts, 0);
    }
}

fn old_packets_in_a_pause_are_no_restart(frames: &Frames) {
    // The sender stops at tick 199, which arrives at 9980 ms.
    let now_and_then = vec![(10_100.0, 170), (10_500.0, 180), (10_900.0, 190)];
    let in_bursts = vec![(10_100.0, 190), (10_101.0, 191), (10_800.0, 192), (10_801.0, 193)];
    let mut heartbeat = vec![(9990.0, 197), (9991.0, 198)];
    heartbeat.extend((0..40).map(|beat| (10_030.0 + 50.0 * f64::from(beat), 199)));
    for again in [now_and_then, in_bursts, heartbeat] {
        let mut client = Client::new(frames, [steady(10), again.clone()].concat());
        let seen = client.watch(
            13_000.0,
            &mut Remote::new(),
            |x, arrival, tick| _ = x.record(arrival, tick as f64),
            |x, playout| x.sample(playout).unwrap(),
        );
        assert!(seen.iter().map(|(shot, _)| shot.drawn).is_sorted(), "{again:?}");
        assert!(seen.iter().all(|(shot, x)| (x - shot.drawn).abs() < 1e-9), "{again:?}");
        assert_eq!(client.playout.counts().restarts, 0, "{again:?}");
    }
}

fn a_change_of_send_rate_loses_no_packets(frames: &Frames) {
    for (before, after) in [(6, 1), (3, 2), (1, 6), (2, 3)] {
        let is_sent = |tick: &u64| tick.is_multiple_of(if *tick < 600 { before } else { after });
        let ticks = (0..1200).filter(is_sent).filter(|&tick| tick != 480 && tick != 900);
        let packets = ticks.map(|tick| (tick as f64 / 0.06 + 30.0, tick)).collect();
        let mut client = Client::at(60, frames, packets);
        client.run(19_000.0);
        assert_eq!(client.playout.counts().lost, 2, "one tick in {before}, then in {after}");
    }
}

fn a_restart_ends_the_far_bodies_too(frames: &Frames) {
    let packets = steady(15).into_iter().map(|(time, n)| (time, (n + 9800) % 10_000)).collect();
    let seen = Client::new(frames, packets).watch(
        14_000.0,
        &mut Remotes::new(),
        |bodies, arrival, tick| {
            if tick.is_multiple_of(4) {
                let id = if tick >= 9800 { "old" } else { "new" };
                bodies.record(arrival.sent_every(4), id, 0.0);
            }
            bodies.despawn_absent(arrival);
        },
        |bodies, playout| bodies.iter(playout).map(|(&id, _)| id).collect::<Vec<_>>(),
    );
    for (shot, ids) in seen {
        if (1000.0..10_000.0).contains(&shot.now) {
            assert_eq!(ids, ["old"], "{shot:?}");
        } else if shot.now > 11_500.0 {
            assert_eq!(ids, ["new"], "{shot:?}");
        }
    }
}

fn a_body_moves_evenly_when_its_part_of_a_tick_is_lost(frames: &Frames) {
    let mut client = Client::new(frames, steady(6));
    let delay = Duration::from_millis(300);
    client.playout.set_delay_bounds(delay..=delay).unwrap();
    let seen = client.watch(
        5000.0,
        &mut Remote::new(),
        |x, arrival, tick| {
            _ = (tick % 7 != 6).then(|| x.record(arrival.sent_every(1), tick as f64))
        },
        |x, playout| x.sample(playout).unwrap(),
    );
    for (shot, x) in seen {
        assert!((x - shot.drawn).abs() < 1e-9, "{x} in {shot:?}");
    }
}
