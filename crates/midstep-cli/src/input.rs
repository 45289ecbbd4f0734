//! Opening a file or standard input.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use midstep_import::{CaptureFile, FileKind, Overrides, read_capture_with};

use crate::output;
use crate::progress::Progress;

/// A file or standard input, whose start can be looked at before it is read.
pub struct Input {
    head: Cursor<Vec<u8>>,
    rest: Box<dyn Read>,
    progress: Progress,
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call an input.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { path.display().to_string() }
}

/// What results call an input: its name without its folder.
pub fn title(path: &Path) -> String {
    name(path.file_name().map_or(path, Path::new))
}

/// Opens an input and gives it to `reader`. Any error is put after the input's name.
pub fn read<T>(path: &Path, reader: impl FnOnce(Input) -> Result<T>) -> Result<T> {
    Input::open(path).and_then(reader).with_context(|| name(path))
}

/// Passes on what a reader had to say about an input.
pub fn remark(path: &Path, label: &str, remarks: &[String]) {
    for remark in remarks {
        output::message(label, format_args!("{}: {remark}", name(path)));
    }
}

/// Reads a capture, and passes on which stream was taken and what was skipped.
pub fn capture(path: &Path, overrides: &Overrides) -> Result<CaptureFile> {
    let file = read(path, |input| match input.kind() {
        FileKind::Gltf | FileKind::Track => {
            bail!("this is an animation, which `midstep sample` reads")
        }
        FileKind::Path => bail!("this is a path file, which `midstep path` reads"),
        _ => Ok(read_capture_with(input, overrides)?),
    })?;
    remark(path, "note", file.notes());
    remark(path, "warning", file.warnings());
    Ok(file)
}

impl Input {
    fn open(path: &Path) -> Result<Self> {
        let (mut rest, size): (Box<dyn Read>, _) = if is_stdin(path) {
            (Box::new(io::stdin().lock()), None)
        } else {
            ensure!(!path.is_dir(), "expected a file, but it is a folder");
            let file = File::open(path).context("cannot open")?;
            let size = file.metadata().ok().map(|facts| facts.len()).filter(|&size| size > 0);
            (Box::new(file), size)
        };
        let mut head = Vec::new();
        rest.by_ref()
            .take(FileKind::BYTES_NEEDED as u64)
            .read_to_end(&mut head)
            .context("cannot read")?;
        Ok(Self { head: Cursor::new(head), rest, progress: Progress::new("Reading", size) })
    }

    pub fn kind(&self) -> FileKind {
        FileKind::of(self.head.get_ref())
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match self.head.read(buffer)? {
            0 => self.rest.read(buffer)?,
            count => count,
        };
        self.progress.advance(count as u64);
        Ok(count)
    }
}

/// The fields of a JSON object that `T` names, or its default if the text is not such an object.
/// The file's own reader then says what is wrong.
pub fn peek<T: serde::de::DeserializeOwned + Default>(json: &[u8]) -> T {
    serde_json::from_slice(json).unwrap_or_default()
}
