//! Tick numbers that wrap, leap, repeat and restart.

use midstep::Remote;

use crate::client::{Client, Frames, Packet, sent, starved, steady};

crate::on_any_frames![
    a_wrap_is_one_step,
    a_wild_stamp_is_ignored,
    a_restart_is_found_within_a_second,
    a_wild_first_stamp_does_not_freeze_playback,
    a_sender_may_skip_ticks_or_stamp_in_ms,
];

fn renumbered(packets: Vec<Packet>, number: impl Fn(u64) -> u64) -> Vec<Packet> {
    packets.into_iter().map(|(time, tick)| (time, number(tick))).collect()
}

fn a_wrap_is_one_step(frames: &Frames) {
    let plain = Client::new(frames, steady(10)).run(9000.0);
    for bits in [8, 16, 32, 64] {
        let mask = u64::MAX >> (64 - bits);
        let first = mask - 70;
        let mut client =
            Client::new(frames, renumbered(steady(10), |n| n.wrapping_add(first) & mask));
        client.playout.set_tick_bits(bits).unwrap();
        let seen = client.watch(
            9000.0,
            &mut Remote::new(),
            |x, arrival, tick| _ = x.record(arrival, (tick.wrapping_sub(first) & mask) as f64),
            |x, playout| (x.sample(playout).unwrap(), playout.drawn().unwrap().0),
        );
        for ((_, (x, tick)), plain) in seen.into_iter().zip(&plain) {
            assert!((x - plain.drawn).abs() < 1e-9, "{bits} bits: {x} for {plain:?}");
            assert_eq!(tick, (plain.drawn as u64).wrapping_add(first) & mask);
        }
    }
}

fn a_wild_stamp_is_ignored(frames: &Frames) {
    let drawn = |client: &mut Client| -> Vec<f64> {
        let record = |x: &mut Remote<f64>, arrival, tick| _ = x.record(arrival, tick as f64);
        let seen =
            client.watch(12_000.0, &mut Remote::new(), record, |x, playout| x.sample(playout));
        seen.into_iter().map(|(_, x)| x.unwrap()).collect()
    };
    let plain = drawn(&mut Client::new(frames, steady(13)));
    for wild in [3, 230, 10_000, 1 << 40, u64::MAX] {
        let mut client = Client::new(frames, [steady(13), vec![(10_010.0, wild)]].concat());
        assert_eq!(drawn(&mut client), plain, "stamp {wild}");
        assert_eq!(client.playout.counts().wild, 1, "stamp {wild}");
    }
}

fn a_restart_is_found_within_a_second(frames: &Frames) {
    // From the start, from a moment ago, and from far ahead.
    for (restart, first) in [(200, 0), (60, 0), (200, 170), (200, 5000), (200, 1 << 50)] {
        let number = |tick: u64| tick.checked_sub(restart).map_or(tick, |since| first + since);
        let mut client = Client::new(frames, renumbered(steady(20), number));
        client.run(50.0 * restart as f64 + 1030.0);
        let shots = client.run(19_000.0);
        let behind = |now: f64, drawn: f64| now - 50.0 * (drawn - first as f64 + restart as f64);
        let found = shots.iter().all(|shot| (30.0..130.0).contains(&behind(shot.now, shot.drawn)));
        assert!(found, "{first} at {restart}: {:?}", shots[0]);
        assert_eq!(
            (starved(&shots), client.playout.counts().jumps),
            (0.0, 1),
            "{first} at {restart}"
        );
    }
}

fn a_wild_first_stamp_does_not_freeze_playback(frames: &Frames) {
    let mut client = Client::new(frames, [vec![(0.0, 1 << 20)], steady(3)].concat());
    let shot = *client.run(1030.0).last().unwrap();
    assert!((30.0..130.0).contains(&shot.behind()), "{shot:?}");
}

fn a_sender_may_skip_ticks_or_stamp_in_ms(frames: &Frames) {
    for (hz, stride) in [(60, 3), (1000, 50)] {
        let mut client = Client::at(hz, frames, renumbered(steady(10), |tick| 777 + tick * stride));
        client.run(2000.0);
        let shots = client.run(9000.0);
        assert!(shots.iter().all(|shot| !shot.starving && shot.delay < 85.0), "{hz} Hz");
        assert_eq!(client.playout.counts().lost, 0);
    }
}

#[test]
fn late_lost_and_duplicate_packets_are_counted() {
    let mut packets = sent(10, |time| match time as u64 / 50 {
        40 | 41 | 120 => None,
        80 => Some(700.0),
        _ => Some(30.0),
    });
    packets.extend([(3000.0, 58), (3001.0, 58)]);
    let frames = Frames::steady(144.0);
    let mut client = Client::new(&frames, packets);
    let delay = std::time::Duration::from_millis(300);
    client.playout.set_delay_bounds(delay..=delay).unwrap();
    client.run(10_000.0);
    let counts = client.playout.counts();
    let found = [counts.received, counts.lost, counts.late, counts.duplicate, counts.wild];
    assert_eq!(found, [199, 3, 1, 2, 0]);
}
