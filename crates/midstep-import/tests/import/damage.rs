//! Seeded damage to good files: a reader may refuse, but never panics or gives a number that is not
//! finite, and its message is one printable line.

use fastrand::Rng;
use midstep_import::{Error, read_capture, read_gltf, read_path_data, read_svg, read_waypoints};
use serde_json::Value;

use crate::gltf_file::GltfFile;
use crate::{captures, gltf, svg};

const NUMBERS: [&str; 12] = [
    "NaN",
    "inf",
    "-inf",
    "0",
    "-0",
    "-1",
    "5e-324",
    "1e-300",
    "1e99",
    "1.7e308",
    "4294967295",
    "18446744073709551615",
];

/// More are run with `MIDSTEP_DAMAGE_ROUNDS`.
fn rounds() -> usize {
    std::env::var("MIDSTEP_DAMAGE_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap())
}

fn damaged(good: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = good.to_vec();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..=bytes.len());
        let is_digit = |at: &usize| bytes[*at].is_ascii_digit();
        let digits = (at..bytes.len()).find(is_digit).unwrap_or(at);
        let end = (digits..bytes.len())
            .find(|at| !is_digit(at) && bytes[*at] != b'.')
            .unwrap_or(bytes.len());
        match random.u8(..8) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, random.u8(..)),
            2 => bytes.insert(at, *random.choice(b",;\t \"\n\r#.-e{}<>").unwrap()),
            3 => drop(bytes.drain(at..(at + random.usize(..9)).min(bytes.len()))),
            _ => drop(bytes.splice(digits..end, random.choice(NUMBERS).unwrap().bytes())),
        }
    }
    bytes
}

#[track_caller]
fn check(input: &[u8], numbers: Result<Vec<f64>, Error>) {
    let input = String::from_utf8_lossy(input);
    match numbers {
        Ok(numbers) => assert!(numbers.iter().all(|x| x.is_finite()), "{input:?}: {numbers:?}"),
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{input:?}: {error:?}")
        }
    }
}

fn try_damage(good: &[u8], read: impl Fn(&[u8]) -> Result<Vec<f64>, Error>) {
    read(good).unwrap();
    let mut random = Rng::with_seed(good.len() as u64);
    for _ in 0..rounds() {
        let bytes = damaged(good, &mut random);
        check(&bytes, read(&bytes));
    }
}

#[test]
fn damaged_captures() {
    let tables = [
        captures::EARLY,
        "CPUStartQPC,CPUBusy,CPUWait,DisplayLatency",
        "TimeInQPC,MsBetweenPresents,MsUntilDisplayed,CPUStartQPC",
    ];
    let others = [
        captures::SESSION,
        &captures::mangohud(1e3, None),
        "Frame,Time (ms)\n1,0\n2,9\n3,20\n",
        "1,5\n17\n18,25\n",
    ]
    .map(String::from);
    for good in tables.map(captures::table).into_iter().chain(others) {
        try_damage(good.as_bytes(), |bytes| {
            let capture = read_capture(bytes, None)?.into_capture();
            Ok(capture
                .frames()
                .iter()
                .flat_map(|f| [Some(f.frame_time_ms), f.cpu_start_ms, f.displayed_ms])
                .flatten()
                .collect())
        });
    }
}

#[test]
fn damaged_waypoints() {
    for good in ["# x_m;y_m;z_m\n1,5;2;3\n4;5;6\n7;8;9\n", "1 2\n3 4\n5 6\n"] {
        try_damage(good.as_bytes(), |bytes| Ok(read_waypoints(bytes)?.points().concat()));
    }
}

fn probe(path: &midstep::Path<[f64; 2]>) -> Vec<f64> {
    [[path.length(); 2], path.point_at(path.length() / 3.0), path.direction_at(0.0)].concat()
}

#[test]
fn damaged_svg() {
    for data in
        ["M1 2l3 4h5v6c1 2 3 4 5 6s1 2 3 4q1 2 3 4t5 6z", "M1 2a3 4 5 0 1 6 7A8 9 1 1 0 2 3"]
    {
        try_damage(data.as_bytes(), |bytes| {
            Ok(probe(&read_path_data(&String::from_utf8_lossy(bytes))?))
        });
    }
    for (body, ..) in svg::DOCUMENTS {
        let good = format!("<svg xmlns:xlink=\"x\">{body}</svg>");
        try_damage(good.as_bytes(), |bytes| Ok(probe(read_svg(bytes, None)?.path())));
    }
}

fn samples(bytes: &[u8]) -> Result<Vec<f64>, Error> {
    let animations = read_gltf(bytes, None)?;
    let channels = animations.clips().iter().flat_map(|clip| clip.channels());
    let times = [0.5, 2.0, f64::NAN, f64::INFINITY, -1e308];
    let values = channels.flat_map(|channel| times.map(|time| channel.sample(time)));
    let mut numbers: Vec<_> = values.flatten().collect();
    let (skeleton, skins) = (animations.skeleton()?, animations.skins()?);
    let (mut poses, mut weights) = (skeleton.rest_poses(), skeleton.rest_weights());
    let mut world = vec![[[0.0; 4]; 3]; poses.len()];
    for clip in animations.clips() {
        clip.bind(&skeleton)?.sample(0.5, &mut poses, &mut weights).unwrap();
        numbers
            .extend(poses.iter().flat_map(|pose| pose.rotation.to_xyzw()).chain(weights.clone()));
        skeleton.world_matrices(&poses, &mut world).unwrap();
    }
    for skin in skins {
        skin.matrices(&world, &mut vec![[[0.0; 4]; 3]; skin.joints().len()]).unwrap();
    }
    Ok(numbers.into_iter().map(f64::from).collect())
}

/// The JSON pointer of every value.
fn pointers(value: &Value, here: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        _ => Vec::new(),
    };
    let below =
        children.into_iter().flat_map(|(name, child)| pointers(child, &format!("{here}/{name}")));
    below.chain([here.to_owned()]).collect()
}

#[test]
fn damaged_gltf() {
    let cubic = |path, count| GltfFile::new(path, "CUBICSPLINE", &[0.0, 1.0], &vec![0.5; count]);
    let compressed = gltf::compressed_slide("EXT_meshopt_compression");
    let others = [compressed, crate::gltf_nodes::skinned()];
    for file in [gltf::sparse_slide(1), cubic("weights", 12), cubic("rotation", 24)]
        .into_iter()
        .chain(others)
    {
        try_damage(&file.glb(), samples);
        for pointer in pointers(&file.json, "") {
            for value in [
                "0",
                "1",
                "3",
                "-1",
                "0.5",
                "4294967295",
                "18446744073709551615",
                "1e308",
                "null",
                "\"\\u001b\"",
                "[]",
                "{}",
            ] {
                let mut changed = GltfFile { json: file.json.clone(), binary: file.binary.clone() };
                *changed.json.pointer_mut(&pointer).unwrap() = value.parse().unwrap();
                check(format!("{pointer} = {value}").as_bytes(), samples(&changed.glb()));
            }
        }
        for extreme in [f32::MAX, f32::MIN, 1e-45, 0.0, f32::INFINITY] {
            for at in (0..file.binary.len()).step_by(4) {
                let mut changed = GltfFile { json: file.json.clone(), binary: file.binary.clone() };
                changed.binary[at..at + 4].copy_from_slice(&extreme.to_le_bytes());
                check(format!("byte {at} = {extreme}").as_bytes(), samples(&changed.glb()));
            }
        }
    }
}
