//! Smoothers, springs and flings.

use std::time::Duration;

use midstep::{Fling, HalfLife, Smoother, Spring, SpringTuning, lerp};

use crate::Result;
use crate::plot::Plot;
use crate::svg::{BLUE, GREEN, GREY, ORANGE, Picture, Point, ball};

/// The time and the value in each frame of a motion that starts from 0.
fn played(fps: u32, seconds: f64, mut step: impl FnMut(Duration) -> f64) -> Vec<Point> {
    let frames = 1..=(f64::from(fps) * seconds) as u32;
    let later = frames.map(|n| [f64::from(n) / f64::from(fps), step(Duration::from_secs(1) / fps)]);
    [[0.0, 0.0]].into_iter().chain(later).collect()
}

pub fn frame_rates() -> Result {
    let half_life = HalfLife::from_frame_factor(0.1, 60.0)?;
    let mut picture = Picture::new(220.0);
    for (index, name) in ["lerp by 0.1 in each frame", "Smoother", "Spring"].iter().enumerate() {
        let plot = Plot::column(index, 3, [40.0, 176.0]).showing([0.0, 0.5], [0.0, 1.0]);
        plot.title(&mut picture, name);
        plot.axes(&mut picture);
        picture.dashed(GREY, &plot.level(1.0));
        for (fps, ink, radius) in [(30, ORANGE, 4.5), (60, GREEN, 2.7), (144, BLUE, 1.2)] {
            let (mut smoother, mut spring) =
                (Smoother::new(0.0, half_life), Spring::new(0.0, half_life));
            let mut x = 0.0;
            let frames = played(fps, 0.5, |elapsed| {
                x = lerp(x, 1.0, 0.1);
                [x, smoother.follow(1.0, elapsed), spring.follow(1.0, elapsed)][index]
            });
            picture.dots(ink, radius, &plot.all(&frames));
        }
    }
    picture.legend(204.0, &[(ORANGE, "30 fps"), (GREEN, "60 fps"), (BLUE, "144 fps")]);
    Ok(picture)
}

/// Two seconds of motion against time, with a ball beside it that moves as the value does.
fn panel(picture: &mut Picture, plot: Plot, name: &str, step: impl FnMut(Duration) -> f64) {
    let curve = plot.all(&played(50, 2.0, step));
    plot.title(picture, name);
    plot.axes(picture);
    picture.line(BLUE, 2.0, &curve);
    let beside: Vec<_> = curve.iter().map(|&[_, y]| [plot.right + 9.0, y]).collect();
    picture.moving(&ball(BLUE, 6.0), 2.0, &beside);
}

pub fn damping() -> Result {
    let mut picture = Picture::new(180.0);
    let ratios = [(0.25, "0.25: rings"), (1.0, "1: critical"), (2.5, "2.5: creeps")];
    for (index, (ratio, name)) in ratios.into_iter().enumerate() {
        let plot = Plot::column(index, 3, [36.0, 160.0]).showing([0.0, 2.0], [0.0, 1.5]);
        let mut spring = Spring::new(0.0, SpringTuning::new(1.5, ratio)?);
        picture.dashed(GREY, &plot.level(1.0));
        panel(&mut picture, plot, name, |elapsed| spring.follow(1.0, elapsed));
    }
    Ok(picture)
}

pub fn flings() -> Result {
    let free = Fling::new(0.0, 3.0, HalfLife::new(0.22)?)?;
    let mut aimed = free;
    aimed.aim(0.7)?;
    let bounded = free.with_bounds(0.0, 0.4, HalfLife::new(0.15)?)?;

    let mut picture = Picture::new(180.0);
    let flings = [
        (free, "Left to coast", "resting place"),
        (aimed, "Aimed", "snap point"),
        (bounded, "Caught at a bound", "bound"),
    ];
    for (index, (mut fling, name, end)) in flings.into_iter().enumerate() {
        let plot = Plot::column(index, 3, [36.0, 160.0]).showing([0.0, 2.0], [0.0, 1.0]);
        let level = plot.level(fling.resting_place());
        picture.dashed(GREY, &level);
        picture.anchored(GREY, [plot.right - 4.0, level[1][1] + 20.0], "end", end);
        panel(&mut picture, plot, name, |elapsed| fling.advance(elapsed));
    }
    Ok(picture)
}
