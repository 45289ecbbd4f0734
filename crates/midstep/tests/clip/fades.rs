//! Cross-fades, on clips whose values tell their own weight and phase.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use fastrand::Rng;
use midstep::{
    Key, Mixer, NodeTrack, Pose3, Rotation, Skeleton, SkeletonClip, SkeletonNode, Span, Track,
};

use crate::ms;

fn skeleton() -> Skeleton {
    Skeleton::new([SkeletonNode::new(None, Pose3::default()).with_weights([0.0])]).unwrap()
}

/// Along one axis it goes from 0 to 1 in a pass. It is turned by `level` quarter turns, and `level`
/// is its morph weight.
fn ramp(axis: usize, millis: u64, level: f32) -> SkeletonClip {
    let end = [0, 1, 2].map(|i| f32::from(i == axis));
    let keys = [(0.0, [0.0; 3]), (millis as f64 / 1000.0, end)];
    let position = Track::new(keys.map(|(time, at)| Key::new(time, at, Span::Linear))).unwrap();
    let turn = Rotation::from_scaled_axis([0.0, 0.0, level * FRAC_PI_2]);
    let turn = Track::new([Key::new(0.0, turn, Span::Step)]).unwrap();
    let weight = Track::new([Key::new(0.0, level, Span::Step)]).unwrap();
    let tracks =
        [NodeTrack::Position(&position), NodeTrack::Rotation(&turn), NodeTrack::Weight(0, &weight)];
    SkeletonClip::new(&skeleton(), tracks.map(|track| (0, track))).unwrap()
}

fn shown(mixer: &mut Mixer) -> (Pose3, f32) {
    let (mut poses, mut weights) = ([Pose3::default()], [0.0]);
    mixer.sample(&mut poses, &mut weights).unwrap();
    (poses[0], weights[0])
}

#[track_caller]
fn assert_near(found: f32, right: f32) {
    assert!((found - right).abs() < 2e-6, "{found} is not {right}");
}

#[test]
fn a_fade_blends_both_moving_clips_by_a_smoothstep() {
    let (old, new) = (ramp(0, 1000, 0.0), ramp(1, 2000, 1.0));
    let mut mixer = Mixer::new(&old);
    mixer.advance(ms(300));
    mixer.fade_to(&new, ms(400)).unwrap();
    mixer.advance(ms(100));
    let (pose, weight) = shown(&mut mixer);
    assert_eq!(weight, 0.15625);
    assert!(mixer.shares().eq([(&new, 0.15625), (&old, 0.84375)]));
    assert_near(pose.position[0], 0.4 * 0.84375);
    assert_near(pose.position[1], 0.05 * 0.15625);
    assert_near(pose.rotation.to_xyzw()[2], (0.15625 * FRAC_PI_2 / 2.0).sin());
    mixer.advance(ms(300));
    assert_eq!(mixer.shares().count(), 1);
    assert_eq!(shown(&mut mixer).0.position, [0.0, 0.2, 0.0]);
}

#[test]
fn an_interruption_keeps_the_pose_and_its_velocity() {
    for in_step in [false, true] {
        let clips = [ramp(0, 4000, 0.0), ramp(1, 2000, 1.0), ramp(2, 3000, -1.0)];
        let fade = if in_step { Mixer::fade_in_step } else { Mixer::fade_to };
        let mut mixer = Mixer::new(&clips[0]);
        fade(&mut mixer, &clips[1], ms(400)).unwrap();
        mixer.advance(ms(200));
        let (mut untouched, before) = (mixer.clone(), shown(&mut mixer));
        fade(&mut mixer, &clips[2], ms(400)).unwrap();
        assert_eq!(shown(&mut mixer), before);
        // In 1 ms the weight moves by 3.7e-3. The new fade's part of that is of second order.
        let [(a, a_weight), (b, b_weight)] = [&mut mixer, &mut untouched].map(|mixer| {
            mixer.advance(ms(1));
            shown(mixer)
        });
        assert!((a_weight - before.1) > 3e-3 && (a_weight - b_weight).abs() < 3e-5);
        assert!((0..3).all(|i| (a.position[i] - b.position[i]).abs() < 3e-6));
    }
}

#[test]
fn any_number_of_interruptions_never_pops_and_plays_at_most_eight_clips() {
    let clips = [ramp(0, 9000, 0.0), ramp(1, 8000, 1.0), ramp(2, 7000, -0.5)];
    let (mut mixer, mut random, mut most) = (Mixer::new(&clips[0]), Rng::with_seed(8), 0);
    for _ in 0..500 {
        let before = shown(&mut mixer);
        mixer.fade_to(&clips[random.usize(..3)], ms(random.u64(100..400))).unwrap();
        assert_eq!(shown(&mut mixer), before);
        most = mixer.shares().count().max(most);
        let step = random.u64(..12);
        mixer.advance(ms(step));
        // Each of eight fades crosses 1.5 of weight in 100 ms at most, at 1.5 times its mean speed.
        assert!((shown(&mut mixer).1 - before.1).abs() <= 8.0 * 0.0225 * step as f32);
    }
    assert_eq!(most, 8);
}

