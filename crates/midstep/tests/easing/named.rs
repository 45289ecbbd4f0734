//! The named easings against their formulas, and reversing and mirroring.

use std::f64::consts::{FRAC_PI_2, TAU};

use midstep::{Ease, Easing, ease_f32};

use crate::{assert_eases, parse};

/// Inputs that both precisions hold exactly, crowded towards the ends and the middle.
fn inputs() -> impl Iterator<Item = f64> {
    let near = (9..=24).map(|power| 0.5_f64.powi(power));
    let edges = near.flat_map(|gap| [gap, 1.0 - gap, 0.5 - gap, 0.5 + gap]);
    (0..=1001).map(|step| f64::from(step as f32 / 1001.0)).chain(edges)
}

fn growth(t: f64) -> f64 {
    (1024_f64.powf(t) - 1.0) / 1023.0
}

fn back(t: f64, s: f64) -> f64 {
    (s + 1.0) * t.powi(3) - s * t.powi(2)
}

fn elastic(t: f64, amplitude: f64, period: f64) -> f64 {
    growth(t) * amplitude * ((1.0 / amplitude).asin() - TAU * (1.0 - t) / period).sin()
}

fn bounce(t: f64) -> f64 {
    let pieces = [(4.0, 0.0, 0.0), (8.0, 6.0, 0.75), (10.0, 9.0, 0.9375), (11.0, 10.5, 0.984375)];
    let (_, centre, height) = pieces.into_iter().find(|piece| 1.0 - t <= piece.0 / 11.0).unwrap();
    1.0 - (7.5625 * (1.0 - t - centre / 11.0).powi(2) + height)
}

fn formula(family: &str, in_out: bool, t: f64) -> f64 {
    match family {
        "sine" => 1.0 - (t * FRAC_PI_2).cos(),
        "quad" => t.powi(2),
        "cubic" => t.powi(3),
        "quart" => t.powi(4),
        "quint" => t.powi(5),
        "expo" => growth(t),
        "circ" => 1.0 - (1.0 - t * t).sqrt(),
        "back" => back(t, if in_out { 1.70158 * 1.525 } else { 1.70158 }),
        "elastic" => elastic(t, 1.0, if in_out { 0.45 } else { 0.3 }),
        _ => bounce(t),
    }
}

#[test]
fn penner_functions_follow_their_formulas_in_both_precisions() {
    for easing in &Easing::NAMED[3..33] {
        let name = easing.to_string();
        let (family, direction) = name.split_once('-').unwrap();
        for t in inputs() {
            let expected = match direction {
                "in" => formula(family, false, t),
                "out" => 1.0 - formula(family, false, 1.0 - t),
                _ if t < 0.5 => formula(family, true, 2.0 * t) / 2.0,
                _ => 1.0 - formula(family, true, 2.0 - 2.0 * t) / 2.0,
            };
            assert_eases(easing, t, expected, 1e-6);
            assert!((easing.ease(t) - expected).abs() < 1e-12, "{easing} at {t}");
        }
    }
}

#[test]
fn textbook_values_hold() {
    for (t, expected) in [(0.25, 0.15625), (0.5, 0.5), (0.75, 0.84375)] {
        assert_eases(&Easing::SMOOTHSTEP, t, expected, 0.0);
    }
    let quadratics = [Easing::QUAD_IN, Easing::QUAD_OUT, Easing::QUAD_IN_OUT];
    let table = [
        (0.2, [0.04, 0.36, 0.08]),
        (0.4, [0.16, 0.64, 0.32]),
        (0.6, [0.36, 0.84, 0.68]),
        (0.8, [0.64, 0.96, 0.92]),
    ];
    for (t, row) in table {
        for (easing, expected) in quadratics.iter().zip(row) {
            assert_eases(easing, t, expected, 1e-7);
        }
    }
    for t in inputs() {
        assert_eases(&Easing::LINEAR, t, t, 0.0);
        assert_eases(&Easing::SMOOTHSTEP, t, 3.0 * t * t - 2.0 * t.powi(3), 1e-6);
        let smoother = 6.0 * t.powi(5) - 15.0 * t.powi(4) + 10.0 * t.powi(3);
        assert_eases(&Easing::SMOOTHERSTEP, t, smoother, 1e-6);
    }
}

