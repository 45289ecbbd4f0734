//! The clock, and values drawn between its ticks.

use std::time::Duration;

use midstep::{Clock, Mode, Rate, Tracked};

use crate::Result;
use crate::plot::{Plot, sampled};
use crate::svg::{BLUE, FAINT, GREY, Ink, ORANGE, Picture, TEXT, ball};

/// One lap at 60 fps of a ball that crosses its lane in four seconds, at five ticks a second.
fn rolling(mode: Mode, carry: bool) -> Result<Vec<f64>> {
    let (mut clock, mut x) = (Clock::new(Rate::hz(5)?), 0.025_f64);
    let mut tracked = Tracked::new(x).with_mode(mode);
    let mut next_frame = || {
        let frame = clock.advance(Duration::from_secs(1) / 60, |tick| {
            x += 0.25 * tick.dt_f64();
            if x >= 1.0 {
                x -= 1.0;
                if carry {
                    tracked.carry(|x| x - 1.0);
                }
            }
            tracked.record(tick, x);
        });
        tracked.sample(frame).rem_euclid(1.0)
    };
    // The first lap is left out, so that the last frame leads back to the first.
    Ok((0..480).map(|_| next_frame()).collect::<Vec<_>>().split_off(240))
}

/// Two balls, with a dot at each of their places in the first `marked` frames.
fn lanes(lanes: [(Ink, &str, Vec<f64>); 2], marked: usize, caption: &str) -> Picture {
    let mut picture = Picture::new(150.0);
    for ((ink, name, places), y) in lanes.into_iter().zip([36.0, 86.0]) {
        let plot = Plot::beside(170.0, [y, y]);
        let places: Vec<_> = places.into_iter().map(|x| plot.at([x, 0.0])).collect();
        picture.text(ink, [24.0, y + 4.0], name);
        picture.line(FAINT, 1.0, &plot.level(0.0));
        picture.dots(ink, 2.0, &places[..marked]);
        picture.moving(&ball(ink, 11.0), 4.0, &places);
    }
    picture.centred(GREY, [360.0, 132.0], caption);
    picture
}

pub fn stutter() -> Result {
    let last_tick = (ORANGE, "At the last tick", rolling(Mode::None, true)?);
    let between = (BLUE, "Between ticks", rolling(Mode::Interpolate, true)?);
    Ok(lanes(
        [last_tick, between],
        240,
        "Five ticks a second. Dots mark every place where the ball is drawn.",
    ))
}

pub fn wrap() -> Result {
    let without = (ORANGE, "Without carry", rolling(Mode::Interpolate, false)?);
    let with = (BLUE, "With carry", rolling(Mode::Interpolate, true)?);
    Ok(lanes(
        [without, with],
        12,
        "Dots mark where the ball is drawn during the tick in which it wraps.",
    ))
}

pub fn against_frames() -> Result {
    let mut picture = Picture::new(196.0);
    let plot = Plot::beside(130.0, [44.0, 104.0]).showing([-2.0, 103.0], [0.0, 1.0]);
    let rows = [(48.0, "Ticks, 50 Hz"), (108.0, "Frames"), (142.0, "Ticks run"), (170.0, "Alpha")];
    for (y, name) in rows {
        picture.text(TEXT, [24.0, y], name);
    }
    picture.line(FAINT, 1.0, &plot.level(1.0));
    picture.line(FAINT, 1.0, &plot.level(0.0));
    let (mut clock, mut now) = (Clock::new(Rate::hz(50)?), 0.0);
    for millis in [12, 12, 11, 13, 37, 12] {
        let frame = clock.advance(Duration::from_millis(millis), |_| {});
        now += millis as f64;
        let (tick, [x, y]) = (frame.last_tick().time().as_secs_f64() * 1e3, plot.at([now, 0.0]));
        picture.dashed(BLUE, &plot.upright(now));
        picture.line(BLUE, 3.0, &plot.all(&[[tick, 1.0], [now, 1.0]]));
        picture.dots(BLUE, 6.0, &[[x, y]]);
        picture.centred(TEXT, [x, 142.0], &frame.ticks_run().to_string());
        picture.centred(BLUE, [x, 170.0], &format!("{:.2}", frame.alpha()));
    }
    for millis in sampled(5, 100.0, |millis| millis) {
        let [x, y] = plot.at([millis, 1.0]);
        picture.line(TEXT, 3.0, &[[x, y - 8.0], [x, y + 8.0]]);
        picture.centred(GREY, [x, y - 16.0], &format!("{millis} ms"));
    }
    Ok(picture)
}

pub fn modes() -> Result {
    // A ball is thrown up, and stops dead on the floor between two ticks.
    let landing = 3.3;
    let height = |t: f64| (4.0 * t * (landing - t) / (landing * landing)).max(0.0);
    let velocity =
        |t: f64| if t < landing { 4.0 * (landing - 2.0 * t) / (landing * landing) } else { 0.0 };

    let mut picture = Picture::new(350.0);
    for (index, &mode) in Mode::ALL.iter().enumerate() {
        let top = if index < 3 { 36.0 } else { 202.0 };
        let plot = Plot::column(index % 3, 3, [top, top + 136.0]);
        let plot = plot.showing([0.0, 6.5], [-0.75, 1.35]);
        let mut clock = Clock::new(Rate::hz(1)?);
        let mut body = Tracked::new(0.0).with_mode(mode);
        body.record_moving(clock.last_tick(), 0.0, velocity(0.0));
        let drawn: Vec<_> = (1..=130)
            .map(|index| {
                let frame = clock.advance(Duration::from_millis(50), |tick| {
                    let t = tick.time().as_secs_f64();
                    body.record_moving(tick, height(t), velocity(t));
                });
                plot.at([f64::from(index) / 20.0, body.sample(frame)])
            })
            .collect();
        plot.title(&mut picture, &format!("{mode:?}"));
        picture.line(FAINT, 2.0, &plot.level(0.0));
        picture.text(GREY, plot.at([0.0, -0.3]), "floor");
        picture.dashed(GREY, &sampled(20, landing, |t| plot.at([t, height(t)])));
        picture.line(BLUE, 2.0, &drawn);
        picture.dots(GREY, 2.5, &sampled(6, 6.0, |t| plot.at([t, height(t)])));
        picture.moving(&ball(BLUE, 5.0), 3.25, &drawn);
    }
    picture.text(GREY, [510.0, 250.0], "● true height at each tick");
    picture.text(BLUE, [510.0, 274.0], "● drawn height");
    Ok(picture)
}
