//! What path and track files share: `{"format": NAME, "version": N, ...}`.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind};

/// The longest text that is read: five times the file of a million waypoints in 3D.
const MAX_BYTES: usize = 1 << 30;

/// The most characters of the file's own text that an error repeats.
const MAX_QUOTED: usize = 300;

/// A kind of file, and the newest version of it that this library knows.
pub(crate) struct Envelope {
    pub(crate) format: &'static str,
    pub(crate) version: u64,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with \"format\" and \"version\"")]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct File<'a, T> {
    format: &'a str,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

impl Envelope {
    /// The format and version followed by the fields of `body`, which must be a struct. Each
    /// field, and each record in a field's list, has a line of its own.
    pub(crate) fn write<T: Serialize>(&self, body: &T) -> Result<String, Error> {
        let file = File { format: self.format, version: self.version, body };
        let compact = serde_json::to_string(&file);
        Ok(lay_out(&compact.map_err(|error| Error::invalid(self.format, error))?))
    }

    /// Checks the format and version, and only then reads the whole object as a `T`, so that a
    /// newer file is refused for its version and not for its contents.
    ///
    /// `T` sees "format" and "version" too. One that denies unknown fields must declare them, as
    /// [`IgnoredAny`](serde::de::IgnoredAny).
    pub(crate) fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, Error> {
        let Self { format: expected, version: newest } = *self;
        if text.len() > MAX_BYTES {
            return Err(self.refuse(format_args!("it is {} bytes, over 1 GiB", text.len())));
        }
        let Header { format, version } = self.parse(text)?;
        if format != expected {
            Err(self.refuse(format_args!("\"format\" must be {expected:?}, but is {format:?}")))
        } else if version > newest {
            Err(self.refuse(format_args!(
                "format version {version} is newer than version {newest}, which this midstep reads"
            )))
        } else if version == 0 {
            Err(self.refuse("\"version\" must be 1 or more, but is 0"))
        } else {
            self.parse(text)
        }
    }

    fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<T, Error> {
        let json = text.strip_prefix('\u{feff}').unwrap_or(text);
        serde_json::from_str(json).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            let message = error.to_string();
            let Some((reason, _)) = message.rsplit_once(" at line ").filter(|_| line > 0) else {
                return self.refuse(message);
            };
            let above: usize = json.split_inclusive('\n').take(line - 1).map(str::len).sum();
            self.refuse(format_args!("line {line}, column {column}: {reason}"))
                .at(text.len() - json.len() + above + column.saturating_sub(1))
        })
    }

    /// A reason may quote the file, so it is cut short and kept free of control characters.
    fn refuse(&self, reason: impl Display) -> Error {
        let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let reason: String = reason.to_string().chars().take(MAX_QUOTED).map(printable).collect();
        Error::new(ErrorKind::Syntax, &alloc::format!("{} file", self.format), reason)
    }
}

/// Breaks compact JSON into lines, down to the records of the outermost object's lists.
fn lay_out(compact: &str) -> String {
    let mut out = String::with_capacity(compact.len() + compact.len() / 8);
    let new_line = |out: &mut String, depth: usize| {
        out.push('\n');
        out.extend(core::iter::repeat_n(' ', 2 * depth));
    };
    // Lists and objects are broken into lines down to the depth `broken`.
    let (mut depth, mut broken, mut quoted, mut escaped) = (0, 0, false, false);
    for (index, c) in compact.char_indices() {
        if quoted {
            (quoted, escaped) = (escaped || c != '"', !escaped && c == '\\');
            out.push(c);
            continue;
        }
        if matches!(c, '}' | ']') {
            if depth == broken {
                broken -= 1;
                new_line(&mut out, broken);
            }
            depth -= 1;
        }
        out.push(c);
        match c {
            '"' => quoted = true,
            '{' | '[' => {
                depth += 1;
                let rest = &compact[index..];
                if depth == 1 || depth == 2 && (rest.starts_with("[{") || rest.starts_with("[[")) {
                    broken = depth;
                    new_line(&mut out, depth);
                }
            }
            ',' if depth == broken => new_line(&mut out, depth),
            ',' | ':' => out.push(' '),
            _ => {}
        }
    }
    out.push('\n');
    out
}

#[cfg(test)]
mod tests {
    use super::lay_out;

    #[test]
    fn layout_breaks_records_and_leaves_strings_and_number_lists_whole() {
        let laid_out = lay_out(r#"{"a":"x\\\",[{:\\","b":[1,2],"c":[{"d":[[1],[2]]},"e"],"f":[]}"#);
        let lines = [
            "{",
            r#"  "a": "x\\\",[{:\\","#,
            r#"  "b": [1, 2],"#,
            r#"  "c": ["#,
            r#"    {"d": [[1], [2]]},"#,
            r#"    "e""#,
            "  ],",
            r#"  "f": []"#,
            "}\n",
        ];
        assert_eq!(laid_out, lines.join("\n"));
    }
}
