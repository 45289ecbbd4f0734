//! What the two poses share: each blends as its position, rotation and scale do.

use crate::{Float, Interpolate};

/// One axis of a scale as it is drawn: a change of sign is a flip, which happens at once, and a
/// prediction that would shrink through zero stops there.
#[inline]
pub(super) fn drawn_scale(a: f32, b: f32, t: f64) -> f32 {
    let a = if a * b < 0.0 { -a } else { a };
    let scale = a.interpolate(&b, t);
    if t > 1.0 && scale * a < 0.0 { 0.0 } else { scale }
}

/// Whether `t` is above 0 and below 1, even as an `f32`.
#[inline(always)]
pub(super) fn is_between(t: f64) -> bool {
    let [least, most] = [f32::MIN_POSITIVE as f64, 1.0_f32.next_down() as f64];
    (least.to_bits()..=most.to_bits()).contains(&t.to_bits())
}

/// The lerp with none of its guards, or `None` if it may need one. `t` [is between](is_between).
#[inline(always)]
pub(super) fn plain_lerp<F: Float, const N: usize>(
    mut a: [F; N],
    b: &[F; N],
    t: f64,
) -> Option<[F; N]> {
    let mut sum = F::from_f64(-0.0);
    for i in 0..N {
        a[i] = a[i] + F::from_f64(t) * (b[i] - a[i]);
        sum = sum + a[i];
    }
    sum.all_finite().then_some(a)
}

/// [`plain_lerp`] for a scale, which also must not flip.
#[inline(always)]
pub(super) fn plain_scale<const N: usize>(a: [f32; N], b: &[f32; N], t: f64) -> Option<[f32; N]> {
    if (0..N).fold(0, |flips, i| flips | (a[i].to_bits() ^ b[i].to_bits())) >> 31 != 0 {
        return None;
    }
    plain_lerp(a, b, t)
}

/// Undoes one axis of a scale. Nothing can be recovered from a zero scale, and 0 stands for it.
#[inline]
pub(super) fn unscaled(value: f64, scale: f32) -> f64 {
    if scale == 0.0 { 0.0 } else { value / f64::from(scale) }
}

/// Implements the traits for a pose. `$wrap` makes its rotation field blendable, and `$unwrap`
/// turns the result back. The pose supplies `plainly_drawn`, which gives the bits of the blend
/// by parts in the usual case, and `None` in the others.
macro_rules! blend_by_parts {
    ($pose:ident, $velocity:ident, $field:ident: $rotation:ty, $wrap:expr, $unwrap:expr) => {
        impl<F: Float> Default for $pose<F> {
            /// At the origin, not turned, at scale 1.
            fn default() -> Self {
                Self::new(Default::default(), Default::default())
            }
        }

        impl<F: Float> Interpolate for $pose<F> {
            #[inline]
            fn interpolate(&self, to: &Self, t: f64) -> Self {
                Self {
                    position: self.position.interpolate(&to.position, t),
                    $field: $unwrap($wrap(self.$field).interpolate(&$wrap(to.$field), t)),
                    scale: self.scale.interpolate(&to.scale, t),
                }
            }

            #[inline]
            fn spun_in_plane(self, radians: f64) -> Self {
                Self { $field: $unwrap($wrap(self.$field).spun_in_plane(radians)), ..self }
            }

            #[inline(always)]
            fn interpolate_drawn(&self, to: &Self, t: f64) -> Self {
                #[inline(never)]
                fn by_parts<F: Float>(a: &$pose<F>, b: &$pose<F>, t: f64) -> $pose<F> {
                    let scale = core::array::from_fn(|i| drawn_scale(a.scale[i], b.scale[i], t));
                    $pose { scale, ..a.interpolate(b, t) }
                }

                // Joining the two ways part by part keeps the usual one in registers.
                let (position, $field, scale) = match self.plainly_drawn(to, t) {
                    Some(pose) => (pose.position, pose.$field, pose.scale),
                    None => {
                        let pose = by_parts(self, to, t);
                        (pose.position, pose.$field, pose.scale)
                    }
                };
                Self { position, $field, scale }
            }

            #[inline]
            fn all_finite(&self) -> bool {
                self.position.all_finite() & self.$field.all_finite() & self.scale.all_finite()
            }
        }

        impl<F: Float> Displace for $pose<F> {
            type Delta = $velocity<F>;

            #[inline(always)]
            fn delta_to(&self, to: &Self) -> Self::Delta {
                $velocity {
                    linear: self.position.delta_to(&to.position),
                    angular: $wrap(self.$field).delta_to(&$wrap(to.$field)),
                    scale: self.scale.delta_to(&to.scale),
                }
            }

            #[inline(always)]
            fn displaced(&self, by: &Self::Delta) -> Self {
                Self {
                    position: self.position.displaced(&by.linear),
                    $field: $unwrap($wrap(self.$field).displaced(&by.angular)),
                    scale: self.scale.displaced(&by.scale),
                }
            }

            #[inline]
            fn turn_angle(delta: &Self::Delta) -> f64 {
                <$rotation>::turn_angle(&delta.angular)
            }
        }
    };
}
pub(super) use blend_by_parts;
