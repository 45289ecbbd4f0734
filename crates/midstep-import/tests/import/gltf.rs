//! glTF animations, against the specification's formulas.

use std::f32::consts::FRAC_1_SQRT_2;
use std::fs;
use std::path::Path;

use midstep_import::{Animations, Error, ErrorKind, Property, read_gltf};
use serde_json::json;

use crate::gltf_file::{GltfFile, floats};
use crate::{assert_near, assert_refused};

fn read(file: &GltfFile) -> Result<Animations, Error> {
    file.read()
}

fn sample(file: &GltfFile, time: f64) -> Vec<f64> {
    read(file).unwrap().clips()[0].channels()[0].sample(time).into_iter().map(f64::from).collect()
}

#[test]
fn a_channel_has_its_clip_node_target_and_times() {
    for (name, target) in [(json!(null), "/nodes/0"), (json!("Hip"), "Hip")] {
        let animations = read(&GltfFile::slide().with("/nodes/0/name", name)).unwrap();
        let (clip, channel) = (&animations.clips()[0], &animations.clips()[0].channels()[0]);
        assert_eq!((clip.name(), channel.node(), channel.target()), (Some("Walk"), 0, target));
        assert_eq!(
            (channel.property(), channel.key_count(), channel.time_range()),
            (Property::Translation, 2, 1.0..=3.0)
        );
    }
}

#[test]
fn step_and_linear_keys_clamp_outside_their_times() {
    let step = GltfFile::slide().with("/animations/0/samplers/0/interpolation", json!("STEP"));
    for (time, stepped, linear) in
        [(-5.0, 0.0, 0.0), (1.5, 0.0, 0.5), (3.0, 2.0, 2.0), (9.0, 2.0, 2.0)]
    {
        assert_eq!(
            [sample(&step, time)[0], sample(&GltfFile::slide(), time)[0]],
            [stepped, linear]
        );
    }
}

#[test]
fn linear_rotations_slerp_the_short_way() {
    let file = GltfFile::new(
        "rotation",
        "LINEAR",
        &[0.0, 1.0],
        &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, -FRAC_1_SQRT_2, -FRAC_1_SQRT_2],
    );
    let (sin, cos) = (0.25 * 45_f64.to_radians()).sin_cos();
    assert_near(&sample(&file, 0.25), &[0.0, 0.0, sin, cos], 1e-6);
}

#[test]
fn cubic_keys_follow_the_specifications_hermite_formula() {
    let mut random = fastrand::Rng::with_seed(7);
    for (path, width) in [("scale", 3), ("rotation", 4), ("weights", 2)] {
        let numbers: Vec<f32> = (0..9 * width).map(|_| 2.0 * random.f32() - 1.0).collect();
        let file = GltfFile::new(path, "CUBICSPLINE", &[0.0, 0.5, 3.0], &numbers);
        for (key, start, span) in [(0, 0.0, 0.5), (1, 0.5, 2.5)] {
            let t = random.f64();
            let (t2, t3) = (t * t, t * t * t);
            let row = |row: usize, at: usize| f64::from(numbers[(3 * key + row) * width + at]);
            let blend = |at| {
                (2.0 * t3 - 3.0 * t2 + 1.0) * row(1, at)
                    + span * (t3 - 2.0 * t2 + t) * row(2, at)
                    + (3.0 * t2 - 2.0 * t3) * row(4, at)
                    + span * (t3 - t2) * row(3, at)
            };
            let length = if path == "rotation" {
                (0..4).map(|at| blend(at).powi(2)).sum::<f64>().sqrt()
            } else {
                1.0
            };
            let expected: Vec<_> = (0..width).map(|at| blend(at) / length).collect();
            assert_near(&sample(&file, start + t * span), &expected, 1e-6);
        }
    }
}

