//! Output files, which are written whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

/// Writes a file beside `path` and then renames it, so that a failure leaves the old one as it was.
///
/// `inputs` are the files from which `contents` were made, with `-` for standard input. None of
/// them is replaced, under any name.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let (input, output) = (folder.path().join("in.csv"), folder.path().join("out.svg"));
/// std::fs::write(&input, "0,0")?;
/// midstep_import::write_file(&output, b"<svg/>", &[&input])?;
/// assert!(midstep_import::write_file(&input, b"<svg/>", &[&input]).is_err());
/// assert_eq!(std::fs::read(&input)?, b"0,0");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If `path` is one of the inputs, is read-only, is there but is not a plain file, or cannot be
/// written. The error gives the cause but not the path.
pub fn write_file(path: &Path, contents: &[u8], inputs: &[&Path]) -> io::Result<()> {
    // This follows links, so that the file is replaced and the link stays.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a file")),
        Some(_) if is_among(&path, inputs) => return Err(io::Error::other("it is an input file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::other("its folder does not exist"))?;
    // Opened as any new file is, since a temporary one is readable only by its owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

fn is_among(file: &Path, inputs: &[&Path]) -> bool {
    let handle = |input: &&Path| match input.as_os_str() == "-" {
        true => Handle::stdin().ok(),
        // Opening a pipe a second time would wait for a writer.
        false => input.is_file().then(|| Handle::from_path(input).ok()).flatten(),
    };
    Handle::from_path(file).is_ok_and(|file| inputs.iter().filter_map(handle).any(|x| x == file))
}
