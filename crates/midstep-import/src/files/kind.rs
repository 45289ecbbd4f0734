//! A file's kind, from its first bytes.

use std::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use crate::text::{HEAD_BYTES, Text};

/// What a file holds, which says what to read it with.
///
/// ```
/// use midstep_import::FileKind;
///
/// assert_eq!(FileKind::of(br#"{"format": "midstep-track", "ver"#), FileKind::Track);
/// assert_eq!(FileKind::of(b"M25 0 h10"), FileKind::PathData);
/// assert_eq!(FileKind::of(b"M25 route\nx,y\n0,0\n"), FileKind::Table);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileKind {
    /// A capture, waypoints or a network trace. Whatever is of no other kind counts as a table, and
    /// its reader says what is wrong with it.
    Table,
    /// A CapFrameX session, which is a capture in JSON.
    Session,
    /// A `.gltf` or a `.glb`.
    Gltf,
    /// An SVG document.
    Svg,
    /// SVG path data with no document around it.
    PathData,
    /// A midstep track file.
    Track,
    /// A midstep path file.
    Path,
    /// JSON whose start shows none of the kinds above.
    Json,
}

impl FileKind {
    /// How many of a file's first bytes [`of`](Self::of) needs.
    pub const BYTES_NEEDED: usize = HEAD_BYTES as usize;

    /// The kind of the file that starts with these bytes. It does not check the rest.
    pub fn of(start: &[u8]) -> Self {
        if start.starts_with(b"glTF") {
            return Self::Gltf;
        }
        let Ok(text) = Text::new(start) else { return Self::Table };
        match text.head().trim_ascii() {
            [b'<', ..] => Self::Svg,
            json @ [b'{', ..] => {
                let mut kind = Self::Json;
                // The parser fails where the bytes stop or the kind is known, and neither matters.
                let _ = serde_json::Deserializer::from_slice(json).deserialize_map(Keys(&mut kind));
                kind
            }
            [b'M' | b'm', rest @ ..] if is_path_data(rest) => Self::PathData,
            _ => Self::Table,
        }
    }
}

/// Whether what follows an M is path data, and not a table with a title such as `M25 route`.
fn is_path_data(text: &[u8]) -> bool {
    let is_number = |byte: &u8| b"0123456789.+-".contains(byte);
    let is_command = |byte: &u8| b"mlhvcsqtaze".contains(&byte.to_ascii_lowercase());
    let belongs = |byte: &u8| is_number(byte) || is_command(byte) || b", \t\r\n".contains(byte);
    // A single line is no table, so its mistakes are for the reader of path data to name.
    let is_one_line = !text.iter().any(|byte| b"\r\n".contains(byte));
    text.trim_ascii_start().first().is_some_and(is_number)
        && (is_one_line || text.iter().all(belongs))
}

/// Goes through an object's keys until one shows the kind.
struct Keys<'a>(&'a mut FileKind);

impl<'de> Visitor<'de> for Keys<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            *self.0 = match &key.to_lowercase()[..] {
                "asset" | "accessors" | "animations" | "buffers" | "bufferviews" | "images"
                | "meshes" | "nodes" => FileKind::Gltf,
                "runs" => FileKind::Session,
                "keys" => FileKind::Track,
                "pieces" => FileKind::Path,
                "format" => match &map.next_value::<String>()?[..] {
                    "midstep-track" => FileKind::Track,
                    "midstep-path" => FileKind::Path,
                    _ => continue,
                },
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    continue;
                }
            };
            break;
        }
        Ok(())
    }
}
