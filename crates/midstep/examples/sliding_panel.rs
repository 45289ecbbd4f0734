//! A panel that slides in, is dismissed before it arrives, and is then opened again.
//!
//! One tween serves both directions: reversing it turns the panel round where it is, with no jump.

use std::time::Duration;

use midstep::{Easing, Error, Tween};

const FRAME: Duration = Duration::from_millis(40);
/// The frames in which the player presses the menu key.
const PRESSES: [u32; 2] = [4, 10];
const SCREEN_WIDTH: usize = 48;

fn main() -> Result<(), Error> {
    // The text could come from a style sheet or a settings file.
    let easing: Easing = "cubic-bezier(0.34, 1.4, 0.64, 1)".parse()?;
    let mut width = Tween::new(0.0_f32, 30.0, Duration::from_millis(480))?.with_easing(easing);

    for frame in 0..24 {
        let pressed = PRESSES.contains(&frame);
        if pressed {
            width.set_reversed(!width.is_reversed());
        }
        let note = match (width.advance(FRAME).just_finished(), width.is_reversed()) {
            (true, true) => "closed",
            (true, false) => "open",
            _ if pressed => "key pressed",
            _ => "",
        };
        draw(FRAME * (frame + 1), width.value(), note);
    }
    Ok(())
}

/// Stands in for drawing the part of the panel that is on screen.
fn draw(time: Duration, width: f32, note: &str) {
    let panel = "█".repeat(width.round() as usize);
    println!("{:>4} ms  |{panel:SCREEN_WIDTH$}|  {note}", time.as_millis());
}
