use fastrand::Rng;
use midstep::*;

use crate::{number, vector};

fn blends<F: Float>(rng: &mut Rng) {
    let [a, b, c, d, t] = [(); 5].map(|()| F::from_f64(number(rng, 8)));
    let case = format!("{a} {b} {c} {d} {t}");
    let between = |value: F, a: F, b: F| (a <= value && value <= b) || (b <= value && value <= a);
    let [zero, one] = [0.0, 1.0].map(F::from_f64);
    for unit in [clamp01(t), smoothstep(t), smootherstep(t)] {
        assert!(between(unit, zero, one), "{case}");
    }
    let open = [lerp(a, b, t), inverse_lerp(a, b, t), remap(t, a, b, c, d), lerp_angle(a, b, t)];
    let (clamped, remapped) = (lerp_clamped(a, b, t), remap_clamped(t, a, b, c, d));
    let checked = checked_inverse_lerp(a, b, t);
    if [a, b, c, d].all_finite() {
        assert!(between(clamped, a, b) && between(remapped, c, d), "{case}");
        assert_eq!(checked.is_none(), a == b, "{case}");
    }
    if [a, b, c, d, t].all_finite() {
        assert!(open.iter().all(|value| !value.component(0).is_nan()), "{case}: {open:?}");
        assert_eq!(lerp([a, c], [b, d], t), [open[0], lerp(c, d, t)], "{case}");
    }
}

#[test]
fn clamped_blends_stay_in_range_and_finite_numbers_never_give_nan() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        blends::<f32>(&mut rng);
        blends::<f64>(&mut rng);
    }
}

#[test]
fn a_rotation_is_of_unit_length_or_says_that_it_is_not_finite() {
    let mut rng = Rng::with_seed(2);
    let mut finite = 0;
    for _ in 0..10_000 {
        let a = Rotation::from_xyzw(vector(&mut rng));
        let b = Rotation::from_scaled_axis(vector(&mut rng));
        let blended = lerp(a, b, number(&mut rng, 8));
        for made in [a, b, blended, a.compose(b), a.inverse(), a.displaced(&a.delta_to(&b))] {
            let square: f32 = made.to_xyzw().iter().map(|x| x * x).sum();
            assert!(
                !made.all_finite() || (square - 1.0).abs() < 1e-5,
                "{made:?} from {a:?}, {b:?}"
            );
            assert!(made.all_finite() || !made.rotate([1.0, 1.0, 1.0]).all_finite());
            finite += usize::from(made.all_finite());
        }
    }
    assert!(finite > 30_000, "{finite}");
}

#[test]
fn pose_algebra_does_not_hide_a_pose_that_is_not_finite() {
    let mut rng = Rng::with_seed(3);
    macro_rules! check {
        ($pose:ty) => {
            let [a, b] = [(); 2].map(|()| <$pose>::default().displaced(&vector(&mut rng)));
            let made = [a.compose(b), a.relative_to(b), lerp(a, b, 0.5)];
            assert!(a.position.all_finite() || made.iter().all(|pose| !pose.all_finite()), "{a:?}");
            assert!(a.all_finite() || !a.to_matrix().as_flattened().iter().all(|x| x.is_finite()));
        };
    }
    for _ in 0..5_000 {
        check!(Pose2<f32>);
        check!(Pose3<f64>);
    }
}
