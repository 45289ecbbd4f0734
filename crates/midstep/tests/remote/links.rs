//! The delay that is chosen, as a link changes.

use std::time::Duration;

use fastrand::Rng;
use midstep::{ErrorKind, Playout, Rate};

use crate::client::{Client, Frames, Shot, sent, starved, steady};

crate::on_any_frames![
    a_late_first_packet_is_soon_forgotten,
    a_drifting_clock_never_starves,
    a_step_up_in_delay_starves_for_no_longer_than_the_step,
    a_step_down_in_delay_is_followed,
    a_silence_teaches_nothing,
    a_stall_of_the_receiver_is_one_jump,
    a_fixed_delay_is_kept,
    drawn_time_never_goes_back,
];

fn last(shots: Vec<Shot>) -> Shot {
    *shots.last().unwrap()
}

fn jittery(seconds: u64, jitter: f64, seed: u64) -> Vec<(f64, u64)> {
    let mut rng = Rng::with_seed(seed);
    sent(seconds, |_| Some(30.0 + jitter * rng.f64().powi(4)))
}

fn a_late_first_packet_is_soon_forgotten(frames: &Frames) {
    // Alone, and with the packets behind it held up too.
    let overtaken = sent(4, |time| Some(if time == 0.0 { 530.0 } else { 30.0 }));
    let alone = sent(4, |time| (time == 0.0).then_some(530.0).or((time > 500.0).then_some(30.0)));
    let held = sent(4, |time| Some((530.0 - time).max(30.0)));
    let trickling = sent(4, |time| Some((530.0 - 0.8 * time).max(30.0)));
    for packets in [overtaken, alone, held, trickling] {
        let shot = last(Client::new(frames, packets).run(2000.0));
        // Beyond the link's own 30 ms.
        assert!(shot.behind() - 30.0 < 85.0, "{shot:?}");
    }
}

fn a_drifting_clock_never_starves(frames: &Frames) {
    for drift in [0.001, -0.001] {
        let mut client = Client::new(frames, sent(125, |time| Some(30.0 + drift * time)));
        client.run(2000.0);
        let shots = client.run(122_000.0);
        assert_eq!(starved(&shots), 0.0, "drift {drift}");
        assert!(last(shots).delay < 85.0);
    }
}

fn a_step_up_in_delay_starves_for_no_longer_than_the_step(frames: &Frames) {
    let mut client = Client::new(frames, sent(30, |t| Some(if t < 1e4 { 30.0 } else { 130.0 })));
    let before = last(client.run(10_000.0));
    let shots = client.run(16_000.0);
    // Six frames at 59.94 fps.
    assert!(starved(&shots) <= 100.11_f64.max(80.0 + frames.longest()), "{}", starved(&shots));
    let after = last(shots);
    assert!((after.behind() - before.behind() - 100.0).abs() < 25.0, "{before:?} {after:?}");
}

fn a_step_down_in_delay_is_followed(frames: &Frames) {
    let mut client = Client::new(frames, sent(30, |t| Some(if t < 1e4 { 130.0 } else { 30.0 })));
    let before = last(client.run(10_000.0));
    let shots = client.run(16_000.0);
    assert_eq!(starved(&shots), 0.0);
    let after = last(shots);
    assert!((after.behind() - before.behind() + 100.0).abs() < 15.0, "{before:?} {after:?}");
}

fn a_silence_teaches_nothing(frames: &Frames) {
    let silent = |time: f64| (10_000.0..15_000.0).contains(&time);
    let lost = sent(20, |time| (!silent(time)).then_some(30.0));
    let held = sent(20, |time| Some(if silent(time) { 15_030.0 - time } else { 30.0 }));
    for packets in [lost, held] {
        let mut client = Client::new(frames, packets);
        let before = last(client.run(10_000.0));
        let after = last(client.run(16_030.0));
        assert!((after.behind() - before.behind()).abs() < 20.0, "{before:?} {after:?}");
        assert_eq!((starved(&client.run(19_000.0)), client.playout.counts().jumps), (0.0, 1));
    }
}

