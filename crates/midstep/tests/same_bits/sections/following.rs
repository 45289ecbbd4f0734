//! Smoothers, springs and corrections, and their slice forms.

use midstep::{
    Angle, Correction, HalfLife, Pose3, SlicePace, Smoother, Spring, SpringTuning, move_towards,
    smooth_slice, smooth_slice_moving, spring_slice, spring_slice_moving,
};

use super::probe::{Probe, Sample};

const COUNT: usize = 3 * 16 + 5;

fn half_life(probe: &mut Probe) -> HalfLife {
    HalfLife::new(probe.pick(&[0.0, 0.01, 0.3, 0.3, 100.0]) * probe.unit()).unwrap()
}

fn tuning(probe: &mut Probe) -> SpringTuning {
    SpringTuning::new(8.0 * probe.unit(), probe.pick(&[0.0, 0.3, 1.0, 1.0, 2.5])).unwrap()
}

fn follow<T: Sample>(probe: &mut Probe) {
    let (start, half_life) = (T::new(probe), half_life(probe));
    let mut smoother = Smoother::new(start, half_life);
    let mut spring = Spring::new(start, tuning(probe));
    spring.set_speed_limit(probe.pick(&[20.0, f64::INFINITY])).unwrap();
    let mut correction = Correction::new(half_life);
    probe.repeat(12, 0.1, |probe| {
        let (target, velocity, elapsed) = (T::new(probe), probe.vector(), probe.elapsed());
        let values = match probe.below(3) {
            0 => [smoother.follow(target, elapsed), spring.follow(target, elapsed)],
            1 => [smoother.follow_moving(target, elapsed), spring.follow_moving(target, elapsed)],
            _ => [
                smoother.follow_with_velocity(target, velocity, elapsed),
                spring.follow_with_velocity(target, velocity, elapsed),
            ],
        };
        correction.absorb(start, target);
        correction.advance(elapsed);
        probe.note((values, spring.velocity(), correction.apply(start)));
        probe.note(move_towards(start, target, 3.0, elapsed).ok());
    });
}

pub fn followers(probe: &mut Probe) {
    for _ in 0..20 {
        follow::<[f32; 2]>(probe);
        follow::<([f64; 2], Angle)>(probe);
        follow::<Pose3>(probe);
        let half_life = HalfLife::from_frame_factor(probe.unit(), 60.0).unwrap();
        let fraction = half_life.fraction(probe.elapsed());
        probe.note((half_life.seconds(), fraction));
    }
}

/// Every half-life is long in some rounds, since a kernel has a path for short steps.
fn half_lives(probe: &mut Probe) -> [f32; COUNT] {
    let least = probe.pick(&[0.0, 0.2]);
    [(); COUNT].map(|()| least + half_life(probe).seconds() as f32)
}

pub fn smooth_slices(probe: &mut Probe) {
    let mut values: [f32; COUNT] = probe.vector();
    probe.repeat(120, 0.1, |probe| {
        let ([targets, speeds], elapsed) = (probe.vector::<[[f32; COUNT]; 2]>(), probe.elapsed());
        let (all, each) = (half_life(probe), half_lives(probe));
        let pace = probe.pick(&[SlicePace::All(all), SlicePace::HalfLives(&each)]);
        match probe.below(2) {
            0 => smooth_slice(&mut values, &targets, pace, elapsed).unwrap(),
            _ => smooth_slice_moving(&mut values, &targets, &speeds, pace, elapsed).unwrap(),
        }
        probe.note(values);
    });
}

pub fn spring_slices(probe: &mut Probe) {
    let [mut x, mut v]: [[f32; COUNT]; 2] = probe.vector();
    probe.repeat(120, 0.1, |probe| {
        let ([targets, speeds], elapsed) = (probe.vector::<[[f32; COUNT]; 2]>(), probe.elapsed());
        let (all, each) = (tuning(probe), half_lives(probe));
        let pace = probe.pick(&[SlicePace::All(all), SlicePace::HalfLives(&each)]);
        match probe.below(2) {
            0 => spring_slice(&mut x, &mut v, &targets, pace, elapsed).unwrap(),
            _ => spring_slice_moving(&mut x, &mut v, &targets, &speeds, pace, elapsed).unwrap(),
        }
        probe.note((x, v));
    });
}
