use std::time::Duration;

use color_03::palette::css::{BLACK, BLUE, RED, TRANSPARENT, WHITE};
use color_03::{AlphaColor, LinearSrgb, Oklab, OpaqueColor, PremulColor, Srgb};
use midstep::{HalfLife, Interpolate, Smoother, lerp};

use crate::suite::{self, assert_near};

#[test]
fn opaque_and_premultiplied_colours_pass_the_suite() {
    suite::vector(OpaqueColor::<Oklab>::new, |color| color.components);
    suite::vector(PremulColor::<LinearSrgb>::new, |color| color.components);
}

#[test]
fn a_colour_with_straight_alpha_moves_as_its_premultiplied_form() {
    // Alpha is kept well away from zero, where the division would magnify rounding.
    let make = |components| PremulColor::<Oklab>::new(components).un_premultiply();
    suite::moves_as([0.0, 0.0, 0.0, 8.0], make, |color| color.premultiply().components, 4e-6);
}

#[test]
fn a_fade_goes_through_the_space_that_its_type_names() {
    // Half the light, and an Oklab lightness of a half (an eighth of the light), encoded as sRGB.
    let encoded = |light: f32| 1.055 * light.powf(1.0 / 2.4) - 0.055;
    let linear = lerp(BLACK.convert::<LinearSrgb>(), WHITE.convert(), 0.5);
    assert_near(linear.convert::<Srgb>().components[1], encoded(0.5), 1e-6);
    let oklab = lerp(BLACK.convert::<Oklab>(), WHITE.convert(), 0.5);
    assert_near(oklab.convert::<Srgb>().components[1], encoded(0.125), 1e-6);
}

#[test]
fn a_fade_to_transparent_keeps_its_colour() {
    let (red, clear) = (RED.convert::<LinearSrgb>(), TRANSPARENT.convert());
    assert_near(lerp(red, clear, 0.75).components, [1.0, 0.0, 0.0, 0.25], 1e-6);
    let mut smoother = Smoother::new(red, HalfLife::new(0.5).unwrap());
    assert_near(
        smoother.follow(clear, Duration::from_secs(1)).components,
        [1.0, 0.0, 0.0, 0.25],
        1e-6,
    );
    assert_eq!(smoother.follow(clear, Duration::from_secs(100)), clear);
}

#[test]
fn blends_match_the_color_crates_own() {
    let (a, b) = (RED.with_alpha(0.2).convert::<Oklab>(), BLUE.with_alpha(0.9).convert());
    for t in [0.1, 0.5, 0.9] {
        assert_near(lerp(a, b, t).components, a.lerp_rect(b, t).components, 1e-6);
    }
}

#[test]
fn invisible_colours_keep_their_ends_and_stay_finite() {
    for alpha in [0.0, 1e-44, 1.0] {
        let (a, b): (AlphaColor<Srgb>, _) = (RED.with_alpha(alpha), BLUE.with_alpha(0.0));
        assert_eq!((lerp(a, b, 0.0), lerp(a, b, 1.0)), (a, b));
        assert!([-1.0, 0.5, 1.0 - 1e-16, 2.0].map(|t| lerp(a, b, t)).all_finite());
    }
}
