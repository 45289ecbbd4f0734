//! Files in and out. `native` and `web` each give a `Files` with the same methods.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

use std::error::Error;
use std::fmt::Display;
use std::path::Path;

use midstep_import::{Clip, FileKind, read_gltf, read_text};

use crate::pages::judder;
use crate::pages::keyframes::Document;
use crate::pages::skeleton::{Figure, Playing};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Files, open};
#[cfg(target_arch = "wasm32")]
pub use web::Files;

const MOST_BYTES: u64 = 512 << 20;
const TOO_LARGE: &str = "it is over 512 MiB, the most that the lab reads";
const MOST_REMARKS: usize = 3;

pub enum Contents {
    Capture(judder::Opened),
    Tracks(Document),
    /// A glTF file, whose tracks can be edited even if its hierarchy cannot be played.
    Model(Document, Box<Result<Playing, String>>),
}

pub enum Outcome {
    Opened { contents: Box<Contents>, remarks: Option<String> },
    Saved(String),
    Failed(String),
}

impl Outcome {
    fn failed(verb: &str, name: &str, cause: impl Display) -> Self {
        Self::Failed(failure(verb, name, cause))
    }

    /// `folder` is where a glTF file's other buffers are.
    fn of_reading(name: &str, bytes: &[u8], folder: Option<&Path>) -> Self {
        match read(&printable(name), bytes, folder) {
            Ok((contents, mut remarks)) => {
                if remarks.len() > MOST_REMARKS {
                    let more = remarks.drain(MOST_REMARKS..).len();
                    remarks.push(format!("and {more} more"));
                }
                let remarks = (!remarks.is_empty())
                    .then(|| format!("Opened {}: {}", printable(name), remarks.join("; ")));
                Self::Opened { contents: Box::new(contents), remarks }
            }
            Err(cause) => Self::failed("open", name, cause),
        }
    }
}

/// The capture reader's advice names flags, which the lab does not have.
fn place_flags(message: String) -> String {
    let has_advice = message.rsplit("; ").next().is_some_and(|advice| advice.contains("--"));
    if has_advice { message + " (a flag of the `midstep replay` command)" } else { message }
}

fn failure(verb: &str, name: &str, cause: impl Display) -> String {
    format!("Cannot {verb} {}: {cause}", printable(name))
}

/// Reads a file of any kind, which is found from the content, and gives the reader's remarks.
fn read(
    name: &str,
    bytes: &[u8],
    folder: Option<&Path>,
) -> Result<(Contents, Vec<String>), Box<dyn Error>> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(TOO_LARGE.into());
    }
    match FileKind::of(bytes) {
        FileKind::Track => {
            Ok((Contents::Tracks(Document::from_track_file(name, &read_text(bytes)?)?), Vec::new()))
        }
        FileKind::Gltf | FileKind::Json => {
            let animations = read_gltf(bytes, folder)?;
            let document = Document::from_gltf(name, &animations)?;
            let remarks = animations.warnings().to_vec();
            let figure = Figure::from_gltf(name, animations).and_then(Playing::new);
            let figure = figure.map_err(|cause| failure("open", name, cause));
            Ok((Contents::Model(document, Box::new(figure)), remarks))
        }
        FileKind::Table | FileKind::Session => {
            let read = judder::Opened::read(name, bytes);
            let (opened, remarks) = read.map_err(|cause| place_flags(cause.to_string()))?;
            let remarks = remarks.into_iter().map(place_flags).collect();
            Ok((Contents::Capture(opened), remarks))
        }
        _ => Err("it is a drawing or a path; the lab opens captures, glTF and track files".into()),
    }
}

pub fn clip_name(clip: &Clip, index: usize) -> String {
    clip.name().map_or_else(|| format!("clip {index}"), printable)
}

/// A name from a file, on one line and of a bounded length.
pub fn printable(name: &str) -> String {
    name.chars().take(200).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
