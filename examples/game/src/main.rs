//! Plays two laps in the terminal. With the argument `none`, bodies are drawn where the last tick
//! left them, for comparison.

use std::io::{Write, stdout};
use std::time::{Duration, Instant};
use std::{env, thread};

use midstep::{Mode, Stopwatch};
use midstep_game::{Game, Result, screen};

fn main() -> Result<()> {
    let mode = match env::args_os().nth(1) {
        None => Mode::Interpolate,
        Some(argument) if argument == "none" => Mode::None,
        Some(_) => return Err("the only argument is `none`".into()),
    };
    let (mut game, mut stopwatch, start) = (Game::new(mode)?, Stopwatch::new(), Instant::now());
    let mut back_to_top = String::new();
    while start.elapsed() < Duration::from_secs(18) {
        let lines = screen::lines(&game.frame(stopwatch.lap())?);
        writeln!(stdout(), "{back_to_top}{}", lines.join("\n"))?;
        back_to_top = format!("\x1b[{}F", lines.len());
        thread::sleep(Duration::from_millis(14)); // A terminal has no vsync to wait for.
    }
    Ok(())
}
