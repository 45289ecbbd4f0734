//! A glTF file's nodes and skins, and its clips played on them.

use std::time::Duration;

use midstep::Skeleton;
use midstep_import::{Error, ErrorKind, read_gltf};
use serde_json::{Value, json};

use crate::assert_refused;
use crate::gltf_file::{GltfFile, floats};

fn skeleton(nodes: Value) -> Result<Skeleton, Error> {
    let file = GltfFile::slide().with("/nodes", nodes).read().unwrap();
    assert_eq!(file.clips()[0].channels().len(), 1, "channels read whatever the hierarchy");
    file.skeleton()
}

/// A move along x, column by column.
fn moved(x: f32) -> [f32; 16] {
    [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, x, 0.0, 0.0, 1.0]
}

/// Node 0 slides. Its parent is a quarter turn about z at twice the size, moved by 10 along x. Its
/// child is at rest, one along y.
pub fn skinned() -> GltfFile {
    let turned = [0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 10, 0, 0, 1];
    let nodes = json!([
        {"name": "Hip", "translation": [9, 9, 9], "children": [2]},
        {"name": "Root", "matrix": turned, "children": [0]},
        {"translation": [0, 1, 0], "matrix": moved(0.0)},
    ]);
    let mut file = GltfFile::slide().with("/nodes", nodes);
    let view = file.add_view(&floats(&[moved(-1.0), moved(0.0)].concat()));
    let accessor = json!({"bufferView": view, "componentType": 5126, "count": 2, "type": "MAT4"});
    file.json["accessors"].as_array_mut().unwrap().push(accessor);
    file.with(
        "/skins",
        json!([{"name": "Fur", "joints": [2, 0], "inverseBindMatrices": 2}, {"joints": [1]}]),
    )
}

#[test]
fn a_clip_plays_to_world_and_skinning_matrices() {
    let file = skinned().read().unwrap();
    let (skeleton, skins) = (file.skeleton().unwrap(), file.skins().unwrap());
    let nodes = skeleton.nodes().iter().map(|node| (node.name(), node.parent()));
    assert!(nodes.eq([(Some("Hip"), Some(1)), (Some("Root"), None), (None, Some(0))]));
    assert_eq!((skins[0].name(), skins[0].joints()), (Some("Fur"), &[2, 0][..]));
    assert_eq!(skins[1].inverse_binds(), [midstep::Pose3::<f32>::default().to_matrix()]);

    let clip = file.clip("Walk").unwrap();
    let walk = clip.bind(&skeleton).unwrap();
    assert_eq!((clip.duration(), walk.duration()), (3.0, Duration::from_secs(3)));
    let (mut poses, mut world, mut joints) =
        (skeleton.rest_poses(), [[[0.0; 4]; 3]; 3], [[[0.0; 4]; 3]; 2]);
    walk.sample(2.0, &mut poses, &mut []).unwrap();
    skeleton.world_matrices(&poses, &mut world).unwrap();
    skins[0].matrices(&world, &mut joints).unwrap();
    // The hip is at (1, 2, 3) in the root.
    for (matrix, right) in [(world[0], [6, 2, 6]), (world[2], [4, 2, 6]), (joints[0], [4, 0, 6])] {
        let found = matrix.map(|row| f64::from(row[3]));
        crate::assert_near(&found, &right.map(f64::from), 2e-6);
    }
    assert_refused(file.clip("walk"), &["no clip \"walk\"", "\"Walk\""]);
}

#[test]
fn morph_weights_rest_at_the_nodes_or_the_meshs_and_play_whole_or_singly() {
    let whole = GltfFile::new("weights", "LINEAR", &[0.0, 1.0], &[0.0, 1.0, 1.0, 0.0]);
    let single = GltfFile::new("weights", "LINEAR", &[0.0, 1.0], &[0.0, 1.0])
        .pointing_at("/nodes/1/weights/1");
    for (file, right) in
        [(whole, [0.25, 0.75, 0.5, 0.5, 0.0, 0.0]), (single, [0.1, 0.2, 0.5, 0.25, 0.0, 0.0])]
    {
        let nodes =
            json!([{"mesh": 0}, {"mesh": 0, "weights": [0.5, 0.5]}, {}, {"weights": [0, 0]}]);
        let file =
            file.with("/nodes", nodes).with("/meshes/0/weights", json!([0.1, 0.2])).read().unwrap();
        let skeleton = file.skeleton().unwrap();
        let (clip, mut weights) =
            (file.clips()[0].bind(&skeleton).unwrap(), skeleton.rest_weights());
        clip.sample(0.25, &mut skeleton.rest_poses(), &mut weights).unwrap();
        assert_eq!((weights, skeleton.weight_range(3)), (right.to_vec(), 4..6));
    }
    let meshless = GltfFile::new("weights", "STEP", &[0.0], &[1.0; 3]).with("/nodes", json!([{}]));
    assert_eq!(meshless.read().unwrap().skeleton().unwrap().rest_weights(), [0.0; 3]);
}

