//! SVG path data, and the outlines in an SVG document.
//!
//! `svgtypes` reads the attributes and `roxmltree` the XML. The walk over the document is here,
//! because `usvg` works in `f32` and flattens arcs far more coarsely than a length can bear.

mod css;
mod data;
mod pen;
mod shape;
mod viewport;
mod walk;
mod warnings;
mod xml;

use std::io::Read;

use midstep::Path;

use self::pen::Pen;
use crate::Error;
use crate::text::{Text, decode, read_all};

const MAX_MEGABYTES: u64 = 128;

/// The outlines of an SVG document.
#[derive(Clone, Debug)]
pub struct Drawing {
    path: Path<[f64; 2]>,
    shapes: usize,
    warnings: Vec<String>,
}

impl Drawing {
    /// Every outline in the document's order, joined by moves that add no length. It is in the
    /// units of the outermost `viewBox`, with y pointing down.
    pub fn path(&self) -> &Path<[f64; 2]> {
        &self.path
    }

    /// The path, without a copy.
    pub fn into_path(self) -> Path<[f64; 2]> {
        self.path
    }

    /// How many elements the path was drawn from: at least one.
    pub fn shapes(&self) -> usize {
        self.shapes
    }

    /// What was left out, such as text; one line each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Reads SVG path data, the `d` of a `<path>`, with every command.
///
/// ```
/// let half_circle = midstep_import::read_path_data("M0 0 a1 1 0 0 1 2 0")?;
/// assert!((half_circle.length() - std::f64::consts::PI).abs() < 1e-6);
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// If the data draws nothing or has a mistake, whose position the error gives. A browser would draw
/// as far as the mistake, but the length of that is not the length that was meant.
pub fn read_path_data(data: &str) -> Result<Path<[f64; 2]>, Error> {
    let mut pen = Pen::new();
    data::draw(data.trim_start_matches('\u{feff}'), &mut pen)
        .map_err(|error| error.within("path data"))?;
    pen.finish("too few points: the path data needs a move and then a line or a curve")
}

/// Reads the paths and basic shapes of an SVG document, with their transforms.
///
/// Groups, `<use>` and nested viewports are followed. What is hidden, or only defined, is left out.
/// With an `id`, only that element and what it holds is read, hidden or not.
///
/// ```
/// let file = r#"<svg><g transform="scale(2)"><rect width="3" height="4"/></g></svg>"#;
/// assert_eq!(midstep_import::read_svg(file.as_bytes(), None)?.path().length(), 28.0);
/// # Ok::<(), midstep_import::Error>(())
/// ```
///
/// # Errors
/// If the XML, or an attribute that shapes an outline, has a mistake; nothing is drawn; no element
/// has the `id`; or the file is over 128 MB, nests over 256 deep, draws over five million pieces or
/// does not fit in memory.
pub fn read_svg(input: impl Read, id: Option<&str>) -> Result<Drawing, Error> {
    let bytes = read_all(Text::new(input)?, MAX_MEGABYTES)?;
    let text = decode(&bytes);
    walk::drawing(&xml::parse(&text)?, id)
}
