//! Curves through points of the screen, and places along them.

use midstep::{Bezier, CatmullRom, CatmullRomKind, DeCasteljau, Error, Path};

pub type Pixel = [f32; 2];

#[rustfmt::skip]
pub fn construct(points: [Pixel; 4], t: f32) -> Result<(Bezier<Pixel, 4>, DeCasteljau<Pixel, 4>), Error> {
    // shown {
    let curve = Bezier::new(points)?;
    let construction = curve.de_casteljau(t);
    // }
    Ok((curve, construction))
}

pub struct Route {
    spline: CatmullRom<Pixel>,
    pub path: Path<Pixel>,
}

impl Route {
    #[rustfmt::skip]
    pub fn new(waypoints: &[Pixel], kind: CatmullRomKind, closed: bool) -> Result<Self, Error> {
        // shown {
        let spline = match closed {
            true => CatmullRom::closed(waypoints, kind)?,
            false => CatmullRom::open(waypoints, kind)?,
        };
        // A path measures the spline, once.
        let path = Path::from_spline(&spline)?;
        // }
        Ok(Self { spline, path })
    }

    /// Where the riders at constant parameter and at constant speed are, `lap` of the way along.
    #[rustfmt::skip]
    pub fn riders(&self, lap: f32) -> [Pixel; 2] {
        let Self { spline, path } = self;
        // shown {
        let segments = spline.segments().len() as f32;
        let uneven = spline.point(lap * segments);
        let even = path.point_at(lap * path.length());
        // }
        [uneven, even]
    }
}
