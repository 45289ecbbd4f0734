//! Four cameras follow a player who runs at 10 m/s round a world that wraps, at four frame rates.
//!
//! ```sh
//! cargo run -p midstep --example follow_camera
//! ```

use std::time::Duration;

use midstep::{Clock, Error, HalfLife, Rate, Smoother, Spring, Tracked, lerp};

const WORLD_WIDTH: f32 = 16.0;
const SPEED: f32 = 10.0;
const SECONDS: u32 = 2;

/// How far each camera is behind the drawn player at the end of the run, in metres.
fn distances_behind(fps: u32) -> Result<[f32; 4], Error> {
    let half_life = HalfLife::from_frame_factor(0.1, 60.0)?;
    let mut clock = Clock::new(Rate::hz(50)?);
    let mut x = 0.0;
    let mut player = Tracked::moving(clock.last_tick(), x, SPEED);

    let start = player.sample(clock.advance(Duration::ZERO, |_| {}));
    let mut by_factor = start;
    let mut as_if_still = Smoother::new(start, half_life);
    let mut smoother = Smoother::new(start, half_life);
    let mut spring = Spring::new(start, half_life);

    let mut drawn = start;
    for _ in 0..SECONDS * fps {
        let frame = clock.advance(Duration::from_secs(1) / fps, |tick| {
            x += SPEED * tick.dt();
            if x >= WORLD_WIDTH {
                // Everything that remembers a position goes through the wrap with the player.
                let wrap = |x| x - WORLD_WIDTH;
                (x, by_factor) = (wrap(x), wrap(by_factor));
                player.carry(wrap);
                as_if_still.carry(wrap);
                smoother.carry(wrap);
                spring.carry(wrap);
            }
            player.record(tick, x);
        });

        // A camera follows what is drawn, once a frame. Following `x` would show every tick.
        drawn = player.sample(frame);
        by_factor = lerp(by_factor, drawn, 0.1);
        as_if_still.follow(drawn, frame.elapsed());
        smoother.follow_moving(drawn, frame.elapsed());
        spring.follow_with_velocity(drawn, player.velocity(frame), frame.elapsed());
    }
    let cameras = [by_factor, as_if_still.value(), smoother.value(), spring.value()];
    Ok(cameras.map(|camera| (drawn - camera).abs()))
}

fn main() -> Result<(), Error> {
    println!("Metres behind a player running at {SPEED} m/s, after {SECONDS} s\n");
    println!("  fps  lerp by 0.1  Smoother::follow  Smoother::follow_moving  Spring");
    for fps in [30, 60, 144, 1000] {
        let [by_factor, as_if_still, smoother, spring] = distances_behind(fps)?;
        println!("{fps:5}{by_factor:13.3}{as_if_still:18.3}{smoother:25.3}{spring:8.3}");
    }
    println!("\nThe last two are told that the player moves, so the frame rate does not matter.");
    Ok(())
}
