//! Places data in a rectangle of a picture.

use midstep::remap;

use crate::svg::{FAINT, Picture, Point, TEXT, WIDTH};

#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    /// The data at the left and right edges, and at the bottom and top.
    ranges: [[f64; 2]; 2],
}

impl Plot {
    /// Column `index` of `count` equal ones, between two heights.
    pub fn column(index: usize, count: usize, [top, bottom]: [f64; 2]) -> Self {
        let (margin, gap) = (24.0, 28.0);
        let pitch = (WIDTH - 2.0 * margin + gap) / count as f64;
        let left = margin + pitch * index as f64;
        Self { left, right: left + pitch - gap, top, bottom, ranges: [[0.0, 1.0]; 2] }
    }

    /// The whole width but for a margin on the left, for labels.
    pub fn beside(left: f64, heights: [f64; 2]) -> Self {
        Self { left, ..Self::column(0, 1, heights) }
    }

    pub fn showing(self, x: [f64; 2], y: [f64; 2]) -> Self {
        Self { ranges: [x, y], ..self }
    }

    pub fn at(self, [x, y]: Point) -> Point {
        let [[x0, x1], [y0, y1]] = self.ranges;
        [remap(x, x0, x1, self.left, self.right), remap(y, y0, y1, self.bottom, self.top)]
    }

    pub fn all(self, data: &[Point]) -> Vec<Point> {
        data.iter().map(|&point| self.at(point)).collect()
    }

    /// The two ends of a level line.
    pub fn level(self, y: f64) -> [Point; 2] {
        self.ranges[0].map(|x| self.at([x, y]))
    }

    /// The two ends of an upright line.
    pub fn upright(self, x: f64) -> [Point; 2] {
        self.ranges[1].map(|y| self.at([x, y]))
    }

    pub fn title(self, picture: &mut Picture, title: &str) {
        picture.centred(TEXT, [(self.left + self.right) / 2.0, self.top - 12.0], title);
    }

    pub fn axes(self, picture: &mut Picture) {
        let Self { left, right, top, bottom, .. } = self;
        picture.line(FAINT, 1.0, &[[left, top], [left, bottom], [right, bottom]]);
    }
}

/// A function's values at the ends of `steps` even steps from 0 to `end`, and at 0.
pub fn sampled<T>(steps: u32, end: f64, mut f: impl FnMut(f64) -> T) -> Vec<T> {
    (0..=steps).map(|step| f(end * f64::from(step) / f64::from(steps))).collect()
}
