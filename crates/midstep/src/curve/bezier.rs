//! Bezier curves, and Hermite curves as cubic ones.

use super::clamp_parameter;
use crate::{Error, Float, Vector};

/// A Bezier curve of `N` control points: 3 for a quadratic and 4 for a cubic.
///
/// The parameter `t` runs from 0 to 1. It is clamped to that range, and NaN counts as 0. Equal
/// steps of `t` are not equal distances; for constant speed use a [`Path`](crate::Path).
///
/// ```
/// use midstep::Bezier;
///
/// let arch = Bezier::new([[0.0, 0.0], [0.0, 10.0], [10.0, 10.0], [10.0, 0.0]])?;
/// assert_eq!(arch.point(0.5), [5.0, 7.5]);
/// assert_eq!(arch.derivative(0.5), [15.0, 0.0]);
/// # Ok::<(), midstep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bezier<V, const N: usize>(pub(super) [V; N]);

impl<V: Vector, const N: usize> Bezier<V, N> {
    /// The curve from the first point to the last, drawn towards those between. Fewer than two
    /// points do not compile.
    ///
    /// # Errors
    /// If a point is not finite.
    pub fn new(points: [V; N]) -> Result<Self, Error> {
        const { assert!(N >= 2, "a Bezier curve needs at least two points") };
        match points.iter().position(|point| !point.all_finite()) {
            None => Ok(Self(points)),
            Some(index) => {
                Err(Error::invalid("points", format_args!("point {index} is not finite")))
            }
        }
    }

    /// The control points.
    pub fn points(&self) -> [V; N] {
        self.0
    }

    /// The point at `t`: exactly the first control point at 0 and the last at 1.
    #[inline]
    pub fn point(&self, t: impl Float) -> V {
        self.reduced(t, 1)[0]
    }

    /// The change in the point for a unit of `t`. It is zero at a cusp.
    #[inline]
    pub fn derivative(&self, t: impl Float) -> V {
        // Differences come first, so that a small curve far from the origin keeps its digits.
        // Halving them keeps them finite.
        let t = clamp_parameter(t, 1.0);
        V::from_components(|axis| {
            let mut row = self.0.map(|point| 0.5 * point.component(axis));
            for index in 0..N - 1 {
                row[index] = row[index + 1] - row[index];
            }
            for length in (1..N - 1).rev() {
                blend_neighbours(&mut row, length, t);
            }
            row[0] * (2 * (N - 1)) as f64
        })
    }

    /// The parts before and after `t`, each a curve over 0..1. They share the point at `t`.
    ///
    /// ```
    /// let hill = midstep::Bezier::new([[0.0, 0.0], [5.0, 10.0], [10.0, 0.0]])?;
    /// let (up, down) = hill.split(0.5);
    /// assert_eq!((up.point(0.5), down.point(0.5)), (hill.point(0.25), hill.point(0.75)));
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn split(&self, t: impl Float) -> (Self, Self) {
        let rows = self.de_casteljau(t).0;
        (Self(rows.map(|row| row[0])), Self(rows[N - 1]))
    }

    /// The construction that finds the point at `t`, for drawing.
    ///
    /// ```
    /// let hill = midstep::Bezier::new([[0.0, 0.0], [5.0, 10.0], [10.0, 0.0]])?;
    /// let construction = hill.de_casteljau(0.5);
    /// let rows: Vec<_> = construction.rows().collect();
    /// assert_eq!(rows[1], [[2.5, 5.0], [7.5, 5.0]]);
    /// assert_eq!(rows[2], [[5.0, 5.0]]);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    pub fn de_casteljau(&self, t: impl Float) -> DeCasteljau<V, N> {
        DeCasteljau(core::array::from_fn(|level| self.reduced(t, N - level)))
    }

    /// The row of the construction that has `length` points, followed by the last point of each
    /// longer row.
    #[inline]
    fn reduced(&self, t: impl Float, length: usize) -> [V; N] {
        let (mut row, t) = (self.0, clamp_parameter(t, 1.0));
        for length in (length..N).rev() {
            blend_neighbours(&mut row, length, t);
        }
        row
    }
}

#[inline]
fn blend_neighbours<V: Vector>(row: &mut [V], length: usize, t: f64) {
    for index in 0..length {
        row[index] = row[index].interpolate(&row[index + 1], t);
    }
}

impl<V: Vector> Bezier<V, 4> {
    /// The Hermite curve: the cubic with the given ends and the given derivatives there.
    ///
    /// A derivative is the change for a unit of `t`. For a move that takes some seconds, pass the
    /// velocity times those seconds.
    ///
    /// ```
    /// let ease = midstep::Bezier::hermite(0.0, 0.0, 1.0, 0.0)?;
    /// assert_eq!(ease.point(0.25), 0.15625);
    /// # Ok::<(), midstep::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an argument is not finite, or a derivative is so large that a control point is not.
    pub fn hermite(
        start: V,
        start_derivative: V,
        end: V,
        end_derivative: V,
    ) -> Result<Self, Error> {
        let handle = |point: V, derivative: V, divisor: f64| {
            V::from_components(|axis| point.component(axis) + derivative.component(axis) / divisor)
        };
        let (out, into) = (handle(start, start_derivative, 3.0), handle(end, end_derivative, -3.0));
        let named =
            [("start", start), ("end", end), ("start_derivative", out), ("end_derivative", into)];
        match named.iter().find(|(_, point)| !point.all_finite()) {
            None => Ok(Self([start, out, into, end])),
            Some((name, _)) => Err(Error::invalid(name, "it is not finite, or is too large")),
        }
    }
}

/// The steps that find a point on a Bezier curve, from [`Bezier::de_casteljau`].
#[derive(Clone, Copy, Debug)]
pub struct DeCasteljau<V, const N: usize>([[V; N]; N]);

impl<V, const N: usize> DeCasteljau<V, N> {
    /// `N` polylines, each one point shorter than the one before. The first is the control points
    /// and the last is the point on the curve.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[V]> {
        self.0.iter().enumerate().map(|(level, row)| &row[..N - level])
    }
}
