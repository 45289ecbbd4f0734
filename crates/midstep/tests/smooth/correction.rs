use std::f32::consts::FRAC_PI_2;

use midstep::{Clock, Correction, Pose2, Pose3, Rate, Recorded, Rotation, Tick, Tracked, lerp};

use crate::{assert_near, frames, half_life, seconds};

#[test]
fn a_rollback_fades_on_screen_by_half_life_at_any_frame_rate() {
    let rate = Rate::hz(50).unwrap();
    for fps in [30, 144] {
        let mut clock = Clock::new(rate);
        let (mut body, mut correction) = (Tracked::new(0.0), Correction::new(half_life(0.25)));
        let at = |tick: Tick, shift| shift + 0.2 * tick.number() as f64;
        let frame = clock.advance(seconds(0.21), |tick| _ = body.record(tick, at(tick, 0.0)));

        let before = body.sample(frame);
        for tick in (6..=10).map(|number| Tick::new(number, rate)) {
            body.record(tick, at(tick, 3.0));
        }
        assert_eq!(correction.absorb(before, body.sample(frame)), Recorded::Kept);
        assert_near(correction.apply(body.sample(frame)), before, 1e-14);
        assert_eq!(*body.current(), 5.0);

        for (time, elapsed) in frames(fps) {
            let frame = clock.advance(elapsed, |tick| _ = body.record(tick, at(tick, 3.0)));
            correction.advance(frame.elapsed());
            let right = before + 10.0 * time + 3.0 * (1.0 - (time / -0.25).exp2());
            assert_near(correction.apply(body.sample(frame)), right, 1e-12);
        }
    }
}

#[test]
fn a_second_correction_does_not_move_the_picture() {
    let pose = |x, turn| Pose3::new([x, 0.0_f32, 1.0], Rotation::from_scaled_axis(turn));
    let [a, b, c] =
        [pose(0.0, [1.0, 0.0, 0.0]), pose(1.0, [0.0, 1.0, 0.0]), pose(-2.0, [0.0, 0.0, 1.0])];
    let mut correction = Correction::new(half_life(0.1));
    correction.absorb(a, b);
    correction.advance(seconds(0.1));
    assert_near(correction.apply(b), lerp(a, b, 0.5), 1e-6);
    correction.absorb(b, c);
    assert_near(correction.apply(c), lerp(a, b, 0.5), 1e-6);

    let mut cleared = correction.clone();
    cleared.clear();
    correction.advance(seconds(20.0));
    assert_eq!((correction.apply(c), cleared.apply(c)), (c, c));
}

#[test]
fn the_offset_turns_with_a_portal() {
    let (body, portal) = (Pose2::new([5.0_f32, 0.0], 0.0), Pose2::new([0.0, 20.0], FRAC_PI_2));
    let mut correction = Correction::new(half_life(0.1));
    correction.absorb(Pose2::new([4.0, 0.0], 0.25), body);
    assert_eq!(correction.carry(body, |pose| portal.compose(pose)), Recorded::Kept);
    assert_near(
        correction.apply(portal.compose(body)),
        Pose2::new([0.0, 24.0], FRAC_PI_2 + 0.25),
        1e-6,
    );
}
