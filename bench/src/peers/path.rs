//! The same random cubics as a midstep path and as kurbo's `MeasuredCurve`.

use anyhow::{Context, Result};
use fastrand::Rng;
use kurbo::{BezPath, CubicBez, MeasuredCurve, ParamCurve, ParamCurveDeriv, Point};
use midstep::{Path, PathBuilder};

const PIECES: usize = 64;

pub struct Route {
    pub builder: PathBuilder<[f64; 2]>,
    pub ours: Path<[f64; 2]>,
    outline: BezPath,
    /// Distances along the route, and the true point at each.
    marks: Vec<(f64, Point)>,
    /// What kurbo is asked for.
    tolerance: f64,
}

impl Route {
    /// Control points fall anywhere in the unit square, so loops and near cusps occur.
    ///
    /// midstep has its default accuracy. kurbo does much better than it is asked to, so it gets the
    /// loosest tolerance, by halving from 1, at which its worst error is no greater than ours.
    pub fn new() -> Result<Self> {
        let mut rng = Rng::with_seed(2);
        let points = Vec::from_iter((0..=3 * PIECES).map(|_| [rng.f64(), rng.f64()]));
        let (mut builder, mut cubics) = (Path::builder(points[0]), vec![]);
        for controls in points.windows(4).step_by(3) {
            builder.cubic_to(controls[1], controls[2], controls[3]);
            let [a, b, c, d] = [0, 1, 2, 3].map(|i| Point::new(controls[i][0], controls[i][1]));
            cubics.push(CubicBez::new(a, b, c, d));
        }
        let outline = BezPath::from_path_segments(cubics.iter().map(|&cubic| cubic.into()));
        let (ours, marks) = (builder.build()?, marks(&cubics));
        let mut route = Self { builder, ours, outline, marks, tolerance: 1.0 };
        while route.errors().map(|[ours, peer]| peer > ours)? {
            route.tolerance *= 0.5;
            anyhow::ensure!(route.tolerance > 1e-12, "kurbo cannot match our accuracy");
        }
        Ok(route)
    }

    pub fn measure_with_kurbo(&self) -> Result<MeasuredCurve> {
        MeasuredCurve::from_path(&self.outline, self.tolerance).next().context("an empty route")
    }

    /// How far each side's point is from the true one at worst, ours first.
    pub fn errors(&self) -> Result<[f64; 2]> {
        let peer = self.measure_with_kurbo()?;
        Ok(self.marks.iter().fold([0.0; 2], |worst, &(distance, point)| {
            let [x, y] = self.ours.point_at(distance);
            let found = [Point::new(x, y), peer.frame(distance).point];
            [0, 1].map(|side| found[side].distance(point).max(worst[side]))
        }))
    }
}

/// Walks each cubic by Simpson's rule, and notes the distance and the point now and then.
fn marks(cubics: &[CubicBez]) -> Vec<(f64, Point)> {
    const STEPS: usize = 20_000;
    let (mut marks, mut start) = (vec![], 0.0);
    for cubic in cubics {
        let (velocity, mut along) = (cubic.deriv(), 0.0);
        for step in 1..=STEPS {
            let t = |back: f64| (step as f64 - back) / STEPS as f64;
            let speed = |back| velocity.eval(t(back)).to_vec2().length();
            along += (speed(1.0) + 4.0 * speed(0.5) + speed(0.0)) / (6 * STEPS) as f64;
            if step % 97 == 0 {
                marks.push((start + along, cubic.eval(t(0.0))));
            }
        }
        start += along;
    }
    marks
}
