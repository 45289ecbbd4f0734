//! Fades to black, changes level while the screen is dark, and fades back in.
//!
//! The second run has a stall that swallows the whole fade-out. The level still changes once, and
//! the fade ends at the same moment.

use std::time::Duration;

use midstep::{Easing, Error, Sequence, Tween};

const FADE_OUT: usize = 0;

fn main() -> Result<(), Error> {
    let ms = Duration::from_millis;
    let darkness = Sequence::new([
        Tween::new(0.0, 1.0, ms(300))?.with_easing(Easing::SINE_IN_OUT),
        Tween::new(1.0, 0.0, ms(400))?.with_easing(Easing::SINE_IN_OUT).with_delay(ms(120)),
    ])?;

    println!("Steady 50 ms frames");
    play(darkness.clone(), |_| ms(50));
    println!("\nA 450 ms stall in the second frame");
    play(darkness, |frame| ms(if frame == 1 { 450 } else { 50 }));
    Ok(())
}

fn play(mut darkness: Sequence<f32>, frame_time: impl Fn(u32) -> Duration) {
    let mut level = "forest";
    for frame in 0.. {
        let played = darkness.advance(frame_time(frame));
        if played.completed_tweens().any(|tween| tween == FADE_OUT) {
            level = "castle";
        }
        draw(darkness.time(), level, darkness.value());
        if played.just_finished() {
            break;
        }
    }
}

/// Stands in for drawing the level under a black rectangle of this opacity.
fn draw(time: Duration, level: &str, opacity: f32) {
    let shade = ["█", "▓", "▒", "░", " "][(opacity * 4.0).round() as usize].repeat(24);
    println!("{:>4} ms  |{shade}|  {level}, {:3.0}% dark", time.as_millis(), opacity * 100.0);
}
