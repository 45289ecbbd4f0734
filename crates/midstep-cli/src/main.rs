//! The `midstep` command.

fn main() {
    println!("midstep {}", env!("CARGO_PKG_VERSION"));
}