#[test]
fn normalised_integers_are_scaled_and_clamped() {
    for (component, bytes, expected) in [
        (5120, &[0x80, 0x7f][..], [-1.0, 1.0]),
        (5121, &[51, 255], [0.2, 1.0]),
        (5122, &[0, 0x80, 0xff, 0x7f], [-1.0, 1.0]),
        (5123, &[0x33, 0x33, 0xff, 0xff], [0.2, 1.0]),
    ] {
        let mut file = GltfFile::new("weights", "LINEAR", &[0.0], &[0.0, 0.0]);
        let view = file.add_view(bytes);
        file.json["accessors"][1] = json!({"bufferView": view, "componentType": component, "normalized": true, "count": 2, "type": "SCALAR"});
        assert_near(&sample(&file, 0.0), &expected, 1e-7);
    }
}

pub fn sparse_slide(index: u8) -> GltfFile {
    let mut file = GltfFile::slide();
    let (indices, values) = (file.add_view(&[index]), file.add_view(&floats(&[8.0, 8.0, 8.0])));
    let sparse = json!({"count": 1, "indices": {"bufferView": indices, "componentType": 5121}, "values": {"bufferView": values}});
    file.with("/accessors/1/sparse", sparse)
}

#[test]
fn sparse_values_replace_those_of_the_view_or_zeros() {
    assert_eq!(sample(&sparse_slide(0), 2.0), [5.0, 6.0, 7.0]);
    assert_eq!(
        sample(&sparse_slide(0).with("/accessors/1/bufferView", json!(null)), 2.0),
        [4.0; 3]
    );
    assert_refused(read(&sparse_slide(2)), &["accessors[1]", "sparse index 2"]);
}

#[test]
fn strides_offsets_and_integers_written_as_floats_are_honoured() {
    let file =
        GltfFile::new("scale", "LINEAR", &[0.0, 1.0], &[9.0, 1.0, 2.0, 3.0, 9.0, 4.0, 5.0, 6.0])
            .with("/bufferViews/1/byteStride", json!(16.0))
            .with("/accessors/1/byteOffset", json!(4));
    assert_eq!([sample(&file, 0.0), sample(&file, 1.0)], [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]);
}

#[test]
fn a_pointer_to_a_nodes_transform_is_a_channel() {
    assert_eq!(sample(&GltfFile::slide().pointing_at("/nodes/0/scale"), 2.0), [1.0, 2.0, 3.0]);
}

#[test]
fn a_pointer_to_anything_else_is_a_track_for_each_number() {
    let scalar = || GltfFile::new("weights", "LINEAR", &[1.0, 3.0], &[1.0, 0.5]);
    for (file, pointer, node, value) in [
        (scalar(), "/nodes/0/weights/1", Some(0), &[0.75][..]),
        (scalar(), "/cameras/0/perspective/yfov", None, &[0.75]),
        (scalar(), "/extensions/KHR_lights_punctual/lights/0/intensity", None, &[0.75]),
        (GltfFile::slide(), "/materials/0/emissiveFactor", None, &[1.0, 2.0, 3.0]),
    ] {
        let file = file.with("/cameras", json!([{}])).with("/materials", json!([{}]));
        let animations = read(&file.pointing_at(pointer)).unwrap();
        let clip = &animations.clips()[0];
        let [channel] = clip.pointer_channels() else { panic!("{:?}", animations.warnings()) };
        assert_eq!((channel.pointer(), channel.node(), clip.duration()), (pointer, node, 3.0));
        assert!(channel.tracks().iter().map(|track| track.sample(2.0)).eq(value.iter().copied()));
    }
}

#[test]
fn extras_of_any_type_do_not_matter_anywhere() {
    let parts =
        ["", "/asset", "/nodes/0", "/meshes/0", "/buffers/0", "/bufferViews/1", "/accessors/1"];
    let inner = ["", "/samplers/0", "/channels/0", "/channels/0/target"]
        .map(|part| format!("/animations/0{part}"));
    for extras in
        [json!("note"), json!(1.5), json!([1, {}]), json!(true), json!(null), json!({"a": []})]
    {
        let dress =
            |file: GltfFile, part: &str| file.with(&format!("{part}/extras"), extras.clone());
        let file = parts
            .into_iter()
            .chain(inner.iter().map(String::as_str))
            .fold(GltfFile::slide(), dress);
        assert_eq!(sample(&file, 2.0), [1.0, 2.0, 3.0]);
        assert!(read(&file).unwrap().skeleton().is_ok());
    }
}

