//! Writes small glTF files.

use midstep_import::{Animations, Error, read_gltf};
use serde_json::{Value, json};

pub struct GltfFile {
    pub json: Value,
    pub binary: Vec<u8>,
}

pub fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

impl GltfFile {
    /// One channel. Accessor and view 0 hold the times, and 1 the values.
    pub fn new(path: &str, interpolation: &str, times: &[f32], values: &[f32]) -> Self {
        let (kind, width) = match path {
            "rotation" => ("VEC4", 4),
            "weights" => ("SCALAR", 1),
            _ => ("VEC3", 3),
        };
        let json = json!({
            "asset": {"version": "2.0"},
            "images": [{"uri": "missing.png"}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"targets": [{}, {}]}]}],
            "bufferViews": [],
            "accessors": [
                {"bufferView": 0, "componentType": 5126, "count": times.len(), "type": "SCALAR"},
                {"bufferView": 1, "componentType": 5126, "count": values.len() / width, "type": kind},
            ],
            "animations": [{
                "name": "Walk",
                "samplers": [{"input": 0, "output": 1, "interpolation": interpolation}],
                "channels": [{"sampler": 0, "target": {"node": 0, "path": path}}],
            }],
        });
        let mut file = Self { json, binary: Vec::new() };
        file.add_view(&floats(times));
        file.add_view(&floats(values));
        file
    }

    /// A translation from (0, 0, 0) at 1 s to (2, 4, 6) at 3 s.
    pub fn slide() -> Self {
        Self::new("translation", "LINEAR", &[1.0, 3.0], &[0.0, 0.0, 0.0, 2.0, 4.0, 6.0])
    }

    pub fn add_view(&mut self, bytes: &[u8]) -> usize {
        let views = self.json["bufferViews"].as_array_mut().unwrap();
        views
            .push(json!({"buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len()}));
        let index = views.len() - 1;
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{"byteLength": self.binary.len()}]);
        index
    }

    /// Sets the field at a JSON pointer, whose parent must exist.
    pub fn with(mut self, pointer: &str, value: Value) -> Self {
        let (parent, field) = pointer.rsplit_once('/').unwrap();
        self.json.pointer_mut(parent).unwrap()[field] = value;
        self
    }

    /// Makes the channel a `KHR_animation_pointer` one.
    pub fn pointing_at(self, pointer: &str) -> Self {
        let target = json!({"path": "pointer", "extensions": {"KHR_animation_pointer": {"pointer": pointer}}});
        self.with("/animations/0/channels/0/target", target)
    }

    pub fn read(&self) -> Result<Animations, Error> {
        read_gltf(&self.glb()[..], None)
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.to_string().into_bytes();
        json.resize(json.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [
            *b"glTF",
            word(2),
            word(28 + json.len() + self.binary.len()),
            word(json.len()),
            *b"JSON",
        ];
        [header.as_flattened(), &json, &word(self.binary.len()), b"BIN\0", &self.binary].concat()
    }
}
