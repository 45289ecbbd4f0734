//! One value, through loss, disorder and its own pace.

use std::time::Duration;

use fastrand::Rng;
use midstep::{Arrival, Recorded, Remote};

use crate::client::{Client, Frames, Shot, sent, steady};

crate::on_any_frames![
    ticks_out_of_order_are_drawn_in_order,
    a_value_in_one_packet_of_four_moves_evenly,
    a_value_that_is_sent_on_change_holds_until_then,
    a_teleport_whose_packet_is_lost_draws_nothing_between,
    a_late_packet_does_not_revive_a_despawned_value,
    a_guess_is_capped_and_blends_back,
    a_starving_value_holds,
    a_packet_that_changes_the_picture_is_faded_in_even_if_it_is_the_last,
    a_thrown_body_flies_on_its_arc_across_a_loss,
    a_value_that_is_not_finite_is_skipped_as_if_lost,
    players_on_a_bad_link_keep_their_speed,
    physics_on_another_thread_keeps_its_speed,
];

fn watch(
    client: &mut Client,
    until: f64,
    mut record: impl FnMut(&mut Remote<f64>, Arrival, u64) -> Option<Recorded>,
) -> Vec<(Shot, Option<f64>)> {
    let record = |x: &mut Remote<f64>, arrival, tick| _ = record(x, arrival, tick);
    client.watch(until, &mut Remote::new(), record, |x, playout| x.sample(playout))
}

fn ramp(x: &mut Remote<f64>, arrival: Arrival, tick: u64) -> Option<Recorded> {
    Some(x.record(arrival, tick as f64))
}

fn fix_delay(client: &mut Client, ms: u64) {
    client.playout.set_delay_bounds(Duration::from_millis(ms)..=Duration::from_millis(ms)).unwrap();
}

/// The speed of the value in each frame, in units a tick of `step` ms.
fn speeds(seen: &[(Shot, Option<f64>)], step: f64) -> impl Iterator<Item = f64> {
    seen.windows(2)
        .map(move |pair| (pair[1].1.unwrap() - pair[0].1.unwrap()) * step / pair[1].0.elapsed)
}

fn ticks_out_of_order_are_drawn_in_order(frames: &Frames) {
    let mut client = Client::new(frames, vec![(80.0, 1), (180.0, 3), (181.0, 2), (182.0, 2)]);
    let seen = watch(&mut client, 500.0, ramp);
    assert!(seen.iter().all(|(shot, x)| (x.unwrap() - shot.drawn).abs() < 1e-12), "{seen:?}");
    assert!(seen.is_sorted_by_key(|seen| seen.1) && seen.last().unwrap().1 == Some(3.0));
    assert!(seen.iter().any(|(_, x)| (2.1..2.9).contains(&x.unwrap())));
}

fn a_value_in_one_packet_of_four_moves_evenly(frames: &Frames) {
    let seen = watch(&mut Client::new(frames, steady(10)), 9000.0, |x, arrival, tick| {
        (tick % 4 == 0).then(|| x.record(arrival.sent_every(4), tick as f64))
    });
    let settled = &seen[seen.partition_point(|(shot, _)| shot.now < 2000.0)..];
    assert!(settled.iter().all(|(shot, x)| (shot.drawn - 3.0 - x.unwrap()).abs() < 1e-9));
}

fn a_value_that_is_sent_on_change_holds_until_then(frames: &Frames) {
    let seen = watch(&mut Client::new(frames, steady(7)), 6000.0, |x, arrival, tick| {
        (tick % 100 == 0).then(|| x.record(arrival, (tick / 100) as f64))
    });
    for (shot, x) in seen {
        assert!((x.unwrap() - (shot.drawn - 99.0).clamp(0.0, 1.0)).abs() < 1e-9, "{x:?} {shot:?}");
    }
}

fn a_teleport_whose_packet_is_lost_draws_nothing_between(frames: &Frames) {
    for cap in [0, 100] {
        let mut client = Client::new(frames, sent(5, |time| (time != 3000.0).then_some(30.0)));
        client.playout.set_extrapolation(Duration::from_millis(cap)).unwrap();
        let seen = watch(&mut client, 4000.0, |x, arrival, tick| {
            let value = if tick < 60 { 1.0 } else { 500.0 };
            Some(x.record(arrival.with_teleports(u32::from(tick >= 60)), value))
        });
        let mut values: Vec<_> = seen.iter().map(|(_, x)| x.unwrap()).collect();
        values.dedup();
        assert_eq!(values, [1.0, 500.0]);
    }
}

fn a_late_packet_does_not_revive_a_despawned_value(frames: &Frames) {
    let packets = sent(5, |time| Some(if time == 1950.0 { 900.0 } else { 30.0 }));
    let mut client = Client::new(frames, packets);
    let seen = watch(&mut client, 4000.0, |x, arrival, tick| match tick {
        20..40 => Some(x.record(arrival, 7.0)),
        40 => Some(x.despawn(arrival)),
        _ => None,
    });
    for (shot, x) in seen {
        assert_eq!(x, (20.0..40.0).contains(&shot.drawn).then_some(7.0), "{shot:?}");
    }
}

