//! Output files, which are written whole or not at all.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Writes `text` to `path`, unless that is the `input` from which it was made.
pub fn write_file(path: &Path, text: &str, input: Option<&Path>) -> Result<()> {
    replace(path, text, input).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, text: &str, input: Option<&Path>) -> Result<()> {
    ensure!(path.as_os_str() != "-", "standard output has the results, so name a file");
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|facts| !facts.is_file()) {
        // A pipe or a device is written to, and never replaced.
        return Ok(fs::write(path, text)?);
    }
    // This follows links, so that the file is replaced and the link stays.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let input = input.and_then(|input| input.canonicalize().ok());
    ensure!(input.as_ref() != Some(&path), "it is the input file");
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.context("its folder does not exist")?;

    // Opened as any new file is, since a temporary one is readable only by its owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(facts) = existing {
        ensure!(!facts.permissions().readonly(), "it is read-only");
        draft.as_file().set_permissions(facts.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}
