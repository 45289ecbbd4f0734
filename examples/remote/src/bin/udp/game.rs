//! What the server and the client agree on: the rules, and the packets.

use midstep::Rate;
use serde::{Deserialize, Serialize};

pub type Position = [f32; 2];

/// The server sends a snapshot in every third tick, which is 20 a second.
pub const TICKS_A_SNAPSHOT: u64 = 3;
/// The player steers for so many ticks, and the game ends when the server has had them all.
pub const MOVES: usize = 180;

pub fn rate() -> Rate {
    Rate::hz(60).expect("60 Hz is a valid rate")
}

/// Moves the player by one tick's input. Both sides run this.
pub fn step([x, y]: Position, stick: f32) -> Position {
    [x + 5.0 * stick / 60.0, y]
}

/// From the client: every input that the server has not confirmed, so that a loss costs nothing.
#[derive(Serialize, Deserialize)]
pub struct Inputs {
    pub first: usize,
    pub sticks: Vec<f32>,
}

/// From the server.
#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub tick: u64,
    /// The player, after so many of the client's inputs.
    pub player: Position,
    pub inputs: usize,
    pub bots: Vec<(u32, Position)>,
}
