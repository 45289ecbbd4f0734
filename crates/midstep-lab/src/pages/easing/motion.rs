//! The numbers and colours of the easing page.

use color::{LinearSrgb, Oklab, OpaqueColor, Srgb};
use midstep::{Easing, Error, inverse_lerp, lerp, lerp_clamped, remap};

pub type Colour = OpaqueColor<Srgb>;

/// The results of lerp, inverse lerp and remap.
#[rustfmt::skip]
pub fn numbers([a, b, t, value, c, d]: [f64; 6], clamp: bool) -> [f64; 3] {
    if clamp {
        let fraction = midstep::clamp01(inverse_lerp(a, b, value));
        return [lerp_clamped(a, b, t), fraction, midstep::remap_clamped(value, a, b, c, d)];
    }
    // shown {
    let blended = lerp(a, b, t);
    let fraction = inverse_lerp(a, b, value);
    let mapped = remap(value, a, b, c, d);
    // }
    [blended, fraction, mapped]
}

#[rustfmt::skip]
pub fn parse(text: &str) -> Result<Easing, Error> {
    // shown {
    // A name, a spring(), or anything in CSS.
    let easing: Easing = text.parse()?;
    // }
    Ok(easing)
}

/// The fade in sRGB, in linear light and in Oklab.
#[rustfmt::skip]
pub fn fade(easing: &Easing, [from, to]: [Colour; 2], progress: f64) -> [Colour; 3] {
    // shown {
    let t = easing.ease(progress);

    // A colour blends in the space of its type.
    let srgb = lerp(from, to, t);
    let (from, to) = (from.convert(), to.convert());
    let oklab: OpaqueColor<Oklab> = lerp(from, to, t);
    // }
    let linear: OpaqueColor<LinearSrgb> = lerp(from.convert(), to.convert(), t);
    [srgb, linear.convert(), oklab.convert()]
}
