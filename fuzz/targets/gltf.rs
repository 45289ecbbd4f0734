//! Every channel of a `.gltf` or `.glb` file samples to finite numbers, and rotations to unit ones.
//! Its clips play and fade to finite poses.

#![no_main]

use midstep::{Interpolate, Mixer, Pose3};
use midstep_fuzz::{accepted, check_finite, check_message};
use midstep_import::{Property, read_gltf};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With no folder, no file is opened.
    let Some(animations) = accepted(read_gltf(bytes, None)) else { return };
    animations.warnings().iter().for_each(|warning| check_message(warning));
    for channel in animations.clips().iter().flat_map(|clip| clip.channels()) {
        let (start, end) = channel.time_range().into_inner();
        assert!(start <= end && channel.key_count() > 0);
        assert_eq!(channel.sample(end), channel.sample(f64::MAX));
        for fraction in [-1.0, 0.0, 0.01, 0.3, 0.5, 0.99, 1.0] {
            let value = channel.sample(start + fraction * (end - start));
            check_finite(&value);
            if channel.property() == Property::Rotation {
                let square: f32 = value.iter().map(|x| x * x).sum();
                assert!((square - 1.0).abs() < 1e-5, "the rotation is {value:?}");
            }
        }
    }
    let Some(skeleton) = accepted(animations.skeleton()) else { return };
    let (mut poses, mut weights) = (skeleton.rest_poses(), skeleton.rest_weights());
    let mut world = vec![[[0.0; 4]; 3]; poses.len()];
    let mut mixer = None;
    for clip in animations.clips().iter().filter_map(|clip| accepted(clip.bind(&skeleton))) {
        let mixer = mixer.get_or_insert_with(|| Mixer::new(&clip));
        mixer.fade_in_step(&clip.clone().looping(), clip.duration()).unwrap();
        mixer.advance(clip.duration() / 3);
        mixer.sample(&mut poses, &mut weights).unwrap();
        assert!(poses.iter().all(Pose3::all_finite), "the poses are {poses:?}");
        check_finite(&weights);
    }
    skeleton.world_matrices(&poses, &mut world).unwrap();
    for skin in accepted(animations.skins()).into_iter().flatten() {
        skin.matrices(&world, &mut vec![[[0.0; 4]; 3]; skin.joints().len()]).unwrap();
    }
});
