//! A server and a client that talk over UDP on this machine, through a link with jitter and loss.
//!
//! The client draws two bots from a `Playout`, a little in the past. It predicts its own player, so
//! that the controls have no lag, and hides the server's corrections with a `Correction`.
//!
//! Run it with `cargo run -p midstep-remote-examples --bin udp`.

mod client;
mod game;
mod link;
mod server;

use std::thread;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> Result<()> {
    let [server, client] = link::Link::pair()?;
    let server = thread::spawn(|| server::run(server));
    client::run(client)?;
    server.join().map_err(|_| "the server panicked")?
}
