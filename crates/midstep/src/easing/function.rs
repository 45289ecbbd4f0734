//! [`Easing`] and its constructors.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

use super::argument::{self, shifted};
use super::bezier::Bezier;
use super::penner::Elastic;
use super::points::Points;
use super::shape::Shape;
use super::spring::SpringCurve;
use super::steps::{StepPosition, Steps};
use super::table::Table;
use crate::{Error, Float};

/// After this many, an easing is a straight line to 1 part in 4 billion.
pub(super) const MOST_MIRRORS: u8 = 32;

/// A curve from progress in time to progress in value: a named one, a spring, or any that CSS
/// can write.
///
/// It parses from CSS text or from a name in any usual spelling, and prints as text that parses to
/// an equal value; CSS functions print in their computed form. With the `serde` feature it is saved
/// as that text. Two easings are equal when they print the same. The default is
/// [`LINEAR`](Self::LINEAR).
///
/// # Example: take an easing from a name or from CSS
///
/// ```
/// use midstep::Easing;
///
/// assert_eq!("easeInOutQuad".parse::<Easing>()?, Easing::QUAD_IN_OUT);
///
/// let snappy: Easing = "cubic-bezier(.2, 0, 0, 1)".parse()?;
/// assert_eq!(snappy.to_string(), "cubic-bezier(0.2, 0, 0, 1)");
/// assert!((snappy.ease(0.2_f32) - 0.5).abs() < 1e-6);
/// # Ok::<(), midstep::Error>(())
/// ```
///
/// # Formulas
///
/// | Family | The formula of its `-in` form |
/// |---|---|
/// | `sine` | 1 - cos(πt / 2) |
/// | `quad`, `cubic`, `quart`, `quint` | t², t³, t⁴, t⁵ |
/// | `expo` | (2^(10t) - 1) / 1023 |
/// | `circ` | 1 - √(1 - t²) |
/// | `back` | (s + 1) t³ - s t², where s is 1.70158, or 2.5949095 for `-in-out` |
/// | `elastic` | `expo` times a cosine that peaks at t = 1. The period is 0.3, or 0.45 for `-in-out` |
/// | `bounce` | Four parabolas |
///
/// These are within 1e-6 of the easings on easings.net, except for `expo` and `elastic`, which are
/// within 1e-3. Penner's forms of those two jump by 1/1024 at one end, and they are rescaled here
/// to remove the jump.
///
/// # Spellings
///
/// The direction may come before or after the family, and the parts may be joined by `-`, `_`, `.`
/// or nothing. Capitals do not matter, except in a few of GSAP's spellings.
///
/// The word `ease` may be added, as in `ease-in-out-quad` and `Quad.easeInOut`. Other libraries'
/// words for the families work too.
///
/// | Family | Other words for it |
/// |---|---|
/// | `sine` | `sin`, `sinusoidal` |
/// | `quad` | `quadratic`, `power1` |
/// | `cubic` | `power2` |
/// | `quart` | `quartic`, `power3` |
/// | `quint` | `quintic`, `power4`, `strong` |
/// | `expo` | `exp`, `exponential` |
/// | `circ` | `circle`, `circular` |
///
/// These forms take arguments, or come from CSS.
///
/// | Text | Meaning |
/// |---|---|
/// | `back-in(2.5)` | [`back_in`](Self::back_in). The `-out` and `-in-out` forms take the same number. |
/// | `elastic-in(1.2, 0.4)` | [`elastic_in`](Self::elastic_in), likewise. You may leave out the period. |
/// | `spring(1 100 10 0)` | [`spring`](Self::spring). The numbers may have commas between them. |
/// | `reversed(ease)`, `mirrored(ease)` | [`reversed`](Self::reversed) and [`mirrored`](Self::mirrored). |
/// | `cubic-bezier()`, `steps()`, `step-start`, `step-end`, `linear()` | As in CSS. |
///
/// A parameter is used just as you give it. Penner's own code multiplies the overshoot of
/// `back-in-out` by 1.525, but here `back-in-out(2)` uses 2.
///
/// # GSAP's spellings
///
/// If you write a name as GSAP writes it, you get the curve of GSAP 3.15, so you can copy an
/// animation from a web page. GSAP has four kinds of spelling: a family followed by `.in`, `.out`
/// or `.inOut`; a family alone, which means `.out`; the older form, as in `Back.easeInOut`; and
/// `none`. Most of these give the same curves as the named easings. The table lists the exceptions.
///
/// | Text | How it differs |
/// |---|---|
/// | `back.inOut` | It uses s = 1.70158, so it overshoots by 5% whereas `back-in-out` overshoots by 10%. |
/// | `expo` | The `.in` form is t 2^(10(t - 1)) + t⁶ (1 - t), which starts a little more slowly. |
/// | `elastic` | It is not rescaled, so it jumps by up to 1/1024 of its amplitude at the end where the wobble is smallest. An amplitude under 1, as in `elastic.out(0.5, 0.3)`, lengthens the period. |
/// | `SteppedEase(4)`, `steps(4, true)` | These are CSS's `steps(5, jump-none)` and `steps(4, jump-start)`. |
///
/// GSAP and CSS both have `steps(4)`, but with different meanings, and midstep follows CSS. The
/// eases of GSAP's plugins, such as `slow` and `rough`, are refused.
///
/// The letter after the dot tells GSAP's spelling from that of tween.js and Phaser. `back.inOut`
/// gives GSAP's curve, and `Back.InOut` gives the named easing `back-in-out`.
///
/// # Differences from CSS
///
/// midstep differs from the text of the CSS specification in four ways.
///
/// - It refuses `calc()` and other functions inside an argument. It also refuses a list of several
///   easings with commas between them.
/// - A missing `)` at the end of the text is an error, though a browser would supply it.
/// - For an input below 0 or above 1, CSS extends a curve in a straight line. If the curve is
///   vertical at that end, as `cubic-bezier(0, 1.5, 1, 1.5)` is, midstep holds the end value
///   instead. The specification's own tests require this, although its text says to carry on along
///   a line through the other handle.
/// - Exactly at a jump, a stepped easing could return the old value or the new one. The
///   specification's "before flag" asks for the old one. midstep offers that only at input 0, as
///   [`Ease::before_start`](crate::Ease::before_start). A tween uses that value during its delay.
///
/// A `cubic-bezier()` is accurate to 1e-6 for any handles, even where it is vertical. The exception
/// is an `f32` result that is far outside 0 to 1, which cannot be held that precisely.
#[derive(Clone, PartialEq)]
pub struct Easing {
    pub(super) shape: Shape,
    /// Whether the shape is reversed, which is done before it is mirrored.
    pub(super) reversed: bool,
    pub(super) mirrors: u8,
}

