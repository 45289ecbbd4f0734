//! Hints that are wrong, repeated or changed.

use fastrand::Rng;
use midstep::{Pacer, Rate};

use crate::frames::{duration, error, hinted, medley, run, vsync};

#[test]
fn with_vsync_off_the_refresh_hint_changes_nothing() {
    for seed in 0..30 {
        let times = [vsync(60.0, 300, 0.3, seed), medley(&mut Rng::with_seed(seed))].concat();
        let (mut with, mut without) = (hinted(Some(60.0), Some(false)), hinted(None, Some(false)));
        for time in times.into_iter().map(duration) {
            assert_eq!(with.pace(time), without.pace(time));
            assert_eq!(with.locked_period(), None);
        }
    }
}

#[test]
fn a_wrong_hint_does_no_harm() {
    let rates = [30.0, 50.0, 59.0, 60.0, 61.0, 75.0, 120.0, 141.0, 144.0, 240.0];
    let pairs = rates.iter().flat_map(|&real| rates.map(|hint| (real, hint)));
    for (seed, (real, hint)) in (0..).zip(pairs) {
        for noise in [0.05, 0.5] {
            let times = vsync(real, 1000, noise, seed);
            let judder = |mut pacer| error(&run(&mut pacer, &times), 1e3 / real);
            let (wrong, raw) = (judder(hinted(Some(hint), Some(true))), error(&times, 1e3 / real));
            let case = format!("{real} Hz hinted as {hint}, noise {noise}: {wrong} ms");
            // Finding the hint out may cost 10 ms in all, spread here over 1000 frames.
            assert!(wrong < judder(Pacer::new()) + 0.01, "{case}");
            assert!(wrong < 0.3 * raw, "{case}");
            assert!(judder(hinted(Some(hint), Some(false))) < 0.3 * raw, "{case}");
        }
    }
}

#[test]
fn a_hint_may_be_repeated_on_every_frame() {
    let times = [vsync(60.0, 300, 1.0, 1), medley(&mut Rng::with_seed(1))].concat();
    let (mut once, mut always) = (hinted(Some(60.0), Some(true)), Pacer::new());
    for time in times.into_iter().map(duration) {
        always.set_refresh_rate(Rate::hz(60).ok());
        always.set_vsync(Some(true));
        assert_eq!(once.pace(time), always.pace(time));
    }
}

#[test]
fn a_new_hint_is_locked_to_within_a_few_frames() {
    for seed in 0..20 {
        let mut pacer = hinted(Some(60.0), Some(true));
        run(&mut pacer, &vsync(60.0, 300, 0.3, seed));
        pacer.set_refresh_rate(Rate::hz(75).ok());
        let given = run(&mut pacer, &vsync(75.0, 300, 0.3, seed));
        assert!(error(&given[4..], 1e3 / 75.0) < 1e-3, "seed {seed}");
    }
}