#[test]
fn a_bad_hierarchy_is_refused_only_when_it_is_asked_for() {
    let by_rows = [1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    for (nodes, words) in [
        (json!([{"children": [0]}]), &["nodes[0]", "cycle"][..]),
        (json!([{}, {"children": [2]}, {"children": [1, 0]}]), &["cycle"]),
        (
            json!([{}, {"children": [0]}, {"children": [0]}]),
            &["nodes[0] has two parents", "nodes[2]"],
        ),
        (json!([{"children": [7]}]), &["nodes[0].children", "nodes[7] does not exist"]),
        (json!([{"children": [-1]}]), &["nodes[0].children", "-1"]),
        (json!([{}, 5]), &["nodes[1]", "object"]),
        (json!([{"scale": [1, 1]}]), &["nodes[0]", "scale"]),
        (json!([{"rotation": [0, 0, 0, 0]}]), &["nodes[0]", "rotation is zero"]),
        (json!([{"translation": [1e300, 0, 0]}]), &["nodes[0]", "not finite"]),
        (json!([{"weights": ["a"]}]), &["nodes[0]", "weights"]),
        (json!([{"matrix": by_rows}]), &["nodes[0]", "column by column"]),
    ] {
        assert_refused(skeleton(nodes), words);
    }
}

#[test]
fn a_bad_skin_is_refused_only_when_it_is_asked_for() {
    let elsewhere = json!([{"byteLength": 160}, {"byteLength": 160, "uri": "mesh.bin"}]);
    for (file, words) in [
        (
            skinned().with("/skins/1/joints", json!([3])),
            &["skins[1]", "nodes[3] does not exist"][..],
        ),
        (
            skinned().with("/skins/0/joints", json!([0, 1, 2])),
            &["skins[0]", "2 matrices for 3 joints"],
        ),
        (skinned().with("/skins/0/inverseBindMatrices", json!(1)), &["accessors[1]", "MAT4"]),
        (skinned().with("/accessors/2/bufferView", json!(null)), &["element 0", "last row"]),
        (skinned().with("/accessors/2/count", json!(u64::MAX)), &["1000000 inverse bind matrices"]),
        (
            skinned().with("/buffers", elsewhere).with("/bufferViews/2/buffer", json!(1)),
            &["mesh.bin"],
        ),
    ] {
        let file = file.read().unwrap();
        assert!(file.skeleton().is_ok());
        assert_refused(file.skins(), words);
    }
}

#[test]
fn a_clip_does_not_bind_to_another_models_nodes() {
    let file = skinned().read().unwrap();
    for other in [skeleton(json!([{"name": "Tail"}])).unwrap(), Skeleton::new([]).unwrap()] {
        assert_refused(file.clips()[0].bind(&other), &["\"Hip\"", "not node 0"]);
    }
    let endless = GltfFile::new("scale", "STEP", &[1e30], &[1.0; 3]).read().unwrap();
    assert_refused(endless.clips()[0].bind(&endless.skeleton().unwrap()), &["too long"]);
}

#[test]
fn nodes_that_share_a_mesh_cannot_multiply_its_weights_without_limit() {
    let file = json!({
        "asset": {"version": "2.0"},
        "nodes": vec![json!({"mesh": 0}); 4000],
        "meshes": [{"primitives": [{"targets": vec![json!({}); 4000]}]}],
    });
    let refusal = read_gltf(file.to_string().as_bytes(), None).unwrap().skeleton().err();
    assert_eq!(refusal.map(|error| error.kind()), Some(ErrorKind::TooLarge));
}
