//! The ways to state how a spring moves.

use std::f64::consts::TAU;

use midstep::{HalfLife, Spring, SpringTuning};

use crate::{assert_near, seconds};

fn numbers(tuning: SpringTuning) -> [f64; 2] {
    [tuning.frequency(), tuning.damping_ratio()]
}

#[test]
fn a_mass_on_a_spring_moves_as_the_textbook_says() {
    // 2 x'' + 8 x' + 26 x = 0 has the roots -2 ± 3i.
    let mut spring = Spring::new(1.0, SpringTuning::from_physics(2.0, 26.0, 8.0).unwrap());
    let expected = (-1.0_f64).exp() * (1.5_f64.cos() + 2.0 / 3.0 * 1.5_f64.sin());
    assert_near(spring.follow(0.0, seconds(0.5)), expected, 1e-14);
}

#[test]
fn duration_and_bounce_give_the_stiffness_and_damping_that_swiftui_does() {
    for (duration, bounce) in [(0.5, 0.3), (0.2, 0.0), (1.5, 1.0), (0.5, -0.4)] {
        let damping = match bounce {
            0.0.. => (1.0 - bounce) * 2.0 * TAU / duration,
            _ => 2.0 * TAU / (duration + duration * bounce),
        };
        let physical = SpringTuning::from_physics(1.0, f64::powi(TAU / duration, 2), damping);
        let stated = SpringTuning::from_bounce(duration, bounce);
        assert_near(numbers(stated.unwrap()), numbers(physical.unwrap()), 1e-14);
    }
}

#[test]
fn constants_accept_and_refuse_what_the_constructors_do() {
    const CARD: SpringTuning = SpringTuning::const_from_physics(1.0, 100.0, 10.0).unwrap();
    assert_near(numbers(CARD), [10.0 / TAU, 0.5], 0.0);

    let sizes = [f64::NAN, -2.0, -1.0, -0.5, 0.0, 1e-12, 0.3, 1.0, 1e12, 1e300, f64::INFINITY];
    for (a, b) in sizes.into_iter().flat_map(|a| sizes.map(|b| (a, b))) {
        assert_eq!(HalfLife::const_new(a), HalfLife::new(a).ok());
        assert_eq!(SpringTuning::const_new(a, b), SpringTuning::new(a, b).ok());
        let bouncing = SpringTuning::from_bounce(a, b).ok();
        assert_eq!(SpringTuning::const_from_bounce(a, b), bouncing);
        assert_eq!(bouncing.is_some(), (1e-12..=1e12).contains(&a) && b > -1.0 && b <= 1.0);
        for c in sizes {
            let physical = SpringTuning::from_physics(a, b, c).ok();
            assert_eq!(SpringTuning::const_from_physics(a, b, c), physical);
        }
    }
}

#[test]
fn a_refused_number_is_named() {
    for (tuning, name) in [
        (SpringTuning::from_bounce(0.0, 0.3), "duration"),
        (SpringTuning::from_bounce(0.5, 30.0), "bounce"),
        (SpringTuning::from_physics(0.0, 1.0, 1.0), "mass"),
        (SpringTuning::from_physics(1.0, f64::NAN, 1.0), "stiffness"),
        (SpringTuning::from_physics(1.0, 1.0, -1.0), "damping"),
    ] {
        assert!(tuning.unwrap_err().to_string().starts_with(name));
    }
}
