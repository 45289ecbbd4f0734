//! Derive macros for midstep. Use them through its `derive` feature.

mod displace;
mod fields;
mod interpolate;

use proc_macro::TokenStream;
use syn::{DeriveInput, Error, parse_macro_input};

/// Implements `Interpolate` for a struct by blending each field.
///
/// | On a field | Effect |
/// |---|---|
/// | `#[interpolate(hold)]` | Keeps the first value until `t` reaches 1. The type need only be `Clone`. |
/// | `#[interpolate(with = path)]` | Calls `path(from, to, t)` with the two values and an `f64`. |
///
/// ```
/// use midstep::{Interpolate, lerp, lerp_angle};
///
/// #[derive(Clone, Interpolate)]
/// struct Sprite {
///     position: [f32; 2],
///     #[interpolate(with = lerp_angle)]
///     heading: f32,
///     #[interpolate(hold)]
///     image: u32,
/// }
///
/// let a = Sprite { position: [0.0, 0.0], heading: 0.0, image: 1 };
/// let b = Sprite { position: [4.0, 2.0], heading: 1.0, image: 2 };
/// let half_way = lerp(a, b, 0.5);
/// assert_eq!((half_way.position, half_way.heading, half_way.image), ([2.0, 1.0], 0.5, 1));
/// ```
#[proc_macro_derive(Interpolate, attributes(interpolate))]
pub fn derive_interpolate(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    interpolate::expand(&input).unwrap_or_else(Error::into_compile_error).into()
}

/// Implements `Displace` for a struct that derives `Interpolate`, so that it can have a velocity.
///
/// Its `Delta` is a tuple of the deltas of the fields that are not held, in order; with more than
/// eight, it is a tuple of tuples of eight. A `with` field has no known delta and is refused.
///
/// ```
/// use midstep::{Angle, Displace, Interpolate};
///
/// #[derive(Clone, Interpolate, Displace)]
/// struct Camera {
///     position: [f32; 2],
///     roll: Angle,
/// }
///
/// let moved = Camera { position: [0.0, 0.0], roll: Angle(0.0) }.displaced(&([1.0, 2.0], 0.5));
/// assert_eq!((moved.position, moved.roll), ([1.0, 2.0], Angle(0.5)));
/// ```
#[proc_macro_derive(Displace, attributes(interpolate))]
pub fn derive_displace(input: TokenStream) -> TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    displace::expand(&input).unwrap_or_else(Error::into_compile_error).into()
}

#[cfg(test)]
mod tests {
    use syn::parse_quote;

    use super::*;

    #[test]
    fn misuse_is_explained() {
        let cases: [(DeriveInput, &str); 4] = [
            (parse_quote! { enum E { A } }, "only for a struct"),
            (parse_quote! { struct S(#[interpolate(skip)] u8); }, "expected `hold` or `with"),
            (parse_quote! { struct S(#[interpolate(hold, with = f)] u8); }, "only one"),
            (parse_quote! { struct S(#[interpolate(with = f)] u8); }, "has no velocity"),
        ];
        for (input, cause) in cases {
            let error = interpolate::expand(&input).and(displace::expand(&input)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
