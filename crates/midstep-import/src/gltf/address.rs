//! Which file a `uri` names, and the rule that none is opened outside the glTF file's folder.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::error::quoted;
use crate::{Error, ErrorKind};

const OUTSIDE: &str = "lies outside the file's folder; move it in, or embed it";

pub(super) fn is_embedded(uri: &str) -> bool {
    uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"))
}

/// The path that a `uri` spells, wherever that leads. It is not for opening.
pub(super) fn spelled(uri: &str, folder: &Path) -> PathBuf {
    folder.join(percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/"))
}

/// The plain file in or below `folder` that a `uri` names.
pub(super) fn locate(uri: &str, folder: Option<&Path>) -> Result<PathBuf, Error> {
    let refuse = |reason| Error::invalid(format_args!("the uri {} {reason}", quoted(uri)));
    let relative = relative_path(&percent_decode_str(uri).decode_utf8_lossy()).map_err(refuse)?;
    let Some(folder) = folder else {
        let reason = "other files cannot be reached with no folder to look in; save it as .glb";
        return Err(cannot_open(uri, &reason));
    };
    // Resolving links on both sides shows where the bytes really are.
    match folder
        .canonicalize()
        .and_then(|folder| Ok((folder.join(relative).canonicalize()?, folder)))
    {
        Ok((path, folder)) if !path.starts_with(&folder) => Err(refuse(OUTSIDE)),
        // Opening a pipe would wait for ever.
        Ok((path, _)) if !path.is_file() => Err(cannot_open(uri, &"it is not a file")),
        Ok((path, _)) => Ok(path),
        Err(error) => Err(cannot_open(uri, &error)),
    }
}

pub(super) fn cannot_open(uri: &str, reason: &dyn Display) -> Error {
    Error::new(ErrorKind::Io, format_args!("cannot open {}: {reason}", quoted(uri)))
}

/// A decoded URI as a path that stays in its folder, by the same rules on every system.
fn relative_path(uri: &str) -> Result<PathBuf, &'static str> {
    if uri.contains(':') || uri.starts_with("//") {
        return Err("is a URL or names a drive; only files in the same folder are read");
    }
    if uri.starts_with(['/', '\\']) {
        return Err(OUTSIDE);
    }
    let mut path = PathBuf::new();
    for name in uri.split(['/', '\\']) {
        match name {
            "" | "." => {}
            ".." => path.pop().then_some(()).ok_or(OUTSIDE)?,
            name => path.push(name),
        }
    }
    Ok(path)
}