/// The slide, with its values compressed by hand as the extension's specification lays them out.
/// With the exponential filter and an exponent of 0, a number is its own lowest byte.
pub fn compressed_slide(extension: &str) -> GltfFile {
    let mut packed = vec![0xa0];
    for byte in 0..12 {
        // The first key is the baseline. Each byte then has a group of 16 zigzag differences.
        let mut group = [0; 16];
        group[1] = 2 * [2, 4, 6][byte / 4];
        packed.push(if byte % 4 == 0 { 3 } else { 0 });
        packed.extend(group.iter().filter(|_| byte % 4 == 0));
    }
    packed.extend([0; 32]);
    let mut file = GltfFile::slide();
    let packed = file.add_view(&packed);
    let mut packing = file.json["bufferViews"][packed].clone();
    let layout =
        json!({"byteStride": 12, "count": 2, "mode": "ATTRIBUTES", "filter": "EXPONENTIAL"});
    packing.as_object_mut().unwrap().extend(layout.as_object().unwrap().clone());
    file.json["bufferViews"][1] =
        json!({"buffer": 1, "byteLength": 24, "extensions": {extension: packing}});
    file.json["buffers"].as_array_mut().unwrap().push(json!({"byteLength": 24}));
    file.with("/extensionsRequired", json!([extension]))
}

#[test]
fn meshopt_data_is_unpacked_and_its_claimed_size_is_not_trusted() {
    for name in ["EXT_meshopt_compression", "KHR_meshopt_compression"] {
        assert_eq!(sample(&compressed_slide(name), 2.0), [1.0, 2.0, 3.0]);
        for (field, value) in [("count", 1_u64 << 40), ("byteLength", 9), ("byteStride", 0)] {
            let file = compressed_slide(name)
                .with(&format!("/bufferViews/1/extensions/{name}/{field}"), json!(value));
            assert_eq!(read(&file).unwrap().warnings().len(), 1, "{field}");
        }
    }
}

/// A file that requires the extension `X_packed`, with an extension on one of its parts.
fn extended(part: &str, name: &str) -> GltfFile {
    GltfFile::slide()
        .with("/extensionsRequired", json!(["X_packed"]))
        .with(&format!("{part}/extensions"), json!({name: {}}))
}

#[test]
fn extensions_that_are_optional_or_elsewhere_do_not_matter() {
    for file in [extended("/accessors/1", "X_optional"), extended("/meshes/0", "X_packed")] {
        assert_eq!(sample(&file, 2.0), [1.0, 2.0, 3.0]);
    }
}

#[test]
fn channels_that_cannot_be_used_are_named_in_a_warning() {
    let pointer = json!({"KHR_animation_pointer": {"pointer": "/materials/0/emissiveFactor"}});
    let compressed = GltfFile::slide()
        .with("/buffers", json!([{"byteLength": 32}, {"byteLength": 24}]))
        .with("/bufferViews/1/buffer", json!(1))
        .with("/bufferViews/1/extensions", json!({"EXT_meshopt_compression": {}}));
    let changed =
        |field: &str, value| GltfFile::slide().with(&format!("/animations/0/{field}"), value);
    for (file, reason) in [
        (changed("channels/0/target/node", json!(null)), "no node"),
        (changed("channels/0/target/path", json!("colour")), "colour"),
        (changed("channels/0/target/extensions", pointer), "/materials/0/emissiveFactor"),
        (changed("samplers/0/interpolation", json!("CATMULLROMSPLINE")), "interpolation"),
        (compressed, "meshopt"),
        (extended("/accessors/1", "X_packed"), "X_packed"),
        (extended("/bufferViews/0", "X_packed"), "X_packed"),
        (extended("/buffers/0", "X_packed"), "X_packed"),
        (extended("/animations/0/samplers/0", "X_packed"), "X_packed"),
    ] {
        let animations = read(&file).unwrap();
        let [warning] = animations.warnings() else { panic!("{reason}") };
        assert!(
            warning.starts_with("animations[0].channels[0]") && warning.contains(reason),
            "{warning}"
        );
        assert!(animations.clips()[0].channels().is_empty());
    }
}