fn a_stall_of_the_receiver_is_one_jump(frames: &Frames) {
    let mut client = Client::new(frames, steady(30));
    let before = last(client.run(10_000.0));
    let mut kept = 0;
    let stall = client.draw(10_000.0, |arrival, _| kept += u32::from(!arrival.is_wild())).unwrap();
    let shots = client.run(29_000.0);
    assert!(stall.jumped && kept == 200, "{stall:?} with {kept} packets");
    assert_eq!((client.playout.counts().jumps, starved(&shots)), (1, 0.0));
    assert!(shots.iter().all(|shot| (shot.behind() - before.behind()).abs() < 20.0));
}

fn a_fixed_delay_is_kept(frames: &Frames) {
    let mut client = Client::new(frames, jittery(20, 40.0, 1));
    client
        .playout
        .set_delay_bounds(Duration::from_millis(200)..=Duration::from_millis(200))
        .unwrap();
    client.run(3000.0);
    let shots = client.run(19_000.0);
    let mean = shots.iter().map(|shot| shot.delay).sum::<f64>() / shots.len() as f64;
    assert!((mean - 200.0).abs() < 2.0, "{mean}");
    assert_eq!(starved(&shots), 0.0);
}

fn drawn_time_never_goes_back(frames: &Frames) {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let (jitter, loss, mut held) = (300.0 * rng.f64(), 0.4 * rng.f64(), 0.0_f64);
        let packets = sent(20, |time| {
            held = if rng.u8(..100) == 0 { time + 3000.0 * rng.f64() } else { held };
            (rng.f64() > loss).then(|| (held - time).max(0.0) + jitter * rng.f64())
        });
        let mut client = Client::new(frames, packets);
        let mut shots = Vec::new();
        for second in 1..20 {
            let [least, spare, cap] =
                [200, 200, 150].map(|ms| Duration::from_millis(rng.u64(..ms)));
            client.playout.set_delay_bounds(least..=least + spare).unwrap();
            client.playout.set_extrapolation(cap).unwrap();
            shots.extend(client.run(1e3 * f64::from(second)));
        }
        assert!(shots.is_sorted_by_key(|shot| shot.drawn), "seed {seed}");
        assert_eq!(client.playout.counts().restarts, 0, "seed {seed}");
    }
}

/// The mean delay and the time starved on a jittery link.
fn outcome(jitter: f64, set: impl FnOnce(&mut Playout)) -> (f64, f64) {
    let frames = Frames::steady(60.0 / 1.001);
    let mut client = Client::new(&frames, jittery(61, jitter, 2));
    set(&mut client.playout);
    let shots = client.run(60_000.0);
    (shots.iter().map(|shot| shot.delay).sum::<f64>() / shots.len() as f64, starved(&shots))
}

#[test]
fn caution_trades_lag_for_stalls() {
    let [bold, usual, wary] = [0.1, 1.0, 10.0]
        .map(|caution| outcome(200.0, |playout| playout.set_caution(caution).unwrap()));
    assert!(bold.0 < usual.0 && usual.0 < wary.0, "{bold:?} {usual:?} {wary:?}");
    assert!(bold.1 > usual.1 && usual.1 > wary.1, "{bold:?} {usual:?} {wary:?}");
}

#[test]
fn the_delay_has_a_ceiling() {
    let ceiling = Duration::from_millis(100);
    let bounded =
        outcome(300.0, |playout| playout.set_delay_bounds(Duration::ZERO..=ceiling).unwrap());
    let free = outcome(300.0, |_| {});
    assert!(bounded.0 < 125.0 && free.0 > 150.0, "{bounded:?} {free:?}");
}

#[test]
fn a_refused_setting_changes_nothing() {
    let mut playout = Playout::new(Rate::hz(20).unwrap());
    let before = playout.clone();
    let refusals = [
        playout.set_delay_bounds(Duration::from_secs(2)..=Duration::from_secs(1)),
        playout.set_delay_bounds(Duration::ZERO..=Duration::MAX),
        playout.set_caution(f64::NAN),
        playout.set_caution(-1.0),
        playout.set_extrapolation(Duration::from_secs(2)),
        playout.set_tick_bits(0),
    ];
    assert!(
        refusals
            .iter()
            .all(|refusal| refusal.as_ref().unwrap_err().kind() == ErrorKind::InvalidArgument)
    );
    assert_eq!(playout, before);
}
