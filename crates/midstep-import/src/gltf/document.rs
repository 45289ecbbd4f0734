//! The JSON of a glTF file, out of its container, with errors that name the part at fault.

use std::collections::HashSet;
use std::io::Read;
use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;

use super::MAX_MEGABYTES;
use crate::error::quoted;
use crate::json::Json;
use crate::room::afford;
use crate::text::{Text, decode, read_all, read_up_to};
use crate::{Error, ErrorKind};

const MAX_VALUES: usize = 10_000_000;

/// The two names of meshopt's compression, which is read.
const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

pub(super) struct Document {
    root: Value,
    /// The extensions without which the file says that it cannot be read.
    required: HashSet<String>,
    /// A whole `.glb` file, and where its binary chunk lies.
    binary: Option<(Vec<u8>, Range<usize>)>,
}

impl Document {
    /// Reads a `.gltf` or a `.glb`.
    pub(super) fn read(mut input: impl Read) -> Result<Self, Error> {
        let magic = read_up_to(&mut input, 4)?;
        let input = magic.chain(input);
        if magic != b"glTF" {
            return Self::from_json(input);
        }
        let glb = read_all(input, MAX_MEGABYTES)?;
        let (json, chunk) = split_glb(&glb)?;
        let document = Self::from_json(json)?;
        Ok(Self { binary: chunk.map(|chunk| (glb, chunk)), ..document })
    }

    fn from_json(input: impl Read) -> Result<Self, Error> {
        let text = Text::new(input)?;
        let json = text.head();
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err(unknown("expected glTF, which starts with { or with the bytes \"glTF\""));
        }
        let json = read_up_to(Json::new(text, MAX_VALUES), u64::MAX)?;
        afford(parsed_size(&json), "the JSON")?;
        // Some writers pad the chunk with zeros in place of spaces.
        let mut root =
            serde_json::from_str(decode(&json).trim_end_matches('\0')).map_err(Error::from_json)?;
        restore_integers(&mut root);
        check_version(&root["asset"])?;
        if !matches!(root["animations"], Value::Null | Value::Array(_)) {
            return Err(Error::invalid("animations: expected an array"));
        }
        let names = root["extensionsRequired"].as_array().into_iter().flatten();
        let names = names.filter_map(Value::as_str).filter(|name| !MESHOPT.contains(name));
        Ok(Self { required: names.map(str::to_owned).collect(), root, binary: None })
    }

    /// The binary chunk of a `.glb`.
    pub(super) fn binary(&self) -> Option<&[u8]> {
        self.binary.as_ref().map(|(glb, chunk)| &glb[chunk.clone()])
    }

    /// How a view is compressed with meshopt, if it is.
    pub(super) fn compression(&self, view: usize) -> Option<&Value> {
        let extensions = &self.list("bufferViews").get(view)?["extensions"];
        MESHOPT.iter().map(|name| &extensions[name]).find(|value| value.is_object())
    }

    /// A node's mesh, if it has one that exists.
    pub(super) fn mesh(&self, node: &Value) -> Option<&Value> {
        self.list("meshes").get(usize::try_from(node["mesh"].as_u64()?).ok()?)
    }

    /// The number of morph targets of a node's mesh, if the file says.
    pub(super) fn morph_targets(&self, node: &Value) -> Option<usize> {
        self.mesh(node)?["primitives"][0]["targets"].as_array().map(Vec::len)
    }

    /// A required extension on a sampler, or on the way from its accessors to their bytes. It may
    /// give those bytes any meaning.
    pub(super) fn unknown_extension<'a>(
        &'a self,
        sampler: &'a Value,
        accessors: [usize; 2],
    ) -> Option<&'a str> {
        let follow = |name, index: &Value| self.list(name).get(index.as_u64()? as usize);
        let parts = accessors.into_iter().flat_map(|index| {
            let accessor = self.list("accessors").get(index);
            let view = accessor.and_then(|entry| follow("bufferViews", &entry["bufferView"]));
            [accessor, view, view.and_then(|entry| follow("buffers", &entry["buffer"]))]
        });
        let extensions = parts.flatten().chain([sampler]).flat_map(|p| p["extensions"].as_object());
        extensions
            .flat_map(|map| map.keys())
            .map(String::as_str)
            .find(|&n| self.required.contains(n))
    }

    /// A top-level array, empty if it is missing.
    pub(super) fn list(&self, name: &str) -> &[Value] {
        self.root[name].as_array().map_or(&[], Vec::as_slice)
    }

    pub(super) fn entry(&self, name: &str, index: usize) -> Result<&Value, Error> {
        let missing = || Error::invalid(format_args!("{name}[{index}] does not exist"));
        self.list(name).get(index).ok_or_else(missing)
    }

    pub(super) fn get<'a, T: Deserialize<'a>>(
        &'a self,
        name: &str,
        index: usize,
    ) -> Result<T, Error> {
        part(self.entry(name, index)?, &format!("{name}[{index}]"))
    }
}

