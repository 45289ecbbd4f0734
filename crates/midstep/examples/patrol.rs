//! A guard walks a loop at constant speed, and finds where it passes nearest to a noise.

use std::time::Duration;

use midstep::{CatmullRom, CatmullRomKind, Clock, Error, Path, Rate, Tracked};

/// Metres a second.
const SPEED: f32 = 4.0;

fn main() -> Result<(), Error> {
    let posts = [[0.0_f32, 0.0], [8.0, 0.0], [9.0, 1.0], [8.0, 6.0], [1.0, 5.0]];
    let route = Path::from_spline(&CatmullRom::closed(&posts, CatmullRomKind::Centripetal)?)?;
    println!("The route is {:.2} m round.", route.length());
    for ((_, distance), [x, y]) in route.pieces().zip(posts) {
        println!("  post ({x}, {y}) is at {distance:5.2} m");
    }

    // The simulation holds only a distance. Blending that, and not the position, keeps the guard
    // on the curve between ticks. A loop wraps distances by itself.
    let mut clock = Clock::new(Rate::hz(20)?);
    let mut walked = Tracked::new(0.0_f32);

    println!("\n time       x       y  heading");
    for number in 1..=500_u16 {
        let frame = clock.advance(Duration::from_millis(16), |tick| {
            walked.record(tick, walked.current() + SPEED * tick.dt());
        });
        let distance = walked.sample(frame);
        let ([x, y], [dx, dy]) = (route.point_at(distance), route.direction_at(distance));
        if number % 50 == 0 {
            let (time, heading) = (f32::from(number) * 0.016, dy.atan2(dx).to_degrees());
            println!("{time:4.1}s {x:7.2} {y:7.2} {heading:8.0}");
        }
    }

    let noise = route.nearest([4.0, 8.0]);
    let ahead = (noise.distance() - walked.current()).rem_euclid(route.length());
    println!("\nA noise is {:.2} m off the route, {ahead:.2} m ahead of the guard.", noise.gap());
    Ok(())
}
