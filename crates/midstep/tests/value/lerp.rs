use fastrand::Rng;
use midstep::*;

#[test]
fn textbook_values() {
    assert_eq!([0.0, 0.25, 0.5, 0.75, 1.0].map(|t| lerp(0.0, 10.0, t)), [0.0, 2.5, 5.0, 7.5, 10.0]);
    assert_eq!([-0.5, 1.5].map(|t| lerp(0.0, 10.0, t)), [-5.0, 15.0]);
    assert_eq!([-0.5, 1.5].map(|t| lerp_clamped(0.0, 10.0, t)), [0.0, 10.0]);
    let fractions = inverse_lerp([0.0, 0.0, 100.0], [10.0, 10.0, 200.0], [2.5, 10.0, 150.0]);
    assert_eq!(fractions, [0.25, 1.0, 0.5]);
    assert_eq!(remap(0.5, -1.0, 1.0, -90.0, 90.0), 45.0);
    assert_eq!(remap(30.0, 0.0, 100.0, 0.0, 200.0), 60.0);
    assert_eq!(smoothstep([0.25, 0.5, 0.75]), [0.15625, 0.5, 0.84375]);
    assert_eq!(smootherstep((0.25_f32, 0.5, 0.75)), (53.0 / 512.0, 0.5, 459.0 / 512.0));
}

#[test]
fn inputs_that_break_the_textbook_formulas() {
    assert_eq!(lerp(1e8_f32, 1.0, 1.0), 1.0);
    assert_eq!(lerp(100_f32, 0.1, 1.0), 0.1);
    assert_eq!(lerp(3_f32, 3.0, 0.1_f32), 3.0);
    assert_eq!(lerp(3_f32, 3.0, 1e300), 3.0);
    assert_eq!(lerp(1e308, -1e308, 0.5), 0.0);
    assert_eq!(inverse_lerp(5.0, 5.0, 7.0), 0.0);
    assert_eq!(checked_inverse_lerp([0.0, 5.0], [1.0, 5.0], [0.5, 7.0]), None);
    assert_eq!(checked_inverse_lerp(0.0, 4.0, 1.0), Some(0.25));
    assert_eq!(inverse_lerp(-1e308, 1e308, 0.0), 0.5);
    assert_eq!(remap(0.0, 1e308, -1e308, -f64::MAX, f64::MAX), 0.0);
    assert_eq!(remap(9.0, 2.0, 2.0, 10.0, 20.0), 10.0);
}

macro_rules! four_guarantees {
    ($name:ident, $float:ident, $bits:ident) => {
        #[test]
        fn $name() {
            let mut rng = Rng::with_seed(1);
            for _ in 0..200_000 {
                // Any two floats, then neighbours, then the largest and the denormal ones.
                let (x, y) = (rng.$bits(..), rng.$bits(..));
                let exponent = $float::INFINITY.to_bits();
                let [a, b] = match rng.u8(..5) {
                    0 => [x, y],
                    1 => [x, x ^ (y >> rng.u32(1..$bits::BITS))],
                    2 => [x, y].map(|bits| bits & !exponent | $float::MAX.to_bits() & exponent),
                    3 => [x, y].map(|bits| bits & !exponent),
                    _ => [x, y & !exponent | x & exponent],
                }
                .map($float::from_bits);
                if !(a.is_finite() && b.is_finite()) {
                    continue;
                }
                let (t, one): ($float, $float) = (rng.$float(), 1.0);
                assert_eq!((lerp(a, b, 0.0), lerp(a, b, 1.0), lerp(a, a, t)), (a, b, a));
                let last = one.next_down();
                let steps =
                    [-t, 0.0, t.min(last), t.next_up().min(last), last, one, one.next_up(), 2.0];
                let values = steps.map(|t| lerp(a, b, t));
                assert!(values[1..6].iter().all(|value| value.is_finite()), "{a} {b} {t}");
                let ordered = values.is_sorted_by(|x, y| if a <= b { x <= y } else { x >= y });
                assert!(ordered, "{a:e} to {b:e} at {t}: {values:?}");
            }
        }
    };
}
four_guarantees!(f32_lerp_is_exact_monotonic_constant_and_finite, f32, u32);
four_guarantees!(f64_lerp_is_exact_monotonic_constant_and_finite, f64, u64);

#[test]
fn smooth_steps_stay_in_range_beside_their_ends() {
    for step in 0..10_000 {
        let t = 1.0 - f64::from(step) * 1e-9;
        assert!(smoothstep(t) <= 1.0 && smootherstep(t) <= 1.0, "{t}");
    }
    let outside = [f32::NAN, -1.0, f32::INFINITY];
    for limited in [clamp01(outside), smoothstep(outside), smootherstep(outside)] {
        assert_eq!(limited, [0.0, 0.0, 1.0]);
    }
    assert_eq!(remap_clamped([-9.0, 9.0], [0.0; 2], [1.0; 2], [5.0; 2], [3.0; 2]), [5.0, 3.0]);
}

#[test]
fn a_tuple_keeps_the_precision_of_each_field() {
    let blended = lerp((1e15_f64, [0_f32; 2]), (1e15 + 1.0, [4.0; 2]), 0.25_f32);
    assert_eq!(blended, (1e15 + 0.25, [1.0; 2]));
    let counted = <(f32, [f64; 2], ())>::from_components(|index| index as f64 + 1.0);
    assert_eq!(counted, (1.0, [2.0, 3.0], ()));
    assert_eq!([0, 1, 2, 3].map(|index| counted.component(index)), [1.0, 2.0, 3.0, 0.0]);
}
