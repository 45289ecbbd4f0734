//! The `color` crate's colours, blended in the space that their type names, with alpha
//! premultiplied as CSS does it.
//!
//! Spaces with a hue are left out: a grey has none, and a hue cannot be premultiplied.

use color_03::{
    A98Rgb, Aces2065_1, AcesCg, AlphaColor, DisplayP3, Lab, LinearSrgb, Oklab, OpaqueColor,
    PremulColor, ProphotoRgb, Rec2020, Srgb, XyzD50, XyzD65,
};

use super::delegate::{value_as, vector_as};
use super::straight_alpha::Straight;

macro_rules! spaces {
    ($($space:ty),*) => {$(
        vector_as!([] OpaqueColor<$space> as [f32; 3], |color| color.components, Self::new);
        vector_as!([] PremulColor<$space> as [f32; 4], |color| color.components, Self::new);
        value_as!(
            [] AlphaColor<$space> as Straight, delta [f32; 4],
            |color| Straight(color.components), |Straight(components)| Self::new(components)
        );
    )*};
}
spaces!(Srgb, LinearSrgb, Oklab, Lab, DisplayP3, A98Rgb, ProphotoRgb, Rec2020);
spaces!(Aces2065_1, AcesCg, XyzD50, XyzD65);
