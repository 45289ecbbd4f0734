//! Real files, and the figures that other programs got from them.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;

use midstep_import::{
    Animations, CaptureFile, CaptureFormat, ChannelTrack, read_capture, read_gltf, read_path_data,
};

use crate::assert_near;

fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MIDSTEP_CORPUS").expect("MIDSTEP_CORPUS is not set")).join(path)
}

fn rows(path: &str, separator: char) -> Vec<HashMap<String, String>> {
    let text = fs::read_to_string(corpus(path)).unwrap();
    let mut lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| line.split(separator).map(String::from));
    let names = lines.next().unwrap();
    lines.map(|cells| names.clone().zip(cells).collect()).collect()
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(',').map(|number| number.parse().unwrap()).collect()
}

fn capture(name: &str, process: Option<&str>) -> CaptureFile {
    let file =
        read_capture(File::open(corpus(&format!("captures/{name}"))).unwrap(), process).unwrap();
    assert_eq!(file.warnings(), [""; 0], "{name}");
    file
}

/// Each frame's animation error, if it and an earlier frame were displayed.
fn animation_errors(file: &CaptureFile) -> Vec<Option<f64>> {
    let mut last = None;
    let latencies = file.capture().frames().iter().map(|f| Some(f.displayed_ms? - f.cpu_start_ms?));
    latencies.map(|latency| latency.and_then(|now| Some(last.replace(now)? - now))).collect()
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn every_stream_of_every_capture_gives_its_figures() {
    let streams = rows("captures/stats.tsv", '\t');
    assert_eq!(streams.len(), 66);
    for row in streams {
        let stats =
            capture(&row["file"], Some(&row["stream"][..]).filter(|&s| s != "-")).capture().stats();
        let found = [
            stats.frames as f64,
            stats.mean_ms,
            stats.median_ms,
            stats.p99_ms,
            stats.min_ms,
            stats.max_ms,
        ];
        let names = ["frames", "mean_ms", "median_ms", "p99_ms", "min_ms", "max_ms"];
        // The table has six decimals.
        assert_near(&found, &names.map(|name| row[name].parse().unwrap()), 1e-6);
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn real_captures_are_told_apart_and_the_game_is_taken() {
    use CaptureFormat::*;
    for (name, format, process, frames) in [
        ("presentmon-1.6-multi.csv", PresentMon1, Some("Presenter.exe"), 19),
        ("presentmon-1.10-multi.csv", PresentMon1, Some("Presenter.exe"), 19),
        ("presentmon-2.0-multi.csv", PresentMon20, Some("Presenter.exe"), 18),
        ("presentmon-2.3-multi.csv", PresentMon21, Some("Presenter.exe"), 18),
        ("presentmon-2.5-bench90-on-60hz.csv", PresentMon231, Some("PresentBench.exe"), 258),
        ("capframex-re2-uncapped.csv", CapFrameXCsv, Some("re2.exe"), 7285),
        ("ocat-metro-uncapped.csv", Ocat, Some("MetroExodus.exe"), 2502),
        ("mangohud-vkcube-144hz.csv", MangoHud, None, 143),
    ] {
        let file = capture(name, None);
        assert_eq!(
            (file.format(), file.process(), file.capture().frames().len()),
            (format, process, frames)
        );
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn moments_give_presentmons_own_animation_error_row_by_row() {
    for (name, column, expected) in [
        ("presentmon-2.5-bench90-on-60hz.csv", "MsAnimationError", 554),
        ("presentmon-2.5-multi.csv", "MsAnimationError", 339),
        ("presentmon-2.3-multi.csv", "AnimationError", 339),
    ] {
        let (table, mut compared) = (rows(&format!("captures/{name}"), ','), 0);
        for stream in capture(name, None).streams().iter().map(ToString::to_string) {
            let label = |row: &HashMap<_, String>| {
                ["Application", "ProcessID", "SwapChainAddress"].map(|c| &row[c][..]).join(" ")
            };
            let theirs =
                table.iter().filter(|row| label(row) == stream).map(|row| row[column].parse().ok());
            for (ours, theirs) in
                animation_errors(&capture(name, Some(&stream))).into_iter().zip(theirs)
            {
                if let Some((ours, theirs)) = ours.zip(theirs) {
                    // Each of the columns that go into it is rounded to 0.0001 ms.
                    assert_near(&[ours], &[theirs], 0.002);
                    compared += 1;
                }
            }
        }
        assert_eq!(compared, expected, "{name}");
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn moments_give_the_raw_judder_of_every_capture() {
    for row in rows("captures/judder.tsv", '\t') {
        let errors: Vec<f64> =
            animation_errors(&capture(&row["file"], None)).into_iter().flatten().collect();
        let mean = errors.iter().map(|error| error.abs()).sum::<f64>() / errors.len() as f64;
        let expected: f64 = row["raw"].parse().unwrap();
        assert_near(&[mean], &[expected], 0.01 * expected);
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn icon_paths_have_the_lengths_that_svgelements_gives() {
    let (paths, lengths) =
        (fs::read_to_string(corpus("svg/paths.txt")).unwrap(), rows("svg/lengths.tsv", '\t'));
    assert_eq!((paths.lines().count(), lengths.len()), (211, 211));
    let mut worst = 0.0_f64;
    for (data, row) in paths.lines().zip(lengths) {
        let error =
            (read_path_data(data).unwrap().length() / row["length"].parse::<f64>().unwrap() - 1.0)
                .abs();
        assert!(error < 1e-5, "line {} is off by {error:e}", row["line"]);
        worst = worst.max(error);
    }
    println!("worst relative error {worst:.1e}");
}

fn animations<'a>(cache: &'a mut HashMap<String, Animations>, name: &str) -> &'a Animations {
    let path = corpus(&format!("gltf/{name}"));
    cache
        .entry(name.into())
        .or_insert_with(|| read_gltf(File::open(&path).unwrap(), path.parent()).unwrap())
}

fn widened(values: Vec<f32>) -> Vec<f64> {
    values.into_iter().map(f64::from).collect()
}

/// The reference's quaternion at unit length, with the sign of ours.
fn aligned(theirs: Vec<f64>, ours: &[f64]) -> Vec<f64> {
    let dot = |with: &[f64]| theirs.iter().zip(with).map(|(a, b)| a * b).sum::<f64>();
    let scale = dot(ours).signum() / dot(&theirs).sqrt();
    theirs.iter().map(|x| x * scale).collect()
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn samples_match_three_js() {
    let (samples, mut cache) = (rows("gltf/samples.tsv", '\t'), HashMap::new());
    assert_eq!(samples.len(), 744);
    for row in samples {
        let clip = &animations(&mut cache, &row["file"]).clips()
            [row["animation"].parse::<usize>().unwrap()];
        let mut channels = clip.channels().iter();
        let channel = channels.find(|c| {
            c.node().to_string() == row["node"] && c.property().to_string() == row["path"]
        });
        let ours = widened(channel.unwrap().sample(row["time"].parse::<f64>().unwrap()));
        let theirs = numbers(&row["value"]);
        let theirs = if row["path"] == "rotation" { aligned(theirs, &ours) } else { theirs };
        // three.js blends 8-bit quaternions without normalising them first.
        let eight_bit =
            ["SamplerType_01", "SparseType_03"].iter().any(|name| row["file"].contains(name));
        assert_near(&ours, &theirs, if eight_bit { 2e-3 } else { 1e-4 });
    }
}

/// The sum of all numbers in a channel's keys and tangents, unless they were normalised.
fn output_sum(track: &ChannelTrack) -> Option<f64> {
    fn sum<V: midstep::Vector>(track: &midstep::Track<V>) -> f64 {
        let given =
            |tangent| if let midstep::Tangent::Given(slope) = tangent { Some(slope) } else { None };
        let vectors = track
            .keys()
            .iter()
            .flat_map(|key| key.tangents().into_iter().filter_map(given).chain([*key.value()]));
        vectors.flat_map(|vector: V| (0..V::LEN).map(move |index| vector.component(index))).sum()
    }
    match track {
        ChannelTrack::Vector(track) => Some(sum(track)),
        ChannelTrack::CubicRotation(track) => Some(sum(track)),
        ChannelTrack::Weights(tracks) => Some(tracks.iter().map(sum).sum()),
        _ => None,
    }
}

/// Checks a row of `channels.tsv` if it is one of the file's pointer channels, and says whether it is.
fn check_pointer_channel(file: &Animations, row: &HashMap<String, String>) -> bool {
    let text = fs::read_to_string(corpus(&format!("gltf/{}", row["file"]))).unwrap();
    let pointer = text.split("\"pointer\":").filter_map(|rest| rest.split('"').nth(1));
    let pointer = pointer.filter(|text| text.starts_with('/')).nth(row["channel"].parse().unwrap());
    let mut channels = file.clips()[0].pointer_channels().iter();
    let Some(channel) = channels.find(|channel| Some(channel.pointer()) == pointer) else {
        return false;
    };
    let sum = output_sum(&ChannelTrack::Weights(channel.tracks().to_vec())).unwrap();
    assert_near(&[sum], &numbers(&row["output_sum"]), 1e-7 * sum.abs().max(1.0));
    let last = channel.tracks().iter().map(|track| track.sample(f64::MAX)).collect();
    assert_near(&widened(last), &numbers(&row["last_value"]), 1e-6);
    true
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn the_foxs_skin_is_bound_at_its_rest_pose() {
    let mut cache = HashMap::new();
    let fox = animations(&mut cache, "Fox.gltf");
    let (skeleton, skins) = (fox.skeleton().unwrap(), fox.skins().unwrap());
    let (mut world, mut joints) = ([[[0.0; 4]; 3]; 26], [[[0.0; 4]; 3]; 24]);
    skeleton.world_matrices(&skeleton.rest_poses(), &mut world).unwrap();
    skins[0].matrices(&world, &mut joints).unwrap();
    let identity = midstep::Pose3::<f32>::default().to_matrix();
    for joint in joints {
        // The fox is 150 units long, and the file's numbers are good to about a millionth of that.
        assert_near(&widened(joint.concat()), &widened(identity.concat()), 2e-4);
    }
}

#[test]
#[ignore = "needs MIDSTEP_CORPUS"]
fn every_channel_is_read_as_a_separate_decoder_read_it_or_is_named_in_a_warning() {
    let (mut cache, mut taken) = (HashMap::new(), HashMap::new());
    let (mut pointers, mut left_out) = (0, 0);
    for row in rows("gltf/channels.tsv", '\t') {
        let file = animations(&mut cache, &row["file"]);
        let place = format!("animations[{}].channels[{}] ", row["animation"], row["channel"]);
        if file.warnings().iter().any(|warning| warning.starts_with(&place)) {
            assert_eq!(row["node"], "");
            left_out += 1;
            continue;
        }
        if row["path"] == "pointer" && check_pointer_channel(file, &row) {
            pointers += 1;
            continue;
        }
        let index = taken.entry((row["file"].clone(), row["animation"].clone())).or_insert(0);
        let channel = &file.clips()[row["animation"].parse::<usize>().unwrap()].channels()[*index];
        *index += 1;
        assert_eq!(channel.key_count().to_string(), row["keys"]);
        let (first, last) = channel.time_range().into_inner();
        assert_near(
            &[first, last],
            &numbers(&format!("{},{}", row["t_first"], row["t_last"])),
            1e-7,
        );
        for (time, name) in [(first, "first_value"), (last, "last_value")] {
            let (ours, theirs) = (widened(channel.sample(time)), numbers(&row[name]));
            let theirs = if channel.property().to_string() == "rotation" {
                aligned(theirs, &ours)
            } else {
                theirs
            };
            assert_near(&ours, &theirs, 1e-6);
        }
        if let Some(sum) = output_sum(channel.track()) {
            assert_near(&[sum], &numbers(&row["output_sum"]), 1e-7 * sum.abs().max(1.0));
        }
    }
    // Left out are one pointer that repeats another, and one channel with no node.
    assert_eq!((taken.values().sum::<usize>(), pointers, left_out), (147, 46, 2));
}