impl Default for Easing {
    fn default() -> Self {
        Self::LINEAR
    }
}

impl Easing {
    pub(super) const fn plain(shape: Shape) -> Self {
        Self { shape, reversed: false, mirrors: 0 }
    }

    /// `(s + 1) t³ - s t²` for an `overshoot` s: it draws back before it sets off. 0 does not draw
    /// back, and 1.70158 draws back by 10%. Reverse or mirror it for the other two forms.
    ///
    /// ```
    /// use midstep::Easing;
    ///
    /// assert_eq!(Easing::back_in(1.70158)?.reversed(), Easing::BACK_OUT);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `overshoot` is not from 0 to 1000.
    pub fn back_in(overshoot: impl Float) -> Result<Self, Error> {
        Ok(Self::plain(Shape::Back(argument::OVERSHOOT.check(overshoot)?)))
    }

    /// A swing that grows exponentially. `amplitude` scales it, and `period` is the length of one
    /// swing as a fraction of the whole. Reverse or mirror it for the other two forms.
    ///
    /// ```
    /// use midstep::Easing;
    ///
    /// assert_eq!(Easing::elastic_in(1.0, 0.3)?.reversed(), Easing::ELASTIC_OUT);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `amplitude` is not from 1 to 1000, or `period` is not from 0.001 to 1000.
    pub fn elastic_in<F: Float>(amplitude: F, period: F) -> Result<Self, Error> {
        let amplitude = argument::AMPLITUDE.check(amplitude)?;
        Ok(Self::plain(Shape::Elastic(Elastic::new(amplitude, argument::PERIOD.check(period)?))))
    }

