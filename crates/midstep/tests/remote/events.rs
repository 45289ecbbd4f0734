//! Events in step with the picture.

use std::time::Duration;

use midstep::{Arrival, Playout, RemoteEvents};

use crate::client::{Client, Frames, sent, steady};

crate::on_any_frames![an_event_fires_once_when_the_picture_passes_it, a_jump_fires_all_in_order];

fn due(events: &mut RemoteEvents<u64>, playout: &Playout) -> Vec<u64> {
    events.due(playout).copied().collect()
}

fn an_event_fires_once_when_the_picture_passes_it(frames: &Frames) {
    // It happens at 1.02 s, and is sent again in the next four packets.
    let record = |events: &mut RemoteEvents<u64>, arrival: Arrival, tick: u64| {
        if (21..26).contains(&tick) {
            events.record(arrival, Duration::from_millis(50 * tick - 1020), 1);
        }
    };
    let seen = Client::new(frames, steady(3)).watch(2500.0, &mut RemoteEvents::new(), record, due);
    let passing = seen.partition_point(|(shot, _)| shot.drawn < 20.4);
    for (frame, (_, fired)) in seen.iter().enumerate() {
        assert_eq!(fired.len(), usize::from(frame == passing));
    }
}

fn a_jump_fires_all_in_order(frames: &Frames) {
    // Each pair of packets is swapped on the way.
    let packets = sent(20, |time| Some(if time % 100.0 == 0.0 { 90.0 } else { 30.0 }));
    let (mut client, mut events) = (Client::new(frames, packets), RemoteEvents::new());
    let record = |events: &mut RemoteEvents<u64>, arrival: Arrival, tick: u64| {
        if tick >= 60 {
            events.record(arrival, Duration::ZERO, tick);
        }
    };
    let mut seen = client.watch(5000.0, &mut events, record, due);
    client.draw(10_000.0, |arrival, tick| record(&mut events, arrival, tick));
    seen.extend(client.watch(21_000.0, &mut events, record, due));
    assert!(seen.into_iter().flat_map(|(_, fired)| fired).eq(60..400));
}
