//! The cubic Bezier solver, against bisection in whole numbers.

use midstep::Easing;

use crate::{assert_eases, parse};

/// Handles are multiples of 2^-24 and inputs of 2^-48, and the parameter is found to 2^-32 with no
/// rounding at all.
fn reference([x1, y1, x2, y2]: [f64; 4], x: f64) -> f64 {
    const ONE: u128 = 1 << 32;
    let [a, b] = [x1, x2].map(|handle| (handle * f64::from(1 << 24)) as u128);
    let target = ((x * (1_u64 << 48) as f64) as u128) << 72;
    let mut s = 0;
    for bit in (0..32).rev() {
        let (u, r) = (s + (1 << bit), ONE - s - (1 << bit));
        if 3 * u * r * (r * a + u * b) + ((u * u * u) << 24) <= target {
            s = u;
        }
    }
    let s = s as f64 / ONE as f64;
    3.0 * s * (1.0 - s) * ((1.0 - s) * y1 + s * y2) + s.powi(3)
}

#[test]
fn curves_that_break_other_solvers_are_right() {
    let table = [
        ("cubic-bezier(0, 0, 0, 1)", 0.0, 0.0),
        ("cubic-bezier(0, 0, 0, 1)", 0.001, 0.028),
        ("cubic-bezier(0, 0, 0, 1)", 0.01, 0.119248),
        ("cubic-bezier(0, 0, 0, 1)", 0.125, 0.5),
        ("cubic-bezier(1, 0, 0, 1)", 0.49, 0.3014186788),
        ("cubic-bezier(1, 0, 0, 1)", 0.499, 0.4060059213),
        ("cubic-bezier(1, 0, 0, 1)", 0.5, 0.5),
        ("cubic-bezier(0, 0, 0.58, 1)", 0.8964, 0.9817882981),
    ];
    for (text, t, expected) in table {
        assert_eases(&parse(text), t, expected, 1e-6);
    }
}

#[test]
fn any_handles_are_solved_within_a_millionth_beside_vertical_tangents_too() {
    let mut random = fastrand::Rng::with_seed(1);
    let grain = 0.5_f64.powi(24);
    let unit = |random: &mut fastrand::Rng| {
        let small = f64::from(random.u32(..1 << 24) >> random.u32(..25)) * grain;
        [0.0, 1.0, small, 1.0 - small, small, f64::from(random.u32(..1 << 24)) * grain]
            [random.usize(..8).min(5)]
    };
    for _ in 0..3000 {
        let reach = [0.0, 1.0, 4.0][random.usize(..3)];
        let [y1, y2] = [0; 2].map(|_| random.f64() * (1.0 + 2.0 * reach) - reach);
        let handles @ [x1, _, x2, _] = [unit(&mut random), y1, unit(&mut random), y2];
        let easing = Easing::cubic_bezier(x1, y1, x2, y2).unwrap();
        let reversed = easing.clone().reversed();
        for step in 0..40 {
            let near = unit(&mut random);
            let t = [near, near * grain, 0.5 - near / 2.0, 0.5 + near / 2.0][step % 4];
            let t = f64::from(t as f32);
            if t < 1.0 {
                let expected = reference(handles, t);
                assert_eases(&easing, t, expected, 1e-6);
                assert!((easing.ease(t) - expected).abs() < 1e-8, "{easing} at {t}");
            }
            if t > 0.0 {
                assert_eases(&reversed, t, 1.0 - reference(handles, 1.0 - t), 1e-6);
            }
        }
        assert_eases(&easing, 0.0, 0.0, 0.0);
        assert_eases(&easing, 1.0, 1.0, 0.0);
    }
}

#[test]
fn keywords_are_their_curves() {
    let keywords = [
        (Easing::EASE, [0.25, 0.1, 0.25, 1.0]),
        (Easing::EASE_IN, [0.42, 0.0, 1.0, 1.0]),
        (Easing::EASE_OUT, [0.0, 0.0, 0.58, 1.0]),
        (Easing::EASE_IN_OUT, [0.42, 0.0, 0.58, 1.0]),
    ];
    for (easing, handles) in keywords {
        assert_eq!((easing.handles(), easing.clone().reversed().handles()), (Some(handles), None));
        for t in (0..4096).map(|step| f64::from(step) / 4096.0) {
            assert_eases(&easing, t, reference(handles, t), 1e-6);
        }
    }
}