#[test]
fn a_bad_file_names_the_part_at_fault() {
    for (pointer, value, words) in [
        ("/asset/version", json!("3.0"), &["asset.version", "3.0"][..]),
        ("/asset/minVersion", json!("2.1"), &["minVersion"]),
        ("/accessors/1/byteOffset", json!(4), &["accessors[1]", "past the 24 of bufferViews[1]"]),
        ("/accessors/0/count", json!(u64::MAX), &["accessors[0]", "past"]),
        ("/accessors/1/count", json!(1), &["accessors[1]", "2 keys need 2"]),
        ("/accessors/1/type", json!("VEC2"), &["accessors[1]", "VEC3"]),
        ("/accessors/1/count", json!("two"), &["accessors[1]", "two"]),
        ("/bufferViews/1/byteOffset", json!(u64::MAX), &["bufferViews[1]", "buffers[0]"]),
        ("/bufferViews/1/byteStride", json!(4), &["byteStride"]),
        ("/buffers/0/byteLength", json!(1_u64 << 40), &["buffers[0]", "cut short"]),
        ("/buffers/0/uri", json!("data:;base64,@@@"), &["buffers[0]", "base64"]),
        (
            "/animations/0/samplers/0/output",
            json!(9),
            &["channels[0]", "accessors[9] does not exist"],
        ),
        ("/animations/0/channels/0/sampler", json!(9), &["samplers[9] does not exist"]),
        ("/animations/0/channels/0/target/node", json!(9), &["nodes[9] does not exist"]),
    ] {
        assert_refused(read(&GltfFile::slide().with(pointer, value)), words);
    }
    assert_refused(
        read(&GltfFile::new("scale", "STEP", &[0.0, f32::NAN], &[0.0; 6])),
        &["accessors[0]", "element 1 holds NaN"],
    );
    assert_refused(
        read(&GltfFile::new("scale", "CUBICSPLINE", &[0.0, 1e9], &[1e35; 18])),
        &["channels[0]", "keys[0]", "reaches beyond 1e37"],
    );
    assert_refused(
        read(&GltfFile::new("scale", "STEP", &[1.0, 0.0], &[0.0; 6])),
        &["channels[0]", "keys[1]"],
    );
    assert_refused(
        read(&GltfFile::new("rotation", "STEP", &[0.0], &[0.0; 4])),
        &["channels[0]", "keys[0]"],
    );
}

#[test]
fn a_later_minor_version_and_an_unknown_chunk_are_accepted() {
    let mut glb = GltfFile::slide().with("/asset/version", json!("2.1")).glb();
    glb.extend(b"\x04\0\0\0XTRAdata");
    let length = glb.len() as u32;
    glb[8..12].copy_from_slice(&length.to_le_bytes());
    assert_eq!(read_gltf(&glb[..], None).unwrap().clips()[0].channels().len(), 1);
}

#[test]
fn a_glb_cut_anywhere_is_refused() {
    let glb = GltfFile::slide().glb();
    for length in 4..glb.len() {
        assert_refused(read_gltf(&glb[..length], None), &["cut short"]);
    }
}