    /// The motion of a mass that is let go at 0 while a spring pulls it towards 1. `velocity` is
    /// its speed at the start, where 1 would cover the whole distance in a second.
    ///
    /// The easing covers the spring's [settling time](Self::settling_time). The small gap that is
    /// left then is blended away, so the easing ends at exactly 1.
    ///
    /// ```
    /// use midstep::{Easing, Tween};
    ///
    /// let spring = Easing::spring(1.0, 100.0, 10.0, 0.0)?;
    /// assert_eq!(spring.to_string(), "spring(1 100 10 0)");
    /// let duration = spring.settling_time().unwrap();
    /// let pop = Tween::new(0.0, 1.0, duration)?.with_easing(spring);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `mass`, `stiffness` or `damping` is not from 1e-6 to 1e6, `velocity` is NaN or beyond
    /// ±1e6, or the damping ratio is under 0.01, at which it swings over a hundred times.
    pub fn spring<F: Float>(mass: F, stiffness: F, damping: F, velocity: F) -> Result<Self, Error> {
        let curve = SpringCurve::new([
            argument::MASS.check(mass)?,
            argument::STIFFNESS.check(stiffness)?,
            argument::DAMPING.check(damping)?,
            argument::VELOCITY.check(velocity)?,
        ])?;
        Ok(Self::plain(Shape::Spring(Box::new(curve))))
    }

    /// CSS's `cubic-bezier()`: the curve from (0, 0) to (1, 1) with these two handles. It
    /// builds a table of 1 KiB, so keep the result and do not make it again for each call.
    ///
    /// An `f32` input is looked up in that table, which holds 64 cubics and is checked as it is
    /// fitted. An `f64` input is solved by Newton's method inside a bracket, and so is an `f32`
    /// where no cubic fits, as beside a vertical tangent.
    ///
    /// ```
    /// let steep = midstep::Easing::cubic_bezier(1.0, 0.0, 0.0, 1.0)?;
    /// assert!((steep.ease(0.499_f64) - 0.4060059213).abs() < 1e-9);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an x is not from 0 to 1, or a y is NaN or beyond ±1e15.
    pub fn cubic_bezier<F: Float>(x1: F, y1: F, x2: F, y2: F) -> Result<Self, Error> {
        let curve = Bezier {
            x1: argument::X1.check(x1)?,
            y1: argument::Y1.check(y1)?,
            x2: argument::X2.check(x2)?,
            y2: argument::Y2.check(y2)?,
        };
        Ok(Self::plain(Shape::Bezier(Table::new(curve))))
    }

    /// CSS's `steps()`: `count` level steps of equal length.
    ///
    /// ```
    /// use midstep::{Easing, StepPosition};
    ///
    /// assert_eq!(Easing::steps(4, StepPosition::JumpEnd)?.ease(0.6), 0.5);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `count` is 0, or is 1 with [`StepPosition::JumpNone`].
    pub fn steps(count: u32, position: StepPosition) -> Result<Self, Error> {
        Ok(Self::plain(Shape::Steps(Steps::new(count, position)?)))
    }

