//! Works the lab's controls as a user would, and checks what is then on screen.

mod bodies;
mod curves;
mod easing;
mod files;
mod game_loop;
mod judder;
mod keyframes;
mod program;
mod smoothing;
mod time;
mod user;
