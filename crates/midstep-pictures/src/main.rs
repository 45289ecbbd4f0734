//! Redraws the manual's pictures in `docs/images`: `cargo run -p midstep-pictures`.
//!
//! Every curve and every moving dot is sampled from the library, which gives the same bits on every
//! platform. So a test can compare the committed files with fresh ones.

mod animation;
mod bodies;
mod clips;
mod curves;
mod followers;
mod frame_times;
mod plot;
mod svg;
mod ticks;
mod values;

use std::fs;
use std::path::{Path, PathBuf};

use svg::Picture;

type Result<T = Picture> = std::result::Result<T, Box<dyn std::error::Error>>;
type Draw = fn() -> Result;

const PICTURES: &[(&str, Draw)] = &[
    ("angles", values::angles),
    ("catmull-rom", curves::catmull_rom),
    ("changed", bodies::changed),
    ("colours", values::colours),
    ("damping", followers::damping),
    ("easings", animation::easings),
    ("fade-in-step", clips::fade_in_step),
    ("flings", followers::flings),
    ("followers", followers::frame_rates),
    ("judder", frame_times::judder),
    ("modes", ticks::modes),
    ("pacing", frame_times::pacing),
    ("parts", animation::parts),
    ("path-speed", curves::speed),
    ("playout", frame_times::playout),
    ("rail", curves::rail),
    ("retarget", animation::retarget),
    ("spans", animation::spans),
    ("stutter", ticks::stutter),
    ("tangents", animation::tangents),
    ("ticks", ticks::against_frames),
    ("tween", animation::tween),
    ("wrap", ticks::wrap),
];

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../docs/images/{name}.svg"))
}

fn main() -> Result<()> {
    for (name, draw) in PICTURES {
        fs::write(file(name), draw()?.finish())?;
    }
    println!("Drew {} pictures in docs/images.", PICTURES.len());
    Ok(())
}

#[test]
fn the_committed_pictures_are_what_the_library_draws() -> Result<()> {
    let mut stale = Vec::new();
    for (name, draw) in PICTURES {
        let committed = fs::read_to_string(file(name)).unwrap_or_default();
        // By lines, since a checkout on Windows may change their endings.
        if !committed.lines().eq(draw()?.finish().lines()) {
            stale.push(name);
        }
    }
    assert!(stale.is_empty(), "{stale:?} are stale: run `cargo run -p midstep-pictures`");
    Ok(())
}
