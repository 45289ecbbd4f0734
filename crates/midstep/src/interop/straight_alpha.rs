//! What other crates' colours are blended as: premultiplied, as CSS does it.

use crate::{Displace, Interpolate};

/// Three components and an alpha by which they have not been multiplied.
#[derive(Clone, Copy)]
pub(super) struct Straight(pub(super) [f32; 4]);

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