pub(super) fn part<'a, T: Deserialize<'a>>(value: &'a Value, place: &str) -> Result<T, Error> {
    T::deserialize(value)
        .map_err(|error| Error::invalid(format_args!("{place}: {:.200}", error.to_string())))
}

/// About the most memory that parsing takes, from the sizes of `serde_json`'s parts.
fn parsed_size(json: &[u8]) -> u64 {
    let cost = |(&byte, &next): (&u8, &u8)| match byte {
        // An object with any entry has a B-tree node with room for eleven.
        b'{' if next != b'}' => 640,
        b'[' => 176,
        // A value in an array that may be half empty, or an entry; and a short string.
        b',' | b':' => 96,
        // Other encodings grow as UTF-8.
        0x80.. => 6,
        _ => 1,
    };
    // A string with an escape is first copied to a buffer that doubles as it grows.
    let escaped = if json.contains(&b'\\') { 2 * json.len() as u64 } else { 0 };
    json.iter().zip(json.iter().skip(1)).map(cost).sum::<u64>() + escaped
}

fn unknown(message: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::UnknownFormat, message)
}

/// The specification lets an integer be written as `100.0` or `1e2`.
fn restore_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().filter(|x| x.fract() == 0.0 && (0.0..9e15).contains(x));
            *number = whole.map_or(number.clone(), |x| (x as u64).into());
        }
        _ => {}
    }
}

/// A later minor version is readable, unless it says that it needs more than 2.0.
fn check_version(asset: &Value) -> Result<(), Error> {
    let Some(version) = asset["version"].as_str() else {
        return Err(unknown("asset.version is missing or not a string, so this is not glTF 2.0"));
    };
    match asset["minVersion"].as_str() {
        _ if version.split('.').next() != Some("2") => Err(unknown(format_args!(
            "asset.version is {}; only glTF 2 can be read",
            quoted(version)
        ))),
        None | Some("2.0") => Ok(()),
        Some(least) => Err(unknown(format_args!(
            "asset.minVersion is {}; only version 2.0 can be read",
            quoted(least)
        ))),
    }
}

/// The JSON chunk and the binary one. Chunks of other types are passed over.
fn split_glb(bytes: &[u8]) -> Result<(&[u8], Option<Range<usize>>), Error> {
    let cut = |what: &str, at: usize| {
        let length = bytes.len();
        Error::invalid(format_args!(
            "the file is cut short: {what} at byte {at} runs past its {length} bytes"
        ))
    };
    let word =
        |at: usize| bytes.get(at..)?.first_chunk().map(|word| u32::from_le_bytes(*word) as usize);
    let (version, length) = word(4).zip(word(8)).ok_or_else(|| cut("the GLB header", 0))?;
    if version != 2 {
        return Err(unknown(format_args!(
            "the GLB header gives version {version}; only 2 can be read"
        )));
    }
    if length > bytes.len() {
        return Err(cut(&format!("the length of {length}"), 8));
    }
    let chunk = |at: usize| {
        let data = word(at).and_then(|size| bytes.get(at + 8..)?.get(..size));
        data.map(|data| (&bytes[at + 4..at + 8], data)).ok_or_else(|| cut("the chunk", at))
    };
    let (b"JSON", json) = chunk(12)? else {
        return Err(Error::invalid("the GLB chunk at byte 12 is not JSON"));
    };
    let second = 20 + json.len();
    let binary = if second < length { Some(chunk(second)?) } else { None };
    let binary = binary.filter(|(kind, _)| kind == b"BIN\0");
    Ok((json, binary.map(|(_, data)| second + 8..second + 8 + data.len())))
}
