//! Springs as easings, and any easing as CSS.

use midstep::Easing;

use crate::parse;

fn grid(steps: u32) -> impl Iterator<Item = f64> {
    (0..=steps).map(move |step| f64::from(step) / f64::from(steps))
}

#[test]
fn the_usual_spring_peaks_at_1_163_and_ends_at_exactly_1() {
    let spring = parse("spring(1 100 10 0)");
    let peak = grid(10_000).map(|t| spring.ease(t)).fold(0.0, f64::max);
    assert!((peak - 1.1630).abs() < 5e-5, "{peak}");
    assert_eq!([0.0, 1.0, 1.5].map(|t| spring.ease(t)), [0.0, 1.0, 1.0]);
    assert_eq!([0.0, 1.0].map(|t: f32| spring.ease(t)), [0.0, 1.0]);
    assert!((spring.ease(1.0 - 1e-9) - 1.0_f64).abs() < 1e-9);
    assert_eq!(parse("Spring(1, 100, 10, 0)"), spring);
    assert_eq!(Easing::EASE.settling_time(), None);
}

#[test]
fn any_spring_is_the_mass_that_runge_kutta_integrates() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let (mass, stiffness) = (0.5 + 3.0 * random.f64(), 20.0 + 400.0 * random.f64());
        let ratio = [1.0, 0.1 + random.f64(), 1.0 + random.f64()][random.usize(..3)];
        let damping = ratio * 2.0 * (mass * stiffness).sqrt();
        let mut state = [0.0, 30.0 * random.f64() - 10.0];
        let spring = Easing::spring(mass, stiffness, damping, state[1]).unwrap();
        assert_eq!(parse(&spring.to_string()), spring);

        let rate = |[x, v]: [f64; 2]| [v, (stiffness * (1.0 - x) - damping * v) / mass];
        let h = spring.settling_time().unwrap().as_secs_f64() / 2000.0;
        let mut last_away = 0.0;
        for t in grid(4000).map(|t| 2.0 * t) {
            // The 0.1% that the real spring may have left is made up by t to the 8th.
            let allowed = 1e-6 + 1e-3 * t.min(1.0).powi(8);
            assert!((spring.ease(t) - state[0]).abs() <= allowed, "{spring} at {t}");
            last_away = if (state[0] - 1.0).abs() > 1e-3 { t } else { last_away };
            let ahead = |slope: [f64; 2], by: f64| rate([0, 1].map(|i| state[i] + by * slope[i]));
            let a = rate(state);
            let b = ahead(a, h / 2.0);
            let c = ahead(b, h / 2.0);
            let d = ahead(c, h);
            state = [0, 1].map(|i| state[i] + h / 6.0 * (a[i] + 2.0 * (b[i] + c[i]) + d[i]));
        }
        assert!(last_away > 0.7, "{spring} had settled by {last_away} of its time");
    }
}

#[test]
fn a_spring_out_of_range_is_refused_and_any_other_is_finite() {
    for (text, cause) in [
        ("spring(0 100 10 0)", "mass: it must be"),
        ("spring(1 -1 10 0)", "stiffness: it must be"),
        ("spring(1 100 0.1 0)", "2.00e-1 or more to settle"),
        ("spring(1 100 10)", "a number for velocity"),
        ("spring", "needs its arguments"),
    ] {
        let error = text.parse::<Easing>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let sizes = [1e-6, 1.0, 1e6];
    for case in 0..81 {
        let [mass, stiffness, damping, speed] = [1, 3, 9, 27].map(|by| sizes[case / by % 3]);
        let Ok(spring) = Easing::spring(mass, stiffness, damping, -speed) else { continue };
        assert!(grid(50).all(|t| spring.ease(t).is_finite() && spring.ease(t as f32).is_finite()));
        assert!((spring.ease(1.0 - 1e-12) - 1.0_f64).abs() < 1e-6, "{spring}");
    }
}

#[test]
fn css_export_is_within_a_thousandth_and_is_css() {
    let others = ["spring(1 100 10 0)", "spring(1 100 1 5)", "reversed(ease)", "elastic.out"];
    for easing in Easing::NAMED.iter().cloned().chain(others.map(parse)) {
        let css = easing.to_css();
        assert!(css.starts_with("linear") || css.starts_with("ease"), "{css}");
        let read = parse(&css);
        assert!(grid(8000).all(|t| (read.ease(t) - easing.ease(t)).abs() <= 1e-3), "{easing}");
        assert_eq!([read.ease(0.0), read.ease(1.0)], [0.0, 1.0]);
    }
    assert!(parse("spring(1 100 10 0)").to_css().len() < 600);
    assert_eq!(parse("steps(3, jump-both)").to_css(), "steps(3, jump-both)");
}
