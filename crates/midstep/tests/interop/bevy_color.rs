use std::time::Duration;

use bevy_color_020::{Color, ColorToComponents, LinearRgba, Mix, Oklaba, Srgba};
use midstep::{HalfLife, Spring, lerp};

use crate::suite::assert_near;

#[test]
fn opaque_colours_blend_as_bevy_mixes_them() {
    let (a, b) = (Srgba::rgb(0.9, 0.1, 0.3), Srgba::rgb(0.2, 0.8, 1.0));
    assert_near(lerp(a, b, 0.3).to_f32_array(), a.mix(&b, 0.3).to_f32_array(), 1e-6);
    let (a, b) = (Oklaba::from(a), Oklaba::from(b));
    assert_near(lerp(a, b, 0.3).to_f32_array(), a.mix(&b, 0.3).to_f32_array(), 1e-6);
}

#[test]
fn a_fade_to_transparent_keeps_its_colour() {
    let fading = lerp(LinearRgba::RED, LinearRgba::NONE, 0.75);
    assert_near(fading.to_f32_array(), [1.0, 0.0, 0.0, 0.25], 1e-6);
}

#[test]
fn a_color_of_any_space_goes_through_oklab_and_ends_as_it_was_given() {
    let (black, white) = (Color::hsl(200.0, 0.0, 0.0), Color::WHITE);
    // An Oklab lightness of a half is an eighth of the light.
    assert_near(lerp(black, white, 0.5).to_linear().green, 0.125, 1e-6);
    assert_eq!((lerp(black, white, 0.0), lerp(black, white, 1.0)), (black, white));

    let mut tint = Spring::new(black, HalfLife::new(0.1).unwrap());
    assert_near(tint.follow(white, Duration::from_millis(100)).to_linear().green, 0.125, 1e-6);
    assert_eq!(tint.follow(white, Duration::from_secs(100)), white);
}
