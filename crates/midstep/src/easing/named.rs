//! The easings that have names.

use super::Easing;
use super::bezier::Bezier;
use super::penner::Elastic;
use super::shape::Shape;
use super::table::Table;

macro_rules! named {
    ($($(#[$doc:meta])* $constant:ident $name:literal = $value:expr;)*) => {
        impl Easing {
            $($(#[$doc])* pub const $constant: Self = $value;)*

            /// Every constant of this type: linear, the two smoothsteps, the 30 Penner functions
            /// and the four curved CSS keywords. Each prints as its name.
            ///
            /// ```
            /// assert_eq!(midstep::Easing::NAMED[3].to_string(), "sine-in");
            /// ```
            pub const NAMED: &'static [Self] = &[$(Self::$constant),*];
        }

        /// The names of [`Easing::NAMED`], in its order.
        pub(super) const NAMES: &[&str] = &[$($name),*];
    };
}

macro_rules! keyword {
    ($x1:literal, $y1:literal, $x2:literal, $y2:literal) => {{
        const CURVE: Bezier = Bezier { x1: $x1, y1: $y1, x2: $x2, y2: $y2 };
        Easing::plain(Shape::Bezier(Table::keyword(CURVE, &const { Table::fit(CURVE) })))
    }};
}

named! {
    /// Constant speed. It is the CSS keyword, so it carries on outside 0..=1.
    LINEAR "linear" = Easing::plain(Shape::Linear);
    /// `3t² - 2t³`: zero speed at both ends.
    SMOOTHSTEP "smoothstep" = Easing::plain(Shape::Smoothstep);
    /// `6t⁵ - 15t⁴ + 10t³`: zero speed and zero acceleration at both ends.
    SMOOTHERSTEP "smootherstep" = Easing::plain(Shape::Smootherstep);
    /// A quarter of a cosine wave.
    SINE_IN "sine-in" = Easing::plain(Shape::Sine);
    /// [`SINE_IN`](Self::SINE_IN), reversed.
    SINE_OUT "sine-out" = Easing::plain(Shape::Sine).reversed();
    /// [`SINE_IN`](Self::SINE_IN), mirrored.
    SINE_IN_OUT "sine-in-out" = Easing::plain(Shape::Sine).mirrored();
    /// `t²`.
    QUAD_IN "quad-in" = Easing::plain(Shape::Quad);
    /// [`QUAD_IN`](Self::QUAD_IN), reversed.
    QUAD_OUT "quad-out" = Easing::plain(Shape::Quad).reversed();
    /// [`QUAD_IN`](Self::QUAD_IN), mirrored.
    QUAD_IN_OUT "quad-in-out" = Easing::plain(Shape::Quad).mirrored();
    /// `t³`.
    CUBIC_IN "cubic-in" = Easing::plain(Shape::Cubic);
    /// [`CUBIC_IN`](Self::CUBIC_IN), reversed.
    CUBIC_OUT "cubic-out" = Easing::plain(Shape::Cubic).reversed();
    /// [`CUBIC_IN`](Self::CUBIC_IN), mirrored.
    CUBIC_IN_OUT "cubic-in-out" = Easing::plain(Shape::Cubic).mirrored();
    /// `t⁴`.
    QUART_IN "quart-in" = Easing::plain(Shape::Quart);
    /// [`QUART_IN`](Self::QUART_IN), reversed.
    QUART_OUT "quart-out" = Easing::plain(Shape::Quart).reversed();
    /// [`QUART_IN`](Self::QUART_IN), mirrored.
    QUART_IN_OUT "quart-in-out" = Easing::plain(Shape::Quart).mirrored();
    /// `t⁵`.
    QUINT_IN "quint-in" = Easing::plain(Shape::Quint);
    /// [`QUINT_IN`](Self::QUINT_IN), reversed.
    QUINT_OUT "quint-out" = Easing::plain(Shape::Quint).reversed();
    /// [`QUINT_IN`](Self::QUINT_IN), mirrored.
    QUINT_IN_OUT "quint-in-out" = Easing::plain(Shape::Quint).mirrored();
    /// `(2^(10t) - 1) / 1023`.
    EXPO_IN "expo-in" = Easing::plain(Shape::Expo);
    /// [`EXPO_IN`](Self::EXPO_IN), reversed.
    EXPO_OUT "expo-out" = Easing::plain(Shape::Expo).reversed();
    /// [`EXPO_IN`](Self::EXPO_IN), mirrored.
    EXPO_IN_OUT "expo-in-out" = Easing::plain(Shape::Expo).mirrored();
    /// A quarter of a circle.
    CIRC_IN "circ-in" = Easing::plain(Shape::Circ);
    /// [`CIRC_IN`](Self::CIRC_IN), reversed.
    CIRC_OUT "circ-out" = Easing::plain(Shape::Circ).reversed();
    /// [`CIRC_IN`](Self::CIRC_IN), mirrored.
    CIRC_IN_OUT "circ-in-out" = Easing::plain(Shape::Circ).mirrored();
    /// Draws back by 10% before it sets off.
    BACK_IN "back-in" = Easing::plain(Shape::Back(1.70158));
    /// [`BACK_IN`](Self::BACK_IN), reversed.
    BACK_OUT "back-out" = Easing::plain(Shape::Back(1.70158)).reversed();
    /// Draws back by 10% and overshoots by 10%.
    BACK_IN_OUT "back-in-out" = Easing::plain(Shape::Back(2.5949095)).mirrored();
    /// A swing that grows, with a period of 0.3.
    ELASTIC_IN "elastic-in" = Easing::plain(Shape::Elastic(Elastic::unit(0.3)));
    /// [`ELASTIC_IN`](Self::ELASTIC_IN), reversed.
    ELASTIC_OUT "elastic-out" = Easing::plain(Shape::Elastic(Elastic::unit(0.3))).reversed();
    /// An elastic easing with a period of 0.45, mirrored.
    ELASTIC_IN_OUT "elastic-in-out" = Easing::plain(Shape::Elastic(Elastic::unit(0.45))).mirrored();
    /// Three growing hops, then a rise.
    BOUNCE_IN "bounce-in" = Easing::plain(Shape::Bounce);
    /// [`BOUNCE_IN`](Self::BOUNCE_IN), reversed.
    BOUNCE_OUT "bounce-out" = Easing::plain(Shape::Bounce).reversed();
    /// [`BOUNCE_IN`](Self::BOUNCE_IN), mirrored.
    BOUNCE_IN_OUT "bounce-in-out" = Easing::plain(Shape::Bounce).mirrored();
    /// The CSS keyword `ease`: `cubic-bezier(0.25, 0.1, 0.25, 1)`.
    EASE "ease" = keyword!(0.25, 0.1, 0.25, 1.0);
    /// The CSS keyword `ease-in`: `cubic-bezier(0.42, 0, 1, 1)`.
    EASE_IN "ease-in" = keyword!(0.42, 0.0, 1.0, 1.0);
    /// The CSS keyword `ease-out`: `cubic-bezier(0, 0, 0.58, 1)`.
    EASE_OUT "ease-out" = keyword!(0.0, 0.0, 0.58, 1.0);
    /// The CSS keyword `ease-in-out`: `cubic-bezier(0.42, 0, 0.58, 1)`.
    EASE_IN_OUT "ease-in-out" = keyword!(0.42, 0.0, 0.58, 1.0);
}