fn a_guess_is_capped_and_blends_back(frames: &Frames) {
    // It moves at 10 m/s, and stops at 30 m just as the link falls silent for 400 ms.
    let packets = sent(8, |time| (!(3001.0..3400.0).contains(&time)).then_some(30.0));
    let mut client = Client::new(frames, packets);
    client.playout.set_extrapolation(Duration::from_millis(100)).unwrap();
    let seen = watch(&mut client, 6000.0, |x, arrival, tick| {
        Some(x.record(arrival, 0.5 * tick.min(60) as f64))
    });
    let furthest = seen.iter().map(|(_, x)| x.unwrap()).fold(0.0, f64::max);
    assert!((furthest - 31.0).abs() < 1e-9, "{furthest}");
    let settled = &seen[seen.partition_point(|(shot, _)| shot.now < 2000.0)..];
    // No faster back than it went, with room for the time that is being made up.
    let fastest = speeds(settled, 1e3).map(f64::abs).fold(0.0, f64::max);
    assert!(fastest < 15.0, "{fastest} m/s");
    assert_eq!(seen.last().unwrap().1, Some(30.0));
}

fn a_starving_value_holds(frames: &Frames) {
    let seen = watch(&mut Client::new(frames, steady(2)), 4000.0, ramp);
    assert!(seen.iter().all(|(shot, x)| shot.now < 2200.0 || shot.starving && *x == Some(39.0)));
}

fn a_packet_that_changes_the_picture_is_faded_in_even_if_it_is_the_last(frames: &Frames) {
    // The picture is half way from tick 57 to 59 when 58 turns up, far off the line between them.
    let packets = sent(3, |time| Some(if time == 2900.0 { 230.0 } else { 30.0 }));
    let mut client = Client::new(frames, packets);
    fix_delay(&mut client, 200);
    let seen = watch(&mut client, 4000.0, |x, arrival, tick| {
        Some(x.record(arrival, if tick == 58 { 1.0 } else { 0.0 }))
    });
    let landed = seen.partition_point(|(shot, _)| shot.now < 3130.0);
    let [before, after] = [landed - 1, landed].map(|frame| seen[frame]);
    // It would snap by nearly 1. It may only move as fast as the new samples do, and the fade.
    assert!((after.1.unwrap() - before.1.unwrap()).abs() < 0.03 * after.0.elapsed, "{after:?}");
    assert_eq!(seen.last().unwrap().1, Some(0.0));
}

fn a_thrown_body_flies_on_its_arc_across_a_loss(frames: &Frames) {
    let height = |seconds: f64| seconds - 5.0 * seconds * seconds;
    let packets = [0, 1, 2, 4, 5, 6].map(|tick| (200.0 * tick as f64, tick));
    let mut client = Client::at(5, frames, packets.into());
    fix_delay(&mut client, 500);
    let seen = watch(&mut client, 2000.0, |y, arrival, tick| {
        let time = tick as f64 / 5.0;
        Some(y.record_moving(arrival, height(time), 1.0 - 10.0 * time))
    });
    assert!(seen.iter().any(|(shot, _)| (0.3..0.7).contains(&shot.drawn)));
    assert!(seen.iter().all(|(shot, y)| (y.unwrap() - height(shot.drawn / 5.0)).abs() < 1e-12));
}

fn a_value_that_is_not_finite_is_skipped_as_if_lost(frames: &Frames) {
    let (mut client, mut x) = (Client::new(frames, steady(5)), Remote::new());
    fix_delay(&mut client, 150);
    let record = |x: &mut Remote<f64>, arrival, tick| {
        let recorded = x.record(arrival, if tick == 50 { f64::NAN } else { tick as f64 });
        assert_eq!(recorded == Recorded::NotFinite, tick == 50);
    };
    let seen = client.watch(4000.0, &mut x, record, |x, playout| x.sample(playout).unwrap());
    assert!(seen.iter().all(|(shot, x)| (x - shot.drawn).abs() < 1e-9));
    assert_eq!(x.skipped(), 1);
}

/// The share of frames in which a steadily moving value is more than 20% off its speed.
fn off_speed(mut client: Client, step: f64) -> f64 {
    let seen = watch(&mut client, 59_000.0, ramp);
    speeds(&seen, step).filter(|speed| (speed - 1.0).abs() > 0.2).count() as f64 / seen.len() as f64
}

fn players_on_a_bad_link_keep_their_speed(frames: &Frames) {
    let share = |seed| {
        let mut rng = Rng::with_seed(seed);
        let packets = sent(60, |_| (rng.f64() >= 0.05).then(|| 30.0 + 60.0 * rng.f64()));
        off_speed(Client::new(frames, packets), 50.0)
    };
    let shares: Vec<f64> = (0..8).map(share).collect();
    assert!(shares.iter().sum::<f64>() / 8.0 < 0.01, "{shares:?}");
}

fn physics_on_another_thread_keeps_its_speed(frames: &Frames) {
    let mut rng = Rng::with_seed(3);
    let packets = (0..3000).map(|tick| (20.0 * tick as f64 + 2.0 + 6.0 * rng.f64(), tick));
    let share = off_speed(Client::at(50, frames, packets.collect()), 20.0);
    assert!(share < 0.01, "{share}");
}
