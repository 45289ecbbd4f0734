//! Works the lab's controls as a user would, and checks what is then on screen.

mod bodies;
mod curves;
mod easing;
mod editing;
mod files;
mod game_loop;
mod judder;
mod keyframes;
mod phone;
mod program;
mod remote;
mod skeleton;
mod smoothing;
mod time;
mod timeline;
mod user;
