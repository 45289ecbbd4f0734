//! A game's own smoothness test, which catches a camera that is updated at the wrong time.
//!
//! The player is interpolated correctly in all three games. What judders is the scenery, so the
//! test scores where a tree is drawn on screen.
//!
//! ```sh
//! cargo run -p midstep-judder --example camera
//! ```

use std::error::Error;
use std::time::Duration;

use midstep::{Clock, Rate, Tracked};
use midstep_judder::{Capture, Pacing, Replay};

/// In metres a second.
const SPEED: f32 = 6.0;
const TREE: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum CameraUpdate {
    /// Wrong: it moves in steps, with the physics.
    InTheTick,
    /// Wrong: it follows where the player was drawn a frame ago.
    BeforeTheTicks,
    /// Right: it follows where the player is drawn in this frame.
    AfterTheTicks,
}

struct Game {
    clock: Clock,
    player: Tracked<f32>,
    drawn_player: f32,
    camera: f32,
    update: CameraUpdate,
}

impl Game {
    fn new(rate: Rate, update: CameraUpdate) -> Self {
        let clock = Clock::new(rate);
        let player = Tracked::moving(clock.last_tick(), 0.0, SPEED);
        let mut game = Self { clock, player, drawn_player: 0.0, camera: 0.0, update };
        game.frame(Duration::ZERO);
        game
    }

    /// Runs a frame, and returns where the tree is on screen.
    fn frame(&mut self, elapsed: Duration) -> f32 {
        if self.update == CameraUpdate::BeforeTheTicks {
            self.camera = self.drawn_player;
        }
        let frame = self.clock.advance(elapsed, |tick| {
            let position = self.player.current() + SPEED * tick.dt();
            self.player.record(tick, position);
            if self.update == CameraUpdate::InTheTick {
                self.camera = position;
            }
        });
        self.drawn_player = self.player.sample(frame);
        if self.update == CameraUpdate::AfterTheTicks {
            self.camera = self.drawn_player;
        }
        TREE - self.camera
    }
}

/// The judder of the scenery in ms. The frame times vary, or a camera that is one frame late would
/// not show.
fn judder_ms(update: CameraUpdate) -> Result<f64, Box<dyn Error>> {
    let (capture, rate) = (Capture::ideal([6.0, 7.0, 13.0, 9.0].repeat(250))?, Rate::hz(50)?);
    let mut game = Game::new(rate, update);
    let replay = Replay::new(&capture, rate)?;
    Ok(replay.score(Pacing::Raw, -SPEED, |elapsed| game.frame(elapsed))?.judder_ms)
}

fn main() -> Result<(), Box<dyn Error>> {
    use CameraUpdate::{AfterTheTicks, BeforeTheTicks, InTheTick};
    for update in [InTheTick, BeforeTheTicks, AfterTheTicks] {
        let judder = judder_ms(update)?;
        println!("camera updated {:<15} {judder:5.2} ms of judder", format!("{update:?}:"));
        assert_eq!(judder < 0.01, update == AfterTheTicks);
    }
    Ok(())
}

#[test]
fn only_the_camera_updated_after_the_ticks_is_smooth() -> Result<(), Box<dyn Error>> {
    main()
}
