//! A program written against what release 0.1.1 added. Never edit this folder.

#![allow(deprecated, reason = "a deprecated item must still work")]

mod animation;
mod bevy;
mod files;
mod readers;
mod remote;
mod skeletons;

use std::time::Duration;

use midstep::Vector;

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Last bits may change between releases.
#[track_caller]
fn near<V: Vector + std::fmt::Debug>(found: V, expected: V) {
    let close = (0..V::LEN).all(|i| (found.component(i) - expected.component(i)).abs() < 1e-4);
    assert!(close, "{found:?} is not {expected:?}");
}

fn read(name: &str) -> std::io::Result<String> {
    std::fs::read_to_string(format!("{}/tests/v0_1_1/files/{name}", env!("CARGO_MANIFEST_DIR")))
}
