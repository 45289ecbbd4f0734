//! Splines and paths.

use midstep::{CatmullRom, CatmullRomKind, Path};

use crate::Result;
use crate::plot::{Plot, sampled};
use crate::svg::{BLUE, FAINT, GREY, ORANGE, Picture, Point, TEXT, ball};

/// A plot in pixels from its bottom left corner, so that shapes are not stretched.
fn map(index: usize, count: usize, heights: [f64; 2]) -> Plot {
    let plot = Plot::column(index, count, heights);
    plot.showing([0.0, plot.right - plot.left], [0.0, plot.bottom - plot.top])
}

fn outline(plot: Plot, path: &Path<Point>) -> Result<Vec<Point>> {
    Ok(plot.all(&path.flatten(0.1)?.concat()))
}

pub fn catmull_rom() -> Result {
    use CatmullRomKind::{Centripetal, Chordal, Uniform};
    let waypoints = [[0.0, 0.0], [98.0, 122.0], [107.0, 122.0], [205.0, 0.0]];
    let mut picture = Picture::new(200.0);
    for (index, kind) in [Uniform, Centripetal, Chordal].into_iter().enumerate() {
        let plot = map(index, 3, [36.0, 180.0]);
        let path = Path::from_spline(&CatmullRom::open(&waypoints, kind)?)?;
        plot.title(&mut picture, &format!("{kind:?}"));
        picture.line(BLUE, 1.5, &outline(plot, &path)?);
        picture.dots(TEXT, 2.5, &plot.all(&waypoints));
    }
    Ok(picture)
}

pub fn speed() -> Result {
    let posts = [[20.0, 30.0], [290.0, 15.0], [305.0, 75.0], [260.0, 125.0], [195.0, 110.0]];
    let spline = CatmullRom::closed(&posts, CatmullRomKind::Centripetal)?;
    let path = Path::from_spline(&spline)?;
    let mut picture = Picture::new(220.0);
    let ways: [(_, _, &dyn Fn(f64) -> Point); 2] = [
        (ORANGE, "By the spline's parameter", &|lap| spline.point(lap * posts.len() as f64)),
        (BLUE, "By distance along a Path", &|lap| path.point_at(lap * path.length())),
    ];
    for (index, (ink, name, point)) in ways.into_iter().enumerate() {
        let plot = map(index, 2, [36.0, 176.0]);
        plot.title(&mut picture, name);
        picture.line(FAINT, 2.0, &outline(plot, &path)?);
        picture.dots(ink, 2.5, &plot.all(&sampled(40, 1.0, point)));
        picture.moving(&ball(ink, 8.0), 4.0, &plot.all(&sampled(200, 1.0, point)));
    }
    picture.centred(GREY, [360.0, 204.0], "The dots are equal times apart.");
    Ok(picture)
}

pub fn rail() -> Result {
    let marks = [[45.0, 20.0], [275.0, 140.0], [275.0, 20.0], [45.0, 140.0]];
    let rail = Path::from_spline(&CatmullRom::closed(&marks, CatmullRomKind::Centripetal)?)?;
    // The player runs through the crossing, a little to one side of the rail.
    let crossing = rail.nearest([160.0, 80.0]).distance();
    let player = sampled(150, 200.0, |run| {
        let distance = crossing - 100.0 + run;
        let ([x, y], [dx, dy]) = (rail.point_at(distance), rail.direction_at(distance));
        [x - 26.0 * dy, y + 26.0 * dx]
    });
    let mut picture = Picture::new(240.0);
    for (index, (ink, name)) in [(ORANGE, "nearest"), (BLUE, "nearest_within")].iter().enumerate() {
        let plot = map(index, 2, [36.0, 196.0]);
        let mut last = rail.nearest(player[0]).distance();
        let follow = |&at: &Point| {
            let found = [rail.nearest(at), rail.nearest_within(at, last, 10.0)];
            last = found[index].distance();
            plot.at(found[index].point())
        };
        let camera: Vec<_> = player.iter().map(follow).collect();
        plot.title(&mut picture, name);
        picture.line(FAINT, 3.0, &outline(plot, &rail)?);
        picture.dashed(GREY, &plot.all(&player));
        picture.line(ink, 2.0, &camera);
        picture.moving(&ball(GREY, 5.0), 3.0, &plot.all(&player));
        picture.moving(&ball(ink, 7.0), 3.0, &camera);
    }
    picture.centred(GREY, [360.0, 224.0], "A camera on the rail follows the grey player.");
    Ok(picture)
}
