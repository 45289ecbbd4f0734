//! Frames that keep no beat.

use fastrand::Rng;

use crate::frames::{error, hinted, measured, run, vsync};

fn smoothed(times: &[f64]) -> Vec<f64> {
    run(&mut hinted(None, Some(false)), times)
}

#[test]
fn exact_frame_times_pass_unchanged() {
    for time in [0.0, 0.001, 7.0, 16.0, 99.0, 250.0] {
        assert!(error(&smoothed(&[time; 300]), time) < 1e-9, "{time} ms");
    }
}

#[test]
fn timer_noise_is_cut_tenfold() {
    for seed in 0..20 {
        let times = vsync(97.0, 2000, 1.0, seed);
        let truth = 1e3 / 97.0;
        assert!(error(&smoothed(&times)[100..], truth) < 0.1 * error(&times, truth), "seed {seed}");
    }
}

#[test]
fn short_and_long_frames_in_turn_come_out_even() {
    for short in [0.3, 2.0, 6.0] {
        let times = measured(&[short, 16.0 - short].repeat(500), 0.1, 1);
        assert!(error(&smoothed(&times)[200..], 8.0) < 0.05, "{short} ms");
    }
}

#[test]
fn a_short_hitch_is_held_and_then_repaid() {
    let mut times = vec![10.0; 1200];
    times[200] = 40.0;
    let given = smoothed(&times);
    assert!(given.iter().all(|given| (9.99..11.0).contains(given)));
    assert!((given.iter().sum::<f64>() - times.iter().sum::<f64>()).abs() < 0.01);
}

#[test]
fn a_new_frame_rate_is_followed_within_a_few_frames() {
    for (from, to) in [(8.0, 25.0), (25.0, 8.0), (10.0, 13.0)] {
        let given = smoothed(&measured(&[[from; 200], [to; 200]].concat(), 0.1, 1));
        assert!(given[203..].iter().all(|given| (given - to).abs() < 0.06 * to), "{from} to {to}");
    }
}

#[test]
fn a_changing_load_with_no_noise_is_not_smoothed_away() {
    let (mut rng, mut load) = (Rng::with_seed(1), 0.0);
    let times: Vec<f64> = (0..3000)
        .map(|_| {
            load = 0.995 * load + 0.6 * (rng.f64() - 0.5);
            12.0 + load
        })
        .collect();
    let miss =
        |given: &[f64]| given.iter().zip(&times[1..]).map(|(a, b)| (a - b).abs()).sum::<f64>();
    assert!(miss(&smoothed(&times)) < 1.03 * miss(&times));
}
