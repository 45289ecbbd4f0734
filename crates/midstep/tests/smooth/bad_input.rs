use std::fmt::Debug;
use std::time::Duration;

use midstep::{
    Angle, Correction, Displace, Error, HalfLife, Interpolate, Pose2, Pose3, Rotation, SlicePace,
    Smoother, Spring, SpringTuning, Vector, move_towards, smooth_slice_moving, spring_slice_moving,
};

use crate::{half_life, seconds};

const AWKWARD: [f64; 14] = [
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::MAX,
    f64::MIN,
    3e38,
    -3e38,
    1e9,
    5e-324,
    1e-42,
    0.0,
    -0.0,
    1.0,
    -0.3,
];
const DURATIONS: [Duration; 4] =
    [Duration::ZERO, Duration::from_nanos(1), Duration::from_millis(16), Duration::MAX];

#[test]
fn bad_settings_are_refused_by_name() {
    fn cause<T: Debug>(result: Result<T, Error>) -> String {
        result.unwrap_err().to_string().split(':').next().unwrap().to_owned()
    }
    let mut spring = Spring::new(0.0, half_life(0.1));
    for bad in [-0.5, f64::NAN, f64::NEG_INFINITY] {
        assert_eq!(cause(HalfLife::new(bad)), "half-life");
        assert_eq!(cause(HalfLife::from_frame_factor(bad, 60.0)), "factor");
        assert_eq!(cause(HalfLife::from_frame_factor(0.1, bad)), "frames per second");
        assert_eq!(cause(SpringTuning::new(bad, 1.0)), "frequency");
        assert_eq!(cause(SpringTuning::new(1.0, bad)), "damping ratio");
        assert_eq!(cause(spring.set_speed_limit(bad)), "speed limit");
        assert_eq!(cause(move_towards(0.0, 1.0, bad, seconds(1.0))), "speed");
    }
    assert_eq!(cause(HalfLife::from_frame_factor(1.5, 60.0)), "factor");
    assert_eq!(cause(spring.set_velocity(f64::NAN)), "velocity");
    assert_eq!(cause(move_towards(0.0, f64::NAN, 1.0, seconds(1.0))), "target");
    assert_eq!(spring, Spring::new(0.0, half_life(0.1)));
}

#[test]
fn a_bad_target_is_skipped_and_reported() {
    let mut smoother = Smoother::new(0.0, half_life(1.0));
    smoother.follow(8.0, seconds(1.0));
    assert_eq!(
        (smoother.follow_moving(f64::NAN, seconds(1.0)), smoother.skipped_input()),
        (6.0, true)
    );
    assert_eq!(smoother.follow_with_velocity(10.0, f64::NAN, seconds(1.0)), 8.0);
    assert!(smoother.skipped_input());
    assert_eq!((smoother.follow(10.0, seconds(1.0)), smoother.skipped_input()), (9.0, false));
    smoother.carry(|x| x / 0.0);
    assert_eq!((smoother.value(), smoother.skipped_input()), (9.0, true));
}

#[test]
fn a_bad_starting_value_is_replaced_by_the_first_target() {
    assert_eq!(Smoother::new(f32::NAN, half_life(1.0)).follow_moving(2.0, seconds(0.1)), 2.0);
    let mut spring = Spring::new(Angle(f32::INFINITY), half_life(1.0));
    assert_eq!((spring.follow(Angle(2.0), seconds(0.1)), spring.velocity()), (Angle(2.0), 0.0));
}

fn stays_finite<T: Displace<Delta: Debug> + Debug>(origin: T) {
    let mut random = fastrand::Rng::with_seed(11);
    let mut smoother = Smoother::new(origin.clone(), half_life(0.1));
    let mut spring = Spring::new(origin.clone(), half_life(0.1));
    let mut correction = Correction::new(half_life(0.1));
    for _ in 0..4000 {
        let (action, elapsed) = (random.u8(..8), random.choice(DURATIONS).unwrap());
        let (wild, [a, b]) = (random.bool(), [(); 2].map(|()| random.choice(AWKWARD).unwrap()));
        // Without the tame half, nearly every value with many components would hold a NaN.
        let mut pick = |_| AWKWARD[random.usize(if wild { 0 } else { 5 }..AWKWARD.len())];
        let [delta, other] = [(); 2].map(|()| T::Delta::from_components(&mut pick));
        let value = || origin.displaced(&other);
        match action {
            0 => _ = (smoother.follow(value(), elapsed), spring.follow(value(), elapsed)),
            1 => {
                _ = (
                    smoother.follow_moving(value(), elapsed),
                    spring.follow_moving(value(), elapsed),
                )
            }
            2 => {
                smoother.follow_with_velocity(value(), delta, elapsed);
                spring.follow_with_velocity(value(), delta, elapsed);
            }
            3 => _ = (smoother.snap(value()), spring.snap(value()), spring.set_velocity(delta)),
            4 => {
                let shift = |x: T| x.displaced(&delta);
                _ = (smoother.carry(shift), spring.carry(shift), correction.carry(value(), shift));
            }
            5 => {
                _ = HalfLife::new(a).or(HalfLife::from_frame_factor(a, b)).map(|half_life| {
                    smoother.set_half_life(half_life);
                    correction.set_half_life(half_life);
                    spring.set_tuning(half_life);
                });
                _ = SpringTuning::new(a, b).map(|tuning| spring.set_tuning(tuning));
            }
            6 => _ = (spring.set_speed_limit(a), spring.is_settled(b), smoother.is_settled(b)),
            _ => _ = correction.absorb(value(), spring.value()),
        }
        correction.advance(elapsed);
        let moved = move_towards(smoother.value(), value(), a, elapsed).unwrap_or(origin.clone());
        let all = (smoother.value(), spring.value(), spring.velocity(), correction.offset(), moved);
        assert!(all.all_finite() && correction.apply(spring.value()).all_finite(), "{all:?}");
    }
}

#[test]
fn no_input_makes_a_value_stop_being_finite() {
    stays_finite(0.0_f32);
    stays_finite([0.0_f64; 2]);
    stays_finite(Angle(0.0_f32));
    stays_finite(Rotation::IDENTITY);
    stays_finite(Pose2::<f32>::default());
    stays_finite(Pose3::<f64>::default());
}

#[test]
fn no_input_makes_a_slice_stop_being_finite() {
    let mut random = fastrand::Rng::with_seed(12);
    let (mut smoothed, mut x, mut v) = ([0.0; 21], [0.0; 21], [0.0; 21]);
    for _ in 0..1000 {
        let mut floats = || [(); 21].map(|()| random.choice(AWKWARD).unwrap() as f32);
        let [targets, speeds, paces] = [floats(), floats(), floats()];
        let (half_lives, elapsed) =
            (paces.map(|x| x.abs().min(1e9)), random.choice(DURATIONS).unwrap());
        let pace = SlicePace::HalfLives(&half_lives);
        smooth_slice_moving(&mut smoothed, &targets, &speeds, pace, elapsed).unwrap();
        let pace = SpringTuning::new(paces[0], paces[1])
            .map_or(SlicePace::HalfLives(&half_lives), SlicePace::All);
        spring_slice_moving(&mut x, &mut v, &targets, &speeds, pace, elapsed).unwrap();
        assert!([smoothed, x, v].all_finite());
    }
}