#[test]
fn clips_in_step_keep_one_phase_at_the_integral_of_their_tempo() {
    let clips = [(0, 1000), (1, 500), (2, 800)].map(|(axis, time)| ramp(axis, time, 0.0).looping());
    let mut mixer = Mixer::new(&clips[0]);
    mixer.advance(ms(100));
    let (mut phase, mut tempo) = (0.1, 1.0);
    for (clip, goal, steps) in [(1, 2.0, 150), (2, 1.25, 600)] {
        mixer.fade_in_step(&clips[clip], ms(400)).unwrap();
        let (from, before) = (tempo, |time: f64| (time / 400.0).min(1.0));
        let tempo_at =
            |time| from + (goal - from) * before(time).powi(2) * (3.0 - 2.0 * before(time));
        for step in (0..steps).map(f64::from) {
            mixer.advance(ms(1));
            // Simpson's rule is exact for a cubic.
            phase += (tempo_at(step) + 4.0 * tempo_at(step + 0.5) + tempo_at(step + 1.0)) / 6000.0;
            tempo = tempo_at(step + 1.0);
            let position = shown(&mut mixer).0.position;
            for (clip, share) in mixer.shares() {
                let axis = clips.iter().position(|known| known == clip).unwrap();
                assert_near(position[axis], share * phase.fract() as f32);
            }
        }
    }
    assert_eq!(mixer.shares().count(), 1);
}

#[test]
fn the_pose_and_the_markers_do_not_depend_on_the_frames() {
    let marked = |clip: SkeletonClip, name| {
        let third = clip.duration() / 3;
        clip.looping().with_marker(third, name).unwrap()
    };
    let (walk, run) = (marked(ramp(0, 700, 0.0), "walk"), marked(ramp(1, 450, 1.0), "run"));
    let play = |longest: u64| {
        let (mut mixer, mut random, mut fired) = (Mixer::new(&walk), Rng::with_seed(9), Vec::new());
        for (clip, time) in [(&walk, 1000), (&run, 2000), (&walk, 200), (&run, 150)] {
            mixer.fade_in_step(clip, ms(600)).unwrap();
            let mut left = ms(time);
            while !left.is_zero() {
                let frame = Duration::from_nanos(random.u64(..longest)).min(left);
                left -= frame;
                let played = mixer.advance(frame);
                fired.extend(mixer.crossed(&played).map(str::to_owned));
            }
        }
        (shown(&mut mixer), fired)
    };
    // The phase is 1.43 when the run begins, 5.64 when it ends, and 6.37 at last.
    assert_eq!(play(u64::MAX).1, ["walk", "walk", "run", "run", "run", "run", "run"]);
    assert_eq!([play(7_000_000), play(90_000_000)], [play(u64::MAX), play(u64::MAX)]);
}

#[test]
fn a_loop_that_is_playing_goes_on_and_a_single_pass_starts_again() {
    let (once, cycle) = (ramp(0, 1000, 0.0), ramp(1, 1000, 0.0).looping());
    for (clip, time) in [(&cycle, 300), (&once, 0)] {
        let mut mixer = Mixer::new(clip);
        mixer.advance(ms(300));
        mixer.fade_to(&clip.clone(), ms(100)).unwrap();
        assert_eq!((mixer.timeline().time(), mixer.shares().count() > 1), (ms(time), time == 0));
    }
}

#[test]
fn cuts_seeks_and_clips_with_no_phase_are_sound() {
    let (once, cycle) = (ramp(0, 1000, 0.0), ramp(1, 500, 1.0).looping());
    let mut mixer = Mixer::new(&once);
    assert!(mixer.advance(Duration::MAX).just_finished());
    assert_eq!(shown(&mut mixer).0.position, [1.0, 0.0, 0.0]);
    mixer.fade_in_step(&cycle, ms(100)).unwrap();
    assert_eq!(mixer.timeline().time(), Duration::ZERO);
    mixer.seek(ms(625));
    assert_eq!(
        (shown(&mut mixer).0.position, mixer.shares().count() > 1),
        ([0.0, 0.25, 0.0], false)
    );
    mixer.fade_in_step(&once, Duration::ZERO).unwrap();
    assert_eq!(shown(&mut mixer).0.position, [0.25, 0.0, 0.0]);

    let rest = SkeletonClip::new(&skeleton(), []).unwrap().looping();
    for clip in [&cycle, &rest, &cycle, &once.with_duration(Duration::MAX), &cycle] {
        mixer.fade_in_step(clip, Duration::MAX).unwrap();
        mixer.advance(Duration::MAX / 3);
        assert!(shown(&mut mixer).0.position.iter().all(|x| (0.0..=1.0).contains(x)));
    }
}
