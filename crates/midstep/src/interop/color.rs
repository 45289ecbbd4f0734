//! The `color` crate's colours, blended in the space that their type names, with alpha
//! premultiplied as CSS does it.
//!
//! Spaces with a hue are left out: a grey has none, and a hue cannot be premultiplied.

use color_03::{
    A98Rgb, Aces2065_1, AcesCg, AlphaColor, DisplayP3, Lab, LinearSrgb, Oklab, OpaqueColor,
    PremulColor, ProphotoRgb, Rec2020, Srgb, XyzD50, XyzD65,
};

use super::delegate::{value_as, vector_as};
use crate::{Displace, Interpolate};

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

/// Three components and an alpha by which they have not been multiplied.
#[derive(Clone, Copy)]
struct Straight([f32; 4]);

impl Straight {
    fn premultiplied(self) -> [f64; 4] {
        let [x, y, z, alpha] = self.0.map(f64::from);
        [x * alpha, y * alpha, z * alpha, alpha]
    }

    /// Where alpha is too near zero to divide by, the components are `hidden`'s.
    fn from_premultiplied([x, y, z, alpha]: [f64; 4], hidden: Self) -> Self {
        let seen = [x, y, z].map(|component| (component / alpha) as f32);
        let [x, y, z] = if seen.all_finite() { seen } else { [0, 1, 2].map(|i| hidden.0[i]) };
        Self([x, y, z, alpha as f32])
    }
}

impl Interpolate for Straight {
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        let plain = Self(self.0.interpolate(&to.0, t));
        if t == 0.0 || t == 1.0 {
            return plain;
        }
        Self::from_premultiplied(self.premultiplied().interpolate(&to.premultiplied(), t), plain)
    }

    fn all_finite(&self) -> bool {
        self.0.all_finite()
    }
}

/// A change is one in the premultiplied colour.
impl Displace for Straight {
    type Delta = [f32; 4];

    fn delta_to(&self, to: &Self) -> [f32; 4] {
        self.premultiplied().delta_to(&to.premultiplied()).map(|change| change as f32)
    }

    fn displaced(&self, by: &[f32; 4]) -> Self {
        Self::from_premultiplied(self.premultiplied().displaced(&by.map(f64::from)), *self)
    }
}
