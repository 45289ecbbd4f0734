//! Every channel of a `.gltf` or `.glb` file samples to finite numbers, and rotations to unit ones.

#![no_main]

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
});
