//! Bevy's colours, blended as the `color` crate's are.

use bevy_color_020::{Color, ColorToComponents, Laba, LinearRgba, Oklaba, Srgba, Xyza};

use super::delegate::value_as;
use super::straight_alpha::Straight;
use crate::{Displace, Interpolate};

macro_rules! spaces {
    ($($space:ty),*) => {$(
        value_as!(
            [] $space as Straight, delta [f32; 4],
            |color| Straight(color.to_f32_array()),
            |Straight(components)| Self::from_f32_array(components)
        );
    )*};
}
spaces!(Srgba, LinearRgba, Oklaba, Laba, Xyza);

/// A `Color` may be in any space, so it is blended in Oklab, which is also CSS's default.
impl Interpolate for Color {
    fn interpolate(&self, to: &Self, t: f64) -> Self {
        if t == 1.0 {
            *to
        } else if t == 0.0 || self == to {
            *self
        } else {
            Oklaba::from(*self).interpolate(&(*to).into(), t).into()
        }
    }

    fn all_finite(&self) -> bool {
        Oklaba::from(*self).all_finite()
    }
}

/// A change is one in premultiplied Oklab.
impl Displace for Color {
    type Delta = [f32; 4];

    fn delta_to(&self, to: &Self) -> [f32; 4] {
        Oklaba::from(*self).delta_to(&(*to).into())
    }

    fn displaced(&self, by: &[f32; 4]) -> Self {
        if *by == [0.0; 4] { *self } else { Oklaba::from(*self).displaced(by).into() }
    }
}
