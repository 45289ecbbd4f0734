//! Reads the files that people have into midstep's types.
//!
//! | Feature | Reader | Files |
//! |---|---|---|
//! | `capture` | `read_capture` | PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, Unreal, lists of frame times |
//! | `capture` | `read_arrivals` | Network traces |
//! | `waypoints` | `read_waypoints` | CSV and TSV tables of points |
//! | `svg` | `read_svg`, `read_path_data` | SVG documents and path data |
//! | `gltf` | `read_gltf` | glTF 2.0 animations, nodes and skins, `.gltf` and `.glb` |
//!
//! All are on by default. Each reader takes any [`Read`](std::io::Read), a byte slice
//! included, and needs no file system. It returns an [`Error`] that names the place and the cause,
//! or a result with `warnings` about whatever it left out. The readers of tables also say what
//! they read, and each has a `_with` form that takes `Overrides` of its guesses.

#![cfg(any(
    feature = "capture",
    feature = "files",
    feature = "gltf",
    feature = "svg",
    feature = "waypoints"
))]
#![forbid(unsafe_code)]

#[cfg(feature = "capture")]
mod arrivals;
#[cfg(feature = "capture")]
mod capture;
mod error;
#[cfg(feature = "files")]
mod files;
#[cfg(feature = "gltf")]
mod gltf;
#[cfg(any(feature = "capture", feature = "gltf"))]
mod json;
#[cfg(any(feature = "gltf", feature = "svg"))]
mod room;
#[cfg(feature = "svg")]
mod svg;
#[cfg(any(feature = "capture", feature = "waypoints"))]
mod table;
mod text;
#[cfg(feature = "waypoints")]
mod waypoints;

#[cfg(feature = "capture")]
pub use arrivals::{Arrivals, read_arrivals, read_arrivals_with};
#[cfg(feature = "capture")]
pub use capture::{CaptureFile, CaptureFormat, CaptureStream, read_capture, read_capture_with};
pub use error::{Error, ErrorKind};
#[cfg(feature = "files")]
#[doc(hidden)]
pub use files::{FileKind, read_text, write_file};
#[cfg(feature = "gltf")]
pub use gltf::{Animations, Channel, ChannelTrack, Clip, PointerChannel, Property, read_gltf};
#[cfg(feature = "svg")]
pub use svg::{Drawing, read_path_data, read_svg};
#[cfg(any(feature = "capture", feature = "waypoints"))]
pub use table::{Overrides, Reading, TimeUnit};
#[cfg(feature = "waypoints")]
pub use waypoints::{Waypoints, read_waypoints, read_waypoints_with};