#[test]
fn a_count_with_no_data_behind_it_allocates_nothing() {
    let zeros = |kind| json!({"componentType": 5126, "count": 4_000_000, "type": kind});
    let file = GltfFile::slide().with("/accessors", json!([zeros("SCALAR"), zeros("VEC3")]));
    assert_refused(read(&file), &["accessors[0]", "does not hold"]);
    let mut file =
        GltfFile::new("weights", "STEP", &[0.0], &[0.0]).with("/nodes/0/mesh", json!(null));
    file.json["accessors"][1] = zeros("SCALAR");
    assert_refused(read(&file), &["accessors[1]", "the count is 4000000"]);
}

#[test]
fn shared_samplers_share_their_track_and_other_data_stops_at_the_key_limit() {
    let mut file = GltfFile::new("scale", "STEP", &[0.0; 10_001], &[0.0; 30_003]);
    file.json["animations"] = json!(vec![&file.json["animations"][0]; 1000]);
    let animations = read(&file).unwrap();
    let [first, last] = [0, 999].map(|clip| animations.clips()[clip].channels()[0].track());
    assert!(std::ptr::eq(first, last));

    for clip in 0..1000 {
        let accessors = file.json["accessors"].as_array_mut().unwrap();
        accessors.push(accessors[1].clone());
        file.json["animations"][clip]["samplers"][0]["output"] = json!(2 + clip);
    }
    assert_eq!(read(&file).err().map(|error| error.kind()), Some(ErrorKind::TooLarge));
}

fn read_with_uri(uri: &str, folder: Option<&Path>) -> Result<Animations, Error> {
    read_gltf(
        GltfFile::slide().with("/buffers/0/uri", json!(uri)).json.to_string().as_bytes(),
        folder,
    )
}

#[test]
fn buffers_are_read_from_the_files_folder_and_nowhere_else() {
    let outer = tempfile::tempdir().unwrap();
    let (folder, outside) = (outer.path().join("model"), outer.path().join("other.bin"));
    fs::create_dir_all(folder.join("data")).unwrap();
    for path in [&folder.join("data/my keys.bin"), &outside] {
        fs::write(path, GltfFile::slide().binary).unwrap();
    }
    for uri in [
        "data/my%20keys.bin",
        "./data/my keys.bin",
        "data\\my keys.bin",
        "data/../data/my%20keys.bin",
    ] {
        let animations = read_with_uri(uri, Some(&folder)).unwrap();
        assert_eq!(animations.clips()[0].channels()[0].sample(2.0), [1.0, 2.0, 3.0]);
    }
    let mut escapes = vec![
        "../other.bin",
        "%2e%2E/other.bin",
        "..%2Fother.bin",
        "..\\other.bin",
        "data/../../other.bin",
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.join("link.bin")).unwrap();
        std::os::unix::fs::symlink(outer.path(), folder.join("up")).unwrap();
        escapes.extend(["link.bin", "up/other.bin", outside.to_str().unwrap()]);
    }
    escapes.push("../missing.bin");
    for uri in escapes {
        assert_refused(read_with_uri(uri, Some(&folder)), &["buffers[0]", "outside"]);
    }
    for uri in
        ["https://example.invalid/a.bin", "file:a.bin", "//example.invalid/a.bin", "C:\\a.bin"]
    {
        assert_refused(read_with_uri(uri, Some(&folder)), &["buffers[0]", "URL"]);
    }
    assert_refused(
        read_with_uri("gone.bin", Some(&folder)),
        &["buffers[0]", "cannot open \"gone.bin\""],
    );
    assert_refused(read_with_uri("data", Some(&folder)), &["not a file"]);
    assert_refused(read_with_uri("keys.bin", None), &["buffers[0]", "no folder"]);
}

#[test]
fn a_buffer_that_no_animation_uses_may_be_anywhere() {
    for uri in ["mesh.bin", "../mesh.bin", "https://example.invalid/a.bin", "data:;base64,@@@"] {
        let buffers = json!([{"byteLength": 32}, {"byteLength": 1_u64 << 40, "uri": uri}]);
        assert_eq!(sample(&GltfFile::slide().with("/buffers", buffers), 3.0), [2.0, 4.0, 6.0]);
    }
}
