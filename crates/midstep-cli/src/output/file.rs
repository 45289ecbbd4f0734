//! Output files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Writes `text` to `path`, unless that is one of the `inputs` from which it was made.
pub fn write_file(
    path: &Path,
    text: &str,
    inputs: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<()> {
    let inputs: Vec<_> = inputs.into_iter().collect();
    let inputs: Vec<_> = inputs.iter().map(AsRef::as_ref).collect();
    write(path, text, &inputs).with_context(|| format!("cannot write {}", path.display()))
}

fn write(path: &Path, text: &str, inputs: &[&Path]) -> Result<()> {
    ensure!(path.as_os_str() != "-", "standard output has the results, so name a file");
    if fs::metadata(path).is_ok_and(|facts| !facts.is_file()) {
        // A pipe or a device is written to, and never replaced.
        return Ok(fs::write(path, text)?);
    }
    Ok(midstep_import::write_file(path, text.as_bytes(), inputs)?)
}