    /// CSS's `linear()`: straight lines through `[input, output]` points. An input that is less
    /// than one before it is raised to it, and of points with one input the last holds.
    ///
    /// ```
    /// let there_and_back = midstep::Easing::piecewise(&[[0.0, 0.0], [0.25, 1.0], [1.0, 0.0]])?;
    /// assert_eq!(there_and_back.to_string(), "linear(0 0%, 1 25%, 0 100%)");
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer than 2 points or more than 10,000, or an output or an input's percentage
    /// is NaN or beyond ±1e15.
    pub fn piecewise<F: Float>(points: &[[F; 2]]) -> Result<Self, Error> {
        Points::check_count(points.len())?;
        let stop = |&[input, output]: &[F; 2]| {
            let percentage = argument::PERCENTAGE.check(shifted(input, 2))?;
            Ok((argument::OUTPUT.check(output)?, Some(percentage)))
        };
        let numbered = |(index, point)| {
            stop(point).map_err(|error: Error| {
                Error::invalid("points", format_args!("point {index}: {error}"))
            })
        };
        let stops = points.iter().enumerate().map(numbered).collect::<Result<Vec<_>, _>>()?;
        Ok(Self::plain(Shape::Points(Points::new(&stops))))
    }

    /// The easing turned end for end, `1 - f(1 - t)`: an "in" becomes an "out". It still runs from
    /// 0 to 1. A mirrored easing is its own reverse.
    ///
    /// ```
    /// use midstep::Easing;
    ///
    /// assert_eq!(Easing::CUBIC_IN.reversed(), Easing::CUBIC_OUT);
    /// assert_eq!(Easing::EASE.reversed().to_string(), "reversed(ease)");
    /// ```
    #[must_use]
    pub const fn reversed(mut self) -> Self {
        self.reversed ^= self.mirrors == 0;
        self
    }

    /// The easing in the first half and its reverse in the second. An "in" becomes an "in-out", and
    /// an "out" becomes an "out-in". Each mirroring halves the distance from a straight line, and
    /// after 32 it has no effect.
    ///
    /// ```
    /// use midstep::Easing;
    ///
    /// assert_eq!(Easing::CUBIC_IN.mirrored(), Easing::CUBIC_IN_OUT);
    /// ```
    #[must_use]
    pub const fn mirrored(mut self) -> Self {
        if self.mirrors < MOST_MIRRORS {
            self.mirrors += 1;
        }
        self
    }

    /// For a [spring](Self::spring), the duration at which it moves as the real one does: the time
    /// after which that stays within 0.1% of the distance, rounded up to a millisecond. Any other
    /// easing, a mirrored spring too, gives `None`.
    pub fn settling_time(&self) -> Option<Duration> {
        match &self.shape {
            Shape::Spring(spring) if self.mirrors == 0 => Some(spring.duration),
            _ => None,
        }
    }

    /// The easing as a browser reads it. One that CSS has is printed as it is. Any other becomes a
    /// `linear()` that is within 0.001 of it at each of 8,001 evenly spaced inputs from 0 to 1.
    ///
    /// ```
    /// use midstep::Easing;
    ///
    /// assert_eq!(Easing::EASE_OUT.to_css(), "ease-out");
    /// assert!(Easing::BOUNCE_OUT.to_css().starts_with("linear(0, "));
    /// ```
    pub fn to_css(&self) -> String {
        super::css::text(self)
    }

    /// The handles `[x1, y1, x2, y2]` of a `cubic-bezier()` or of one of its four keywords, for an
    /// editor or an exporter. Any other easing, a reversed or mirrored one too, gives `None`.
    ///
    /// ```
    /// assert_eq!(midstep::Easing::EASE.handles(), Some([0.25, 0.1, 0.25, 1.0]));
    /// ```
    pub fn handles(&self) -> Option<[f64; 4]> {
        match self {
            Self { shape: Shape::Bezier(Table { curve, .. }), reversed: false, mirrors: 0 } => {
                Some([curve.x1, curve.y1, curve.x2, curve.y2])
            }
            _ => None,
        }
    }
}