#[test]
fn ends_are_exact_with_no_jump_beside_them() {
    let tuned =
        ["back-in(7.3)", "back-out(0.1)", "elastic-out(3, 0.7)", "elastic-in-out(1.1, 0.2)"];
    for easing in Easing::NAMED.iter().cloned().chain(tuned.map(parse)) {
        assert_eq!([0.0, 1.0].map(|t: f64| easing.ease(t).to_bits()), [0.0, 1.0].map(f64::to_bits));
        assert_eq!([0.0, 1.0].map(|t: f32| easing.ease(t).to_bits()), [0.0, 1.0].map(f32::to_bits));
        // The circle is the steepest: it moves by the root of twice the distance.
        let middle = easing.ease(0.5);
        for (t, end) in [(1e-15, 0.0), (1.0 - 1e-15, 1.0), (0.5 - 1e-15, middle)] {
            assert!((easing.ease::<f64>(t) - end).abs() < 1e-7, "{easing} at {t}");
        }
    }
}

#[test]
fn easings_that_do_not_overshoot_stay_in_range_beside_their_ends() {
    let overshoots = |name: String| name.starts_with("back") || name.starts_with("elastic");
    for easing in Easing::NAMED.iter().filter(|easing| !overshoots(easing.to_string())) {
        for step in 0..200 {
            for t in [step as f32 * 1e-8, 1.0 - step as f32 * f32::EPSILON / 2.0] {
                assert!((0.0..=1.0).contains(&easing.ease(t)), "{easing} at {t}");
                assert!((0.0..=1.0).contains(&easing.ease(f64::from(t))), "{easing} at {t}");
            }
        }
    }
}

#[test]
fn named_easings_hold_their_ends_outside_the_unit_range() {
    for easing in &Easing::NAMED[1..33] {
        for (t, expected) in [(-0.5, 0.0), (1.5, 1.0), (f64::INFINITY, 1.0), (f64::NAN, 0.0)] {
            assert_eases(easing, t, expected, 0.0);
        }
    }
}

#[test]
fn back_and_elastic_follow_their_parameters() {
    for t in inputs() {
        assert_eases(&Easing::back_in(3.5).unwrap(), t, back(t, 3.5), 1e-6);
        assert_eases(&Easing::elastic_in(1.5, 0.5).unwrap(), t, elastic(t, 1.5, 0.5), 1e-6);
    }
}

#[test]
fn easings_and_closures_reverse_and_mirror_alike() {
    let cube = |t: f64| t.powi(3);
    let pairs: [(Easing, &dyn Ease); 5] = [
        (Easing::CUBIC_OUT, &cube.reversed()),
        (Easing::CUBIC_IN_OUT, &cube.mirrored()),
        (Easing::CUBIC_IN_OUT.reversed(), &cube.mirrored().reversed()),
        (Easing::CUBIC_OUT.mirrored(), &ease_f32(|t| t * t * t).reversed().mirrored()),
        (Easing::CUBIC_IN_OUT.mirrored().mirrored(), &cube.mirrored().mirrored().mirrored()),
    ];
    for (easing, closure) in pairs {
        inputs().for_each(|t| assert_eases(&easing, t, closure.ease(t), 1e-6));
    }
    assert_eq!((cube.reversed().ease(0.5), cube.mirrored().ease(0.75)), (0.875, 0.9375));
    assert_eq!(Easing::EASE.reversed().reversed(), Easing::EASE);
    inputs().for_each(|t| {
        assert_eases(&Easing::EASE_IN.reversed(), t, Easing::EASE_OUT.ease(t), 1e-6);
    });
}

#[test]
fn a_short_output_slice_is_refused_and_left_alone() {
    let mut out = [9.0; 2];
    let error = Easing::LINEAR.ease_slice(&[0.0; 3], &mut out).unwrap_err();
    assert_eq!((error.kind(), out), (midstep::ErrorKind::SliceLength, [9.0; 2]));
    Easing::LINEAR.ease_slice(&[0.5], &mut out).unwrap();
    assert_eq!(out, [0.5, 9.0]);
}
