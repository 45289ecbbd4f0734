//! The same random cubics as a midstep path and as kurbo curves.

use anyhow::Result;
use fastrand::Rng;
use kurbo::{CubicBez, ParamCurve, ParamCurveArclen, Point};
use midstep::Path;

/// midstep's default, as a fraction of a piece's length. kurbo is asked for the same.
const ACCURACY: f64 = 1e-6;

pub struct Route {
    pub ours: Path<[f64; 2]>,
    pub cubics: Vec<CubicBez>,
    /// The distance at the start of each cubic, and then the length.
    starts: Vec<f64>,
}

impl Route {
    /// Control points fall anywhere in the unit square, so loops and near cusps occur.
    pub fn new(pieces: usize) -> Result<Self> {
        let mut rng = Rng::with_seed(2);
        let points = Vec::from_iter((0..=3 * pieces).map(|_| [rng.f64(), rng.f64()]));
        let (mut builder, mut cubics, mut starts) = (Path::builder(points[0]), vec![], vec![0.0]);
        for controls in points.windows(4).step_by(3) {
            builder.cubic_to(controls[1], controls[2], controls[3]);
            let [a, b, c, d] = [0, 1, 2, 3].map(|i| Point::new(controls[i][0], controls[i][1]));
            let cubic = CubicBez::new(a, b, c, d);
            starts.push(starts[cubics.len()] + cubic.arclen(1e-12));
            cubics.push(cubic);
        }
        Ok(Self { ours: builder.accuracy(ACCURACY).build()?, cubics, starts })
    }

    /// kurbo's point at a distance short of the length, with the pieces measured beforehand.
    #[inline]
    pub fn kurbo_point_at(&self, distance: f64) -> [f64; 2] {
        let index = self.starts[1..self.cubics.len()].partition_point(|start| *start <= distance);
        let (cubic, start, end) = (self.cubics[index], self.starts[index], self.starts[index + 1]);
        let point = cubic.eval(cubic.inv_arclen(distance - start, ACCURACY * (end - start)));
        [point.x, point.y]
    }
}
